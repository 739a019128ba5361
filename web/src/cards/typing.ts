import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { cellOf } from '../api/changes';
import { edit } from '../api/edits';
import { findCard, gameNow, useStudio } from '../api/store';
import { wordsNow } from '../i18n';
import { newGesture } from '../ui';
import { words } from './words';

/** `was` is what the cell held before the keys that are not yet saved. */
type Typing = { card: string; column: string; value: string; was: string; isSaved: boolean; gesture: string };

/** The cell that is being typed in. It is drawn at each key, but saved less often, as a save reloads the game. */
const useTyping = create<{ typing: Typing | null }>(() => ({ typing: null }));

const pauseMilliseconds = 600;
let pause: ReturnType<typeof setTimeout> | undefined;

export function typeCell(card: string, column: string, value: string, { savesItself }: { savesItself: boolean }) {
  const found = findCard(gameNow(), card);
  if (!found) return;
  const { typing } = useTyping.getState();
  const before = typing?.card === card && typing.column === column ? typing : null;
  if (!before) saveTyping();
  const was = before && !before.isSaved ? before.was : cellOf(found.deck, found.card, column);
  useTyping.setState({
    typing: { card, column, value, was, isSaved: false, gesture: before?.gesture ?? newGesture() },
  });
  clearTimeout(pause);
  if (savesItself) pause = setTimeout(saveTyping, pauseMilliseconds);
}

function saveTyping() {
  const { typing } = useTyping.getState();
  if (!typing || typing.isSaved) return;
  const { card, column, value, was, gesture } = typing;
  const header = findCard(gameNow(), card)?.deck.columns.find(({ key }) => key === column)?.header;
  if (value !== was)
    void edit(wordsNow(words).editCell(header || column), [{ op: 'cell', card, column, value, was }], gesture);
  useTyping.setState({ typing: { ...typing, isSaved: true } });
}

export const cancelTyping = () => useTyping.setState({ typing: null });

export function finishTyping() {
  saveTyping();
  cancelTyping();
}

addEventListener('pagehide', finishTyping);

export const useIsTyping = () => useTyping(({ typing }) => typing !== null && !typing.isSaved);

/** What a cell's field shows. The sheet drops outer spaces, which must not vanish from under the caret. */
export function useTypedText(card: string, column: string, saved: string): string {
  return useTyping(({ typing }) => {
    if (typing?.card !== card || typing.column !== column) return saved;
    return !typing.isSaved || typing.value.trim() === saved.trim() ? typing.value : saved;
  });
}

/** The cells of a card that the server does not have yet. */
export function useUnsavedCells(card: string | undefined): Record<string, string> | undefined {
  const queued = useStudio(
    useShallow(({ pending }) => {
      const changes = pending.filter(({ savedAt }) => savedAt === undefined).flatMap(({ edit }) => edit.changes);
      return Object.fromEntries(
        changes.flatMap((change) =>
          change.op === 'cell' && change.card === card ? [[change.column, change.value]] : [],
        ),
      );
    }),
  );
  const typed = useTyping(({ typing }) => (typing?.card === card && !typing?.isSaved ? typing : null));
  if (typed) return { ...queued, [typed.column]: typed.value };
  return Object.keys(queued).length > 0 ? queued : undefined;
}
