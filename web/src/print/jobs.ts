import { useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Task, TaskReport } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { whenSaved } from '../base/store/edits';
import { useStudio } from '../base/store/store';
import { runTask } from '../base/store/tasks';

/** It is outdated once the game, or what is asked of it, is no longer what it was made from. */
export type Made = { report: TaskReport; at: Date; isOutdated: boolean };
type Job = { isRunning?: boolean; result?: { report: TaskReport; at: Date; basis: string }; timesRun: number };

// Kept outside the screen, so that a long job can be left and come back to.
const useJobs = create<Record<string, Job>>(() => ({}));
const NEVER_RUN: Job = { timesRun: 0 };

type Studio = ReturnType<typeof useStudio.getState>;

/** Not the revision, which a job's own files raise. Files other than these count by the last edit that was saved. */
function basisOf(task: string, { edition, game, pending }: Pick<Studio, 'edition' | 'game' | 'pending'>): string {
  const cards = game?.decks.map((deck) => deck.cards.map(({ cells, proxy }) => proxy?.design ?? cells));
  return JSON.stringify([task, edition, game?.settings, cards, pending.at(-1)?.savedAt]);
}

/** A print that was compared with an earlier one is not outdated when that choice lapses. */
const describe = (task: Task) => JSON.stringify({ ...task, since: undefined });

/** `task` is what the job would do if it were started now. */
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
