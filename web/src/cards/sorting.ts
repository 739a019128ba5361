// The order of cards.

import type { CardView, DeckView } from '../base/api/types';
import type { Sort } from './view';

/** What a card is sorted by. */
export type SortValue = { text: string; number: number | null };

export const noValue: SortValue = { text: '', number: null };

/** The value that a card is sorted by. `by` is a column's key, or `:name`, `:type` or `:mana`. */
export function sortValueOf(deck: DeckView, card: CardView, by: string): SortValue {
  if (by === ':name') return { text: card.name, number: null };
  if (by === ':type') return { text: card.kind, number: null };
  if (by === ':mana')
    return card.proxy ? { text: String(card.proxy.mana_value), number: card.proxy.mana_value } : noValue;
  const column = deck.columns.findIndex(({ key }) => key === by);
  return { text: card.cells[column] ?? '', number: card.numbers[column] ?? null };
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export function compareCells(first: string, second: string): number {
  const difference = Number(first) - Number(second);
  return Number.isNaN(difference) ? collator.compare(first, second) : difference;
}

/** Numbers come before words. */
function compareValues(first: SortValue, second: SortValue): number {
  if (first.number !== null && second.number !== null) return first.number - second.number;
  return Number(first.number === null) - Number(second.number === null) || collator.compare(first.text, second.text);
}

/** Sorts cards. `sortedAs` has the values to use for the cards that are held in place, by their keys. */
export function sorted(
  deck: DeckView,
  cards: CardView[],
  { by, isDescending }: Sort,
  sortedAs: ReadonlyMap<string, SortValue>,
): CardView[] {
  const valued = cards.map((card) => ({ card, value: sortedAs.get(card.key) ?? sortValueOf(deck, card, by) }));
  // Empty cells come last either way, as in a spreadsheet.
  valued.sort((a, b) => {
    const byEmptiness = Number(!a.value.text) - Number(!b.value.text);
    if (byEmptiness !== 0) return byEmptiness;
    return compareValues(a.value, b.value) * (isDescending ? -1 : 1);
  });
  return valued.map(({ card }) => card);
}
