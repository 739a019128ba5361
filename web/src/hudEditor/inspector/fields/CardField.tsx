import { useMemo } from 'react';
import { useStudio } from '../../../base/store/store';
import { ComboBox } from '../../../base/ui';
import { useRead, useSetting } from '../form';
import { asText } from '../json';
import { readableKeys } from '../keys';
import type { SettingProps } from './basic';

/** A card of the game by its id, or a key that holds one. A required one cannot be emptied. */
export function CardField({ isRequired, ...props }: SettingProps & { isRequired?: boolean }) {
  const [value, set] = useSetting(props);
  const decks = useStudio(({ game }) => game?.decks);
  const keys = useRead((editor) => readableKeys(editor).filter(({ type }) => type !== 'boolean' && type !== 'list'));
  const options = useMemo(() => {
    const cards = (decks ?? []).flatMap((deck) => deck.cards).map(({ id, name }) => ({ id, label: name, detail: id }));
    const bindings = keys.map(({ binding }) => ({ id: `{${binding}}`, label: `{${binding}}` }));
    return [...new Map([...cards, ...bindings].map((option) => [option.id, option])).values()];
  }, [decks, keys]);
  return (
    <ComboBox
      labelPlace="beside"
      {...props}
      value={asText(value)}
      options={options}
      onChange={(id) => {
        if (id !== '' || !isRequired) set(id || undefined);
      }}
    />
  );
}
