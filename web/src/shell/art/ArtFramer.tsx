import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { pictureUrl } from '../../base/api/client';
import type { ArtLayers, FaceView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { whenSaved } from '../../base/store/edits';
import { newGesture } from '../../base/ui';
import { cutMask, FacePicture } from '../pictures/CardPicture';
import styles from './ArtFramer.module.css';
import { adjust, type Framing, framingOf, noOffset, type Offset, placeAt } from './framing';
import { words } from './words';

type OnChange = (layers: ArtLayers, framing: Framing, gesture: string) => void;

type ArtFramerProps = {
  /** The face, which must have been drawn with `with_art`. */
  face: FaceView | null | undefined;
  width: number;
  alt: string;
  /** Called once a drag has ended, or the wheel or the keys have paused. */
  onChange: OnChange;
  onMissing?: () => void;
  bleed?: number;
  /** How many degrees clockwise the caller has turned the face, so that the arrow keys move the art as it is seen. */
  turn?: number;
  children?: ReactNode;
};

/** Shows a face, and lets each of its pictures be dragged and zoomed in its window without asking the server. */
export function ArtFramer({ face, width, alt, onChange, onMissing, bleed = 0, turn = 0, children }: ArtFramerProps) {
  const [shown, setShown] = useState<FaceView>();
  const scale = shown ? width / (shown.width + 2 * bleed) : 0;
  return (
    <FacePicture face={face} width={width} alt={alt} bleed={bleed} onMissing={onMissing} onShown={setShown}>
      {shown && shown.art.length > 0 && (
        // The layers are those of the trimmed card. The bleed round them follows once the server has painted it.
        <div className={styles.trimmed} style={{ inset: bleed * scale }}>
          {shown.art.map((layers) => (
            <ArtWindow
              key={`${layers.face} ${layers.picture}`}
              face={shown}
              layers={layers}
              turn={turn}
              width={shown.width * scale}
              onChange={onChange}
            />
          ))}
        </div>
      )}
      {children}
    </FacePicture>
  );
}

const restMilliseconds = 250;
// If the server frames the art differently, or refuses the edit, its picture is shown after this long.
const patienceMilliseconds = 2000;
const keyMoves: Record<string, Offset> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const keyZooms: Record<string, number> = { '+': 1.1, '=': 1.1, '-': 1 / 1.1 };

const boxOf = ([left, top, width, height]: number[]): CSSProperties => ({ left, top, width, height });

type ArtWindowProps = { face: FaceView; layers: ArtLayers; width: number; turn: number; onChange: OnChange };

function ArtWindow({ face, layers, width, turn, onChange }: ArtWindowProps) {
  const t = useWords(words);
  const [moved, setMoved] = useState<Framing | null>(null);
  const [isDragging, setDragging] = useState(false);
  const drag = useRef<{ x: number; y: number; from: Framing } | null>(null);
  const handle = useRef<HTMLButtonElement>(null);
  const gesture = useRef('');
  const unsaved = useRef<(() => void) | null>(null);

  const scale = width / face.width;
  const toScreen = new DOMMatrix().scale(scale).multiply(new DOMMatrix(layers.matrix));
  const framing = moved ?? framingOf(layers);
  const placed = moved ? placeAt(layers, moved) : layers.placed;
  const serverAgrees = placed.every((value, index) => Math.abs(value - (layers.placed[index] ?? 0)) < 0.5);

  function move(next: Framing) {
    setMoved(next);
    unsaved.current = () => onChange(layers, next, gesture.current);
  }

  const [save] = useState(() => () => {
    unsaved.current?.();
    unsaved.current = null;
  });
  useEffect(() => save, [save]);

  useEffect(() => {
    if (!moved || isDragging) return;
    let isCurrent = true;
    const showServerPicture = () => {
      if (isCurrent) setMoved(null);
    };
    const pauseTimer = setTimeout(
      () => {
        save();
        if (serverAgrees) showServerPicture();
        else void whenSaved().then(() => setTimeout(showServerPicture, patienceMilliseconds));
      },
      serverAgrees && !unsaved.current ? 0 : restMilliseconds,
    );
    return () => {
      isCurrent = false;
      clearTimeout(pauseTimer);
    };
  }, [moved, isDragging, serverAgrees, save]);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    if (!moved) gesture.current = newGesture();
    move(adjust(layers, framing, noOffset, Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015))));
  });
  // React's own wheel listeners are passive, and so cannot keep the page from zooming.
  useEffect(() => {
    const element = handle.current;
    const listener = (event: WheelEvent) => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  const handlers = {
    onPointerDown: (event: PointerEvent) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      // Offsets are in the window's own space, however the card is scaled or turned.
      drag.current = { x: event.nativeEvent.offsetX, y: event.nativeEvent.offsetY, from: framing };
      gesture.current = newGesture();
      setDragging(true);
    },
    onPointerMove: (event: PointerEvent) => {
      if (!drag.current) return;
      const { x, y, from } = drag.current;
      move(adjust(layers, from, { x: event.nativeEvent.offsetX - x, y: event.nativeEvent.offsetY - y }));
    },
    onLostPointerCapture: () => {
      drag.current = null;
      save();
      setDragging(false);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || !(event.key in keyMoves || event.key in keyZooms)) return;
      event.preventDefault();
      if (!moved) gesture.current = newGesture();
      const direction = keyMoves[event.key] ?? noOffset;
      const step = event.shiftKey ? 50 : 5;
      const toWindow = new DOMMatrix().rotate(turn).multiply(new DOMMatrix(layers.matrix)).inverse();
      const offset = toWindow.transformPoint({ x: direction.x * step, y: direction.y * step, w: 0 });
      move(adjust(layers, framing, offset, keyZooms[event.key]));
    },
  };

  const inWindow = { transform: toScreen.toString() };
  return (
    <>
      {/* Hidden until the art moves, but loaded by then. */}
      <div className={styles.layers} style={{ maskImage: cutMask(face), opacity: moved ? 1 : 0 }}>
        <img alt="" src={pictureUrl(layers.under, width)} />
        <div style={{ maskImage: `url("${pictureUrl(layers.mask, width)}")` }}>
          <div className={styles.space} style={inWindow}>
            <img alt="" src={pictureUrl(layers.picture, Math.min(2 * width, layers.pixels[0]))} style={boxOf(placed)} />
          </div>
        </div>
        <img alt="" src={pictureUrl(layers.over, width)} />
      </div>
      <div className={styles.reach}>
        <div className={styles.space} style={inWindow}>
          <button
            ref={handle}
            type="button"
            className={styles.handle}
            style={boxOf(layers.window)}
            aria-label={t.artWindow}
            title={t.artHint}
            {...handlers}
          />
        </div>
      </div>
    </>
  );
}
