import { useWords } from '../../base/i18n';
import { useGame } from '../../base/store/store';
import { setDeck } from './answers';
import styles from './Reading.module.css';
import { countDoubts, type Table } from './tables';
import { words } from './words';

type TableListProps = { tables: Table[]; current: Table; onShow: (id: string) => void };

/** Whether a table is the game's one deck, which cannot be left out. */
export function useIsOnlyDeck(tables: Table[]): (table: Table) => boolean {
  const others = useGame().decks.filter(({ id }) => !tables.some(({ deck }) => deck === id));
  const count = tables.filter(({ isDeck }) => isDeck).length + others.length;
  return (table) => table.isDeck && count === 1;
}

/** The worksheets and their tables, each with a box that makes it a deck. */
export function TableList({ tables, current, onShow }: TableListProps) {
  const t = useWords(words);
  const isOnlyDeck = useIsOnlyDeck(tables);
  return (
    <section className={styles.tables} aria-label={t.worksheets}>
      <h3>{t.worksheets}</h3>
      <ul>
        {tables.map((table) => {
          const doubts = countDoubts(table);
          const size = table.isDeck ? t.cards(table.card_count) : t.notADeck;
          return (
            <li key={table.id} data-current={table.id === current.id ? '' : undefined}>
              <input
                type="checkbox"
                aria-label={t.isADeck(table.name)}
                title={isOnlyDeck(table) ? t.onlyDeck : t.isADeck(table.name)}
                checked={table.isDeck}
                disabled={isOnlyDeck(table)}
                onChange={({ target }) => {
                  setDeck(table, target.checked);
                  onShow(table.id);
                }}
              />
              <button
                type="button"
                title={table.name}
                aria-current={table.id === current.id || undefined}
                onClick={() => onShow(table.id)}
              >
                <span data-off={table.isDeck ? undefined : ''}>{table.name}</span>
                <small>{table.worksheet ? `${size} · ${table.worksheet}` : size}</small>
                {doubts > 0 && (
                  <b role="img" aria-label={t.toCheck(doubts)}>
                    {doubts}
                  </b>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
