import type { CardView, Change, DeckView } from '../../base/api/types';
import { cellChange } from '../../base/store/changes';

export type Cell = { row: number; column: number };
/** A rectangle of cells. All four bounds are inclusive. */
export type Range = { top: number; left: number; bottom: number; right: number };

export function rangeBetween(a: Cell, b: Cell): Range {
  const top = Math.min(a.row, b.row);
  const bottom = Math.max(a.row, b.row);
  return { top, bottom, left: Math.min(a.column, b.column), right: Math.max(a.column, b.column) };
}

/** Parses rows of separated cells. A cell that holds a separator, a quote or a line break is in quotes. */
export function parseDelimited(text: string, separator: '\t' | ',' | ';'): string[][] {
  const source = `${text.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\n]*))([${separator}\n])`, 'gy');
  const rows: string[][] = [];
  let row: string[] = [];
  for (const [, quoted, plain = '', end] of source.matchAll(cell)) {
    if (quoted === undefined) row.push(plain);
    // On the clipboard, quotes round a line of speech are part of it.
    else row.push(separator !== '\t' || /["\t\n]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`);
    if (end === '\n') {
      rows.push(row);
      row = [];
    }
  }
  return rows;
}

/** Reads what a spreadsheet puts on the clipboard. */
export const parseClipboard = (text: string) => parseDelimited(text, '\t');

export function asClipboard(cells: string[][]): string {
  const quoted = (cell: string) => (/^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return cells.map((line) => line.map(quoted).join('\t')).join('\n');
}

export function copyRange(cards: CardView[], { top, left, bottom, right }: Range): string {
  return asClipboard(cards.slice(top, bottom + 1).map(({ cells }) => cells.slice(left, right + 1)));
}

/**
 * The changes that a paste makes. A single value fills the range. A block starts at the range's top left corner, and
 * its rows past the last card become new cards.
 */
export function pasteChanges(deck: DeckView, cards: CardView[], range: Range, pasted: string[][]): Change[] {
  const only = pasted.length === 1 && pasted[0]?.length === 1 ? pasted[0][0] : undefined;
  const filled = (): string[][] =>
    Array(range.bottom - range.top + 1).fill(Array(range.right - range.left + 1).fill(only));
  const changes: Change[] = [];
  const added: Record<string, string>[] = [];
  for (const [down, values] of (only === undefined ? pasted : filled()).entries()) {
    const card = cards[range.top + down];
    const cells = deck.columns
      .slice(range.left, range.left + values.length)
      .map(({ id }, at) => [id, values[at] ?? ''] as const);
    if (card) changes.push(...cells.map(([column, value]) => cellChange(deck, card, column, value)));
    else if (values.some(Boolean)) added.push(Object.fromEntries(cells));
  }
  const needed = changes.filter((change) => change.op === 'cell' && change.value !== change.was);
  return added.length > 0 ? [...needed, { op: 'add_cards', deck: deck.id, rows: added }] : needed;
}
