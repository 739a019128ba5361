import { createContext, use } from 'react';
import type { Edited, HudLibrary, HudPreview, JsonValue, Step } from '../../api/types';
import type { Layout } from './layout';
import type { View } from './view';
import type { PlacedWidget } from './widgets';

/** `path` leads from the top of the layout. Without a value, it removes what is there. */
export type Write = { path: Step[]; value: JsonValue | undefined };

/** What the columns of one layout's tab share. */
export type LayoutEditor = View & {
  id: string;
  file: string;
  /** With the edits that are on their way. */
  layout: Layout;
  library: HudLibrary;
  selected: PlacedWidget | undefined;
  /** Makes the writes in order, as one step of the history. It gives null if they were refused, and has then said why. */
  write: (label: string, writes: Write[], gesture?: string) => Promise<Edited | null>;
  /** Also brings the Widget sub-tab forward. */
  select: (path: Step[] | undefined) => void;
  setView: (change: Partial<View>) => void;
};

export const LayoutContext = createContext<LayoutEditor | null>(null);
// Apart from the rest, so that an answer from the server repaints only what shows it.
export const PreviewContext = createContext<HudPreview | undefined>(undefined);

export function useLayoutEditor(): LayoutEditor {
  const editor = use(LayoutContext);
  if (!editor) throw new Error('No layout is open');
  return editor;
}

/** The latest that has come, which stays until its successor has. */
export function useHudPreview(): HudPreview | undefined {
  return use(PreviewContext);
}
