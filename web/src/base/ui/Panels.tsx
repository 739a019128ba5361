import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import styles from './Panels.module.css';

/** The row of controls along the top of a screen or pane. */
export function Toolbar({ children }: { children: ReactNode }) {
  return <div className={styles.toolbar}>{children}</div>;
}

/** Pushes what follows it in a row to the far end. */
export function Spacer() {
  return <span className={styles.spacer} />;
}

/** Fields side by side, equally wide. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.fieldRow}>{children}</div>;
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className={styles.hint}>{children}</p>;
}

type EmptyStateProps = { icon?: LucideIcon; title: string; text?: string; children?: ReactNode };

/** Says why there is nothing here. `children` are the buttons that lead on. */
export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps) {
  return (
    <div className={styles.empty}>
      {Icon && <Icon size={28} aria-hidden />}
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div>{children}</div>}
    </div>
  );
}

export function Progress({ label, done = 0, total = 0 }: { label: string; done?: number; total?: number }) {
  return (
    <ProgressBar
      className={styles.progress}
      aria-label={label}
      value={done}
      maxValue={total || 1}
      isIndeterminate={!total}
    >
      <span>{label}</span>
      <span>{total > 0 && `${done} / ${total}`}</span>
      <div>
        <div style={{ width: `${total ? (100 * done) / total : 4}%` }} />
      </div>
    </ProgressBar>
  );
}
