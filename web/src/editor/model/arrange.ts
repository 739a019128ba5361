import type { FaceView, SlotBox } from '../../base/api/types';
import { type Axis, along, boundsOf, linesOf } from './geometry';
import type { Transform } from './transform';

/** The start, the middle or the end. */
export type Side = 0 | 1 | 2;

/** Lines several slots up with each other, or one with the card's safe zone. */
export function aligned(boxes: readonly SlotBox[], face: FaceView, axis: Axis, side: Side): Transform[] {
  const safeZone = { left: face.safe, top: face.safe, right: face.width - face.safe, bottom: face.height - face.safe };
  const line = linesOf(boxes.length > 1 ? boundsOf(...boxes) : safeZone, axis)[side];
  return boxes.map((box) => ({
    kind: 'move',
    path: box.path,
    by: along(axis, line - linesOf(boundsOf(box), axis)[side]),
  }));
}

/** Makes the gaps between slots equal, within the room that they take now. */
export function distributed(boxes: readonly SlotBox[], axis: Axis): Transform[] {
  const spans = boxes.map((box) => ({ path: box.path, lines: linesOf(boundsOf(box), axis) }));
  spans.sort((a, b) => a.lines[1] - b.lines[1]);
  const [first, , last] = linesOf(boundsOf(...boxes), axis);
  const filled = spans.reduce((sum, { lines }) => sum + lines[2] - lines[0], 0);
  const gap = (last - first - filled) / (spans.length - 1);
  let next = first;
  return spans.map(({ path, lines: [start, , end] }) => {
    const by = along(axis, next - start);
    next += end - start + gap;
    return { kind: 'move', path, by };
  });
}
