import type { Estimate, LabShift } from '../../base/api/types';
import styles from './Figures.module.css';

type TrackProps = {
  figure: Estimate;
  /** The values at its two ends. The bar grows from 0. */
  range: [number, number];
  /** A value to judge it by. */
  mark?: number | null;
  shift: LabShift | null;
  color?: string | null;
};

/** A figure as a bar, with a whisker for its margin, and a ring where it stood before a real change. */
export function Track({ figure, range: [least, most], mark, shift, color }: TrackProps) {
  const placeOf = (value: number) => 100 * Math.min(1, Math.max(0, (value - least) / (most - least)));
  const between = (one: number, other: number) => ({
    left: `${placeOf(Math.min(one, other))}%`,
    width: `${Math.abs(placeOf(other) - placeOf(one))}%`,
  });
  return (
    <span className={styles.track} aria-hidden>
      <i className={styles.fill} style={{ ...between(0, figure.value), background: color ?? undefined }} />
      {typeof mark === 'number' && <i className={styles.mark} style={{ left: `${placeOf(mark)}%` }} />}
      <i className={styles.whisker} style={between(figure.value - figure.margin, figure.value + figure.margin)} />
      {shift?.is_real && <i className={styles.before} style={{ left: `${placeOf(shift.before)}%` }} />}
    </span>
  );
}

/** What a figure was in the other run. It is stressed only if the difference is more than luck. */
export function ShiftNote({ shift }: { shift: LabShift | null }) {
  if (!shift) return null;
  if (shift.is_real) return <strong className={styles.real}>{shift.text}</strong>;
  return <small className={styles.muted}>{shift.text}</small>;
}
