import { create } from 'zustand';
import type { Order } from './sorting';

/** The list's order and filter. They are kept outside the screen, so that they survive a visit to a card. */
export const useListing = create<{ order: Order; scope: 'all' | 'withNotes' }>(() => ({
  order: { column: 'notes', direction: 'descending' },
  scope: 'all',
}));
