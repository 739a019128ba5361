// Turns a move, resize or rotation into the keys to save, and into the boxes to show until the new picture comes.

import type { FaceView, SlotBox, SlotView } from '../../base/api/types';
import {
  type Bounds,
  IDENTITY,
  isMirrored,
  type Matrix,
  multiply,
  type Point,
  pointOf,
  rotation,
  translation,
} from './geometry';
import { moved, type Placed, resized, rotated } from './placement';
import { boxAt, isSame, isWithin, parentOf, propertiesAt, type SlotPath } from './slots';
import type { JsonObject } from './values';

export type Transform = { path: SlotPath } & (
  | { kind: 'move'; by: Point }
  | { kind: 'resize'; edges: Bounds }
  | { kind: 'rotate'; degrees: number }
);

/** The keys of its slot that a transform changes. */
export function keysFor(transform: Transform, slots: readonly SlotView[], face: FaceView): JsonObject {
  const box = boxAt(face.slots, transform.path);
  if (!box) return {};
  const group = boxAt(face.slots, parentOf(transform.path));
  const placed: Placed = {
    box,
    properties: propertiesAt(slots, transform.path),
    parent: {
      properties: propertiesAt(slots, parentOf(transform.path)),
      matrix: group?.matrix ?? IDENTITY,
      size: { x: group?.rect[2] ?? face.width, y: group?.rect[3] ?? face.height },
    },
  };
  if (transform.kind === 'move') return moved(placed, transform.by);
  if (transform.kind === 'resize') return resized(placed, transform.edges);
  return rotated(placed, isMirrored(placed.parent.matrix) ? -transform.degrees : transform.degrees);
}

function boxesAfter(boxes: readonly SlotBox[], transform: Transform): SlotBox[] {
  // Boxes come in the order of painting, so each repeat of a group is followed by its own slots.
  let motion: Matrix = IDENTITY;
  return boxes.map((box) => {
    if (!isWithin(box.path, transform.path)) return box;
    const isItself = isSame(box.path, transform.path);
    if (transform.kind === 'resize') {
      const [x, y, width, height] = box.rect;
      const { left, top, right, bottom } = transform.edges;
      return isItself ? { ...box, rect: [x + left, y + top, width + right - left, height + bottom - top] } : box;
    }
    if (isItself)
      motion =
        transform.kind === 'move' ? translation(transform.by) : rotation(transform.degrees, pointOf(box, 0.5, 0.5));
    return { ...box, matrix: multiply(motion, box.matrix) };
  });
}

/** The boxes after some transforms. Those that are not affected stay the same objects. */
export function transformed(boxes: SlotBox[], transforms: readonly Transform[]): SlotBox[] {
  return transforms.reduce(boxesAfter, boxes);
}
