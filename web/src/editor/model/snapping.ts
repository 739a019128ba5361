import type { FaceView } from '../../base/api/types';
import { type Axis, boundsOf, linesOf } from './geometry';
import { isWithin, type SlotPath } from './slots';

export type Guide = { axis: Axis; at: number };
export type SnapLines = Record<Axis, number[]>;

/** The edges and middles of the card, its safe zone, and every slot that is not itself on the move. */
export function snapLines(face: FaceView, moving: readonly SlotPath[]): SnapLines {
  const inset = (by: number) => ({ left: by, top: by, right: face.width - by, bottom: face.height - by });
  const others = face.slots.filter((box) => !moving.some((path) => isWithin(box.path, path)));
  const all = [inset(0), inset(face.safe), ...others.map((box) => boundsOf(box))];
  return { x: all.flatMap((bounds) => linesOf(bounds, 'x')), y: all.flatMap((bounds) => linesOf(bounds, 'y')) };
}

/** How much further to go for the nearest of `points` to meet a line, if one is within `reach`. */
export function snap(points: readonly number[], lines: readonly number[], reach: number) {
  let best: { by: number; at: number } | undefined;
  for (const at of lines) {
    for (const point of points) {
      if (Math.abs(at - point) < Math.abs(best?.by ?? reach)) best = { by: at - point, at };
    }
  }
  return best;
}
