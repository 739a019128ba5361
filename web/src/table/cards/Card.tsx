import { StickyNote } from 'lucide-react';
import type { CardView, Picture } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { words } from '../words';
import styles from './Card.module.css';
import { usePicture } from './pictures';

export function cornersOf({ corner, width, height }: Picture): string {
  return `${(100 * corner) / width}% / ${(100 * corner) / height}%`;
}

type FaceProps = {
  picture: Picture;
  name: string | null;
  /** The card's width on screen, in CSS pixels. */
  shownWidth: number;
};

/** One side of a card, filling its parent. */
export function Face({ picture, name, shownWidth }: FaceProps) {
  const t = useWords(words);
  const address = usePicture(picture.hash, shownWidth);
  const style = { borderRadius: cornersOf(picture) };
  if (address)
    return <img className={styles.face} style={style} src={address} alt={name ?? t.faceDown} draggable={false} />;
  return (
    <span
      className={name === null ? styles.back : styles.waiting}
      style={style}
      role="img"
      aria-label={name ?? t.faceDown}
    >
      {name}
    </span>
  );
}

/** What lies on a card: counters, notes, and word that it was deleted. These stay upright when it turns. */
export function Marks({ card }: { card: CardView }) {
  const t = useWords(words);
  const counters = Object.entries(card.counters);
  if (counters.length === 0 && card.notes.length === 0 && !card.is_deleted) return null;
  return (
    <span className={styles.marks}>
      {card.is_deleted && <span className={styles.deleted}>{t.deleted}</span>}
      {card.notes.length > 0 && (
        <span className={styles.note} role="img" aria-label={t.notes(card.notes.length)}>
          <StickyNote aria-hidden />
        </span>
      )}
      <span className={styles.counters}>
        {counters.map(([name, value]) => (
          <span key={name} className={styles.counter}>
            <b>{value}</b> {name}
          </span>
        ))}
      </span>
    </span>
  );
}
