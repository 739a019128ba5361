import { type PointerEvent, useEffect, useRef, useState } from 'react';
import type { FaceView, SlotBox } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { movableBoxes } from '../actions';
import { useEditor } from '../context';
import { type Bounds, boundsOf, boundsOfPoints, encloses, type Point } from '../model/geometry';
import { isLocked, isSame, isWithin, keyOf, outermost, propertiesAt, type SlotPath } from '../model/slots';
import { useEditorPreferences } from '../preferences';
import { words } from '../words';
import {
  type Drag,
  type Handle,
  moving,
  type Outcome,
  resizing,
  resizingTogether,
  rotating,
  rotatingTogether,
} from './dragging';
import type { Viewport } from './useViewport';

/** What the pointer went down on. */
export type Grip =
  { on: 'slot' | 'rotator'; box: SlotBox } | { on: 'handle'; box: SlotBox; handle: Handle } | { on: 'nothing' };

type Press = { from: Point; hasMoved: boolean } & (
  | { kind: 'drag'; drag: Drag; label: string; onClick?: () => void }
  | { kind: 'marquee'; kept: SlotPath[] }
  | { kind: 'pan' }
);

// These two are in screen pixels.
const DRAG_THRESHOLD = 3;
const SNAP_REACH = 5;

/** Selects, drags and pans. Nothing is saved until the pointer is let go. */
export function usePointer(face: FaceView, viewport: Viewport, isPanning: boolean) {
  const t = useWords(words);
  const editor = useEditor();
  const { selection, select, template } = editor;
  const snaps = useEditorPreferences((preferences) => preferences.snaps);
  const press = useRef<Press>(undefined);
  const [outcome, setOutcome] = useState<Outcome>();
  const [marquee, setMarquee] = useState<Bounds>();

  useEffect(() => {
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || !press.current) return;
      event.preventDefault();
      press.current = undefined;
      setOutcome(undefined);
      setMarquee(undefined);
    };
    addEventListener('keydown', cancelOnEscape, { capture: true });
    return () => removeEventListener('keydown', cancelOnEscape, { capture: true });
  }, []);

  function pressOnSlot(path: SlotPath, from: Point, adds: boolean): Press {
    // A selected group can be dragged by any of its slots. A click without a drag selects that slot instead.
    const isHeld = selection.some((selected) => isWithin(path, selected));
    const isSelected = selection.some((selected) => isSame(path, selected));
    const withPressed = adds ? [...selection, path] : [path];
    const paths = isHeld ? selection : withPressed;
    select(paths);
    const toggled = isSelected ? selection.filter((selected) => !isSame(path, selected)) : [...selection, path];
    const drag = moving(face, movableBoxes(editor, paths), from);
    return { kind: 'drag', from, hasMoved: false, drag, label: t.move, onClick: () => select(adds ? toggled : [path]) };
  }

  function pressOn(grip: Grip, event: PointerEvent): Press {
    const start = { from: viewport.onCard(event), hasMoved: false };
    if (isPanning || event.button === 1) return { ...start, kind: 'pan' };
    if (grip.on === 'nothing') return { ...start, kind: 'marquee', kept: event.shiftKey ? selection : [] };
    if (grip.on === 'slot') return pressOnSlot(grip.box.path, start.from, event.shiftKey);
    const boxes = movableBoxes(editor, selection);
    if (grip.on === 'handle') {
      const drag =
        boxes.length > 1
          ? resizingTogether(face, boxes, grip.handle, start.from)
          : resizing(face, grip.box, grip.handle, start.from);
      return { ...start, kind: 'drag', label: t.resize, drag };
    }
    if (boxes.length > 1) return { ...start, kind: 'drag', label: t.rotate, drag: rotatingTogether(boxes, start.from) };
    const { rotate } = propertiesAt(template.slots, grip.box.path);
    return { ...start, kind: 'drag', label: t.rotate, drag: rotating(grip.box, Number(rotate) || 0, start.from) };
  }

  function grab(grip: Grip, event: PointerEvent) {
    if (event.button > 1) return;
    event.stopPropagation();
    const stage = event.currentTarget.closest<HTMLElement>('[data-stage]');
    stage?.focus({ preventScroll: true });
    stage?.setPointerCapture(event.pointerId);
    press.current = pressOn(grip, event);
  }

  function outcomeAt(drag: Drag, event: PointerEvent): Outcome {
    const reach = snaps && !event.ctrlKey && !event.metaKey ? SNAP_REACH / viewport.view.zoom : 0;
    return drag({ at: viewport.onCard(event), isConstrained: event.shiftKey, reach });
  }

  function onPointerMove(event: PointerEvent) {
    const { current } = press;
    if (!current) return;
    const at = viewport.onCard(event);
    current.hasMoved ||=
      Math.hypot(at.x - current.from.x, at.y - current.from.y) * viewport.view.zoom >= DRAG_THRESHOLD;
    if (current.kind === 'pan') viewport.panBy({ x: event.movementX, y: event.movementY });
    else if (current.hasMoved && current.kind === 'drag') setOutcome(outcomeAt(current.drag, event));
    else if (current.hasMoved) setMarquee(boundsOfPoints([current.from, at]));
  }

  function enclosedBy(bounds: Bounds): SlotPath[] {
    const inside = face.slots.filter((box) => encloses(bounds, boundsOf(box)) && !isLocked(template.slots, box.path));
    return inside.map(({ path }) => path);
  }

  function onPointerUp(event: PointerEvent) {
    const { current } = press;
    onLostPointerCapture();
    if (current?.kind === 'marquee') {
      const paths = [...current.kept, ...enclosedBy(boundsOfPoints([current.from, viewport.onCard(event)]))];
      select(outermost([...new Map(paths.map((path) => [keyOf(path), path])).values()]));
    } else if (current?.kind === 'drag') {
      if (current.hasMoved) editor.transform(current.label, outcomeAt(current.drag, event).transforms);
      else current.onClick?.();
    }
  }

  function onLostPointerCapture() {
    press.current = undefined;
    setOutcome(undefined);
    setMarquee(undefined);
  }

  return { outcome, marquee, grab, handlers: { onPointerMove, onPointerUp, onLostPointerCapture } };
}
