import { useWords } from '../../base/i18n';
import { isTextField } from '../../shell/navigation/commands';
import { words } from '../words';
import { Columns } from './Columns';
import { Layers } from './Layers';
import styles from './Sidebar.module.css';
import { TemplateProblems } from './TemplateProblems';

/**
 * Commits the field that is being typed in. A row selects its slot before the focus moves, and the typed text must not
 * go to that slot.
 */
function commitTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLElement && isTextField(field)) field.blur();
}

export function Sidebar() {
  const t = useWords(words);
  return (
    <div className={styles.sidebar} onPointerDownCapture={commitTyping}>
      <h2 className={styles.title}>{t.layers}</h2>
      <Layers />
      <div className={styles.drawer}>
        <TemplateProblems />
      </div>
      {/* Problems come and go as cards are checked. The columns are last, so that they never move under the pointer. */}
      <div className={styles.drawer}>
        <Columns />
      </div>
    </div>
  );
}
