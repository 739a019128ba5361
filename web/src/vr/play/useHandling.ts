import { getPointerById, type Pointer } from '@pmndrs/pointer-events';
import { useFrame } from '@react-three/fiber';
import { useMemo, useRef } from 'react';
import type { Vector3 } from 'three';
import { seen } from '../../table/felt/geometry';
import { type Load, lift, putBack, useCarry } from '../../table/gestures/carry';
import { land } from '../../table/gestures/drop';
import { subjectOf } from '../../table/gestures/pick';
import { send } from '../../table/state/socket';
import { findCard, isLoose, mayPlay, tableNow } from '../../table/state/store';
import { closePanel, openMenu, type Subject, useView } from '../../table/state/view';
import type { Handling, Thing } from '../felt/handling';
import { type CardPose, feltOf } from '../felt/layout';
import { aimOf, type Reach, rayOf } from './aim';

type Gesture = { thing: Thing; pointer: Pointer; start: Vector3; length: number; load?: Load };

const NOWHERE = { x: 0, y: 0 };
const POINTER_INTERVAL = 120;

export const showMenu = (subject: Subject) => {
  closePanel();
  openMenu(subject, NOWHERE);
};
const closeAll = () => useView.setState({ menu: null, panel: null });

function reachOf(pointer: Pointer): Reach | undefined {
  const met = pointer.getIntersection();
  return met && { position: met.pointerPosition, quaternion: met.pointerQuaternion, isRay: pointer.type === 'ray' };
}

function loadOf(thing: Thing): Load | undefined {
  const table = tableNow();
  if (thing === 'felt' || 'zone' in thing || !mayPlay(table)) return undefined;
  if ('token' in thing) {
    const token = table.tokens.find(({ id }) => id === thing.token);
    return token && { kind: 'token', token, offset: NOWHERE };
  }
  const held = findCard(table, thing.card);
  const isWhole = thing.isGrip === true || (isLoose(held?.pile ?? null) && held?.pile?.count === 1);
  return held && { kind: 'cards', pieces: [{ ...held, isWhole, offset: NOWHERE }] };
}

/** Handles a press that did not move. It opens a menu, but on the bare felt it closes what is open, or else pings. */
function tap({ thing, start }: Gesture) {
  const table = tableNow();
  const { menu, panel } = useView.getState();
  if (thing === 'felt') {
    const felt = feltOf(table);
    if (menu || panel) closeAll();
    else send({ type: 'ping', ...seen(felt.placeUnder(start), felt.isFar) });
  } else if ('token' in thing) showMenu({ kind: 'token', id: thing.token });
  else if ('zone' in thing) showMenu({ kind: 'pile', id: thing.zone });
  else {
    const held = findCard(table, thing.card);
    const pile = held?.pile?.shape === 'hand' ? undefined : held?.pile?.id;
    if (held) showMenu(subjectOf({ card: thing.card, pile, isGrip: false, isOnFelt: true }, NOWHERE));
  }
}

/** Taps and carries cards and tokens, by one ray or hand at a time. */
export function useHandling(): Handling {
  const gesture = useRef<Gesture>(undefined);
  const pose = useRef<CardPose>(undefined);
  const sharedAt = useRef(0);

  useFrame(() => {
    const held = gesture.current;
    if (!held) return;
    const reach = reachOf(held.pointer);
    const isReleased = held.pointer.getButtonsDown().size === 0;
    if (isReleased || !reach) gesture.current = undefined;
    if (!reach) return putBack();

    // The longer the ray, the more a steady hand shakes it.
    const strayed = rayOf(reach).at(held.length, held.start.clone()).distanceTo(held.start);
    const hasMoved = strayed > 0.02 + 0.03 * held.length;
    if (hasMoved && !held.load) {
      held.load = loadOf(held.thing);
      if (held.load) {
        lift(held.load, NOWHERE);
        closeAll();
      }
    }
    if (!held.load) {
      if (isReleased && !hasMoved) tap(held);
      return;
    }

    const table = tableNow();
    const { pose: carried, target, place } = aimOf(reach, held.load, table, feltOf(table));
    pose.current = carried;
    const over = typeof target === 'string' ? null : target.pile.id;
    if (isReleased) land(held.load, target, () => place);
    else if (over !== useCarry.getState().over) useCarry.setState({ over });

    const isOnFelt = typeof target === 'string' ? target === 'felt' : target.pile.shape !== 'hand';
    if (isOnFelt && performance.now() - sharedAt.current > POINTER_INTERVAL) {
      sharedAt.current = performance.now();
      send({ type: 'pointer', ...place });
    }
  });

  return useMemo(
    () => ({
      press(thing, { pointerId, object, distance }) {
        const pointer = getPointerById(pointerId);
        const reach = pointer && reachOf(pointer);
        if (!pointer || !reach || gesture.current) return;
        const length = reach.isRay ? distance : 0;
        pointer.setCapture(object);
        gesture.current = { thing, pointer, length, start: rayOf(reach).at(length, reach.position.clone()) };
      },
      carried(id) {
        const { load, liftedCards } = useCarry.getState();
        const isCarried = load?.kind === 'token' ? load.token.id === id : typeof id === 'string' && liftedCards.has(id);
        return isCarried ? pose.current : undefined;
      },
      isBusy() {
        const { menu, panel } = useView.getState();
        return Boolean(useCarry.getState().load || menu || panel);
      },
    }),
    [],
  );
}
