import type { JsonValue, Step } from '../../base/api/types';
import { isObject, valueAt } from '../../base/store/changes';

export function textAt(json: JsonValue | undefined, path: Step[]): string | undefined {
  const value = valueAt(json, path);
  return typeof value === 'string' ? value : undefined;
}

export const asText = (json: JsonValue | undefined) => (typeof json === 'string' ? json : undefined);
export const asNumber = (json: JsonValue | undefined) => (typeof json === 'number' ? json : undefined);
export const asLength = (json: JsonValue | undefined) => asNumber(json) ?? asText(json);

export const membersOf = (json: JsonValue | undefined): [string, JsonValue][] =>
  isObject(json) ? Object.entries(json) : [];
export const keysOf = (json: JsonValue | undefined) => membersOf(json).map(([key]) => key);

/** Objects are merged key by key, and anything else is replaced, as a variant is laid over the game. */
export function overlaid(below: JsonValue | undefined, top: JsonValue): JsonValue {
  if (!isObject(below) || !isObject(top)) return top;
  return {
    ...below,
    ...Object.fromEntries(membersOf(top).map(([key, value]) => [key, overlaid(valueAt(below, [key]), value)])),
  };
}

/** Turns a key such as `rules_text` into words such as "Rules text". */
export const inWords = (key: string) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' ');

/** Every value that is not an object, with the keys that lead to it. */
export function leavesOf(json: JsonValue, path: string[] = []): { path: string[]; value: JsonValue }[] {
  return isObject(json)
    ? membersOf(json).flatMap(([key, value]) => leavesOf(value, [...path, key]))
    : [{ path, value: json }];
}
