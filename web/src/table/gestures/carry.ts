import { create } from 'zustand';
import type { CardView, PileView, Token, Update } from '../../base/api/tableTypes';
import type { Point } from '../felt/geometry';

/** One card, or with `isWhole` the pile that it tops. */
export type Piece = { card: CardView; pile: PileView | null; isWhole: boolean };

/** What is being dragged. Offsets are from the pointer to each thing's middle, in pixels. */
export type Load =
  { kind: 'cards'; pieces: (Piece & { offset: Point })[] } | { kind: 'token'; token: Token; offset: Point };

type Carry = {
  load: Load | null;
  pointer: Point;
  /** Handles of the cards that have left their places, and ids of the piles that have. */
  liftedCards: ReadonlySet<string>;
  liftedPiles: ReadonlySet<string>;
  /** The id of the pile that would take the load if it were dropped. */
  over: string | null;
  /** Whether the load has been dropped. It stays where it fell until the table answers. */
  isLanding: boolean;
};

const LONGEST_LANDING = 1500;
let landing: ReturnType<typeof setTimeout> | undefined;

export const useCarry = create<Carry>(() => ({
  load: null,
  pointer: { x: 0, y: 0 },
  liftedCards: new Set(),
  liftedPiles: new Set(),
  over: null,
  isLanding: false,
}));

export function lift(load: Load, pointer: Point) {
  clearTimeout(landing);
  const pieces = load.kind === 'cards' ? load.pieces : [];
  useCarry.setState({
    load,
    pointer,
    liftedCards: new Set(pieces.map(({ card }) => card.handle)),
    liftedPiles: new Set(pieces.flatMap(({ pile, isWhole }) => (pile && isWhole ? pile.id : []))),
    over: null,
    isLanding: false,
  });
}

export function putBack() {
  clearTimeout(landing);
  useCarry.setState(useCarry.getInitialState());
}

export function startLanding() {
  useCarry.setState({ isLanding: true, over: null });
  landing = setTimeout(putBack, LONGEST_LANDING);
}

/** Whether an update moves what was dropped. */
export function isAnswer({ piles, gone, tokens, you }: Update): boolean {
  const { load, isLanding } = useCarry.getState();
  if (!load || !isLanding) return false;
  if (load.kind === 'token') return tokens !== undefined;
  const source = load.pieces.at(-1)?.pile?.id;
  return source === undefined ? you !== undefined : gone.includes(source) || piles.some(({ id }) => id === source);
}

export function endLanding() {
  if (!useCarry.getState().isLanding) return;
  // Lifted things have no CSS transition. Forcing a layout now keeps them from sliding over the distance that they were
  // dragged.
  document.body.getBoundingClientRect();
  putBack();
}
