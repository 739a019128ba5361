import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** Text that is typed and not yet applied. `was` is the hash of the file that it began as. */
export type Draft = { text: string; was: string | null; isApplied?: boolean };

/** The drafts, by their layouts' ids. A draft outlives its sub-tab, its tab, the screen and a reload. */
export const useDrafts = create<Record<string, Draft | undefined>>()(
  persist(() => ({}), {
    name: `overhand.drafts.${location.pathname}`,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const setDraft = (id: string, draft: Draft | undefined) => useDrafts.setState({ [id]: draft });
