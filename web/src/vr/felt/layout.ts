import { Euler, Quaternion, Vector3 } from 'three';
import type { Anchor, CardView, PileView, SeatView } from '../../base/api/tableTypes';
import { cardBoxes, clamp, overlap, type Point, pileBox, seen } from '../../table/felt/geometry';
import { handOf, type TableState } from '../../table/state/store';
import { facingEyes, PIXEL_ANGLE, type Pose, poseTowards } from '../space';

/** `scale` is metres to each of the card's millimetres. */
export type CardPose = Pose & { scale: number };
/** `beneath` is the height of the stack under it, in millimetres. */
export type Laid = { card: CardView; pile: PileView; pose: CardPose; beneath: number };

export const FELT_HEIGHT = -0.47;
export const FLAT = new Quaternion().setFromEuler(new Euler(-Math.PI / 2, 0, 0));
export const HAND = poseTowards(0, -49, 0.5);
export const HAND_SIZE = { width: 0.44, height: 0.115 };
export const CARD_THICKNESS = 0.35;
const TALLEST_STACK = 22;
const NEAR_EDGE = 0.52;
const LARGEST = { width: 1.4, depth: 0.8 };
const OWN_SEAT = poseTowards(-32, -39, 0.58);

/** Where the felt lies: the viewer is at their own seat, and it is as large as can be seen from there. */
export function feltOf({ game, seats, you }: Pick<TableState, 'game' | 'seats' | 'you'>) {
  const { width = 0, height = 0 } = game ?? {};
  const viewerSeat = seats.find(({ id }) => id === you.seat);
  const isFar = viewerSeat?.is_far ?? false;
  const scale = clamp(Math.min(LARGEST.width / width, LARGEST.depth / height), 0.0009, 0.0019);
  const seat = seen(viewerSeat ?? { x: 0, y: 0 }, isFar);
  const middle = new Vector3(-seat.x * scale, FELT_HEIGHT, -NEAR_EDGE - (height * scale) / 2);
  return {
    ...{ width, height, isFar, scale, middle },
    /** From millimetres, as the viewer sees the felt, and back. */
    pointAt: ({ x, y }: Point, above = 0) => new Vector3(x, above, y).multiplyScalar(scale).add(middle),
    placeUnder: ({ x, z }: Vector3): Point => ({ x: (x - middle.x) / scale, y: (z - middle.z) / scale }),
  };
}

export type Felt = ReturnType<typeof feltOf>;

const turned = (base: Quaternion, angle: number) =>
  base.clone().multiply(new Quaternion().setFromEuler(new Euler(0, 0, angle)));

export function poseOnFelt(felt: Felt, place: Point, above: number, quarters = 0): CardPose {
  return {
    position: felt.pointAt(place, above),
    quaternion: turned(FLAT, (-quarters * Math.PI) / 2),
    scale: felt.scale,
  };
}

/** The top of a panel to the right (1) or left (-1) of the hand, turned in towards the viewer. */
export function besideHand(side: 1 | -1): Pose {
  const inwards = new Quaternion().setFromEuler(new Euler(0, -side * 0.5, 0));
  return {
    position: new Vector3(side * 0.3, 0.035, 0.04).applyQuaternion(HAND.quaternion).add(HAND.position),
    quaternion: HAND.quaternion.clone().multiply(inwards),
  };
}

/** The pose of a card in the hand. `across` is in metres to the right of the hand's middle. */
export function poseInHand({ picture }: CardView, across: number, forward: number): CardPose {
  return {
    position: new Vector3(across, -0.4 * across ** 2, forward).applyQuaternion(HAND.quaternion).add(HAND.position),
    quaternion: turned(HAND.quaternion, -0.8 * across),
    scale: HAND_SIZE.height / Math.max(picture.width, picture.height),
  };
}

export function layHand(pile: PileView | undefined): Laid[] {
  if (!pile) return [];
  const widths = pile.cards.map(
    ({ picture: { width, height } }) => (HAND_SIZE.height * width) / Math.max(width, height),
  );
  const widest = Math.max(...widths);
  const step = Math.min(widest * 1.04, (HAND_SIZE.width - widest) / Math.max(widths.length - 1, 1));
  return pile.cards.map((card, index) => {
    const pose = poseInHand(card, (index - (widths.length - 1) / 2) * step, index * 0.0003);
    return { card, pile, pose, beneath: 0 };
  });
}

/** Places the cards on the felt. Each pile rests on the highest of those that it overlaps. */
export function layFelt(piles: TableState['piles'], felt: Felt): Laid[] {
  const lying = [...piles.values()].filter(({ shape, cards }) => shape !== 'hand' && cards.length > 0);
  const tops: { box: ReturnType<typeof pileBox>; height: number }[] = [];
  return lying
    .sort((a, b) => a.z - b.z)
    .flatMap((pile) => {
      const box = pileBox(pile, felt.isFar);
      let height = tops.reduce((most, top) => (overlap(top.box, box) ? Math.max(most, top.height) : most), 0.6);
      const beneath = pile.shape === 'stack' ? Math.min((pile.count - 1) * CARD_THICKNESS, TALLEST_STACK) : 0;
      const laid = cardBoxes(pile, felt.isFar).map(({ card, box: { x, y, width, height: depth } }) => {
        height += beneath + CARD_THICKNESS;
        return {
          card,
          pile,
          beneath,
          pose: poseOnFelt(felt, { x: x + width / 2, y: y + depth / 2 }, height, card.quarters),
        };
      });
      tops.push({ box, height });
      return laid;
    });
}

export const isAcross = (felt: Felt, seat: SeatView) => seen(seat, felt.isFar).y < 0;

/** The felt's millimetres that look as large there as a pixel of a panel. It keeps far labels readable. */
export const pixelAt = ({ position, scale }: CardPose) => (PIXEL_ANGLE * position.length()) / scale;

/** A seat's position on the table's rim. */
export function seatPoint(felt: Felt, seat: SeatView): Vector3 {
  const { x, y } = seen(seat, felt.isFar);
  return felt.pointAt({ x, y: y + Math.sign(y) * 14 }, 8);
}

/** Where the foot of an attached widget stands. A hand is at its seat. */
export function poseAt(table: TableState, felt: Felt, laid: Laid[], { at, id }: Anchor): Pose | undefined {
  const above = (point: Vector3, metres: number) => facingEyes(point.clone().setY(point.y + metres));
  if (at === 'card') {
    const { card, pile, pose } = laid.find(({ card }) => card.handle === id) ?? {};
    if (!card || !pose) return undefined;
    const edge = new Vector3(0, (card.picture.height * pose.scale) / 2, 0.01);
    return facingEyes(edge.applyQuaternion(pile?.shape === 'hand' ? HAND.quaternion : FLAT).add(pose.position));
  }
  const pile = at === 'zone' ? table.piles.get(id) : handOf(table, id);
  if (pile && pile.shape !== 'hand') {
    const { x, y, width } = pileBox(pile, felt.isFar);
    return above(felt.pointAt({ x: x + width / 2, y }), 0.04);
  }
  const seat = table.seats.find((candidate) => candidate.id === (pile?.seat ?? id));
  if (!seat) return undefined;
  if (seat.id === table.you.seat) return OWN_SEAT;
  const point = seatPoint(felt, seat);
  return above(point, point.length() * (isAcross(felt, seat) ? 0.045 : 0.005));
}
