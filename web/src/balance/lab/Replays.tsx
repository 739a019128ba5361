import { Eye } from 'lucide-react';
import { useState } from 'react';
import type { Lineup, RunView, WhichGame } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { Button, Hint, NumberField } from '../../base/ui';
import { RouteLink } from '../../shell/navigation/RouteLink';
import styles from './Figures.module.css';
import { GameDialog } from './GameDialog';
import { words } from './words';

type WatchProps = { run: RunView; title: string; which: WhichGame; lineup?: Lineup };

/** A button that shows one game. Once the game has changed, its seed would play another one. */
function Watch({ run, title, which, lineup = run.lineup }: WatchProps) {
  const t = useWords(words);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Eye} disabledReason={run.changes_since.length > 0 && t.runAgainFirst} onPress={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && <GameDialog title={title} which={which} lineup={lineup} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What kept games from being finished, each with its line and its first game. */
export function Faults({ run }: { run: RunView }) {
  const t = useWords(words);
  return (
    <section className={styles.panel} aria-label={t.faults}>
      <h2>{t.faults}</h2>
      {run.findings.faults.map(({ text, detail, file, line, seed, lineup }, place) => (
        <div key={place} className={styles.fault}>
          <p>{text}</p>
          <Hint>{detail}</Hint>
          <div className={styles.row}>
            <Watch run={run} title={t.thatGame} which={{ kind: 'seed', seed }} lineup={lineup} />
            {file?.endsWith('.js') && (
              <RouteLink screen="hud" target={{ file, line: String(line ?? 1) }}>
                {line === null ? file : t.scriptLine(file, line)}
              </RouteLink>
            )}
          </div>
        </div>
      ))}
    </section>
  );
}

/** The games that the run kept as examples, and any other by its number. */
export function GamesToWatch({ run }: { run: RunView }) {
  const t = useWords(words);
  const [typed, setTyped] = useState(1);
  const number = Math.min(typed, run.games);
  return (
    <section className={styles.panel} aria-label={t.watch}>
      <h2>{t.watch}</h2>
      <div className={styles.row}>
        {run.findings.examples.map(({ label, seed }) => (
          <Watch key={label} run={run} title={label} which={{ kind: 'seed', seed }} />
        ))}
      </div>
      <div className={styles.row}>
        <NumberField
          className={styles.gameNumber}
          label={t.gameNumber}
          labelPlace="inside"
          value={number}
          min={1}
          max={run.games}
          onChange={(value) => setTyped(Math.round(value ?? 1))}
        />
        <Watch run={run} title={t.game(number)} which={{ kind: 'number', run_seed: run.settings.seed, number }} />
      </div>
    </section>
  );
}
