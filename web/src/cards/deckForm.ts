// What the deck dialog holds, and how that is read from and written to a deck's entry in `game.json`.

import type { JsonValue, PieceKind } from '../base/api/types';
import { isObject, type JsonObject, valueAt } from '../base/store/changes';

export type DeckForm = {
  name: string;
  kind: PieceKind;
  /** Empty for the usual shape of the kind. */
  shape: string;
  /** Empty for the usual size of the kind. */
  size: string;
  dice?: number;
  /** The shape of the grid's cells, or empty for no grid. */
  grid: string;
  columns?: number;
  rows?: number;
  trackFrom?: number;
  trackTo?: number;
  /** The names of the labelled spaces, one on each line. */
  spaces: string;
};

export const kinds: PieceKind[] = ['card', 'token', 'tile', 'board', 'standee', 'die'];

export const usualSizes: Record<PieceKind, string> = {
  card: 'poker',
  token: '25mm',
  tile: '50mm',
  board: '360x250mm',
  standee: '30x45mm',
  die: '16mm',
};

export const emptyForm = (kind: PieceKind): DeckForm => ({ name: '', kind, shape: '', size: '', grid: '', spaces: '' });

const textOf = (value: JsonValue | undefined) => (typeof value === 'string' ? value : '');
const numberOf = (value: JsonValue | undefined) => (typeof value === 'number' ? value : undefined);
const nameOfSpace = (space: JsonValue) => textOf(isObject(space) ? space.name : space);

/** A grid as an object, though it may be written as `8x8` or as a shape's name. */
function gridOf(value: JsonValue | undefined): JsonObject | undefined {
  if (typeof value !== 'string') return isObject(value) ? value : undefined;
  const [, columns, rows] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(value) ?? [];
  return columns ? { columns: Number(columns), rows: Number(rows) } : { shape: value };
}

/** A track as an object, though it may be written as `0..49` or as its last number. */
function trackOf(value: JsonValue | undefined): JsonObject | undefined {
  if (typeof value === 'number') return { to: value };
  if (typeof value !== 'string') return isObject(value) ? value : undefined;
  const [from, to] = value.split('..');
  return { from: Number(from), to: Number(to) };
}

function spacesOf(entry: JsonValue | undefined): JsonValue[] {
  const spaces = valueAt(entry, ['spaces']);
  return Array.isArray(spaces) ? spaces : [];
}

/** The form of a deck that has this entry. */
export function formOf(name: string, kind: PieceKind, entry: JsonValue | undefined): DeckForm {
  const grid = gridOf(valueAt(entry, ['grid']));
  const track = trackOf(valueAt(entry, ['track']));
  return {
    name,
    kind,
    shape: textOf(valueAt(entry, ['shape'])),
    size: textOf(valueAt(entry, ['size'])),
    dice: numberOf(valueAt(entry, ['dice'])),
    grid: grid ? textOf(grid.shape) || 'square' : '',
    columns: numberOf(grid?.columns),
    rows: numberOf(grid?.rows),
    trackFrom: numberOf(track?.from),
    trackTo: numberOf(track?.to),
    spaces: spacesOf(entry).map(nameOfSpace).join('\n'),
  };
}

function withoutUndefined(object: Record<string, JsonValue | undefined>): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as JsonObject;
}

/** The form's spaces. One that keeps its name, or is renamed on its own line, keeps its size and its place. */
function spacesFor(form: DeckForm, entry: JsonValue | undefined): JsonValue[] {
  const old = spacesOf(entry);
  const names = form.spaces.split('\n').map((line) => line.trim());
  const unused = [...old];
  const spaces: JsonValue[] = [];
  for (const [line, name] of names.entries()) {
    const same = unused.findIndex((space) => nameOfSpace(space) === name);
    const onLine = old[line];
    const isRenamed = names.length === old.length && isObject(onLine) && !names.includes(nameOfSpace(onLine));
    if (same >= 0) spaces.push(...unused.splice(same, 1));
    else if (isRenamed) spaces.push({ ...onLine, name });
    else if (name) spaces.push(name);
  }
  return spaces;
}

/** A size as the user has typed it, in millimetres if it has no unit. */
const withUnit = (size: string) => (/\d$/.test(size) ? `${size}mm` : size);

/** Every key that the form decides, where null stands for a key to leave out. What the form cannot show is kept. */
export function valuesOf(form: DeckForm, entry?: JsonValue): JsonObject {
  const isBoard = form.kind === 'board';
  const grid = { ...gridOf(valueAt(entry, ['grid'])), shape: form.grid, columns: form.columns, rows: form.rows };
  const track = { ...trackOf(valueAt(entry, ['track'])), from: form.trackFrom, to: form.trackTo };
  const spaces = isBoard && form.spaces.trim() ? spacesFor(form, entry) : null;
  return {
    kind: form.kind === 'card' ? null : form.kind,
    shape: form.shape || null,
    size: withUnit(form.size.trim()) || null,
    dice: form.kind === 'die' ? (form.dice ?? null) : null,
    grid: isBoard && form.grid ? withoutUndefined(grid) : null,
    track: isBoard && form.trackTo !== undefined ? withoutUndefined(track) : null,
    spaces,
  };
}

/** The keys that differ between two forms of one deck, so that the others stay as they are written. */
export function changedValues(before: DeckForm, after: DeckForm, entry: JsonValue | undefined): JsonObject {
  const old: JsonObject = { ...valuesOf(before, entry), name: before.name };
  const now: JsonObject = { ...valuesOf(after, entry), name: after.name.trim() || null };
  return Object.fromEntries(
    Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old[key])),
  );
}
