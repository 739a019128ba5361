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
type Edges = [boolean, boolean, boolean, boolean];

const usualCrop: Crop = [0.08, 0.115, 0.84, 0.435];
const smallest = 0.05;
const keyStep = 0.005;
const allEdges: Edges = [true, true, true, true];
const corners = {
  nw: [true, true, false, false],
  ne: [false, true, true, false],
  sw: [true, false, false, true],
  se: [false, false, true, true],
} satisfies Record<string, Edges>;
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

function along(start: number, length: number, by: number, movesStart: boolean, movesEnd: boolean): [number, number] {
  if (movesStart && movesEnd) return [clamp(start + by, 0, 1 - length), length];
  if (movesEnd) return [start, clamp(length + by, smallest, 1 - start)];
  const moved = clamp(start + by, 0, start + length - smallest);
  return [moved, start + length - moved];
}

function dragged(crop: Crop, [left, top, right, bottom]: Edges, byX: number, byY: number): Crop {
  const [x, width] = along(crop[0], crop[2], byX, left, right);
  const [y, height] = along(crop[1], crop[3], byY, top, bottom);
  return [x, y, width, height];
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
  const lack = drawing?.problems.find(({ kind }) => kind === 'missing_image');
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
    setCrop(dragged(crop, event.shiftKey ? corners.se : allEdges, arrow[0] * keyStep, arrow[1] * keyStep));
  }

  function submit() {
    const value = { source: 'scan', crop: crop.map((share) => Number(share.toFixed(4))) };
    void edit(t.cropTitle, replaceArtChanges(card, face, value));
    onClose();
  }

  const [left, top, width, height] = crop.map((share) => `${share * 100}%`);
  const footer = lack ? (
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
      {lack ? (
        <ProblemNote problem={fetching.report?.problems.find(({ kind }) => kind === 'cannot_fetch') ?? lack} />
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
