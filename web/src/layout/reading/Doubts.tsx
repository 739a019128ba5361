import { CircleHelp } from 'lucide-react';
import { useRef, useState } from 'react';
import { useLanguage, useWords } from '../../base/i18n';
import { Button } from '../../base/ui';
import { setDeck, setPart } from './answers';
import { partWords } from './partWords';
import styles from './Reading.module.css';
import { useIsOnlyDeck } from './TableList';
import { countDoubts, doubtfulColumns, nameOf, type Part, sentence, type Table } from './tables';
import { words } from './words';

/** No more are shown at first, so that the columns stay in view. */
const SHOWN_AT_FIRST = 4;

/** The doubtful guesses about one table, each with its reason and its alternative. */
export function Doubts({ table, tables }: { table: Table; tables: Table[] }) {
  const t = useWords(words);
  const parts = useWords(partWords);
  const language = useLanguage();
  const isOnlyDeck = useIsOnlyDeck(tables);
  const [showsAll, setShowsAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const columns = doubtfulColumns(table);
  const shown = showsAll || columns.length <= SHOWN_AT_FIRST + 1 ? columns : columns.slice(0, SHOWN_AT_FIRST);

  // The button goes with its doubt, so the focus waits above the next one.
  const answering = (answer: () => void) => () => {
    heading.current?.focus({ preventScroll: true });
    answer();
  };

  return (
    <section className={styles.doubts} aria-label={t.doubts}>
      <h3 ref={heading} tabIndex={-1}>
        <CircleHelp size={15} aria-hidden />
        {t.toCheck(countDoubts(table))}
      </h3>
      <ul>
        {table.is_doubtful && (
          <li aria-label={table.name}>
            <div>
              <p>
                <b>{table.name}</b> {table.isDeck ? t.readAsDeck : t.notReadAsDeck}
              </p>
              <small>{sentence(table.reason, language)}</small>
            </div>
            <Button variant="quiet" onPress={answering(() => setDeck(table, table.isDeck))}>
              {t.right}
            </Button>
            <Button
              disabledReason={isOnlyDeck(table) && t.onlyDeck}
              onPress={answering(() => setDeck(table, !table.isDeck))}
            >
              {table.isDeck ? t.leaveOut : t.makeDeck}
            </Button>
          </li>
        )}
        {shown.map((own) => {
          const name = nameOf(own, t.columnByLetters);
          const { part, id } = own.column;
          const alternative = own.alternative as Part;
          return (
            <li key={id} aria-label={name}>
              <div>
                <p>
                  <b>{name}</b> {part === 'ignore' ? t.isLeftOff : t.readAs(parts[part as Part])}
                </p>
                <small>{sentence(own.reason, language)}</small>
                <small className={styles.samples}>{own.samples.join(' · ')}</small>
              </div>
              <Button variant="quiet" onPress={answering(() => setPart(table, own, part))}>
                {t.right}
              </Button>
              <Button onPress={answering(() => setPart(table, own, alternative))}>
                {alternative === 'ignore' ? t.leaveOff : t.useAs(parts[alternative])}
              </Button>
            </li>
          );
        })}
      </ul>
      {shown.length < columns.length && (
        <Button variant="quiet" onPress={answering(() => setShowsAll(true))}>
          {t.showMore(columns.length - shown.length)}
        </Button>
      )}
    </section>
  );
}
