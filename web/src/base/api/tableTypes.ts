// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test

/**
 * Cards are named by their handles, and piles by their ids. A spectator may only do the first six.
 */
export type Request = { "type": "name", name: string, }
  | { "type": "chat", text: string, }
  | { "type": "note", card: string, key?: string, text: string, }
  | { "type": "pointer", x: number, y: number, }
  | { "type": "ping", x: number, y: number, }
  | { "type": "press" } & Press
  | { "type": "move", cards: Array<string>, to: Destination, side: Side | null, }
  | { "type": "take", pile: string, count: number | null, to: Destination, side: Side | null, }
  | { "type": "discard", cards: Array<string>, piles: Array<string>, }
  | { "type": "untap_all" }
  | { "type": "mulligan" }
  | { "type": "copy", card: string, count: number, }
  | { "type": "slide", piles: Array<string>, x: number, y: number, }
  | { "type": "draw", pile: string | null, count: number, }
  | { "type": "deal", pile: string, count: number, }
  | { "type": "shuffle", pile: string, }
  | { "type": "cut", pile: string, }
  | { "type": "recall", pile: string, }
  | { "type": "flip", cards: Array<string>, }
  | { "type": "flip_pile", pile: string, }
  | { "type": "transform", cards: Array<string>, }
  | { "type": "turn", cards: Array<string>, quarters: number, }
  | { "type": "count", card: string, name: string, by: number, }
  | { "type": "search", pile: string, }
  | { "type": "peek", pile: string, count: number, }
  | { "type": "peek_card", card: string, }
  | { "type": "end_look" }
  | { "type": "reveal", cards: Array<string>, seat: string | null, }
  | { "type": "sort_hand" }
  | { "type": "add_token", kind: TokenKind, x: number, y: number, label: string, color: string | null, value: number, }
  | { "type": "move_token", token: number, x: number, y: number, }
  | { "type": "count_token", token: number, by: number, }
  | { "type": "roll_token", token: number, }
  | { "type": "remove_token", token: number, }
  | { "type": "roll", count: number, sides: number, }
  | { "type": "sit", seat: string | null, }
  | { "type": "undo" }
  | { "type": "renew_link", seat: string | null, }
  | { "type": "restart" }
  | { "type": "save", name: string, }
  | { "type": "load", name: string, };

export type Destination = { pile: string, index: number | null, }
  | { x: number, y: number, };

export type Side = "up"
  | "down";

export type Message = { "type": "update" } & Update
  | { "type": "pointer", who: string, name: string, color: string, x: number, y: number, }
  | { "type": "ping", who: string, name: string, color: string, x: number, y: number, }
  | { "type": "refused", reason: Refusal, detail: string | null, }
  | { "type": "revealed", seat: string | null, name: string, cards: Array<CardView>, };

/**
 * What has changed. Whatever is left out is as it was.
 */
export type Update = { 
/**
 * Whether this is the whole table, in place of all that came before.
 */
whole: boolean, 
/**
 * The table's clock, in milliseconds.
 */
now: number, 
/**
 * New and changed piles, and the ids of those that are gone.
 */
piles: Array<PileView>, gone: Array<string>, 
/**
 * New lines of the log and the chat.
 */
log: Array<Entry>, you?: You, game?: GameInfo, seats?: Array<SeatView>, tokens?: Array<Token>, 
/**
 * In their order.
 */
widgets?: Array<WidgetView>, };

export type You = { seat: string | null, is_host: boolean, 
/**
 * The cards that this viewer is looking through.
 */
look: Look | null, 
/**
 * The rest is for the host alone.
 */
invitations: Array<Invitation>, 
/**
 * What is wrong in the game's files and scripts.
 */
faults: Array<Fault>, can_undo: boolean, saves: Array<string>, };

export type Invitation = { 
/**
 * None for spectators.
 */
seat: string | null, url: string, };

export type GameInfo = { name: string, variant: string | null, 
/**
 * The size of the felt.
 */
width: number, height: number, spectators: number, 
/**
 * Whether only this computer can open the links.
 */
is_local: boolean, 
/**
 * Whether it has Magic decks, and so takes mulligans and copies.
 */
is_magic: boolean, };

