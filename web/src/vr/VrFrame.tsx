import { Canvas } from '@react-three/fiber';
import { LocateFixed, ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, useMemo, useRef, useState, type WheelEvent } from 'react';
import type { WidgetView } from '../api/tableTypes';
import { useWords } from '../i18n';
import { clamp } from '../table/felt/geometry';
import { IconButton } from '../ui/Button';
import { type Viewing, ViewingContext } from './context';
import { Eyes, type Gaze } from './frame/Eyes';
import { createListing, ListingContext } from './frame/listing';
import { type FrameSeat, standIn } from './frame/standIn';
import styles from './frame/VrFrame.module.css';
import { WidgetList } from './frame/WidgetList';
import { Scene } from './Scene';
import { words } from './words';

export type VrFrameProps = Viewing & { widgets: WidgetView[]; seats: FrameSeat[]; viewerSeat: string | null };

const AHEAD: Gaze = { right: 0, up: -4, field: 94 };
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
export function VrFrame({ widgets, seats, viewerSeat, ...viewing }: VrFrameProps) {
  const t = useWords(words);
  const [hasGraphics] = useState(canDraw);
  const [listing] = useState(createListing);
  const [gaze, setGaze] = useState(AHEAD);
  const drag = useRef<{ x: number; y: number; from: Gaze; hasMoved: boolean }>(undefined);
  const table = useMemo(() => standIn(widgets, seats, viewerSeat), [widgets, seats, viewerSeat]);
  const zoom = (factor: number) => setGaze((old) => ({ ...old, field: clamp(old.field * factor, 25, 120) }));
  const onSelect = (widget: string) => !drag.current?.hasMoved && viewing.onSelect?.(widget);

  function look({ clientX, clientY, buttons, currentTarget, pointerId }: PointerEvent) {
    if (!drag.current || buttons === 0) return;
    const { from } = drag.current;
    const [x, y] = [clientX - drag.current.x, clientY - drag.current.y];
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
            onWheel={({ deltaY, defaultPrevented }: WheelEvent) =>
              !defaultPrevented && zoom(deltaY > 0 ? 1.08 : 1 / 1.08)
            }
          >
            <Canvas flat frameloop="demand" dpr={[1.5, 2]} events={noEvents} camera={{ near: 0.05, far: 20 }}>
              <Eyes {...gaze} />
              <ViewingContext value={{ ...viewing, onSelect }}>
                <ListingContext value={listing}>
                  <Scene table={table} floor={SEATED_HEIGHT} />
                </ListingContext>
              </ViewingContext>
            </Canvas>
          </div>
          <WidgetList listing={listing} onSelect={viewing.onSelect} />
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
