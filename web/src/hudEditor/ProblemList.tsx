import type { ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { Button } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { hudPlaceOf } from '../shell/problemLinks/destinations';
import styles from './HudScreen.module.css';
import { fileName } from './library/items';
import { words } from './words';

/** `file` is the one in view, which need not be named. */
type Props = { problems: ProblemView[]; file: string | undefined; onShow?: () => void };

export function ProblemList({ problems, file, onShow }: Props) {
  const t = useWords(words);

  function show(problem: ProblemView) {
    onShow?.();
    navigate('hud', hudPlaceOf(problem) ?? { file, tab: 'json' }, { replace: true });
  }

  function placeOf({ file: own, slot, line }: ProblemView): string {
    const within = slot ? t.inWidget(slot) : line && t.atLine(line);
    return [own !== file && own?.includes('/') && fileName(own), within].filter(Boolean).join(' · ');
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
