import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { useTask } from '../../base/store/tasks';
import { Button, Dialog } from '../../base/ui';
import { FacePicture } from '../../shell/pictures/CardPicture';
import { useDrawing } from '../../shell/pictures/useDrawing';
import { replaceArtChanges } from '../model/art';
import { type ProxyCard, sideOf, textAt } from '../model/cards';
import styles from './designer.module.css';
import { words } from './words';

/** x, y, width and height, as shares of the scan. */
type Crop = [number, number, number, number];
/** Which of the left, top, right and bottom edges move. */
type Edges = { left?: boolean; top?: boolean; right?: boolean; bottom?: boolean };
/** The extent of a crop along one axis, as shares of the scan. */
type Span = { start: number; length: number };

const usualCrop: Crop = [0.08, 0.115, 0.84, 0.435];
const smallest = 0.05;
const keyStep = 0.005;
const allEdges: Edges = { left: true, top: true, right: true, bottom: true };
const corners = {
  nw: { left: true, top: true },
  ne: { right: true, top: true },
  sw: { left: true, bottom: true },
  se: { right: true, bottom: true },
} satisfies Record<string, Edges>;
const arrows: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

/** Moves one or both ends of a span, keeping it inside the scan and no shorter than `smallest`. */
function movedSpan({ start, length }: Span, by: number, movesStart = false, movesEnd = false): Span {
  if (movesStart && movesEnd) return { start: clamp(start + by, 0, 1 - length), length };
  if (movesEnd) return { start, length: clamp(length + by, smallest, 1 - start) };
  const moved = clamp(start + by, 0, start + length - smallest);
  return { start: moved, length: start + length - moved };
}

function dragged([x, y, width, height]: Crop, edges: Edges, byX: number, byY: number): Crop {
  const across = movedSpan({ start: x, length: width }, byX, edges.left, edges.right);
  const down = movedSpan({ start: y, length: height }, byY, edges.top, edges.bottom);
  return [across.start, down.start, across.length, down.length];
}

export function CropDialog({ card, face, onClose }: { card: ProxyCard; face: number; onClose: () => void }) {
  const t = useWords(words);
  const art = valueAt(card.proxy.design, ['faces', face, 'art']);
  const saved = textAt(art, ['source']) && valueAt(art, ['crop']);
  const [crop, setCrop] = useState(
    Array.isArray(saved) && saved.length === 4 ? (saved.map(Number) as Crop) : usualCrop,
  );
  const side = sideOf(card, face);
  const { drawing, redraw } = useDrawing({ card: card.key, design: { style: 'original' }, with_back: side === 'back' });
  const missingScan = drawing?.problems.find(({ kind }) => kind === 'missing_image');
  const fetching = useTask();
  const drag = useRef<{ x: number; y: number; from: Crop; edges: Edges } | null>(null);

  function onPointerDown(event: PointerEvent<HTMLElement>) {
    const corner = (event.target as HTMLElement).dataset.corner as keyof typeof corners | undefined;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, y: event.clientY, from: crop, edges: corner ? corners[corner] : allEdges };
  }

  function onPointerMove({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>) {
    const room = currentTarget.parentElement?.getBoundingClientRect();
    if (!drag.current || !room) return;
    const { x, y, from, edges } = drag.current;
    setCrop(dragged(from, edges, (clientX - x) / room.width, (clientY - y) / room.height));
  }

  function onKeyDown(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    setCrop(dragged(crop, event.shiftKey ? corners.se : allEdges, arrow.x * keyStep, arrow.y * keyStep));
  }

  function submit() {
    const value = { source: 'scan', crop: crop.map((share) => Number(share.toFixed(4))) };
    void edit(t.cropTitle, replaceArtChanges(card, face, value));
    onClose();
  }

  const [left, top, width, height] = crop.map((share) => `${share * 100}%`);
  const footer = missingScan ? (
    <Button isPending={fetching.isRunning} onPress={() => fetching.run({ kind: 'fetch' })}>
      {t.fetch}
    </Button>
  ) : (
    <Button variant="primary" type="submit">
      {t.crop}
    </Button>
  );
  return (
    <Dialog title={t.cropTitle} width={440} footer={footer} onSubmit={submit} onClose={onClose}>
      {missingScan ? (
        <ProblemNote problem={fetching.report?.problems.find(({ kind }) => kind === 'cannot_fetch') ?? missingScan} />
      ) : (
        <FacePicture
          className={styles.scan}
          face={drawing?.[side]}
          alt={t.scan}
          width={400}
          maxHeight={innerHeight - 240}
          onMissing={redraw}
        >
          <button
            type="button"
            className={styles.crop}
            aria-label={t.cropArea}
            style={{ left, top, width, height }}
            onLostPointerCapture={() => {
              drag.current = null;
            }}
            {...{ onPointerDown, onPointerMove, onKeyDown }}
          >
            {Object.keys(corners).map((corner) => (
              <span key={corner} data-corner={corner} />
            ))}
          </button>
        </FacePicture>
      )}
    </Dialog>
  );
}
