import { create } from 'zustand';
import { post, problemOf } from '../../api/client';
import { whenSaved } from '../../api/edits';
import { useStudio } from '../../api/store';
import type { ProblemView, TableLinks, TableRequest } from '../../api/types';

/** `deals` counts the tables, so that each gets fresh pages. */
type Trial = { links?: TableLinks; problem?: ProblemView; isDealing: boolean; deals: number };

export const useTrial = create<Trial>(() => ({ isDealing: false, deals: 0 }));

/** Opens a new trial table on the variant in view, with all that has been edited so far. */
export async function deal() {
  if (useTrial.getState().isDealing) return;
  useTrial.setState({ isDealing: true, problem: undefined });
  await whenSaved();
  const request: TableRequest = { edition: useStudio.getState().edition, trial: true };
  const outcome = await post<TableLinks>('table', request).then(
    (links) => ({ links }),
    (error) => ({ links: undefined, problem: problemOf(error) }),
  );
  useTrial.setState(({ deals }) => ({ ...outcome, isDealing: false, deals: deals + 1 }));
}
