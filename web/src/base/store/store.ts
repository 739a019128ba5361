// The studio's shared state: the open game, the selection, the problems and the unsaved edits.

import { create } from 'zustand';
import type {
  Activity,
  CardView,
  Checked,
  ColumnView,
  DeckView,
  Edit,
  EditionName,
  GameView,
  Opening,
  ProblemView,
} from '../api/types';

/** Narrows the gallery to some cards, by key. `label` says which they are. */
export type GalleryFilter = { label: string; cards: string[] };

export type PendingEdit = {
  edit: Edit;
  /** The revision that holds it, once the server has taken it. */
  savedAt?: number;
};

/** A card's row as the page last saw it, from which it can be added again. */
export type RowSeen = { deck: string; columns: ColumnView[]; cells: string[] };

/** An edit that was refused as a conflict. `rows` has the rows that it types in, by their cards' keys. */
export type Conflict = { edit: Edit; problem: ProblemView; rows?: Record<string, RowSeen> };

/** How many edits cannot be saved for now, and why the first of them cannot. */
export type Waiting = { count: number; problem: ProblemView };

/** The cards and columns that have left the game, as they last were. `departed.ts` keeps and reads them. */
export type Departed = {
  cards: ReadonlyMap<string, CardInDeck>;
  columns: ReadonlyMap<string, { column: ColumnView; index: number }>;
};

export const nothingDeparted: Departed = { cards: new Map(), columns: new Map() };

type Studio = {
  /** The server's last answer about the game, without the unsaved edits. */
  opening: Opening | null;
  /** The open game, with the edits that are still on their way. */
  game: GameView | null;
  /** The newest revision that the server has reported. */
  revision: number;
  edition: EditionName;
  /** The keys of the selected cards. The last one is the card in view. */
  selection: string[];
  /** The key of the card that is in view while none is selected. It stays the same card when the rows are sorted. */
  standIn: string | undefined;
  filter: GalleryFilter | null;
  checked: Checked;
  activity: Activity | null;
  /** Whether the look-up of Magic cards has been stopped. */
  isStopped: boolean;
  isConnected: boolean;
  /**
   * True from the loss of the connection until the game is read again. Revisions cannot be compared meanwhile, because
   * a restarted server numbers them anew.
   */
  isOutOfSync: boolean;
  departed: Departed;
  pending: PendingEdit[];
  waiting: Waiting | null;
  /** Grows whenever the user discards the edits that wait. */
  discards: number;
  conflicts: Conflict[];
};

export const useStudio = create<Studio>(() => ({
  opening: null,
  game: null,
  revision: 0,
  edition: {},
  selection: [],
  standIn: undefined,
  filter: null,
  checked: { is_current: false, problems: [] },
  activity: null,
  isStopped: false,
  isConnected: true,
  isOutOfSync: false,
  departed: nothingDeparted,
  pending: [],
  waiting: null,
  discards: 0,
  conflicts: [],
}));

/** The open game. It throws if there is none, so it is for screens, which are only shown while a game is open. */
export function useGame(): GameView {
  return useStudio(openGame);
}

/** The open game, for code outside components. It throws if there is none. */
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
    const wasOutOfSync = useStudio.getState().isOutOfSync;
    let wanted = revision;
    const check = ({ game, isOutOfSync }: Studio) => {
      // The game that is read after a lost connection has all that was saved before, whatever its revision.
      if (isOutOfSync && !wasOutOfSync) wanted = 0;
      if (!game || isOutOfSync || game.revision < wanted) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = useStudio.subscribe(check);
    check(useStudio.getState());
  });
}

/** A deck's cards without the rows that are left out, which no count or chart includes. */
export const cardsInPlay = ({ cards }: { cards: CardView[] }) => cards.filter((card) => !card.is_left_out);

export type CardInDeck = { card: CardView; deck: DeckView };

const indexes = new WeakMap<DeckView, Map<string, CardInDeck>>();

/** Finds a card and its deck by the card's key. */
export function findCard(game: GameView, key: string | null | undefined): CardInDeck | undefined {
  for (const deck of game.decks) {
    const index = indexes.get(deck) ?? new Map(deck.cards.map((card) => [card.key, { card, deck }]));
    indexes.set(deck, index);
    const found = index.get(key ?? '');
    if (found) return found;
  }
  return undefined;
}

/**
 * Chooses the card to show while none is selected. If `game` has lost the selected card, that is its neighbour.
 * Otherwise it is the previous stand-in, or else the first card.
 */
export function standInOf(game: GameView, before: Pick<Studio, 'game' | 'selection' | 'standIn'>): string | undefined {
  const selected = before.game ? findCard(before.game, before.selection.at(-1)) : undefined;
  if (selected && !findCard(game, selected.card.key)) {
    const left = game.decks.find(({ id }) => id === selected.deck.id)?.cards ?? [];
    const neighbour = left[selected.deck.cards.indexOf(selected.card)] ?? left.at(-1);
    if (neighbour) return neighbour.key;
  }
  if (findCard(game, before.standIn)) return before.standIn;
  const cards = game.decks.flatMap((deck) => deck.cards);
  return (cardsInPlay({ cards })[0] ?? cards[0])?.key;
}

/** The card in view on every screen: the last selected, or else the stand-in. */
export function useSelectedCard(): CardInDeck | undefined {
  return useStudio(({ game, selection, standIn }) => {
    if (!game) return undefined;
    return findCard(game, selection.at(-1)) ?? findCard(game, standIn);
  });
}
