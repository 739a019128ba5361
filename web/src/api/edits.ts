import { wordsNow } from '../i18n';
import { reportFailure } from '../problems/reportFailure';
import { toast, withdrawToast } from '../ui/Toasts';
import { rebased, setChange, supersede, withoutWas } from './changes';
import { post, problemOf, Unreachable } from './client';
import { freshKeysOf, withKeys } from './freshKeys';
import { addsCards, cardsLikeAdded, savedGame } from './lostReplies';
import { changesSince, foreseeGame } from './optimism';
import { type Conflict, gameNow, type PendingEdit, useStudio } from './store';
import type { Change, Edit, Edited, JsonValue, Step } from './types';
import { words } from './words';

type Job = { work: PendingEdit | 'undo' | 'redo'; waiting: ((edited: Edited | null) => void)[]; wasSent?: boolean };

const storageKey = `overhand.unsaved.${location.pathname}`;
// A document that is read slowly may still lack edits that the game already shows.
const savedEditsKept = 32;
const retryMilliseconds = 1000;
const lullMilliseconds = 400;

const queue: Job[] = [];
let saved: PendingEdit[] = [];
let isSending = false;
/** Runs while the last job of the queue waits for more of its gesture. */
let lull: ReturnType<typeof setTimeout> | undefined;

/**
 * Saves changes as one step of the history, after all earlier ones. Edits in a row with the same `merge` are one step.
 * Never rejects: it gives null if the edit was refused, and the user has then been told.
 * One that `awaitsLull` is sent only once its gesture pauses, as each save has the game read again.
 */
export function edit(
  label: string,
  changes: Change[],
  merge?: string,
  { awaitsLull = false } = {},
): Promise<Edited | null> {
  if (changes.length === 0) return Promise.resolve(null);
  // Its Undo would now take back this edit, and not the one that it tells of.
  withdrawToast('history');
  const { edition, game } = useStudio.getState();
  const freshKeys = game ? freshKeysOf(changes, game) : undefined;
  return enqueue({ edit: { label, merge, changes, edition }, freshKeys }, awaitsLull);
}

/** Sets a value in `game.json`, or removes it. */
export function editSetting(label: string, path: Step[], value: JsonValue | undefined, merge?: string) {
  return edit(label, [setChange('game.json', gameNow().settings, path, value)], merge);
}

export const undo = () => enqueue('undo');
export const redo = () => enqueue('redo');

/** Tells of the edit that has just been saved. */
export function offerUndo(text: string) {
  toast(text, { id: 'history', action: { label: wordsNow(words).undo, run: () => void undo() } });
}

/** Resolves once every edit made so far has been answered. */
export function whenSaved(): Promise<unknown> {
  endLull();
  return new Promise((resolve) => (queue.length > 0 ? queue.at(-1)?.waiting.push(resolve) : resolve(null)));
}

export function settleConflict(conflict: Conflict, winner: 'theirs' | 'mine') {
  useStudio.setState(({ conflicts }) => ({ conflicts: conflicts.filter((each) => each !== conflict) }));
  if (winner === 'mine') void enqueue({ edit: { ...conflict.edit, changes: conflict.edit.changes.map(withoutWas) } });
  else publish();
}

function enqueue(work: Job['work'], awaitsLull = false): Promise<Edited | null> {
  return new Promise((resolve) => {
    const last = queue.at(-1);
    const joined =
      last &&
      !last.wasSent &&
      typeof last.work !== 'string' &&
      typeof work !== 'string' &&
      join(last.work.edit, work.edit);
    if (last && joined) {
      last.work = { ...(work as PendingEdit), edit: joined };
      last.waiting.push(resolve);
    } else queue.push({ work, waiting: [resolve] });
    publish();
    clearTimeout(lull);
    lull = awaitsLull ? setTimeout(endLull, lullMilliseconds) : undefined;
    void sendAll();
  });
}

function endLull() {
  clearTimeout(lull);
  lull = undefined;
  void sendAll();
}

function join(earlier: Edit, later: Edit): Edit | undefined {
  const changes = later.merge && later.merge === earlier.merge && supersede(earlier.changes, later.changes);
  return changes ? { ...later, changes } : undefined;
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (let job = queue[0]; job; job = queue[0]) {
    if (lull !== undefined && queue.length === 1) break;
    const edited = await send(job);
    if (edited === 'unreachable') {
      useStudio.setState({ isConnected: false });
      await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
      continue;
    }
    queue.shift();
    if (edited && typeof job.work !== 'string') rebaseQueue(job.work.edit, edited);
    publish();
    if (edited)
      useStudio.setState(({ revision }) => ({ revision: Math.max(revision, edited.revision), isConnected: true }));
    for (const resolve of job.waiting) resolve(edited);
  }
  isSending = false;
}

