import { useId, useState } from 'react';
import { useLanguage, useWords } from '../../base/i18n';
import { Button } from '../../base/ui';
import { setHeader } from './answers';
import styles from './Reading.module.css';
import { sentence, type Table } from './tables';
import { words } from './words';

type RowsProps = { table: Table /** Names the radio buttons, if a header can be picked. */; group?: string };

/** The first rows as they are in the file. */
function Rows({ table, group }: RowsProps) {
  const t = useWords(words);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
    <section className={styles.rows} aria-label={t.firstRows} tabIndex={0}>
      <table data-sideways={group && table.is_sideways ? '' : undefined}>
        <tbody>
          {table.first_rows.map(({ number, cells }) => (
            <tr key={number} data-header={group && number === table.header_row ? '' : undefined}>
              <th scope="row">
                {group ? (
                  <label>
                    <input
                      type="radio"
                      name={group}
                      aria-label={t.row(number)}
                      checked={number === table.header_row}
                      onChange={() => setHeader(table, number)}
                    />
                    {number}
                  </label>
                ) : (
                  number
                )}
              </th>
              {cells.map((text, at) => (
                <td key={at}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** What a table that is no deck holds. */
export function RawRows({ table }: { table: Table }) {
  const language = useLanguage();
  return (
    <div className={styles.header}>
      {!table.is_doubtful && table.reason && <p>{sentence(table.reason, language)}</p>}
      <Rows table={table} />
    </div>
  );
}

/** Says where a deck has its headers, and unfolds to pick them. */
export function HeaderPicker({ table }: { table: Table }) {
  const t = useWords(words);
  const [isOpen, setOpen] = useState(false);
  const group = useId();
  const { header_row: row, is_sideways: isSideways } = table;
  const canPick = row !== null || isSideways;
  const facts = [t.cards(table.card_count)];
  if (isSideways) facts.push(t.sideways);
  if (row !== null) facts.push(row === 0 ? t.noHeader : t.headersInRow(row));
  if (table.skipped_rows > 0) facts.push(t.skippedRows(table.skipped_rows));
  return (
    <div className={styles.header}>
      <div>
        <p>{facts.join(' · ')}</p>
        {canPick && (
          <Button aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
            {t.pickHeader}
          </Button>
        )}
      </div>
      {isOpen && canPick && (
        <fieldset aria-label={t.headerRow}>
          <Rows table={table} group={group} />
          <label>
            <input type="radio" name={group} checked={row === 0} onChange={() => setHeader(table, 0)} />
            {t.noHeader}
          </label>
          <label>
            <input type="radio" name={group} checked={isSideways} onChange={() => setHeader(table, null)} />
            {t.sideways}
          </label>
        </fieldset>
      )}
    </div>
  );
}
