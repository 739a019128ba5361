// Adding, copying, removing, hiding and ordering slots.

import type { FaceView, JsonValue, SlotView, Step } from '../../api/types';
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

/**
 * A slot that can be put in any template. `names` are those that its groups gave it to read, and `from` is the whole
 * template that it came from, whose colours, fonts and values it may name.
 */
export type Copy = { path: SlotPath; json: JsonObject; names?: JsonObject; from?: JsonValue };
export type Addition = { writes: Write[]; paths: SlotPath[] };

/** How far a copy lies from its original, so that both can be seen. */
const COPY_SHIFT = 24;

function flattened(slot: SlotView): JsonObject {
  const json = without(asObject(slot.properties), ['use', 'style', 'slots', '_locked']);
  if (slot.slots.length === 0) return json;
  return { ...json, slots: Object.fromEntries(slot.slots.map((child) => [child.id, flattened(child)])) };
}

export function copyOf(template: Template, path: SlotPath): Copy[] {
  const slot = slotAt(template.slots, path);
  const groups = parentOf(path).map((_, depth) =>
    asObject(propertiesAt(template.slots, path.slice(0, depth + 1)).with),
  );
  return slot ? [{ path, json: flattened(slot), names: Object.assign({}, ...groups), from: template.merged }] : [];
}

function shifted(json: JsonObject): JsonObject {
  const key = Array.isArray(json.rect) ? 'rect' : 'offset';
  const place = json[key] ?? [0, 0];
  if (!Array.isArray(place)) return json;
  return { ...json, [key]: place.map((part, index) => (index < 2 ? (plainPlus(part, COPY_SHIFT, 0) ?? part) : part)) };
}

/** The named things that some JSON mentions, and that those mention in turn, where the template lacks them. */
function lacking(template: Template, json: JsonValue, from: Value): Write[] {
  const writes: Write[] = [];
  let text = JSON.stringify(json);
  const all = ['values', 'colors', 'fonts', 'labels'].flatMap((section) =>
    Object.entries(asObject(valueAt(from, [section]))).map(([name, value]) => ({ steps: [section, name], value })),
  );
  const left = new Set(all.filter(({ steps }) => !isSet(valueAt(template.merged, steps))));
  const isNamed = ({ steps }: { steps: string[] }) => text.includes(steps.join('.')) || text.includes(`"${steps[1]}"`);
  for (let next = [...left].find(isNamed); next; next = [...left].find(isNamed)) {
    left.delete(next);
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
    if (!isAtHome) {
      const names = { ...copy.names, ...asObject(json.with) };
      if (Object.keys(names).length > 0) json = { ...json, with: names };
      if (!isSet(json.rect) && !isSet(json.inset))
        json = { ...json, rect: ['10%', '10%', json.width ?? '80%', json.height ?? 'auto'] };
    }
    // A group is drawn in the order of `z`, and what is new belongs on top.
    const top = Math.max(0, ...childrenAt(template.slots, group).map(depthOf));
    if (top > 0 && !isSet(json.z)) json = { ...json, z: top };
    addition.writes.push({ in: 'own', steps: [...ownSteps(template, group), 'slots', idOf(path)], value: json });
    addition.writes.push(...lacking(template, json, copy.from));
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

/** Moves slots into another group. They stay where they are on the card, unless it is a flow, which places them. */
export function regrouped(
  template: Template,
  face: FaceView | undefined,
  paths: readonly SlotPath[],
  group: SlotPath,
): Addition {
  const home = boxAt(face?.slots ?? [], group);
  const [homeX = 0, homeY = 0] = home?.rect ?? [];
  const copies = paths
    .flatMap((path) => copyOf(template, path))
    .map(({ path, json, names = {} }): Copy => {
      const readable = Object.assign(
        {},
        ...[...group.keys()].map((depth) => propertiesAt(template.slots, group.slice(0, depth + 1)).with),
      );
      const lost = without(names, Object.keys(readable));
      const placeless = without(json, ['rect', 'inset', 'offset', 'margin', 'z']);
      if (Object.keys(lost).length > 0) placeless.with = { ...lost, ...asObject(json.with) };
      const box = boxAt(face?.slots ?? [], path);
      const moved = { path: [...group, idOf(path)], json: placeless };
      if (!box) return { ...moved, json: { ...json, ...placeless } };
      const [width, height] = isSet(json.turn) ? [box.rect[3], box.rect[2]] : [box.rect[2], box.rect[3]];
      if (isSet(propertiesAt(template.slots, group).flow) && !isSet(json.turn)) {
        return { ...moved, json: { ...placeless, width: rounded(width), height: rounded(height) } };
      }
      const centre = apply(invert(home?.matrix ?? IDENTITY), pointOf(box, 0.5, 0.5));
      const rect = [centre.x - homeX - width / 2, centre.y - homeY - height / 2, width, height];
      return {
        ...moved,
        json: { ...without(placeless, ['width', 'height']), rect: rect.map((part) => rounded(part)) },
      };
    });
  const addition = added(template, copies);
  return { ...addition, writes: [...addition.writes, ...removed(template, paths)] };
}

/** A slot's own condition waits in `_when` while it is hidden. */
export function hidden(template: Template, path: SlotPath, hides: boolean): Write[] {
  if (hides === isHidden(propertiesAt(template.slots, path))) return [];
  const [condition, kept] = [ownValue(template, path, ['when']), ownValue(template, path, ['_when'])];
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
  const [raising, lowering] = [settle(stack, 1), settle(stack.toReversed(), -1)];
  return lowering.length < raising.length ? lowering : raising;
}
