import { create } from 'zustand';
import type { Activity, CardView, Checked, DeckView, Edit, EditionName, GameView, Opening, ProblemView } from './types';

/** Narrows the gallery to some cards, by key. `label` says which they are. */
export type GalleryFilter = { label: string; cards: string[] };

export type PendingEdit = {
  edit: Edit;
  /** The revision that holds it, once the server has taken it. */
  savedAt?: number;
  /** The keys that its renamed cards will have if the server starts again. */
  freshKeys?: Record<string, string>;
  /** The cards like those that it adds, from before it was first sent. */
  alikeBefore?: string[];
};
export type Conflict = { edit: Edit; problem: ProblemView };

type Studio = {
  /** As the server last gave it. */
  opening: Opening | null;
  /** The open game, with the edits that are still on their way. */
  game: GameView | null;
  /** The newest that the server has told of. */
  revision: number;
  edition: EditionName;
  /** Cards' keys. The last is the one in view. */
  selection: string[];
  filter: GalleryFilter | null;
  checked: Checked;
  activity: Activity | null;
  /** Whether the look-up of Magic cards has been stopped. */
  isStopped: boolean;
  isConnected: boolean;
  pending: PendingEdit[];
  conflicts: Conflict[];
};

export const useStudio = create<Studio>(() => ({
  opening: null,
  game: null,
  revision: 0,
  edition: {},
  selection: [],
  filter: null,
  checked: { is_current: false, problems: [] },
  activity: null,
  isStopped: false,
  isConnected: true,
  pending: [],
  conflicts: [],
}));

/** For screens, which are only shown while a game is open. */
export function useGame(): GameView {
  return useStudio(openGame);
}

export function gameNow(): GameView {
  return openGame(useStudio.getState());
}

function openGame({ game }: Studio): GameView {
  if (!game) throw new Error('No game is open');
  return game;
}

export const useEdition = () => useStudio((studio) => studio.edition);
export const useRevision = () => useStudio((studio) => studio.revision);
export const useSelection = () => useStudio((studio) => studio.selection);
export const useProblems = () => useStudio((studio) => studio.checked.problems);
export const useActivity = () => useStudio((studio) => studio.activity);

export const setEdition = (edition: EditionName) => useStudio.setState({ edition });
export const selectCards = (selection: string[]) => useStudio.setState({ selection });
export const setGalleryFilter = (filter: GalleryFilter | null) => useStudio.setState({ filter });

/** Resolves once the page has the game as of a revision, or a later one. */
export function whenLoaded(revision: number): Promise<void> {
  return new Promise((resolve) => {
    const check = ({ game }: Studio) => {
      if (!game || game.revision < revision) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = useStudio.subscribe(check);
    check(useStudio.getState());
  });
}

export type CardInDeck = { card: CardView; deck: DeckView };

const indexes = new WeakMap<DeckView, Map<string, CardInDeck>>();

export function findCard(game: GameView, key: string | null | undefined): CardInDeck | undefined {
  for (const deck of game.decks) {
    const index = indexes.get(deck) ?? new Map(deck.cards.map((card) => [card.key, { card, deck }]));
    indexes.set(deck, index);
    const found = index.get(key ?? '');
    if (found) return found;
  }
  return undefined;
}

/** The card in view on every screen: the last selected, or else the game's first. */
export function useSelectedCard(): CardInDeck | undefined {
  return useStudio(({ game, selection }) => {
    if (!game) return undefined;
    const first = game.decks.find((deck) => deck.cards.length > 0)?.cards[0];
    return findCard(game, selection.at(-1)) ?? findCard(game, first?.key);
  });
}
