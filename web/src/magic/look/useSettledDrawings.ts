import { useEffect, useState } from 'react';
import { post } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Drawing, DrawRequest } from '../../base/api/types';
import { useEdition, useRevision } from '../../base/store/store';

const restMilliseconds = 300;
const batchLimit = 256;

/**
 * Draws in one batch, and only once the keys have come to rest, so that the large preview never waits behind it.
 * The last drawings stay until the next have come.
 */
export function useSettledDrawings(requests: DrawRequest[]): Drawing[] {
  const edition = useEdition();
  const revision = useRevision();
  const [answer, setAnswer] = useState<{ card?: string; question?: string; drawings: Drawing[] }>({ drawings: [] });
  const question = JSON.stringify([
    revision,
    requests.slice(0, batchLimit).map((request) => ({ ...request, edition })),
  ]);
  const card = requests[0]?.card;
  const wait = answer.card === card ? restMilliseconds : 0;
  const isAnswered = answer.question === question;

  useEffect(() => {
    if (isAnswered) return undefined;
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const drawings = await post(routes.draw(), JSON.parse(question)[1], stop.signal).catch(() => undefined);
      if (drawings) setAnswer({ card, question, drawings });
    }, wait);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [question, card, wait, isAnswered]);

  return answer.drawings;
}
