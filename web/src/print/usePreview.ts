import { useEffect, useRef, useState } from 'react';
import { fileUrl, problemOf } from '../api/client';
import { oneAtATime } from '../api/oneAtATime';
import { useEdition, useStudio } from '../api/store';
import { runTask } from '../api/tasks';
import type { ProblemView, Task, TaskReport } from '../api/types';
import type { Pdf } from './pdf';

const QUIET_MILLISECONDS = 200;
export const MOST_PAGES = 48;

type Outcome = { report?: TaskReport; problems: ProblemView[]; pdfs?: Pdf[] };

export type Preview = Omit<Outcome, 'pdfs'> & {
  /** Undefined until there has been an answer. They outlast an error, which is shown beside them. */
  pdfs: Pdf[] | undefined;
  isCurrent: boolean;
};

async function read(file: string): Promise<Pdf> {
  const [{ openPdf }, response] = await Promise.all([import('./pdf'), fetch(fileUrl(file), { cache: 'no-store' })]);
  return openPdf(await response.arrayBuffer(), MOST_PAGES);
}

async function attempt(task: Task): Promise<Outcome> {
  try {
    const report = await runTask(task);
    const hasFailed = report.outputs.length === 0 && report.problems.some(({ level }) => level === 'error');
    const files = report.outputs.filter((file) => file.endsWith('.pdf'));
    return hasFailed
      ? { problems: report.problems }
      : { report, problems: report.problems, pdfs: await Promise.all(files.map(read)) };
  } catch (error) {
    return { problems: [problemOf(error)] };
  }
}

/** Runs a task that makes PDFs, and runs it again soon after it, the game or `round` has changed. */
export function usePreview(task: Task | null, round = 0): Preview {
  const edition = useEdition();
  const state = useStudio(({ revision, isConnected }) => isConnected && revision);
  const question = task && JSON.stringify({ task: { ...task, edition }, state, round });
  const [answer, setAnswer] = useState<Outcome & { question?: string }>({ problems: [] });
  const wanted = useRef<string | null>(null);
  const [refresh] = useState(() =>
    oneAtATime(async () => {
      const asked = wanted.current;
      if (asked === null) return;
      const outcome = await attempt(JSON.parse(asked).task);
      if (wanted.current === asked) setAnswer((last) => ({ pdfs: last.pdfs, ...outcome, question: asked }));
      else closeAll(outcome.pdfs);
    }),
  );

  useEffect(() => {
    if (state === false) return;
    wanted.current = question;
    const timer = setTimeout(refresh, QUIET_MILLISECONDS);
    return () => {
      wanted.current = null;
      clearTimeout(timer);
    };
  }, [question, state, refresh]);

  useEffect(() => () => closeAll(answer.pdfs), [answer.pdfs]);

  if (!task) return { pdfs: [], problems: [], isCurrent: true };
  return { ...answer, pdfs: answer.pdfs, isCurrent: answer.question === question };
}

function closeAll(pdfs: Pdf[] = []) {
  for (const pdf of pdfs) pdf.close();
}
