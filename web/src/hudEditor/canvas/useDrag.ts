import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { useWords } from '../../base/i18n';
import { newGesture } from '../../base/ui';
import { isTextField } from '../../shell/navigation/commands';
import { tidied } from '../inspector/json';
import { useLayoutEditor } from '../model/context';
import { findWidget, type PlacedWidget } from '../model/widgets';
import { isQuestion } from '../outline/kinds';
import {
  type Amounts,
  BODY,
  dragged,
  dragWrites,
  type Grip,
  isBody,
  LARGE_STEP,
  type Outcome,
  startOf,
} from './dragging';
import type { Frame } from './frames';
import { words } from './words';

/** What is being done to the selected widget. `from` is its size and nudge before. */
export type Gesture = Outcome & { grip: Grip; from: Required<Amounts> };

type Hold = {
  held: PlacedWidget;
  /** The widget to select instead, if the press turns out to be a click. */
  clicked: PlacedWidget;
  grip: Grip;
  from: Required<Amounts>;
  start: Grip;
  last: Grip;
  hasMoved: boolean;
};

/** A pointer that moves less than this has clicked. */
const SLACK = 3;
const ARROWS: Record<string, Grip> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const widgetSelector = (id: string) => `[data-widget="${CSS.escape(id)}"]`;

/** Selecting, resizing and nudging. The handlers go on an element that holds the frame and the handles. */
export function useDrag(frame: Frame, scale: number) {
  const t = useWords(words);
  const { layout, selected, appliesTo, select, write } = useLayoutEditor();
  const hold = useRef<Hold>(null);
  const keyGesture = useRef('');
  const [gesture, setGesture] = useState<Gesture>();

  function startFor({ widget }: PlacedWidget, stage: Element) {
    const drawn = stage.querySelector<HTMLElement>(widgetSelector(widget.id));
    if (!drawn?.offsetWidth || isQuestion(widget.kind)) return undefined;
    return startOf(widget, appliesTo, frame.screen, { width: drawn.offsetWidth, height: drawn.offsetHeight });
  }

  function gestureOf({ grip, from, start, last }: Hold, isStepped: boolean): Gesture {
    const by = { x: (last.x - start.x) / scale, y: (last.y - start.y) / scale };
    return { grip, from, ...dragged(from, grip, by, isStepped ? LARGE_STEP : 1, frame) };
  }

  function commit(placed: PlacedWidget, { grip, values }: Gesture, merge?: string) {
    const label = (isBody(grip) ? t.nudged : t.resized)(placed.widget.id);
    void write(label, tidied(layout, dragWrites(placed, appliesTo, values)), merge);
  }

  function end() {
    hold.current = null;
    setGesture(undefined);
  }

  function onPointerDown(event: PointerEvent<HTMLElement>) {
    const { target, currentTarget: stage } = event;
    if (event.button !== 0 || !(target instanceof Element) || target.closest('button, input')) return;
    const handle = target.closest<HTMLElement>('[data-grip-x]')?.dataset;
    const clicked = handle
      ? selected
      : findWidget(layout, target.closest<HTMLElement>('[data-widget]')?.dataset.widget);
    // A press on the stage itself may be on its scroll bar.
    if (!clicked) {
      if (target !== stage) select(undefined);
      return;
    }
    // A selected panel can be dragged by the widgets in it.
    const held = selected && target.closest(widgetSelector(selected.widget.id)) ? selected : clicked;
    if (held !== selected) select(held.path);
    const from = startFor(held, stage);
    if (!from) return;
    const start = { x: event.clientX, y: event.clientY };
    const grip = handle ? { x: Number(handle.gripX), y: Number(handle.gripY) } : BODY;
    hold.current = { held, clicked, grip, from, start, last: start, hasMoved: false };
    stage.setPointerCapture(event.pointerId);
  }

  function onPointerMove({ clientX: x, clientY: y, shiftKey }: PointerEvent) {
    const now = hold.current;
    if (!now) return;
    now.last = { x, y };
    now.hasMoved ||= Math.hypot(x - now.start.x, y - now.start.y) >= SLACK;
    if (now.hasMoved) setGesture(gestureOf(now, shiftKey));
  }

  function onPointerUp({ shiftKey }: PointerEvent) {
    const now = hold.current;
    if (now?.hasMoved) commit(now.held, gestureOf(now, shiftKey));
    else if (now) select(now.clicked.path);
    end();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (hold.current) {
      // No command may change the layout under a drag.
      event.preventDefault();
      if (event.key === 'Escape') end();
      else followShift(event);
      return;
    }
    if (!selected || isTextField(event.target) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') return select(undefined);
    const arrow = ARROWS[event.key];
    const from = arrow && startFor(selected, event.currentTarget);
    if (!arrow || !from) return;
    event.preventDefault();
    const step = event.shiftKey ? LARGE_STEP : 1;
    const nudge = { grip: BODY, from, ...dragged(from, BODY, { x: arrow.x * step, y: arrow.y * step }, 1, frame) };
    if (!event.repeat) keyGesture.current = newGesture();
    commit(selected, nudge, keyGesture.current);
    setGesture(nudge);
  }

  function followShift({ shiftKey }: KeyboardEvent) {
    if (hold.current?.hasMoved) setGesture(gestureOf(hold.current, shiftKey));
  }

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onLostPointerCapture: end,
    onKeyDown,
    onKeyUp: (event: KeyboardEvent) => (hold.current ? followShift(event) : end()),
    onBlur: () => {
      if (!hold.current) end();
    },
  };
  return { gesture, handlers };
}
