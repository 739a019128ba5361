// Applies the search, the filters and the order to the game's cards.

import { useDeferredValue, useMemo } from 'react';
import type { CardView, DeckView } from '../base/api/types';
import { useGame, useStudio } from '../base/store/store';
import { type Holds, noHolds, useHolds } from './holds';
import { sorted } from './sorting';
import { type ProblemsByCard, type ShownDeck, useView } from './view';

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const searchTexts = new WeakMap<CardView, string>();

function searchTextOf(card: CardView): string {
  const text =
    searchTexts.get(card) ??
    fold([card.name, card.kind, card.subkind, card.proxy?.original_name, ...card.cells].join('\n'));
  searchTexts.set(card, text);
  return text;
}

export type ShownDecks = {
  /** Every deck, each with those of its cards that pass the search and the filters, in the chosen order. */
  decks: ShownDeck[];
  /** Whether a card that has been edited is held where it no longer belongs. */
  isOutOfPlace: boolean;
};

export function useShownDecks(problems: ProblemsByCard): ShownDecks {
  const { decks } = useGame();
  const holds = useHolds();
  const picked = useStudio((studio) => studio.filter);
  const { search: typed, deck: deckId, kind, column, value, onlyProblems, sort } = useView();
  const search = useDeferredValue(typed);
  const cardsWithProblems = onlyProblems ? problems : null;
  return useMemo(() => {
    const needles = fold(search).split(/\s+/).filter(Boolean);
    const keys = picked && new Set(picked.cards);
    const arrange = (deck: DeckView, held: Holds): CardView[] => {
      if (deckId !== undefined && deck.id !== deckId) return [];
      const columnIndex = deck.columns.findIndex(({ key }) => key === column);
      const passes = (card: CardView) =>
        (kind === undefined || card.kind === kind) &&
        (value === undefined || card.cells[columnIndex] === value) &&
        (!keys || keys.has(card.key)) &&
        (!cardsWithProblems || cardsWithProblems.has(card.key)) &&
        needles.every((needle) => searchTextOf(card).includes(needle));
      const cards = deck.cards.filter((card) => held.inSight.has(card.key) || passes(card));
      return sort ? sorted(deck, cards, sort, held.sortedAs) : cards;
    };
    const shown = decks.map((deck) => ({ deck, cards: arrange(deck, holds) }));
    const differs = ({ deck, cards }: ShownDeck) => {
      const withoutHolds = arrange(deck, noHolds);
      return cards.some((card, index) => card !== withoutHolds[index]);
    };
    const hasHolds = holds.inSight.size > 0 || holds.sortedAs.size > 0;
    return { decks: shown, isOutOfPlace: hasHolds && shown.some(differs) };
  }, [decks, picked, search, deckId, kind, column, value, cardsWithProblems, sort, holds]);
}
