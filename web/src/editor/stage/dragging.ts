// Works out the transforms that a drag makes, from the pointer's position.

import type { FaceView, SlotBox } from '../../base/api/types';
import {
  AXES,
  apply,
  applyToVector,
  boundsOf,
  IDENTITY,
  invert,
  linesOf,
  type Point,
  pointOf,
  rotation,
} from '../model/geometry';
import { type Guide, type SnapLines, snap, snapLines } from '../model/snapping';
import type { Transform } from '../model/transform';

/** A handle, by its shares of a box's width and height: 0, 0.5 or 1. */
export type Handle = { across: number; down: number };

export type Pointer = {
  at: Point;
  /**
   * Whether Shift is held. A move then keeps to one axis, a resize keeps its proportions, and a rotation goes in steps
   * of 15°.
   */
  isConstrained: boolean;
  /** How near a line must be to be snapped to; 0 for no snapping. */
  reach: number;
};
export type Outcome = { transforms: Transform[]; guides: Guide[] };
export type Drag = (pointer: Pointer) => Outcome;

const SMALLEST = 4;
/** A point lies on a line if it is nearer than this, in pixels of the card. */
const ON_A_LINE = 0.1;

function snapped(by: Point, points: SnapLines, lines: SnapLines, reach: number): { by: Point; guides: Guide[] } {
  const result = { by: { x: Math.round(by.x), y: Math.round(by.y) }, guides: [] as Guide[] };
  for (const axis of AXES) {
    // What is lined up already stays so, though another slot's line may be a hair nearer to the pointer.
    const aligned = Math.abs(by[axis]) < reach ? snap(points[axis], lines[axis], ON_A_LINE) : undefined;
    if (aligned) {
      result.by[axis] = 0;
      result.guides.push({ axis, at: aligned.at });
      continue;
    }
    const found = snap(
      points[axis].map((point) => point + by[axis]),
      lines[axis],
      reach,
    );
    if (!found) continue;
    result.by[axis] = by[axis] + found.by;
    result.guides.push({ axis, at: found.at });
  }
  return result;
}

export function moving(face: FaceView, boxes: readonly SlotBox[], from: Point): Drag {
  const lines = snapLines(
    face,
    boxes.map(({ path }) => path),
  );
  const bounds = boundsOf(...boxes);
  return ({ at, isConstrained, reach }) => {
    const free = { x: at.x - from.x, y: at.y - from.y };
    const points: SnapLines = { x: linesOf(bounds, 'x'), y: linesOf(bounds, 'y') };
    if (isConstrained) {
      const held = Math.abs(free.x) < Math.abs(free.y) ? 'x' : 'y';
      free[held] = 0;
      points[held] = [];
    }
    const { by, guides } = snapped(free, points, lines, reach);
    return { transforms: boxes.map(({ path }) => ({ kind: 'move', path, by })), guides };
  };
}

/** How far each edge of `box` has been pulled. It does not snap to the slots that it `holds`. */
function pulling(face: FaceView, box: SlotBox, holds: readonly SlotBox[], { across, down }: Handle, from: Point) {
  const lines = snapLines(
    face,
    holds.map(({ path }) => path),
  );
  const [, , width, height] = box.rect;
  const handle = pointOf(box, across, down);
  const centre = pointOf(box, 0.5, 0.5);
  const isSquareOn = Math.abs(box.matrix[0] * box.matrix[1]) < 1e-6;
  const pointsOn = (axis: 'x' | 'y') =>
    isSquareOn && Math.abs(handle[axis] - centre[axis]) > 0.01 ? [handle[axis]] : [];
  const outX = 2 * across - 1;
  const outY = 2 * down - 1;
  return ({ at, isConstrained, reach }: Pointer) => {
    const free = { x: at.x - from.x, y: at.y - from.y };
    const { by, guides } = snapped(free, { x: pointsOn('x'), y: pointsOn('y') }, lines, isConstrained ? 0 : reach);
    const inBoxFrame = applyToVector(invert(box.matrix), by);
    let wider = outX && Math.max(SMALLEST - width, inBoxFrame.x * outX);
    let taller = outY && Math.max(SMALLEST - height, inBoxFrame.y * outY);
    if (isConstrained && outX && outY && width > 0 && height > 0) {
      const share = Math.max(wider / width, taller / height);
      wider = share * width;
      taller = share * height;
    }
    const edges = {
      left: outX < 0 ? -wider : 0,
      right: outX > 0 ? wider : 0,
      top: outY < 0 ? -taller : 0,
      bottom: outY > 0 ? taller : 0,
    };
    return { edges, guides };
  };
}

