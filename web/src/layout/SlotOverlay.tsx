import type { FaceView, SlotBox } from '../base/api/types';
import { useSize } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import styles from './Preview.module.css';
import { firstSlot, idOf } from './slots';

export const pickSlot = (slot: string) => navigate('layout', { tab: 'slots', slot }, { replace: true });

const areaOf = ({ rect }: SlotBox) => rect[2] * rect[3];

/** Lets the pointer pick a slot on the card. The keyboard has the list beside it. */
export function SlotOverlay({ face }: { face: FaceView }) {
  const [measure, { width }] = useSize();
  const chosen = useRoute().target.slot ?? firstSlot(face);
  const scale = width / face.width;
  const groups = new Set(face.slots.flatMap(({ path }) => path.slice(0, -1)));
  // Smaller slots lie on top, or a frame would cover all that is inside it.
  const boxes = [...face.slots.entries()].sort(([, a], [, b]) => areaOf(b) - areaOf(a));
  return (
    <div ref={measure} className={styles.slots} aria-hidden>
      {boxes.map(([position, box]) => {
        const [x, y, across, down] = box.rect.map((length) => length * scale);
        const matrix = box.matrix.map((term, at) => (at < 4 ? term : term * scale));
        return (
          <button
            key={position}
            type="button"
            tabIndex={-1}
            title={idOf(box)}
            data-group={groups.has(idOf(box)) || undefined}
            data-chosen={idOf(box) === chosen || undefined}
            style={{ width: across, height: down, transform: `matrix(${matrix}) translate(${x}px, ${y}px)` }}
            onClick={() => pickSlot(idOf(box))}
          />
        );
      })}
    </div>
  );
}
