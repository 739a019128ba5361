import { useMemo } from 'react';
import type { ProblemView } from '../../base/api/types';
import { useProblems } from '../../base/store/store';
import { hudPlaceOf } from '../../shell/problemLinks/destinations';
import { useFaults } from '../play/trial';
import { usePreviewed } from './context';

const errorsFirst = (problems: ProblemView[]) =>
  problems.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));

const isAlike = (a: ProblemView, b: ProblemView) => a.kind === b.kind && a.summary === b.summary && a.slot === b.slot;

/** What the last check found, and what scripts have run into at the trial table. */
export function useSavedProblems(): ProblemView[] {
  const checked = useProblems();
  const faults = useFaults();
  return useMemo(() => {
    const unforeseen = faults.filter(
      (fault) => !checked.some((known) => known.file === fault.file && isAlike(known, fault)),
    );
    return [...checked, ...unforeseen].filter((problem) => hudPlaceOf(problem));
  }, [checked, faults]);
}

/**
 * The problems of all the layouts, scripts and attachments. Inside a layout's tab, that layout's problems come from its
 * live preview.
 */
export function useHudProblems(file?: string): ProblemView[] {
  const checked = useSavedProblems();
  const fresh = usePreviewed('problems');
  if (!fresh) return errorsFirst(checked);
  // A preview knows nothing of the other variants, in which ids may collide too.
  const isUncovered = (problem: ProblemView) => problem.file !== file || problem.kind === 'duplicate_widget';
  const others = checked.filter(
    (problem) =>
      isUncovered(problem) &&
      !fresh.some((previewed) => previewed.file === problem.file && isAlike(previewed, problem)),
  );
  return errorsFirst([...fresh, ...others]);
}

/** The problems of one layout, and those about limits, since any layout may be the one that passes a limit. */
export function useLayoutProblems(file: string): ProblemView[] {
  return useHudProblems(file).filter((problem) => problem.file === file || problem.kind.startsWith('too_many_'));
}
