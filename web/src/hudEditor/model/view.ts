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
  /** The screens that an edit applies to. Style, Region layout and dragging share this setting. */
  appliesTo: AppliesTo;
  buttonState: ButtonState;
  /** `host`, `spectator` or a seat. */
  viewer: string;
  /** The index in `previews` of the preview that is drawn. The drawing follows edits to that preview. */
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

/** The views, by their layouts' ids. They outlive the screen, so that a visit to the cards loses nothing. */
export const useViews = create<Record<string, View | undefined>>(() => ({}));

export function changeView(id: string, change: Partial<View>) {
  useViews.setState((views) => ({ [id]: { ...firstView, ...views[id], ...change } }));
}

export function forgetView(id: string) {
  useViews.setState({ [id]: undefined });
}
