import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { LabComparison, LabPanel, RunView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { Hint } from '../../base/ui';
import styles from './Figures.module.css';
import lab from './Lab.module.css';
import { Faults, GamesToWatch } from './Replays';
import { ShiftNote, Track } from './Track';
import { words } from './words';

const toneIcons = { good: CircleCheck, plain: Info, warning: TriangleAlert, bad: CircleAlert };

/** All that a run found of the game as a whole. */
export function Summary({ run, isRunning }: { run: RunView; isRunning: boolean }) {
  const t = useWords(words);
  const { played, verdicts, comparison, panels, faults } = run.findings;
  const wasStopped = !isRunning && run.games < run.settings.games;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the column scrolls, which the keyboard must be able to do
    <section className={lab.summary} aria-label={t.findings} tabIndex={0}>
      <section className={styles.panel} aria-label={t.verdicts}>
        <ul className={styles.verdicts}>
          {verdicts.map(({ tone, title, detail }, place) => {
            const Icon = toneIcons[tone];
            return (
              <li key={place} data-tone={tone}>
                <Icon size={18} aria-hidden />
                <h2>{title}</h2>
                <p>{detail}</p>
              </li>
            );
          })}
        </ul>
        <Hint>
          {played}. {wasStopped && t.wasStopped}
        </Hint>
      </section>
      {faults.length > 0 && <Faults run={run} />}
      {comparison && <ComparisonPanel comparison={comparison} />}
      {panels.map((panel) => (
        <Chart key={panel.id} panel={panel} />
      ))}
      <GamesToWatch run={run} />
    </section>
  );
}

function ComparisonPanel({ comparison }: { comparison: LabComparison }) {
  const { title, changes, effects, note } = comparison;
  return (
    <section className={styles.panel} aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.changes}>
        {changes.map((change, place) => (
          <li key={place}>{change}</li>
        ))}
      </ul>
      <ul className={styles.effects}>
        {effects.map(({ subject, before, after }, place) => (
          <li key={place} className={styles.figure}>
            <span>{subject}</span> <small className={styles.muted}>{before} →</small> <b>{after}</b>
          </li>
        ))}
      </ul>
      {note && <Hint>{note}</Hint>}
    </section>
  );
}

function Chart({ panel }: { panel: LabPanel }) {
  return (
    <section className={styles.panel} aria-label={panel.title}>
      <h2>{panel.title}</h2>
      {panel.bars.map((bar, place) => (
        <p key={place} className={styles.figure}>
          <span>{bar.label}</span> <ShiftNote shift={bar.shift} /> <b>{bar.value}</b>{' '}
          <small className={styles.muted}>{bar.margin}</small>
          {panel.is_percent && (
            <Track
              figure={bar.figure}
              range={[0, 100]}
              mark={bar.is_muted ? null : panel.mark}
              shift={bar.shift}
              color={bar.is_muted ? 'light-dark(#a3a3ad, #74747f)' : bar.color}
            />
          )}
        </p>
      ))}
      {panel.columns.length > 0 && (
        <div className={styles.histogram} role="img" aria-label={panel.columns.map(({ title }) => title).join('; ')}>
          {panel.columns.map(({ label, title, height }, place) => (
            <div key={place} title={title}>
              <i style={{ height: `${100 * height}%` }} />
              <small>{label}</small>
            </div>
          ))}
        </div>
      )}
      {panel.note && <Hint>{panel.note}</Hint>}
    </section>
  );
}
