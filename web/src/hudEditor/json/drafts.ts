import { create } from 'zustand';

/** Text that is typed and not yet applied. `was` is the hash of the file that it began as. */
export type Draft = { text: string; was: string | null; isApplied?: boolean };

/** By layout. A draft outlives its sub-tab, its tab and the screen. */
export const useDrafts = create<Record<string, Draft | undefined>>(() => ({}));

export const setDraft = (id: string, draft: Draft | undefined) => useDrafts.setState({ [id]: draft });
