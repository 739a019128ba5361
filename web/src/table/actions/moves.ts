import type { PileView, Shape, Side } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { freePlaces } from '../felt/places';
import type { Piece } from '../gestures/carry';
import { send } from '../state/socket';
import { isLoose, type Placed, type TableState, tableNow } from '../state/store';
import { words } from '../words';

/** The pieces to move for some cards. A selected card on top of a loose pile stands for the whole pile. */
export function piecesOf(cards: Placed[]): Piece[] {
  return cards.map((placed) => ({ ...placed, isWhole: isLoose(placed.pile) }));
}

export function sendToPile(pieces: Piece[], id: string, index: number | null = null, side: Side | null = null) {
  const to = { pile: id, index };
  const cards: string[] = [];
  for (const { card, pile, isWhole } of pieces) {
    if (!isWhole || !pile || pile.count === 1) cards.push(card.handle);
    else if (pile.id !== id) send({ type: 'take', pile: pile.id, count: null, to, side });
  }
  if (cards.length > 0) send({ type: 'move', cards, to, side });
}

/** Beyond this many, cards land as one pile. */
export const MOST_SPREAD = 30;

/** Plays cards to the seat's own row or area, or else to free places on the felt in front of it. */
export function play(pieces: Piece[], side: Side | null) {
  const table = tableNow();
  const ownZone = (shape: Shape) => zonesOf(table).find((zone) => zone.shape === shape && zone.seat === table.you.seat);
  const zone = table.you.seat === null ? undefined : (ownZone('row') ?? ownZone('area'));
  const [first] = pieces;
  if (zone) {
    sendToPile(pieces, zone.id, null, side);
    return;
  }
  if (!first) return;
  const handles = pieces.map(({ card }) => card.handle);
  const groups = handles.length > MOST_SPREAD ? [handles] : handles.map((handle) => [handle]);
  for (const [index, to] of freePlaces(table, first.card.picture, groups.length).entries()) {
    send({ type: 'move', cards: groups[index] ?? [], to, side });
  }
}

/** The zones other than hands. The viewer's own come first, then the shared ones, then those of other seats. */
export function zonesOf({ piles, you }: TableState): PileView[] {
  const rank = ({ seat }: PileView) => {
    if (seat === null) return 1;
    return seat === you.seat ? 0 : 2;
  };
  return [...piles.values()]
    .filter(({ name, shape }) => name !== null && shape !== 'hand')
    .sort((a, b) => rank(a) - rank(b));
}

export function isDiscardPile(pile: PileView | null): boolean {
  return pile !== null && /(^|\.)(discards?|graveyard)$/.test(pile.id);
}

/** Discards cards. The server sends each to its owner's discard pile. */
export function discard(pieces: Piece[]) {
  const cards: string[] = [];
  const piles: string[] = [];
  for (const { card, pile, isWhole } of pieces) {
    if (isWhole && pile) piles.push(pile.id);
    else cards.push(card.handle);
  }
  send({ type: 'discard', cards, piles });
}

/** Ends a search. The shuffle goes first, so that it spares the cards that the searcher has put on the top or bottom. */
export function shuffleAndClose(pile: string) {
  if (send({ type: 'shuffle', pile })) send({ type: 'end_look' });
}

export function seatName({ seats }: TableState, id: string | null): string {
  return seats.find((seat) => seat.id === id)?.name ?? id ?? '';
}

/** A pile's name, with its seat's name unless it is shared or belongs to `owner`. */
export function pileName(table: TableState, pile: PileView, owner: string | null): string {
  const t = wordsNow(words);
  const name = pile.shape === 'hand' ? t.hand : (pile.name ?? t.pile);
  return pile.seat === null || pile.seat === owner ? name : t.owned(name, seatName(table, pile.seat));
}
