import { EyeOff } from 'lucide-react';
import { type ComponentProps, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import {
  type CellKeyboardEvent,
  type CellKeyDownArgs,
  type Column,
  DataGrid,
  type DataGridHandle,
} from 'react-data-grid';
import type { CardView, ColumnView, DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { LevelIcon } from '../base/problems/ProblemNote';
import { findCard, useGame, useSelection } from '../base/store/store';
import { classes, toast } from '../base/ui';
import { gridClass } from '../base/ui/grid';
import { type Target, useRoute } from '../shell/navigation/routes';
import type { Cell } from '../shell/sheet/ranges';
import { fixedBy, readOnlyReason, titleOf } from './actions';
import { CellInput } from './CellInput';
import { CellText } from './CellText';
import { ColumnDialog, type ColumnTask } from './ColumnDialog';
import { ColumnHeader } from './ColumnHeader';
import { useOpenCard } from './openCard';
import styles from './Sheet.module.css';
import { SheetFooter } from './SheetFooter';
import { cancelTyping } from './typing';
import { useCursor } from './useCursor';
import { useRange } from './useRange';
import { type ProblemsByCard, type ShownDeck, worstLevel } from './view';
import { words } from './words';

const rowHeight = 30;
/**
 * The targets that have been visited. A link leads to its cell once, and not again when the sheet comes back into view.
 */
const visited = new WeakSet<Target>();
const keyOf = (card: CardView) => card.key;

/**
 * A width that fits most of a column's first cells, and all the short ones, since a number that is cut off is useless.
 */
function widthOf(deck: DeckView, column: ColumnView): number {
  const index = deck.columns.findIndex(({ id }) => id === column.id);
  const lengths = deck.cards
    .slice(0, 60)
    .map(({ cells }) => cells[index]?.length ?? 0)
    .sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * 0.92)] ?? 0;
  const longestShort = lengths.findLast((length) => length <= 8) ?? 0;
  return Math.min(300, Math.max(56, usual * 7.3 + 20, longestShort * 8.5 + 20, column.header.length * 7 + 32));
}

/** The grid's editor belongs to a position, so the rows and columns keep still for as long as it is open. */
function CellEditor({ hold, ...input }: ComponentProps<typeof CellInput> & { hold: () => () => void }) {
  useLayoutEffect(hold, [hold]);
  return <CellInput {...input} />;
}

