// Where the felt lies on a screen. It reads no store, so that the HUD editor can place attached widgets as a table does.

import type { WidgetView } from '../../api/tableTypes';
import { chromeOf, type Screen } from '../../hud/chrome';
import {
  type Box,
  boundsOf,
  boxAround,
  clamp,
  middleOf,
  minus,
  POKER,
  type Point,
  plus,
  type Size,
  times,
} from './geometry';

/** Where the felt's middle is on screen, and the pixels to a millimetre. */
export type Camera = Point & { scale: number };
/** The pixels that are kept for widgets which would cover a seat's name. */
export type WidgetRoom = { top: number; bottom: number };
/** In millimetres, as the viewer sees them. */
export type Things = { felt: Size; piles: Box[]; tokens: Point[]; seats: Point[] };
type Visit = Size & { screen: Screen; seated: boolean; isHost: boolean };

const MARGIN = 8;
const WIDGET_LINE = 52;
const MOST_LINES = 3;
const SEAT_OFFER = 56;
const MOST_FITTED_SCALE = 2.6;
/** Room for the seats' names around the felt, in pixels. */
const RIM = 30;
const PLATE = { width: 120, height: 28 };

export function widgetRoom(widgets: WidgetView[], screen: Screen): WidgetRoom {
  // On a phone those in the corners reach the names too.
  const at = (edge: string) =>
    widgets.flatMap(({ screens: { [screen]: placement } }) =>
      placement?.region.startsWith(screen === 'phone' ? `${edge}_` : `${edge}_center`) ? [placement] : [],
    );
  const top = at('top').length > 0 ? WIDGET_LINE : 0;
  const [first, ...rest] = at('bottom');
  if (!first) return { top, bottom: 0 };
  if (screen === 'phone') return { top, bottom: WIDGET_LINE };
  const lines = first.region_style.direction === 'row' ? 1 : Math.min(1 + rest.length, MOST_LINES);
  return { top, bottom: MARGIN + lines * WIDGET_LINE };
}

/** The part of the screen between the top bar and the hand, which may have risen. */
export function roomOn(visit: Visit, kept: WidgetRoom, handRise = 0): Box {
  const { screen, width, height, isHost } = visit;
  const { toolbar, menuButton, handDrawer } = chromeOf(visit);
  const bar = toolbar ?? menuButton;
  // A phone on its side has no height to spare, and the felt passes between the bar's ends.
  if (screen === 'phone' && width > height) return { x: MARGIN, y: 0, width: width - 2 * MARGIN, height };
  const top = (bar ? bar.y + bar.height : 0) + kept.top;
  const bottom = handDrawer ? handDrawer.y - handRise - kept.bottom : height - (isHost ? SEAT_OFFER : 0) - kept.bottom;
  return { x: MARGIN, y: top, width: width - 2 * MARGIN, height: bottom - top };
}

export function boundsInUse({ felt, piles, tokens, seats }: Things): Box {
  return boundsOf([
    boxAround({ x: 0, y: 0 }, { width: 5.5 * POKER.width, height: felt.height }),
    ...piles,
    ...tokens.map((token) => boxAround(token, { width: 50, height: 50 })),
    ...seats.map((seat) => boxAround(seat, { width: 3 * POKER.width, height: 0 })),
  ]);
}

export function framing(box: Box, room: Box): Camera {
  const scale = clamp(Math.min(room.width / box.width, (room.height - 2 * RIM) / box.height), 0.05, MOST_FITTED_SCALE);
  return { ...minus(middleOf(room), times(middleOf(box), scale)), scale };
}

/** Shows the whole felt, or on a phone the part of it that is in use. */
export function fitted(things: Things, screen: Screen, room: Box): Camera {
  const used = boundsInUse(things);
  return framing(screen === 'phone' ? used : boundsOf([boxAround({ x: 0, y: 0 }, things.felt), used]), room);
}

export function through(camera: Camera, box: Box): Box {
  const { scale } = camera;
  return { ...plus(camera, times(box, scale)), width: box.width * scale, height: box.height * scale };
}

/** A seat's name, on screen. */
export function plateBox(camera: Camera, seat: Point): Box {
  const { x, y } = plus(camera, times(seat, camera.scale));
  return boxAround({ x, y: y + (Math.sign(seat.y) * PLATE.height) / 2 }, PLATE);
}