export type SeatView = { id: string, 
/**
 * The player's, or else the seat's.
 */
name: string, is_named: boolean, color: string, is_present: boolean, 
/**
 * At the felt's edge.
 */
x: number, y: number, 
/**
 * Seats along the far edge see the table turned half round, with every card still upright.
 */
is_far: boolean, };

export type PileView = { 
/**
 * A zone's is its own, such as `deck` or `red.hand`.
 */
id: string, 
/**
 * None for loose cards, whose pile goes when it is empty. Zones stay, and cannot be moved.
 */
name: string | null, shape: Shape, seat: string | null, 
/**
 * Its middle, and a zone's size.
 */
x: number, y: number, width: number, height: number, 
/**
 * Higher lies over lower.
 */
z: number, count: number, 
/**
 * From the bottom or the left. A stack gives only its top card, and another's hand none.
 */
cards: Array<CardView>, };

/**
 * An area is an outline for loose cards to lie in. A hand is not on the felt.
 */
export type Shape = "stack"
  | "row"
  | "area"
  | "hand";

export type CardView = { 
/**
 * It changes whenever following it would tell a secret.
 */
handle: string, 
/**
 * None while it is face down.
 */
name: string | null, 
/**
 * Which card of the game it is, for a note to name. None while it is face down.
 */
key: string | null, 
/**
 * The type line of a face-up Magic card, for a search to look in.
 */
type_line: string | null, 
/**
 * The side that shows. With no hash, draw a plain back.
 */
picture: Picture, 
/**
 * The other face of a face-up card that has two.
 */
other_face: Picture | null, quarters: number, counters: { [key in string]: number }, 
/**
 * The pile that it last came from, for a card with a new handle to move in from.
 */
from: string | null, 
/**
 * The designer has taken it out of the game. It stays until the next deal.
 */
is_deleted: boolean, 
/**
 * The notes pinned on a face-up card.
 */
notes: Array<string>, };

export type Token = { id: number, kind: TokenKind, x: number, y: number, label: string, color: string, value: number, 
/**
 * A die's sides, and how often it has been rolled.
 */
sides: number, rolls: number, };

export type TokenKind = "marker"
  | "counter"
  | "die";

/**
 * Its cards can be moved by their handles, which are the viewer's alone. The top card comes first.
 */
export type Look = { pile: string, is_search: boolean, cards: Array<CardView>, };

/**
 * A line of the log, which the page words.
 */
export type Entry = { id: number, deed: Deed, 
/**
 * Who did it; empty for a script.
 */
name: string, seat: string | null, 
/**
 * A spectator may give any name, so the page says that this is one.
 */
is_spectator: boolean, count: number, 
/**
 * How many cards were turned, or dealt in all.
 */
total: number, 
/**
 * The names of the cards that everyone could see, at most five.
 */
cards: Array<string>, 
/**
 * Zones' ids; none for the felt.
 */
from: string | null, to: string | null, 
/**
 * What was said, a counter's or save's name, or the seat that cards were shown to.
 */
text: string, 
/**
 * What dice of `count` sides showed.
 */
rolls: Array<number>, };

/**
 * `said` is a script's line. The count of `turned` is the quarters, that of `dealt` is how many each seat got, or 0 if
 * they got unequal shares, and that of `mulliganed` is how many mulligans the seat has taken.
 */
export type Deed = "said"
  | "chat"
  | "started"
  | "sat"
  | "moved"
  | "drew"
  | "dealt"
  | "shuffled"
  | "cut"
  | "recalled"
  | "flipped"
  | "turned"
  | "counted"
  | "searched"
  | "peeked"
  | "revealed"
  | "rolled"
  | "noted"
  | "undid"
  | "saved"
  | "loaded"
  | "copied"
  | "mulliganed"
  | "renewed";

export type Fault = { 
/**
 * Such as `scripts/game.js:12:5`.
 */
at: string | null, message: string, };

export type Refusal = "malformed"
  | "too_fast"
  | "not_allowed"
  | "gone"
  | "empty"
  | "rule"
  | "broken_script"
  | "name_taken";

