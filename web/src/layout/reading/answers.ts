// What a designer can say of how a sheet is read. Each answer is one step of the history.

import type { SheetColumn } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { nameOf, type Table } from './tables';
import { words } from './words';

export function setPart(table: Table, column: SheetColumn, part: string) {
  const t = wordsNow(words);
  const label = t.changePart(nameOf(column, t.columnByLetters));
  void edit(label, [{ op: 'set_part', table: table.id, column: column.column.id, part }]);
}

/** `row` is 0 if there is no header, and null if the headers run down the side. */
export function setHeader(table: Table, row: number | null) {
  void edit(wordsNow(words).changeHeader(table.name), [{ op: 'set_header', table: table.id, row }]);
}

export function setDeck(table: Table, isDeck: boolean) {
  const t = wordsNow(words);
  const label = isDeck ? t.addDeck(table.name) : t.leaveDeckOut(table.name);
  void edit(label, [{ op: 'set_deck', table: table.id, is_deck: isDeck }]);
}

export const acceptReading = () => edit(wordsNow(words).keepReading, [{ op: 'accept_reading' }]);
