import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './Panels.module.css';

type SectionProps = { title: string; isFolded?: boolean; actions?: ReactNode; children: ReactNode };

/** A foldable part of an inspector. `isFolded` is how it starts. */
export function Section({ title, isFolded = false, actions, children }: SectionProps) {
  const [isOpen, setOpen] = useState(!isFolded);
  return (
    <section className={styles.section}>
      <div className={styles.sectionHeader}>
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <ChevronRight size={14} aria-hidden />
            {title}
          </button>
        </h2>
        {actions}
      </div>
      {isOpen && <div className={styles.sectionBody}>{children}</div>}
    </section>
  );
}
