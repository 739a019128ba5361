import { create } from 'zustand';
import { useScreen } from '../state/screen';
import { seesFromFar, tableNow } from '../state/store';
import { boundsInUse, type Camera, fitted, framing, type Things, through } from './framing';
import { type Box, boxAround, clamp, middleOf, minus, type Point, pileBox, plus, seen, times } from './geometry';
import { freeRoom } from './room';

const SETTLING_TIME = 250;
const MOST_SCALE = 12;
const start: Camera = { x: 0, y: 0, scale: 1 };

/** `live` follows every gesture. `settled` follows once it rests, and decides the size of pictures and labels. */
export const useCamera = create(() => ({ live: start, settled: start, isFitted: true }));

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

function moveTo({ x, y, scale }: Camera) {
  const { width = 0, height = 0 } = tableNow().game ?? {};
  const middle = middleOf(freeRoom());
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

export function zoom(factor: number, about = middleOf(freeRoom())) {
  const { live } = useCamera.getState();
  const scale = clamp(live.scale * factor, framing(feltBox(), freeRoom()).scale * 0.7, MOST_SCALE);
  moveTo({ ...plus(about, times(minus(live, about), scale / live.scale)), scale });
}

export function fit() {
  const camera = fitted(things(), useScreen.getState().screen, freeRoom());
  clearTimeout(settling);
  useCamera.setState({ live: camera, settled: camera, isFitted: true });
}

/** Until its viewer has panned or zoomed, a phone widens its view to a card that is put outside it. */
export function keepInSight() {
  const { screen, width } = useScreen.getState();
  if (screen !== 'phone' || !useCamera.getState().isFitted) return;
  const used = onScreen(boundsInUse(things()));
  if (used.x < 0 || used.x + used.width > width) fit();
}

function things(): Things {
  const table = tableNow();
  const isFar = seesFromFar(table);
  return {
    felt: feltBox(),
    piles: [...table.piles.values()].filter(({ shape }) => shape !== 'hand').map((pile) => pileBox(pile, isFar)),
    tokens: table.tokens.map((token) => seen(token, isFar)),
    seats: table.seats.map((seat) => seen(seat, isFar)),
  };
}

function feltBox(): Box {
  return boxAround({ x: 0, y: 0 }, tableNow().game ?? { width: 1, height: 1 });
}
