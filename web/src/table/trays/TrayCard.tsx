import type { CardView } from '../../base/api/tableTypes';
import { Face, Marks } from '../cards/Card';
import { useLight } from '../choices/useLight';
import { useCarry } from '../gestures/carry';
import { useView } from '../state/view';
import styles from './Trays.module.css';

export function widthAt({ picture }: CardView, height: number): number {
  return (height * picture.width) / picture.height;
}

type TrayCardProps = { card: CardView; height: number; left?: number };

/** A card in the hand or a look. */
export function TrayCard({ card, height, left }: TrayCardProps) {
  const isSelected = useView(({ selection }) => selection.has(card.handle));
  const isLifted = useCarry(({ liftedCards }) => liftedCards.has(card.handle));
  const light = useLight(card.handle);
  const width = widthAt(card, height);
  return (
    <button
      type="button"
      className={styles.card}
      style={{ width, height, left }}
      data-card={card.handle}
      {...light}
      data-lifted={isLifted || undefined}
      aria-pressed={isSelected || undefined}
    >
      <Face picture={card.picture} name={card.name} shownWidth={width} />
      <Marks card={card} />
    </button>
  );
}
