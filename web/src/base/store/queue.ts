// The edits that are not yet saved. They are sent one at a time, and each is sent again, under the same id, until the
// server has answered it. One that cannot be saved for now waits, and edits of other files go past it.

import { post, problemOf, Unreachable } from '../api/client';
import { routes } from '../api/routes';
import type { Edit, Edited, ProblemView, Travel } from '../api/types';
import { wordsNow } from '../i18n';
import { reportFailure } from '../problems/reportFailure';
import { toast } from '../ui/Toasts';
import { rebased, supersede } from './changes';
import { addConflict } from './conflicts';
import { forgetDeparted, noteSavedCells } from './departed';
import { filesOf, isWorthWaitingFor } from './obstacles';
import { changesSince, foreseeGame } from './optimism';
import { type Conflict, type PendingEdit, useStudio, whenLoaded } from './store';
import { words } from './words';

export type EditOptions = {
  /** Sends the edit only once its gesture pauses, because each save makes the page read the game again. */
  awaitsLull?: boolean;
  /** Receives a refusal, which is then not shown to the user. */
  onRefusal?: (error: unknown) => void;
};

type Direction = 'undo' | 'redo';
type EditWork = { edit: Edit; files: string[] };
type TravelWork = { direction: Direction; travel: Travel };
/** The part of a job that outlives a reload. */
type Work = EditWork | TravelWork;

type Job = {
  work: Work;
  listeners: ((edited: Edited | null) => void)[];
  onRefusal?: (error: unknown) => void;
  /** Whether it has been sent. The server may then have saved it, so no later edit can be merged into it. */
  wasSent?: boolean;
  wasUnanswered?: boolean;
  /** Why it could not be saved when it was last tried. */
  obstacle?: ProblemView;
  /** Whether it has just been refused for a temporary reason, and will be tried again shortly. */
  isResting?: boolean;
};

const storageKey = `overhand.unsaved.${location.pathname}`;
// A document that is read slowly may still lack edits that the game already shows.
const savedEditsKept = 32;
const retryMilliseconds = 1000;
const lullMilliseconds = 400;

let queue: Job[] = [];
let saved: PendingEdit[] = [];
let isSending = false;
/** The timer that runs while the last job of the queue waits for more of its gesture. */
let lull: ReturnType<typeof setTimeout> | undefined;

const filesOfJob = ({ work }: Job) => ('edit' in work ? work.files : []);

/** Queues an edit that writes `files`. It takes the place of an unsent one of the same gesture. */
export function enqueueEdit(edit: Edit, files: string[], options: EditOptions): Promise<Edited | null> {
  return new Promise((resolve) => {
    const last = queue.at(-1);
    const joined = last && joinedWith(last, edit);
    if (last && joined) {
      last.work = { edit: joined, files };
      last.listeners.push(resolve);
    } else {
      queue.push({ work: { edit, files }, listeners: [resolve], onRefusal: options.onRefusal });
    }
    publish();
    clearTimeout(lull);
    lull = options.awaitsLull ? setTimeout(endLull, lullMilliseconds) : undefined;
    void sendAll();
  });
}

/** Queues one step through the history. */
export function enqueueTravel(direction: Direction): Promise<Edited | null> {
  return new Promise((resolve) => {
    queue.push({ work: { direction, travel: { id: crypto.randomUUID() } }, listeners: [resolve] });
    publish();
    endLull();
  });
}

/** Resolves once every edit made so far has been answered or discarded. With `files`, only edits of those count. */
export function whenSaved(files?: string[]): Promise<unknown> {
  endLull();
  const matters = (job: Job) => !files || 'travel' in job.work || filesOfJob(job).some((file) => files.includes(file));
  return Promise.all(queue.filter(matters).map((job) => new Promise((resolve) => job.listeners.push(resolve))));
}

function endLull() {
  clearTimeout(lull);
  lull = undefined;
  void sendAll();
}

/** Merges a later edit into a job's edit, if that is unsent, of the same gesture, and overwrites the same places. */
function joinedWith(job: Job, later: Edit): Edit | undefined {
  if (job.wasSent || !('edit' in job.work)) return undefined;
  const earlier = job.work.edit;
  if (!later.merge || later.merge !== earlier.merge) return undefined;
  const changes = supersede(earlier.changes, later.changes);
  return changes ? { ...later, changes } : undefined;
}

/** The jobs that `isStuck` picks, and the later ones that must stay behind them because they write the same files. */
function jobsHeldUp(isStuck: (job: Job) => boolean): Job[] {
  const heldFiles = new Set<string>();
  const held: Job[] = [];
  for (const job of queue) {
    const files = filesOfJob(job);
    if (!isStuck(job) && !files.some((file) => heldFiles.has(file))) continue;
    held.push(job);
    for (const file of files) heldFiles.add(file);
  }
  return held;
}

const waitingJobs = () => jobsHeldUp((job) => job.obstacle !== undefined);

function nextJob(): Job | undefined {
  const resting = jobsHeldUp((job) => job.isResting === true);
  const job = queue.find((queued) => !resting.includes(queued));
  return lull !== undefined && job === queue.at(-1) ? undefined : job;
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (let job = nextJob(); job; job = nextJob()) {
    job.wasSent = true;
    try {
      const edited = 'edit' in job.work ? await sendEdit(job.work) : await sendTravel(job.work, job === queue[0]);
      finish(job, edited);
    } catch (error) {
      if (error instanceof Unreachable) {
        await handleNoAnswer(job);
      } else {
        handleRefusal(job, error);
      }
    }
  }
  isSending = false;
}

