import { max, rollup } from 'd3-array';
import { scaleSqrt } from 'd3-scale';
import { type KeyboardEvent, use } from 'react';
import { Toolbar } from 'react-aria-components';
import { useLanguage, useWords } from '../../base/i18n';
import { EmptyState, useSize } from '../../base/ui';
import styles from './Charts.module.css';
import { ChartContext, Mark, nameOf } from './Mark';
import { averageOf, type Entry, groupsOf, inFigures, type Trait, totalOf } from './tally';
import { words } from './words';

const SMALLEST = 18;
const LARGEST = 72;
const AXES = { width: 64, height: 56 };

/** Moves the focus to the nearest bubble above or below. The toolbar itself handles only the left and right keys. */
function moveUpOrDown(event: KeyboardEvent) {
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!direction || !(event.target instanceof Element)) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const others = [...event.currentTarget.querySelectorAll('button')].map((button) => {
    const { x, y } = button.getBoundingClientRect();
    return { button, ahead: (y - from.y) * direction, aside: Math.abs(x - from.x) };
  });
  const [nearest] = others
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.ahead + 4 * a.aside - b.ahead - 4 * b.aside);
  nearest?.button.focus();
}

/**
 * Plots one trait against another. Cards share their values too often for dots, so each pair of values is a bubble with
 * its count.
 */
export function BubbleChart({ across, up, entries }: { across: Trait; up: Trait; entries: Entry[] }) {
  const t = useWords(words);
  const language = useLanguage();
  const { weight } = use(ChartContext);
  const [measure, room] = useSize();
  const plotted = entries.filter(({ values }) => values.get(across.key) && values.get(up.key));
  if (plotted.length === 0)
    return <EmptyState title={t.nothingInCommon(up.label, across.label)} text={t.pickAnother} />;

  const columns = groupsOf(plotted, across, t.others);
  const rows = groupsOf(plotted, up, t.others);
  if (up.isNumeric) rows.reverse();
  const columnOf = new Map(columns.flatMap((column, at) => column.entries.map((entry) => [entry, at])));
  const bubbles = rows.flatMap((row, y) =>
    [
      ...rollup(
        row.entries,
        (cellEntries) => cellEntries,
        (entry) => columnOf.get(entry) ?? 0,
      ),
    ]
      .sort(([a], [b]) => a - b)
      .map(([x, cellEntries]) => {
        const label = [columns[x] && nameOf(across, columns[x]), nameOf(up, row)].join(' · ');
        return { x, y, total: totalOf(cellEntries, weight), slice: { label, entries: cellEntries } };
      }),
  );
  const cell = Math.min((room.width - AXES.width) / columns.length, (room.height - AXES.height) / rows.length, LARGEST);
  const diameter = scaleSqrt([0, max(bubbles, ({ total }) => total) || 1], [0, Math.max(cell - 2, SMALLEST)]);
  const grid = {
    gridTemplateColumns: `fit-content(120px) repeat(${columns.length}, minmax(${SMALLEST}px, 1fr))`,
    gridTemplateRows: `repeat(${rows.length}, minmax(${SMALLEST}px, 1fr)) auto auto`,
  };

  return (
    <>
      <div ref={measure} className={styles.plot} onKeyDownCapture={moveUpOrDown}>
        <Toolbar className={styles.bubbles} style={grid} aria-label={t.against(up.label, across.label)}>
          {rows.map(({ label }, y) => (
            <span key={label} className={styles.rowLine} style={{ gridRow: y + 1 }} aria-hidden>
              <small title={label}>{label}</small>
              <i />
            </span>
          ))}
          {columns.map(({ label }, x) => (
            <small key={label} title={label} style={{ gridArea: `${rows.length + 1} / ${x + 2}` }} aria-hidden>
              {label}
            </small>
          ))}
          {up.isNumeric && (
            <small className={styles.average} style={{ gridArea: `${rows.length + 2} / 1` }}>
              {t.average}
            </small>
          )}
          {up.isNumeric &&
            columns.map(({ label, entries: cellEntries }, x) => (
              <small key={label} className={styles.average} style={{ gridArea: `${rows.length + 2} / ${x + 2}` }}>
                {inFigures(averageOf(cellEntries, up, weight), language)}
              </small>
            ))}
          {bubbles.map(({ x, y, total, slice }) => (
            <Mark key={slice.label} className={styles.bubble} style={{ gridArea: `${y + 1} / ${x + 2}` }} slice={slice}>
              <b style={{ width: Math.max(SMALLEST, diameter(total)) }}>{total}</b>
            </Mark>
          ))}
        </Toolbar>
      </div>
      <p className={styles.footnote}>
        <span>{t.against(up.label, across.label)}</span>
        {plotted.length < entries.length && (
          <span>{t.lackOne(totalOf(entries, weight) - totalOf(plotted, weight))}</span>
        )}
      </p>
    </>
  );
}
