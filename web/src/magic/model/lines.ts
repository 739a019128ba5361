// Changes to the lines of a decklist. Each line keeps its own tags, so a card's lines are never folded into one.

import type { Change, DeckView, ListEntry, ListLine, Printing } from '../../base/api/types';
import { edit, whenSaved } from '../../base/store/edits';
import { gameNow, useStudio, whenLoaded } from '../../base/store/store';
import { type Decklist, decklistsOf, folded, type ProxyCard } from './cards';
import { sectionOf } from './grouping';

export type DeckLine = ListLine & { deck: DeckView };

export function linesOf(list: Decklist): DeckLine[] {
  return list.decks.flatMap((deck) => deck.lines.map((line) => ({ ...line, deck })));
}

export const linesOfCard = (list: Decklist, key: string) => linesOf(list).filter(({ card }) => card === key);

const copiesIn = (lines: DeckLine[]) => lines.reduce((sum, { entry }) => sum + entry.copies, 0);

/** The number of copies that the list asks for. A token that the deck makes has no line, so its own count is used. */
export function listedCopies(list: Decklist, card: ProxyCard): number {
  return copiesIn(linesOfCard(list, card.key)) || card.copies;
}

/** The change that gives a line a new entry. Without an entry, it removes the line. */
export function lineChange(line: DeckLine, entry?: ListEntry): Change {
  return { op: 'line', deck: line.deck.id, line: line.id, was: line.entry.copies, entry };
}

/** Lines that say the same are told apart by their order, so the last must be changed first. */
const lastFirst = (lines: DeckLine[]) => lines.toSorted((one, other) => other.line - one.line);

export function removals(lines: DeckLine[]): Change[] {
  return lastFirst(lines).map((line) => lineChange(line));
}

/** Gives a line to a token that the deck makes. It names the printing, since many tokens share a name. */
function firstLine(list: Decklist, card: ProxyCard, values: Partial<ListEntry>): Change {
  const deck = list.decks.find(({ cards }) => cards.some(({ key }) => key === card.key))?.id ?? 'main';
  const { original_name: name, set, number } = card.proxy;
  return { op: 'line', deck, entry: { copies: card.copies, name, set, number, section: sectionOf(deck), ...values } };
}

/** The part of the deck that a card is in. A token that the deck makes has no line. */
export function partOf(list: Decklist, card: ProxyCard): ListEntry['section'] {
  const parts = linesOfCard(list, card.key).map(({ entry }) => entry.section);
  return parts.includes('commander') ? 'commander' : (parts[0] ?? 'tokens');
}

/** Moves a card to another part of the deck. One line is enough to make it a commander. */
export function moveChanges(list: Decklist, card: ProxyCard, section: ListEntry['section']): Change[] {
  const lines = linesOfCard(list, card.key);
  if (lines.length === 0) return [firstLine(list, card, { section })];
  const moved = section === 'commander' ? lines.slice(0, 1) : lines.filter(({ entry }) => entry.section !== section);
  return lastFirst(moved).map((line) => lineChange(line, { ...line.entry, section }));
}

/** Gives every line of a card another printing. */
export function printingChanges(list: Decklist, card: ProxyCard, values: Pick<ListEntry, 'set' | 'number'>): Change[] {
  const lines = linesOfCard(list, card.key);
  if (lines.length === 0) return [firstLine(list, card, values)];
  return lastFirst(lines).map((line) => lineChange(line, { ...line.entry, ...values }));
}

/**
 * The changes that set a card's number of copies. Extra copies go on its last line, and copies are removed from its
 * last line first.
 */
export function copiesChanges(list: Decklist, card: ProxyCard, copies: number): Change[] {
  const lines = linesOfCard(list, card.key);
  if (lines.length === 0) return [firstLine(list, card, { copies })];
  const changes: Change[] = [];
  let lacking = copies - copiesIn(lines);
  for (const line of lastFirst(lines)) {
    if (lacking === 0) break;
    const lineCopies = Math.max(0, line.entry.copies + lacking);
    changes.push(lineChange(line, lineCopies > 0 ? { ...line.entry, copies: lineCopies } : undefined));
    lacking -= lineCopies - line.entry.copies;
  }
  return changes;
}

/** The deck's cards that are any printing of this one, however the list spells their names. */
function cardsLike(list: Decklist, printing: Printing): ProxyCard[] {
  return list.cards.filter(({ proxy }) => proxy.oracle_id === printing.oracle_id);
}

/** The lines that name it and have no card, because it is still being looked up or is left out. */
function cardlessLines(list: Decklist, { name }: Printing): DeckLine[] {
  const names = [name, ...name.split(' // ')].map(folded);
  return linesOf(list).filter(({ card, entry }) => !card && names.includes(folded(entry.name)));
}

/** How many copies the deck has of any printing of a card, in all its parts. */
export function copiesInDeck(list: Decklist, printing: Printing): number {
  const known = cardsLike(list, printing).reduce((sum, card) => sum + listedCopies(list, card), 0);
  return known + copiesIn(cardlessLines(list, printing));
}

/** The changes that add a card to a part of the deck, as one more copy if that part has it already. */
export function additionChanges(list: Decklist, printing: Printing, section: ListEntry['section']): Change[] {
  const inSection = list.decks.filter(({ id }) => sectionOf(id) === section).flatMap(({ cards }) => cards);
  const card = cardsLike(list, printing).find(({ key }) => inSection.some((other) => other.key === key));
  if (card) return copiesChanges(list, card, listedCopies(list, card) + 1);
  const line = cardlessLines(list, printing).find(({ entry }) => entry.section === section);
  if (line) return [lineChange(line, { ...line.entry, copies: line.entry.copies + 1 })];
  const { set, number } = section === 'tokens' ? printing : { set: '', number: '' };
  const entry = { copies: 1, name: printing.name, set, number, section };
  return [{ op: 'line', deck: list.decks[0]?.id ?? 'main', entry }];
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Edits the lines of a decklist. `changesOf` is called only once the page shows the result of every earlier edit. */
export function editLines(label: string, list: Decklist, changesOf: (list: Decklist) => Change[], merge?: string) {
  const edited = lastEdit.then(async () => {
    await whenSaved();
    await whenLoaded(useStudio.getState().revision);
    const current = decklistsOf(gameNow()).find(({ index }) => index === list.index);
    return edit(label, current ? changesOf(current) : [], merge);
  });
  lastEdit = edited;
  return edited;
}