async function sendEdit({ edit }: EditWork): Promise<Edited> {
  const edited = await post(routes.edit(), edit);
  saved = [...saved.slice(-savedEditsKept), { edit, savedAt: edited.revision }];
  noteSavedCells(edit.changes);
  // Only later edits of the same files change here, and those have never been sent.
  for (const { work } of queue) {
    if (!('edit' in work) || work.edit === edit) continue;
    const changes = work.edit.changes.map((change) => rebased(change, edit.changes, edited.hashes));
    work.edit = { ...work.edit, changes };
  }
  return edited;
}

async function sendTravel({ direction, travel }: TravelWork, isFirst: boolean): Promise<Edited | null> {
  const t = wordsNow(words);
  // The server's history lacks the edits that wait, so it would take back an older step than the user means.
  if (!isFirst) {
    toast(t.historyWaits, { id: 'history' });
    return null;
  }
  const edited = await post(routes[direction](), travel);
  const label = direction === 'undo' ? edited.history.redo : edited.history.undo;
  if (label) toast(direction === 'undo' ? t.undone(label) : t.redone(label), { id: 'history' });
  void whenLoaded(edited.revision).then(forgetDeparted);
  return edited;
}

/**
 * A job is sent again at once after its first lost answer. After any further one, the server counts as disconnected.
 */
async function handleNoAnswer(job: Job) {
  if (job.wasUnanswered) {
    useStudio.setState({ isConnected: false });
    await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
  }
  job.wasUnanswered = true;
}

function handleRefusal(job: Job, error: unknown) {
  // It was discarded while it was being tried.
  if (!queue.includes(job)) return;
  const { work } = job;
  const problem = problemOf(error);
  useStudio.setState({ isConnected: true });
  if ('edit' in work && isWorthWaitingFor(error)) {
    retryLater(job, problem);
    return;
  }
  if (job.onRefusal) job.onRefusal(error);
  else if ('edit' in work && problem.kind === 'conflict') addConflict(work.edit, problem);
  else reportFailure(error);
  finish(job, null);
}

function retryLater(job: Job, obstacle: ProblemView) {
  const isNewObstacle = job.obstacle?.summary !== obstacle.summary;
  job.obstacle = obstacle;
  job.isResting = true;
  if (isNewObstacle) publish();
  setTimeout(() => {
    job.isResting = false;
    void sendAll();
  }, retryMilliseconds);
}

function finish(job: Job, edited: Edited | null) {
  queue = queue.filter((queued) => queued !== job);
  publish();
  if (edited) {
    useStudio.setState(({ revision }) => ({ revision: Math.max(revision, edited.revision), isConnected: true }));
  }
  for (const listener of job.listeners) listener(edited);
}

/** Gives up the edits that wait for a file. */
export function discardWaiting() {
  useStudio.setState(({ discards }) => ({ discards: discards + 1 }));
  for (const job of waitingJobs()) finish(job, null);
}

/** Shows the queued edits in the page, and stores them and the conflicts so that they survive a reload. */
export function publish() {
  const unsaved = queue.map(({ work }) => work);
  const pending = [...saved, ...unsaved.filter((work) => 'edit' in work)];
  const waiting = waitingJobs();
  const problem = waiting[0]?.obstacle;
  const { opening, game, conflicts } = useStudio.getState();
  useStudio.setState({
    pending,
    waiting: problem ? { problem, count: waiting.length } : null,
    game: opening?.state === 'open' ? foreseeGame(opening, changesSince(pending, opening.revision)) : game,
  });
  try {
    sessionStorage.setItem(storageKey, JSON.stringify({ unsaved, conflicts }));
  } catch {
    // With the storage full, the edits still wait in the queue.
  }
}

/** Forgets the edits that have been saved. A restarted server numbers its revisions anew, so theirs mean nothing. */
export function forgetSavedEdits() {
  saved = [];
  publish();
}

type Stored = { unsaved?: (TravelWork | { edit: Edit; files?: string[] })[]; conflicts?: Conflict[] };

/** Queues again the edits that were unsaved when the page was reloaded. */
export function resumeEdits() {
  const stored: Stored = JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
  useStudio.setState({ conflicts: stored.conflicts ?? [] });
  for (const kept of stored.unsaved ?? []) {
    // A tab that was open during an upgrade holds edits with no id and no files.
    const work =
      'edit' in kept
        ? { edit: { id: crypto.randomUUID(), ...kept.edit }, files: kept.files ?? filesOf(kept.edit.changes) }
        : kept;
    queue.push({ work, listeners: [], wasSent: true });
  }
  publish();
  void sendAll();
  addEventListener('focusout', endLull);
  document.addEventListener('visibilitychange', endLull);
  addEventListener('beforeunload', (event) => {
    endLull();
    const { isConnected, waiting, conflicts } = useStudio.getState();
    if (waiting || conflicts.length > 0 || (queue.length > 0 && !isConnected)) event.preventDefault();
  });
}
