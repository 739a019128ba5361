// What the screen's controls and the game's widgets leave for the felt.

import { chromeOf, type Furniture, NO_FURNITURE } from '../../hud';
import type { Visit } from '../../hud/chrome';
import { useScreen } from '../state/screen';
import { tableNow } from '../state/store';
import { useView } from '../state/view';
import { openDrawer } from '../trays/drawer';
import { encloses } from './geometry';

/** The furniture as it was last measured, and the visit that it was measured for. */
let measured = { visit: '', furniture: NO_FURNITURE };
/**
 * Room that a widget has taken stays free, or the felt would move each time that a hint came and went. It is kept by
 * visit, so that a phone's hand opens and shuts between the same two views.
 */
const taken = new Map<string, Furniture>();

/** How much higher than its handle a phone's open hand reaches. The felt and the HUD make way for that. */
export function handRise(): number {
  const screen = useScreen.getState();
  const { handDrawer } = chromeOf({ ...screen, seated: tableNow().you.seat !== null });
  const rises = handDrawer && useView.getState().isHandOpen;
  return rises ? handDrawer.y - openDrawer(screen, handDrawer).y : 0;
}

/** This viewer's screen, as it is now. */
export function visitNow(): Visit {
  const { screen, width, height } = useScreen.getState();
  const { you } = tableNow();
  const { barHeight } = useView.getState();
  return { screen, width, height, seated: you.seat !== null, isHost: you.is_host, handRise: handRise(), barHeight };
}

/** Takes note of what the HUD has measured, and says whether it has changed. */
export function noteFurniture(furniture: Furniture): boolean {
  const visit = JSON.stringify(visitNow());
  const hasChanged = JSON.stringify({ visit, furniture }) !== JSON.stringify(measured);
  measured = { visit, furniture };
  // Text has another size until its font has come.
  if (document.fonts.status === 'loaded') taken.set(visit, furnitureNow());
  return hasChanged;
}

/** All the room that widgets take, or have taken, on this screen. */
export function furnitureNow(): Furniture {
  const visit = JSON.stringify(visitNow());
  const earlier = taken.get(visit) ?? NO_FURNITURE;
  return measured.visit === visit ? joined(earlier, measured.furniture) : earlier;
}

/** Gives back the room of the widgets that have gone. */
export function forgetFurniture() {
  taken.clear();
  if (document.fonts.status === 'loaded') taken.set(measured.visit, measured.furniture);
}

function joined(earlier: Furniture, later: Furniture): Furniture {
  const added = later.boxes.filter((box) => !earlier.boxes.some((old) => encloses(old, box)));
  const kept = earlier.boxes.filter((old) => !added.some((box) => encloses(box, old)));
  return {
    boxes: [...kept, ...added],
    atSeats: {
      width: Math.max(earlier.atSeats.width, later.atSeats.width),
      height: Math.max(earlier.atSeats.height, later.atSeats.height),
    },
  };
}
