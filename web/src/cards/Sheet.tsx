import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import {
  type CellKeyboardEvent,
  type CellKeyDownArgs,
  type Column,
  DataGrid,
  type DataGridHandle,
} from 'react-data-grid';
import { useSelectedCard, useSelection } from '../api/store';
import type { CardView, DeckView } from '../api/types';
import { type Target, useRoute } from '../app/navigation';
import { useWords } from '../i18n';
import { LevelIcon } from '../problems/ProblemNote';
import { classes } from '../ui';
import { gridClass } from '../ui/grid';
import { readOnlyReason, titleOf } from './actions';
import { CellInput } from './CellInput';
import { ColumnDialog, type ColumnTask } from './ColumnDialog';
import { ColumnHeader } from './ColumnHeader';
import styles from './Sheet.module.css';
import { SheetFooter } from './SheetFooter';
import { cancelTyping } from './typing';
import { useRange } from './useRange';
import { type ProblemsByCard, type ShownDeck, worstLevel } from './view';
import { words } from './words';

const rowHeight = 30;
/** A link leads to its cell once, and not again when the sheet comes back into view. */
const visited = new WeakSet<Target>();
const keyOf = (card: CardView) => card.key;

/** Wide enough for most of a column's first cells, and for all the short ones, as a number cut off says nothing. */
function widthOf(deck: DeckView, index: number): number {
  const lengths = deck.cards
    .slice(0, 60)
    .map(({ cells }) => cells[index]?.length ?? 0)
    .sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * 0.92)] ?? 0;
  const longestShort = lengths.findLast((length) => length <= 8) ?? 0;
  return Math.min(
    300,
    Math.max(56, usual * 7.3 + 20, longestShort * 8.5 + 20, (deck.columns[index]?.header.length ?? 0) * 7 + 32),
  );
}

/** One deck as a spreadsheet. */
export function Sheet({ deck, cards, problems }: ShownDeck & { problems: ProblemsByCard }) {
  const t = useWords(words);
  const grid = useRef<DataGridHandle>(null);
  const { range, anchor, handlers, onKeyDown, startAt, extendTo, forget } = useRange(deck, cards, grid);
  const [task, setTask] = useState<ColumnTask | null>(null);
  const startWith = useRef<'end' | 'all'>('end');
  const selection = useSelection();
  const selected = useMemo(() => new Set(selection), [selection]);
  const inView = useSelectedCard()?.card.key;
  const { target } = useRoute();
  // Measured once, so that columns keep still while their cells change.
  const [widths] = useState(() => new Map<string, number>());
  const { top = 0, bottom = -1, left = 0, right = -1 } = range ?? {};

  const columns = useMemo((): Column<CardView>[] => {
    const inRange = new Set(top === bottom && left === right ? [] : cards.slice(top, bottom + 1));
    const numbers: Column<CardView> = {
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
          {rowIdx + 1}
        </>
      ),
    };
    const own = deck.columns.map((column, index): Column<CardView> => {
      if (!widths.has(column.key)) widths.set(column.key, widthOf(deck, index));
      return {
        key: column.key,
        name: titleOf(column),
        width: widths.get(column.key),
        resizable: true,
        frozen: index === 0 && column.part === 'name',
        editable: !readOnlyReason(deck),
        editorOptions: { closeOnExternalRowChange: false },
        headerCellClass: styles.headerCell,
        cellClass: (card) =>
          classes(
            index >= left && index <= right && inRange.has(card) && styles.inRange,
            problems.get(card.key)?.some((problem) => problem.column === column.key) && styles.troubled,
          ),
        renderHeaderCell: () => <ColumnHeader deck={deck} column={column} onTask={setTask} />,
        renderCell: ({ row }) => row.cells[index]?.replaceAll('\n', ' ↵ '),
        renderEditCell: ({ row }) => (
          <CellInput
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
    return [numbers, ...own];
  }, [deck, cards, problems, widths, t, top, bottom, left, right]);

  const follow = useEffectEvent((key: string | undefined) => {
    const row = cards.findIndex((card) => card.key === key);
    if (row < 0 || row === anchor?.row) return;
    if (grid.current?.element?.contains(document.activeElement)) {
      grid.current.setActivePosition({ rowIdx: row, idx: (anchor?.column ?? 0) + 1 }, { shouldFocus: true });
    } else grid.current?.scrollToCell({ rowIdx: row });
  });
  useEffect(() => follow(inView), [inView]);

  const targetRow = target.column ? cards.findIndex(({ key }) => key === target.card) : -1;
  const targetColumn = columns.findIndex(({ key }) => key === target.column);
  useEffect(() => {
    if (targetRow < 0 || targetColumn < 0 || visited.has(target)) return;
    visited.add(target);
    grid.current?.setActivePosition({ rowIdx: targetRow, idx: targetColumn }, { shouldFocus: true });
  }, [target, targetRow, targetColumn]);

  function onCellKeyDown(args: CellKeyDownArgs<CardView>, event: CellKeyboardEvent) {
    if (args.mode === 'EDIT') return onEditorKeyDown(args, event);
    if (!event.currentTarget.contains(event.target as Node)) return event.preventGridDefault();
    startWith.current = event.key === 'Enter' || event.key === 'F2' ? 'end' : 'all';
    // Enter opens the editor, and must not also be typed into it.
    if (event.key === 'Enter') event.preventDefault();
    // Tab leaves the grid rather than walk through every cell, and a paste is for the range rather than an editor.
    if (event.key === 'Tab' || (event.key === 'v' && (event.ctrlKey || event.metaKey))) event.preventGridDefault();
    if (args.row) onKeyDown(event);
    else if (event.key === 'Delete' || event.key === 'Backspace') event.preventDefault();
    else if (event.key === 'Enter') (event.target as HTMLElement).querySelector('button')?.click();
  }

  function onEditorKeyDown({ rowIdx, column }: CellKeyDownArgs<CardView> & { mode: 'EDIT' }, event: CellKeyboardEvent) {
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
      <div className={styles.sheet} {...handlers}>
        <DataGrid
          ref={grid}
          aria-label={t.sheet}
          className={gridClass}
          columns={columns}
          rows={cards}
          rowKeyGetter={keyOf}
          rowHeight={rowHeight}
          rowClass={({ key }) => (selected.has(key) || key === inView ? styles.selected : undefined)}
          onActivePositionChange={({ row, rowIdx, column }) =>
            row && column ? startAt({ row: rowIdx, column: column.idx - 1 }) : forget()
          }
          onCellMouseDown={({ rowIdx, column }, event) => {
            startWith.current = 'end';
            if (!event.shiftKey) return startAt({ row: rowIdx, column: column.idx - 1 });
            event.preventGridDefault();
            event.preventDefault();
            extendTo({ row: rowIdx, column: column.idx - 1 });
          }}
          onCellKeyDown={onCellKeyDown}
        />
      </div>
      <SheetFooter deck={deck} onAddColumn={() => setTask({ kind: 'addColumn' })} />
      {task && (
        <ColumnDialog
          deck={deck}
          task={task}
          onClose={() => setTask(null)}
          onAdded={() => grid.current?.element?.scrollTo({ left: grid.current.element.scrollWidth })}
        />
      )}
    </>
  );
}
