import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProblemView } from '../api/types';
import { useLanguage } from '../i18n';
import styles from './ProblemNote.module.css';
import { wordProblem } from './wording';

const icons = { error: CircleAlert, warning: TriangleAlert, note: Info };

export function LevelIcon({ level }: { level: ProblemView['level'] }) {
  const Icon = icons[level];
  return <Icon className={styles.icon} data-level={level} size={15} aria-hidden />;
}

/** What is wrong and how to mend it, in the studio's language. `children` go below, such as a button. */
export function ProblemNote({ problem, children }: { problem: ProblemView; children?: ReactNode }) {
  const { summary, advice } = wordProblem(problem, useLanguage());
  return (
    <span className={styles.note}>
      <LevelIcon level={problem.level} />
      <span className={styles.text}>
        <span>{summary}</span>
        {advice && <span className={styles.advice}>{advice}</span>}
        {children}
      </span>
    </span>
  );
}
