import { chromeOf } from '../../hud';
import { useScreen } from '../state/screen';
import { tableNow } from '../state/store';
import { useView } from '../state/view';
import { openDrawer } from '../trays/drawer';
import type { Box } from './geometry';

const MARGIN = 8;
const WIDGET_LINE = 52;
const SEAT_OFFER = 56;

/** How much higher than its handle a phone's open hand reaches. The felt and the HUD make way for that. */
export function handRise(): number {
  const screen = useScreen.getState();
  const { handDrawer } = chromeOf({ ...screen, seated: tableNow().you.seat !== null });
  const rises = handDrawer && useView.getState().isHandOpen;
  return rises ? handDrawer.y - openDrawer(screen, handDrawer).y : 0;
}

/** A line for widgets that would cover a seat's name. On a phone those in the corners reach it too. */
function widgetRoom(edge: 'top' | 'bottom'): number {
  const { screen } = useScreen.getState();
  // Elsewhere a widget at the bottom covers only the near names, and larger cards are worth more.
  if (edge === 'bottom' && screen !== 'phone') return 0;
  const regions = screen === 'phone' ? `${edge}_` : `${edge}_center`;
  return tableNow().widgets.some(({ screens }) => screens[screen]?.region.startsWith(regions)) ? WIDGET_LINE : 0;
}

/** The part of the screen between the top bar and the hand. */
export function freeRoom(): Box {
  const screen = useScreen.getState();
  const { toolbar, menuButton, handDrawer } = chromeOf({ ...screen, seated: tableNow().you.seat !== null });
  const bar = toolbar ?? menuButton;
  // A phone on its side has no height to spare, and the felt passes between the bar's ends.
  const isLow = screen.screen === 'phone' && screen.width > screen.height;
  if (isLow) return { x: MARGIN, y: 0, width: screen.width - 2 * MARGIN, height: screen.height };
  const top = (bar ? bar.y + bar.height : 0) + widgetRoom('top');
  const floor = screen.height - (tableNow().you.is_host ? SEAT_OFFER : 0);
  const bottom = (handDrawer ? handDrawer.y - handRise() : floor) - widgetRoom('bottom');
  return { x: MARGIN, y: top, width: screen.width - 2 * MARGIN, height: bottom - top };
}
