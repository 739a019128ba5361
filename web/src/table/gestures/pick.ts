import { piecesOf } from '../actions/moves';
import { onScreen, placeAt, useCamera } from '../felt/camera';
import { type Box, cardBoxes, middleOf, minus, overlap, type Point, seen } from '../felt/geometry';
import { anchorBox } from '../felt/places';
import { findCard, findCards, isLoose, seesFromFar, tableNow } from '../state/store';
import { type Subject, useView } from '../state/view';
import type { Load, Piece } from './carry';

/** What lies under a pointer. `isGrip` is a pile's count, by which all of it is dragged. */
export type Hit = { card?: string; pile?: string; token?: number; isGrip: boolean; isOnFelt: boolean };

const THINGS = '[data-card], [data-grip], [data-token]';
/** A touch within this many pixels of a card counts as touching it. */
const REACH = 14;

export function hitOf(element: Element): Hit {
  const data = (name: string) => element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
  const token = data('token');
  return {
    card: data('card') ?? data('grip'),
    pile: data('pile'),
    token: token === undefined ? undefined : Number(token),
    isGrip: data('grip') !== undefined,
    isOnFelt: data('felt') !== undefined,
  };
}

export function hitNear(element: Element, { x, y }: Point): Hit {
  if (element.closest(THINGS) || !element.closest('[data-felt]')) return hitOf(element);
  const probes = [REACH / 2, REACH].flatMap((reach) => [
    document.elementFromPoint(x - reach, y),
    document.elementFromPoint(x + reach, y),
    document.elementFromPoint(x, y - reach),
    document.elementFromPoint(x, y + reach),
  ]);
  return hitOf(probes.find((probe) => probe?.closest('[data-felt]') && probe.closest(THINGS)) ?? element);
}

export function subjectOf({ card, pile: id, token }: Hit, pointer: Point): Subject {
  if (token !== undefined) return { kind: 'token', id: token };
  const { selection } = useView.getState();
  if (card && selection.has(card) && selection.size > 1) return { kind: 'cards', handles: [...selection] };
  const pile = tableNow().piles.get(id ?? '');
  const isStack = pile?.shape === 'stack' && (pile.count > 1 || !isLoose(pile));
  if (pile && (isStack || (!card && pile.shape === 'row'))) return { kind: 'pile', id: pile.id };
  return card ? { kind: 'cards', handles: [card] } : { kind: 'felt', at: placeAt(pointer) };
}

/** What a drag from here picks up. */
export function loadOf(hit: Hit, pointer: Point, wantsWhole: boolean): Load | undefined {
  const table = tableNow();
  const token = table.tokens.find(({ id }) => id === hit.token);
  if (token) {
    const middle = onScreen({ ...seen(token, seesFromFar(table)), width: 0, height: 0 });
    return { kind: 'token', token, offset: minus(middle, pointer) };
  }
  const held = findCard(table, hit.card ?? '');
  if (!held) return undefined;
  const { selection } = useView.getState();
  const { card, pile } = held;
  const isWhole = pile?.shape === 'stack' && (wantsWhole || (isLoose(pile) && pile.count === 1));
  const pieces: Piece[] = selection.has(card.handle) ? piecesOf(findCards(table, selection)) : [{ ...held, isWhole }];
  pieces.sort((a, b) => (a.pile?.z ?? 0) - (b.pile?.z ?? 0));

  const step = (card.picture.width + 4) * useCamera.getState().live.scale;
  const first = pieces.findIndex((piece) => piece.card === card);
  const offsetOf = (piece: Piece, index: number): Point => {
    const isOnFelt = hit.isOnFelt && piece.pile && piece.pile.shape !== 'hand';
    const box = isOnFelt && anchorBox(table, { at: 'card', id: piece.card.handle });
    return box ? minus(middleOf(box), pointer) : { x: (index - first) * step, y: 0 };
  };
  return { kind: 'cards', pieces: pieces.map((piece, index) => ({ ...piece, offset: offsetOf(piece, index) })) };
}

/** The loose cards and those in rows that a box on screen touches. */
export function cardsIn(area: Box): string[] {
  const table = tableNow();
  return [...table.piles.values()]
    .filter((pile) => pile.shape === 'row' || isLoose(pile))
    .flatMap((pile) => cardBoxes(pile, seesFromFar(table)))
    .filter(({ box }) => overlap(onScreen(box), area))
    .map(({ card }) => card.handle);
}
