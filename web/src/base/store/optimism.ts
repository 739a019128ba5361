// Works out how the game will look once the queued edits are saved.

import type { CardView, Change, DeckView, GameView, JsonValue } from '../api/types';
import { valueAt, withValue } from './changes';
import type { PendingEdit } from './store';

/** The changes that are unsaved, or were saved after `revision`. Anything read at that revision may lack them. */
export function changesSince(pending: PendingEdit[], revision: number): Change[] {
  return pending
    .filter(({ savedAt }) => savedAt === undefined || savedAt > revision)
    .flatMap(({ edit }) => edit.changes);
}

/** A file's JSON as it will be once the changes are saved. */
export function foreseeJson(file: string, json: JsonValue, changes: Change[]): JsonValue {
  let result = json;
  for (const change of changes) {
    if ((change.op !== 'set' && change.op !== 'remove') || change.file !== file) continue;
    if (change.op === 'set') result = withValue(result, change.path, change.value) ?? null;
    else if (isStillThere(result, change)) result = withValue(result, change.path, undefined) ?? null;
  }
  return result;
}

// Tells whether the item that a change removes is still there. Removing it from a list twice would take the next item
// too.
function isStillThere(json: JsonValue, { path, was }: Change & { op: 'remove' }): boolean {
  return typeof path.at(-1) !== 'number' || JSON.stringify(valueAt(json, path)) === JSON.stringify(was?.[0]);
}

/** The key of the card, or the name of the file, that a change is made to. */
function subjectOf(change: Change): string | undefined {
  if (change.op === 'cell') return change.card;
  return 'file' in change ? change.file : undefined;
}

/** The game as it will be once the changes are saved. Decks and cards that do not change keep their identity. */
export function foreseeGame(game: GameView, changes: Change[]): GameView {
  if (changes.length === 0) return game;
  const bySubject = new Map<string, Change[]>();
  for (const change of changes) {
    const subject = subjectOf(change);
    if (subject !== undefined) bySubject.set(subject, [...(bySubject.get(subject) ?? []), change]);
  }
  const decks = game.decks.map((deck) => {
    const cards = deck.cards.map((card) => foreseeCard(deck, card, bySubject.get(card.proxy?.file ?? card.key)));
    return cards.some((card, index) => card !== deck.cards[index]) ? { ...deck, cards } : deck;
  });
  const settings = foreseeJson('game.json', game.settings, changes);
  if (decks.some((deck, index) => deck !== game.decks[index])) return { ...game, settings, decks };
  return settings === game.settings ? game : { ...game, settings };
}

/** A card as it will be once the changes, which must all be its own, are saved. */
export function foreseeCard(deck: DeckView, card: CardView, changes: Change[] | undefined): CardView {
  if (!changes) return card;
  if (card.proxy)
    return { ...card, proxy: { ...card.proxy, design: foreseeJson(card.proxy.file, card.proxy.design, changes) } };
  const typed = new Map<string, string>();
  for (const change of changes) {
    if (change.op === 'cell') typed.set(change.column, change.value);
  }
  return { ...card, cells: deck.columns.map(({ id }, index) => typed.get(id) ?? card.cells[index] ?? '') };
}
