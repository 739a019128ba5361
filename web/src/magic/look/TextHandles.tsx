import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { FaceView, SlotBox } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { newGesture, pixelsPer, useSize } from '../../base/ui';
import { resolve, type Subject } from '../model/inheritance';
import styles from './look.module.css';
import { type Offset, offsetOf, type TunedText, textOfSlot, useTunedText, writeOffset } from './tuning';
import { words } from './words';

const arrows: Record<string, Offset> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const nudgeMillimetres = 0.1;

/** Converts a distance on the screen to one on a card that is shown turned by `turn` degrees. */
export function unturned([x, y]: Offset, turn: number): Offset {
  const point = new DOMMatrix().rotate(-turn).transformPoint({ x, y });
  return [point.x, point.y];
}

/** Boxes over a card's texts. Dragging one sets its offset. */
export function TextHandles({ face, subject, turn }: { face: FaceView; subject: Subject; turn: number }) {
  const [measure, { width }] = useSize();
  const seen = new Map<string, number>();
  const handles = face.slots.flatMap((box) => {
    const text = textOfSlot(box);
    const path = box.path.join('/');
    seen.set(path, (seen.get(path) ?? 0) + 1);
    return text ? [{ box, text, key: `${path}#${seen.get(path)}` }] : [];
  });
  return (
    <div ref={measure} className={styles.handles}>
      {width > 0 &&
        handles.map(({ key, ...handle }) => (
          <Handle key={key} {...handle} subject={subject} turn={turn} scale={width / face.width} />
        ))}
    </div>
  );
}

type HandleProps = { box: SlotBox; text: TunedText; subject: Subject; scale: number; turn: number };
type Drag = { box: SlotBox; from: Offset; x: number; y: number; moved: Offset };

function Handle({ box, text, subject, scale, turn }: HandleProps) {
  const t = useWords(words);
  const isTuned = useTunedText((state) => state.text === text);
  const [drag, setDrag] = useState<Drag | null>(null);
  const gesture = useRef('');
  const field = resolve(subject, t.move(t[text]), ['tuning', text, 'offset']);

  /** On a turned half, the offset runs along the text and not along the card. */
  function moveBy([x, y]: Offset, from: Offset) {
    const [a, b, c, d] = box.matrix;
    const along = new DOMMatrix([a, b, c, d, 0, 0]).inverse().transformPoint({ x, y });
    writeOffset(field, [from[0] + along.x, from[1] + along.y], gesture.current);
  }

  function begin() {
    gesture.current = newGesture();
    useTunedText.setState({ text });
  }

  function onPointerDown(event: PointerEvent) {
    event.currentTarget.setPointerCapture(event.pointerId);
    begin();
    setDrag({ box, from: offsetOf(field), x: event.clientX, y: event.clientY, moved: [0, 0] });
  }

  function onPointerMove({ clientX, clientY }: PointerEvent) {
    if (!drag) return;
    const moved = unturned([clientX - drag.x, clientY - drag.y], turn);
    setDrag({ ...drag, moved });
    moveBy([moved[0] / scale / pixelsPer.mm, moved[1] / scale / pixelsPer.mm], drag.from);
  }

  function onKeyDown(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const step = nudgeMillimetres * (event.shiftKey ? 10 : 1);
    moveBy(unturned([arrow[0] * step, arrow[1] * step], turn), offsetOf(field));
  }

  const { rect, matrix } = drag?.box ?? box;
  const [x, y, width, height] = rect.map((value) => value * scale);
  const [a, b, c, d, e, f] = matrix;
  const [movedX, movedY] = drag?.moved ?? [0, 0];
  const transform = `matrix(${[a, b, c, d, e * scale + movedX, f * scale + movedY]}) translate(${x}px, ${y}px)`;
  return (
    <button
      type="button"
      className={styles.handle}
      aria-label={field.label}
      aria-pressed={isTuned}
      style={{ width, height, transform }}
      onFocus={begin}
      onLostPointerCapture={() => setDrag(null)}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    />
  );
}
