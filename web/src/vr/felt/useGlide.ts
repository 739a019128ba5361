import { useFrame } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import type { Group } from 'three';
import type { CardPose } from './layout';

/** Covers nineteen twentieths of the way in 150 ms. */
const SPEED = 20;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function approach(group: Group, { position, quaternion, scale }: CardPose, share: number) {
  group.position.lerp(position, share);
  group.quaternion.slerp(quaternion, share);
  group.scale.setScalar(group.scale.x + (scale - group.scale.x) * share);
}

/** Keeps a group moving towards a pose, which is asked for at each frame. */
export function useGlide(target: () => CardPose, start?: CardPose) {
  const group = useRef<Group>(null);
  const first = useRef(start ?? target());
  useLayoutEffect(() => {
    if (group.current) approach(group.current, first.current, 1);
  }, []);
  useFrame(({ gl }, seconds) => {
    const isAtOnce = reducedMotion.matches || !gl.xr.isPresenting;
    if (group.current) approach(group.current, target(), isAtOnce ? 1 : 1 - Math.exp(-SPEED * seconds));
  });
  return group;
}
