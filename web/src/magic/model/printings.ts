// Asks the server for printings of Magic cards.

import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import type { Get } from '../../base/api/address';
import { get, problemOf } from '../../base/api/client';
import type { Printing, ProblemView } from '../../base/api/types';

type Outcome = { printings?: Printing[]; problem?: ProblemView };
type Answer = Outcome & { route: string };

/** A failure is an answer too, and replaces the last one. If `signal` aborts during the wait, nothing is sent. */
async function ask(route: Get<Printing[]>, waitMilliseconds: number, signal: AbortSignal): Promise<Answer> {
  await new Promise((resolve) => setTimeout(resolve, waitMilliseconds));
  signal.throwIfAborted();
  try {
    return { route, printings: await get(route, signal) };
  } catch (error) {
    signal.throwIfAborted();
    return { route, problem: problemOf(error) };
  }
}

/**
 * The printings that a route gives, asked for once it has stayed the same for `waitMilliseconds`. The last answer stays
 * until the next has come. Unlike the game's own resources, printings are not asked for again after each edit.
 */
export function usePrintings(route: Get<Printing[]> | null, waitMilliseconds = 0): Outcome & { isWaiting: boolean } {
  const { data } = useQuery({
    queryKey: ['printings', route],
    queryFn: route === null ? skipToken : ({ signal }) => ask(route, waitMilliseconds, signal),
    placeholderData: keepPreviousData,
  });
  if (route === null) return { isWaiting: false };
  return { printings: data?.printings, problem: data?.problem, isWaiting: data?.route !== route };
}
