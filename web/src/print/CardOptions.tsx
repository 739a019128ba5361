import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { Button, Section, Select, Switch } from '../base/ui';
import { CardChooser } from './CardChooser';
import { choose, isKept, offeredCards, usePrintSelection } from './selection';
import { words } from './words';

type CardOptionsProps = { withCopies?: boolean; withEditions?: boolean; children?: ReactNode };

/**
 * The options that choose which cards go in. Only a print can change how many of each. `children` come below the
 * chooser's button.
 */
export function CardOptions({ withCopies = false, withEditions = false, children }: CardOptionsProps) {
  const t = useWords(words);
  const { decks, languages, language, variants } = useGame();
  const selection = usePrintSelection();
  const [isChoosing, setChoosing] = useState(false);
  const offered = offeredCards(decks, selection);
  const kept = offered.filter((card) => isKept(card, selection));
  const hasOtherEditions = variants.length > 0 || languages.some((code) => code !== language);
  return (
    <Section title={t.cards}>
      {decks.length > 1 && (
        <Select
          label={t.deck}
          labelPlace="beside"
          value={decks.find(({ id }) => id === selection.deck)?.id ?? ''}
          options={[
            { id: '', label: t.allDecks },
            ...decks.map(({ id, name, cards }) => ({ id, label: name, detail: t.cardCount(cards.length) })),
          ]}
          onChange={(deck) => choose({ deck })}
        />
      )}
      {withCopies && (
        <Select
          label={t.copies}
          labelPlace="beside"
          value={selection.isOneOfEach ? 'one' : 'listed'}
          options={[
            { id: 'listed', label: t.asListed },
            { id: 'one', label: t.oneOfEach },
          ]}
          onChange={(id) => choose({ isOneOfEach: id === 'one', counts: new Map() })}
        />
      )}
      <Button icon={ListChecks} onPress={() => setChoosing(true)}>
        {kept.length < offered.length ? t.someChosen(kept.length, offered.length) : t.chooseCards}
      </Button>
      {children}
      {withCopies && (
        <Switch
          label={t.changedOnly}
          value={selection.isChangedOnly}
          onChange={(isChangedOnly) => choose({ isChangedOnly })}
        />
      )}
      {withEditions && hasOtherEditions && (
        <Switch
          label={t.everyEdition}
          value={selection.isEveryEdition}
          onChange={(isEveryEdition) => choose({ isEveryEdition })}
        />
      )}
      {isChoosing && <CardChooser withCopies={withCopies} onClose={() => setChoosing(false)} />}
    </Section>
  );
}
