// Small decks for unit tests, in the shape that the server gives them.

import type { CardView, ColumnView, DeckView } from '../../src/base/api/types';

/** A card whose id and name are its key, with one copy. */
export function cardView(key: string, facts: Partial<CardView> = {}): CardView {
  return {
    key,
    id: key,
    name: key,
    kind: '',
    subkind: '',
    copies: 1,
    sets: 1,
    template: null,
    cells: [],
    numbers: [],
    is_left_out: false,
    proxy: null,
    ...facts,
  };
}

/** A deck from a CSV file. It has a column for each of `parts`, which is also the column's id, key and header. */
export function deckView(id: string, parts: string[], cards: CardView[]): DeckView {
  const columns = parts.map((part): ColumnView => ({ id: part, key: part, header: part, part, language: null }));
  return {
    id,
    name: id,
    kind: 'card',
    index: 0,
    source: 'csv',
    file: `${id}.csv`,
    worksheet: null,
    has_header: true,
    columns,
    cards,
    lines: [],
  };
}
