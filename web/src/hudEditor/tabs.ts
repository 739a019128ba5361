import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { navigate, type Target } from '../shell/navigation/routes';

export const LIBRARY = 'library';
export const TRIAL = 'play';

/**
 * The open tabs. A tab's key is a file of the game, `LIBRARY` or `TRIAL`. The key of a deleted file stays listed though
 * hidden, so that undoing the deletion brings its tab back.
 */
export const useTabs = create<{ open: string[]; active: string }>()(
  persist(() => ({ open: [] as string[], active: LIBRARY }), {
    name: `overhand.hudTabs.${location.pathname}`,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const isFile = (key: string) => key !== LIBRARY && key !== TRIAL;

export function showTab(key: string, { replace = false } = {}) {
  navigate('hud', isFile(key) ? { file: key } : { tab: key }, { replace });
}

/** Opens the tab that an address names. If it names none, the tabs stay as they were. */
export function followTarget({ file, tab }: Target) {
  const active = file ?? tab;
  if (!active) return;
  useTabs.setState(({ open }) => ({
    active,
    open: active === LIBRARY || open.includes(active) ? open : [...open, active],
  }));
}

/** Closes a tab, and shows its neighbour if it was active. `shown` are the keys of the tabs in the strip. */
export function closeTab(key: string, shown: string[]) {
  const { open, active } = useTabs.getState();
  const at = shown.indexOf(key);
  if (key === active) showTab(shown[at + 1] ?? shown[at - 1] ?? LIBRARY, { replace: true });
  useTabs.setState({ open: open.filter((other) => other !== key) });
}

export function renameTab(old: string, key: string) {
  useTabs.setState(({ open }) => ({
    open: open.flatMap((tab) => {
      if (tab === old) return [old, key];
      return tab === key ? [] : [tab];
    }),
  }));
}
