import type { ReactNode } from 'react';
import { useWords } from '../base/i18n';
import { Split } from '../base/ui';
import styles from './Print.module.css';
import { words } from './words';

type WorkbenchProps = { children: ReactNode; options: ReactNode; footer: ReactNode };

/** What is being made, beside its options. The footer, which makes it, is always in view. */
export function Workbench({ children, options, footer }: WorkbenchProps) {
  const t = useWords(words);
  const inspector = (
    <aside className={styles.inspector} aria-label={t.options}>
      <div className={styles.options}>{options}</div>
      <div className={styles.footer}>{footer}</div>
    </aside>
  );
  return (
    <Split
      id="print"
      panes={[
        { id: 'result', min: 320, content: <div className={styles.stage}>{children}</div> },
        { id: 'options', size: 320, min: 280, max: 480, content: inspector },
      ]}
    />
  );
}
