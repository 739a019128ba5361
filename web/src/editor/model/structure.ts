// Adding, copying, removing, hiding and ordering slots.

import type { FaceView, JsonValue, SlotBox, SlotView, Step } from '../../base/api/types';
import { apply, IDENTITY, invert, pointOf } from './geometry';
import { plainPlus, rounded } from './lengths';
import { boxAt, childrenAt, idOf, isHidden, isInFlow, parentOf, propertiesAt, type SlotPath, slotAt } from './slots';
import { asObject, freeName, isSet, type JsonObject, type Value, valueAt, without } from './values';
import {
  exists,
  mayBeInherited,
  ownSteps,
  ownValue,
  resetKey,
  setKey,
  sourcesOf,
  type Template,
  takenIds,
  type Write,
} from './writes';

/** A slot that can be put in any template. */
export type Copy = {
  path: SlotPath;
  json: JsonObject;
  /** The named values that its groups passed to it with `with`. */
  names?: JsonObject;
  /** The template that it came from, whose colours, fonts and values it may name. */
  from?: JsonValue;
  /** Where it lay on the card. */
  box?: SlotBox;
};
export type Addition = { writes: Write[]; paths: SlotPath[] };

/** How far a copy lies from its original, so that both can be seen. */
const COPY_SHIFT = 24;

function flattened(slot: SlotView): JsonObject {
  const json = without(asObject(slot.properties), ['use', 'style', 'slots', '_locked']);
  if (slot.slots.length === 0) return json;
  return { ...json, slots: Object.fromEntries(slot.slots.map((child) => [child.id, flattened(child)])) };
}

function namesIn(template: Template, group: SlotPath): JsonObject {
  return Object.assign(
    {},
    ...group.map((_, depth) => asObject(propertiesAt(template.slots, group.slice(0, depth + 1)).with)),
  );
}

export function copiesOf(template: Template, face: FaceView | undefined, paths: readonly SlotPath[]): Copy[] {
  return paths.flatMap((path) => {
    const slot = slotAt(template.slots, path);
    const box = boxAt(face?.slots ?? [], path);
    return slot
      ? { path, json: flattened(slot), names: namesIn(template, parentOf(path)), from: template.merged, box }
      : [];
  });
}

/** Adapts a copy for another group. It stays where it was on the card, unless that group is a flow, which places it. */
function rehomed(template: Template, { json, names = {}, box }: Copy, group: SlotPath, groupBox?: SlotBox): JsonObject {
  const lost = without(names, Object.keys(namesIn(template, group)));
  const named = Object.keys(lost).length > 0 ? { ...json, with: { ...lost, ...asObject(json.with) } } : json;
  if (!box) return named;
  const placeless = without(named, ['rect', 'inset', 'offset', 'margin', 'width', 'height', 'z']);
  const isTurned = isSet(json.turn);
  const width = isTurned ? box.rect[3] : box.rect[2];
  const height = isTurned ? box.rect[2] : box.rect[3];
  if (isSet(propertiesAt(template.slots, group).flow) && !isTurned) {
    return { ...placeless, width: rounded(width), height: rounded(height) };
  }
  const [left = 0, top = 0] = groupBox?.rect ?? [];
  const centre = apply(invert(groupBox?.matrix ?? IDENTITY), pointOf(box, 0.5, 0.5));
  // Rounding down could wrap a text that only just fits.
  const size = [width, height].map((length) => Math.ceil(rounded(length, 2)));
  return { ...placeless, rect: [rounded(centre.x - left - width / 2), rounded(centre.y - top - height / 2), ...size] };
}

function shifted(json: JsonObject): JsonObject {
  const key = Array.isArray(json.rect) ? 'rect' : 'offset';
  const place = json[key] ?? [0, 0];
  if (!Array.isArray(place)) return json;
  return { ...json, [key]: place.map((part, index) => (index < 2 ? (plainPlus(part, COPY_SHIFT, 0) ?? part) : part)) };
}

/**
 * Writes that add the values, colours, fonts and labels that `json` mentions and the template lacks, and those that
 * they mention in turn.
 */
function missingDefinitions(template: Template, json: JsonValue, from: Value): Write[] {
  const writes: Write[] = [];
  let text = JSON.stringify(json);
  const all = ['values', 'colors', 'fonts', 'labels'].flatMap((section) =>
    Object.entries(asObject(valueAt(from, [section]))).map(([name, value]) => ({ steps: [section, name], value })),
  );
  const missing = new Set(all.filter(({ steps }) => !isSet(valueAt(template.merged, steps))));
  const isNamed = ({ steps }: { steps: string[] }) => text.includes(steps.join('.')) || text.includes(`"${steps[1]}"`);
  for (let next = [...missing].find(isNamed); next; next = [...missing].find(isNamed)) {
    missing.delete(next);
    writes.push({ in: 'own', ...next });
    text += JSON.stringify(next.value);
  }
  return writes;
}

