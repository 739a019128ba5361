import { useMemo } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { CardView, DeckView, GameView, ProblemView } from '../base/api/types';
import { setGalleryFilter, useProblems, useStudio } from '../base/store/store';

/** `by` is a column's key, or `:name`, `:type` or `:mana`. */
export type Sort = { by: string; isDescending: boolean };
export type Scope = 'selected' | 'shown' | 'all';
type Filtering = {
  search: string;
  deck?: string;
  kind?: string;
  column?: string;
  value?: string;
  onlyProblems: boolean;
};
type View = Filtering & { sort: Sort | null; isRendering: Scope | null };

const noFiltering: Filtering = {
  search: '',
  deck: undefined,
  kind: undefined,
  column: undefined,
  value: undefined,
  onlyProblems: false,
};

/** Which cards the screen shows, and how. It outlives a visit to another screen. */
export const useView = create<View>(() => ({ ...noFiltering, sort: null, isRendering: null }));

export type Panes = 'gallery' | 'both' | 'sheet';
type Look = { panes: Panes; cardWidth: number; trim: boolean; bleed: boolean; safe: boolean };

export const useLook = create<Look>()(
  persist((): Look => ({ panes: 'both', cardWidth: 150, trim: false, bleed: false, safe: false }), {
    name: 'overhand.cards',
  }),
);

export function showAllCards() {
  useView.setState(noFiltering);
  setGalleryFilter(null);
}

/** The key that a column has after any renaming, or undefined if it has been deleted. */
function keyNow(key: string, before: GameView, now: GameView): string | undefined {
  const hasKey = (game: GameView) => game.decks.some(({ columns }) => columns.some((column) => column.key === key));
  if (hasKey(now) || !hasKey(before)) return key;
  for (const deck of before.decks) {
    const id = deck.columns.find((column) => column.key === key)?.id;
    const renamed = now.decks.find((candidate) => candidate.id === deck.id)?.columns.find((column) => column.id === id);
    if (renamed) return renamed.key;
  }
  return undefined;
}

/** The order and the filter name a column by its key, which several decks can share, and so must follow a renaming. */
function followColumns(before: GameView, now: GameView) {
  const { sort, column } = useView.getState();
  const by = sort ? keyNow(sort.by, before, now) : undefined;
  const filtered = column === undefined ? undefined : keyNow(column, before, now);
  if (sort && by !== sort.by) useView.setState({ sort: by === undefined ? null : { ...sort, by } });
  if (filtered !== column) useView.setState(filtered ? { column: filtered } : { column: undefined, value: undefined });
}

useStudio.subscribe((now, before) => {
  if (now.game && before.game && now.opening !== before.opening) followColumns(before.game, now.game);
});

export type ProblemsByCard = Map<string | null, ProblemView[]>;

export function useProblemsByCard(): ProblemsByCard {
  const problems = useProblems();
  return useMemo(
    () =>
      Map.groupBy(
        problems.filter(({ level }) => level !== 'note'),
        ({ card }) => card,
      ),
    [problems],
  );
}

export const worstLevel = (problems: ProblemView[]) =>
  problems.some(({ level }) => level === 'error') ? 'error' : 'warning';

export type ShownDeck = { deck: DeckView; cards: CardView[] };
