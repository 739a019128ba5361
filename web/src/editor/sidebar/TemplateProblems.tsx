import { findCard, selectCards, useGame, useProblems } from '../../api/store';
import type { ProblemView } from '../../api/types';
import { navigate } from '../../app/navigation';
import { useLanguage, useWords } from '../../i18n';
import { LevelIcon } from '../../problems/ProblemNote';
import { wordProblem } from '../../problems/wording';
import { Hint, Section } from '../../ui';
import { useEditor } from '../context';
import { findSlot } from '../model/slots';
import { words } from '../words';
import styles from './Sidebar.module.css';

const MOST_SHOWN = 40;

export function TemplateProblems() {
  const t = useWords(words);
  const language = useLanguage();
  const game = useGame();
  const checked = useProblems();
  const { template, rendering, card, select } = useEditor();
  const slotOf = ({ slot }: ProblemView) => findSlot(template.slots, rendering.face?.slots ?? [], slot);
  const isOwn = (problem: ProblemView) =>
    problem.file === template.view.document.file ||
    (problem.slot !== null && findCard(game, problem.card)?.card.template === template.id);
  // The card in view may not use this template, and is drawn before the others have been checked.
  const inView = rendering.problems.map((problem) => ({ ...problem, card: problem.card ?? card?.card.key ?? null }));
  const keyOf = (problem: ProblemView) =>
    [problem.kind, problem.card, problem.slot, problem.card ? '' : problem.at].join();
  const problems = [...new Map([...checked.filter(isOwn), ...inView].map((problem) => [keyOf(problem), problem]))];
  if (problems.length === 0) return null;

  function goTo(problem: ProblemView) {
    const path = slotOf(problem);
    if (problem.card) selectCards([problem.card]);
    if (path) select([path]);
    else if (problem.file?.endsWith('.json'))
      navigate('editor', { file: problem.file, line: String(problem.line ?? 1) });
  }

  return (
    <Section title={t.problems(problems.length)}>
      <ul className={styles.problems}>
        {problems.slice(0, MOST_SHOWN).map(([key, problem]) => (
          <li key={key}>
            <button type="button" onClick={() => goTo(problem)}>
              <LevelIcon level={problem.level} />
              <span>
                <b>{findCard(game, problem.card)?.card.name ?? problem.at}</b>
                {wordProblem(problem, language).summary}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {problems.length > MOST_SHOWN && <Hint>{t.moreProblems(problems.length - MOST_SHOWN)}</Hint>}
    </Section>
  );
}
