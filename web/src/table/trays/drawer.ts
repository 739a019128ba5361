import type { Screen } from '../../hud';
import type { Box } from '../felt/geometry';

export const PADDING = 10;
const HANDLE_WIDTH = 56;
const PHONE_CARD = { upright: 156, onItsSide: 124 };

/** The open drawer. Its handle lies beside the cards, or above them on an upright phone. */
export function openDrawer({ screen, width, height }: { screen: Screen; width: number; height: number }, box: Box) {
  if (screen !== 'phone') return { ...box, handleWidth: HANDLE_WIDTH, cardHeight: box.height - 2 * PADDING };
  const isUpright = height > width;
  const cardHeight = PHONE_CARD[isUpright ? 'upright' : 'onItsSide'];
  const whole = cardHeight + 2 * PADDING + (isUpright ? box.height : 0);
  return { x: 0, y: height - whole, width, height: whole, handleWidth: isUpright ? 0 : HANDLE_WIDTH, cardHeight };
}
