import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Drawing } from '../base/api/types';
import { useWords } from '../base/i18n';
import { setEdition, useEdition } from '../base/store/store';
import { Button, classes } from '../base/ui';
import type { Face } from './assignments';
import styles from './Layout.module.css';
import { words } from './words';

/** The card in the preview, and which of its faces is showing. */
export type PageProps = { drawing: Drawing | undefined; face: Face; onTurn: (face: Face) => void };

type FrameProps = {
  title: string;
  about: string;
  actions?: ReactNode;
  /** Whether what it edits is the same in every variant. */
  isShared?: boolean;
  /** Whether its children fill it and scroll by themselves. */
  isFilled?: boolean;
  children: ReactNode;
};

export function Page({ title, about, actions, isShared, isFilled, children }: FrameProps) {
  const t = useWords(words);
  const edition = useEdition();
  return (
    <section className={styles.page} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <div>{actions}</div>
        <p>{about}</p>
      </header>
      {edition.variant !== undefined && !isShared && (
        <div className={styles.variantNote}>
          <Copy size={14} aria-hidden />
          <span>{t.editingVariant(edition.variant)}</span>
          <Button variant="quiet" onPress={() => setEdition({ language: edition.language })}>
            {t.leaveVariant}
          </Button>
        </div>
      )}
      <div className={classes(styles.body, isFilled && styles.filled)}>{children}</div>
    </section>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.group} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