export type WidgetView = { id: string, 
/**
 * Tells this from the same widget at another seat, or shown another time.
 */
key: string, kind: WidgetKind, 
/**
 * Its own, which a headset goes by.
 */
region: Region, 
/**
 * None where it is hidden. A panel's own widgets use only the style.
 */
screens: Screens<Placement | null>, 
/**
 * It is drawn here on the screens where its region is `attached`.
 */
anchor: Anchor | null, tone: Tone, 
/**
 * #rrggbb.
 */
accent: string, font: Font, density: Density, emphasis: Emphasis, symbol: SymbolView, 
/**
 * A picture's path in the game.
 */
header_image: string | null, title: Array<Span>, text: Array<Span>, 
/**
 * Of a counter or meter.
 */
value: string | null, max: string | null, 
/**
 * How full a meter is, from 0 to 1.
 */
share: number | null, buttons: Array<ButtonView>, choice: ChoiceView | null, 
/**
 * Counters, or a spotlight's stats and its card's counters.
 */
counters: Array<ChipView>, badges: Array<ChipView>, players: Array<PlayerView>, 
/**
 * A log's, oldest first. They are plain text.
 */
lines: Array<string>, 
/**
 * A panel's own.
 */
widgets: Array<WidgetView>, spotlight: Spotlight | null, 
/**
 * When it was shown and when it ends, in milliseconds of the table's clock. Timers and questions count down.
 */
countdown: [number, number] | null, 
/**
 * Whether the viewer may close it for themselves, which the table is not told of.
 */
dismissible: boolean, };

/**
 * The first eight are furniture, shown when a game starts. The rest are moments, which wait for a script.
 */
export type WidgetKind = "status"
  | "actions"
  | "player_panel"
  | "counter"
  | "meter"
  | "log"
  | "hint"
  | "panel"
  | "banner"
  | "prompt"
  | "choice"
  | "result"
  | "timer"
  | "card_spotlight";

/**
 * Something for each kind of screen.
 */
export type Screens<T> = { desktop: T, tablet: T, phone: T, };

export type Placement = { region: Region, 
/**
 * Whether its buttons fold into one that opens them.
 */
menu: boolean, 
/**
 * Its colours are #rrggbb, and a background always comes with a text colour.
 */
style: Style, 
/**
 * What its layout says of the region. The first widget drawn there decides.
 */
region_style: RegionStyle, };

/**
 * A place on the screen. `sheet` holds questions, and `attached` the widgets drawn at a seat, card or zone.
 */
export type Region = "top_left"
  | "top_center"
  | "top_right"
  | "middle_left"
  | "middle_center"
  | "middle_right"
  | "bottom_left"
  | "bottom_center"
  | "bottom_right"
  | "sheet"
  | "attached";

export type Anchor = { "at": "seat", "id": string }
  | { "at": "card", "id": string }
  | { "at": "zone", "id": string };

/**
 * A run of text. A line break in it ends a paragraph.
 */
export type Span = { text: string, bold: boolean, italic: boolean, 
/**
 * #rrggbb.
 */
color: string | null, };

/**
 * The picture, by its path in the game, is drawn in place of the icon.
 */
export type SymbolView = { icon: Icon | null, image: string | null, };

export type ButtonView = { id: string, enabled: boolean, active: boolean, default: ButtonFace, 
/**
 * Each other state is whole, or none where it changes nothing.
 */
hover: ButtonFace | null, pressed: ButtonFace | null, when_active: ButtonFace | null, when_disabled: ButtonFace | null, };

export type ButtonFace = { label: Array<Span>, symbol: SymbolView, 
/**
 * Fills the button behind its label.
 */
image: string | null, tone: Tone, accent: string, emphasis: Emphasis, };

/**
 * With no buttons of its own it is answered by the action `pick`: at once if one option must be picked.
 * Of its own buttons the first confirms the picks, and the others need none.
 */
export type ChoiceView = { options: Array<OptionView>, min_picks: number, max_picks: number, 
/**
 * The search box's hint, which may be empty; none for no box.
 */
search: string | null, };

export type OptionView = { id: string, label: Array<Span>, description: Array<Span>, symbol: SymbolView, enabled: boolean, };

/**
 * With a symbol, its label is only its name and tooltip.
 */
export type ChipView = { label: string, value: string | null, change: Change, symbol: SymbolView, accent: string | null, };

/**
 * One seat in a player panel.
 */
export type PlayerView = { seat: string, name: string, color: string, active: boolean, symbol: SymbolView, header_image: string | null, text: Array<Span>, counters: Array<ChipView>, badges: Array<ChipView>, };

export type Spotlight = { label: string, 
/**
 * None if there is no such card, or the viewer may not see it.
 */
picture: Picture | null, };

