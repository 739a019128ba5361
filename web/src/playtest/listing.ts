import { create } from 'zustand';
import type { Order } from './sorting';

/** Kept outside the screen, so that it is the same on coming back from a card. */
export const useListing = create<{ order: Order; scope: 'all' | 'withNotes' }>(() => ({
  order: { column: 'notes', direction: 'descending' },
  scope: 'all',
}));
