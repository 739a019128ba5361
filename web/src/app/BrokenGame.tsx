import { lazy } from 'react';
import type { ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { Hint } from '../base/ui';
import styles from './App.module.css';
import { words } from './words';

const JsonFileEditor = lazy(async () => ({
  default: (await import('../shell/codeEditor/JsonFileEditor')).JsonFileEditor,
}));

/**
 * Shows the problems and an editor in place of the screens, for a game that has not loaded once since the studio
 * started.
 */
export function BrokenGame({ problems }: { problems: ProblemView[] }) {
  const t = useWords(words);
  const inJson = problems.find(({ file }) => file?.endsWith('.json'));
  return (
    <div className={styles.broken}>
      <section>
        <h2>{t.broken}</h2>
        <Hint>{t.brokenText}</Hint>
        {problems.map((problem) => (
          <ProblemNote key={`${problem.at} ${problem.summary}`} problem={problem}>
            <code>{problem.at}</code>
          </ProblemNote>
        ))}
      </section>
      <div>
        <JsonFileEditor file={inJson?.file ?? 'game.json'} />
      </div>
    </div>
  );
}
