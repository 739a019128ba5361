// Where in the game's files a change to a slot is written.

import type { JsonValue, SlotView, Step } from '../../base/api/types';
import { childrenAt, idOf, parentOf, propertiesAt, type SlotPath, slotAt, stepsOf } from './slots';
import { asObject, isObject, isSet, type JsonObject, type Value, valueAt, withValue } from './values';

/** A template as it is being edited. */
export type Template = {
  id: string;
  /** What its own file holds. */
  own: Value;
  /** `game.json`, whose `card_layout` is laid over it, and the variant on view, whose own is laid over that. */
  game: Value;
  variant: string | undefined;
  merged: JsonValue;
  slots: SlotView[];
};

/** A value to write, or to remove if it is undefined. */
export type Write = { in: 'own' | 'game'; steps: Step[]; value: Value };

/** Keys that give a slot the same thing, so that setting one must clear the others. */
const RIVALS = [
  ['source', 'text', 'image', 'icon'],
  ['rect', 'inset'],
  ['color', 'fill'],
];

const rivalsOf = (key: Step | undefined) => RIVALS.find((keys) => keys.includes(String(key)));

export function ownSteps(template: Template, path: SlotPath): Step[] {
  const layers = valueAt(template.own, ['layers']);
  return stepsOf(path, Array.isArray(layers) ? layers.length : 0);
}

/** The places in the template's own file that make up a slot, each after those that it builds on. */
export function sourcesOf(template: Template, path: SlotPath): Step[][] {
  if (path.length === 0) return [[]];
  const withBases = (steps: Step[], depth: number): Step[][] => {
    const slot = valueAt(template.own, steps);
    if (!isObject(slot)) return [];
    const used = depth < 24 ? [slot.use ?? []].flat() : [];
    return [...used.flatMap((name) => withBases(['components', String(name)], depth + 1)), steps];
  };
  if (path.length === 1) return withBases(ownSteps(template, path), 0);
  return sourcesOf(template, parentOf(path)).flatMap((steps) => withBases([...steps, 'slots', idOf(path)], 0));
}

/** Whether a slot might still be there if the template's own mention of it were taken out. */
export function mayBeInherited(template: Template, path: SlotPath): boolean {
  if (path.length === 0) return isSet(valueAt(template.own, ['extends']));
  if (ownSteps(template, path)[0] === 'layers') return false;
  const own = valueAt(template.own, ownSteps(template, path));
  if (!isObject(own)) return true;
  // A slot with a `type` and a `rect` of its own is whole, as those that the editor adds are.
  if (isSet(own.type) && isSet(own.rect) && Object.keys(propertiesAt(template.slots, path)).every((key) => key in own))
    return false;
  const groups = parentOf(path).map((_, depth) => propertiesAt(template.slots, path.slice(0, depth + 1)));
  return isSet(valueAt(template.own, ['extends'])) || groups.some((group) => isSet(group.use) || isSet(group.style));
}

/** Where `game.json` has the `card_layout` of a variant, or the game's own. */
export function layoutSteps(variant?: string): Step[] {
  return variant === undefined ? ['card_layout'] : ['variants', variant, 'card_layout'];
}

/**
 * Where a key is written. If the game or the variant overrides it, that would hide a change to the template, so the
 * change goes to the override.
 */
function homeOf(
  template: Template,
  path: SlotPath,
  [key = '', name = '']: readonly Step[],
): Pick<Write, 'in' | 'steps'> {
  const steps = path.length > 0 ? ['slot_overrides', template.id, idOf(path)] : [];
  const overridden = path.length > 0 ? (rivalsOf(key) ?? [key]).map((rival) => [rival]) : [[key, name]];
  const home = [layoutSteps(template.variant), layoutSteps()]
    .map((layout) => [...layout, ...steps])
    .find((base) => overridden.some((keys) => valueAt(template.game, [...base, ...keys]) !== undefined));
  return home ? { in: 'game', steps: home } : { in: 'own', steps: ownSteps(template, path) };
}

export type Overrider = 'game' | 'variant';

