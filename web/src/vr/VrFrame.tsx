import { Canvas } from '@react-three/fiber';
import { LocateFixed, ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, useMemo, useRef, useState } from 'react';
import type { WidgetView } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import { IconButton } from '../base/ui/Button';
import { clamp } from '../table/felt/geometry';
import { type Viewing, ViewingContext } from './context';
import { Eyes, type Gaze } from './frame/Eyes';
import { createListing, ListingContext } from './frame/listing';
import { type Setting, standIn } from './frame/standIn';
import styles from './frame/VrFrame.module.css';
import { WidgetList } from './frame/WidgetList';
import { Scene } from './Scene';
import { words } from './words';

export type VrFrameProps = Viewing & Setting & { widgets: WidgetView[] };

const AHEAD: Gaze = { right: 0, up: -4, field: 98 };
const SEATED_HEIGHT = 1.2;
/** A press that moves fewer pixels than this is a click. */
const SLACK = 4;
const noEvents = () => ({ enabled: false, priority: 0 });

function canDraw(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** What a headset would show, filling its parent. It is painted only when something has changed. */
export function VrFrame(props: VrFrameProps) {
  const { widgets, felt, zones, seats, viewerSeat, selected, forced } = props;
  const t = useWords(words);
  const [hasGraphics] = useState(canDraw);
  const [listing] = useState(createListing);
  const [gaze, setGaze] = useState(AHEAD);
  const drag = useRef<{ x: number; y: number; from: Gaze; hasMoved: boolean }>(undefined);
  const table = useMemo(
    () => standIn(widgets, { felt, zones, seats, viewerSeat }),
    [widgets, felt, zones, seats, viewerSeat],
  );
  const zoom = (factor: number) => setGaze((old) => ({ ...old, field: clamp(old.field * factor, 25, 120) }));

  // Every panel reads this, so it is kept from changing when the view only turns.
  const latest = useRef(props);
  latest.current = props;
  const { widget, state } = forced ?? {};
  const viewing = useMemo(
    (): Viewing => ({
      now: () => latest.current.now(),
      fileUrl: (path) => latest.current.fileUrl(path),
      pictureUrl: (hash, width) => latest.current.pictureUrl(hash, width),
      onPress: (press) => latest.current.onPress(press),
      onSelect: (id) => {
        if (!drag.current?.hasMoved) latest.current.onSelect?.(id);
      },
      forced: widget && state ? { widget, state } : undefined,
      selected,
    }),
    [widget, state, selected],
  );

  function look({ clientX, clientY, buttons, currentTarget, pointerId }: PointerEvent) {
    if (!drag.current || buttons === 0) return;
    const { from } = drag.current;
    const x = clientX - drag.current.x;
    const y = clientY - drag.current.y;
    drag.current.hasMoved ||= Math.hypot(x, y) > SLACK;
    if (!drag.current.hasMoved) return;
    currentTarget.setPointerCapture(pointerId);
    const degrees = from.field / currentTarget.clientWidth;
    setGaze({ ...from, right: clamp(from.right - x * degrees, -70, 70), up: clamp(from.up + y * degrees, -60, 45) });
  }

  return (
    <section className={styles.frame} aria-label={t.frame} data-vr-frame>
      {hasGraphics ? (
        <>
          <div
            className={styles.view}
            onPointerDown={({ clientX: x, clientY: y }) => {
              drag.current = { x, y, from: gaze, hasMoved: false };
            }}
            onPointerMove={look}
          >
            <Canvas flat frameloop="demand" dpr={[1.5, 2]} events={noEvents} camera={{ near: 0.05, far: 20 }}>
              <Eyes {...gaze} onZoom={zoom} />
              <ViewingContext value={viewing}>
                <ListingContext value={listing}>
                  <Scene table={table} floor={SEATED_HEIGHT} />
                </ListingContext>
              </ViewingContext>
            </Canvas>
          </div>
          <WidgetList listing={listing} onSelect={props.onSelect} />
          <div className={styles.controls}>
            <span>{t.lookAround}</span>
            <IconButton icon={ZoomOut} label={t.wider} onPress={() => zoom(1.25)} />
            <IconButton icon={LocateFixed} label={t.ahead} onPress={() => setGaze(AHEAD)} />
            <IconButton icon={ZoomIn} label={t.closer} onPress={() => zoom(0.8)} />
          </div>
        </>
      ) : (
        <p className={styles.note}>{t.noGraphics}</p>
      )}
    </section>
  );
}
