// Searches for the largest view of the felt in which nothing that matters lies under a widget or a control.

import type { Box, Point } from './geometry';

/** Where the felt's middle is on screen, and the pixels to a millimetre. */
export type Camera = Point & { scale: number };

/** The limits within which a view is searched for. */
export type Constraints = {
  /** The boxes that must stay in sight at a scale, in pixels from the felt's middle. */
  shapesAt: (scale: number) => Box[];
  /** Where the felt's middle would be at a scale, if nothing were in the way. */
  centreAt: (scale: number) => Point;
  /** The part of the screen that the shapes must stay in. */
  room: Box;
  obstacles: Box[];
};

type Span = { from: number; to: number };

const SCALE_STEP = 0.98;
const SIDE_STEP = 6;
/** The felt leaves the middle of the screen only if it can be this much larger there. */
const WORTH_MOVING = 1.12;
/** Below this share of its usual size, the felt is of more use partly covered. */
const SMALLEST_SHARE = 0.2;

/**
 * Gives the largest clear view up to the `largest` scale, as near the centre as it can be, or nothing if there is none.
 * A new obstacle that covers nothing in that view does not change the answer.
 */
export function clearView(constraints: Constraints, largest: number): Camera | undefined {
  let aside: Camera | undefined;
  for (let scale = largest; scale >= largest * SMALLEST_SHARE; scale *= SCALE_STEP) {
    if (aside && aside.scale > scale * WORTH_MOVING) break;
    const shapes = constraints.shapesAt(scale);
    const centre = constraints.centreAt(scale);
    const y = clearHeight(constraints, shapes, centre);
    if (y !== undefined) return { x: centre.x, y, scale };
    if (!aside) {
      const place = clearPlaceAside(constraints, shapes, centre);
      aside = place && { ...place, scale };
    }
  }
  return aside;
}

function clearPlaceAside(constraints: Constraints, shapes: Box[], centre: Point): Point | undefined {
  for (let shift = SIDE_STEP; shift < constraints.room.width / 2; shift += SIDE_STEP) {
    for (const x of [centre.x + shift, centre.x - shift]) {
      const y = clearHeight(constraints, shapes, { x, y: centre.y });
      if (y !== undefined) return { x, y };
    }
  }
  return undefined;
}

/** Slides the shapes up or down from the wanted place, and gives the nearest height at which all are clear. */
function clearHeight({ room, obstacles }: Constraints, shapes: Box[], wanted: Point): number | undefined {
  const barred: Span[] = [];
  for (const shape of shapes) {
    const left = wanted.x + shape.x;
    const right = left + shape.width;
    if (left < room.x || right > room.x + room.width) return undefined;
    barred.push({ from: -Infinity, to: room.y - shape.y });
    barred.push({ from: room.y + room.height - shape.y - shape.height, to: Infinity });
    for (const box of obstacles) {
      if (left >= box.x + box.width || right <= box.x) continue;
      barred.push({ from: box.y - shape.y - shape.height, to: box.y + box.height - shape.y });
    }
  }
  const heights = [wanted.y, ...barred.flatMap(({ from, to }) => [from, to])].filter(Number.isFinite);
  const clear = heights.filter((y) => !barred.some(({ from, to }) => from < y && y < to));
  return clear.sort((a, b) => Math.abs(a - wanted.y) - Math.abs(b - wanted.y))[0];
}
