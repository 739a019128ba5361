import type { Bot, SeatView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { words as choiceWords } from '../choices/words';
import { send } from '../state/socket';
import { handOf, useTable } from '../state/store';
import { openPanel } from '../state/view';
import { words as tableWords } from '../words';
import { Dialog } from './Dialog';
import { Choices } from './fields';
import styles from './Panels.module.css';
import { words } from './words';

/** Who is at each seat. Here the host puts bots in seats, and takes them out. */
export function Players() {
  const t = { ...useWords(choiceWords), ...useWords(tableWords), ...useWords(words) };
  const table = useTable();
  const { you } = table;
  const runsGame = you.is_host && !you.replay;
  const footer = <Button onPress={() => openPanel({ kind: 'name' })}>{t.yourName}…</Button>;

  function presenceOf({ id, is_present, bot }: SeatView) {
    if (bot) return t[bot];
    return id === you.seat ? t.you : !is_present && t.away;
  }

  return (
    <Dialog title={t.players} width={380} footer={footer}>
      {table.seats.map((seat) => (
        <div key={seat.id} className={styles.seat}>
          <p className={styles.player}>
            <i style={{ background: seat.color }} />
            <b>{seat.name}</b>
            <span>{presenceOf(seat)}</span>
            {t.inHand(handOf(table, seat.id)?.count ?? 0)}
          </p>
          {runsGame && you.rules && <PlayerPicker seat={seat} />}
        </div>
      ))}
      {runsGame && <p className={styles.hint}>{you.rules ? t.botsHint : t.no_rules}</p>}
      <p className={styles.hint}>{t.watching(table.game?.spectators ?? 0)}</p>
    </Dialog>
  );
}

function PlayerPicker({ seat }: { seat: SeatView }) {
  const t = useWords(choiceWords);
  const options: { value: Bot | null; label: string }[] = [
    { value: null, label: t.person },
    { value: 'random', label: t.random },
    { value: 'search', label: t.search },
  ];
  return (
    <Choices
      label={t.playerOf(seat.name)}
      options={options}
      value={seat.bot ?? null}
      onChange={(bot) => send({ type: 'seat_bot', seat: seat.id, bot })}
    />
  );
}
