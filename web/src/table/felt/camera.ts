import { create } from 'zustand';
import type { Furniture } from '../../hud';
import { useScreen } from '../state/screen';
import { seesFromFar, tableNow } from '../state/store';
import { type Camera, fitted, hidesSomething, roomOn, scaleToFill, type Things, through } from './framing';
import { type Box, boxAround, clamp, minus, type Point, pileBox, plus, seen, times } from './geometry';
import { forgetFurniture, furnitureNow, noteFurniture, visitNow } from './room';

const SETTLING_TIME = 250;
const MOST_SCALE = 12;
const start: Camera = { x: 0, y: 0, scale: 1 };

/** `live` follows every gesture. `settled` follows once it rests, and decides the size of pictures and labels. */
export const useCamera = create(() => ({ live: start, settled: start, isFitted: true }));

/** The view that fits the felt, whether or not the viewer has left it. */
let fittedView = start;
let settling: ReturnType<typeof setTimeout> | undefined;

export function onScreen(box: Box, camera = useCamera.getState().live): Box {
  return through(camera, box);
}

/** The place under a point of the screen, as this viewer sees the felt. */
export function underScreen(point: Point): Point {
  const { live } = useCamera.getState();
  return times(minus(point, live), 1 / live.scale);
}

/** The nearest place on the felt, as the table counts it. */
export function placeAt(point: Point): Point {
  const table = tableNow();
  const { x, y } = seen(underScreen(point), seesFromFar(table));
  const { width = 0, height = 0 } = table.game ?? {};
  return { x: clamp(x, -width / 2, width / 2), y: clamp(y, -height / 2, height / 2) };
}

/** The point of the screen where the fitted felt has its middle, which no widget covers. */
export function freeMiddle(): Point {
  return { x: fittedView.x, y: fittedView.y };
}

function moveTo({ x, y, scale }: Camera) {
  const { width = 0, height = 0 } = tableNow().game ?? {};
  const middle = freeMiddle();
  const reach = times({ x: width, y: height }, scale / 2);
  // The felt never leaves the middle of the screen, so it cannot be lost.
  const live = {
    x: clamp(x, middle.x - reach.x, middle.x + reach.x),
    y: clamp(y, middle.y - reach.y, middle.y + reach.y),
    scale,
  };
  useCamera.setState({ live, isFitted: false });
  clearTimeout(settling);
  settling = setTimeout(() => useCamera.setState(({ live }) => ({ settled: live })), SETTLING_TIME);
}

export function pan(by: Point) {
  const { live } = useCamera.getState();
  moveTo({ ...plus(live, by), scale: live.scale });
}

export function zoom(factor: number, about = freeMiddle()) {
  const { live } = useCamera.getState();
  // Widgets may have made the fitted felt smaller than zooming out otherwise would.
  const least = Math.min(scaleToFill(feltBox(), roomOn(visitNow())) * 0.7, fittedView.scale);
  const scale = clamp(live.scale * factor, least, MOST_SCALE);
  moveTo({ ...plus(about, times(minus(live, about), scale / live.scale)), scale });
}

/** Fits the felt into the room that the widgets leave at this moment. */
export function fit() {
  forgetFurniture();
  refit(true);
}

/** Takes note of the room that the widgets take, and keeps the felt clear of them. */
export function makeWayFor(furniture: Furniture) {
  if (noteFurniture(furniture)) refit();
}

/** Finds the fitted view again, and by default shows it unless the viewer has panned or zoomed. */
export function refit(shows = useCamera.getState().isFitted) {
  fittedView = fitted(thingsOnFelt(), visitNow(), furnitureNow());
  if (!shows) return;
  clearTimeout(settling);
  useCamera.setState({ live: fittedView, settled: fittedView, isFitted: true });
}

/** Until its viewer has panned or zoomed, a phone widens its view to a card that is put out of sight. */
export function keepInSight() {
  const { live, isFitted } = useCamera.getState();
  if (useScreen.getState().screen !== 'phone' || !isFitted) return;
  if (hidesSomething(thingsOnFelt(), visitNow(), furnitureNow(), live)) refit();
}

function thingsOnFelt(): Things {
  const table = tableNow();
  const isFar = seesFromFar(table);
  return {
    felt: feltBox(),
    piles: [...table.piles.values()].filter(({ shape }) => shape !== 'hand').map((pile) => pileBox(pile, isFar)),
    tokens: table.tokens.map((token) => seen(token, isFar)),
    seats: table.seats.map((seat) => ({ ...seen(seat, isFar), name: seat.name })),
  };
}

function feltBox(): Box {
  return boxAround({ x: 0, y: 0 }, tableNow().game ?? { width: 1, height: 1 });
}
