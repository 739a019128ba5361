import { create } from 'zustand';
import { choicesWith, choose, isEcho, isLit } from '../choices/offer';
import { pan, placeAt, zoom } from '../felt/camera';
import { type Box, boundsOf, clamp, distance, minus, type Point, plus, times } from '../felt/geometry';
import { send } from '../state/socket';
import { findCard, mayMoveFreely, mayPlay, tableNow } from '../state/store';
import { openMenu, openPanel, select, stopSelecting, toggleSelected, useView } from '../state/view';
import { lift, putBack, useCarry } from './carry';
import { carryTo, drop } from './drop';
import { cardsIn, type Hit, hitNear, hitOf, loadOf, subjectOf } from './pick';

const HOLD_TIME = 450;
const POINTER_INTERVAL = 80;
const SLACK = { mouse: 4, touch: 9 };

type Gesture = {
  mode: 'pressed' | 'held' | 'pan' | 'pinch' | 'carry' | 'box' | 'over';
  start: Point;
  hit: Hit;
  isTouch: boolean;
  /** What was selected before a box was begun. */
  selected: string[];
};

export const useSelectionBox = create<{ box: Box | null }>(() => ({ box: null }));

const pointers = new Map<number, Point>();
let gesture: Gesture | undefined;
let holding: ReturnType<typeof setTimeout> | undefined;
/** The press that the next click comes from, unless it became something else. */
let tap: Gesture | undefined;
let pointerSentAt = 0;
let mouse: Point | undefined;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const wantsToSelect = (event: MouseEvent) =>
  event.shiftKey || event.ctrlKey || event.metaKey || useView.getState().isSelecting;

/** The felt and the cards in trays take gestures. Their ordinary buttons do not. */
function playTarget({ target }: Event): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest('[data-felt], [data-card]') ? target : undefined;
}

export function lastMouse(): Point | undefined {
  return mouse;
}

function press(event: PointerEvent) {
  tap = undefined;
  // A pointer whose release was never seen must not count as a second finger.
  if (event.isPrimary && gesture) cancelGesture();
  const target = playTarget(event);
  if (!target || event.button === 2) return;
  const start = pointOf(event);
  pointers.set(event.pointerId, start);
  clearTimeout(holding);
  if (gesture) {
    abandon();
    gesture.mode = 'pinch';
    return;
  }
  const isTouch = event.pointerType !== 'mouse';
  const hit = isTouch ? hitNear(target, start) : hitOf(target);
  gesture = { mode: event.button === 1 ? 'pan' : 'pressed', start, hit, isTouch, selected: [] };
  if (event.button === 0) holding = setTimeout(hold, HOLD_TIME);
}

function hold() {
  if (gesture?.mode !== 'pressed') return;
  gesture.mode = 'held';
  const load = mayMoveFreely(tableNow()) && gesture.hit.isOnFelt && loadOf(gesture.hit, gesture.start, true);
  if (load) lift(load, gesture.start);
}

function begin(begun: Gesture, event: PointerEvent): Gesture['mode'] {
  const { hit, start, mode } = begun;
  const table = tableNow();
  const isFree = mayMoveFreely(table);
  const isInOwnHand = table.you.seat !== null && !hit.isOnFelt;
  if (!isFree && !isInOwnHand && !isLit(table, hit.card ?? '')) return 'pan';
  const load = loadOf(hit, start, isFree && (mode === 'held' || hit.isGrip));
  if (load) {
    lift(load, start);
    return 'carry';
  }
  if (!hit.isOnFelt) return 'over';
  begun.selected = [...useView.getState().selection];
  return wantsToSelect(event) || (mode === 'held' && begun.isTouch) ? 'box' : 'pan';
}

function move(event: PointerEvent) {
  const point = pointOf(event);
  if (event.pointerType === 'mouse') mouse = point;
  sharePointer(event);
  const last = pointers.get(event.pointerId);
  if (!gesture || !last) return;
  if (gesture.mode === 'pressed' || gesture.mode === 'held') {
    if (distance(point, gesture.start) < SLACK[gesture.isTouch ? 'touch' : 'mouse']) return;
    gesture.mode = begin(gesture, event);
  }
  pointers.set(event.pointerId, point);
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  if (gesture.mode === 'carry') carryTo(point);
  else if (gesture.mode === 'box') {
    const box = boundsOf([gesture.start, point].map((corner) => ({ ...corner, width: 0, height: 0 })));
    useSelectionBox.setState({ box });
    select([...gesture.selected, ...cardsIn(box)]);
  } else if (gesture.mode === 'pinch' && other) {
    pan(times(minus(point, last), 0.5));
    zoom(distance(point, other) / Math.max(distance(last, other), 1), times(plus(point, other), 0.5));
  } else if (gesture.mode !== 'over') pan(minus(point, last));
}

