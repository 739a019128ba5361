import type { Screen } from '../../hud';
import { type Box, clamp } from '../felt/geometry';

export const PADDING = 10;
const HANDLE_WIDTH = 56;
/** A phone on its side has its handle's buttons in two columns, so that the drawer can be low. */
const LOW_HANDLE_WIDTH = 104;
/** A card's height, as a share of a phone's and at its least and most. A short phone keeps more for the felt. */
const PHONE_CARD = {
  upright: { share: 0.185, least: 104, most: 156 },
  onItsSide: { share: 0.27, least: 84, most: 124 },
};

/** The open drawer. Its handle lies beside the cards, or above them on an upright phone. */
export function openDrawer({ screen, width, height }: { screen: Screen; width: number; height: number }, box: Box) {
  if (screen !== 'phone') return { ...box, handleWidth: HANDLE_WIDTH, cardHeight: box.height - 2 * PADDING };
  const isUpright = height > width;
  const { share, least, most } = PHONE_CARD[isUpright ? 'upright' : 'onItsSide'];
  const cardHeight = clamp(Math.round(height * share), least, most);
  const whole = cardHeight + 2 * PADDING + (isUpright ? box.height : 0);
  return { x: 0, y: height - whole, width, height: whole, handleWidth: isUpright ? 0 : LOW_HANDLE_WIDTH, cardHeight };
}
