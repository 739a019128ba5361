import { Hand, MousePointer2 } from 'lucide-react';
import type { CSSProperties } from 'react';
import type { SeatView } from '../../api/tableTypes';
import { useWords } from '../../i18n';
import { useCarry } from '../gestures/carry';
import { useMarks } from '../state/presence';
import { handOf, useTable } from '../state/store';
import { words } from '../words';
import { seen, translation } from './geometry';
import styles from './Seats.module.css';

export function Seats({ isFar }: { isFar: boolean }) {
  const seats = useTable((table) => table.seats);
  return seats.map((seat) => <Plate key={seat.id} seat={seat} isFar={isFar} />);
}

/** A seat's name at the felt's edge. Cards dropped on it go to that hand. */
function Plate({ seat, isFar }: { seat: SeatView; isFar: boolean }) {
  const t = useWords(words);
  const hand = useTable((table) => handOf(table, seat.id));
  const isOver = useCarry(({ over }) => over !== null && over === hand?.id);
  const place = seen(seat, isFar);
  return (
    <div
      className={styles.plate}
      style={{ translate: translation(place), '--seat': seat.color } as CSSProperties}
      data-hand={seat.id}
      data-edge={place.y < 0 ? 'far' : 'near'}
      data-over={isOver || undefined}
      data-away={!seat.is_present || undefined}
    >
      <i />
      <b>{seat.name}</b>
      <span role="img" aria-label={t.inHand(hand?.count ?? 0)}>
        <Hand aria-hidden />
        {hand?.count ?? 0}
      </span>
    </div>
  );
}

/** Others' pointers, and everyone's pings. */
export function Presence({ isFar }: { isFar: boolean }) {
  return Object.entries(useMarks()).map(([key, mark]) => (
    <div
      key={mark.type === 'ping' ? mark.serial : key}
      className={styles[mark.type]}
      style={{ translate: translation(seen(mark, isFar)), '--seat': mark.color } as CSSProperties}
      data-mark={mark.type}
      aria-hidden
    >
      {mark.type === 'pointer' && <MousePointer2 />}
      <span>{mark.name}</span>
    </div>
  ));
}