/**
 * One side of a card, which is fetched by its hash and a width.
 */
export type Picture = { hash: string, 
/**
 * In millimetres, as is the radius of its corners.
 */
width: number, height: number, corner: number, };

/**
 * A press is data only.
 */
export type Press = { 
/**
 * For a button in a panel's widget, that widget's id.
 */
widget: string, action: string, 
/**
 * The options picked.
 */
values: Array<string>, };

/**
 * A widget's own size, place, spacing, colours, border, type and button layout.
 */
export type Style = { 
/**
 * Pixels, a share of the screen such as "40%", "auto" or "fill".
 */
width?: Size, min_width?: Size, max_width?: Size, 
/**
 * Pixels, a share of the screen, or "auto". Content past it scrolls.
 */
height?: Size, max_height?: Size, 
/**
 * Its place across the region.
 */
align?: Align, nudge_x?: number, nudge_y?: number, padding?: Spacing, margin?: Spacing, 
/**
 * Between its own buttons, chips and rows.
 */
gap?: number, background?: Color, background_opacity?: number, 
/**
 * Lightened or darkened until it can be read on the background.
 */
text_color?: Color, border_width?: number, border_style?: BorderStyle, border_color?: Color, radius?: number, shadow?: Shadow, 
/**
 * Headings scale with it.
 */
font_size?: number, font_weight?: number, text_align?: TextAlign, 
/**
 * Each paragraph of the body is cut there.
 */
max_lines?: number, button_direction?: Direction, 
/**
 * False keeps the buttons on one line that scrolls.
 */
button_wrap?: boolean, button_size?: ButtonSize, 
/**
 * How each button shows its icon and label.
 */
button_content?: ButtonContent, 
/**
 * Where the buttons sit in their row.
 */
button_align?: Align, };

/**
 * How a region lays out its widgets.
 */
export type RegionStyle = { direction?: Direction, align?: Align, justify?: Justify, gap?: number, wrap?: boolean, max_width?: Size, max_height?: Size, nudge_x?: number, nudge_y?: number, };

export type Size = number | string;

/**
 * For all sides, or for each.
 */
export type Spacing = number | Sides;

export type Sides = { above?: number, below?: number, start?: number, end?: number, };

/**
 * A palette name, such as red or gold, or #rrggbb.
 */
export type Color = string;

export type Align = "start"
  | "center"
  | "end"
  | "stretch";

export type Justify = "start"
  | "center"
  | "end"
  | "between";

export type TextAlign = "start"
  | "center"
  | "end";

export type Direction = "row"
  | "column";

export type BorderStyle = "solid"
  | "dashed"
  | "dotted";

export type Shadow = "none"
  | "soft"
  | "strong"
  | "glow";

export type ButtonSize = "sm"
  | "md"
  | "lg";

export type ButtonContent = "beside"
  | "under"
  | "icon_only"
  | "label_only";

export type Tone = "neutral"
  | "info"
  | "success"
  | "warning"
  | "danger";

export type Density = "normal"
  | "compact"
  | "roomy";

export type Emphasis = "normal"
  | "subtle"
  | "strong";

/**
 * Same is white, up green and down red.
 */
export type Change = "same"
  | "up"
  | "down";

export type Font = "platform"
  | "serif"
  | "display-classic"
  | "display-bold"
  | "sci-fi"
  | "mono"
  | "retro"
  | "handwritten";

export type Icon = "star"
  | "heart"
  | "shield"
  | "sword"
  | "swords"
  | "skull"
  | "crown"
  | "trophy"
  | "flag"
  | "coins"
  | "gem"
  | "flame"
  | "droplet"
  | "leaf"
  | "bolt"
  | "sun"
  | "moon"
  | "snowflake"
  | "sparkles"
  | "dice"
  | "cards"
  | "hand"
  | "hourglass"
  | "clock"
  | "target"
  | "eye"
  | "lock"
  | "key"
  | "book"
  | "scroll"
  | "map"
  | "home"
  | "hammer"
  | "potion"
  | "user"
  | "users"
  | "info"
  | "warning"
  | "question"
  | "check"
  | "cross"
  | "plus"
  | "minus"
  | "play"
  | "pause"
  | "next"
  | "undo"
  | "shuffle"
  | "arrow_up"
  | "arrow_down"
  | "arrow_left"
  | "arrow_right"
  | "menu";
