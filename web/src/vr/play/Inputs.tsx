import { useFrame } from '@react-three/fiber';
import { DefaultXRController, DefaultXRHand, useXRInputSourceStateContext, useXRSpace, XRSpace } from '@react-three/xr';
import { useRef } from 'react';
import { type InstancedMesh, Object3D, Vector3 } from 'three';
import { COLORS } from '../colors';
import { LAYERS } from '../space';

// Plain shapes stand for controllers and hands: the usual models are large, and come from the internet.

const cursorModel = { renderOrder: LAYERS.pointer, color: COLORS.highlight, size: 0.014, opacity: 0.9 };
const rayPointer = {
  minDistance: 0.03,
  cursorModel,
  rayModel: { renderOrder: LAYERS.pointer, size: 0.003, maxLength: 1.5 },
};
const grabPointer = { radius: 0.035, cursorModel };
const touchPointer = { hoverRadius: 0.05, downRadius: 0.012, cursorModel };
const JOINTS = 25;
const BONE = { radius: 0.008, length: 0.03 };
const UP = new Vector3(0, 1, 0);

export function Controller() {
  return (
    <>
      <DefaultXRController model={false} {...{ rayPointer, grabPointer }} />
      <XRSpace space="target-ray-space">
        <mesh position={[0, -0.012, 0.055]} rotation-x={Math.PI / 2 + 0.25}>
          <capsuleGeometry args={[0.015, 0.08, 4, 12]} />
          <meshLambertMaterial color="#aeb6c2" />
        </mesh>
      </XRSpace>
    </>
  );
}

export function Hand() {
  const { hand } = useXRInputSourceStateContext('hand').inputSource;
  const space = useXRSpace();
  const bones = useRef<InstancedMesh>(null);

  useFrame((_state, _seconds, frame) => {
    if (!bones.current || !frame) return;
    const bone = new Object3D();
    let wrist: Vector3 | undefined;
    let last: Vector3 | undefined;
    let count = 0;
    for (const [name, joint] of hand.entries()) {
      const found = frame.getJointPose?.(joint, space)?.transform.position;
      if (!found) continue;
      const point = new Vector3(found.x, found.y, found.z);
      const from = name.endsWith('metacarpal') ? wrist : last;
      wrist ??= point;
      last = point;
      if (!from) continue;
      bone.position.lerpVectors(from, point, 0.5);
      bone.scale.y = from.distanceTo(point) / BONE.length;
      bone.quaternion.setFromUnitVectors(UP, point.clone().sub(from).normalize());
      bone.updateMatrix();
      bones.current.setMatrixAt(count++, bone.matrix);
    }
    bones.current.count = count;
    bones.current.instanceMatrix.needsUpdate = true;
  });

  return (
    <>
      <DefaultXRHand model={false} {...{ rayPointer, grabPointer, touchPointer }} />
      <instancedMesh ref={bones} args={[undefined, undefined, JOINTS]} frustumCulled={false}>
        <capsuleGeometry args={[BONE.radius, BONE.length, 3, 8]} />
        <meshLambertMaterial color="#aeb6c2" />
      </instancedMesh>
    </>
  );
}
