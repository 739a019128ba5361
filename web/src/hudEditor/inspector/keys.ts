import type { Step } from '../../base/api/types';
import { valueAt } from '../../base/store/changes';
import type { Schema } from '../../shell/codeEditor/useSchema';
import type { LayoutEditor, Write } from '../model/context';
import type { Layout, StateKey } from '../model/layout';
import { asList, asObject, asString, type Maybe } from './json';
import { mentionsIn } from './schema';

export type ValueType = StateKey['type'];
/**
 * A state key. `binding` is its name in a binding, such as `phase` or `seat.force`. A key of another layout has no
 * known type.
 */
export type Key = { name: string; binding: string; isSeat: boolean; type?: ValueType; default?: Maybe };

const seatFacts: Key[] = [
  { name: 'name', binding: 'seat.name', isSeat: true, type: 'string' },
  { name: 'id', binding: 'seat.id', isSeat: true, type: 'string' },
  { name: 'hand', binding: 'seat.hand', isSeat: true, type: 'number' },
];

// An escaped sign is matched too, so that it starts no binding.
const bindings = /\\[\\*{[]|\{\s*([\p{L}\p{N}_.-]+)\s*(\|[^}]*)?\}/gu;

export const isKeyName = (name: string) => /^[\p{L}\p{N}_.-]+$/u.test(name) && !name.startsWith('seat.');
export const bindingOf = (name: string, isSeat: boolean) => (isSeat ? `seat.${name}` : name);

export function declaredKeys(layout: Layout): Key[] {
  return Object.entries(asObject(layout.state)).map(([name, written]) => {
    const key = asObject(written);
    const isSeat = key.scope === 'seat';
    const type = asString(key.type) as ValueType | undefined;
    return { name, binding: bindingOf(name, isSeat), isSeat, type, default: key.default };
  });
}

/** The keys that a layout can read: its own, those of the other attached layouts, and those that every seat has. */
export function readableKeys({ id, layout, library }: LayoutEditor): Key[] {
  const others = library.layouts.filter((other) => other.is_attached && other.id !== id).flatMap(({ keys }) => keys);
  const borrowed = others.map((binding) => {
    const name = binding.replace(/^seat\./, '');
    return { name, binding, isSeat: name !== binding };
  });
  const all: Key[] = [...declaredKeys(layout), ...borrowed, ...seatFacts];
  return all.filter((key, index) => all.findIndex(({ binding }) => binding === key.binding) === index);
}

/** The keys whose values are drawn as pictures, as they are read. */
export function pictureKeys(schema: Schema, layout: Layout): string[] {
  const images = mentionsIn(schema, layout).filter(({ format }) => format === 'image');
  const read = images.flatMap(({ text }) => [...text.matchAll(bindings)].map(([, key]) => key));
  return declaredKeys(layout).flatMap(({ binding, type }) =>
    type === 'string' && read.includes(binding) ? binding : [],
  );
}

/** The writes that make every binding and condition that reads `from` read `to`. */
function rebound(schema: Schema, layout: Layout, from: string, to: string): Write[] {
  const inText = (text: string) =>
    text.replace(bindings, (whole, key, fallback = '') => (key === from ? `{${to}${fallback}}` : whole));
  const asKey = (text: string) => (text === from ? to : text);
  return mentionsIn(schema, layout).flatMap(({ path, format, text }) => {
    const value = format === 'key' ? asKey(text) : inText(text);
    return value === text ? [] : [{ path, value }];
  });
}

/** Where each preview keeps its value of a key. */
function previewPathsOf(layout: Layout, { name, isSeat }: Key): Step[][] {
  const places = asList(layout.previews).flatMap((preview, index): Step[][] => {
    if (!isSeat) return [['previews', index, 'state', name]];
    return Object.keys(asObject(valueAt(preview, ['seats']))).map((seat) => ['previews', index, 'seats', seat, name]);
  });
  return places.filter((path) => valueAt(layout, path) !== undefined);
}

const removal = (path: Step[]): Write => ({ path, value: undefined });

export function renamingKey(schema: Schema, layout: Layout, key: Key, name: string): Write[] {
  // The whole object is written, so that the key keeps its place in it.
  const renamedIn = (path: Step[]): Write => {
    const members = Object.entries(asObject(valueAt(layout, path)));
    return {
      path,
      value: Object.fromEntries(
        members.map(([memberName, value]) => [memberName === key.name ? name : memberName, value]),
      ),
    };
  };
  return [
    renamedIn(['state']),
    ...previewPathsOf(layout, key).map((path) => renamedIn(path.slice(0, -1))),
    ...rebound(schema, layout, key.binding, bindingOf(name, key.isSeat)),
  ];
}

/**
 * The writes that switch a key between the table and the seats. A preview's value goes to every seat, or comes from the
 * first seat that has one.
 */
export function rescopingKey(schema: Schema, layout: Layout, key: Key, seats: string[]): Write[] {
  const { name, isSeat } = key;
  const old = previewPathsOf(layout, key);
  const moved = old.toReversed().flatMap((path) => {
    const places = isSeat ? [['state']] : seats.map((seat) => ['seats', seat]);
    return places.map((place) => ({ path: [...path.slice(0, 2), ...place, name], value: valueAt(layout, path) }));
  });
  return [
    { path: ['state', name, 'scope'], value: isSeat ? undefined : 'seat' },
    removal(['state', name, 'private']),
    ...moved,
    ...old.map(removal),
    ...rebound(schema, layout, key.binding, bindingOf(name, !isSeat)),
  ];
}

/** The writes that change a key's type. They remove its values of the old type. */
export function retypingKey(layout: Layout, key: Key, type: ValueType): Write[] {
  const values = [['state', key.name, 'default'], ...previewPathsOf(layout, key)];
  return [{ path: ['state', key.name, 'type'], value: type }, ...values.map(removal)];
}

export function removingKey(layout: Layout, key: Key): Write[] {
  return [['state', key.name], ...previewPathsOf(layout, key)].map(removal);
}
