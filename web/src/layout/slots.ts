import type { FaceView, JsonValue, SlotBox, SlotView } from '../base/api/types';
import { isObject, valueAt } from '../base/store/changes';

export type SlotKind = 'text' | 'image' | 'shape' | 'group';

/** A slot in the list. Overrides go by id, so slots that share an id are listed once. */
export type ListedSlot = { id: string; kind: SlotKind; depth: number; properties: JsonValue };

function kindOf({ properties, slots }: SlotView): SlotKind {
  const has = (...keys: string[]) => keys.some((key) => valueAt(properties, [key]) !== undefined);
  const type = valueAt(properties, ['type']);
  if (type === 'text' || type === 'richtext') return 'text';
  if (type === 'image' || type === 'shape' || type === 'group') return type;
  if (slots.length > 0) return 'group';
  if (has('image', 'icon', 'stand_in', 'fit')) return 'image';
  return has('source', 'text') ? 'text' : 'shape';
}

export function listSlots(slots: SlotView[]): ListedSlot[] {
  const walk = (slots: SlotView[], depth: number): ListedSlot[] =>
    slots.flatMap((slot) => [
      { id: slot.id, kind: kindOf(slot), depth, properties: slot.properties },
      ...walk(slot.slots, depth + 1),
    ]);
  return walk(slots, 0).filter((slot, at, all) => all.findIndex(({ id }) => id === slot.id) === at);
}

export const idOf = (box: SlotBox) => box.path.at(-1) ?? '';

/** Where a slot keeps its own colour. */
export function colorPath({ kind, properties }: ListedSlot): string[] | undefined {
  if (kind === 'image') return ['tint'];
  if (kind === 'group') return undefined;
  return [kind === 'shape' && valueAt(properties, ['fill']) !== undefined ? 'fill' : 'color'];
}

/** Where a slot keeps its background's colour. A background may be a colour, a gradient, or a shape that has either. */
export function backgroundPath({ properties }: ListedSlot): string[] {
  const background = valueAt(properties, ['background']);
  if (!isObject(background) || 'stops' in background) return ['background'];
  return ['background', 'fill' in background ? 'fill' : 'color'];
}

/** Where a slot keeps its text size. `auto_fit.max` takes the place of `size` if it is set. */
export const sizePath = ({ properties }: ListedSlot) =>
  valueAt(properties, ['auto_fit', 'max']) === undefined ? ['size'] : ['auto_fit', 'max'];

/** The slot to start with: the name, or else the first text. */
export function firstSlot(face: FaceView): string | undefined {
  const box =
    face.slots.find((candidate) => idOf(candidate) === 'name') ??
    face.slots.find(({ size }) => size !== null) ??
    face.slots[0];
  return box && idOf(box);
}
