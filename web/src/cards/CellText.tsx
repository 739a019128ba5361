import { Image, RefreshCw, Sigma } from 'lucide-react';
import type { FixedReason } from '../base/api/types';
import { useWords } from '../base/i18n';
import styles from './Sheet.module.css';
import { words } from './words';

const icons = { formula: Sigma, stale: RefreshCw, picture: Image };

/** A cell of the grid on one line. One that cannot be typed in has a sign that says why. */
export function CellText({ text = '', reason }: { text: string | undefined; reason: FixedReason | undefined }) {
  const t = useWords(words);
  const line = text.replaceAll('\n', ' ↵ ');
  if (!reason) return line;
  const Icon = icons[reason];
  return (
    <span className={styles.fixed} data-reason={reason} title={t.fixed(reason)}>
      <Icon size={12} role="img" aria-hidden={false} aria-label={t.fixed(reason)} />
      {reason === 'picture' && text.startsWith('embedded-') ? t.embeddedPicture : line}
    </span>
  );
}
