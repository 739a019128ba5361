import type { ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { Button } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { hudPlaceOf } from '../shell/problemLinks/destinations';
import styles from './HudScreen.module.css';
import { fileName } from './library/items';
import { words } from './words';

/** `file` is the file in view, whose name is left out of its problems' places. */
type Props = { problems: ProblemView[]; file: string | undefined; onShow?: () => void };

export function ProblemList({ problems, file, onShow }: Props) {
  const t = useWords(words);

  function show(problem: ProblemView) {
    onShow?.();
    navigate('hud', hudPlaceOf(problem) ?? { file, tab: 'json' }, { replace: true });
  }

  function placeOf({ file: problemFile, slot, line }: ProblemView): string {
    const within = slot ? t.inWidget(slot) : line && t.atLine(line);
    return [problemFile !== file && problemFile?.includes('/') && fileName(problemFile), within]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <ul className={styles.problems} aria-label={t.problems}>
      {[...problems.entries()].map(([position, problem]) => (
        <li key={position}>
          <ProblemNote problem={problem}>
            <small>{placeOf(problem)}</small>
          </ProblemNote>
          {(file || hudPlaceOf(problem)) && <Button onPress={() => show(problem)}>{t.show}</Button>}
        </li>
      ))}
    </ul>
  );
}
