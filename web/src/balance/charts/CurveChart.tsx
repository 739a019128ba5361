import { max, rollup } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { use } from 'react';
import { Toolbar } from 'react-aria-components';
import { useLanguage, useWords } from '../../base/i18n';
import styles from './Charts.module.css';
import { ChartContext, colorAt, Mark, nameOf } from './Mark';
import { averageOf, type Entry, type Group, groupsOf, inFigures, type Trait, totalOf } from './tally';
import { words } from './words';

/**
 * A column chart of a trait's values, in order. Each column is stacked from `layers`, in the colours of the bar chart.
 */
export function CurveChart({ trait, entries, layers }: { trait: Trait; entries: Entry[]; layers: Group[] }) {
  const t = useWords(words);
  const language = useLanguage();
  const { weight } = use(ChartContext);
  const all = groupsOf(entries, trait, t.others);
  const groups = all.filter(({ label }) => label);
  const blank = all.find(({ label }) => !label);
  const height = scaleLinear([0, max(groups, (group) => totalOf(group.entries, weight)) || 1], [0, 100]);
  const layerOf = new Map(layers.flatMap((layer, at) => layer.entries.map((entry) => [entry, at])));
  const average = trait.isNumeric ? averageOf(entries, trait, weight) : undefined;

  return (
    <>
      <Toolbar className={styles.columns} aria-label={trait.label}>
        {groups.map((group) => {
          const total = totalOf(group.entries, weight);
          const stack = rollup(
            group.entries,
            (layerEntries) => totalOf(layerEntries, weight),
            (entry) => layerOf.get(entry) ?? 0,
          );
          return (
            <Mark
              key={group.label}
              className={styles.column}
              slice={{ label: nameOf(trait, group), entries: group.entries }}
            >
              <small>{group.label}</small>{' '}
              <span>
                <span style={{ height: `${height(total)}%` }}>
                  <b>{total || ''}</b>
                  {[...stack]
                    .sort(([a], [b]) => b - a)
                    .map(([layer, amount]) => (
                      <i key={layer} style={{ flexGrow: amount, background: colorAt(layer) }} />
                    ))}
                </span>
              </span>
            </Mark>
          );
        })}
      </Toolbar>
      <p className={styles.footnote}>
        <span>{average !== undefined && `${t.average} ${inFigures(average, language)}`}</span>
        {blank && (
          <Mark
            className={styles.link}
            slice={{ label: nameOf(trait, blank), entries: blank.entries }}
            figures={t.without(totalOf(blank.entries, weight))}
          >
            {t.without(totalOf(blank.entries, weight))}
          </Mark>
        )}
      </p>
    </>
  );
}
