import type { ReactNode } from 'react';
import { useGame } from '../api/store';
import type { ProblemView } from '../api/types';
import { RouteLink } from '../app/RouteLink';
import { destinationOf } from './destinations';
import { ProblemNote } from './ProblemNote';
import styles from './ProblemNote.module.css';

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
