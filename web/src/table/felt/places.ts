import type { Anchor } from '../../base/api/tableTypes';
import type { AnchorBox } from '../../hud/Attached';
import { findCard, ownSeat, seesFromFar, type TableState } from '../state/store';
import { onScreen, useCamera } from './camera';
import { plateBox } from './framing';
import { boxAround, cardBoxes, distance, overlap, type Point, pileBox, type Size, seen } from './geometry';

const GAP = 6;

export function cardElement(handle: string): HTMLElement | null {
  return document.querySelector(`[data-card="${CSS.escape(handle)}"]`);
}

/** Where a seat, card or zone is on screen. A hand is at its seat. */
export function anchorBox(table: TableState, { at, id }: Anchor): AnchorBox | null {
  const isFar = seesFromFar(table);
  if (at === 'seat') {
    const seat = table.seats.find((candidate) => candidate.id === id);
    return seat ? plateBox(useCamera.getState().live, seen(seat, isFar)) : null;
  }
  const pile = at === 'zone' ? table.piles.get(id) : findCard(table, id)?.pile;
  if (at === 'card' && (!pile || pile.shape === 'hand')) return cardElement(id)?.getBoundingClientRect() ?? null;
  if (!pile) return null;
  if (pile.shape === 'hand') return anchorBox(table, { at: 'seat', id: pile.seat ?? '' });
  const box = at === 'zone' ? pileBox(pile, isFar) : cardBoxes(pile, isFar).find(({ card }) => card.handle === id)?.box;
  return box ? onScreen(box) : null;
}

/** Free places for so many cards, in front of the viewer's seat. If the table is full, they overlap. */
export function freePlaces(table: TableState, size: Size, count: number): Point[] {
  const felt = table.game ?? size;
  const seat = ownSeat(table) ?? { x: 0, y: 0 };
  const wanted = { x: seat.x, y: seat.y - Math.sign(seat.y) * size.height * 0.8 };
  const step = { x: size.width + GAP, y: size.height + GAP };
  const taken = [...table.piles.values()]
    .filter(({ shape }) => shape === 'stack' || shape === 'row')
    .map((pile) => pileBox(pile, false));
  const candidates: Point[] = [];
  for (let row = -8; row <= 8; row++) {
    for (let column = -14; column <= 14; column++) {
      const place = { x: wanted.x + column * step.x, y: wanted.y + row * step.y };
      const fits =
        Math.abs(place.x) <= (felt.width - size.width) / 2 && Math.abs(place.y) <= (felt.height - size.height) / 2;
      if (fits && !taken.some((box) => overlap(box, boxAround(place, size)))) candidates.push(place);
    }
  }
  // Along the seat's edge first, then inwards.
  const cost = (place: Point) => distance(place, wanted) + 2 * Math.abs(place.y - wanted.y);
  candidates.sort((a, b) => cost(a) - cost(b));
  return Array.from({ length: count }, (_, index) => candidates[index] ?? { x: wanted.x + index * GAP, y: wanted.y });
}