function release(event: PointerEvent) {
  if (!pointers.delete(event.pointerId) || !gesture || pointers.size > 0) return;
  const { mode, hit, start, isTouch } = gesture;
  if (mode === 'pressed' || (mode === 'held' && !isTouch)) tap = gesture;
  if (mode === 'carry') drop(pointOf(event));
  cancelGesture();
  if (mode !== 'held' || !isTouch) return;
  // The lifted finger must not go on to click what opens under it.
  addEventListener(
    'touchend',
    (end) => {
      if (end.cancelable) end.preventDefault();
    },
    { once: true, passive: false },
  );
  const card = findCard(tableNow(), hit.card ?? '')?.card;
  if (card?.name) openPanel({ kind: 'read', card });
  else openMenu(subjectOf(hit, start), start);
}

function abandon() {
  clearTimeout(holding);
  if (!useCarry.getState().isLanding) putBack();
  useSelectionBox.setState({ box: null });
}

export function cancelGesture() {
  abandon();
  pointers.clear();
  gesture = undefined;
}

function click(event: MouseEvent) {
  const target = playTarget(event);
  const pressed = tap;
  tap = undefined;
  const isByKeys = !pressed && event.detail === 0;
  if (!target || !(pressed || isByKeys) || isEcho(event)) return;
  const hit = pressed?.hit ?? hitOf(target);
  const { right, top } = target.getBoundingClientRect();
  const point = pressed?.start ?? { x: right, y: top };
  const subject = subjectOf(hit, point);
  const [choice, ...otherChoices] = choicesWith(tableNow(), hit.card);
  if (choice && otherChoices.length === 0) choose(choice);
  else if (hit.card && wantsToSelect(event) && mayMoveFreely(tableNow())) toggleSelected(hit.card);
  else if (isByKeys || hit.card || hit.token !== undefined || target.closest('button')) openMenu(subject, point);
  else if (event.detail === 2) send({ type: 'ping', ...placeAt(point) });
  else if (!wantsToSelect(event)) stopSelecting();
}

function contextMenu(event: MouseEvent) {
  if (event.target instanceof Element && event.target.closest('input, textarea, [role=log], [role=dialog] p')) return;
  event.preventDefault();
  const target = playTarget(event);
  // A long press fires this event too, but is handled as a hold.
  if (!target || gesture?.isTouch) return;
  cancelGesture();
  openMenu(subjectOf(hitOf(target), pointOf(event)), pointOf(event));
}

function wheel(event: WheelEvent) {
  if (!(event.target instanceof Element) || !event.target.closest('[data-felt]')) return;
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
  // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
  zoom(Math.exp(clamp(-event.deltaY * unit * (event.ctrlKey ? 0.01 : 0.002), -0.3, 0.3)), pointOf(event));
}

/**
 * Keeps the browser from handling a drag. Chromium would take a quick one for a fling, and swallow the tap that
 * follows.
 */
function claimTouch(event: TouchEvent) {
  const isOurs = gesture && (gesture.hit.isOnFelt || gesture.mode === 'carry');
  if (isOurs && gesture?.mode !== 'pressed' && event.cancelable) event.preventDefault();
}

function sharePointer(event: PointerEvent) {
  if (event.timeStamp - pointerSentAt < POINTER_INTERVAL || !mayPlay(tableNow())) return;
  if (event.pointerType !== 'mouse' && gesture?.mode !== 'carry') return;
  // The pointer is shared only over the felt, so that others cannot see which card of a hand it rests on.
  if (!document.elementFromPoint(event.clientX, event.clientY)?.closest('[data-felt]')) return;
  pointerSentAt = event.timeStamp;
  send({ type: 'pointer', ...placeAt(pointOf(event)) });
}

export function listenToPointers() {
  addEventListener('pointerdown', press);
  addEventListener('pointermove', move);
  addEventListener('pointerup', release);
  addEventListener('pointercancel', cancelGesture);
  addEventListener('blur', cancelGesture);
  addEventListener('click', click);
  addEventListener('contextmenu', contextMenu);
  addEventListener('touchmove', claimTouch, { passive: false });
  addEventListener('wheel', wheel, { passive: false });
}
