import { Info } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { LevelIcon, ProblemNote } from '../base/problems/ProblemNote';
import { findCard, useGame } from '../base/store/store';
import { Button } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { FetchAgain, isMissingArt } from '../shell/problemLinks/FetchAgain';
import styles from './Print.module.css';
import { words } from './words';

const MOST_SHOWN = 50;

/** A line of advice, with a button that acts on it. */
export function Notice({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <li>
      <Info size={15} aria-hidden />
      <span>{text}</span>
      {children}
    </li>
  );
}

function Problems({ problems }: { problems: ProblemView[] }) {
  const t = useWords(words);
  const game = useGame();
  const lines = [...problems.slice(0, MOST_SHOWN).entries()].map(([position, problem]) => {
    const card = findCard(game, problem.card)?.card;
    return (
      <li key={position}>
        <ProblemNote problem={problem} />
        {isMissingArt(problem) && <FetchAgain />}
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
  });
  return (
    <>
      {lines}
      {problems.length > MOST_SHOWN && <Notice text={t.moreProblems(problems.length - MOST_SHOWN)} />}
    </>
  );
}

/** Errors are always shown. Warnings, which may be many, take one line until they are asked for. */
export function Notices({ problems, children }: { problems: ProblemView[]; children?: ReactNode }) {
  const t = useWords(words);
  const [isOpen, setOpen] = useState(false);
  const warnings = problems.filter((problem) => problem.level === 'warning' && !isMissingArt(problem));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may have nothing else to take the keys.
    <ul className={styles.notices} aria-label={t.notices} tabIndex={0}>
      <Problems problems={problems.filter((problem) => problem.level === 'error' || isMissingArt(problem))} />
      {problems.some(({ kind, level }) => kind === 'missing_back' && level === 'note') && (
        <Notice text={t.lackBacks}>
          <Button onPress={() => navigate('layout', { tab: 'backs' })}>{t.chooseBack}</Button>
        </Notice>
      )}
      {children}
      {warnings.length > 1 && (
        <li>
          <LevelIcon level="warning" />
          <span>{t.warningCount(warnings.length)}</span>
          <Button variant="quiet" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
            {isOpen ? t.hide : t.show}
          </Button>
        </li>
      )}
      {(isOpen || warnings.length === 1) && <Problems problems={warnings} />}
    </ul>
  );
}
