import { create } from 'zustand';
import type { CardChoice, CardView, DeckView, PrintTask, TaskReport } from '../base/api/types';
import { cardsInPlay } from '../base/store/store';

/** Which cards to make, and how many. It is not saved, and lasts only while the page is open. */
export type Selection = {
  deck?: string;
  isOneOfEach: boolean;
  isChangedOnly: boolean;
  /** The number of the print that changes are counted from, if that is not the last one. */
  since?: number;
  isEveryEdition: boolean;
  /** Whether even a large print is previewed to its end. */
  isPreviewWhole: boolean;
  /** The keys of the cards that are unticked. `counts` is by cards' keys too. */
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

export type Chosen = Pick<PrintTask, 'deck' | 'only' | 'one_of_each' | 'copies' | 'changed' | 'since'>;

const deckOf = (decks: DeckView[], selection: Selection) => decks.find(({ id }) => id === selection.deck);

export function offeredCards(decks: DeckView[], selection: Selection): CardView[] {
  const deck = deckOf(decks, selection);
  return (deck ? [deck] : decks).flatMap(cardsInPlay);
}

export const usualCopies = (card: CardView, selection: Selection) =>
  selection.isOneOfEach ? Math.min(card.copies, 1) : card.copies * card.sets;

export const copiesOf = (card: CardView, selection: Selection) =>
  selection.leftOut.has(card.key) ? 0 : (selection.counts.get(card.key) ?? usualCopies(card, selection));

/** A card that has been given no copies is left out of every job, just as one that has been unticked. */
export const isKept = (card: CardView, selection: Selection) =>
  !selection.leftOut.has(card.key) && selection.counts.get(card.key) !== 0;

/** The cards that an export or a box has. */
export const exportedCards = (decks: DeckView[], selection: Selection) =>
  offeredCards(decks, selection).filter((card) => isKept(card, selection) && card.copies > 0);

/** Whether a print has another number of some kept card than an export or a box has. */
export const hasOwnCopies = (decks: DeckView[], selection: Selection) =>
  offeredCards(decks, selection).some(
    (card) => isKept(card, selection) && copiesOf(card, selection) !== card.copies * card.sets,
  );

export const chosenCards = (decks: DeckView[], selection: Selection) =>
  offeredCards(decks, selection).filter((card) => copiesOf(card, selection) > 0);

export const totalCopies = (decks: DeckView[], selection: Selection) =>
  offeredCards(decks, selection).reduce((total, card) => total + copiesOf(card, selection), 0);

/** The choice of cards without their counts, for the tasks that take each card as often as its deck has it. */
export function cardsOnly(decks: DeckView[], selection: Selection): CardChoice {
  const offered = offeredCards(decks, selection);
  const kept = offered.filter((card) => isKept(card, selection));
  return {
    deck: deckOf(decks, selection)?.id,
    only: kept.length < offered.length ? kept.map(({ key }) => key) : undefined,
  };
}

export function toPrint(decks: DeckView[], selection: Selection): Chosen {
  const offered = new Set(offeredCards(decks, selection).map(({ key }) => key));
  return {
    ...cardsOnly(decks, selection),
    one_of_each: selection.isOneOfEach,
    copies: Object.fromEntries([...selection.counts].filter(([key]) => offered.has(key))),
    changed: selection.isChangedOnly,
    since: selection.isChangedOnly && !selection.isEveryEdition ? selection.since : undefined,
  };
}

/**
 * A print of more copies than this is previewed by its `FIRST_COPIES`, a number that fills whole sheets of nine, eight,
 * six or four cards.
 */
export const WHOLE_UP_TO = 144;
export const FIRST_COPIES = 72;

/**
 * Whether the server shortens the preview of a game that has pieces. It shows the start of the cards and of each deck of
 * pieces, so that every kind is in view.
 */
export function isShortened(decks: DeckView[], selection: Selection): boolean {
  const cards = decks.filter(({ kind }) => kind === 'card');
  const groups = [cards, ...decks.filter(({ kind }) => kind !== 'card').map((deck) => [deck])];
  return groups.some((group) => totalCopies(group, selection) > WHOLE_UP_TO);
}

/** The start of a print, given each card's key and copies. */
export function firstCopies(cards: { key: string; copies: number }[]): Chosen {
  const counts = new Map<string, number>();
  let room = FIRST_COPIES;
  for (const { key, copies } of cards) {
    if (room === 0) break;
    const count = Math.min(room, copies);
    counts.set(key, count);
    room -= count;
  }
  return { only: [...counts.keys()], copies: Object.fromEntries(counts), changed: false };
}

export const copiesIn = ({ printed }: TaskReport) => printed.reduce((sum, { copies }) => sum + copies, 0);