/** One deck as a spreadsheet. */
export function Sheet({ problems, ...current }: ShownDeck & { problems: ProblemsByCard }) {
  const t = useWords(words);
  const game = useGame();
  const grid = useRef<DataGridHandle>(null);
  const { shown, cursor, moveTo, hold, focusHandlers } = useCursor(current, grid);
  const { deck, cards } = shown;
  const currentDeck = current.deck;
  const { range, handlers, onKeyDown, startAt, extendTo, forget } = useRange(deck, cards, cursor?.at, grid);
  const [task, setTask] = useState<ColumnTask | null>(null);
  const startWith = useRef<'end' | 'all'>('end');
  const selection = useSelection();
  const selected = useMemo(() => new Set(selection), [selection]);
  const open = useOpenCard();
  const inView = open?.card.key;
  const chosen = open?.isChosen ? inView : undefined;
  const { target } = useRoute();
  // Measured once, so that columns keep still while their cells change.
  const [widths] = useState(() => new Map<string, number>());
  const { top = 0, bottom = -1, left = 0, right = -1 } = range ?? {};

  const columns = useMemo((): Column<CardView>[] => {
    const inRange = new Set(top === bottom && left === right ? [] : cards.slice(top, bottom + 1));
    const numberColumn: Column<CardView> = {
      key: '#',
      name: <abbr title={t.row}>#</abbr>,
      width: 32 + 7 * String(deck.cards.length).length,
      minWidth: 40,
      frozen: true,
      cellClass: styles.number,
      headerCellClass: styles.number,
      renderCell: ({ row, rowIdx }) => (
        <>
          {problems.has(row.key) && <LevelIcon level={worstLevel(problems.get(row.key) ?? [])} />}
          {row.is_left_out ? <EyeOff size={13} role="img" aria-hidden={false} aria-label={t.leftOut} /> : rowIdx + 1}
        </>
      ),
    };
    const cellColumns = deck.columns.map((column, index): Column<CardView> => {
      if (!widths.has(column.id)) widths.set(column.id, widthOf(currentDeck, column));
      const isGone = !currentDeck.columns.includes(column);
      return {
        key: column.id,
        name: titleOf(column),
        width: widths.get(column.id),
        resizable: true,
        frozen: index === 0 && column.part === 'name',
        editable: (card) => !readOnlyReason(deck) && !fixedBy(card, column),
        editorOptions: { closeOnExternalRowChange: false },
        headerCellClass: classes(styles.headerCell, isGone && styles.gone),
        cellClass: (card) =>
          classes(
            index >= left && index <= right && inRange.has(card) && styles.inRange,
            problems.get(card.key)?.some((problem) => problem.column === column.key) && styles.troubled,
          ),
        renderHeaderCell: () => <ColumnHeader deck={deck} column={column} onTask={setTask} />,
        renderCell: ({ row }) => <CellText text={row.cells[index]} reason={fixedBy(row, column)} />,
        renderEditCell: ({ row }) => (
          <CellEditor
            hold={hold}
            deck={deck}
            // The grid gives the row as it was when editing began.
            card={cards.find(({ key }) => key === row.key) ?? row}
            column={column}
            savesItself={false}
            startWith={startWith.current}
            aria-label={titleOf(column)}
            className={styles.editor}
          />
        ),
      };
    });
    return [numberColumn, ...cellColumns];
  }, [deck, currentDeck, cards, hold, problems, widths, t, top, bottom, left, right]);

  const follow = useEffectEvent((key: string | undefined) => {
    const row = cards.findIndex((card) => card.key === key);
    // A block's anchor is the card in view, and the cursor may lie elsewhere in the block.
    const isEndOfBlock = top < bottom && (row === top || row === bottom) && selection.length > 1;
    if (row < 0 || key === cursor?.card || isEndOfBlock) return;
    if (grid.current?.element?.contains(document.activeElement)) {
      grid.current.setActivePosition({ rowIdx: row, idx: (cursor?.at.column ?? 0) + 1 }, { shouldFocus: true });
    } else grid.current?.scrollToCell({ rowIdx: row });
  });
  useEffect(() => follow(chosen), [chosen]);

  const targetRow = target.column ? cards.findIndex(({ key }) => key === target.card) : -1;
  const targetColumn = deck.columns.findIndex(({ key }) => key === target.column);
  useEffect(() => {
    if (targetRow < 0 || targetColumn < 0 || visited.has(target)) return;
    visited.add(target);
    grid.current?.setActivePosition({ rowIdx: targetRow, idx: targetColumn + 1 }, { shouldFocus: true });
  }, [target, targetRow, targetColumn]);

  function onMove(cell: Cell | undefined) {
    const isByUser = moveTo(cell);
    if (!cell) forget();
    else if (isByUser) startAt(cell);
  }

  function rowClass({ key, is_left_out }: CardView) {
    return classes(
      (selected.has(key) || key === inView) && styles.selected,
      is_left_out && styles.leftOut,
      !findCard(game, key) && styles.gone,
    );
  }

  /** Says why a cell does not open. The grid counts its column of numbers too. */
  function explainIfFixed(card: CardView, gridColumn: number) {
    const column = deck.columns[gridColumn - 1];
    const reason = column && fixedBy(card, column);
    if (reason) toast(t.fixed(reason));
  }

  function onCellKeyDown(args: CellKeyDownArgs<CardView>, event: CellKeyboardEvent) {
    if (args.mode === 'EDIT') return onEditorKeyDown(args, event);
    if (!event.currentTarget.contains(event.target as Node)) return event.preventGridDefault();
    startWith.current = event.key === 'Enter' || event.key === 'F2' ? 'end' : 'all';
    if (args.row && args.column && startWith.current === 'end') explainIfFixed(args.row, args.column.idx);
    // Enter opens the editor, and must not also be typed into it.
    if (event.key === 'Enter') event.preventDefault();
    // Tab leaves the grid rather than walk through every cell, and a paste is for the range rather than an editor.
    if (event.key === 'Tab' || (event.key === 'v' && (event.ctrlKey || event.metaKey))) event.preventGridDefault();
    if (args.row) onKeyDown(event);
    else if (event.key === 'Delete' || event.key === 'Backspace') event.preventDefault();
    else if (event.key === 'Enter') (event.target as HTMLElement).querySelector('button')?.click();
  }

  function onEditorKeyDown(args: CellKeyDownArgs<CardView> & { mode: 'EDIT' }, event: CellKeyboardEvent) {
    const { rowIdx, column } = args;
    // From the very last cell, the grid would let Tab leave and keep the editor open.
    if (event.key === 'Tab' && !event.shiftKey && rowIdx + 1 === cards.length && column.idx === deck.columns.length) {
      event.preventDefault();
      args.onClose();
    }
    if (event.key === 'Escape') cancelTyping();
    if (event.key !== 'Enter') return;
    if (event.shiftKey) return event.preventGridDefault();
    event.preventDefault();
    if (rowIdx + 1 >= cards.length) return;
    event.preventGridDefault();
    grid.current?.setActivePosition({ rowIdx: rowIdx + 1, idx: column.idx }, { shouldFocus: true });
  }

  return (
    <>
      <div className={styles.sheet} {...handlers} {...focusHandlers}>
        <DataGrid
          ref={grid}
          aria-label={t.sheet}
          className={gridClass}
          columns={columns}
          rows={cards}
          rowKeyGetter={keyOf}
          rowHeight={rowHeight}
          rowClass={rowClass}
          onActivePositionChange={({ row, rowIdx, column }) =>
            onMove(row && column ? { row: rowIdx, column: column.idx - 1 } : undefined)
          }
          onCellMouseDown={({ rowIdx, column }, event) => {
            startWith.current = 'end';
            if (!event.shiftKey) return onMove({ row: rowIdx, column: column.idx - 1 });
            event.preventGridDefault();
            event.preventDefault();
            extendTo({ row: rowIdx, column: column.idx - 1 });
          }}
          onCellDoubleClick={({ row, column }) => explainIfFixed(row, column.idx)}
          onCellKeyDown={onCellKeyDown}
        />
      </div>
      <SheetFooter deck={currentDeck} onAddColumn={() => setTask({ kind: 'addColumn' })} />
      {task && (
        <ColumnDialog
          deck={currentDeck}
          task={task}
          onClose={() => setTask(null)}
          onAdded={() => grid.current?.element?.scrollTo({ left: grid.current.element.scrollWidth })}
        />
      )}
    </>
  );
}
