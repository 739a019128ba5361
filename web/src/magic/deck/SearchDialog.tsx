import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { routes } from '../../base/api/routes';
import type { ListEntry, Printing } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { Dialog, Hint, Progress, Segmented, TextField } from '../../base/ui';
import shared from '../magic.module.css';
import { additionChanges, copiesInDeck, editLines } from '../model/lines';
import { usePrintings } from '../model/printings';
import { PrintingChoice } from '../PrintingsDialog';
import { words as common } from '../words';
import { useWorkshop } from '../workshop';
import styles from './deck.module.css';
import { words } from './words';

export const sections = ['main', 'side', 'tokens'] as const;

// Scryfall allows two searches a second.
const typingPauseMilliseconds = 350;
// A search gives only the first page of Scryfall's results, which holds this many.
const mostResults = 175;

type SearchDialogProps = {
  title: string;
  firstQuery?: string;
  detailOf?: (printing: Printing) => string | undefined;
  onChoose: (printing: Printing) => void;
  onClose: () => void;
  /** Goes beside the search field. */
  children?: ReactNode;
};

export function SearchDialog({ title, firstQuery = '', detailOf, onChoose, onClose, children }: SearchDialogProps) {
  const t = { ...useWords(common), ...useWords(words) };
  const [query, setQuery] = useState(firstQuery);
  const route = query.trim().length > 1 ? routes.searchCards({ q: query.trim() }) : null;
  const { printings, problem, isWaiting } = usePrintings(route, typingPauseMilliseconds);
  const first = isWaiting ? undefined : printings?.[0];
  return (
    <Dialog
      title={title}
      width={760}
      onSubmit={() => {
        if (first) onChoose(first);
      }}
      onClose={onClose}
    >
      <div className={styles.search}>
        <TextField
          label={t.search}
          labelPlace="hidden"
          icon={Search}
          autoFocus
          placeholder={t.searchHint}
          value={query}
          onChange={setQuery}
        />
        {children}
      </div>
      <div className={shared.results}>
        {isWaiting && !printings?.length && <Progress label={t.searching} />}
        {problem && !isWaiting && <ProblemNote problem={problem} />}
        {printings?.length === 0 && !isWaiting && <Hint>{t.nothingFound}</Hint>}
        {printings?.length === mostResults && <Hint>{t.onlyFirst(mostResults)}</Hint>}
        <div className={shared.printings}>
          {printings?.map((printing) => (
            <PrintingChoice
              key={`${printing.set}/${printing.number}`}
              picture={printing.scans[0]}
              title={printing.name}
              detail={detailOf?.(printing) ?? printing.type_line}
              isChosen={detailOf?.(printing) !== undefined}
              onPress={() => onChoose(printing)}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

/** Searches for cards to add to the deck. It stays open, so that several can be added. */
export function AddDialog({ onClose }: { onClose: () => void }) {
  const t = { ...useWords(common), ...useWords(words) };
  const { list } = useWorkshop();
  const [section, setSection] = useState<ListEntry['section']>('main');

  function countOf(printing: Printing) {
    const copies = copiesInDeck(list, printing);
    return copies > 0 ? t.inDeck(copies) : undefined;
  }

  function add(printing: Printing) {
    const part = /^(Token|Emblem)\b/.test(printing.type_line) ? 'tokens' : section;
    void editLines(t.add(printing.name), list, (current) => additionChanges(current, printing, part));
  }

  return (
    <SearchDialog title={t.addCards} detailOf={countOf} onChoose={add} onClose={onClose}>
      <Segmented
        label={t.addTo}
        value={section}
        options={sections.map((id) => ({ id, label: t[id] }))}
        onChange={setSection}
      />
    </SearchDialog>
  );
}
