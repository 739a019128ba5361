import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { findCard, useGame } from '../api/store';
import type { ProblemView } from '../api/types';
import { navigate } from '../app/navigation';
import { useWords } from '../i18n';
import { ProblemNote } from '../problems/ProblemNote';
import { Button } from '../ui';
import styles from './Print.module.css';
import { words } from './words';

const MOST_SHOWN = 50;

/** Advice, with the button that follows it. */
export function Notice({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <li>
      <Info size={15} aria-hidden />
      <span>{text}</span>
      {children}
    </li>
  );
}

export function Notices({ problems, children }: { problems: ProblemView[]; children?: ReactNode }) {
  const t = useWords(words);
  const game = useGame();
  const serious = problems.filter(({ level }) => level !== 'note');
  const errorsFirst = serious.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  const distinct = new Map(errorsFirst.map((problem) => [`${problem.card} ${problem.at} ${problem.summary}`, problem]));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may have nothing else to take the keys.
    <ul className={styles.notices} aria-label={t.notices} tabIndex={0}>
      {[...distinct].slice(0, MOST_SHOWN).map(([key, problem]) => {
        const card = findCard(game, problem.card)?.card;
        return (
          <li key={key}>
            <ProblemNote problem={problem} />
            {card && (
              <Button
                variant="quiet"
                onPress={() => navigate('cards', { card: card.key, column: problem.column ?? undefined })}
              >
                {card.name || card.id}
              </Button>
            )}
          </li>
        );
      })}
      {distinct.size > MOST_SHOWN && <Notice text={t.moreProblems(distinct.size - MOST_SHOWN)} />}
      {children}
    </ul>
  );
}
