import { useWords } from '../../i18n';
import { words } from '../words';
import { Columns } from './Columns';
import { Layers } from './Layers';
import styles from './Sidebar.module.css';
import { TemplateProblems } from './TemplateProblems';

export function Sidebar() {
  const t = useWords(words);
  return (
    <>
      <h2 className={styles.title}>{t.layers}</h2>
      <Layers />
      <div className={styles.drawer}>
        <Columns />
      </div>
      <div className={styles.drawer}>
        <TemplateProblems />
      </div>
    </>
  );
}
