import { createContext, use } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Edited, HudLibrary, HudPreview, JsonValue, Step } from '../../base/api/types';
import type { Layout } from './layout';
import type { View } from './view';
import type { PlacedWidget } from './widgets';

/** `path` leads from the top of the layout. Without a value, it removes what is there. */
export type Write = { path: Step[]; value: JsonValue | undefined };

/** What the columns of one layout's tab share. */
export type LayoutEditor = View & {
  id: string;
  file: string;
  /** The layout, with the unsaved edits applied. */
  layout: Layout;
  library: HudLibrary;
  selected: PlacedWidget | undefined;
  /** Makes the writes in order, as one step of the history. It gives null if they were refused, and has then said why. */
  write: (label: string, writes: Write[], gesture?: string) => Promise<Edited | null>;
  /** Selects a widget, and brings the Widget sub-tab forward. */
  select: (path: Step[] | undefined) => void;
  setView: (change: Partial<View>) => void;
};

/**
 * The context holds stores, because a context whose value changed would make React search all three columns at each
 * key.
 */
export type Stores = { editor: StoreApi<LayoutEditor>; preview: StoreApi<HudPreview | undefined> };

export const LayoutContext = createContext<Stores | null>(null);

const noPreview = createStore(() => undefined);

export function useEditorStore(): StoreApi<LayoutEditor> {
  const stores = use(LayoutContext);
  if (!stores) throw new Error('No layout is open');
  return stores.editor;
}

/** Repaints the caller at every edit. */
export function useLayoutEditor(): LayoutEditor {
  return useStore(useEditorStore());
}

export function useEditorPart<Key extends keyof LayoutEditor>(key: Key): LayoutEditor[Key] {
  return useStore(useEditorStore(), (editor) => editor[key]);
}

/** One part of the latest preview, which stays until the next has come. */
export function usePreviewed<Key extends keyof HudPreview>(key: Key): HudPreview[Key] | undefined {
  return useStore(use(LayoutContext)?.preview ?? noPreview, (preview) => preview?.[key]);
}
