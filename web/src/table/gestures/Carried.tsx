import { memo } from 'react';
import { Face } from '../cards/Card';
import { useCamera } from '../felt/camera';
import { PIXELS_PER_MM } from '../felt/geometry';
import { TokenFace } from '../felt/Tokens';
import styles from './Carried.module.css';
import { type Load, useCarry } from './carry';
import { useSelectionBox } from './pointers';

/** A card from the hand must still show beside the finger that holds it. */
const LEAST_SCALE = 0.9;

/** What follows the pointer in a drag. */
export function Carried() {
  const load = useCarry((carry) => carry.load);
  const { x, y } = useCarry((carry) => carry.pointer);
  const { box } = useSelectionBox();
  if (box)
    return <div className={styles.box} style={{ left: box.x, top: box.y, width: box.width, height: box.height }} />;
  if (!load) return null;
  return (
    <div className={styles.carried} style={{ translate: `${x}px ${y}px` }} aria-hidden>
      <Things load={load} />
    </div>
  );
}

const Things = memo(function Things({ load }: { load: Load }) {
  const zoom = useCamera(({ settled }) => settled.scale);
  if (load.kind === 'token') {
    const { x: left, y: top } = load.offset;
    const style = { left, top, scale: zoom / PIXELS_PER_MM, '--px': `${PIXELS_PER_MM / zoom}px` };
    return (
      <div className={styles.thing} style={style}>
        <TokenFace token={load.token} />
      </div>
    );
  }
  const scale = load.pieces.length === 1 ? Math.max(zoom, LEAST_SCALE) : zoom;
  return load.pieces.map(({ card, pile, isWhole, offset }) => (
    <div
      key={card.handle}
      className={styles.thing}
      data-carried={card.handle}
      data-carried-from={pile?.id}
      style={{
        left: offset.x,
        top: offset.y,
        width: card.picture.width * scale,
        height: card.picture.height * scale,
        rotate: `${card.quarters * 90}deg`,
      }}
    >
      <Face picture={card.picture} name={card.name === null ? null : ''} shownWidth={card.picture.width * scale} />
      {isWhole && pile && pile.count > 1 && <span className={styles.count}>{pile.count}</span>}
    </div>
  ));
});
