import { forwardHtmlEvents } from '@pmndrs/pointer-events';
import { useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect } from 'react';
import { MathUtils, PerspectiveCamera } from 'three';
import { poseTowards } from '../space';

/** In degrees. `field` is how much is seen across the frame. */
export type Gaze = { right: number; up: number; field: number };

/** The frame's camera, with the mouse as its ray. */
export function Eyes({ right, up, field, onZoom }: Gaze & { onZoom: (factor: number) => void }) {
  const { camera, scene, gl, size, invalidate } = useThree();

  useEffect(() => {
    const options = { batchEvents: false, forwardPointerCapture: false, clickThresholdMs: Infinity };
    return forwardHtmlEvents(gl.domElement, () => camera, scene, options).destroy;
  }, [gl, camera, scene]);

  // The listener is on the scene, so that a column that scrolls can keep the wheel for itself.
  useEffect(() => {
    const turn = ({ deltaY }: { deltaY: number }) => onZoom(deltaY > 0 ? 1.08 : 1 / 1.08);
    scene.addEventListener('wheel', turn);
    return () => scene.removeEventListener('wheel', turn);
  }, [scene, onZoom]);

  useLayoutEffect(() => {
    if (!(camera instanceof PerspectiveCamera)) return;
    // A wide frame shows more at the sides, rather than less above and below.
    const shape = Math.min(size.width / size.height, 1.3);
    camera.fov = 2 * MathUtils.radToDeg(Math.atan(Math.tan(MathUtils.degToRad(field / 2)) / shape));
    camera.position.set(0, 0, 0);
    camera.quaternion.copy(poseTowards(right, up, 1).quaternion);
    camera.updateProjectionMatrix();
    invalidate();
  }, [camera, size, right, up, field, invalidate]);

  return null;
}
