// Edits that were refused because the same thing was changed or deleted somewhere else. They are kept until the user
// has chosen what to do with them.

import type { Change, Edit, GameView, ProblemView } from '../api/types';
import { cellOf, placeOf, supersede, withoutWas } from './changes';
import { lastSeen, withDepartedColumn } from './departed';
import { type Conflict, findCard, type RowSeen, useStudio } from './store';

export type CellChange = Change & { op: 'cell' };

export const cellChangesOf = ({ changes }: Edit) => changes.filter((change) => change.op === 'cell');

/** The rows that an edit types in, as the page last saw them. */
function rowsSeen(edit: Edit): Record<string, RowSeen> {
  const { departed } = useStudio.getState();
  const rows: Record<string, RowSeen> = {};
  for (const change of cellChangesOf(edit)) {
    const found = lastSeen(change.card);
    if (!found) continue;
    const { card, deck } = found;
    const known = rows[card.key]?.columns ?? deck.columns;
    const columns = withDepartedColumn(known, deck.id, change.column, departed);
    rows[card.key] = { deck: deck.id, columns, cells: columns.map(({ id }) => cellOf(deck, card, id)) };
  }
  return rows;
}

/** The key of the deleted card that a conflict is about, if all of its edit is typing in that card. */
function deletedCardOf({ edit, problem }: Conflict): string | undefined {
  const key = problem.args.theirs === undefined ? problem.args.card : undefined;
  return edit.changes.every((change) => change.op === 'cell' && change.card === key) ? key : undefined;
}

/** Each further key typed over a conflict conflicts too, so this joins them, and the user is asked only once. */
export function addConflict(edit: Edit, problem: ProblemView) {
  let added: Conflict = { edit, problem, rows: rowsSeen(edit) };
  const deletedCard = deletedCardOf(added);
  const others: Conflict[] = [];
  for (const old of useStudio.getState().conflicts) {
    if (deletedCard !== undefined && deletedCard === deletedCardOf(old)) {
      const byPlace = new Map([...old.edit.changes, ...added.edit.changes].map((each) => [placeOf(each), each]));
      added = { problem, edit: { ...edit, changes: [...byPlace.values()] }, rows: { ...old.rows, ...added.rows } };
    } else if (!supersede(old.edit.changes, edit.changes)) {
      others.push(old);
    }
  }
  useStudio.setState({ conflicts: [...others, added] });
}

/** What was typed for a cell and is held in a conflict. */
export function disputedChange(conflicts: Conflict[], card: string, column: string): CellChange | undefined {
  const typed = conflicts.filter((conflict) => conflict.edit.merge).flatMap(({ edit }) => cellChangesOf(edit));
  return typed.findLast((change) => change.card === card && change.column === column);
}

/** The game that a conflict's cards can be looked for in. Another variant may lack cards that have not gone. */
export function gameOf({ edit, problem }: Conflict, { game, edition } = useStudio.getState()): GameView | null {
  // The server has found this one cell, so its row is there, whether or not the deck takes it.
  if (edit.changes.length === 1 && problem.args.theirs !== undefined) return null;
  return edit.edition?.variant === edition.variant ? game : null;
}

/** The changes that make a conflict's edit stand whatever is there now. Cards and columns that it typed in come back. */
export function overwriting({ edit, rows = {} }: Conflict, game: GameView | null): Change[] {
  if (!game) return edit.changes.map(withoutWas);
  const newColumns = new Map<string, Change>();
  const newCards = new Map<string, { deck: string; cells: Record<string, string> }>();
  const rest: Change[] = [];

  const hasColumn = (deck: string, id: string) =>
    game.decks.some((each) => each.id === deck && each.columns.some((column) => column.id === id));

  /** The name by which the edit can reach a column. One that has gone is added again, unless another has its header. */
  function reach(row: RowSeen, id: string): string {
    const column = row.columns.find((each) => each.id === id);
    if (!column || hasColumn(row.deck, id)) return id;
    const columnsNow = game?.decks.find((deck) => deck.id === row.deck)?.columns ?? [];
    if (!columnsNow.some(({ key }) => key === column.key)) {
      newColumns.set(`${row.deck} ${id}`, { op: 'add_column', deck: row.deck, header: column.header || column.key });
    }
    return column.key;
  }

  function cellsLeft(row: RowSeen): Record<string, string> {
    const cells = row.columns.map(({ id }, index) => [id, row.cells[index] ?? ''] as const);
    return Object.fromEntries(cells.filter(([id]) => hasColumn(row.deck, id)));
  }

  for (const change of edit.changes) {
    const row = change.op === 'cell' ? rows[change.card] : undefined;
    if (change.op === 'cell' && row && findCard(game, change.card)) {
      rest.push({ ...change, column: reach(row, change.column), was: undefined });
    } else if (change.op === 'cell' && row) {
      const card = newCards.get(change.card) ?? { deck: row.deck, cells: cellsLeft(row) };
      card.cells[reach(row, change.column)] = change.value;
      newCards.set(change.card, card);
    } else if (change.op === 'delete_cards') {
      const cards = change.cards.filter((key) => findCard(game, key));
      if (cards.length > 0) rest.push({ ...change, cards });
    } else if (change.op === 'add_cards' && !findCard(game, change.after)) {
      rest.push({ ...change, after: undefined });
    } else {
      rest.push(withoutWas(change));
    }
  }
  const additions = [...Map.groupBy(newCards.values(), ({ deck }) => deck)].map(
    ([deck, cards]): Change => ({ op: 'add_cards', deck, rows: cards.map(({ cells }) => cells) }),
  );
  return [...newColumns.values(), ...additions, ...rest];
}
