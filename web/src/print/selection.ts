import { create } from 'zustand';
import type { CardView, DeckView, Task, TaskReport } from '../api/types';

/** Which cards to make, and how many. It is for this sitting only, and is not saved. */
export type Selection = {
  deck?: string;
  isOneOfEach: boolean;
  isChangedOnly: boolean;
  isEveryEdition: boolean;
  /** Whether even a large print is previewed to its end. */
  isPreviewWhole: boolean;
  /** Both go by cards' ids, as tasks do. */
  leftOut: ReadonlySet<string>;
  counts: ReadonlyMap<string, number>;
};

export const usePrintSelection = create<Selection>(() => ({
  isOneOfEach: false,
  isChangedOnly: false,
  isEveryEdition: false,
  isPreviewWhole: false,
  leftOut: new Set(),
  counts: new Map(),
}));

export const choose = (change: Partial<Selection>) => usePrintSelection.setState(change);

export type Chosen = Pick<Task, 'deck' | 'only' | 'copies' | 'changed'>;

const deckOf = (decks: DeckView[], selection: Selection) => decks.find(({ id }) => id === selection.deck);

export function offeredCards(decks: DeckView[], selection: Selection): CardView[] {
  return deckOf(decks, selection)?.cards ?? decks.flatMap((deck) => deck.cards);
}

export const usualCopies = (card: CardView, selection: Selection) =>
  selection.isOneOfEach ? Math.min(card.copies, 1) : card.copies;

export const copiesOf = (card: CardView, selection: Selection) =>
  selection.leftOut.has(card.id) ? 0 : (selection.counts.get(card.id) ?? usualCopies(card, selection));

export const chosenCards = (decks: DeckView[], selection: Selection) =>
  offeredCards(decks, selection).filter((card) => copiesOf(card, selection) > 0);

export const totalCopies = (decks: DeckView[], selection: Selection) =>
  offeredCards(decks, selection).reduce((total, card) => total + copiesOf(card, selection), 0);

/** For the tasks that take each card as often as its deck has it. */
export function cardsOnly(decks: DeckView[], selection: Selection): Chosen {
  const offered = offeredCards(decks, selection);
  const kept = offered.filter(({ id }) => !selection.leftOut.has(id));
  return {
    deck: deckOf(decks, selection)?.id,
    only: kept.length < offered.length ? kept.map(({ id }) => id) : undefined,
  };
}

export function toPrint(decks: DeckView[], selection: Selection): Chosen {
  const counted = offeredCards(decks, selection).filter(({ id }) => selection.counts.has(id));
  const copies = [
    ...(selection.isOneOfEach ? ['1'] : []),
    ...counted.map(({ id }) => `${id}=${selection.counts.get(id)}`),
  ];
  return { ...cardsOnly(decks, selection), copies, changed: selection.isChangedOnly };
}

/** A larger print is previewed by its first copies. At nine, eight, six or four to a sheet, those fill their last one. */
export const [WHOLE_UP_TO, FIRST_COPIES] = [144, 72];

/** The start of a print, given each card's id and copies. */
export function firstCopies(cards: [string, number][]): Chosen {
  const counts = new Map<string, number>();
  let room = FIRST_COPIES;
  for (const [id, copies] of cards) {
    if (room === 0) break;
    const count = Math.min(room, copies);
    counts.set(id, count);
    room -= count;
  }
  return { only: [...counts.keys()], copies: [...counts].map(([id, count]) => `${id}=${count}`), changed: false };
}

export const copiesIn = ({ printed }: TaskReport) => printed.reduce((sum, [, , , copies]) => sum + copies, 0);
