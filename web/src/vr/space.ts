import { Euler, MathUtils, Quaternion, Vector3 } from 'three';

// The scene is in metres from the viewer's eyes, which look along -z. So it suits any height, seated or standing.

export type Pose = { position: Vector3; quaternion: Quaternion };

/** The angle, in radians, that one pixel of a panel takes. Its 14 px text is then a little over a degree high. */
export const PIXEL_ANGLE = 0.0015;
/** What is see-through is drawn in this order, from the felt to the viewer. */
export const LAYERS = { felt: 0, attached: 1, hud: 2, desk: 3, tray: 4, menu: 5, notice: 6, pointer: 7 };

/**
 * The pose at an angle to the right and up, in degrees, and at a distance. It faces the eyes, unless `lean` gives
 * another angle.
 */
export function poseTowards(right: number, up: number, distance: number, lean = up): Pose {
  const turn = (pitch: number) => new Euler(MathUtils.degToRad(pitch), -MathUtils.degToRad(right), 0, 'YXZ');
  return {
    position: new Vector3(0, 0, -distance).applyEuler(turn(up)),
    quaternion: new Quaternion().setFromEuler(turn(lean)),
  };
}

export function anglesOf({ x, y, z }: Vector3) {
  return {
    right: MathUtils.radToDeg(Math.atan2(x, -z)),
    up: MathUtils.radToDeg(Math.atan2(y, Math.hypot(x, z))),
  };
}

export function facingEyes(position: Vector3): Pose {
  const { right, up } = anglesOf(position);
  return poseTowards(right, up, position.length());
}
