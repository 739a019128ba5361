// Resolves a field from the face, the card, the collection, the deck or the default.

import type { Change, DrawRequest, JsonValue, Step } from '../../base/api/types';
import { setChange, valueAt, withValue } from '../../base/store/changes';
import type { Decklist, ProxyCard } from './cards';
import type { Collection } from './collections';
import { editLive } from './gestures';

export type Source = 'face' | 'card' | 'collection' | 'deck' | 'factory';

/** The object at `root` in a file whose JSON is `json`. */
type Layer = { source: Source; file: string; json: JsonValue | undefined; root: Step[] };

/**
 * What a form edits. `layers` run from the most specific to the most general, and the form writes to the one that
 * `scope` names.
 */
export type Subject = { layers: Layer[]; scope: Source };

export type Resolved = {
  label: string;
  /** The value in force, or undefined if that is the default. */
  value: JsonValue | undefined;
  source: Source;
  isOwn: boolean;
  /** The value that a reset would give. */
  inherited: JsonValue | undefined;
  /** Sets the value. Undefined resets it. */
  write: (value: JsonValue | undefined, gesture?: string) => void;
  /** The changes that `write` would make, for use in a larger edit. */
  changes: (value: JsonValue | undefined) => Change[];
};

const collectionLayer = ({ file, json }: Collection): Layer => ({ source: 'collection', file, json, root: [] });

function deckLayer({ index, settings }: Decklist): Layer {
  return { source: 'deck', file: 'game.json', json: withValue({}, ['decks', index], settings), root: ['decks', index] };
}

export function cardSubject(card: ProxyCard, face: number, list: Decklist, collection?: Collection): Subject {
  const { file, design: json } = card.proxy;
  const ownLayers: Layer[] = [
    { source: 'face', file, json, root: ['faces', face] },
    { source: 'card', file, json, root: [] },
  ];
  return {
    layers: [...ownLayers, ...(collection ? [collectionLayer(collection)] : []), deckLayer(list)],
    scope: 'card',
  };
}

export function collectionSubject(collection: Collection, list: Decklist): Subject {
  return { layers: [collectionLayer(collection), deckLayer(list)], scope: 'collection' };
}

export function deckSubject(list: Decklist): Subject {
  return { layers: [deckLayer(list)], scope: 'deck' };
}

/** A card keeps its small print under `footer`, and a collection at its top. */
export function footerPath(key: string): (source: Source) => Step[] {
  return (source) => (source === 'card' ? ['footer', key] : [key]);
}

export function resolve(subject: Subject, label: string, path: Step[] | ((source: Source) => Step[])): Resolved {
  const pathIn = (layer: Layer) => [...layer.root, ...(Array.isArray(path) ? path : path(layer.source))];
  const valueIn = (layer?: Layer) => layer && (valueAt(layer.json, pathIn(layer)) ?? undefined);
  const has = (layer: Layer) => valueIn(layer) !== undefined;
  const ownCount = subject.layers.findIndex(({ source }) => source === subject.scope) + 1;
  const ownLayers = subject.layers.slice(0, ownCount);
  const sourceLayer = subject.layers.find(has);

  // A face's own value would override what is written to its card, so it is removed.
  const changes = (value: JsonValue | undefined) =>
    ownLayers.flatMap((layer) => {
      const wanted = layer.source === subject.scope ? value : undefined;
      return wanted === valueIn(layer) ? [] : [setChange(layer.file, layer.json, pathIn(layer), wanted)];
    });

  return {
    label,
    value: valueIn(sourceLayer),
    source: sourceLayer?.source ?? 'factory',
    isOwn: ownLayers.some(has),
    inherited: valueIn(subject.layers.slice(ownCount).find(has)),
    write: (value, gesture) => editLive(label, changes(value), gesture),
    changes,
  };
}

export function textOf(value: JsonValue | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/**
 * A request that draws a card with some values tried on one face. They are set on the face itself, so that nothing
 * overrides them.
 */
export function trial(base: DrawRequest, face: number, values: [Step[], JsonValue][]): DrawRequest {
  const design = values.reduce((json, [path, value]) => withValue(json, ['faces', face, ...path], value), base.design);
  return { ...base, design };
}
