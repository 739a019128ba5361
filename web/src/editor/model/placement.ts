// Turns a move or a resize on the card into the keys that bring it about, however the slot is placed.

import type { JsonValue, SlotBox } from '../../base/api/types';
import { AXES, type Axis, applyToVector, type Bounds, invert, type Matrix, type Point } from './geometry';
import { expressionIn, isAuto, plainPlus, plus, rounded, toPixels, toSides } from './lengths';
import { isSet, type JsonObject, type Value } from './values';

/** A slot as it lies on one card. */
export type Placed = {
  properties: JsonObject;
  box: SlotBox;
  /** Its group, or the card. */
  parent: { properties: JsonObject; matrix: Matrix; size: Point };
};

/** The indexes that belong to each axis, in `rect` and in a list of sides. */
const ON = {
  x: { position: 0, extent: 2, start: 3, end: 1, size: 'width' },
  y: { position: 1, extent: 3, start: 0, end: 2, size: 'height' },
} as const;

/** Which point of a slot stays put as it grows, by its alignment across a flow. */
const ANCHORS: Record<string, number> = { center: 0.5, end: 1 };

/** Gathers the changed keys of a slot. Each step sees the changes made before it. */
class KeyChanges {
  readonly changed: JsonObject = {};
  readonly placed: Placed;

  constructor(placed: Placed) {
    this.placed = placed;
  }

  get(key: string): Value {
    return key in this.changed ? this.changed[key] : this.placed.properties[key];
  }

  set(key: string, value: JsonValue) {
    if (JSON.stringify(value) !== JSON.stringify(this.get(key) ?? null)) this.changed[key] = value;
  }

  /** Moves it within its parent: by `rect` where that is plain, or else by `offset`. */
  shift(axis: Axis, distance: number) {
    if (Math.abs(distance) < 0.05) return;
    const { position } = ON[axis];
    const rect = this.get('rect');
    const moved = Array.isArray(rect) ? plainPlus(rect[position], distance, this.placed.parent.size[axis]) : undefined;
    if (Array.isArray(rect) && moved !== undefined) return this.set('rect', rect.with(position, moved));
    const offset = offsetOf(this.get('offset'));
    const written = offset[position];
    const fallback = `{{ (${expressionIn(written) ?? 0}) + ${rounded(distance)} }}`;
    this.set('offset', offset.with(position, plus(written, distance, 0) ?? fallback));
  }

  /** The length `written`, changed so that a slot now `measured` long grows by `growth`. */
  grown(written: Value, axis: Axis, measured: number, growth: number): JsonValue {
    const matchesMeasure = Math.abs((toPixels(written) ?? measured) - measured) < 0.5;
    return (
      (matchesMeasure ? plus(written, growth, this.placed.parent.size[axis]) : undefined) ?? rounded(measured + growth)
    );
  }

  /** Drops the limits that would undo a new size. */
  allow(axis: Axis, length: number) {
    const least = `min_${ON[axis].size}`;
    const most = `max_${ON[axis].size}`;
    if ((toPixels(this.get(least)) ?? Infinity) > length) this.set(least, null);
    if ((toPixels(this.get(most)) ?? 0) < length) this.set(most, null);
  }

  /** Adds to the two sides of `key` on an axis. It gives false if they are values to which nothing can be added. */
  addToSides(key: 'inset' | 'margin', axis: Axis, atStart: number, atEnd: number): boolean {
    const sides = toSides(this.get(key) ?? 0);
    const { start, end } = ON[axis];
    const whole = this.placed.parent.size[key === 'inset' ? axis : 'x'];
    const first = plus(sides?.[start], atStart, whole);
    const last = plus(sides?.[end], atEnd, whole);
    if (!sides || first === undefined || last === undefined) return false;
    this.set(key, sides.with(start, first).with(end, last));
    return true;
  }

  /** Moves its two edges on an axis, in its parent's frame. */
  stretch(axis: Axis, measured: number, atStart: number, atEnd: number) {
    const growth = atEnd - atStart;
    if (Math.abs(growth) < 0.05) return this.shift(axis, atStart);
    const { extent, size, start, end } = ON[axis];
    const rect = this.get('rect');
    const inset = this.get('inset');
    const { flow, align } = this.placed.parent.properties;
    this.allow(axis, measured + growth);
    const setSize = () => this.set(size, this.grown(this.get(size), axis, measured, growth));

    if (Array.isArray(rect)) {
      this.set('rect', rect.with(extent, this.grown(rect[extent], axis, measured, growth)));
      this.shift(axis, atStart);
    } else if (isSet(rect)) {
      const parts = [0, 1, 2, 3].map((index): JsonValue => `{{ (${expressionIn(rect)})[${index}] }}`);
      this.set('rect', parts.with(extent, rounded(measured + growth)));
      this.shift(axis, atStart);
    } else if (isSet(inset) || !isSet(flow)) {
      if (isAuto(this.get(size)) && this.addToSides('inset', axis, atStart, -atEnd)) return;
      const sides = toSides(inset ?? 0);
      setSize();
      this.shift(axis, sides && isAuto(sides[start]) && !isAuto(sides[end]) ? atEnd : atStart);
    } else if ((flow === 'row') === (axis === 'x')) {
      // Along a flow, the neighbours decide the slot's position, so only its size changes.
      setSize();
      if (isSet(this.get('grow'))) this.set('grow', 0);
    } else {
      const alignment = this.get('align_self') ?? align ?? (flow === 'row' ? 'center' : 'stretch');
      if (alignment === 'stretch' && isAuto(this.get(size)) && this.addToSides('margin', axis, atStart, -atEnd)) return;
      setSize();
      this.shift(axis, atStart + growth * (ANCHORS[String(alignment)] ?? 0));
    }
  }
}

function offsetOf(written: Value): JsonValue[] {
  if (Array.isArray(written)) return written;
  const expression = expressionIn(written);
  return [0, 1].map((index) => (expression === undefined ? 0 : `{{ ((${expression}) or [0, 0])[${index}] }}`));
}

/** The keys that move a slot by a distance, which is measured on the card. */
export function moved(placed: Placed, by: Point): JsonObject {
  const changes = new KeyChanges(placed);
  const inParent = applyToVector(invert(placed.parent.matrix), by);
  for (const axis of AXES) changes.shift(axis, inParent[axis]);
  return changes.changed;
}

/** The keys that resize a slot. `edges` says how far each edge moves, in the slot's own frame. */
export function resized(placed: Placed, edges: Bounds): JsonObject {
  const changes = new KeyChanges(placed);
  // A slot turns about its centre, so its box in the parent follows where the centre goes.
  const centre = { x: (edges.left + edges.right) / 2, y: (edges.top + edges.bottom) / 2 };
  const inParent = applyToVector(invert(placed.parent.matrix), applyToVector(placed.box.matrix, centre));
  const inRect = (x: number, y: number): Point => (isSet(placed.properties.turn) ? { x: y, y: x } : { x, y });
  const size = inRect(placed.box.rect[2], placed.box.rect[3]);
  const growth = inRect(edges.right - edges.left, edges.bottom - edges.top);
  for (const axis of AXES) {
    changes.stretch(axis, size[axis], inParent[axis] - growth[axis] / 2, inParent[axis] + growth[axis] / 2);
  }
  return changes.changed;
}

export function rotated({ properties }: Placed, degrees: number): JsonObject {
  const angle = plus(properties.rotate ?? 0, degrees, 0) ?? degrees;
  return { rotate: typeof angle === 'number' ? rounded(angle - 360 * Math.round(angle / 360)) : angle };
}
