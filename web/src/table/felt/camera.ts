import { create } from 'zustand';
import { useScreen } from '../state/screen';
import { seesFromFar, tableNow } from '../state/store';
import {
  type Box,
  boundsOf,
  boxAround,
  clamp,
  middleOf,
  minus,
  type Point,
  pileBox,
  plus,
  seen,
  times,
} from './geometry';
import { freeRoom } from './room';

/** Where the felt's middle is on screen, and the pixels to a millimetre. */
export type Camera = Point & { scale: number };

const SETTLING_TIME = 140;
const MOST_SCALE = 12;
const MOST_FITTED_SCALE = 2.6;
/** Room for the seats' names around the felt, in pixels. */
const RIM = 30;
const start: Camera = { x: 0, y: 0, scale: 1 };

/** `live` follows every gesture. `settled` follows once it rests, and decides the size of pictures and labels. */
export const useCamera = create(() => ({ live: start, settled: start, isFitted: true }));

let settling: ReturnType<typeof setTimeout> | undefined;

export function onScreen(box: Box, camera = useCamera.getState().live): Box {
  const { scale } = camera;
  return { ...plus(camera, times(box, scale)), width: box.width * scale, height: box.height * scale };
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
  const scale = clamp(live.scale * factor, framing(feltBox()).scale * 0.7, MOST_SCALE);
  moveTo({ ...plus(about, times(minus(live, about), scale / live.scale)), scale });
}

/** Shows the whole felt, or on a phone the part of it that is in use. */
export function fit() {
  const table = tableNow();
  const isFar = seesFromFar(table);
  const used = [
    ...[...table.piles.values()].filter(({ shape }) => shape !== 'hand').map((pile) => pileBox(pile, isFar)),
    ...table.tokens.map((token) => boxAround(seen(token, isFar), { width: 30, height: 30 })),
    ...table.seats.map((seat) => boxAround(seen(seat, isFar), { width: 0, height: 0 })),
  ];
  const isPhone = useScreen.getState().screen === 'phone';
  const camera = framing(boundsOf(isPhone && used.length > 0 ? used : [feltBox(), ...used]));
  clearTimeout(settling);
  useCamera.setState({ live: camera, settled: camera, isFitted: true });
}

function feltBox(): Box {
  return boxAround({ x: 0, y: 0 }, tableNow().game ?? { width: 1, height: 1 });
}

function framing(box: Box): Camera {
  const room = freeRoom();
  const scale = clamp(Math.min(room.width / box.width, (room.height - 2 * RIM) / box.height), 0.05, MOST_FITTED_SCALE);
  return { ...minus(middleOf(room), times(middleOf(box), scale)), scale };
}
