// The card that the Cards screen has open. It stays open if another program deletes it, so that the keys that follow
// reach no other card.

import { useLayoutEffect, useMemo } from 'react';
import type { CardView, ColumnView } from '../base/api/types';
import { cellOf } from '../base/store/changes';
import { forgetDeparted } from '../base/store/departed';
import { type CardInDeck, findCard, useGame, useSelectedCard, useStudio } from '../base/store/store';

export type OpenCard = CardInDeck & {
  /** Whether the card has left the deck. It is then shown as it last was. */
  isGone: boolean;
  /** Whether the user selected the card. Otherwise it only stands in while nothing is selected. */
  isChosen: boolean;
};

/** The card with its cells in the order of `columns`, which may be those of an earlier or later reading of its deck. */
export function alignedTo(columns: ColumnView[], { card, deck }: CardInDeck): CardView {
  if (columns === deck.columns) return card;
  return { ...card, cells: columns.map(({ id }) => cellOf(deck, card, id)) };
}

export function useOpenCard(): OpenCard | undefined {
  const game = useGame();
  const key = useStudio(({ selection }) => selection.at(-1));
  const departed = useStudio((studio) => studio.departed.cards.get(key ?? ''));
  const inView = useSelectedCard();
  return useMemo(() => {
    if (departed && !findCard(game, key)) {
      const deck = game.decks.find(({ id }) => id === departed.deck.id) ?? departed.deck;
      return { card: alignedTo(deck.columns, departed), deck, isGone: true, isChosen: true };
    }
    return inView && { ...inView, isGone: false, isChosen: inView.card.key === key };
  }, [game, key, departed, inView]);
}

/**
 * Forgets the departed cards when the screen opens. A card that was deleted while another screen was open was never
 * under the cursor here.
 */
export function useForgetDepartedOnOpen() {
  useLayoutEffect(() => {
    if (!useStudio.getState().waiting) forgetDeparted();
  }, []);
}
