import { createContext, use } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { navigate } from '../shell/navigation/routes';
import { collectionOf, type Decklist, type ProxyCard } from './model/cards';
import type { Collection } from './model/collections';
import type { Grouping } from './model/grouping';

/** What every tab works on. `card` is the one in view. */
export type Workshop = { list: Decklist; collections: Collection[]; card: ProxyCard | undefined; language: string };

export const WorkshopContext = createContext<Workshop | null>(null);

export function useWorkshop(): Workshop {
  const workshop = use(WorkshopContext);
  if (!workshop) throw new Error('No decklist is open');
  return workshop;
}

export function useCollectionOf(card: ProxyCard): Collection | undefined {
  const { list, collections } = useWorkshop();
  return collections.find(({ id }) => id === collectionOf(card, list));
}

/** The designer steps through the cards in the order in which the deck shows them. */
export const useGrouping = create<{ grouping: Grouping }>()(
  persist((): { grouping: Grouping } => ({ grouping: 'type' }), { name: 'overhand.magic' }),
);

export const openDesigner = (card: string) => navigate('magic', { tab: 'designer', card });
