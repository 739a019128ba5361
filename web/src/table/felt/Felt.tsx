import { type CSSProperties, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { GameInfo } from '../../api/tableTypes';
import { useWords } from '../../i18n';
import { moveTiming } from '../cards/flights';
import { useScreen } from '../state/screen';
import { seesFromFar, useTable } from '../state/store';
import { useView } from '../state/view';
import { words } from '../words';
import { fit, useCamera } from './camera';
import styles from './Felt.module.css';
import type { Camera } from './framing';
import { PIXELS_PER_MM, pixels } from './geometry';
import { Pile } from './Pile';
import { lacksRoom } from './room';
import { Presence, Seats } from './Seats';
import { Tokens } from './Tokens';

const CROWD = 150;
/** With fewer pixels than this to a millimetre, labels would hide what they label. */
const DISTANT = 0.35;

export function Felt({ game }: { game: GameInfo }) {
  const t = useWords(words);
  const layer = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const isFar = useTable(seesFromFar);
  const scale = useCamera(({ settled }) => settled.scale);

  // The felt is painted at the settled zoom, and so is sharp. Gestures only move and stretch that one layer.
  useLayoutEffect(
    () =>
      useCamera.subscribe(({ live, settled, isFitted }, before) => {
        if (!layer.current || !world.current) return;
        const transform = ({ x, y, scale }: Camera) =>
          `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale / settled.scale})`;
        const isFirst = !layer.current.style.transform;
        layer.current.style.transform = transform(live);
        world.current.style.scale = String(settled.scale / PIXELS_PER_MM);
        if (isFitted && !isFirst) layer.current.animate({ transform: transform(before.live), offset: 0 }, moveTiming());
      }),
    [],
  );
  const seat = useTable(({ you }) => you.seat);
  const { width, height } = useScreen();
  const framed = [game.width, game.height, seat, width > height].join();
  useLayoutEffect(() => void (framed && fit()), [framed]);
  useLayoutEffect(() => {
    const refit = () => useCamera.getState().isFitted && fit();
    const stops = [
      useScreen.subscribe(refit),
      useTable.subscribe((table, old) => table.widgets !== old.widgets && lacksRoom() && refit()),
      useView.subscribe((view, old) => view.isHandOpen !== old.isHandOpen && refit()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  return (
    <section className={styles.viewport} aria-label={t.table} data-felt data-distant={scale < DISTANT || undefined}>
      <div ref={layer} className={styles.layer}>
        <div ref={world} className={styles.world} style={{ '--px': `${PIXELS_PER_MM / scale}px` } as CSSProperties}>
          <div className={styles.felt} style={{ width: pixels(game.width), height: pixels(game.height) }} />
          <Piles isFar={isFar} />
          <Seats isFar={isFar} />
          <Tokens isFar={isFar} />
          <Presence isFar={isFar} />
        </div>
      </div>
    </section>
  );
}

function Piles({ isFar }: { isFar: boolean }) {
  const piles = useTable(useShallow(({ piles }) => [...piles.values()].filter(({ shape }) => shape !== 'hand')));
  return (
    <div className={styles.piles} data-crowded={piles.length > CROWD || undefined}>
      {piles.map((pile) => (
        <Pile key={pile.id} pile={pile} isFar={isFar} />
      ))}
    </div>
  );
}
