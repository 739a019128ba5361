import { Plane, type Quaternion, Ray, Vector3 } from 'three';
import { clamp, distance, type Point, seen } from '../../table/felt/geometry';
import { type Load, useCarry } from '../../table/gestures/carry';
import { type Target, targetOnFelt } from '../../table/gestures/drop';
import { handOf, type TableState } from '../../table/state/store';
import {
  type CardPose,
  FELT_HEIGHT,
  type Felt,
  HAND,
  HAND_SIZE,
  layHand,
  poseInHand,
  poseOnFelt,
  seatPoint,
} from '../felt/layout';
import { facingEyes } from '../space';

/** A controller or a hand, which either points a ray or holds something itself. */
export type Reach = { position: Vector3; quaternion: Quaternion; isRay: boolean };
/** Where a load is drawn, what would take it, and its place on the table. */
export type Aim = { pose: CardPose; target: Target; place: Point };

const FELT = new Plane(new Vector3(0, 1, 0), -FELT_HEIGHT);
const FAN = new Plane().setFromNormalAndCoplanarPoint(HAND.position.clone().normalize(), HAND.position);
/** In the felt's millimetres. */
const LIFT = 30;
const MARGIN = 20;
/** In metres. */
const SEAT_REACH = 0.07;
const HAND_REACH = 0.06;
const IN_THE_AIR = 0.6;

export function rayOf({ position, quaternion }: Reach): Ray {
  return new Ray(position, new Vector3(0, 0, -1).applyQuaternion(quaternion));
}

/** How many metres to the right of the hand's middle a controller reaches, or undefined if it is not at the hand. */
function acrossHand(reach: Reach): number | undefined {
  const point = reach.isRay ? rayOf(reach).intersectPlane(FAN, new Vector3()) : reach.position.clone();
  const local = point?.sub(HAND.position).applyQuaternion(HAND.quaternion.clone().invert());
  if (!local || Math.abs(local.z) > HAND_REACH) return undefined;
  const isWithin = Math.abs(local.x) < HAND_SIZE.width / 2 && Math.abs(local.y) < HAND_SIZE.height * 0.6;
  return isWithin ? local.x : undefined;
}

export function aimOf(reach: Reach, load: Load, table: TableState, felt: Felt): Aim {
  const ray = rayOf(reach);
  const point = reach.isRay ? ray.intersectPlane(FELT, new Vector3()) : reach.position;
  const under = felt.placeUnder(point ?? felt.middle);
  const within = {
    x: clamp(under.x, -felt.width / 2, felt.width / 2),
    y: clamp(under.y, -felt.height / 2, felt.height / 2),
  };
  const isOverFelt = point !== null && distance(under, within) < MARGIN;
  const place = seen(within, felt.isFar);
  const piece = load.kind === 'cards' ? load.pieces[0] : undefined;

  const inTheAir = {
    ...facingEyes(reach.isRay ? ray.at(IN_THE_AIR, new Vector3()) : reach.position),
    scale: felt.scale,
  };
  const quarters = piece?.pile?.shape === 'hand' ? 0 : piece?.card.quarters;
  const pose = reach.isRay && isOverFelt ? poseOnFelt(felt, within, LIFT, quarters) : inTheAir;
  if (!piece) return { pose, place, target: isOverFelt ? 'felt' : 'nowhere' };

  const hand = handOf(table, table.you.seat);
  const across = acrossHand(reach);
  if (hand && across !== undefined) {
    const { liftedCards } = useCarry.getState();
    const before = layHand(hand).filter(({ card, pose }) => !liftedCards.has(card.handle) && pose.position.x < across);
    return { pose: poseInHand(piece.card, across, 0.03), place, target: { pile: hand, index: before.length } };
  }

  for (const seat of table.seats) {
    const theirs = handOf(table, seat.id);
    const plate = seatPoint(felt, seat);
    const gap = reach.isRay ? ray.distanceToPoint(plate) : reach.position.distanceTo(plate);
    const isPastEdge = distance(under, within) > 0 || point === null;
    if (theirs && theirs !== hand && isPastEdge && gap < SEAT_REACH) {
      const offered = facingEyes(plate.setY(plate.y + 0.12));
      return { pose: { ...offered, scale: felt.scale }, place, target: { pile: theirs, index: null } };
    }
  }
  return { pose, place, target: isOverFelt ? targetOnFelt([piece], within, within) : 'nowhere' };
}
