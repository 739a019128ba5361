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

/**
 * Keeps a refused edit until the user decides. Further typing in the same place is refused too, so such conflicts are
 * merged and the user is asked only once.
 */
export function addConflict(edit: Edit, problem: ProblemView) {
  let added: Conflict = { edit, problem, rows: rowsSeen(edit) };
  const deletedCard = deletedCardOf(added);
  const others: Conflict[] = [];
  for (const old of useStudio.getState().conflicts) {
    if (deletedCard !== undefined && deletedCard === deletedCardOf(old)) {
      const byPlace = new Map([...old.edit.changes, ...added.edit.changes].map((change) => [placeOf(change), change]));
      added = { problem, edit: { ...edit, changes: [...byPlace.values()] }, rows: { ...old.rows, ...added.rows } };
    } else if (!supersede(old.edit.changes, edit.changes)) {
      others.push(old);
    }
  }
  useStudio.setState({ conflicts: [...others, added] });
}

/** The latest text that was typed in a cell and refused as a conflict, if there is one. */
export function disputedChange(conflicts: Conflict[], card: string, column: string): CellChange | undefined {
  const typed = conflicts.filter((conflict) => conflict.edit.merge).flatMap(({ edit }) => cellChangesOf(edit));
  return typed.findLast((change) => change.card === card && change.column === column);
}

/**
 * The game in which to check whether a conflict's cards still exist. It is null if the check is needless, or if another
 * variant is in view, since that variant may lack cards that were never deleted.
 */
export function gameOf({ edit, problem }: Conflict, { game, edition } = useStudio.getState()): GameView | null {
  // The server has found this one cell, so its row is there, whether or not the deck takes it.
  if (edit.changes.length === 1 && problem.args.theirs !== undefined) return null;
  return edit.edition?.variant === edition.variant ? game : null;
}

/**
 * The changes that save a conflict's edit over whatever is there now. They add again any deleted card or column that
 * the edit typed in.
 */
export function overwriting({ edit, rows = {} }: Conflict, game: GameView | null): Change[] {
  if (!game) return edit.changes.map(withoutWas);
  const newColumns = new Map<string, Change>();
  const newCards = new Map<string, { deck: string; cells: Record<string, string> }>();
  const otherChanges: Change[] = [];

  const hasColumn = (deck: string, id: string) =>
    game.decks.some((candidate) => candidate.id === deck && candidate.columns.some((column) => column.id === id));

  /**
   * The id or key by which a change can refer to a column. A deleted column is added again, unless another column has
   * taken its key.
   */
  function referToColumn(row: RowSeen, id: string): string {
    const column = row.columns.find((candidate) => candidate.id === id);
    if (!column || hasColumn(row.deck, id)) return id;
    const columnsNow = game?.decks.find((deck) => deck.id === row.deck)?.columns ?? [];
    if (!columnsNow.some(({ key }) => key === column.key)) {
      newColumns.set(`${row.deck} ${id}`, { op: 'add_column', deck: row.deck, header: column.header || column.key });
    }
    return column.key;
  }

  function cellsOfRemainingColumns(row: RowSeen): Record<string, string> {
    const cells = row.columns.map(({ id }, index) => [id, row.cells[index] ?? ''] as const);
    return Object.fromEntries(cells.filter(([id]) => hasColumn(row.deck, id)));
  }

  for (const change of edit.changes) {
    const row = change.op === 'cell' ? rows[change.card] : undefined;
    if (change.op === 'cell' && row && findCard(game, change.card)) {
      otherChanges.push({ ...change, column: referToColumn(row, change.column), was: undefined });
    } else if (change.op === 'cell' && row) {
      const card = newCards.get(change.card) ?? { deck: row.deck, cells: cellsOfRemainingColumns(row) };
      card.cells[referToColumn(row, change.column)] = change.value;
      newCards.set(change.card, card);
    } else if (change.op === 'delete_cards') {
      const cards = change.cards.filter((key) => findCard(game, key));
      if (cards.length > 0) otherChanges.push({ ...change, cards });
    } else if (change.op === 'add_cards' && !findCard(game, change.after)) {
      otherChanges.push({ ...change, after: undefined });
    } else {
      otherChanges.push(withoutWas(change));
    }
  }
  const additions = [...Map.groupBy(newCards.values(), ({ deck }) => deck)].map(
    ([deck, cards]): Change => ({ op: 'add_cards', deck, rows: cards.map(({ cells }) => cells) }),
  );
  return [...newColumns.values(), ...additions, ...otherChanges];
}
