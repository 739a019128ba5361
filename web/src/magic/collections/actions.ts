import type { Change, Step } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { isObject, type JsonObject, valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { toast } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import {
  collectionOf,
  type Decklist,
  designChanges,
  distinctDesigns,
  facesOf,
  freeId,
  type ProxyCard,
  statusOf,
  textAt,
} from '../model/cards';
import { type Collection, collectionFile, parseCollection } from '../model/collections';
import { grouped } from '../model/grouping';
import { editWithUndo } from '../parts';
import type { Workshop } from '../workshop';
import { words } from './words';

const lookKeys = ['style', 'frame', 'emblem', 'original_name', 'tuning'];
const sharedFooterKeys = ['set_code', 'year', 'credit', 'universe'];
const largestCollection = 1 << 20;

export const showCollection = (id: string) => navigate('magic', { tab: 'collections', id }, { replace: true });

/** A collection counts each design once, however many copies of it the deck and the sideboard have. */
export function membersOf(list: Decklist, { id }: Collection): ProxyCard[] {
  return distinctDesigns(list.cards).filter((card) => collectionOf(card, list) === id);
}

async function add(label: string, { collections }: Workshop, json: JsonObject, more?: (id: string) => Change[]) {
  const wanted = textAt(json, ['name']) ?? wordsNow(words).newName;
  let name = wanted;
  for (let count = 2; collections.some((other) => other.name === name); count++) name = `${wanted} ${count}`;
  const taken = collections.map(({ id }) => id.toLowerCase());
  const id = freeId(name, taken, 'set');
  const text = `${JSON.stringify({ format: 1, ...json, name }, null, 2)}\n`;
  const edited = await edit(label, [{ op: 'text', file: collectionFile(id), text, was: '' }, ...(more?.(id) ?? [])]);
  if (edited) navigate('magic', { tab: 'collections', id });
}

export const create = (workshop: Workshop) => add(wordsNow(words).create, workshop, {});

/** Creates a collection from a card's look. The values move from the card to the collection, and the card joins it. */
export function createFromCard(workshop: Workshop, card: ProxyCard) {
  const look = lookKeys.filter((key) => key !== 'style' || statusOf(card) !== 'original');
  const paths: Step[][] = [...look.map((key) => [key]), ...sharedFooterKeys.map((key) => ['footer', key])];
  const pathsWithValues = paths.filter((path) => valueAt(card.proxy.design, path) !== undefined);
  const json = Object.fromEntries(pathsWithValues.map((path) => [path.at(-1), valueAt(card.proxy.design, path)]));
  return add(wordsNow(words).create, workshop, json, (id) => [
    ...designChanges(card, ['collection'], id),
    ...pathsWithValues.flatMap((path) => designChanges(card, path, undefined)),
  ]);
}

export function duplicate(workshop: Workshop, { json, name }: Collection) {
  const t = wordsNow(words);
  return add(t.duplicate, workshop, { ...(isObject(json) ? json : {}), name: t.copyOf(name) });
}

export async function importFile(workshop: Workshop, file: File | undefined) {
  if (!file) return;
  const t = wordsNow(words);
  const json = file.size <= largestCollection ? parseCollection(await file.text()) : undefined;
  if (isObject(json)) await add(t.import, workshop, { name: file.name.replace(/\.json$/i, ''), ...json });
  else toast(t.notCollection(file.name), { tone: 'error', detail: t.notCollectionAdvice });
}

/** Deletes a collection, and removes it from every card and deck that names it. */
export function remove({ id, name }: Collection) {
  const t = wordsNow(words);
  return editWithUndo(t.delete, [{ op: 'delete_collection', id }], t.deleted(name));
}

/**
 * The changes that remove a card's own values where they override the collection's. A restored original is left alone.
 */
export function followChanges(card: ProxyCard, { json }: Collection): Change[] {
  if (statusOf(card) === 'original') return [];
  const leaves = (path: Step[]): Step[][] => {
    const value = valueAt(json, path);
    if (isObject(value)) return Object.keys(value).flatMap((key) => leaves([...path, key]));
    return value === undefined ? [] : [path];
  };
  const paths = lookKeys.flatMap((key) => leaves([key]));
  const roots: Step[][] = [[], ...facesOf(card).map((face) => ['faces', face])];
  return roots.flatMap((root) => paths.flatMap((path) => designChanges(card, [...root, ...path], undefined)));
}

export type Order = 'color' | 'name' | 'list';

/** The changes that number the cards in an order. Without an order, they remove the numbers. */
export function numberChanges(members: ProxyCard[], order?: Order): Change[] {
  const byName = members.toSorted((one, other) => one.name.localeCompare(other.name));
  const orders = { list: members, name: byName, color: grouped(byName, 'color').flatMap(({ cards }) => cards) };
  return orders[order ?? 'list'].flatMap((card, index) =>
    designChanges(card, ['footer', 'number'], order && String(index + 1).padStart(3, '0')),
  );
}
