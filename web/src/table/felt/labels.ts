// Finds a place for each zone's name, as on a map: whole, beside its zone, and clear of everything else.

import {
  type Box,
  boundsOf,
  boxAround,
  clamp,
  encloses,
  grown,
  middleOf,
  minus,
  overlap,
  type Point,
} from './geometry';

/** A zone that wants its name written. Its box is in pixels, and `isCounted` is for a stack that shows its count. */
export type Zone = { id: string; box: Box; nameWidth: number; isCounted: boolean; isArea: boolean };

/** What lies on the felt, in pixels. The zones that come first get the best places. Names stay within `room`. */
export type Scene = { zones: Zone[]; plates: Box[]; tokens: Box[]; scale: number; room: Box };

/** A name, the places that the felt has for it with the best first, and the one that it has taken. */
type Label = { zone: Zone; places: Box[]; place?: Box };

/** With fewer pixels than this to a millimetre, counts stand clear of their piles, and tokens have no captions. */
export const DISTANT = 0.35;
/** With fewer than this, the counts of neighbouring stacks would hide each other and the seats' names. */
export const REMOTE = 0.17;
/** Beside a zone that is fewer pixels wide than this, a name would seem to belong to any of several. */
const NARROWEST_NAMED = 16;
const SLIDE_STEP = 2;
/** The cost of placing a name above its zone, as the pixels that it could slide along below it instead. */
const COST_OF_OVER = 13;
/** The pixels that keep one name from running into the next. */
const WORD_GAP = { width: 4, height: 0 };

/** The size of the zones' names, in pixels. */
export function labelSize(scale: number): number {
  return clamp(9 * scale, 9, 13);
}

/**
 * Gives the middle of each name, in pixels from the middle of its zone. A name with no clear place is left out, and
 * shows when the felt is seen from closer.
 */
export function placeLabels({ zones, plates, tokens, scale, room }: Scene): Map<string, Point> {
  const counts = zones.filter(({ isCounted }) => isCounted && scale >= REMOTE).map(({ box }) => countBox(box, scale));
  const solid = [...plates, ...counts, ...zones.filter(({ isArea }) => !isArea).map(({ box }) => box)];
  // A name lies on an area or by a token only where there is no bare felt for it.
  const soft = [...tokens, ...zones.filter(({ isArea }) => isArea).map(({ box }) => box)];
  const labels = zones.map((zone): Label => {
    const others = zones.filter((other) => other !== zone && !other.isArea).map(({ box }) => box);
    const clear = placesAround(zone, scale).filter(
      (box) => encloses(room, box) && !touches(box, solid) && !touches(between(box, zone.box), others),
    );
    const bare = clear.filter((box) => !touches(box, soft));
    return { zone, places: [...bare, ...clear.filter((box) => !bare.includes(box))] };
  });

  for (const label of labels) {
    label.place = freePlace(label, labels);
    if (!label.place) squeezeIn(label, labels);
  }

  const middles = new Map<string, Point>();
  for (const { zone, place } of labels) {
    if (place) middles.set(zone.id, minus(middleOf(place), middleOf(zone.box)));
  }
  return middles;
}

function touches(box: Box, others: Box[]): boolean {
  return others.some((other) => overlap(box, other));
}

/** The strip from a name's middle to its zone's, which no other zone may cross. */
function between(name: Box, zone: Box): Box {
  return boundsOf([name, zone].map((box) => ({ ...middleOf(box), width: 0, height: 0 })));
}

/** The other names that a label would run into at a place. */
function inTheWay(label: Label, place: Box, labels: Label[]): Label[] {
  const spaced = grown(place, WORD_GAP);
  return labels.filter((other) => other !== label && other.place && overlap(spaced, other.place));
}

function freePlace(label: Label, labels: Label[]): Box | undefined {
  return label.places.find((place) => inTheWay(label, place, labels).length === 0);
}

/** Gives a label a place that one other name holds, if that name can move elsewhere. */
function squeezeIn(label: Label, labels: Label[]) {
  for (const place of label.places) {
    const [holder, ...more] = inTheWay(label, place, labels);
    if (!holder || more.length > 0) continue;
    label.place = place;
    const elsewhere = freePlace(holder, labels);
    if (elsewhere) {
      holder.place = elsewhere;
      return;
    }
  }
  label.place = undefined;
}

/** Where a stack's count is drawn. */
function countBox(stack: Box, scale: number): Box {
  const left = (width: number) => stack.x + stack.width - 0.7 * width;
  if (scale < DISTANT) return { x: left(16), y: stack.y - 11, width: 16, height: 11 };
  const size = clamp(9 * scale, 10, 13);
  return { x: left(2.2 * size), y: stack.y - 0.7 * size, width: 2.2 * size, height: 1.7 * size };
}

/** The places for a name, the best first: under its zone, over it, at its sides, and then a line further off. */
function placesAround({ box, nameWidth, isCounted, isArea }: Zone, scale: number): Box[] {
  if (box.width < NARROWEST_NAMED) return [];
  const size = { width: nameWidth, height: labelSize(scale) };
  const gap = Math.max(5 * scale, 2);
  const middle = middleOf(box);
  const top = isCounted ? countBox(box, scale).y - 1 : box.y - gap;
  const under = box.y + box.height + gap + size.height / 2;
  const over = top - size.height / 2;
  // It slides until one of its ends is about level with that side of the zone.
  const reach = Math.min(Math.abs(nameWidth - box.width) / 2 + 2 * SLIDE_STEP, nameWidth);

  const places: Point[] = [];
  for (let slide = 0; slide <= reach; slide += SLIDE_STEP) {
    for (const y of [under, over]) places.push({ x: middle.x + slide, y }, { x: middle.x - slide, y });
  }
  const cost = ({ x, y }: Point) => Math.abs(x - middle.x) + (y === over ? COST_OF_OVER : 0);
  places.sort((a, b) => cost(a) - cost(b));
  const aside = (box.width + nameWidth) / 2 + gap + 1;
  places.push({ x: middle.x + aside, y: middle.y }, { x: middle.x - aside, y: middle.y });
  places.push({ x: middle.x, y: under + size.height + 1 }, { x: middle.x, y: over - size.height - 1 });
  if (isArea && nameWidth < box.width) places.push({ x: middle.x, y: box.y + box.height - gap - size.height / 2 });
  return places.map((place) => boxAround(place, size));
}
