import { chromeOf } from '../../hud';
import { useScreen } from '../state/screen';
import { tableNow } from '../state/store';
import { useView } from '../state/view';
import { openDrawer } from '../trays/drawer';
import { roomOn, widgetRoom } from './framing';
import type { Box } from './geometry';

/** Room that has been made below stays, or the felt would jump each time that a hint came and went. */
let keptBelow = 0;

/** How much higher than its handle a phone's open hand reaches. The felt and the HUD make way for that. */
export function handRise(): number {
  const screen = useScreen.getState();
  const { handDrawer } = chromeOf({ ...screen, seated: tableNow().you.seat !== null });
  const rises = handDrawer && useView.getState().isHandOpen;
  return rises ? handDrawer.y - openDrawer(screen, handDrawer).y : 0;
}

/** Whether a widget has come that the felt has made no room for. */
export function lacksRoom(): boolean {
  return widgetRoom(tableNow().widgets, useScreen.getState().screen).bottom > keptBelow;
}

/** The part of the screen between the top bar and the hand. */
export function freeRoom(): Box {
  const screen = useScreen.getState();
  const { you, widgets } = tableNow();
  const { top, bottom } = widgetRoom(widgets, screen.screen);
  keptBelow = Math.max(keptBelow, bottom);
  return roomOn({ ...screen, seated: you.seat !== null, isHost: you.is_host }, { top, bottom: keptBelow }, handRise());
}
