import { useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Task, TaskReport } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { whenSaved } from '../base/store/edits';
import { useStudio } from '../base/store/store';
import { runTask } from '../base/store/tasks';

/** The result of a job. It is outdated once the game or the task differs from what it was made from. */
export type Made = { report: TaskReport; at: Date; isOutdated: boolean };
type Job = { isRunning?: boolean; result?: { report: TaskReport; at: Date; basis: string }; timesRun: number };

// Kept outside the screen, so that a long job can be left and come back to.
const useJobs = create<Record<string, Job>>(() => ({}));
const NEVER_RUN: Job = { timesRun: 0 };

type Studio = ReturnType<typeof useStudio.getState>;

/**
 * Describes everything that a job's result depends on. The revision cannot serve, because a job's own files raise it.
 * Files other than the settings and the cards are covered by the last saved edit.
 */
function basisOf(task: string, { edition, game, pending }: Pick<Studio, 'edition' | 'game' | 'pending'>): string {
  const cards = game?.decks.map((deck) => deck.cards.map(({ cells, proxy }) => proxy?.design ?? cells));
  return JSON.stringify([task, edition, game?.settings, cards, pending.at(-1)?.savedAt]);
}

/**
 * Describes a task without `since`, so that a print is not outdated merely because the choice of an earlier print is
 * reset.
 */
const describe = (task: Task) => JSON.stringify({ ...task, since: undefined });

/** The state and the last result of a job. `task` is what the job would do if it were started now. */
export function useJob(name: string, task: Task): Omit<Job, 'result'> & { made?: Made } {
  const { result, ...job } = useJobs((jobs) => jobs[name] ?? NEVER_RUN);
  const now = useStudio(useShallow(({ edition, game, pending }) => ({ edition, game, pending })));
  const asked = describe(task);
  const made = useMemo(
    () => result && { ...result, isOutdated: result.basis !== basisOf(asked, now) },
    [result, asked, now],
  );
  return { ...job, made };
}

export async function startJob(name: string, task: Task) {
  const { isRunning, timesRun } = useJobs.getState()[name] ?? NEVER_RUN;
  if (isRunning) return;
  useJobs.setState({ [name]: { isRunning: true, timesRun } });
  await whenSaved();
  const basis = basisOf(describe(task), useStudio.getState());
  const report = await runTask(task).catch(reportFailure);
  useJobs.setState({
    [name]: { result: report ? { report, at: new Date(), basis } : undefined, timesRun: timesRun + 1 },
  });
}
