import type { ReactNode } from 'react';
import type { ProblemView } from '../../base/api/types';
import { ProblemNote } from '../../base/problems/ProblemNote';
import styles from '../../base/problems/ProblemNote.module.css';
import { useGame } from '../../base/store/store';
import { RouteLink } from '../navigation/RouteLink';
import { destinationOf } from './destinations';

/** A problem that leads to where it is mended, if there is such a place. `children` follow it in the row. */
export function ProblemLink({ problem, children }: { problem: ProblemView; children?: ReactNode }) {
  const route = destinationOf(problem, useGame());
  const content = (
    <>
      <ProblemNote problem={problem} />
      {children}
    </>
  );
  if (!route) return <div className={styles.row}>{content}</div>;
  return (
    <RouteLink {...route} className={styles.row}>
      {content}
    </RouteLink>
  );
}
