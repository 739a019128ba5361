// The question that the pickers put, and how it is sent to the server.

import { create } from 'zustand';
import type { CellTest, ColumnView, OddsColumn, Relation, Tally } from '../../base/api/types';

/** What the user has picked. Whatever is undefined follows from the deck. A column is named by its lasting id. */
export type Picks = {
  deck?: string;
  opening?: number;
  eachTurn: number;
  atLeast: number;
  kind: Tally['kind'];
  tests?: CellTest[];
  sum?: string;
  expression: string;
  turn: number;
  seed: number;
};

/** Kept outside the screen, so that the question is still there after an edit of the cards. */
export const usePicks = create<Picks>(() => ({
  eachTurn: 1,
  atLeast: 2,
  kind: 'tests',
  expression: '',
  turn: 0,
  seed: 1,
}));

export const pick = (change: Partial<Picks>) => usePicks.setState(change);

/** A column that can be asked about, with the id that lasts through a rename. */
export type Column = OddsColumn & { id: string };

export function withIds(columns: OddsColumn[], ofSheet: ColumnView[]): Column[] {
  return columns.map((column) => ({ ...column, id: ofSheet.find(({ key }) => key === column.key)?.id ?? column.key }));
}

export function relationsOf(column: Column): Relation[] {
  return column.is_numeric ? ['at_most', 'at_least', 'is', 'is_not'] : ['is', 'is_not', 'contains', 'lacks'];
}

/** A test that some cards pass. A Magic card's field has no header, and may hold several types at once. */
export function testOf(column: Column): CellTest {
  const [commonest = ''] = column.values;
  if (column.is_numeric) return { column: column.id, relation: 'at_most', value: commonest };
  if (column.part === 'rules') return { column: column.id, relation: 'contains', value: '' };
  if (column.header || column.part === 'name') return { column: column.id, relation: 'is', value: commonest };
  return { column: column.id, relation: 'contains', value: column.values.includes('Land') ? 'Land' : commonest };
}

/** The column that a new test is most likely about, among those that are not tested yet. */
export function likelyColumn(columns: Column[], tests: CellTest[]): Column | undefined {
  const free = columns.filter(({ id, values }) => values.length > 1 && !tests.some(({ column }) => column === id));
  const withPart = (wanted: string) => free.find(({ part }) => part === wanted);
  return withPart('type') ?? withPart('cost') ?? free.find(({ part }) => part !== 'name') ?? columns[0];
}

/** What the picks add up, with columns by their ids. A column that has left the deck gives way to the usual one. */
export function tallyOf(picks: Picks, columns: Column[]): Tally {
  if (picks.kind === 'where') return { kind: 'where', expression: picks.expression };
  const numeric = columns.filter((column) => column.is_numeric);
  const summed = numeric.find(({ id }) => id === picks.sum) ?? numeric[0];
  if (picks.kind === 'sum' && summed) return { kind: 'sum', column: summed.id };
  const tests = picks.tests?.filter((test) => columns.some(({ id }) => id === test.column)) ?? [];
  const likely = likelyColumn(columns, []);
  return { kind: 'tests', tests: tests.length === 0 && likely ? [testOf(likely)] : tests };
}

/** The same with each column by its key of today, as the server takes it. */
export function byKeys(tally: Tally, ofSheet: ColumnView[]): Tally {
  const keyOf = (column: string) => ofSheet.find(({ id }) => id === column)?.key ?? column;
  if (tally.kind === 'sum') return { ...tally, column: keyOf(tally.column) };
  if (tally.kind === 'where') return tally.expression.trim() ? tally : { kind: 'tests', tests: [] };
  return { ...tally, tests: tally.tests.map((test) => ({ ...test, column: keyOf(test.column) })) };
}

/** A chance as a percentage. Only a certainty is shown as 100%, and only an impossibility as 0%. */
export function inPercent(chance: number, language: string, digits: number): string {
  const least = 10 ** -(digits + 2);
  const isSure = chance === 0 || chance === 1;
  const write = (share: number) =>
    share.toLocaleString(language, { style: 'percent', minimumFractionDigits: isSure ? 0 : digits });
  if (isSure) return write(chance);
  if (chance < least) return `<${write(least)}`;
  return chance > 1 - least ? `>${write(1 - least)}` : write(chance);
}
