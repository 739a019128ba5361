import { max, sum } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { use } from 'react';
import { Toolbar } from 'react-aria-components';
import { useWords } from '../../base/i18n';
import styles from './Charts.module.css';
import { ChartContext, colorAt, Mark, nameOf } from './Mark';
import { type Group, type Trait, totalOf } from './tally';
import { words } from './words';

export function BarChart({ trait, groups }: { trait: Trait; groups: Group[] }) {
  const t = useWords(words);
  const { weight } = use(ChartContext);
  const totals = groups.map(({ entries }) => totalOf(entries, weight));
  const length = scaleLinear([0, max(totals) || 1], [0, 100]);
  const share = scaleLinear([0, sum(totals) || 1], [0, 100]);
  const percentAt = (at: number) => `${Math.round(share(totals[at] ?? 0))}%`;
  return (
    <Toolbar className={styles.bars} orientation="vertical" aria-label={trait.label}>
      {groups.map((group, at) => (
        <Mark
          key={group.label}
          className={styles.bar}
          slice={{ label: nameOf(trait, group), entries: group.entries }}
          figures={`${totals[at]}, ${percentAt(at)}`}
        >
          <span>{group.label || t.none}</span>{' '}
          <span>
            <i style={{ width: `${length(totals[at] ?? 0)}%`, background: colorAt(at) }} />
          </span>
          <b>{totals[at]}</b> <small>{percentAt(at)}</small>
        </Mark>
      ))}
    </Toolbar>
  );
}
