// The cell that is being typed in, known by its card's key and its column's id. It is drawn at each key, but saved less
// often, as a save reloads the game.

import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { ColumnView } from '../base/api/types';
import { wordsNow } from '../base/i18n';
import { cellOf } from '../base/store/changes';
import { cellChangesOf, disputedChange } from '../base/store/conflicts';
import { edit } from '../base/store/edits';
import { type CardInDeck, useStudio } from '../base/store/store';
import { newGesture } from '../base/ui';
import { holdInPlace } from './holds';
import { words } from './words';

export type CellInDeck = CardInDeck & { column: ColumnView };

type Typing = {
  card: string;
  column: ColumnView;
  value: string;
  /** What the field showed before the keys that are not yet saved. */
  startedAs: string;
  /**
   * The text that the page believed the sheet to hold at that time. It differs from `startedAs` only while earlier
   * typing is held in a conflict.
   */
  was: string;
  isSaved: boolean;
  gesture: string;
};

const useTyping = create<{ typing: Typing | null }>(() => ({ typing: null }));

const pauseMilliseconds = 600;
let pause: ReturnType<typeof setTimeout> | undefined;

/** Records the text of a cell as it is typed. With `savesItself`, the text is saved when typing pauses. */
export function typeCell({ deck, card, column }: CellInDeck, value: string, { savesItself }: { savesItself: boolean }) {
  const { typing } = useTyping.getState();
  const before = typing?.card === card.key && typing.column.id === column.id ? typing : null;
  if (!before) {
    saveTyping();
    holdInPlace([card.key]);
  }
  if (before && !before.isSaved) {
    useTyping.setState({ typing: { ...before, value } });
  } else {
    const cell = cellOf(deck, card, column.id);
    const disputed = disputedChange(useStudio.getState().conflicts, card.key, column.id);
    const startedAs = disputed?.value ?? cell;
    const was = disputed?.was ?? cell;
    const gesture = before?.gesture ?? newGesture();
    useTyping.setState({ typing: { card: card.key, column, value, startedAs, was, isSaved: false, gesture } });
  }
  clearTimeout(pause);
  if (savesItself) pause = setTimeout(saveTyping, pauseMilliseconds);
}

function saveTyping() {
  const { typing } = useTyping.getState();
  if (!typing || typing.isSaved) return;
  const { card, column, value, startedAs, was, gesture } = typing;
  if (value !== startedAs) {
    const label = wordsNow(words).editCell(column.header || column.key);
    void edit(label, [{ op: 'cell', card, column: column.id, value, was }], gesture);
  }
  useTyping.setState({ typing: { ...typing, isSaved: true } });
}

export const cancelTyping = () => useTyping.setState({ typing: null });

/** Saves what has been typed, and leaves the cell. */
export function finishTyping() {
  saveTyping();
  cancelTyping();
}

addEventListener('pagehide', finishTyping);

export const useIsTyping = () => useTyping(({ typing }) => typing !== null && !typing.isSaved);

/** Whether a cell has been typed in, and has not been left since. */
export const isInCell = () => useTyping.getState().typing !== null;

/** What a cell's field shows. The sheet drops outer spaces, which must not vanish from under the caret. */
export function useTypedText({ deck, card, column }: CellInDeck): string {
  // Text that is not saved yet, or was refused as a conflict, stays in the field even if the card has gone.
  const unsaved = useStudio(({ conflicts, pending }) => {
    const queued = pending.filter(({ savedAt }) => savedAt === undefined).flatMap(({ edit }) => cellChangesOf(edit));
    const last = queued.findLast((change) => change.card === card.key && change.column === column.id);
    return (last ?? disputedChange(conflicts, card.key, column.id))?.value;
  });
  const settled = unsaved ?? cellOf(deck, card, column.id);
  return useTyping(({ typing }) => {
    if (typing?.card !== card.key || typing.column.id !== column.id) return settled;
    return !typing.isSaved || typing.value.trim() === settled.trim() ? typing.value : settled;
  });
}

/** The cells of a card that the server does not have yet, by their columns' keys. */
export function useUnsavedCells({ card, deck }: CardInDeck): Record<string, string> | undefined {
  const queued = useStudio(
    useShallow(({ pending }) => {
      const changes = pending.filter(({ savedAt }) => savedAt === undefined).flatMap(({ edit }) => cellChangesOf(edit));
      const cardChanges = changes.filter((change) => change.card === card.key);
      return Object.fromEntries(cardChanges.map(({ column, value }) => [column, value]));
    }),
  );
  const typed = useTyping(({ typing }) => (typing?.card === card.key && !typing.isSaved ? typing : null));
  const cells: Record<string, string> = {};
  for (const { id, key } of deck.columns) {
    const text = typed?.column.id === id ? typed.value : queued[id];
    if (text !== undefined) cells[key] = text;
  }
  return Object.keys(cells).length > 0 ? cells : undefined;
}
