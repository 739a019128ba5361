import { useWords } from '../../base/i18n';
import type { Box } from '../../hud';
import type { Widget } from '../model/layout';
import { isQuestion } from '../outline/kinds';
import { type Grip, isBody } from './dragging';
import { at } from './Placeholders';
import styles from './Selection.module.css';
import type { Gesture } from './useDrag';
import { words } from './words';

const HANDLES: Record<string, Grip> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
  ne: { x: 1, y: -1 },
  se: { x: 1, y: 1 },
  sw: { x: -1, y: 1 },
};

function isAtLimit({ x, y }: Grip, gesture: Gesture | undefined): boolean {
  const reaches = { width: x !== 0, height: y !== 0, nudge_x: true, nudge_y: true };
  return gesture?.limited.some((key) => reaches[key]) ?? false;
}

type Props = { widget: Widget; boxes: Box[]; gesture: Gesture | undefined; frameWidth: number };

/** The outline, name and handles of the selected widget. They are not scaled with the frame. */
export function Selection({ widget, boxes, gesture, frameWidth }: Props) {
  const t = useWords(words);
  const canDrag = !isQuestion(widget.kind);

  function readout({ grip, from, values }: Gesture) {
    const { width, height, nudge_x, nudge_y } = { ...from, ...values };
    return isBody(grip) ? t.nudgeReadout(nudge_x, nudge_y) : `${width} × ${height} px`;
  }

  return boxes.map((box, index) => (
    <div
      key={index}
      className={styles.selection}
      style={at(box)}
      data-selection={widget.id}
      data-limit={gesture?.limited.length ? true : undefined}
      data-side={box.x + box.width / 2 > frameWidth * 0.75 ? 'right' : undefined}
    >
      {index === 0 && (
        <output className={styles.tag} aria-label={t.readout} {...(canDrag && { 'data-grip-x': 0, 'data-grip-y': 0 })}>
          {gesture ? readout(gesture) : widget.id}
        </output>
      )}
      {canDrag &&
        Object.entries(HANDLES).map(([name, grip]) => (
          <div
            key={name}
            className={styles.handle}
            style={{ cursor: `${name}-resize` }}
            data-handle={name}
            data-grip-x={grip.x}
            data-grip-y={grip.y}
            data-limit={isAtLimit(grip, gesture) || undefined}
          />
        ))}
    </div>
  ));
}
