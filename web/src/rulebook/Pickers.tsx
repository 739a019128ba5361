// The dialogs in which a card or an icon is chosen for the rules.

import { type ReactNode, useState } from 'react';
import { iconUrl } from '../base/api/client';
import { useWords } from '../base/i18n';
import { cardsInPlay, useGame } from '../base/store/store';
import { useIconSearch } from '../base/store/useIconSearch';
import { Dialog, Hint, TextField } from '../base/ui';
import { CardPicture } from '../shell/pictures/CardPicture';
import { cardMarkdown } from './inserting';
import styles from './Rulebook.module.css';
import { words } from './words';

const MOST_SHOWN = 48;

type Props = { onPick: (markdown: string) => void; onClose: () => void };
type Choice = { key: string; label: string; picture: ReactNode; markdown: string };
type PickerProps = Props & { title: string; search: string; onSearch: (search: string) => void; choices?: Choice[] };

/** Enter takes the first of the choices. */
function Picker({ title, search, onSearch, choices, onPick, onClose }: PickerProps) {
  const t = useWords(words);
  const first = choices?.[0];
  return (
    <Dialog title={title} width={640} onClose={onClose} onSubmit={() => first && onPick(first.markdown)}>
      <TextField label={t.search} autoFocus value={search} onChange={onSearch} />
      <div className={styles.choices}>
        {choices?.map(({ key, label, picture, markdown }) => (
          <button key={key} type="button" onClick={() => onPick(markdown)}>
            {picture}
            <span>{label}</span>
          </button>
        ))}
        {choices?.length === 0 && <Hint>{t.nothingFound}</Hint>}
      </div>
    </Dialog>
  );
}

export function CardPicker(props: Props) {
  const t = useWords(words);
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const { decks } = useGame();
  const choices = decks
    .flatMap(cardsInPlay)
    .filter(({ name, id }) => `${name} ${id}`.toLowerCase().includes(wanted))
    .slice(0, MOST_SHOWN)
    .map((card) => ({
      key: card.key,
      label: card.name || card.id,
      picture: <CardPicture request={{ card: card.key }} alt="" width={80} maxHeight={112} />,
      markdown: cardMarkdown(decks, card),
    }));
  return <Picker {...props} title={t.insert(t.insertCard)} search={search} onSearch={setSearch} choices={choices} />;
}

export function IconPicker(props: Props) {
  const t = useWords(words);
  const [search, setSearch] = useState('');
  const choices = useIconSearch(search)
    ?.slice(0, MOST_SHOWN)
    .map((name) => ({
      key: name,
      label: name,
      picture: <img className={styles.icon} src={iconUrl(name)} alt="" />,
      markdown: `{icon:${name}}`,
    }));
  return <Picker {...props} title={t.insert(t.insertIcon)} search={search} onSearch={setSearch} choices={choices} />;
}
