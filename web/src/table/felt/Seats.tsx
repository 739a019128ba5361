import { Bot, Hand, MousePointer2 } from 'lucide-react';
import type { CSSProperties } from 'react';
import type { SeatView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { useZoneLight } from '../choices/useLight';
import { useCarry } from '../gestures/carry';
import { useMarks } from '../state/presence';
import { handOf, useTable } from '../state/store';
import { words } from '../words';
import { useCamera } from './camera';
import { plateRoom } from './framing';
import { pixels, seen, translation } from './geometry';
import styles from './Seats.module.css';

/** With fewer pixels than this, a plate keeps only its name and number. */
const ROOMY = 125;

export function Seats({ isFar }: { isFar: boolean }) {
  const seats = useTable((table) => table.seats);
  return seats.map((seat) => <Plate key={seat.id} seat={seat} isFar={isFar} room={plateRoom(seat, seats)} />);
}

/** A seat's name at the felt's edge. Cards dropped on it go to that hand. */
function Plate({ seat, isFar, room }: { seat: SeatView; isFar: boolean; room?: number }) {
  const t = useWords(words);
  const hand = useTable((table) => handOf(table, seat.id));
  const isOver = useCarry(({ over }) => over !== null && over === hand?.id);
  const isTight = useCamera(({ settled }) => room !== undefined && room * settled.scale < ROOMY);
  const light = useZoneLight(hand?.id ?? '');
  const place = seen(seat, isFar);
  const maxWidth = room && pixels(room);
  return (
    <div
      className={styles.plate}
      style={{ translate: translation(place), maxWidth, '--seat': seat.color } as CSSProperties}
      data-hand={seat.id}
      data-tight={isTight || undefined}
      data-edge={place.y < 0 ? 'far' : 'near'}
      data-over={isOver || undefined}
      data-away={!seat.is_present || undefined}
      {...light}
    >
      {seat.bot ? <Bot color={seat.color} aria-hidden /> : <i />}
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
