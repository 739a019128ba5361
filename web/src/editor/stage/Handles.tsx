import type { PointerEvent } from 'react';
import type { SlotBox } from '../../base/api/types';
import { pointOf } from '../model/geometry';
import { boxStyle } from './boxStyle';
import type { Handle } from './dragging';
import styles from './Stage.module.css';
import type { Grip } from './usePointer';

const HANDLES: Record<string, Handle> = {
  n: { across: 0.5, down: 0 },
  e: { across: 1, down: 0.5 },
  s: { across: 0.5, down: 1 },
  w: { across: 0, down: 0.5 },
  nw: { across: 0, down: 0 },
  ne: { across: 1, down: 0 },
  se: { across: 1, down: 1 },
  sw: { across: 0, down: 1 },
};
const CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

/** The arrow that points the way the handle pulls, however the box is turned. */
function cursorOf(box: SlotBox, { across, down }: Handle): string | undefined {
  const square: SlotBox = { ...box, rect: [0, 0, 1, 1] };
  const handle = pointOf(square, across, down);
  const centre = pointOf(square, 0.5, 0.5);
  return CURSORS[(Math.round((Math.atan2(handle.y - centre.y, handle.x - centre.x) * 4) / Math.PI) + 8) % 4];
}

type Props = { box: SlotBox; isShared: boolean; zoom: number; onGrab: (grip: Grip, event: PointerEvent) => void };

/**
 * The handles that resize and rotate a box. They are for the pointer only, since the inspector's fields do the same by
 * keyboard.
 */
export function Handles({ box, isShared, zoom, onGrab }: Props) {
  return (
    <div className={styles.handles} style={boxStyle(box, zoom)} data-shared={isShared || undefined} aria-hidden>
      {Object.entries(HANDLES).map(([name, handle]) => (
        <div
          key={name}
          className={name.length === 2 ? styles.corner : styles.edge}
          data-handle={name}
          style={{ left: `${handle.across * 100}%`, top: `${handle.down * 100}%`, cursor: cursorOf(box, handle) }}
          onPointerDown={(event) => onGrab({ on: 'handle', box, handle }, event)}
        />
      ))}
      <div
        className={styles.rotator}
        data-handle="rotate"
        onPointerDown={(event) => onGrab({ on: 'rotator', box }, event)}
      />
    </div>
  );
}
