import { type PointerEvent, type RefObject, useEffect, useEffectEvent, useState } from 'react';
import type { CellKeyboardEvent, DataGridHandle } from 'react-data-grid';
import type { CardView, DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { selectCards } from '../base/store/store';
import { toast } from '../base/ui';
import { isTextField } from '../shell/navigation/commands';
import { type Cell, copyRange, parseClipboard, pasteChanges, rangeBetween } from '../shell/sheet/ranges';
import { readOnlyReason } from './actions';
import { savePaste } from './adding';
import { holdInPlace, holdInSight } from './holds';
import { words } from './words';

const arrows: Record<string, Cell> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/**
 * The cell that contains an element. The grid counts from 1, and has a row of headers and a column of numbers before
 * the cells.
 */
function cellUnder(target: EventTarget): Cell | undefined {
  const element = target instanceof Element ? target.closest('[role=gridcell]') : null;
  return element
    ? { row: Number(element.parentElement?.ariaRowIndex) - 2, column: Number(element.ariaColIndex) - 2 }
    : undefined;
}

type Ends = { anchor: Cell; reach: Cell };

/** A block by the keys of its cards and the ids of its columns, each in order from the anchor's. */
type Block = { cards: string[]; columns: (string | undefined)[] };

function itemsBetween<T>(items: T[], from: number, to: number): T[] {
  const between = items.slice(Math.min(from, to), Math.max(from, to) + 1);
  return from <= to ? between : between.reverse();
}

function blockOf(deck: DeckView, cards: CardView[], { anchor, reach }: Ends): Block {
  // The column of numbers comes first, and has no id.
  const ids = [undefined, ...deck.columns.map(({ id }) => id)];
  return {
    cards: itemsBetween(cards, anchor.row, reach.row).map(({ key }) => key),
    columns: itemsBetween(ids, anchor.column + 1, reach.column + 1),
  };
}

/** Where a block's corners are now. If other cells have come between its own, it shrinks to the cursor's cell. */
function endsOf(deck: DeckView, cards: CardView[], block: Block | null, cursor: Cell | undefined): Ends | null {
  if (block) {
    const rowOf = (key: string | undefined) => cards.findIndex((card) => card.key === key);
    const columnOf = (id: string | undefined) => deck.columns.findIndex((column) => column.id === id);
    const anchor = { row: rowOf(block.cards[0]), column: columnOf(block.columns[0]) };
    const reach = { row: rowOf(block.cards.at(-1)), column: columnOf(block.columns.at(-1)) };
    if (JSON.stringify(blockOf(deck, cards, { anchor, reach })) === JSON.stringify(block)) return { anchor, reach };
  }
  return cursor ? { anchor: cursor, reach: cursor } : null;
}

/** A block of selected cells, with the clipboard. The grid itself knows only one cell, which is the `cursor`. */
export function useRange(
  deck: DeckView,
  cards: CardView[],
  cursor: Cell | undefined,
  grid: RefObject<DataGridHandle | null>,
) {
  const t = useWords(words);
  const [chosen, setChosen] = useState<Block | null>(null);
  const ends = endsOf(deck, cards, chosen, cursor);
  const [isDragging, setDragging] = useState(false);
  const lastColumn = deck.columns.length - 1;
  const block = ends && rangeBetween(ends.anchor, ends.reach);
  // The column of numbers stands for whole rows.
  const range = block && block.left < 0 ? { ...block, left: 0, right: lastColumn } : block;

  function selectBlock(anchor: Cell, to: Cell) {
    const reach = {
      row: Math.max(0, Math.min(cards.length - 1, to.row)),
      column: Math.max(-1, Math.min(lastColumn, to.column)),
    };
    if (anchor === ends?.anchor && reach.row === ends.reach.row && reach.column === ends.reach.column) return;
    const next = blockOf(deck, cards, { anchor, reach });
    setChosen(next);
    holdInSight(next.cards);
    // The anchor's card comes last, and so stays in view.
    selectCards(next.cards.toReversed());
  }

  function fillRange(label: string, values: string[][]) {
    const reason = readOnlyReason(deck);
    if (reason) return toast(reason);
    if (!range) return;
    if (values.some((row) => row.slice(lastColumn + 1 - range.left).some(Boolean))) toast(t.pasteCut);
    const changes = pasteChanges(deck, cards, range, values);
    holdInPlace(changes.flatMap((change) => (change.op === 'cell' ? change.card : [])));
    void savePaste(label, deck, changes);
  }

  function onKeyDown(event: CellKeyboardEvent) {
    if (!ends) return;
    const arrow = event.shiftKey && arrows[event.key];
    if (arrow) {
      const to = {
        row: ends.reach.row + arrow.row,
        column: Math.max(Math.min(0, ends.anchor.column), ends.reach.column + arrow.column),
      };
      selectBlock(ends.anchor, to);
      grid.current?.scrollToCell({ rowIdx: to.row, idx: to.column + 1 });
    } else if (event.key === 'a' && (event.ctrlKey || event.metaKey))
      selectBlock({ row: 0, column: -1 }, { row: cards.length - 1, column: -1 });
    else if ((event.key === 'Delete' || event.key === 'Backspace') && ends.anchor.column >= 0)
      fillRange(t.clear, [['']]);
    else return;
    event.preventGridDefault();
    event.preventDefault();
  }

  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    const { type, clipboardData: data } = event;
    const focused = document.activeElement;
    if (!data || !range || isTextField(focused) || !grid.current?.element?.contains(focused)) return;
    event.preventDefault();
    if (type !== 'paste') data.setData('text/plain', copyRange(cards, range));
    else if (data.types.includes('text/plain')) fillRange(t.paste, parseClipboard(data.getData('text/plain')));
    if (type === 'cut') fillRange(t.clear, [['']]);
  });
  // With no text selected, a browser may send these to the page rather than to the cell.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, (event) => onClipboard(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const handlers = {
    onPointerDown: (event: PointerEvent) =>
      setDragging(!isTextField(event.target) && cellUnder(event.target) !== undefined),
    onPointerMove: (event: PointerEvent) => {
      if (event.buttons !== 1) return setDragging(false);
      const cell = isDragging && cellUnder(event.target);
      if (cell && ends) selectBlock(ends.anchor, cell);
    },
  };

  return {
    range,
    handlers,
    onKeyDown,
    startAt: (cell: Cell) => selectBlock(cell, cell),
    extendTo: (cell: Cell) => selectBlock(ends?.anchor ?? cell, cell),
    forget: () => setChosen(null),
  };
}
