import { useEffect, useRef, useState } from 'react';
import { fileUrl, problemOf } from '../base/api/client';
import type { ProblemView, Task, TaskReport } from '../base/api/types';
import { oneAtATime } from '../base/store/oneAtATime';
import { useEdition, useStudio } from '../base/store/store';
import { runTask } from '../base/store/tasks';
import type { Pdf } from './pdf';
import { copiesIn, firstCopies, WHOLE_UP_TO } from './selection';

const QUIET_MILLISECONDS = 200;
export const FIRST_PAGES = 48;
export const MOST_PAGES = 2000;

type Outcome = { report?: TaskReport; problems: ProblemView[]; pdfs?: Pdf[] };

/**
 * A preview of a print. `pdfs` is undefined until there has been an answer. After an error, the last PDFs stay and the
 * error is shown beside them.
 */
export type Preview = Outcome & {
  /** The task that was last answered, which may lag behind the current one. */
  task?: Task;
  isWhole?: boolean;
  isCurrent: boolean;
};

async function read(file: string, isWhole: boolean, signal: AbortSignal): Promise<Pdf> {
  const [{ openPdf }, response] = await Promise.all([import('./pdf'), fetch(fileUrl(file), { signal })]);
  return openPdf(await response.arrayBuffer(), isWhole ? MOST_PAGES : FIRST_PAGES);
}

/**
 * Runs a task. If the changed cards are so many that their PDF would be too large to fetch, only the first of them are
 * previewed.
 */
async function runWithinBounds(task: Task, signal: AbortSignal): Promise<TaskReport> {
  const report = await runTask(task, signal);
  if (task.kind !== 'preview' || !task.changed || copiesIn(report) <= WHOLE_UP_TO) return report;
  const start = firstCopies(report.printed);
  const { outputs, pages } = await runTask({ ...task, ...start }, signal);
  return { ...report, outputs, pages };
}

/**
 * Runs a task and reads its PDFs. An outdated task is still awaited, so that others do not pile up behind it on the
 * server.
 */
async function attempt(task: Task, isWhole: boolean, unmounted: AbortSignal, outdated: AbortSignal): Promise<Outcome> {
  try {
    const wantsEverySheet = isWhole && task.kind === 'preview';
    const report = await (wantsEverySheet
      ? runTask({ ...task, force: true }, unmounted)
      : runWithinBounds(task, unmounted));
    const { outputs, problems } = report;
    if (outputs.length === 0 && problems.some(({ level }) => level === 'error')) return { problems };
    const files = outputs.filter((file) => file.endsWith('.pdf'));
    return { report, problems, pdfs: await Promise.all(files.map((file) => read(file, isWhole, outdated))) };
  } catch (error) {
    return { problems: [problemOf(error)] };
  }
}

function closeAll(pdfs: Pdf[] = []) {
  for (const pdf of pdfs) pdf.close();
}

/** Runs a task that makes PDFs, and runs it again soon after it, the game or `round` has changed. */
export function usePreview(task: Task | null, round = 0, isWhole = false): Preview {
  const edition = useEdition();
  const revision = useStudio((studio) => (studio.isConnected ? studio.revision : null));
  const question =
    task && revision !== null ? JSON.stringify({ task: { ...task, edition }, revision, round, isWhole }) : null;
  const [answer, setAnswer] = useState<Outcome & { task?: Task; isWhole?: boolean; question?: string }>({
    problems: [],
  });
  const wanted = useRef<{ question: string; outdated: AbortSignal } | null>(null);
  const underWay = useRef<AbortController | null>(null);
  const [refresh] = useState(() =>
    oneAtATime(async () => {
      const asked = wanted.current;
      if (!asked || asked.outdated.aborted) return;
      const { task, isWhole } = JSON.parse(asked.question);
      underWay.current = new AbortController();
      const outcome = await attempt(task, isWhole, underWay.current.signal, asked.outdated);
      if (asked.outdated.aborted) closeAll(outcome.pdfs);
      else setAnswer((last) => ({ pdfs: last.pdfs, ...outcome, task, isWhole, question: asked.question }));
    }),
  );

  useEffect(() => {
    if (question === null) return;
    const outdating = new AbortController();
    const timer = setTimeout(() => {
      wanted.current = { question, outdated: outdating.signal };
      refresh();
    }, QUIET_MILLISECONDS);
    return () => {
      outdating.abort();
      clearTimeout(timer);
    };
  }, [question, refresh]);

  useEffect(() => () => underWay.current?.abort(), []);
  useEffect(() => () => closeAll(answer.pdfs), [answer.pdfs]);

  return task ? { ...answer, isCurrent: answer.question === question } : { pdfs: [], problems: [], isCurrent: true };
}
