import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { type CSSProperties, useEffect, useState } from 'react';
import type { ReplayView, SeatView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui/Button';
import { clamp } from '../felt/geometry';
import { useScreen } from '../state/screen';
import { send } from '../state/socket';
import { handOf, useTable } from '../state/store';
import { TrayCard } from '../trays/TrayCard';
import styles from './Bar.module.css';
import { withCardName } from './offer';
import { wordWinners } from './status';
import { words } from './words';

/** How many milliseconds each step is shown for while the game plays by itself. */
const PACE = 900;
/** A slider that is being dragged asks for a step at most this often. */
const ASKING_INTERVAL = 50;

/** Gives the step that the viewer wants, which is ahead of the table's until the table has answered. */
function useWantedStep({ first, last, step }: ReplayView): [number, (step: number) => void] {
  const [wanted, setWanted] = useState<number>();
  const [askedAt, setAskedAt] = useState(0);
  if (wanted === step) setWanted(undefined);
  useEffect(() => {
    if (wanted === undefined) return;
    const ask = () => {
      setAskedAt(performance.now());
      if (!send({ type: 'show_step', step: wanted })) setWanted(undefined);
    };
    const timer = setTimeout(ask, askedAt + ASKING_INTERVAL - performance.now());
    return () => clearTimeout(timer);
  }, [wanted]);
  return [wanted ?? step, (next) => setWanted(clamp(next, first, last))];
}

/** The controls of a simulated game, under every seat's hand. */
export function ReplayBar({ replay }: { replay: ReplayView }) {
  const t = useWords(words);
  const table = useTable();
  const { first, last, step, choice } = replay;
  const [wanted, goTo] = useWantedStep(replay);
  const [isPlaying, setPlaying] = useState(false);
  const seat = table.seats.find(({ id }) => id === choice?.seat);
  const ending = table.you.rules?.ending;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => {
      const hasMore = step < last && send({ type: 'show_step', step: step + 1 });
      if (!hasMore || step + 1 === last) setPlaying(false);
    }, PACE);
    return () => clearTimeout(timer);
  }, [isPlaying, step, last]);

  function stopAt(next: number) {
    setPlaying(false);
    goTo(next);
  }

  function toggle() {
    if (!isPlaying && step === last) goTo(first);
    setPlaying(!isPlaying);
  }

  const title = choice ? `${seat?.name ?? choice.seat} · ${withCardName(choice.label, choice.card_name)}` : t.deal;
  return (
    <section className={styles.bar} aria-label={t.replay} data-replay>
      <div className={styles.hands}>
        {table.seats.map((holder) => (
          <OpenHand key={holder.id} seat={holder} />
        ))}
      </div>
      <div className={styles.status} role="status">
        <h2 title={title}>
          {seat && <i style={{ '--seat': seat.color } as CSSProperties} />}
          {title}
        </h2>
        <p>
          {t.stepOf(step, last)} · {ending ? <b>{wordWinners(table, ending.winners)}</b> : t.seed(replay.seed)}
        </p>
      </div>
      <div className={styles.transport}>
        <IconButton icon={StepBack} label={t.stepBack} onPress={() => stopAt(wanted - 1)} />
        <IconButton
          variant="primary"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? t.pause : t.play}
          onPress={toggle}
        />
        <IconButton icon={StepForward} label={t.stepForward} onPress={() => stopAt(wanted + 1)} />
        <input
          type="range"
          aria-label={t.step}
          min={first}
          max={last}
          value={wanted}
          onChange={({ target }) => stopAt(target.valueAsNumber)}
        />
      </div>
    </section>
  );
}

function OpenHand({ seat }: { seat: SeatView }) {
  const t = useWords(words);
  const cards = useTable((table) => handOf(table, seat.id)?.cards);
  const height = useScreen((screen) => clamp(Math.round(screen.height * 0.13), 56, 140));
  if (!cards?.length) return null;
  return (
    <section className={styles.hand} style={{ '--seat': seat.color } as CSSProperties} aria-label={t.handOf(seat.name)}>
      <h3>{seat.name}</h3>
      <div>
        {cards.map((card, position) => (
          // A hidden card has a new handle at each step, and must keep its picture all the same.
          <span key={position}>
            <TrayCard card={card} height={height} />
          </span>
        ))}
      </div>
    </section>
  );
}
