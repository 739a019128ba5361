// The tables of the game's sheets, with the answers that are still being saved.

import { useMemo } from 'react';
import { routes } from '../../base/api/routes';
import type { Change, Phrase, SheetColumn, SheetTable } from '../../base/api/types';
import type { Language } from '../../base/i18n/preferences';
import { changesSince } from '../../base/store/optimism';
import { useEdition, useStudio } from '../../base/store/store';
import { useResource } from '../../base/store/useResource';
import type { partWords } from './partWords';

export type Part = keyof (typeof partWords)['en'];

/** `isDeck` is what the user last said, which `deck` may not show yet. */
export type Table = SheetTable & { isDeck: boolean };

function withChange(table: Table, change: Change): Table {
  if (!('table' in change) || change.table !== table.id) return table;
  if (change.op === 'set_deck') return { ...table, isDeck: change.is_deck, is_doubtful: false };
  if (change.op === 'set_header') return { ...table, header_row: change.row, is_sideways: change.row === null };
  const columns = table.columns.map((own) =>
    own.column.id === change.column ? { ...own, column: { ...own.column, part: change.part }, alternative: null } : own,
  );
  return { ...table, columns };
}

/** It is undefined until the server has answered. */
export function useTables(): Table[] | undefined {
  const { data, revision } = useResource(routes.reading(useEdition()));
  const pending = useStudio((studio) => studio.pending);
  return useMemo(() => {
    const changes = changesSince(pending, revision);
    return data?.map((table) => changes.reduce<Table>(withChange, { ...table, isDeck: table.deck !== null }));
  }, [data, pending, revision]);
}

export const doubtfulColumns = ({ columns }: Table) => columns.filter(({ alternative }) => alternative !== null);

export const countDoubts = (table: Table) => doubtfulColumns(table).length + Number(table.is_doubtful);

/** The table to show first: the one at a problem's place, or else a deck, with doubts if any has them. */
export function firstTable(tables: Table[], place: string | undefined): Table | undefined {
  const isAtPlace = ({ id }: Table) => `${place}!`.startsWith(id.slice(0, id.lastIndexOf('!') + 1));
  const decks = tables.filter(({ isDeck }) => isDeck);
  return tables.find(isAtPlace) ?? decks.find((table) => countDoubts(table) > 0) ?? decks[0] ?? tables[0];
}

/** A column without a header goes by its letters, which `byLetters` words. */
export function nameOf({ column }: SheetColumn, byLetters: (letters: string) => string): string {
  return column.header || byLetters(column.key.toUpperCase());
}

/** A reason as a sentence of its own. */
export function sentence(reason: Phrase | null, language: Language): string {
  const text = reason?.[language].replaceAll('`', '') ?? '';
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
