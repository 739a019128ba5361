import type { PileView } from '../../base/api/tableTypes';
import { MOST_SPREAD, sendToPile } from '../actions/moves';
import { chooseByDrop } from '../choices/dropping';
import { isZoneLit } from '../choices/offer';
import { placeAt, underScreen } from '../felt/camera';
import { cardBoxes, contains, distance, middleOf, minus, type Point, pileBox, plus } from '../felt/geometry';
import { send } from '../state/socket';
import { handOf, isLoose, seesFromFar, tableNow } from '../state/store';
import { stopSelecting } from '../state/view';
import { type Load, type Piece, putBack, startLanding, useCarry } from './carry';

type Cards = Extract<Load, { kind: 'cards' }>;
export type Target = { pile: PileView; index: number | null } | 'felt' | 'nowhere';

/** A card joins a loose one only when their middles are this close, in its widths. Otherwise they overlap. */
const SNAP = 0.3;

function targetAt(pointer: Point, { pieces }: Cards): Target {
  const table = tableNow();
  const { liftedCards } = useCarry.getState();
  const element = document.elementFromPoint(pointer.x, pointer.y);
  if (element?.closest('[data-look]')) return 'nowhere';

  const holder = element?.closest<HTMLElement>('[data-hand]');
  const hand = handOf(table, holder?.dataset.hand ?? null);
  if (holder && hand) {
    const shown = [...holder.querySelectorAll<HTMLElement>('[data-card]')];
    const before = shown.filter(
      (cardElement) =>
        !liftedCards.has(cardElement.dataset.card ?? '') && middleOf(cardElement.getBoundingClientRect()).x < pointer.x,
    );
    return { pile: hand, index: shown.length > 0 ? before.length : null };
  }

  const middle = underScreen(plus(pointer, pieces.at(-1)?.offset ?? { x: 0, y: 0 }));
  return targetOnFelt(pieces, underScreen(pointer), middle);
}

/**
 * What would take a load that is dropped on the felt. The pointer's `place` and the load's `middle` are in millimetres,
 * as this viewer sees the felt.
 */
export function targetOnFelt(pieces: Piece[], place: Point, middle: Point): Target {
  const table = tableNow();
  const { liftedCards, liftedPiles } = useCarry.getState();
  const isFar = seesFromFar(table);
  const takes = (pile: PileView) => {
    if (pile.shape === 'hand' || pile.shape === 'area' || (liftedPiles.has(pile.id) && isLoose(pile))) return false;
    const box = pileBox(pile, isFar);
    if (isLoose(pile)) return distance(middleOf(box), middle) < box.width * SNAP;
    return contains(box, place) || contains(box, middle);
  };
  const [pile] = [...table.piles.values()].filter(takes).sort((a, b) => b.z - a.z);
  if (!pile) return 'felt';
  if (pile.shape === 'stack')
    return pieces.every((piece) => piece.pile?.id === pile.id) ? 'nowhere' : { pile, index: null };
  const before = cardBoxes(pile, isFar).filter(
    ({ card, box }) => !liftedCards.has(card.handle) && middleOf(box).x < place.x,
  );
  return { pile, index: before.length };
}

export function carryTo(pointer: Point) {
  const { load } = useCarry.getState();
  const target = load?.kind === 'cards' ? targetAt(pointer, load) : 'felt';
  const over = typeof target === 'string' ? null : target.pile.id;
  const table = tableNow();
  const isRuledOut = table.you.rules && over !== null && !isZoneLit(table, over, useCarry.getState().liftedCards);
  useCarry.setState({ pointer, over: isRuledOut ? null : over });
}

export function drop(pointer: Point) {
  const { load } = useCarry.getState();
  if (!load) return;
  land(load, load.kind === 'cards' ? targetAt(pointer, load) : 'felt', (offset) => placeAt(plus(pointer, offset)));
}

/** Gives the place on the table that lies at an offset from the pointer. */
type Placing = (offset: Point) => Point;

export function land(load: Load, target: Target, placing: Placing) {
  if (target === 'nowhere') return putBack();
  if (tableNow().you.rules && load.kind === 'cards') {
    const [piece] = load.pieces;
    const onto = target === 'felt' ? undefined : target.pile;
    const staysInPile = onto !== undefined && onto.id === piece?.pile?.id;
    if (!staysInPile) return chooseByDrop(piece?.card.handle, onto, placing(piece?.offset ?? { x: 0, y: 0 }));
    // A player may put their own hand in any order.
    if (onto.shape !== 'hand') return putBack();
  }
  if (load.kind === 'token') send({ type: 'move_token', token: load.token.id, ...placing(load.offset) });
  else if (target === 'felt') layOnFelt(load, placing);
  else {
    sendToPile(load.pieces, target.pile.id, target.index);
    stopSelecting();
  }
  startLanding();
}

function layOnFelt({ pieces }: Cards, placing: Placing) {
  const placeOf = ({ offset }: { offset: Point }) => placing(offset);
  const sliding = pieces.flatMap(({ pile, isWhole, offset }) => (isWhole && isLoose(pile) ? { pile, offset } : []));
  const lead = sliding.at(-1);
  if (lead) send({ type: 'slide', piles: sliding.map(({ pile }) => pile.id), ...minus(placeOf(lead), lead.pile) });

  const others = pieces.filter(({ pile, isWhole }) => !(isWhole && isLoose(pile)));
  if (others.length > MOST_SPREAD) {
    send({ type: 'move', cards: others.map(({ card }) => card.handle), to: placing({ x: 0, y: 0 }), side: null });
    return;
  }
  for (const piece of others) {
    const to = placeOf(piece);
    if (piece.pile && piece.isWhole) send({ type: 'take', pile: piece.pile.id, count: null, to, side: null });
    else send({ type: 'move', cards: [piece.card.handle], to, side: null });
  }
}
