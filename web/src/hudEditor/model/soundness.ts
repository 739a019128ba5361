import type { JsonValue } from '../../base/api/types';
import { isObject } from '../../base/store/changes';
import type { Layout } from './layout';

type Check = (json: JsonValue) => boolean;

const isText: Check = (json) => typeof json === 'string';
const listOf = (check: Check) => (json: JsonValue) => Array.isArray(json) && json.every(check);
const mapOf = (check: Check) => (json: JsonValue) => isObject(json) && Object.values(json).every(check);

function shape(members: Record<string, Check>, required: string[] = []): Check {
  const fits = (value: JsonValue | undefined, key: string, check: Check) =>
    value === undefined ? !required.includes(key) : check(value);
  return (json) => isObject(json) && Object.entries(members).every(([key, check]) => fits(json[key], key, check));
}

const chips = listOf(isObject);
const named = listOf(shape({ id: isText }, ['id']));
const widgets: Check = (json) => listOf(widget)(json);
const widget = shape(
  { id: isText, kind: isText, widgets, buttons: named, options: named, counters: chips, badges: chips, stats: chips },
  ['id', 'kind'],
);
const layout = shape({
  name: isText,
  widgets,
  state: mapOf(isObject),
  regions: mapOf(isObject),
  previews: listOf(shape({ name: isText, state: isObject, seats: mapOf(isObject) })),
});

function hasNull(json: JsonValue): boolean {
  return json === null || (typeof json === 'object' && Object.values(json).some(hasNull));
}

/** Removes the keys that are null, which the server treats as left out. A value with no nulls stays the same object. */
function withoutNulls(json: JsonValue): JsonValue {
  if (!hasNull(json)) return json;
  if (Array.isArray(json)) return json.map(withoutNulls);
  if (!isObject(json)) return json;
  const members = Object.entries(json).filter(([, value]) => value !== null);
  return Object.fromEntries(members.map(([key, value]) => [key, withoutNulls(value)]));
}

/**
 * Reads JSON as a layout. It gives undefined unless the lists and objects are where the form expects them. Other faults
 * are only reported as problems.
 */
export function asLayout(json: JsonValue): Layout | undefined {
  const plain = withoutNulls(json);
  return layout(plain) ? (plain as Layout) : undefined;
}
