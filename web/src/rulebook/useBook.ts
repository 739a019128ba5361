// Keeps the pages up to date with the text as it is typed.

import { useState } from 'react';
import { post, Refusal } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { ProblemView, RulebookRequest, RulebookView } from '../base/api/types';
import { useLatest } from '../base/store/useLatest';

type Outcome = { book?: RulebookView; problems: ProblemView[] };

async function typeset(question: string): Promise<Outcome | undefined> {
  try {
    const book = await post(routes.rulebook(), JSON.parse(question));
    return { book, problems: book.problems };
  } catch (error) {
    return error instanceof Refusal ? { problems: [error.problem] } : undefined;
  }
}

/** The last book that could be set, with the problems of the latest text. `typesetAgain` asks for both anew. */
export function useBook(request: RulebookRequest): Outcome & { typesetAgain: () => void } {
  const [answer, typesetAgain] = useLatest(JSON.stringify(request), typeset);
  const [book, setBook] = useState<RulebookView>();
  const latest = answer?.value.book;
  if (latest && latest !== book) setBook(latest);
  return { book: latest ?? book, problems: answer?.value.problems ?? NO_PROBLEMS, typesetAgain };
}

const NO_PROBLEMS: ProblemView[] = [];
