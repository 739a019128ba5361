import { create } from 'zustand';
import type {
  CardView,
  Entry,
  GameInfo,
  PileView,
  SeatView,
  Token,
  Update,
  WidgetView,
  You,
} from '../../base/api/tableTypes';

/** The state of the connection. `expired` means that the server answers but no longer knows this link. */
export type Link = 'connecting' | 'connected' | 'lost' | 'expired';

export type TableState = {
  link: Link;
  /** The game, which is null until the first update. */
  game: GameInfo | null;
  you: You;
  seats: SeatView[];
  piles: ReadonlyMap<string, PileView>;
  tokens: Token[];
  widgets: WidgetView[];
  log: Entry[];
};

const LOG_LENGTH = 300;
let clockOffset = 0;

export const useTable = create<TableState>(() => ({
  link: 'connecting',
  game: null,
  you: { seat: null, is_host: false, look: null, invitations: [], faults: [], can_undo: false, saves: [] },
  seats: [],
  piles: new Map(),
  tokens: [],
  widgets: [],
  log: [],
}));

export const tableNow = useTable.getState;

export function tableClock(): number {
  return performance.now() + clockOffset;
}

export function applyUpdate(update: Update) {
  clockOffset = update.now - performance.now();
  const old = tableNow();
  const kept = update.whole ? useTable.getInitialState() : old;
  let { piles, log } = kept;
  if (update.piles.length > 0 || update.gone.length > 0) {
    const changed = new Map(piles);
    for (const id of update.gone) changed.delete(id);
    for (const pile of update.piles) changed.set(pile.id, pile);
    piles = changed;
  }
  if (update.log.length > 0) {
    const renewed = new Set(update.log.map(({ id }) => id));
    log = [...log.filter(({ id }) => !renewed.has(id)), ...update.log].slice(-LOG_LENGTH);
  }
  useTable.setState({
    link: 'connected',
    game: update.game ?? old.game,
    you: update.you ?? old.you,
    seats: update.seats ?? old.seats,
    tokens: update.tokens ?? kept.tokens,
    widgets: update.widgets ?? kept.widgets,
    piles,
    log,
  });
}

/** A card and where it lies. One in a look lies in no pile that this viewer could move. */
export type Placed = { card: CardView; pile: PileView | null };

const indexes = new WeakMap<TableState['piles'], Map<string, Placed>>();

export function findCard({ piles, you }: TableState, handle: string): Placed | undefined {
  const looked = you.look?.cards.find((card) => card.handle === handle);
  if (looked) return { card: looked, pile: null };
  let index = indexes.get(piles);
  if (!index) {
    index = new Map();
    for (const pile of piles.values()) for (const card of pile.cards) index.set(card.handle, { card, pile });
    indexes.set(piles, index);
  }
  return index.get(handle);
}

export function findCards(table: TableState, handles: Iterable<string>): Placed[] {
  return [...handles].flatMap((handle) => findCard(table, handle) ?? []);
}

export function ownSeat({ seats, you }: TableState): SeatView | undefined {
  return seats.find(({ id }) => id === you.seat);
}

export function handOf({ piles }: TableState, seat: string | null): PileView | undefined {
  return seat === null ? undefined : piles.get(`${seat}.hand`);
}

export function mayPlay({ you }: TableState): boolean {
  return you.seat !== null || you.is_host;
}

/** Whether the viewer may move cards and tokens as they like. In a game with rules, only its choices move them. */
export function mayMoveFreely(table: TableState): boolean {
  return mayPlay(table) && table.you.rules === undefined;
}

export function seesFromFar(table: TableState): boolean {
  return ownSeat(table)?.is_far ?? false;
}

export function isLoose(pile: PileView | null): pile is PileView & { name: null } {
  return pile?.name === null;
}
