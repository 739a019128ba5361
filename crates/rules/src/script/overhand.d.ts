// What a game's scripts can use at Overhand's playtest table.

type Seat = string;
/** A zone's id, such as `deck`, `red.hand` or `red.discard`. */
type Zone = string;
type Value = string | number | boolean | null | (string | number)[];

/** A card on the table, as it was when it was asked for. In a text, a hidden card's name and id read as ??? to those who cannot see it. */
interface Card {
  /** Names this one copy for the whole game. Keep this in `state`, not the card. */
  uid: number;
  /** Its id in the game, which its copies share. */
  id: string;
  deck: string;
  name: string;
  /** Its row of the sheet, in the game's own language. A translated card has what it shows in `fields.translated`. It cannot be changed in a game with rules. */
  fields: Record<string, any>;
  /** Null where it lies loose, outside every area. */
  zone: Zone | null;
  /** The seat whose deck or hand it was last in. */
  owner: Seat | null;
  up: boolean;
  quarters: number;
  counters: Record<string, number>;
}
type Cards = Card | number | (Card | number)[];

interface Action {
  widget: string;
  /** A button's id, `pick` for a choice with no buttons, or `timeout`. */
  action: string;
  /** The options picked. */
  values: string[];
  /** Null for a timer, and for a spectator or a host with no seat at a widget that they may press. */
  seat: Seat | null;
}

/** Its texts are plain: a player's name in one is never taken for markup. */
interface ShowOptions {
  /** Shows it to this seat alone. */
  seat?: Seat;
  /** How long it stays, in place of its own timing. */
  seconds?: number;
  /** Bindings for this showing only, read as {name}. */
  values?: Record<string, Value>;
  /** In place of the widget's own. */
  title?: string;
  /** In place of the widget's own. */
  text?: string;
  /** What a choice offers, in place of its own options. */
  options?: (string | { id: string; label?: string; description?: string; icon?: string; icon_image?: string })[];
  /** The fewest options to pick. */
  min_picks?: number;
  /** The most options to pick. */
  max_picks?: number;
  /** A spotlight's card: its id in the game, which everyone is shown, or one on the table, shown to those who see it. */
  card?: string | Card;
  /** A spotlight's card, as one on the table. */
  entity?: Card | number;
  /** Names a spotlight's card. */
  card_label?: string;
  /** A spotlight's chips, at most 8. */
  stats?: { label: string; value?: string | number; change?: 'same' | 'up' | 'down'; icon?: string; icon_image?: string }[];
  /** Draws it at one seat, card or zone. */
  attach?: { seat?: Seat; card?: string | Card | number; zone?: Zone };
}

/** What a player does to cards. */
interface Move {
  type:
    | 'move' | 'draw' | 'deal' | 'shuffle' | 'cut' | 'recall' | 'flip' | 'transform' | 'turn' | 'count'
    | 'search' | 'peek' | 'reveal' | 'copy' | 'mulligan';
  /** Null for a host who has no seat. */
  seat: Seat | null;
  cards: Card[];
  from: Zone | null;
  to: Zone | null;
}

/** One thing that a seat may do. Add any other keys that `apply` needs. */
interface Choice {
  /** The kind of choice, such as `play` or `pass`. Several choices may have the same. */
  id: string;
  /** The words for a player. */
  label?: string;
  /** The card that is played, bought or taken. */
  card?: Card | number;
  /** The zone that the card goes to. */
  to?: Zone;
  [key: string]: any;
}

/** A game's rules. All that they remember must be in `state` or in the cards. */
interface Rules {
  /** The seat whose move it is, or several seats that choose at once and unseen. It changes nothing. */
  toMove(): Seat | Seat[];
  /** All that the seat may do, which is at least one thing. It changes nothing, and rolls no dice. */
  choices(seat: Seat): Choice[];
  /** Carries out a choice. It never awaits: a question that follows is the next choice. */
  apply(seat: Seat, choice: Choice): void;
  /** How well the seat stands, for bots in long games. More is better. It changes nothing. */
  value?(seat: Seat): number;
}

