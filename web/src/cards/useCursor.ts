// The grid tracks its active cell by position. This hook tracks it by card and column, and moves the grid's active cell
// when they move.

import { type FocusEvent, type RefObject, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { DataGridHandle } from 'react-data-grid';
import type { CardView, ColumnView, DeckView } from '../base/api/types';
import { withDepartedColumn } from '../base/store/departed';
import { selectCards, useStudio } from '../base/store/store';
import type { Cell } from '../shell/sheet/ranges';
import { alignedTo, useOpenCard } from './openCard';
import type { ShownDeck } from './view';

/** `column` is a column's id, or nothing for the column of numbers. `at` is where the grid has its active cell. */
type Cursor = { card: string; column: string | undefined; at: Cell };

/** The rows and columns that were in the grid when a cell's editor opened. */
type Held = ShownDeck;

/** The held rows and columns, in their held order, with the current contents of `deck`. */
function withCardsOf(held: Held, deck: DeckView): ShownDeck {
  const columns = held.deck.columns.map((old) => deck.columns.find(({ id }) => id === old.id) ?? old);
  const areSame = columns.length === deck.columns.length && columns.every((column, at) => column === deck.columns[at]);
  const shown = areSame ? deck : { ...deck, columns };
  const current = new Map(deck.cards.map((card) => [card.key, card]));
  const cards = held.cards.map((old) => {
    const card = current.get(old.key);
    return alignedTo(shown.columns, card ? { card, deck } : { card: old, deck: held.deck });
  });
  return { deck: shown, cards };
}

function withColumns(deck: DeckView, cards: CardView[], columns: ColumnView[]): ShownDeck {
  if (columns === deck.columns) return { deck, cards };
  return { deck: { ...deck, columns }, cards: cards.map((card) => alignedTo(columns, { card, deck })) };
}

/** Where a card's cell lies, if both the card and the column are shown. */
function positionOf({ deck, cards }: ShownDeck, card: string, column: string | undefined): Cell | undefined {
  const cell = {
    row: cards.findIndex(({ key }) => key === card),
    column: deck.columns.findIndex(({ id }) => id === column),
  };
  return cell.row < 0 || (cell.column < 0 && column !== undefined) ? undefined : cell;
}

/**
 * Gives the rows and columns for the grid. They keep still while a cell's editor is open, and a card or column that is
 * deleted from under the cursor stays until the cursor leaves it. Only `deck.columns` and `cards` of `shown` agree in
 * their order of cells; `deck.cards` is as given.
 */
export function useCursor({ deck, cards }: ShownDeck, grid: RefObject<DataGridHandle | null>) {
  const [cursor, setCursor] = useState<Cursor | null>(null);
  const [held, setHeld] = useState<Held | null>(null);
  const departed = useStudio((studio) => studio.departed);
  const open = useOpenCard();
  const gone = open?.isGone && open.card.key === cursor?.card ? open.card : undefined;
  const rowOfGone = gone ? (cursor?.at.row ?? 0) : 0;
  const column = cursor?.column;
  const hasFocus = useRef(false);
  const isRepositioning = useRef(false);

  const columns = useMemo(() => withDepartedColumn(deck.columns, deck.id, column, departed), [deck, column, departed]);
  const shown = useMemo(() => {
    if (held) return withCardsOf(held, deck);
    return withColumns(deck, gone ? cards.toSpliced(rowOfGone, 0, gone) : cards, columns);
  }, [held, deck, cards, columns, gone, rowOfGone]);
  const latest = useRef(shown);
  latest.current = shown;

  /**
   * Records where the grid has put its active cell. It gives true if the user moved it, and false if it only followed
   * its card.
   */
  function moveTo(at: Cell | undefined): boolean {
    const card = at && shown.cards[at.row];
    setCursor(card ? { card: card.key, column: shown.deck.columns[at.column]?.id, at } : null);
    return !isRepositioning.current;
  }

  useLayoutEffect(() => {
    if (!cursor || held) return;
    const found = positionOf(shown, cursor.card, cursor.column);
    if (found?.row === cursor.at.row && found.column === cursor.at.column) return;
    const to = found ?? {
      row: Math.min(cursor.at.row, shown.cards.length - 1),
      column: Math.min(cursor.at.column, shown.deck.columns.length - 1),
    };
    // When the focused cell is removed, the focus goes to the page's body without a blur event.
    const focused = document.activeElement;
    const shouldFocus = hasFocus.current && (focused === document.body || grid.current?.element?.contains(focused));
    isRepositioning.current = true;
    if (to.row >= 0) grid.current?.setActivePosition({ rowIdx: to.row, idx: to.column + 1 }, { shouldFocus });
    isRepositioning.current = false;
    moveTo(to);
    if (found || !shouldFocus) return;
    // The user took the card or column away, so the cursor's new card is selected as after any other move.
    const newCard = shown.cards[to.row];
    selectCards(newCard ? [newCard.key] : []);
    // The grid gives no focus to a position that it had already, though another cell lies there now.
    const isSamePosition = to.row === cursor.at.row && to.column === cursor.at.column;
    if (isSamePosition) grid.current?.element?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  });

  /** Keeps the rows and columns still until the function that it returns is called. */
  const hold = useCallback(() => {
    setHeld(latest.current);
    return () => setHeld(null);
  }, []);

  const focusHandlers = {
    onFocus: () => {
      hasFocus.current = true;
    },
    onBlur: (event: FocusEvent) => {
      // Another window takes the focus only for a while, and the keys then come back to the same cell.
      if (document.activeElement !== event.target) hasFocus.current = false;
    },
  };

  return { shown, cursor, moveTo, hold, focusHandlers };
}
