import { useDeferredValue, useMemo } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { setGalleryFilter, useGame, useProblems, useStudio } from '../api/store';
import type { CardView, DeckView, ProblemView } from '../api/types';

/** `by` is a column's key, or one of `factsToSortBy`. */
export type Sort = { by: string; isDescending: boolean };
export type Scope = 'selected' | 'shown' | 'all';
type Narrowing = {
  search: string;
  deck?: string;
  kind?: string;
  column?: string;
  value?: string;
  onlyProblems: boolean;
};
type View = Narrowing & { sort: Sort | null; isEditing: boolean; isRendering: Scope | null };

const everything: Narrowing = {
  search: '',
  deck: undefined,
  kind: undefined,
  column: undefined,
  value: undefined,
  onlyProblems: false,
};

/** Which cards the screen shows, and how. It outlives a visit to another screen. */
export const useView = create<View>(() => ({ ...everything, sort: null, isEditing: false, isRendering: null }));

export type Panes = 'gallery' | 'both' | 'sheet';
type Look = { panes: Panes; cardWidth: number; trim: boolean; bleed: boolean; safe: boolean };

export const useLook = create<Look>()(
  persist((): Look => ({ panes: 'both', cardWidth: 150, trim: false, bleed: false, safe: false }), {
    name: 'overhand.cards',
  }),
);

export function showAllCards() {
  useView.setState(everything);
  setGalleryFilter(null);
}

export type ProblemsByCard = Map<string | null, ProblemView[]>;

export function useProblemsByCard(): ProblemsByCard {
  const problems = useProblems();
  return useMemo(
    () =>
      Map.groupBy(
        problems.filter(({ level }) => level !== 'note'),
        ({ card }) => card,
      ),
    [problems],
  );
}

export const worstLevel = (problems: ProblemView[]) =>
  problems.some(({ level }) => level === 'error') ? 'error' : 'warning';

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const searchTexts = new WeakMap<CardView, string>();

function searchTextOf(card: CardView): string {
  const text =
    searchTexts.get(card) ??
    fold([card.name, card.kind, card.subkind, card.proxy?.original_name, ...card.cells].join('\n'));
  searchTexts.set(card, text);
  return text;
}

const factsToSortBy: Record<string, (card: CardView) => string> = {
  ':name': (card) => card.name,
  ':type': (card) => card.kind,
  ':mana': (card) => String(card.proxy?.mana_value ?? ''),
};

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export function compareCells(first: string, second: string): number {
  const difference = Number(first) - Number(second);
  return Number.isNaN(difference) ? collator.compare(first, second) : difference;
}

function sorted(deck: DeckView, cards: CardView[], { by, isDescending }: Sort): CardView[] {
  const column = deck.columns.findIndex(({ key }) => key === by);
  const textOf = (column < 0 && factsToSortBy[by]) || ((card: CardView) => card.cells[column] ?? '');
  // Empty cells come last either way, as in a spreadsheet.
  return cards.toSorted((a, b) => {
    const [first, second] = [textOf(a), textOf(b)];
    return Number(!first) - Number(!second) || compareCells(first, second) * (isDescending ? -1 : 1);
  });
}

export type ShownDeck = { deck: DeckView; cards: CardView[] };

/** Every deck, each with those of its cards that pass the search and the filters, in the chosen order. */
export function useShownDecks(problems: ProblemsByCard): ShownDeck[] {
  const { decks } = useGame();
  const picked = useStudio((studio) => studio.filter);
  const { search: typed, deck: deckId, kind, column, value, onlyProblems, sort } = useView();
  const search = useDeferredValue(typed);
  const troubled = onlyProblems ? problems : null;
  return useMemo(() => {
    const needles = fold(search).split(/\s+/).filter(Boolean);
    const keys = picked && new Set(picked.cards);
    return decks.map((deck) => {
      const at = deck.columns.findIndex(({ key }) => key === column);
      const passes = (card: CardView) =>
        (deckId === undefined || deck.id === deckId) &&
        (kind === undefined || card.kind === kind) &&
        (value === undefined || card.cells[at] === value) &&
        (!keys || keys.has(card.key)) &&
        (!troubled || troubled.has(card.key)) &&
        needles.every((needle) => searchTextOf(card).includes(needle));
      const cards = deck.cards.filter(passes);
      return { deck, cards: sort ? sorted(deck, cards, sort) : cards };
    });
  }, [decks, picked, search, deckId, kind, column, value, troubled, sort]);
}
