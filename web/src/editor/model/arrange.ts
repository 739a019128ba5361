import type { FaceView, SlotBox } from '../../base/api/types';
import { type Axis, along, boundsOf, spanOf } from './geometry';
import type { Transform } from './transform';

/** The edge, or the middle, by which slots are lined up. */
export type Side = 'start' | 'middle' | 'end';

/** Lines several slots up with each other, or one with the card's safe zone. */
export function aligned(boxes: readonly SlotBox[], face: FaceView, axis: Axis, side: Side): Transform[] {
  const safeZone = { left: face.safe, top: face.safe, right: face.width - face.safe, bottom: face.height - face.safe };
  const line = spanOf(boxes.length > 1 ? boundsOf(...boxes) : safeZone, axis)[side];
  return boxes.map((box) => ({
    kind: 'move',
    path: box.path,
    by: along(axis, line - spanOf(boundsOf(box), axis)[side]),
  }));
}

/** Makes the gaps between slots equal, within the room that they take now. */
export function distributed(boxes: readonly SlotBox[], axis: Axis): Transform[] {
  const spans = boxes.map((box) => ({ path: box.path, ...spanOf(boundsOf(box), axis) }));
  spans.sort((a, b) => a.middle - b.middle);
  const { start: first, end: last } = spanOf(boundsOf(...boxes), axis);
  const filled = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  const gap = (last - first - filled) / (spans.length - 1);
  let next = first;
  return spans.map(({ path, start, end }) => {
    const by = along(axis, next - start);
    next += end - start + gap;
    return { kind: 'move', path, by };
  });
}
