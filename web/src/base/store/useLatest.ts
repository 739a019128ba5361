import { useLayoutEffect, useRef, useState } from 'react';
import { oneAtATime } from './oneAtATime';
import { useStudio } from './store';

export type Answer<T> = { question: string; revision: number; value: T };

/**
 * Asks `question`, and asks again whenever it or the game changes. One request is under way at a time, and questions
 * that are outdated before their turn are never sent. `ask` gives undefined if it has no answer.
 *
 * This is for questions that change at each key or move, such as drawings. A query would send every one of them.
 */
export function useLatest<T>(
  question: string | null,
  ask: (question: string, isWanted: () => boolean) => Promise<T | undefined>,
): [Answer<T> | undefined, () => void] {
  const [answer, setAnswer] = useState<Answer<T>>();
  const wanted = useRef<string | null>(null);
  const [refresh] = useState(() =>
    oneAtATime(async () => {
      const asked = wanted.current;
      if (asked === null) return;
      const { revision } = useStudio.getState();
      const value = await ask(asked, () => wanted.current !== null);
      if (value !== undefined) setAnswer({ question: asked, revision, value });
    }),
  );

  useLayoutEffect(() => {
    wanted.current = question;
    refresh();
    const unsubscribe = useStudio.subscribe((now, before) => {
      if (now.revision !== before.revision || (now.isConnected && !before.isConnected)) refresh();
    });
    return () => {
      wanted.current = null;
      unsubscribe();
    };
  }, [question, refresh]);

  return [answer, refresh];
}
