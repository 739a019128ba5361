import { ExternalLink, Plus, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { selectCards, useGame, whenLoaded } from '../base/store/store';
import { useTask } from '../base/store/tasks';
import { Button, Hint, IconButton, LinkButton, Select } from '../base/ui';
import { useCommands } from '../shell/navigation/commands';
import { isEditable } from '../shell/sheet/editable';
import { fixedColumnsReason } from './actions';
import styles from './Sheet.module.css';
import { useView } from './view';
import { words } from './words';

/** Says why a deck or its columns cannot be edited, and offers a copy that can. */
export function ReadOnlyNote({ deck }: { deck: DeckView }) {
  const t = useWords(words);
  const fetching = useTask();
  const isLink = deck.source === 'link';
  const [isConverting, setConverting] = useState(false);

  async function convert() {
    setConverting(true);
    const edited = await edit(t.convert, [{ op: 'convert_to_csv', deck: deck.id }]);
    if (edited) await whenLoaded(edited.revision);
    setConverting(false);
  }

  return (
    <div className={styles.readOnly}>
      <Hint>{fixedColumnsReason(deck)}</Hint>
      {isLink && /^https?:/.test(deck.file) && (
        <LinkButton href={deck.file} icon={ExternalLink}>
          {t.openSheet}
        </LinkButton>
      )}
      {isLink && (
        <IconButton
          icon={RefreshCw}
          label={t.refresh}
          isPending={fetching.isRunning}
          onPress={() => fetching.run({ kind: 'fetch' })}
        />
      )}
      {(isLink || deck.source === 'workbook' || isEditable(deck)) && (
        <Button tooltip={t.convertHint} isPending={isConverting} onPress={convert}>
          {t.convert}
        </Button>
      )}
    </div>
  );
}

export function SheetFooter({ deck, onAddColumn }: { deck: DeckView; onAddColumn: () => void }) {
  const t = useWords(words);
  const disabledReason = fixedColumnsReason(deck);
  useCommands([{ label: t.addColumn, run: onAddColumn, disabledReason }]);
  return (
    <div className={styles.footer}>
      <DeckChoice deck={deck} />
      {disabledReason ? (
        <ReadOnlyNote deck={deck} />
      ) : (
        <>
          <span>{deck.file}</span>
          <Button variant="quiet" icon={Plus} onPress={onAddColumn}>
            {t.addColumn}
          </Button>
        </>
      )}
    </div>
  );
}

function DeckChoice({ deck }: { deck: DeckView }) {
  const t = useWords(words);
  const decks = useGame().decks.filter(({ source }) => source !== 'decklist');
  if (decks.length < 2) return null;

  function show(id: string) {
    const first = decks.find((candidate) => candidate.id === id)?.cards[0];
    // The sheet follows the selected card, so only a filter can lead to an empty deck.
    useView.setState((view) => ({ deck: first && view.deck === undefined ? undefined : id }));
    if (first) selectCards([first.key]);
  }

  return (
    <Select
      label={t.deck}
      labelPlace="hidden"
      className={styles.deck}
      value={deck.id}
      options={decks.map(({ id, name }) => ({ id, label: name }))}
      onChange={show}
    />
  );
}
