// Builds the changes that make up an edit, and reads and writes values inside JSON.

import type { CardView, Change, DeckView, Edited, JsonValue, Step } from '../api/types';

export type JsonObject = { [key in string]: JsonValue };
type MaybeJson = JsonValue | undefined;

/** Tells whether a JSON value is an object, and not a list or null. */
export function isObject(value: MaybeJson): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at `path`, or undefined if there is none. */
export function valueAt(json: MaybeJson, path: readonly Step[]): MaybeJson {
  let value = json;
  for (const step of path) {
    if (Array.isArray(value)) value = value[Number(step)];
    else value = isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

/** Copies `json` with `value` at `path`. An undefined `value` removes what is there. */
export function withValue(json: MaybeJson, path: readonly Step[], value: MaybeJson): MaybeJson {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  if (value === undefined && valueAt(json, path) === undefined) return json;
  const inner = withValue(valueAt(json, [step]), rest, value);
  if (typeof step === 'number') {
    const list = Array.isArray(json) ? [...json] : [];
    while (list.length < step) list.push({});
    return inner === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, inner);
  }
  const object = isObject(json) ? json : {};
  if (inner !== undefined) return { ...object, [step]: inner };
  return Object.fromEntries(Object.entries(object).filter(([key]) => key !== step));
}

/** Sets `path` in a file, or removes it if `value` is undefined. `seen` is the file's JSON as the page shows it. */
export function setChange(file: string, seen: MaybeJson, path: Step[], value: MaybeJson): Change {
  const old = valueAt(seen ?? undefined, path);
  const was = old === undefined ? [] : [old];
  return value === undefined ? { op: 'remove', file, path, was } : { op: 'set', file, path, value, was };
}

/** Removes `path` from a file. `seen` is the file's JSON as the page shows it. */
export function removeChange(file: string, seen: MaybeJson, path: Step[]): Change {
  return setChange(file, seen, path, undefined);
}

/** The text of a card's cell. `column` is a column's id. */
export function cellOf(deck: DeckView, card: CardView, column: string): string {
  return card.cells[deck.columns.findIndex(({ id }) => id === column)] ?? '';
}

/** Sets a card's cell, and records the text that the page saw there. */
export function cellChange(deck: DeckView, card: CardView, column: string, value: string): Change {
  return { op: 'cell', card: card.key, column, value, was: cellOf(deck, card, column) };
}

/**
 * Names the cell, value or file that a change overwrites completely, or gives undefined for any other kind of change.
 * Of two changes with the same place, only the later one matters.
 */
export function placeOf(change: Change): string | undefined {
  if (change.op === 'cell') return JSON.stringify(['cell', change.card, change.column]);
  if (change.op === 'set') return JSON.stringify(['set', change.file, change.path]);
  if (change.op === 'text') return JSON.stringify(['text', change.file]);
  return undefined;
}

/**
 * Merges two lists of changes that overwrite the same places, keeping the later values and the earlier `was`. It gives
 * undefined if the places differ.
 */
export function supersede(earlier: Change[], later: Change[]): Change[] | undefined {
  const samePlaces = later.every((change, index) => {
    const old = earlier[index];
    return old && placeOf(change) !== undefined && placeOf(change) === placeOf(old);
  });
  if (!samePlaces || earlier.length !== later.length) return undefined;
  return later.map((change, index) => {
    const old = earlier[index];
    return { ...change, was: old && 'was' in old ? old.was : undefined } as Change;
  });
}

/**
 * Updates a text change that was typed while `saved` was being sent, so that it expects the file's new hash and is not
 * refused as a conflict.
 */
export function rebased(change: Change, saved: Change[], hashes: Edited['hashes']): Change {
  if (change.op !== 'text') return change;
  const isOverSaved = saved.some((old) => old.op === 'text' && old.file === change.file && old.was === change.was);
  return isOverSaved ? { ...change, was: hashes[change.file] ?? change.was } : change;
}

/** Copies a change without its expected old value, so that it overwrites whatever is there. */
export function withoutWas(change: Change): Change {
  return 'was' in change ? { ...change, was: undefined } : change;
}
