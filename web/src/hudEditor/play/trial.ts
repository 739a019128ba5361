import { useEffect } from 'react';
import { create } from 'zustand';
import { get, post, problemOf } from '../../base/api/client';
import type { ProblemView, TableLinks, TableRequest } from '../../base/api/types';
import { whenSaved } from '../../base/store/edits';
import { oneAtATime } from '../../base/store/oneAtATime';
import { useStudio } from '../../base/store/store';

type Trial = {
  links?: TableLinks;
  /** Why it could not be opened. */
  problem?: ProblemView;
  /** What its scripts have run into. A table tells only its host of these. */
  faults: ProblemView[];
  isDealing: boolean;
  /** Counts the tables, so that each gets fresh pages. */
  deals: number;
};

const POLL_MILLISECONDS = 1000;

export const useTrial = create<Trial>(() => ({ faults: [], isDealing: false, deals: 0 }));

/** Opens a new trial table on the variant in view, with all that has been edited so far. */
export async function deal() {
  if (useTrial.getState().isDealing) return;
  useTrial.setState({ isDealing: true, problem: undefined, faults: [] });
  await whenSaved();
  const request: TableRequest = { edition: useStudio.getState().edition, trial: true };
  const outcome = await post<TableLinks>('table', request).then(
    (links) => ({ links }),
    (error) => ({ links: undefined, problem: problemOf(error) }),
  );
  useTrial.setState(({ deals }) => ({ ...outcome, isDealing: false, deals: deals + 1 }));
}

/** Keeps `faults` up to date for as long as the caller is there. */
export function useFaultWatch() {
  const isOpen = useTrial((trial) => trial.links !== undefined);
  useEffect(() => {
    if (!isOpen) return;
    const stop = new AbortController();
    const read = oneAtATime(async () => {
      const faults = await get<ProblemView[]>('table/faults', stop.signal).catch(() => undefined);
      if (faults && JSON.stringify(faults) !== JSON.stringify(useTrial.getState().faults))
        useTrial.setState({ faults });
    });
    const timer = setInterval(read, POLL_MILLISECONDS);
    return () => {
      clearInterval(timer);
      stop.abort();
      useTrial.setState({ faults: [] });
    };
  }, [isOpen]);
}
