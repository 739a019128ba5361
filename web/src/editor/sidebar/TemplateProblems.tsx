import type { ProblemView } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { LevelIcon } from '../../base/problems/ProblemNote';
import { wordProblem } from '../../base/problems/wording';
import { findCard, selectCards, useGame, useProblems } from '../../base/store/store';
import { Section } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import { useEditor } from '../context';
import { findSlot } from '../model/slots';
import { words } from '../words';
import styles from './Sidebar.module.css';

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
  const problems = [
    ...new Map([...checked.filter(isOwn), ...inView].map((problem) => [keyOf(problem), problem])).values(),
  ];
  if (problems.length === 0) return null;
  // One fault of the template may show on every card, and is one row.
  const faults = Map.groupBy(problems, (problem) =>
    problem.card ? `${problem.kind} ${problem.slot}` : keyOf(problem),
  );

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
        {[...faults].map(([key, cases]) => {
          const here = cases.findIndex((problem) => problem.card === card?.card.key);
          const shown = cases[Math.max(0, here)];
          const next = cases[(here + 1) % cases.length];
          if (!shown || !next) return null;
          const name = findCard(game, shown.card)?.card.name ?? shown.at;
          return (
            <li key={key}>
              <button type="button" title={cases.length > 1 ? t.nextCase : undefined} onClick={() => goTo(next)}>
                <LevelIcon level={shown.level} />
                <span>
                  <b>{cases.length > 1 ? t.cardCount(cases.length) : name}</b>
                  {wordProblem(shown, language).summary}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
