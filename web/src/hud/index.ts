export { type Box, type Chrome, type ChromeName, chromeOf, type Screen, screenOf } from './chrome';
export type { ButtonState } from './context';
export { Hud, type HudProps } from './Hud';
export { type Furniture, NO_FURNITURE } from './useFurniture';
