import type { SlotBox } from '../../base/api/types';

export type Point = { x: number; y: number };
export type Matrix = SlotBox['matrix'];
export type Bounds = { left: number; top: number; right: number; bottom: number };
export type Axis = 'x' | 'y';

export const AXES: readonly Axis[] = ['x', 'y'];
export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The matrix that applies `inner` first, and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

export function translation({ x, y }: Point): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function rotation(degrees: number, about: Point): Matrix {
  const sin = Math.sin((degrees * Math.PI) / 180);
  const cos = Math.cos((degrees * Math.PI) / 180);
  const turned = multiply(translation(about), [cos, sin, -sin, cos, 0, 0]);
  return multiply(turned, translation({ x: -about.x, y: -about.y }));
}

export function applyToVector([a, b, c, d]: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y, y: b * x + d * y };
}

export function apply(matrix: Matrix, point: Point): Point {
  const { x, y } = applyToVector(matrix, point);
  return { x: x + matrix[4], y: y + matrix[5] };
}

export function isMirrored([a, b, c, d]: Matrix): boolean {
  return a * d - b * c < 0;
}

/** The point of a box at these shares of its width and height, on the card. */
export function pointOf({ rect: [x, y, width, height], matrix }: SlotBox, across: number, down: number): Point {
  return apply(matrix, { x: x + width * across, y: y + height * down });
}

export function boundsOfPoints(points: readonly Point[]): Bounds {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function boundsOf(...boxes: readonly SlotBox[]): Bounds {
  return boundsOfPoints(
    boxes.flatMap((box) => [pointOf(box, 0, 0), pointOf(box, 1, 0), pointOf(box, 1, 1), pointOf(box, 0, 1)]),
  );
}

/** The positions of the two edges and the middle of something, along one axis. */
export type Span = { start: number; middle: number; end: number };

/** Where some bounds lie along an axis. */
export function spanOf(bounds: Bounds, axis: Axis): Span {
  const start = axis === 'x' ? bounds.left : bounds.top;
  const end = axis === 'x' ? bounds.right : bounds.bottom;
  return { start, middle: (start + end) / 2, end };
}

/** The start, middle and end of some bounds along an axis, as lines to snap to. */
export function linesOf(bounds: Bounds, axis: Axis): number[] {
  const { start, middle, end } = spanOf(bounds, axis);
  return [start, middle, end];
}

export function encloses(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

export function along(axis: Axis, distance: number): Point {
  return axis === 'x' ? { x: distance, y: 0 } : { x: 0, y: distance };
}
