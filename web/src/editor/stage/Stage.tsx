import type { DragEvent } from 'react';
import type { FaceView, SlotBox } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { pixelsPer } from '../../base/ui';
import { addColumn, movableBoxes } from '../actions';
import { useEditor } from '../context';
import { boundsOf, pointOf } from '../model/geometry';
import { rounded } from '../model/lengths';
import { boxAt } from '../model/slots';
import { type Transform, transformed } from '../model/transform';
import { useUnit } from '../preferences';
import { COLUMN_DRAG_TYPE } from '../sidebar/Columns';
import type { Picture } from '../useRendering';
import { words } from '../words';
import { Artwork } from './Artwork';
import { frameOf } from './dragging';
import { Handles } from './Handles';
import { Rulers } from './Rulers';
import { SlotBoxes } from './SlotBoxes';
import styles from './Stage.module.css';
import { usePointer } from './usePointer';
import { useStageKeys } from './useStageKeys';
import type { Viewport } from './useViewport';

type Props = { face: FaceView; picture: Picture; viewport: Viewport };

/** The card, with all that is laid over it to work on its slots. */
export function Stage({ face, picture, viewport }: Props) {
  const t = useWords(words);
  const editor = useEditor();
  const unit = useUnit();
  const { card, selection, rendering } = editor;
  const { view, room } = viewport;
  const keys = useStageKeys();
  const { outcome, marquee, grab, handlers } = usePointer(face, viewport, keys.isPanning);

  const boxes = outcome ? transformed(face.slots, outcome.transforms) : face.slots;
  const selected = selection.flatMap((path) => boxAt(boxes, path) ?? []);
  const bounds = selected.length > 0 ? boundsOf(...selected) : undefined;
  const movable = movableBoxes(editor, selection).flatMap(({ path }) => boxAt(boxes, path) ?? []);
  const frame = movable.length > 1 ? frameOf(movable) : movable[0];
  const measure = (pixels: number) => rounded(pixels / pixelsPer[unit], { mm: 1, in: 2, px: 0 }[unit]);

  function readout(box: SlotBox, transform: Transform | undefined): string {
    const [, , width, height] = box.rect;
    if (transform?.kind === 'rotate') return `${rounded(transform.degrees)}°`;
    if (transform?.kind === 'resize') return `${measure(width)} × ${measure(height)} ${unit}`;
    const { x, y } = pointOf(box, 0.5, 0.5);
    return `${measure(x - width / 2)}, ${measure(y - height / 2)} ${unit}`;
  }

  function dropColumn(event: DragEvent) {
    const column = card?.deck.columns.find(({ key }) => key === event.dataTransfer.getData(COLUMN_DRAG_TYPE));
    if (!column) return;
    event.preventDefault();
    addColumn(editor, column, viewport.onCard(event));
  }

  return (
    <section
      className={styles.stage}
      aria-label={t.canvas}
      tabIndex={-1}
      data-stage
      data-panning={keys.isPanning || undefined}
      data-dragging={outcome ? '' : undefined}
      {...handlers}
      {...keys.handlers}
      onPointerDown={(event) => grab({ on: 'nothing' }, event)}
      onMouseDown={(event) => event.preventDefault()}
      onDragOver={(event) => {
        if (event.dataTransfer.types.includes(COLUMN_DRAG_TYPE)) event.preventDefault();
      }}
      onDrop={dropColumn}
    >
      <div
        className={styles.card}
        style={{ left: view.x, top: view.y, width: face.width * view.zoom, height: face.height * view.zoom }}
      >
        <Artwork
          picture={picture}
          name={card?.card.name ?? ''}
          from={rendering.moved?.from ?? picture}
          boxes={boxes}
          zoom={view.zoom}
        />
        <svg className={styles.layer} viewBox={`0 0 ${face.width} ${face.height}`} aria-hidden="true">
          <path className={styles.cut} d={face.cut} />
          <path
            className={styles.safeZone}
            d={face.cut}
            transform={`matrix(${1 - (2 * face.safe) / face.width} 0 0 ${1 - (2 * face.safe) / face.height} ${face.safe} ${face.safe})`}
          />
          {outcome?.guides.map(({ axis, at }) => (
            <path
              key={axis}
              className={styles.guide}
              data-guide={axis}
              d={axis === 'x' ? `M${at} -40V${face.height + 40}` : `M-40 ${at}H${face.width + 40}`}
            />
          ))}
          {marquee && (
            <rect
              className={styles.marquee}
              x={marquee.left}
              y={marquee.top}
              width={marquee.right - marquee.left}
              height={marquee.bottom - marquee.top}
            />
          )}
        </svg>
        <SlotBoxes boxes={boxes} zoom={view.zoom} onGrab={grab} />
        {frame && <Handles box={frame} isShared={movable.length > 1} zoom={view.zoom} onGrab={grab} />}
        {outcome && frame && bounds && (
          <span
            className={styles.tag}
            style={{ left: ((bounds.left + bounds.right) / 2) * view.zoom, top: bounds.bottom * view.zoom }}
            aria-hidden
          >
            {readout(frame, outcome.transforms[0])}
          </span>
        )}
      </div>
      <Rulers view={view} room={room} marked={bounds} />
    </section>
  );
}
