import type { SlotBox, SlotView, Step } from '../../base/api/types';
import { asObject, isSet, type JsonObject } from './values';

/** The ids of the groups that a slot is in, then its own. */
export type SlotPath = readonly string[];
export type SlotKind = 'text' | 'richtext' | 'image' | 'shape' | 'group';

const KINDS: readonly SlotKind[] = ['text', 'richtext', 'image', 'shape', 'group'];

export function keyOf(path: SlotPath): string {
  return JSON.stringify(path);
}

export function idOf(path: SlotPath): string {
  return path.at(-1) ?? '';
}

export function parentOf(path: SlotPath): SlotPath {
  return path.slice(0, -1);
}

/** Whether `path` is `outer`, or lies inside it. */
export function isWithin(path: SlotPath, outer: SlotPath): boolean {
  return outer.every((id, depth) => path[depth] === id);
}

export function isSame(a: SlotPath, b: SlotPath): boolean {
  return a.length === b.length && isWithin(a, b);
}

/** The paths that do not lie inside another of the given paths. */
export function outermost(paths: readonly SlotPath[]): SlotPath[] {
  return paths.filter((path) => !paths.some((other) => other.length < path.length && isWithin(path, other)));
}

export function childrenAt(slots: readonly SlotView[], path: SlotPath): readonly SlotView[] {
  return path.length === 0 ? slots : (slotAt(slots, path)?.slots ?? []);
}

export function slotAt(slots: readonly SlotView[], path: SlotPath): SlotView | undefined {
  return path.length === 0 ? undefined : childrenAt(slots, parentOf(path)).find((slot) => slot.id === idOf(path));
}

export function propertiesAt(slots: readonly SlotView[], path: SlotPath): JsonObject {
  return asObject(slotAt(slots, path)?.properties);
}

export function allPaths(slots: readonly SlotView[], parent: SlotPath = []): SlotPath[] {
  return slots.flatMap((slot) => [[...parent, slot.id], ...allPaths(slot.slots, [...parent, slot.id])]);
}

export function kindOf(slot: SlotView): SlotKind {
  const properties = asObject(slot.properties);
  const has = (...keys: string[]) => keys.some((key) => isSet(properties[key]));
  const named = KINDS.find((kind) => kind === properties.type);
  if (named) return named;
  if (slot.slots.length > 0 || has('slots', 'flow')) return 'group';
  if (has('image', 'icon', 'stand_in', 'fit')) return 'image';
  return has('source', 'text') ? 'text' : 'shape';
}

/** Tells whether a slot, or any group that it is in, is locked. */
export function isLocked(slots: readonly SlotView[], path: SlotPath): boolean {
  return path.some((_, depth) => propertiesAt(slots, path.slice(0, depth + 1))._locked === true);
}

export function isHidden(properties: JsonObject): boolean {
  return properties.when === false;
}

export function isInFlow(slots: readonly SlotView[], path: SlotPath): boolean {
  const { rect, inset } = propertiesAt(slots, path);
  return isSet(propertiesAt(slots, parentOf(path)).flow) && !isSet(rect) && !isSet(inset);
}

/** Where a slot is written in a template's own file, which has `layers` of them in its list. */
export function stepsOf(path: SlotPath, layers: number): Step[] {
  return path.flatMap((id, depth): Step[] => {
    const layer = depth === 0 ? Number(/^layer_(\d+)$/.exec(id)?.[1]) : 0;
    return layer >= 1 && layer <= layers ? ['layers', layer - 1] : ['slots', id];
  });
}

/** A slot's box on the card, or its first box if it is repeated. */
export function boxAt(boxes: readonly SlotBox[], path: SlotPath): SlotBox | undefined {
  return boxes.find((box) => isSame(box.path, path));
}

/** The slot that a problem names. Several may share an id, and one that is drawn is the likeliest. */
export function findSlot(
  slots: readonly SlotView[],
  boxes: readonly SlotBox[],
  id: string | null | undefined,
): SlotPath | undefined {
  const drawn = boxes.filter((box) => idOf(box.path) === id);
  return (drawn.find((box) => !box.fits) ?? drawn[0])?.path ?? allPaths(slots).find((path) => idOf(path) === id);
}
