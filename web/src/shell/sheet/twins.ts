// Finds the columns that translate another, such as `Name (es)` for `Name`.

import type { ColumnView } from '../../base/api/types';

/** The position of the column that this one translates. */
export const originalOf = (columns: ColumnView[], { key }: ColumnView) =>
  columns.findLastIndex((column) => !column.language && key.startsWith(`${column.key}_`));

/** The columns that translate the one at `original`. */
export function twinsOf(columns: ColumnView[], original: number): { at: number; language: string }[] {
  return columns.flatMap((column, at) =>
    column.language && originalOf(columns, column) === original ? [{ at, language: column.language }] : [],
  );
}
