import { create } from 'zustand';
import { whenSaved } from '../api/edits';
import { useStudio } from '../api/store';
import { runTask } from '../api/tasks';
import type { EditionName, Task, TaskReport } from '../api/types';
import { reportFailure } from '../problems/reportFailure';

/** It is outdated once the game, or what is asked of it, is no longer what it was made from. */
export type Made = { report: TaskReport; at: Date; isOutdated: boolean };
type Job = { isRunning?: boolean; result?: { report: TaskReport; at: Date; basis: string }; timesRun: number };

// Kept outside the screen, so that a long job can be left and come back to.
const useJobs = create<Record<string, Job>>(() => ({}));
const NEVER_RUN: Job = { timesRun: 0 };

const basisOf = (task: Task, { edition, revision }: { edition: EditionName; revision: number }) =>
  JSON.stringify([task, edition, revision]);

/** `task` is what the job would do if it were started now. */
export function useJob(name: string, task: Task): Omit<Job, 'result'> & { made?: Made } {
  const { result, ...job } = useJobs((jobs) => jobs[name] ?? NEVER_RUN);
  const basis = useStudio((studio) => basisOf(task, studio));
  return { ...job, made: result && { ...result, isOutdated: result.basis !== basis } };
}

export async function startJob(name: string, task: Task) {
  const { isRunning, timesRun } = useJobs.getState()[name] ?? NEVER_RUN;
  if (isRunning) return;
  useJobs.setState({ [name]: { isRunning: true, timesRun } });
  await whenSaved();
  const basis = basisOf(task, useStudio.getState());
  const report = await runTask(task).catch(reportFailure);
  useJobs.setState({
    [name]: { result: report ? { report, at: new Date(), basis } : undefined, timesRun: timesRun + 1 },
  });
}
