import type { Step } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { propertiesAt, type SlotPath } from '../model/slots';
import { asObject, isObject, type JsonObject, type Value, valueAt } from '../model/values';
import { mayBeInherited, type Overrider, overriderOf, ownValue, resetKey, setKey } from '../model/writes';
import type { OpenTemplate } from '../useOpenTemplate';
import { words } from '../words';
import { labelOf } from './vocabulary';

/** One key of a slot or a template, for a field to show and change. */
export type Property = {
  keys: Step[];
  /** `value` is the value in force, and `own` is the one that this template itself sets. */
  value: Value;
  own: Value;
  /** Who overrides the template's value, if the game's settings or the variant's do. */
  overrider: Overrider | undefined;
  /** `undefined` resets it to what is inherited. */
  set: (value: Value, gesture?: string) => void;
  /** Leaves it with no value at all, not even an inherited one. */
  clear: () => void;
  child: (key: string) => Property;
};

/**
 * A property that shows the value of the first slot in `paths`, and changes all of them. The empty path is the template
 * itself.
 */
export function propertyOf(template: OpenTemplate, paths: readonly SlotPath[], keys: Step[] = []): Property {
  const [first = []] = paths;
  const value = valueAt(first.length > 0 ? propertiesAt(template.slots, first) : template.merged, keys);
  const own = ownValue(template, first, keys);
  const save = (next: (path: SlotPath) => Value, gesture?: string) => {
    const writes = paths.flatMap((path) => {
      const written = next(path);
      if (written !== undefined) return setKey(template, path, keys, written);
      return ownValue(template, path, keys) === undefined ? [] : resetKey(template, path, keys);
    });
    void template.save(wordsNow(words).change(labelOf(keys)), writes, gesture || undefined);
  };
  const isBuiltOn = (path: SlotPath) => {
    const { use, style } = propertiesAt(template.slots, path);
    return Boolean(use ?? style ?? overriderOf(template, path, keys)) || mayBeInherited(template, path);
  };
  return {
    keys,
    value: value ?? undefined,
    own,
    overrider: overriderOf(template, first, keys),
    set: (next, gesture) => save(() => (isObject(next) ? { ...blanksFor(value, own), ...next } : next), gesture),
    clear: () => save((path) => (isBuiltOn(path) ? null : undefined)),
    child: (key) => propertyOf(template, paths, [...keys, key]),
  };
}

/**
 * A null for each inherited key. An object is merged with the one that it inherits, so replacing it means blanking
 * those keys.
 */
function blanksFor(value: Value, own: Value): JsonObject {
  const inherited = Object.keys(asObject(value)).filter((key) => (asObject(own)[key] ?? null) === null);
  return Object.fromEntries(inherited.map((key) => [key, null]));
}

/**
 * Presents a background that is written as only a fill as if it were an object. It is saved as an object once another
 * key is set.
 */
export function asBackdrop(background: Property): Property {
  const { value } = background;
  if (value === undefined || (isObject(value) && !value.stops)) return background;
  const child = (key: string): Property => {
    if (key === 'color') return { ...background, keys: [...background.keys, key] };
    const set: Property['set'] = (next, gesture) => {
      if (next !== undefined) background.set({ color: value, [key]: next }, gesture);
    };
    return { ...background.child(key), value: undefined, own: undefined, set };
  };
  return { ...background, child };
}