/** The HUD: the values that its bindings read, and the widgets that wait to be shown. */
declare const ui: {
  /** Without a seat, a seat's key is set for every seat. A seat that is null is an error. */
  set(key: string, value: Value, seat?: Seat): void;
  /** What a key now holds, for the table or for one seat. */
  get(key: string, seat?: Seat): Value;
  /** Shows a moment, or a widget that was hidden. */
  show(id: string, options?: ShowOptions): void;
  /** Takes a widget away, from everyone or from one seat. */
  hide(id: string, seat?: Seat): void;
  /** Puts a prompt or choice to a seat, and gives its answer. One that no `await` is left for, after a reload or an undo, goes to `onAction`. */
  prompt(id: string, seat: Seat, options?: ShowOptions): Promise<Action>;
  /** Hears each press of a button, each pick, and each timer that runs out. */
  onAction(handler: (action: Action) => unknown): void;
};

/** The cards, zones and seats, and what players do with them. */
declare const table: {
  /** In their order round the table. */
  readonly seats: Seat[];
  /** The variant being played. */
  readonly variant: string | null;
  /** The player's name, or else the seat's. */
  name(seat: Seat): string;
  /** A stack's from the top, and a row's or hand's from the left. */
  cards(zone: Zone): Card[];
  /** How many cards a zone holds. */
  count(zone: Zone): number;
  /** A card as it is now, or null if it has left the table. */
  card(card: Card | number): Card | null;
  /** Onto the top of a stack, unless `bottom` is set. */
  move(cards: Cards, to: Zone, options?: { side?: 'up' | 'down'; bottom?: boolean }): void;
  /** From the seat's own deck, or the first shared one. Gives fewer when it runs out. */
  draw(seat: Seat, count?: number, from?: Zone): Card[];
  /** Gives every seat so many cards. */
  deal(count: number, from?: Zone): void;
  /** Puts a zone's cards in a random order. */
  shuffle(zone: Zone): void;
  /** Lays cards face up or face down. */
  flip(cards: Cards, side: 'up' | 'down'): void;
  /** Sets how many quarter turns cards lie at; 0 is upright. */
  turn(cards: Cards, quarters: number): void;
  /** Sets a named counter on a card; 0 takes it off. */
  setCounter(card: Card | number, name: string, value: number): void;
  /** From 1 to `sides`, and not logged. */
  roll(sides: number): number;
  /** Lets the rest of this handler name and spotlight hidden cards, to everyone or to one seat. It is logged. */
  reveal(cards: Cards, seat?: Seat): void;
  /** Writes a line in everyone's log. */
  say(text: string): void;
  /** Starts a new game, once the handler has ended. */
  restart(): void;
  /** States the game's rules, so that the table offers each seat its choices and bots can play. Call it once. */
  rules(rules: Rules): void;
  /** Ends the game. With no winners it is a draw. Only the first call of a game counts. */
  finish(result: { winners: Seat[]; scores?: Record<Seat, number> }): void;
  /** Records a figure of your own. A simulation reports the mean of all the numbers given under each name. */
  measure(name: string, number: number | boolean): void;
  /** Once a game, after the cards are dealt and the defaults written. */
  onStart(handler: () => unknown): void;
  /** Return false, or a reason for the player, to refuse the move. A handler that throws or is async refuses it too. */
  beforeMove(handler: (move: Move) => boolean | string | void): void;
  /** Hears each move that a player has made. */
  onMove(handler: (move: Move) => unknown): void;
  /** Hears a player come to a seat. */
  onJoin(handler: (event: { seat: Seat }) => unknown): void;
  /** Hears each line of chat. */
  onChat(handler: (event: { seat: Seat | null; text: string }) => unknown): void;
  /** Hears each throw of the dice. */
  onRoll(handler: (event: { seat: Seat | null; sides: number; rolls: number[] }) => unknown): void;
};

/** Saved with the table, as JSON. A script's own variables start afresh at every load. */
declare const state: Record<string, any>;
/** Writes to the host's terminal. */
declare const console: { log(...values: unknown[]): void };
