// A layout may be written by hand, so the form takes nothing about its shape on trust.

import type { JsonValue, Step } from '../../base/api/types';
import { isObject, type JsonObject, valueAt, withValue } from '../../base/store/changes';
import type { Write } from '../model/context';

export type Maybe = JsonValue | undefined;

export const asList = (value: Maybe): JsonValue[] => (Array.isArray(value) ? value : []);
export const asObject = (value: Maybe): JsonObject => (isObject(value) ? value : {});
export const asNumber = (value: Maybe) => (typeof value === 'number' ? value : undefined);
export const asString = (value: Maybe) => (typeof value === 'string' ? value : undefined);

export function asText(value: Maybe): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A number, if that is exactly how the text reads. */
export function numberOrText(text: string): number | string {
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

/** `stem`, or else `stem2`, `stem3` and so on. */
export function unusedName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}${count}`;
  return name;
}

/**
 * Widens each removal to the objects and lists that it would leave empty, but never removes an item of a list that way.
 */
export function tidied(layout: Maybe, writes: Write[]): Write[] {
  let json = layout;
  return writes.map((write) => {
    let { path } = write;
    const isAlone = (steps: Step[]) => Object.keys(valueAt(json, steps.slice(0, -1)) ?? {}).length === 1;
    if (write.value === undefined && valueAt(json, path) !== undefined)
      while (typeof path.at(-2) === 'string' && isAlone(path)) path = path.slice(0, -1);
    json = withValue(json, path, write.value);
    return { path, value: write.value };
  });
}
