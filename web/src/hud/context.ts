import { createContext, use } from 'react';
import type { Press } from '../base/api/tableTypes';
import type { Screen } from './chrome';

export type ButtonState = 'default' | 'hover' | 'pressed' | 'active' | 'disabled';

export type Surroundings = {
  screen: Screen;
  width: number;
  height: number;
  /** The table's clock, in milliseconds. */
  now: () => number;
  fileUrl: (path: string) => string;
  pictureUrl: (hash: string, shownWidth: number) => string;
  onPress: (press: Press) => void;
  /** Called in place of closing a widget for this viewer. */
  onClose?: (widget: string) => void;
  /** Draws all the buttons of one widget in one state. */
  forced?: { widget: string; state: ButtonState };
};

export const HudContext = createContext<Surroundings | null>(null);

export function useHud(): Surroundings {
  const surroundings = use(HudContext);
  if (!surroundings) throw new Error('A widget is drawn outside a Hud');
  return surroundings;
}