/** Puts each slot in its own group if the template has that, and else on the card. */
export function added(template: Template, copies: readonly Copy[]): Addition {
  const addition: Addition = { writes: [], paths: [] };
  for (const copy of copies) {
    const isAtHome = exists(template, parentOf(copy.path));
    const group = isAtHome ? parentOf(copy.path) : [];
    const path = [...group, freeName(idOf(copy.path), [...takenIds(template, group), ...addition.paths.map(idOf)])];
    let json = copy.json;
    if (copy.names && exists(template, copy.path) && !isInFlow(template.slots, copy.path)) json = shifted(json);
    if (!isAtHome) json = rehomed(template, copy, []);
    // A group is drawn in the order of `z`, and what is new belongs on top.
    const top = Math.max(0, ...childrenAt(template.slots, group).map(depthOf));
    if (top > 0 && !isSet(json.z)) json = { ...json, z: top };
    addition.writes.push({ in: 'own', steps: [...ownSteps(template, group), 'slots', idOf(path)], value: json });
    addition.writes.push(...missingDefinitions(template, json, copy.from));
    addition.paths.push(path);
  }
  return addition;
}

export function removed(template: Template, paths: readonly SlotPath[]): Write[] {
  const writes = paths.map(
    (path): Write => ({
      in: 'own',
      steps: ownSteps(template, path),
      value: mayBeInherited(template, path) ? null : undefined,
    }),
  );
  // Removing a layer renumbers those after it, so the last goes first.
  const layerOf = ({ steps: [, index] }: Write) => (typeof index === 'number' ? index : 0);
  return writes.sort((a, b) => layerOf(b) - layerOf(a));
}

export function regrouped(
  template: Template,
  face: FaceView | undefined,
  paths: readonly SlotPath[],
  group: SlotPath,
): Addition {
  const groupBox = boxAt(face?.slots ?? [], group);
  const copies = copiesOf(template, face, paths).map((copy) => ({
    path: [...group, idOf(copy.path)],
    json: rehomed(template, copy, group, groupBox),
  }));
  const addition = added(template, copies);
  return { ...addition, writes: [...addition.writes, ...removed(template, paths)] };
}

/** The writes that hide or show a slot. While it is hidden, its own condition is kept in `_when`. */
export function hidden(template: Template, path: SlotPath, hides: boolean): Write[] {
  if (hides === isHidden(propertiesAt(template.slots, path))) return [];
  const condition = ownValue(template, path, ['when']);
  const kept = ownValue(template, path, ['_when']);
  if (hides)
    return [
      ...(isSet(condition) ? setKey(template, path, ['_when'], condition) : []),
      ...setKey(template, path, ['when'], false),
    ];
  if (isSet(kept)) return [...setKey(template, path, ['when'], kept), ...resetKey(template, path, ['_when'])];
  return condition === false ? resetKey(template, path, ['when']) : setKey(template, path, ['when'], true);
}

export function locked(template: Template, path: SlotPath, locks: boolean): Write[] {
  if (!locks && ownValue(template, path, ['_locked']) === true) return resetKey(template, path, ['_locked']);
  return setKey(template, path, ['_locked'], locks);
}

function depthOf(slot: SlotView): number {
  const { z } = asObject(slot.properties);
  return typeof z === 'number' ? z : 0;
}

/** The object of the template's own file whose keys give a flow its order, if there is one. */
export function flowOrderAt(template: Template, group: SlotPath): Step[] | undefined {
  if (!isSet(propertiesAt(template.slots, group).flow)) return undefined;
  const idsAt = (steps: Step[]) => Object.keys(asObject(valueAt(template.own, steps)));
  const first = sourcesOf(template, group)
    .map((steps) => [...steps, 'slots'])
    .find((steps) => idsAt(steps).length > 0);
  return first && childrenAt(template.slots, group).every((slot) => idsAt(first).includes(slot.id)) ? first : undefined;
}

/** A group's slots as the layer list has them: a flow from its start, and any other from the front. */
export function listed(template: Template, group: SlotPath): SlotView[] {
  const slots = [...childrenAt(template.slots, group)];
  if (flowOrderAt(template, group)) return slots;
  slots.sort((a, b) => depthOf(a) - depthOf(b));
  return isSet(propertiesAt(template.slots, group).flow) ? slots : slots.reverse();
}

/** Gives as few slots as it can a new `z`, so that the layer list shows `ids` in this order. */
export function restacked(template: Template, group: SlotPath, ids: readonly string[]): Write[] {
  const written = childrenAt(template.slots, group);
  const backToFront = isSet(propertiesAt(template.slots, group).flow) ? ids : ids.toReversed();
  const stack = backToFront.flatMap((id) =>
    written.flatMap((slot, index) => (slot.id === id ? [{ id, index, z: depthOf(slot) }] : [])),
  );
  // Either raise slots over those before them, or lower them under those after.
  const settle = (order: typeof stack, way: 1 | -1) => {
    const writes: Write[] = [];
    let last: (typeof stack)[number] | undefined;
    for (const slot of order) {
      const least = last ? last.z + ((slot.index - last.index) * way > 0 ? 0 : way) : slot.z;
      const z = (slot.z - least) * way < 0 ? least : slot.z;
      if (z !== slot.z) writes.push(...setKey(template, [...group, slot.id], ['z'], z));
      last = { ...slot, z };
    }
    return writes;
  };
  const raising = settle(stack, 1);
  const lowering = settle(stack.toReversed(), -1);
  return lowering.length < raising.length ? lowering : raising;
}
