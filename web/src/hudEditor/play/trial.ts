import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { create } from 'zustand';
import { get, post, problemOf } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { ProblemView, TableLinks, TableRequest } from '../../base/api/types';
import { whenSaved } from '../../base/store/edits';
import { queryClient } from '../../base/store/queries';
import { useStudio } from '../../base/store/store';

type Trial = {
  links?: TableLinks;
  /** Why it could not be opened. */
  problem?: ProblemView;
  isDealing: boolean;
  /** Counts the tables, so that each gets fresh pages. */
  deals: number;
};

const POLL_MILLISECONDS = 1000;

export const useTrial = create<Trial>(() => ({ isDealing: false, deals: 0 }));

/** Opens a new trial table on the variant in view, with all that has been edited so far. */
export async function deal() {
  if (useTrial.getState().isDealing) return;
  useTrial.setState({ isDealing: true, problem: undefined });
  await whenSaved();
  const request: TableRequest = { edition: useStudio.getState().edition, trial: true };
  const outcome = await post(routes.openTable(), request).then(
    (links) => ({ links }),
    (error) => ({ links: undefined, problem: problemOf(error) }),
  );
  useTrial.setState(({ deals }) => ({ ...outcome, isDealing: false, deals: deals + 1 }));
}

const FAULTS_ROUTE = routes.trialFaults();
const noFaults: ProblemView[] = [];

function faultsQuery(deals: number) {
  return queryOptions({
    queryKey: [FAULTS_ROUTE, deals],
    queryFn: ({ signal }) => get(FAULTS_ROUTE, signal),
  });
}

/** What the trial table's scripts have run into. It is empty unless something calls `useFaultWatch`. */
export function useFaults(): ProblemView[] {
  const deals = useTrial((trial) => trial.deals);
  const isDealing = useTrial((trial) => trial.isDealing);
  const { data } = useQuery({ ...faultsQuery(deals), enabled: false });
  return data && !isDealing ? data : noFaults;
}

/** Keeps `useFaults` up to date for as long as the caller is shown. A table tells only its host of its faults. */
export function useFaultWatch() {
  const deals = useTrial((trial) => trial.deals);
  const isOpen = useTrial((trial) => trial.links !== undefined && !trial.isDealing);
  useQuery({
    ...faultsQuery(deals),
    enabled: isOpen,
    refetchInterval: POLL_MILLISECONDS,
    refetchIntervalInBackground: true,
    notifyOnChangeProps: [],
  });
  useEffect(() => forgetFaults, []);
}

function forgetFaults() {
  void queryClient.resetQueries({ queryKey: [FAULTS_ROUTE] });
}
