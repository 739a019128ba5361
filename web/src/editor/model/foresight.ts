// The slots as they will be once the edits on their way are saved, so that one edit can build on the last.

import type { Change, SlotView, Step, TemplateView } from '../../base/api/types';
import { asObject, isObject, type Value, without, withValue } from './values';
import { layoutSteps } from './writes';

function slotFrom(id: string, json: Value): SlotView {
  const children = Object.entries(asObject(asObject(json).slots)).filter(([, child]) => child !== null);
  return {
    id,
    properties: without(asObject(json), ['slots']),
    slots: children.map(([name, child]) => slotFrom(name, child)),
  };
}

function withKey(slot: SlotView, keys: readonly Step[], value: Value): SlotView {
  return { ...slot, properties: withValue(slot.properties, keys, value) ?? {} };
}

/** Applies a change at a path in the template's own file to its slots. */
function afterOwnChange(slots: SlotView[], [section, name, ...rest]: readonly Step[], value: Value): SlotView[] {
  if (name === undefined || (section !== 'slots' && section !== 'layers')) return slots;
  const id = typeof name === 'number' ? `layer_${name + 1}` : name;
  if (rest.length === 0) {
    if (value === null) return slots.filter((slot) => slot.id !== id);
    return isObject(value) && !slots.some((slot) => slot.id === id) ? [...slots, slotFrom(id, value)] : slots;
  }
  return slots.map((slot) => {
    if (slot.id !== id) return slot;
    if (rest[0] === 'slots') return { ...slot, slots: afterOwnChange(slot.slots, rest, value) };
    return withKey(slot, rest, value);
  });
}

function afterOverride(slots: SlotView[], [id, ...keys]: readonly Step[], value: Value): SlotView[] {
  return slots.map((slot) => ({
    ...(slot.id === id && keys.length > 0 ? withKey(slot, keys, value) : slot),
    slots: afterOverride(slot.slots, [id ?? '', ...keys], value),
  }));
}

/**
 * The slots with the changes applied. Removals are skipped, since only the server knows which inherited values they
 * uncover.
 */
export function foreseeSlots(
  { id, document: { file }, slots }: TemplateView,
  variant: string | undefined,
  changes: readonly Change[],
): SlotView[] {
  const homes = [layoutSteps(variant), layoutSteps()].map((layout) => [...layout, 'slot_overrides', id]);
  return changes.reduce((before, change) => {
    if (change.op !== 'set') return before;
    if (change.file === file) return afterOwnChange(before, change.path, change.value);
    if (change.file !== 'game.json') return before;
    const home = homes.find((steps) => steps.every((step, depth) => change.path[depth] === step));
    return home ? afterOverride(before, change.path.slice(home.length), change.value) : before;
  }, slots);
}
