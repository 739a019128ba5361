import { pixelsPer } from '../../base/ui';
import type { Size } from '../../base/ui/useSize';
import { type Axis, type Bounds, spanOf } from '../model/geometry';
import { rounded } from '../model/lengths';
import { type RulerUnit, useUnit } from '../preferences';
import styles from './Stage.module.css';
import { RULER, type View } from './useViewport';

/** The distances between numbers that suit each unit, and how many ticks each is cut into. */
const SCALES: Record<RulerUnit, { steps: number[]; ticks: number }> = {
  mm: { steps: [1, 5, 10, 20, 50, 100], ticks: 5 },
  in: { steps: [0.125, 0.25, 0.5, 1, 2, 4], ticks: 4 },
  px: { steps: [10, 50, 100, 250, 500, 1000], ticks: 5 },
};
const LEAST_ROOM_FOR_A_NUMBER = 44;

type Props = { view: View; room: Size; marked: Bounds | undefined };

function Ruler({ axis, view, room, marked }: Props & { axis: Axis }) {
  const unit = useUnit();
  const { steps, ticks } = SCALES[unit];
  const perUnit = pixelsPer[unit] * view.zoom;
  const step = steps.find((candidate) => candidate * perUnit >= LEAST_ROOM_FOR_A_NUMBER) ?? Math.max(...steps);
  const length = axis === 'x' ? room.width : room.height;
  const gap = (step * perUnit) / ticks;
  const first = Math.ceil(-view[axis] / gap);
  const marks = Array.from({ length: Math.ceil(length / gap) }, (_, index) => first + index);
  const placeOf = (mark: number) => Math.round(view[axis] + mark * gap) + 0.5;
  const { start, end } = marked ? spanOf(marked, axis) : { start: 0, end: 0 };
  // The vertical ruler is the horizontal one, flipped about the diagonal.
  const flip = axis === 'y' ? 'matrix(0 1 1 0 0 0)' : undefined;
  return (
    <svg
      className={styles.ruler}
      width={axis === 'x' ? length : RULER}
      height={axis === 'x' ? RULER : length}
      aria-hidden="true"
      data-ruler={axis}
    >
      <g transform={flip}>
        <rect x={view[axis] + start * view.zoom} width={(end - start) * view.zoom} height={RULER} />
        <path
          d={`M0 ${RULER - 0.5}h${length}${marks.map((mark) => `M${placeOf(mark)} ${RULER}v${mark % ticks === 0 ? -7 : -4}`).join('')}`}
        />
      </g>
      {marks
        .filter((mark) => mark % ticks === 0)
        .map((mark) => (
          <text
            key={mark}
            transform={axis === 'x' ? `translate(${placeOf(mark)} 10)` : `translate(10 ${placeOf(mark)}) rotate(-90)`}
          >
            {rounded((mark / ticks) * step, 3)}
          </text>
        ))}
    </svg>
  );
}

export function Rulers(props: Props) {
  const unit = useUnit();
  return (
    <>
      <Ruler axis="x" {...props} />
      <Ruler axis="y" {...props} />
      <span className={styles.rulerUnit} style={{ width: RULER, height: RULER }} aria-hidden>
        {unit}
      </span>
    </>
  );
}
