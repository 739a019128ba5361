import { type CSSProperties, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { GameInfo } from '../../api/tableTypes';
import { useWords } from '../../i18n';
import { useScreen } from '../state/screen';
import { seesFromFar, useTable } from '../state/store';
import { words } from '../words';
import { fit, useCamera } from './camera';
import styles from './Felt.module.css';
import { PIXELS_PER_MM, pixels } from './geometry';
import { Pile } from './Pile';
import { Presence, Seats } from './Seats';
import { Tokens } from './Tokens';

export function Felt({ game }: { game: GameInfo }) {
  const t = useWords(words);
  const world = useRef<HTMLDivElement>(null);
  const isFar = useTable(seesFromFar);
  const scale = useCamera(({ settled }) => settled.scale);

  // Gestures move the felt as one layer, with no rendering. At rest it is painted afresh, and so is sharp.
  useLayoutEffect(
    () =>
      useCamera.subscribe(({ live, settled }) => {
        const style = world.current?.style;
        if (!style) return;
        style.transform = `translate(${live.x}px, ${live.y}px) scale(${live.scale / PIXELS_PER_MM})`;
        style.willChange = live === settled ? 'auto' : 'transform';
      }),
    [],
  );
  const seat = useTable(({ you }) => you.seat);
  const { width, height } = useScreen();
  const framed = [game.width, game.height, seat, width > height].join();
  useLayoutEffect(() => void (framed && fit()), [framed]);
  useLayoutEffect(() => useScreen.subscribe(() => useCamera.getState().isFitted && fit()), []);

  return (
    <section className={styles.viewport} aria-label={t.table} data-felt>
      <div ref={world} className={styles.world} style={{ '--px': `${PIXELS_PER_MM / scale}px` } as CSSProperties}>
        <div className={styles.felt} style={{ width: pixels(game.width), height: pixels(game.height) }} />
        <Piles isFar={isFar} />
        <Seats isFar={isFar} />
        <Tokens isFar={isFar} />
        <Presence isFar={isFar} />
      </div>
    </section>
  );
}

function Piles({ isFar }: { isFar: boolean }) {
  const piles = useTable(useShallow(({ piles }) => [...piles.values()].filter(({ shape }) => shape !== 'hand')));
  return (
    <div className={styles.piles}>
      {piles.map((pile) => (
        <Pile key={pile.id} pile={pile} isFar={isFar} />
      ))}
    </div>
  );
}
