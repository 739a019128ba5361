import { EyeOff } from 'lucide-react';
import type { SheetColumn } from '../../base/api/types';
import { languageName, useLanguage, useWords } from '../../base/i18n';
import { Select } from '../../base/ui';
import { LabelField } from '../LabelField';
import { isLabelled } from '../languages';
import { setPart } from './answers';
import { partPlaces, partWords } from './partWords';
import styles from './Reading.module.css';
import { nameOf, type Part, sentence, type Table } from './tables';
import { words } from './words';

const PLAYED_BY_MANY = ['stat', 'step', 'tag', 'line', 'answer', 'footer', 'ignore'];

function PartField({ table, own }: { table: Table; own: SheetColumn }) {
  const t = useWords(words);
  const names = useWords(partWords);
  const places = useWords(partPlaces);
  const options = (Object.keys(names) as Part[]).map((id) => {
    const rival = table.columns.find((other) => other !== own && other.column.part === id);
    const isTaken = rival && !PLAYED_BY_MANY.includes(id);
    return { id, label: names[id], detail: isTaken ? t.inPlaceOf(nameOf(rival, t.columnByLetters)) : places[id] };
  });
  return (
    <Select<string>
      label={t.partOf(nameOf(own, t.columnByLetters))}
      labelPlace="hidden"
      value={own.column.part}
      options={options}
      onChange={(part) => setPart(table, own, part)}
    />
  );
}

/** A deck's columns in the sheet's order, each with a few of its values and its part. */
export function ColumnList({ table }: { table: Table }) {
  const t = useWords(words);
  const language = useLanguage();
  const leftOff = table.columns.filter(({ column, samples }) => column.part === 'ignore' && samples.length > 0);
  return (
    <>
      {leftOff.length > 0 && (
        <p className={styles.status}>
          <EyeOff size={15} aria-hidden />
          <span>
            {t.leftOff} <b>{leftOff.map((own) => nameOf(own, t.columnByLetters)).join(', ')}</b>
          </span>
        </p>
      )}
      <table className={styles.columns}>
        <thead>
          <tr>
            <th scope="col">{t.column}</th>
            <th scope="col">{t.part}</th>
            <th scope="col">{t.labelOnCard}</th>
          </tr>
        </thead>
        <tbody>
          {table.columns.map((own) => {
            const { column, samples } = own;
            const name = nameOf(own, t.columnByLetters);
            const isLeftOff = column.part === 'ignore';
            return (
              <tr key={column.id} data-off={isLeftOff ? '' : undefined}>
                <th scope="row">
                  <span title={name}>
                    {isLeftOff && <EyeOff size={13} aria-hidden />}
                    {name}
                  </span>
                  <small className={styles.samples} title={samples.join('\n')}>
                    {samples.join(' · ') || t.emptyColumn}
                  </small>
                </th>
                <td>
                  {column.language ? (
                    t.translationInto(languageName(column.language, language))
                  ) : (
                    <PartField table={table} own={own} />
                  )}
                </td>
                <td>
                  {isLabelled(column) && (
                    <LabelField name={column.key} label={t.labelOf(name)} labelPlace="hidden" usual={column.header} />
                  )}
                  {isLeftOff && samples.length > 0 && <small>{sentence(own.reason, language)}</small>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
