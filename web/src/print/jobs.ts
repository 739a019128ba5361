import { create } from 'zustand';
import { runTask } from '../api/tasks';
import type { Task, TaskReport } from '../api/types';
import { reportFailure } from '../problems/reportFailure';

export type Made = { report: TaskReport; at: Date };
type Job = { running?: Task; made?: Made; timesRun: number };

// Kept outside the screen, so that a long job can be left and come back to.
const useJobs = create<Record<string, Job>>(() => ({}));
const NEVER_RUN: Job = { timesRun: 0 };

export const useJob = (name: string) => useJobs((jobs) => jobs[name] ?? NEVER_RUN);

export async function startJob(name: string, task: Task) {
  const { running, timesRun } = useJobs.getState()[name] ?? NEVER_RUN;
  if (running) return;
  useJobs.setState({ [name]: { running: task, timesRun } });
  const report = await runTask(task).catch(reportFailure);
  useJobs.setState({ [name]: { made: report ? { report, at: new Date() } : undefined, timesRun: timesRun + 1 } });
}
