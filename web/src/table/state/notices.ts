import { create } from 'zustand';

export type Notice = { text: string; isRefusal: boolean };

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

/** Shows a line for long enough to read it. */
export function notify(text: string, isRefusal = false) {
  const added = { text, isRefusal };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.text !== text).slice(-2), added],
  }));
  setTimeout(
    () => useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice !== added) })),
    Math.min(4000 + text.length * 40, 10_000),
  );
}
