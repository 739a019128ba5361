import type { CardView, Change, DeckView, GameView, JsonValue, ProxyView, Step } from '../../base/api/types';
import { setChange, valueAt } from '../../base/store/changes';

export type ProxyCard = CardView & { proxy: ProxyView };
export type Status = 'draft' | 'done' | 'original';
export type TextKey = 'name' | 'flavor' | 'rules_override';

/** One decklist of the game. `decks` are its main part, its sideboard and its tokens. */
export type Decklist = { index: number; file: string; decks: DeckView[]; cards: ProxyCard[]; settings?: JsonValue };

export const isProxy = (card: CardView | undefined): card is ProxyCard => Boolean(card?.proxy);

export function textAt(json: JsonValue | undefined, path: Step[]): string | undefined {
  const value = valueAt(json, path);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function decklistsOf(game: GameView): Decklist[] {
  const parts = game.decks.filter((deck) => deck.source === 'decklist');
  return [...Map.groupBy(parts, (deck) => deck.index)].map(([index, decks]) => ({
    index,
    file: decks[0]?.file ?? '',
    decks,
    cards: decks.flatMap((deck) => deck.cards.filter(isProxy)),
    settings: valueAt(game.settings, ['decks', index]),
  }));
}

export function designChange({ proxy }: ProxyCard, path: Step[], value: JsonValue | undefined): Change {
  return setChange(proxy.file, proxy.design, path, value);
}

/** The change that sets a value in a design, or no change if the design has that value already. */
export function designChanges(card: ProxyCard, path: Step[], value: JsonValue | undefined): Change[] {
  return valueAt(card.proxy.design, path) === value ? [] : [designChange(card, path, value)];
}

/**
 * One card for each design. A card that is in both the deck and the sideboard has one design, which an edit may change
 * only once.
 */
export function distinctDesigns(cards: ProxyCard[]): ProxyCard[] {
  return [...Map.groupBy(cards, (card) => card.proxy.file).values()].flatMap((twins) => twins.slice(0, 1));
}

export function textPath({ proxy }: ProxyCard, face: number, key: TextKey): Step[] {
  return ['faces', face, 'texts', proxy.language, key];
}

export function ownText(card: ProxyCard, face: number, key: TextKey): string | undefined {
  return textAt(card.proxy.design, textPath(card, face, key));
}

export const facesOf = ({ proxy }: ProxyCard) => [...proxy.face_names.keys()];
export const sideOf = ({ proxy }: ProxyCard, face: number) => (proxy.is_two_sided && face > 0 ? 'back' : 'front');
export const hasEditedRules = (card: ProxyCard) => facesOf(card).some((face) => ownText(card, face, 'rules_override'));

export function statusOf({ proxy }: ProxyCard): Status {
  if (textAt(proxy.design, ['style']) === 'original') return 'original';
  return textAt(proxy.design, ['status']) === 'done' ? 'done' : 'draft';
}

export function statusChanges(cards: ProxyCard[], isDone: boolean): Change[] {
  return distinctDesigns(cards).flatMap((card) => designChanges(card, ['status'], isDone ? 'done' : undefined));
}

/** The changes that make a card show its original scan. The design stays, and its styles are kept under `before`. */
export function restoreChanges(card: ProxyCard): Change[] {
  if (statusOf(card) === 'original') return [];
  const style = textAt(card.proxy.design, ['style']) ?? null;
  const faces = facesOf(card).map((face) => textAt(card.proxy.design, ['faces', face, 'style']) ?? null);
  return [
    ...designChanges(card, ['before'], style || faces.some(Boolean) ? { style, faces } : undefined),
    ...facesOf(card).flatMap((face) => designChanges(card, ['faces', face, 'style'], undefined)),
    designChange(card, ['style'], 'original'),
  ];
}

export function redesignChanges(card: ProxyCard): Change[] {
  if (statusOf(card) !== 'original') return [];
  const before = (...path: Step[]) => textAt(card.proxy.design, ['before', ...path]);
  return [
    designChange(card, ['style'], before('style')),
    ...facesOf(card).flatMap((face) => designChanges(card, ['faces', face, 'style'], before('faces', face))),
    ...designChanges(card, ['before'], undefined),
  ];
}

/** The id of a card's collection, or an empty text if it has none. */
export function collectionOf(card: ProxyCard, list: Decklist): string {
  return textAt(card.proxy.design, ['collection']) ?? textAt(list.settings, ['collection']) ?? '';
}

/** The changes that put cards in a collection. An empty `id` takes them out of any collection, even the deck's. */
export function assignChanges(cards: ProxyCard[], list: Decklist, id: string): Change[] {
  const isUsual = id === (textAt(list.settings, ['collection']) ?? '');
  return distinctDesigns(cards).flatMap((card) => designChanges(card, ['collection'], isUsual ? undefined : id));
}

/** A name without its case, accents and punctuation, for comparing. */
export function folded(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A name for a file, made from `name`, that is not among `taken`. */
export function freeId(name: string, taken: string[], fallback: string): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const stem = (words.match(/[a-z\d]+/g)?.join('-') ?? fallback).slice(0, 60);
  let id = stem;
  for (let count = 2; taken.includes(id); count++) id = `${stem}-${count}`;
  return id;
}