function rebaseQueue({ changes: sent }: Edit, { hashes }: Edited) {
  for (const job of queue) {
    if (typeof job.work === 'string') continue;
    const changes = job.work.edit.changes.map((change) => rebased(change, sent, hashes));
    job.work = { ...job.work, edit: { ...job.work.edit, changes } };
  }
}

/** The answer that was lost, if the cards that an edit adds are there already. The first time, it notes what was there. */
async function recoverAnswer(work: PendingEdit): Promise<Edited | undefined> {
  const { edit, alikeBefore } = work;
  const game = await savedGame(edit, { mayBeKnown: !alikeBefore });
  if (!game) return undefined;
  const alike = cardsLikeAdded(edit, game);
  if (alikeBefore && alike.length > alikeBefore.length) {
    const known = new Set(alikeBefore);
    const added = alike.filter((key) => !known.has(key));
    return { revision: game.revision, history: game.history, added, hashes: {}, remarks: [] };
  }
  work.alikeBefore = alike;
  publish();
  return undefined;
}

async function send(job: Job): Promise<Edited | null | 'unreachable'> {
  const { work } = job;
  job.wasSent = true;
  try {
    if (typeof work === 'string') return await travel(work);
    const recovered = addsCards(work.edit) ? await recoverAnswer(work) : undefined;
    const edited = recovered ?? (await post<Edited>('edit', work.edit));
    saved = [...saved.slice(-savedEditsKept), { ...work, savedAt: edited.revision }];
    return edited;
  } catch (error) {
    if (error instanceof Unreachable) return 'unreachable';
    const problem = problemOf(error);
    if (typeof work !== 'string' && work.freshKeys?.[problem.args.card ?? '']) {
      job.work = { edit: { ...work.edit, changes: withKeys(work.edit.changes, work.freshKeys) } };
      return send(job);
    }
    if (problem.kind === 'conflict' && typeof work !== 'string') addConflict({ edit: work.edit, problem });
    else reportFailure(error);
    return null;
  }
}

async function travel(direction: 'undo' | 'redo'): Promise<Edited> {
  const edited = await post<Edited>(direction);
  const t = wordsNow(words);
  const label = direction === 'undo' ? edited.history.redo : edited.history.undo;
  if (label) toast(direction === 'undo' ? t.undone(label) : t.redone(label), { id: 'history' });
  return edited;
}

// Each further key typed over a conflict conflicts too, and the user should be asked only once.
function addConflict(conflict: Conflict) {
  const others = useStudio.getState().conflicts.filter((old) => !supersede(old.edit.changes, conflict.edit.changes));
  useStudio.setState({ conflicts: [...others, conflict] });
}

function publish() {
  const unsaved = queue.flatMap(({ work }) => (typeof work === 'string' ? [] : [work]));
  const pending = [...saved, ...unsaved];
  const { opening, game, conflicts } = useStudio.getState();
  useStudio.setState({
    pending,
    game: opening?.state === 'open' ? foreseeGame(opening, changesSince(pending, opening.revision)) : game,
  });
  try {
    sessionStorage.setItem(storageKey, JSON.stringify({ unsaved, conflicts }));
  } catch {
    // With the storage full, the edits still wait in the queue.
  }
}

/** A server that has started again counts its revisions afresh. */
export function forgetSavedEdits() {
  saved = [];
  publish();
}

/** Takes up what was unsaved when the page was reloaded. */
export function resumeEdits() {
  const kept: { unsaved?: PendingEdit[]; conflicts?: Conflict[] } = JSON.parse(
    sessionStorage.getItem(storageKey) ?? '{}',
  );
  useStudio.setState({ conflicts: kept.conflicts ?? [] });
  for (const work of kept.unsaved ?? []) void enqueue(work);
  addEventListener('focusout', endLull);
  document.addEventListener('visibilitychange', endLull);
  addEventListener('beforeunload', (event) => {
    endLull();
    if (queue.length > 0 && !useStudio.getState().isConnected) event.preventDefault();
  });
}
