import { type CSSProperties, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { GameInfo } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { moveTiming } from '../cards/flights';
import { useScreen } from '../state/screen';
import { seesFromFar, type TableState, useTable } from '../state/store';
import { words } from '../words';
import { fit, refit, useCamera } from './camera';
import styles from './Felt.module.css';
import type { Camera } from './framing';
import { PIXELS_PER_MM, pixels, type Size } from './geometry';
import { DISTANT, labelSize, REMOTE } from './labels';
import { Pile } from './Pile';
import { Presence, Seats } from './Seats';
import { Tokens } from './Tokens';
import { useLabels } from './useLabels';

const CROWD = 150;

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
  useLayoutEffect(() => {
    if (framed) fit();
  }, [framed]);
  // A longer name needs more room.
  useLayoutEffect(() => {
    const names = ({ seats }: TableState) => seats.map(({ name }) => name).join();
    return useTable.subscribe((table, before) => {
      if (names(table) !== names(before)) refit();
    });
  }, []);
  const lengths = { '--px': `${PIXELS_PER_MM / scale}px`, '--label-size': labelSize(scale) } as CSSProperties;

  return (
    <section
      className={styles.viewport}
      aria-label={t.table}
      data-felt
      data-distant={scale < DISTANT || undefined}
      data-remote={scale < REMOTE || undefined}
    >
      <div ref={layer} className={styles.layer}>
        <div ref={world} className={styles.world} style={lengths}>
          <div className={styles.felt} style={{ width: pixels(game.width), height: pixels(game.height) }} />
          <Piles felt={game} isFar={isFar} />
          <Seats isFar={isFar} />
          <Tokens isFar={isFar} />
          <Presence isFar={isFar} />
        </div>
      </div>
    </section>
  );
}

function Piles({ felt, isFar }: { felt: Size; isFar: boolean }) {
  const piles = useTable(useShallow(({ piles }) => [...piles.values()].filter(({ shape }) => shape !== 'hand')));
  const labels = useLabels(piles, felt, isFar);
  return (
    <div className={styles.piles} data-crowded={piles.length > CROWD || undefined}>
      {piles.map((pile) => {
        const label = labels.get(pile.id);
        return <Pile key={pile.id} pile={pile} isFar={isFar} labelX={label?.x} labelY={label?.y} />;
      })}
    </div>
  );
}
