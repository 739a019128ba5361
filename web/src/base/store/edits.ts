// What screens call to change the game. `queue.ts` sends it.

import type { Change, Edit, Edited, JsonValue, Step } from '../api/types';
import { wordsNow } from '../i18n';
import { toast, withdrawToast } from '../ui/Toasts';
import { setChange } from './changes';
import { gameOf, overwriting } from './conflicts';
import { filesOf } from './obstacles';
import { type EditOptions, enqueueEdit, enqueueTravel, publish } from './queue';
import { type Conflict, gameNow, useStudio } from './store';
import { words } from './words';

export { whenSaved } from './queue';

function save(editWithoutId: Omit<Edit, 'id'>, options: EditOptions = {}): Promise<Edited | null> {
  if (editWithoutId.changes.length === 0) return Promise.resolve(null);
  // The Undo button of an earlier toast would take back this edit instead of the one that the toast describes.
  withdrawToast('history');
  return enqueueEdit({ ...editWithoutId, id: crypto.randomUUID() }, filesOf(editWithoutId.changes), options);
}

/**
 * Saves changes as one step of the history, after all earlier ones. Edits in a row with the same `merge` are one step.
 * Never rejects: it gives null if the edit was refused, and the user has then been told.
 */
export function edit(label: string, changes: Change[], merge?: string, options?: EditOptions): Promise<Edited | null> {
  return save({ label, merge, changes, edition: useStudio.getState().edition }, options);
}

/** As `edit`, but it throws a refusal, for a caller that shows it in a place of its own. */
export function editOrThrow(label: string, changes: Change[]): Promise<Edited | null> {
  return new Promise((resolve, reject) => {
    void edit(label, changes, undefined, { onRefusal: reject }).then(resolve);
  });
}

/** Sets a value in `game.json`, or removes it. */
export function editSetting(label: string, path: Step[], value: JsonValue | undefined, merge?: string) {
  return edit(label, [setChange('game.json', gameNow().settings, path, value)], merge);
}

export const undo = () => enqueueTravel('undo');
export const redo = () => enqueueTravel('redo');

/** Shows a toast about the edit that has just been saved, with an Undo button. */
export function offerUndo(text: string, detail?: string) {
  toast(text, { id: 'history', detail, action: { label: wordsNow(words).undo, run: () => void undo() } });
}

/** Gives up an edit that was refused as a conflict, or saves it over what is there now. */
export function settleConflict(conflict: Conflict, winner: 'theirs' | 'mine'): Promise<Edited | null> {
  useStudio.setState(({ conflicts }) => ({ conflicts: conflicts.filter((other) => other !== conflict) }));
  publish();
  if (winner === 'theirs') return Promise.resolve(null);
  return save({ ...conflict.edit, changes: overwriting(conflict, gameOf(conflict)) });
}
