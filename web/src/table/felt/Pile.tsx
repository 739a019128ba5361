import { type CSSProperties, memo } from 'react';
import type { CardView, PileView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { cornersOf, Face, Marks } from '../cards/Card';
import { useLight, useZoneLight } from '../choices/useLight';
import { useCarry } from '../gestures/carry';
import { useScreen } from '../state/screen';
import { useTable } from '../state/store';
import { useView } from '../state/view';
import { words } from '../words';
import { onScreen, useCamera } from './camera';
import styles from './Felt.module.css';
import { footprint, offsetsIn, overlap, pileBox, pixels, seen } from './geometry';

/** Where a zone's name goes, in the screen's pixels from its middle. It has no place where there is no room for it. */
type LabelPlace = { labelX?: number; labelY?: number };

/** A zone, or loose cards. */
export const Pile = memo(function Pile({ pile, isFar, ...place }: { pile: PileView; isFar: boolean } & LabelPlace) {
  const t = useWords(words);
  const isLifted = useCarry(({ liftedPiles }) => liftedPiles.has(pile.id));
  const isOver = useCarry(({ over }) => over === pile.id);
  // Cards out of sight ask for no picture.
  const scale = useCamera(({ settled }) =>
    overlap(onScreen(pileBox(pile, isFar), settled), { x: 0, y: 0, ...useScreen.getState() }) ? settled.scale : 0,
  );
  const offsets = offsetsIn(pile);
  const { x, y } = seen(pile, isFar);
  const isStack = pile.shape === 'stack';
  const top = pile.cards.at(-1);
  const corner = top && footprint(top);

  return (
    <div
      className={styles.pile}
      data-pile={pile.id}
      data-lifted={isLifted || undefined}
      data-over={isOver || undefined}
      style={{ left: pixels(x), top: pixels(y), zIndex: pile.shape === 'area' ? 0 : pile.z + 1 }}
    >
      {pile.name !== null && <Zone pile={pile} name={pile.name} {...place} />}
      {pile.cards.map((card, index) => (
        // A stack keeps one element for its top card, so the old picture stays until the new one has arrived.
        <FeltCard
          key={isStack ? 'top' : card.handle}
          card={card}
          offset={offsets[index] ?? 0}
          beneath={isStack ? pile.count - 1 : 0}
          scale={scale}
        />
      ))}
      {isStack && corner && pile.count > 1 && (
        <span
          className={styles.grip}
          style={{ left: pixels(corner.width / 2), top: pixels(-corner.height / 2) }}
          data-grip={top.handle}
          title={t.gripHint}
        >
          {pile.count}
        </span>
      )}
    </div>
  );
});

function Zone({ pile, name, labelX, labelY }: { pile: PileView; name: string } & LabelPlace) {
  const t = useWords(words);
  const seat = useTable(({ seats }) => seats.find(({ id }) => id === pile.seat));
  const style = { width: pixels(pile.width), height: pixels(pile.height), '--seat': seat?.color } as CSSProperties;
  const light = useZoneLight(pile.id);
  const label = `${seat ? t.owned(name, seat.name) : name}, ${t.cards(pile.count)}`;
  const written = {
    className: styles.name,
    style: { '--x': labelX, '--y': labelY } as CSSProperties,
    'data-label': labelX === undefined ? 'unplaced' : 'placed',
  };
  return (
    <div className={styles.zone} style={style} data-shape={pile.shape} {...light}>
      {pile.shape === 'area' ? (
        <span {...written}>{name}</span>
      ) : (
        <button type="button" {...written} aria-label={label}>
          {name}
        </button>
      )}
    </div>
  );
}

type FeltCardProps = { card: CardView; offset: number; beneath: number; scale: number };

function FeltCard({ card, offset, beneath, scale }: FeltCardProps) {
  const isSelected = useView(({ selection }) => selection.has(card.handle));
  const isLifted = useCarry(({ liftedCards }) => liftedCards.has(card.handle));
  const light = useLight(card.handle);
  const { picture, quarters } = card;
  const { width, height } = footprint(card);
  const depth = beneath > 0 ? Math.min(0.7 + beneath * 0.06, 3.5) : 0;
  return (
    <button
      type="button"
      className={styles.card}
      style={{ width: pixels(width), height: pixels(height), left: pixels(offset) }}
      data-card={card.handle}
      {...light}
      data-lifted={(isLifted && beneath === 0) || undefined}
      aria-pressed={isSelected || undefined}
    >
      {depth > 0 && (
        <span className={styles.edges} style={{ borderRadius: cornersOf(picture), bottom: -pixels(depth) }} />
      )}
      <span
        className={styles.turner}
        style={{
          width: pixels(picture.width),
          height: pixels(picture.height),
          rotate: `${quarters === 3 ? -90 : quarters * 90}deg`,
        }}
      >
        <Face picture={picture} name={card.name} shownWidth={picture.width * scale} />
      </span>
      <Marks card={card} />
    </button>
  );
}
