import { type Screen, screenOf } from '../../hud';
import type { FrameId } from '../model/view';

export type Frame = { screen: Screen; width: number; height: number };

const frame = (width: number, height: number, touch: boolean): Frame => ({
  screen: screenOf({ width, height, touch }),
  width,
  height,
});

export const FRAMES: Record<Exclude<FrameId, 'vr'>, Frame> = {
  desktop: frame(1280, 720, false),
  tablet: frame(1024, 768, true),
  phone: frame(390, 844, true),
  phone_landscape: frame(844, 390, true),
};
