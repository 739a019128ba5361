// The problems of the card in the preview. They lie below the card and never over it.

import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { Button } from '../base/ui';
import { ProblemLink } from '../shell/problemLinks/ProblemLink';
import styles from './Preview.module.css';
import { words } from './words';

/** Shows the gravest problem in a strip below the card, and all the problems once the strip is unfolded. */
export function CardProblems({ problems }: { problems: ProblemView[] }) {
  const t = useWords(words);
  const [isUnfolded, setUnfolded] = useState(false);
  if (problems.length === 0) return <div className={styles.problemsPlace} />;
  const gravestFirst = problems.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  const others = problems.length - 1;
  const more = others > 0 && !isUnfolded ? `+${others}` : '';
  return (
    <div className={styles.problemsPlace} data-unfolded={isUnfolded || undefined}>
      <div className={styles.problems}>
        <div>
          {gravestFirst.slice(0, isUnfolded ? undefined : 1).map((problem) => (
            <ProblemLink key={`${problem.slot} ${problem.at} ${problem.summary}`} problem={problem} />
          ))}
        </div>
        <Button
          variant="quiet"
          icon={isUnfolded ? ChevronDown : ChevronUp}
          aria-label={`${t.problemsInFull(problems.length)} ${more}`.trim()}
          aria-expanded={isUnfolded}
          onPress={() => setUnfolded(!isUnfolded)}
        >
          {more}
        </Button>
      </div>
    </div>
  );
}
