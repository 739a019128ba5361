// Where the felt lies on a screen. It reads no store, so that the HUD editor can place attached widgets as a table does.

import type { AnchorBox } from '../../hud/Attached';
import { barOf, chromeOf, controlsOf, type Visit } from '../../hud/chrome';
import type { Furniture } from '../../hud/useFurniture';
import { type Camera, clearView } from './clearing';
import {
  type Box,
  boundsOf,
  boxAround,
  clamp,
  grown,
  middleOf,
  minus,
  overlap,
  POKER,
  type Point,
  plus,
  type Size,
  times,
} from './geometry';

export type { Camera };
/** A seat's place and the name that is written there. */
export type NamedSeat = Point & { name: string };
/** What lies on the felt, in millimetres, as the viewer sees it. */
export type Things = { felt: Size; piles: Box[]; tokens: Point[]; seats: NamedSeat[] };

const MOST_FITTED_SCALE = 2.6;
const LEAST_FITTED_SCALE = 0.05;
/** The pixels between the felt's things and a widget, a control or the screen's edge. */
const GAP = 3;
const MARGIN = 8;
/** Room for the seats' names around the felt, in pixels. */
const RIM = 30;
const PLATE = { width: 120, height: 28 };
/** A plate's width without its name, a generous width for a letter, and the most that a name is given. */
const PLATE_WIDTH = { bare: 72, letter: 9, name: 108 };
const TOKEN = { width: 50, height: 50 };
const ORIGIN = { x: 0, y: 0 };

/** The part of the screen between the top bar and the hand. */
export function roomOn(visit: Visit): Box {
  const { screen, width, height, handRise = 0 } = visit;
  const { toolbar, menuButton, handDrawer } = chromeOf(visit);
  const bar = toolbar ?? menuButton;
  // A phone on its side has no height to spare, and the felt passes between the bar's ends.
  const isLow = screen === 'phone' && width > height;
  const top = bar && !isLow ? bar.y + bar.height : 0;
  const aboveHand = handDrawer ? handDrawer.y - handRise : height;
  const bottom = visit.barHeight ? barOf(visit).y : aboveHand;
  return { x: 0, y: top, width, height: bottom - top };
}

/** The height that the whole felt and its names take, when it is as wide as the screen. */
export function heightAcross(felt: Size, width: number): number {
  return Math.round((felt.height * width) / felt.width) + 2 * RIM;
}

/** The room around the zones for their names and counts, in pixels. */
export function labelRoom(scale: number): Size {
  return { width: Math.max(12, 22 * scale), height: Math.max(22, 22 * scale) };
}

/** The part of the felt that has anything on it, and never less than a few cards need. */
export function boundsInUse({ felt, piles, tokens }: Omit<Things, 'seats'>): Box {
  const least = boxAround(ORIGIN, { width: 5.5 * POKER.width, height: felt.height * 0.7 });
  return boundsOf([least, ...piles, ...tokens.map((token) => boxAround(token, TOKEN))]);
}

/** The scale at which a box of the felt fills a room, with the names around it. */
export function scaleToFill(box: Size, room: Box): number {
  const across = (room.width - 2 * MARGIN) / box.width;
  const down = (room.height - 2 * (RIM + GAP)) / box.height;
  return clamp(Math.min(across, down), LEAST_FITTED_SCALE, MOST_FITTED_SCALE);
}

/** Shows the whole felt, or on a phone the part of it that is in use, with no zone or name under a widget. */
export function fitted(things: Things, visit: Visit, furniture: Furniture): Camera {
  const room = roomOn(visit);
  const edges = things.seats.map((seat) => boxAround(seat, { width: 3 * POKER.width, height: 0 }));
  const whole = visit.screen === 'phone' ? [] : [boxAround(ORIGIN, things.felt)];
  const shown = boundsOf([boundsInUse(things), boxAround(ORIGIN, { ...things.felt, width: 0 }), ...edges, ...whole]);
  const largest = scaleToFill(shown, room);
  const constraints = {
    shapesAt: (scale: number) => keptInSight(things, { ...ORIGIN, scale }, furniture).map(withGap),
    centreAt: (scale: number) => minus(middleOf(room), times(middleOf(shown), scale)),
    room,
    obstacles: [...controlsOf(visit), ...furniture.boxes],
  };
  return clearView(constraints, largest) ?? { ...constraints.centreAt(largest), scale: largest };
}

/** Whether a card or a token has been put off the screen, or under a widget. */
export function hidesSomething(things: Things, visit: Visit, furniture: Furniture, camera: Camera): boolean {
  const pieces = [...things.piles, ...things.tokens.map((token) => boxAround(token, TOKEN))];
  const obstacles = [...controlsOf(visit), ...furniture.boxes];
  return pieces.some((piece) => {
    const box = through(camera, piece);
    return box.x < 0 || box.x + box.width > visit.width || obstacles.some((obstacle) => overlap(box, obstacle));
  });
}

function withGap(box: Box): Box {
  return grown(box, { width: GAP, height: GAP });
}

/** The zones with their names, and each seat's name with the widgets that are attached to it. */
function keptInSight(things: Things, camera: Camera, { atSeats }: Furniture): Box[] {
  const shapes = [grown(through(camera, boundsInUse(things)), labelRoom(camera.scale))];
  for (const seat of things.seats) {
    const plate = drawnPlate(camera, seat, things.seats);
    shapes.push(plate);
    if (atSeats.height === 0) continue;
    const { x, y } = middleOf(plate);
    const outward = Math.sign(seat.y) * ((plate.height + atSeats.height) / 2 + GAP + 1);
    shapes.push(boxAround({ x, y: y + outward }, atSeats));
  }
  return shapes;
}

/** Converts a box on the felt to a box on the screen. */
export function through(camera: Camera, box: Box): Box {
  const { scale } = camera;
  return { ...plus(camera, times(box, scale)), width: box.width * scale, height: box.height * scale };
}

/** A seat's name, on screen. Lasting widgets go beyond it, where they cover no zone. */
export function plateBox(camera: Camera, seat: Point): AnchorBox {
  const { x, y } = plus(camera, times(seat, camera.scale));
  const box = boxAround({ x, y: y + (Math.sign(seat.y) * PLATE.height) / 2 }, PLATE);
  return { ...box, outward: seat.y < 0 ? 'above' : 'below' };
}

/** The millimetres that a seat's name may take, if it has a neighbour on the same edge. */
export function plateRoom(seat: Point, seats: Point[]): number | undefined {
  const neighbours = seats.filter(({ x, y }) => x !== seat.x && y < 0 === seat.y < 0);
  if (neighbours.length === 0) return undefined;
  return 0.96 * Math.min(...neighbours.map(({ x }) => Math.abs(x - seat.x)));
}

/** As `plateBox`, but about as wide as this seat's name is drawn. */
export function drawnPlate(camera: Camera, seat: NamedSeat, seats: Point[]): Box {
  const name = Math.min(seat.name.length * PLATE_WIDTH.letter, PLATE_WIDTH.name);
  const width = Math.min(PLATE_WIDTH.bare + name, (plateRoom(seat, seats) ?? Infinity) * camera.scale);
  return boxAround(middleOf(plateBox(camera, seat)), { width, height: PLATE.height });
}
