import type { JsonValue } from '../../base/api/types';
import { isObject, type JsonObject } from '../../base/store/changes';

export { isObject, type JsonObject, valueAt, withValue } from '../../base/store/changes';

/** A value, or the lack of one. */
export type Value = JsonValue | undefined;

export function asObject(value: Value): JsonObject {
  return isObject(value) ? value : {};
}

export function without(object: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

/** Tells whether there is a value. The engine treats `null` as no value. */
export function isSet(value: Value): value is Exclude<JsonValue, null> {
  return value !== undefined && value !== null;
}

export function isExpression(value: Value): value is string {
  return typeof value === 'string' && /\{[{%]/.test(value);
}

/** A value as it is typed in a field: words need no quotes. */
export function toTyped(value: Value): string {
  if (!isSet(value)) return '';
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return `[${value.map((item) => JSON.stringify(item)).join(', ')}]`;
  return JSON.stringify(value);
}

/** Reads a field of no fixed type: as JSON if it is, as a list if it is several lengths, or else as words. */
export function fromTyped(typed: string): JsonValue {
  const text = typed.trim();
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    const items = text.replace(/^\[(.*)\]$/, '$1').split(/[\s,]+/);
    const isList = items.length > 1 && items.every((item) => /^(auto|-?[\d.]+(mm|cm|in|pt|px|%)?)$/.test(item));
    return isList ? items.map(fromTyped) : text;
  }
}

/** `base`, or `base_2` and so on, whichever is not taken. */
export function freeName(base: string, taken: readonly string[]): string {
  if (!taken.includes(base)) return base;
  const stem = base.replace(/_\d+$/, '');
  let number = 2;
  while (taken.includes(`${stem}_${number}`)) number += 1;
  return `${stem}_${number}`;
}

/** A name as an id: small letters and digits, with `_` between words. */
export function toId(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('_');
}

/** One name or a list of them, as typed with commas. */
export function toNames(value: Value): string {
  return Array.isArray(value) ? value.map(toTyped).join(', ') : toTyped(value);
}

export function fromNames(typed: string): string | string[] {
  const names = typed.split(',').flatMap((name) => name.trim() || []);
  return !typed.includes(',') || isExpression(typed) ? typed : names;
}
