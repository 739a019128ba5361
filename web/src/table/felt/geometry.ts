import type { CardView, PileView } from '../../base/api/tableTypes';

export type Point = { x: number; y: number };
export type Size = { width: number; height: number };
/** A rectangle, whose `x` and `y` are its top left corner. */
export type Box = Point & Size;

/** The felt is laid out at this many pixels to the millimetre, and then scaled. */
export const PIXELS_PER_MM = 4;
export const POKER = { width: 63, height: 88, corner: 3 };
const ROW_GAP = 3;

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Converts a place on the table to where a viewer sees it, or back. A viewer on the far side sees the felt turned
 * round.
 */
export function seen(place: Point, isFar: boolean): Point {
  return times(place, isFar ? -1 : 1);
}

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

export function contains(box: Box, point: Point): boolean {
  return overlap(box, { ...point, width: 0, height: 0 });
}

export function encloses(outer: Box, inner: Box): boolean {
  return contains(outer, inner) && contains(outer, { x: inner.x + inner.width, y: inner.y + inner.height });
}

/** The box with a margin added on every side. */
export function grown(box: Box, margin: Size): Box {
  return boxAround(middleOf(box), { width: box.width + 2 * margin.width, height: box.height + 2 * margin.height });
}

export function boundsOf(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export function footprint({ picture: { width, height }, quarters }: CardView): Size {
  return quarters % 2 === 1 ? { width: height, height: width } : { width, height };
}

export function pileBox(pile: PileView, isFar: boolean): Box {
  const top = pile.cards.at(-1);
  return boxAround(seen(pile, isFar), pile.name === null && top ? footprint(top) : pile);
}

/** How far right of its pile's middle each card lies. A full row overlaps its cards. */
export function offsetsIn(pile: PileView): number[] {
  if (pile.shape !== 'row') return pile.cards.map(() => 0);
  const widths = pile.cards.map((card) => footprint(card).width);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const gap = Math.min(ROW_GAP, (pile.width - 2 * ROW_GAP - total) / Math.max(widths.length - 1, 1));
  let left = -(total + gap * (widths.length - 1)) / 2;
  return widths.map((width) => {
    const middle = left + width / 2;
    left += width + gap;
    return middle;
  });
}

export function cardBoxes(pile: PileView, isFar: boolean): { card: CardView; box: Box }[] {
  const offsets = offsetsIn(pile);
  const { x, y } = seen(pile, isFar);
  return pile.cards.map((card, index) => ({
    card,
    box: boxAround({ x: x + (offsets[index] ?? 0), y }, footprint(card)),
  }));
}

export const pixels = (millimetres: number) => millimetres * PIXELS_PER_MM;
export const translation = ({ x, y }: Point) => `${pixels(x)}px ${pixels(y)}px`;