export function overriderOf(template: Template, path: SlotPath, keys: readonly Step[]): Overrider | undefined {
  const home = homeOf(template, path, keys);
  if (home.in === 'own') return undefined;
  return home.steps[0] === 'variants' ? 'variant' : 'game';
}

/**
 * The value that is written for a key, without what is inherited. The empty path stands for the template itself, here
 * and below.
 */
export function ownValue(template: Template, path: SlotPath, keys: readonly Step[]): Value {
  const home = homeOf(template, path, keys);
  return valueAt(template[home.in], [...home.steps, ...keys]);
}

/** Writes at `keys` under `base`. A short form on the way, such as `"stand_in": true`, gives way to an object. */
function setting(
  root: Value,
  base: readonly Step[],
  keys: readonly Step[],
  value: Value,
): Pick<Write, 'steps' | 'value'> {
  const steps = [...base, ...keys];
  const blocked = keys.findIndex((_, depth) => {
    const outer = valueAt(root, [...base, ...keys.slice(0, depth)]);
    return outer !== undefined && (outer === null || typeof outer !== 'object');
  });
  if (value === undefined || blocked < 0) return { steps, value };
  return { steps: [...base, ...keys.slice(0, blocked)], value: withValue(undefined, keys.slice(blocked), value) };
}

export function setKey(template: Template, path: SlotPath, keys: Step[], value: JsonValue): Write[] {
  const [key = ''] = keys;
  const home = homeOf(template, path, keys);
  const rivals = value === null ? [] : (rivalsOf(key) ?? []);
  const cleared = rivals.filter((rival) => rival !== key && isSet(propertiesAt(template.slots, path)[rival]));
  return [
    { in: home.in, ...setting(template[home.in], home.steps, keys, value) },
    ...cleared.flatMap((rival) => setKey(template, path, [rival], null)),
  ];
}

export function setKeys(template: Template, path: SlotPath, keys: JsonObject): Write[] {
  return Object.entries(keys).flatMap(([key, value]) => setKey(template, path, [key], value));
}

/** Takes out the template's own value, and whatever was written only to lead to it. */
export function resetKey(template: Template, path: SlotPath, keys: Step[]): Write[] {
  const home = homeOf(template, path, keys);
  const root = template[home.in];
  const rivals = rivalsOf(keys[0]) ?? [];
  const blanks = rivals.filter((rival) => rival !== keys[0] && valueAt(root, [...home.steps, rival]) === null);
  if (blanks.length > 0)
    return [keys, ...blanks.map((rival) => [rival])].map((steps) => ({
      in: home.in,
      steps: [...home.steps, ...steps],
      value: undefined,
    }));

  let steps = [...home.steps, ...keys];
  const shortestInSlot = () => (mayBeInherited(template, path) ? 2 : home.steps.length + 1);
  const shortestOwn = path.length === 0 ? 1 : shortestInSlot();
  const shortest = home.in === 'own' ? shortestOwn : home.steps.indexOf('card_layout') + 2;
  while (steps.length > shortest && Object.keys(asObject(valueAt(root, steps.slice(0, -1)))).length === 1)
    steps = steps.slice(0, -1);
  // A style or a component is kept when its last key is removed, since slots may still name it.
  const isLastKey = path.length === 0 && home.in === 'own' && keys.length > 2 && steps.length <= 2;
  if (isLastKey && ['styles', 'components'].includes(String(keys[0])))
    return [{ in: 'own', steps: keys.slice(0, 2), value: {} }];
  return [{ in: home.in, steps, value: undefined }];
}

/** The ids that a new slot of a group cannot have, those of removed slots among them. */
export function takenIds(template: Template, group: SlotPath): string[] {
  const written = valueAt(template.own, [...ownSteps(template, group), 'slots']);
  return [...childrenAt(template.slots, group).map((slot) => slot.id), ...Object.keys(asObject(written))];
}

export function exists(template: Template, path: SlotPath): boolean {
  return path.length === 0 || slotAt(template.slots, path) !== undefined;
}
