import { create } from 'zustand';
import type { Step } from '../../base/api/types';
import type { Screen } from '../../hud/chrome';
import type { ButtonState, Values } from './layout';

export const subTabs = ['widget', 'state', 'previews', 'problems', 'json'] as const;
export type SubTab = (typeof subTabs)[number];
export const frameIds = ['desktop', 'tablet', 'phone', 'phone_landscape', 'vr'] as const;
export type FrameId = (typeof frameIds)[number];
export type AppliesTo = 'all' | Screen;

/** How one layout's tab is being looked at. None of it is saved in the game. */
export type View = {
  selection: Step[] | undefined;
  subTab: SubTab;
  frame: FrameId;
  /** One setting for Style, Region layout and dragging. */
  appliesTo: AppliesTo;
  buttonState: ButtonState;
  /** `host`, `spectator` or a seat. */
  viewer: string;
  /** The place in `previews` of the one that is drawn. It follows edits to it. */
  fixture: number | undefined;
  /** Values to draw with, over the fixture's and the defaults. */
  values: { state?: Values; seats?: Record<string, Values> };
  moments: 'selected' | 'all' | 'none';
};

export const firstView: View = {
  selection: undefined,
  subTab: 'widget',
  frame: 'desktop',
  appliesTo: 'all',
  buttonState: 'default',
  viewer: '',
  fixture: undefined,
  values: {},
  moments: 'selected',
};

/** By layout. It outlives the screen, so that a visit to the cards loses nothing. */
export const useViews = create<Record<string, View | undefined>>(() => ({}));

export function changeView(id: string, change: Partial<View>) {
  useViews.setState((views) => ({ [id]: { ...firstView, ...views[id], ...change } }));
}

export function forgetView(id: string) {
  useViews.setState({ [id]: undefined });
}
