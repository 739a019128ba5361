import type { JsonValue, Step } from '../../base/api/types';
import { isObject } from '../../base/store/changes';
import { asList, asString, type Maybe } from './json';
import type { Key, ValueType } from './keys';

export const tests = ['is', 'is_not', 'is_one_of', 'is_set', 'is_empty', 'is_true', 'is_false', 'variant'] as const;
export type Test = (typeof tests)[number];

export type Row = { test: Test; key: string; value?: JsonValue };

/** A condition as a flat list. `list` leads from the condition to that list, if it is written as one. */
export type Rows = { join: 'all' | 'any'; list?: Step[]; items: JsonValue[] };

export function rowsOf(condition: Maybe): Rows {
  if (condition === undefined) return { join: 'all', items: [] };
  if (Array.isArray(condition)) return { join: 'all', list: [], items: condition };
  const group = isObject(condition) && Object.keys(condition).length === 1 ? condition : {};
  const join = (['all', 'any'] as const).find((word) => Array.isArray(group[word]));
  return join ? { join, list: [join], items: asList(group[join]) } : { join: 'all', items: [condition] };
}

/** Reads an item of a condition as a row. It gives undefined if the item is too complex for one row. */
export function readRow(item: JsonValue): Row | undefined {
  if (typeof item === 'string') return { test: 'is_true', key: item };
  if (!isObject(item)) return undefined;
  const { key: written, ...rest } = item;
  const key = asString(written);
  const [[word, value] = [], ...more] = Object.entries(rest);
  if (more.length > 0) return undefined;
  if (key === undefined) {
    if (word === 'variant' && Array.isArray(value)) return { test: 'variant', key: '', value };
    return word === 'not' && typeof value === 'string' ? { test: 'is_false', key: value } : undefined;
  }
  if (word === undefined) return { test: 'is_true', key };
  if (word === 'is' || word === 'is_not' || word === 'is_one_of') return { test: word, key, value };
  if (word !== 'is_set' && word !== 'is_empty') return undefined;
  return { test: (word === 'is_set') === (value !== false) ? 'is_set' : 'is_empty', key };
}

export function writeRow({ test, key, value = '' }: Row): JsonValue {
  if (test === 'is_true') return key;
  if (test === 'is_false') return { not: key };
  if (test === 'variant') return { variant: asList(value) };
  return { key, [test]: test === 'is_set' || test === 'is_empty' ? true : value };
}

export function blankOf(type: ValueType | undefined): JsonValue {
  if (type === 'number') return 0;
  if (type === 'boolean') return true;
  return type === 'list' ? [] : '';
}

/** The row with another test or key. It keeps as much of its value as still makes sense. */
export function changedRow(row: Row, test: Test, key: Key, variants: string[]): Row {
  if (test === 'variant') return { test, key: '', value: variants.slice(0, 1) };
  const blank = blankOf(key.type);
  const old = row.test === 'variant' || row.value === undefined ? [] : [row.value].flat();
  const kept = old.filter((value) => value !== '' && (!key.type || typeof value === typeof blank));
  return { test, key: key.binding, value: test === 'is_one_of' ? kept : (kept[0] ?? blank) };
}

/** A new row for a key. Its test holds for most values, so that the widget does not vanish as the row is added. */
export function firstRow({ binding, type }: Key): Row {
  return { test: type === 'boolean' ? 'is_true' : 'is_set', key: binding };
}
