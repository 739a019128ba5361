import { edit, whenSaved } from '../../api/edits';
import { gameNow, useStudio, whenLoaded } from '../../api/store';
import type { Change, DeckView, ListEntry, ListLine } from '../../api/types';
import { type Decklist, decklistsOf, folded, type ProxyCard } from './cards';
import { sectionOf } from './grouping';

export type DeckLine = ListLine & { deck: DeckView };

export function linesOf(list: Decklist): DeckLine[] {
  return list.decks.flatMap((deck) => deck.lines.map((line) => ({ ...line, deck })));
}

export const linesOfCard = (list: Decklist, key: string) => linesOf(list).filter(({ card }) => card === key);

/** Without an entry, it removes the line. */
export function lineChange({ deck, line }: DeckLine, entry?: ListEntry): Change {
  return { op: 'line', deck: deck.id, line, entry };
}

/** The last go first, so that the others keep their numbers. */
export function removals(lines: DeckLine[]): Change[] {
  return lines.toSorted((one, other) => other.line - one.line).map((line) => lineChange(line));
}

/** Folds a card's lines into one. A token that the deck makes has none, and gets one. */
export function entryChanges(list: Decklist, card: ProxyCard, values: Partial<ListEntry>): Change[] {
  const lines = linesOfCard(list, card.key);
  const [first, ...others] = lines;
  const copies = lines.reduce((sum, { entry }) => sum + entry.copies, 0) || card.copies;
  if (first) return [lineChange(first, { ...first.entry, copies, ...values }), ...removals(others)];
  const deck = list.decks.find(({ cards }) => cards.some(({ key }) => key === card.key))?.id ?? 'main';
  const entry = { copies, name: card.proxy.original_name, set: '', number: '', section: sectionOf(deck), ...values };
  return [{ op: 'line', deck, entry }];
}

/** One more copy, if the deck has the card already. */
export function additionChanges(list: Decklist, name: string, section: ListEntry['section']): Change[] {
  const same = linesOf(list).find(({ entry }) => entry.section === section && folded(entry.name) === folded(name));
  if (same) return [lineChange(same, { ...same.entry, copies: same.entry.copies + 1 })];
  return [{ op: 'line', deck: list.decks[0]?.id ?? 'main', entry: { copies: 1, name, set: '', number: '', section } }];
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Lines go by number, so `changesOf` is only asked once the page has seen what every earlier edit did to them. */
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
