import { create } from 'zustand';
import { selectCards } from '../../base/store/store';

const screenIds = [
  'cards',
  'layout',
  'editor',
  'hud',
  'rulebook',
  'balance',
  'playtest',
  'print',
  'magic',
  'problems',
] as const;
export type ScreenId = (typeof screenIds)[number];

/** What a screen should show first. `card` is a card's key, and `tab` a part of the screen. */
export type Target = Partial<Record<'tab' | 'card' | 'column' | 'template' | 'slot' | 'file' | 'line' | 'id', string>>;
export type Route = { screen: ScreenId; target: Target };

function readAddress(): Route {
  const [name, query] = location.hash.replace(/^#\/?/, '').split('?');
  const screen = screenIds.find((id) => id === name) ?? 'cards';
  return { screen, target: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * The current route. Its `target` is a new object at each navigation, even to the same place, so an effect can depend
 * on it.
 */
export const useRoute = create<Route>(readAddress);

export function addressOf(screen: ScreenId, target: Target = {}): string {
  const query = new URLSearchParams(Object.entries(target).filter(([, value]) => value !== undefined)).toString();
  return `#/${screen}${query && `?${query}`}`;
}

/** Goes to a screen, and selects the target's card. With `replace`, the Back button skips the place that is left. */
export function navigate(screen: ScreenId, target: Target = {}, { replace = false } = {}) {
  const address = addressOf(screen, target);
  if (replace || address === location.hash) history.replaceState(null, '', address);
  else history.pushState(null, '', address);
  followAddress();
}

function followAddress() {
  const route = readAddress();
  if (route.target.card) selectCards([route.target.card]);
  useRoute.setState(route);
}

addEventListener('popstate', followAddress);
followAddress();