export function resizing(face: FaceView, box: SlotBox, handle: Handle, from: Point): Drag {
  const pull = pulling(face, box, [box], handle, from);
  return (pointer) => {
    const { edges, guides } = pull(pointer);
    return { transforms: [{ kind: 'resize', path: box.path, edges }], guides };
  };
}

/** How far a drag has turned a box. `angle` is the slot's own rotation, and the total snaps to right angles. */
function turning(box: SlotBox, angle: number, from: Point) {
  const centre = pointOf(box, 0.5, 0.5);
  const bearing = ({ x, y }: Point) => (Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI;
  return ({ at, isConstrained, reach }: Pointer) => {
    const free = angle + bearing(at) - bearing(from);
    const nearest = (step: number) => Math.round(free / step) * step;
    const isNearlySquare = reach > 0 && Math.abs(nearest(90) - free) < 3;
    if (isConstrained) return nearest(15) - angle;
    return nearest(isNearlySquare ? 90 : 1) - angle;
  };
}

export function rotating(box: SlotBox, angle: number, from: Point): Drag {
  const turn = turning(box, angle, from);
  return (pointer) => ({ transforms: [{ kind: 'rotate', path: box.path, degrees: turn(pointer) }], guides: [] });
}

/** The upright box round several slots, whose handles work on them all. */
export function frameOf(boxes: readonly SlotBox[]): SlotBox {
  const { left, top, right, bottom } = boundsOf(...boxes);
  return { path: [], rect: [left, top, right - left, bottom - top], matrix: IDENTITY, size: null, fits: true };
}

/** Resizes several slots by their shared frame. Each keeps its share of the frame. */
export function resizingTogether(face: FaceView, boxes: readonly SlotBox[], handle: Handle, from: Point): Drag {
  const frame = frameOf(boxes);
  const [left, top, width, height] = frame.rect;
  const pull = pulling(face, frame, boxes, handle, from);
  return (pointer) => {
    const { edges, guides } = pull(pointer);
    const growth = { x: (edges.right - edges.left) / (width || 1), y: (edges.bottom - edges.top) / (height || 1) };
    const stretchAlong = (x: number, y: number) =>
      Math.hypot(x * (1 + growth.x), y * (1 + growth.y)) / Math.hypot(x, y) - 1;
    const transforms = boxes.map((box): Transform => {
      const [a, b, c, d] = box.matrix;
      const centre = pointOf(box, 0.5, 0.5);
      const { x, y } = applyToVector(invert(box.matrix), {
        x: edges.left + (centre.x - left) * growth.x,
        y: edges.top + (centre.y - top) * growth.y,
      });
      const across = (box.rect[2] * stretchAlong(a, b)) / 2;
      const down = (box.rect[3] * stretchAlong(c, d)) / 2;
      return {
        kind: 'resize',
        path: box.path,
        edges: { left: x - across, right: x + across, top: y - down, bottom: y + down },
      };
    });
    return { transforms, guides };
  };
}

/** Rotates several slots about the middle of their shared frame. */
export function rotatingTogether(boxes: readonly SlotBox[], from: Point): Drag {
  const frame = frameOf(boxes);
  const turn = turning(frame, 0, from);
  return (pointer) => {
    const degrees = turn(pointer);
    const swing = rotation(degrees, pointOf(frame, 0.5, 0.5));
    const transforms = boxes.flatMap((box): Transform[] => {
      const centre = pointOf(box, 0.5, 0.5);
      const { x, y } = apply(swing, centre);
      return [
        { kind: 'rotate', path: box.path, degrees },
        { kind: 'move', path: box.path, by: { x: x - centre.x, y: y - centre.y } },
      ];
    });
    return { transforms, guides: [] };
  };
}
