import { useState } from 'react';
import { post } from '../api/client';
import { routes } from '../api/routes';
import type { Task, TaskReport, TaskRequest } from '../api/types';
import { reportFailure } from '../problems/reportFailure';
import { whenSaved } from './edits';
import { useActivity, useStudio } from './store';

/**
 * Runs a task once the edits made so far are saved. It uses the edition in view unless the task names one, and throws
 * if it is refused.
 */
export async function runTask(task: TaskRequest, signal?: AbortSignal): Promise<TaskReport> {
  await whenSaved();
  return post(routes.task(), { edition: useStudio.getState().edition, ...task }, signal);
}

/** Runs tasks and follows their progress. If a task fails, `run` tells the user and gives null. */
export function useTask() {
  const [running, setRunning] = useState<Task | null>(null);
  const [report, setReport] = useState<TaskReport | null>(null);
  const activity = useActivity();

  async function run(task: Task): Promise<TaskReport | null> {
    setRunning(task);
    const result = await runTask(task).catch(reportFailure);
    setRunning(null);
    setReport(result);
    return result;
  }

  const progress = activity?.kind === running?.kind ? activity : null;
  return { run, isRunning: running !== null, progress, report };
}
