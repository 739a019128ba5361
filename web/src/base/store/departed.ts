// The cards and columns that have left the game while the page was open. One may still be under the cursor, and what is
// typed for it must neither be lost nor go to its neighbour.

import type { Change, ColumnView, GameView } from '../api/types';
import { foreseeCard } from './optimism';
import { type CardInDeck, type Departed, findCard, nothingDeparted, useStudio } from './store';

const placeOfColumn = (deck: string, column: string) => JSON.stringify([deck, column]);

/** Adds to `departed` the cards and columns that `before` has and `now` lacks. */
export function withDepartures(departed: Departed, before: GameView, now: GameView): Departed {
  const cards = new Map(departed.cards);
  const columns = new Map(departed.columns);
  let hasChanged = false;
  for (const deck of before.decks) {
    for (const card of deck.cards) {
      if (findCard(now, card.key)) continue;
      cards.set(card.key, { card, deck });
      hasChanged = true;
    }
    const columnsNow = now.decks.find(({ id }) => id === deck.id)?.columns ?? [];
    for (const [index, column] of deck.columns.entries()) {
      if (columnsNow.some(({ id }) => id === column.id)) continue;
      columns.set(placeOfColumn(deck.id, column.id), { column, index });
      hasChanged = true;
    }
  }
  return hasChanged ? { cards, columns } : departed;
}

/**
 * Applies saved cell changes to departed cards. A card that its deck's condition leaves out still has a row in the
 * sheet, so what is typed for it is saved and must be shown.
 */
export function noteSavedCells(changes: Change[]) {
  const { departed } = useStudio.getState();
  const cards = new Map(departed.cards);
  let hasChanged = false;
  for (const change of changes) {
    const gone = change.op === 'cell' ? cards.get(change.card) : undefined;
    if (!gone) continue;
    cards.set(gone.card.key, { deck: gone.deck, card: foreseeCard(gone.deck, gone.card, [change]) });
    hasChanged = true;
  }
  if (hasChanged) useStudio.setState({ departed: { ...departed, cards } });
}

/** Forgets the departed cards and columns. Call it when the user removed them, and so expects them to be gone. */
export function forgetDeparted() {
  useStudio.setState({ departed: nothingDeparted });
}

/** A card as it is, or as it was when it left the game. */
export function lastSeen(key: string): CardInDeck | undefined {
  const { game, departed } = useStudio.getState();
  return (game ? findCard(game, key) : undefined) ?? departed.cards.get(key);
}

/** A deck's columns, with the column `id` back in its place if it has left. */
export function withDepartedColumn(
  columns: ColumnView[],
  deck: string,
  id: string | undefined,
  departed: Departed,
): ColumnView[] {
  if (id === undefined || columns.some((column) => column.id === id)) return columns;
  const gone = departed.columns.get(placeOfColumn(deck, id));
  return gone ? columns.toSpliced(gone.index, 0, gone.column) : columns;
}
