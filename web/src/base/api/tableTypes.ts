// Made from the Rust types. To renew it: OVERHAND_ACCEPT=1 scripts/test

/**
 * What a viewer asks of the table. Cards are named by their handles, and piles by their ids. A spectator may only give
 * a name, chat, write a note, point, ping and press.
 */
export type Request = { "type": "name", 
/**
 * The name, of at most 40 characters. An empty one takes the viewer's name away.
 */
name: string, }
  | { "type": "chat", 
/**
 * The line, of at most 500 characters.
 */
text: string, }
  | { "type": "note", 
/**
 * The handle of the card.
 */
card: string, 
/**
 * The card's key. With it, the note is kept even if the card has been moved or shuffled in the meantime.
 */
key?: string, 
/**
 * The note, of at most 1,000 characters.
 */
text: string, }
  | { "type": "pointer", 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, }
  | { "type": "ping", 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, }
  | { "type": "press" } & Press
  | { "type": "choose", 
/**
 * The number that came with the list of choices.
 */
offer: number, 
/**
 * The choice's position in that list, from 0.
 */
number: number, }
  | { "type": "play_again" }
  | { "type": "seat_bot", 
/**
 * The seat's id.
 */
seat: string, 
/**
 * The bot, or none to leave the seat to a person.
 */
bot: Bot | null, }
  | { "type": "move", 
/**
 * The handles of the cards.
 */
cards: Array<string>, 
/**
 * Where the cards go.
 */
to: Destination, 
/**
 * The side that the cards land on.
 */
side: Side | null, }
  | { "type": "take", 
/**
 * The id of the pile.
 */
pile: string, 
/**
 * How many cards to move, or none for all.
 */
count: number | null, 
/**
 * Where the cards go.
 */
to: Destination, 
/**
 * The side that the cards land on.
 */
side: Side | null, }
  | { "type": "discard", 
/**
 * The handles of the cards.
 */
cards: Array<string>, 
/**
 * The ids of loose piles.
 */
piles: Array<string>, }
  | { "type": "untap_all" }
  | { "type": "mulligan" }
  | { "type": "copy", 
/**
 * The handle of the card.
 */
card: string, 
/**
 * How many copies to make.
 */
count: number, }
  | { "type": "slide", 
/**
 * The ids of loose piles.
 */
piles: Array<string>, 
/**
 * How far they go to the right.
 */
x: number, 
/**
 * How far they go down.
 */
y: number, }
  | { "type": "draw", 
/**
 * The id of the pile. With none, it is one's own deck or the first shared one.
 */
pile: string | null, 
/**
 * How many cards to draw.
 */
count: number, }
  | { "type": "deal", 
/**
 * The id of the pile.
 */
pile: string, 
/**
 * How many cards each seat gets.
 */
count: number, }
  | { "type": "shuffle", 
/**
 * The id of the pile.
 */
pile: string, }
  | { "type": "cut", 
/**
 * The id of the pile.
 */
pile: string, }
  | { "type": "recall", 
/**
 * The id of the pile.
 */
pile: string, }
  | { "type": "flip", 
/**
 * The handles of the cards.
 */
cards: Array<string>, }
  | { "type": "flip_pile", 
/**
 * The id of the pile.
 */
pile: string, }
  | { "type": "transform", 
/**
 * The handles of the cards.
 */
cards: Array<string>, }
  | { "type": "turn", 
/**
 * The handles of the cards.
 */
cards: Array<string>, 
/**
 * How many quarter turns clockwise they are to lie at.
 */
quarters: number, }
  | { "type": "count", 
/**
 * The handle of the card.
 */
card: string, 
/**
 * The counter's name.
 */
name: string, 
/**
 * How much to add, which may be negative.
 */
by: number, }
  | { "type": "search", 
/**
 * The id of the pile.
 */
pile: string, }
  | { "type": "peek", 
/**
 * The id of the pile.
 */
pile: string, 
/**
 * How many cards to look at.
 */
count: number, }
  | { "type": "peek_card", 
/**
 * The handle of the card.
 */
card: string, }
  | { "type": "end_look" }
  | { "type": "reveal", 
/**
 * The handles of the cards.
 */
cards: Array<string>, 
/**
 * The one seat to show them to, or none for everyone.
 */
seat: string | null, }
  | { "type": "sort_hand" }
  | { "type": "add_token", 
/**
 * What sort of token it is.
 */
kind: TokenKind, 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, 
/**
 * The words on it.
 */
label: string, 
/**
 * Its colour, as #rrggbb.
 */
color: string | null, 
/**
 * A die's number of sides, or a counter's first value.
 */
value: number, }
  | { "type": "move_token", 
/**
 * The id of the token.
 */
token: number, 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, }
  | { "type": "count_token", 
/**
 * The id of the token.
 */
token: number, 
/**
 * How much to add, which may be negative.
 */
by: number, }
  | { "type": "roll_token", 
/**
 * The id of the token.
 */
token: number, }
  | { "type": "remove_token", 
/**
 * The id of the token.
 */
token: number, }
  | { "type": "roll", 
/**
 * How many dice to roll, at most 20.
 */
count: number, 
/**
 * How many sides each has, from 2 to 1,000.
 */
sides: number, }
  | { "type": "sit", 
/**
 * The seat to take, or none to stand up.
 */
seat: string | null, }
  | { "type": "undo" }
  | { "type": "show_step", 
/**
 * How many steps have been made by then.
 */
step: number, }
  | { "type": "renew_link", 
/**
 * The seat whose link it is, or none for the spectators' link.
 */
seat: string | null, }
  | { "type": "restart" }
  | { "type": "save", 
/**
 * The name of the save.
 */
name: string, }
  | { "type": "load", 
/**
 * The name of the save.
 */
name: string, };

/**
 * Where cards are carried to.
 */
export type Destination = { 
/**
 * The pile's id.
 */
pile: string, 
/**
 * The position, counted from the bottom or the left. With none, the cards go on the top or the right.
 */
index: number | null, }
  | { 
/**
 * How far its middle is to the right of the table's.
 */
x: number, 
/**
 * How far its middle is below the table's.
 */
y: number, };

/**
 * Which way up a card lies.
 */
export type Side = "up"
  | "down";

/**
 * What the table sends to a viewer.
 */
export type Message = { "type": "update" } & Update
  | { "type": "pointer", 
/**
 * A key that is the same for all of one viewer's pointers and pings.
 */
who: string, 
/**
 * The name of whoever did it.
 */
name: string, 
/**
 * The seat's colour, as #rrggbb.
 */
color: string, 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, }
  | { "type": "ping", 
/**
 * A key that is the same for all of one viewer's pointers and pings.
 */
who: string, 
/**
 * The name of whoever did it.
 */
name: string, 
/**
 * The seat's colour, as #rrggbb.
 */
color: string, 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, }
  | { "type": "refused", 
/**
 * Why it was not.
 */
reason: Refusal, 
/**
 * The reason that a script gave, if any.
 */
detail: string | null, }
  | { "type": "revealed", 
/**
 * The seat of whoever shows them.
 */
seat: string | null, 
/**
 * The name of whoever did it.
 */
name: string, 
/**
 * The cards, whose handles are empty.
 */
cards: Array<CardView>, };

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
 * The piles that are new or have changed.
 */
piles: Array<PileView>, 
/**
 * The ids of the piles that are gone.
 */
gone: Array<string>, 
/**
 * New lines of the log and the chat.
 */
log: Array<Entry>, 
/**
 * What is for this viewer alone.
 */
you?: You, 
/**
 * The facts of the game as a whole.
 */
game?: GameInfo, 
/**
 * All the seats.
 */
seats?: Array<SeatView>, 
/**
 * All the tokens.
 */
tokens?: Array<Token>, 
/**
 * All the widgets that this viewer sees, in their order.
 */
widgets?: Array<WidgetView>, };

/**
 * What is told to one viewer alone.
 */
export type You = { 
/**
 * The seat that the viewer plays at.
 */
seat: string | null, 
/**
 * Whether the viewer is the host. For anyone else, the fields after `look` are empty.
 */
is_host: boolean, 
/**
 * How the game stands and what this viewer may do, if the game has rules.
 */
rules?: RulesView, 
/**
 * The cards that this viewer is looking through.
 */
look: Look | null, 
/**
 * The links to hand out.
 */
invitations: Array<Invitation>, 
/**
 * What is wrong in the game's files and scripts.
 */
faults: Array<Fault>, 
/**
 * Whether there is a change to take back.
 */
can_undo: boolean, 
/**
 * The names of the saved games.
 */
saves: Array<string>, 
/**
 * Where the table is in a simulated game, if it shows one.
 */
replay?: ReplayView, };

/**
 * How a game with rules stands, and what this viewer may do in it.
 */
export type RulesView = { 
/**
 * The seats that are to move and have not chosen yet.
 */
waiting_for: Array<string>, 
/**
 * The number that a `choose` request names this list of choices by.
 */
offer: number, 
/**
 * What this viewer may do. It is empty unless the game is waiting for them.
 */
choices: Array<OfferedChoice>, 
/**
 * Whether this viewer has chosen, and the choice waits unseen for those of other seats.
 */
has_chosen: boolean, 
/**
 * Whether a fault of the scripts keeps the game from going on.
 */
is_stuck: boolean, 
/**
 * The result, once the game has ended.
 */
ending: Ending | null, };

/**
 * One thing that the viewer may do.
 */
export type OfferedChoice = { 
/**
 * The script's name for this kind of choice.
 */
id: string, 
/**
 * The words for a player, if the script gave any.
 */
label: string | null, 
/**
 * The handle of the card that it is made with, if that card is on the viewer's screen.
 */
card: string | null, 
/**
 * The name of that card, if the viewer knows it.
 */
card_name: string | null, 
/**
 * The id of the zone that the card goes to.
 */
to: string | null, };

/**
 * How a game ended.
 */
export type Ending = { 
/**
 * The seats that won, in their order round the table. With none, the game is a draw.
 */
winners: Array<string>, 
/**
 * The score of each seat that was given one.
 */
scores: { [key in string]: number }, };

/**
 * A way of choosing.
 */
export type Bot = "random"
  | "search";

/**
 * Where the table is in a simulated game that it shows.
 */
export type ReplayView = { 
/**
 * The game's own seed.
 */
seed: number, 
/**
 * The first step that can be shown. It is 0, which is the deal, unless the game is very long.
 */
first: number, 
/**
 * The last step.
 */
last: number, 
/**
 * The step that is shown.
 */
step: number, 
/**
 * What was chosen in that step.
 */
choice: ReplayStepView | null, };

/**
 * One choice of a simulated game.
 */
export type ReplayStepView = { 
/**
 * The seat that chose.
 */
seat: string, 
/**
 * The choice's label, or else its id.
 */
label: string, 
/**
 * The name of its card.
 */
card_name: string | null, };

/**
 * A link that lets someone join the table.
 */
export type Invitation = { 
/**
 * The seat that it is for, or none for spectators.
 */
seat: string | null, 
/**
 * The address to open.
 */
url: string, };

/**
 * The facts of the game as a whole.
 */
export type GameInfo = { 
/**
 * The game's name.
 */
name: string, 
/**
 * The variant that is played, if any.
 */
variant: string | null, 
/**
 * The width of the felt.
 */
width: number, 
/**
 * The height of the felt.
 */
height: number, 
/**
 * How many spectators are connected.
 */
spectators: number, 
/**
 * Whether only this computer can open the links.
 */
is_local: boolean, 
/**
 * Whether it has Magic decks, and so takes mulligans and copies.
 */
is_magic: boolean, };

/**
 * A seat, as everyone sees it. It is on the edge of the felt.
 */
export type SeatView = { 
/**
 * The seat's id.
 */
id: string, 
/**
 * The player's name, or else the seat's.
 */
name: string, 
/**
 * Whether the player has given a name.
 */
is_named: boolean, 
/**
 * The seat's colour, as #rrggbb.
 */
color: string, 
/**
 * Whether anyone is connected at it.
 */
is_present: boolean, 
/**
 * The bot that makes its choices, if any.
 */
bot?: Bot, 
/**
 * The distance to the right of the table's middle.
 */
x: number, 
/**
 * The distance below the table's middle.
 */
y: number, 
/**
 * Whether it is on the far edge. Such a seat sees the table turned half round, with every card still upright.
 */
is_far: boolean, };

/**
 * A zone or a loose pile, as one viewer sees it.
 */
export type PileView = { 
/**
 * Its id. A zone's pile has the zone's id, such as `deck` or `red.hand`.
 */
id: string, 
/**
 * A zone's name. Zones stay, and cannot be moved. A loose pile has no name, and goes when it is empty.
 */
name: string | null, 
/**
 * How its cards are laid out.
 */
shape: Shape, 
/**
 * The seat that a zone belongs to.
 */
seat: string | null, 
/**
 * How far its middle is to the right of the table's.
 */
x: number, 
/**
 * How far its middle is below the table's.
 */
y: number, 
/**
 * The width of the zone, or of a loose pile's top card.
 */
width: number, 
/**
 * The height of the zone, or of a loose pile's top card.
 */
height: number, 
/**
 * It lies over the piles with a lower number.
 */
z: number, 
/**
 * How many cards it holds.
 */
count: number, 
/**
 * Its cards, from the bottom or the left. A stack gives only its top card, and another's hand gives none.
 */
cards: Array<CardView>, };

/**
 * How the cards of a pile are laid out. An area is an outline for loose cards to lie in. A hand is not on the felt.
 */
export type Shape = "stack"
  | "row"
  | "area"
  | "hand";

/**
 * One copy of a card, as one viewer sees it.
 */
export type CardView = { 
/**
 * What requests name it by. It changes whenever following it would tell a secret.
 */
handle: string, 
/**
 * Its name, or none while it is face down.
 */
name: string | null, 
/**
 * Which card of the game it is, for a note to name. It has none while it is face down.
 */
key: string | null, 
/**
 * The type line of a face-up Magic card, for a search to look in.
 */
type_line: string | null, 
/**
 * The side that shows. A picture with no hash is drawn as a plain back.
 */
picture: Picture, 
/**
 * The other face of a face-up card that has two.
 */
other_face: Picture | null, 
/**
 * How many quarter turns clockwise it lies at.
 */
quarters: number, 
/**
 * The counters on it, by name.
 */
counters: { [key in string]: number }, 
/**
 * The pile that it last came from, for a card with a new handle to move in from.
 */
from: string | null, 
/**
 * Whether the designer has taken it out of the game. It stays on the table until the next deal.
 */
is_deleted: boolean, 
/**
 * The latest notes on a face-up card.
 */
notes: Array<string>, };

/**
 * A marker, counter or die. Everyone sees all of it.
 */
export type Token = { 
/**
 * The number by which requests name it.
 */
id: number, 
/**
 * What sort of token it is.
 */
kind: TokenKind, 
/**
 * How far its middle is to the right of the table's.
 */
x: number, 
/**
 * How far its middle is below the table's.
 */
y: number, 
/**
 * The words on it, which may be empty.
 */
label: string, 
/**
 * Its colour, as #rrggbb.
 */
color: string, 
/**
 * The number that a counter or a die shows.
 */
value: number, 
/**
 * How many sides a die has. It is 0 for other tokens.
 */
sides: number, 
/**
 * How often a die has been rolled.
 */
rolls: number, };

/**
 * The sorts of token.
 */
export type TokenKind = "marker"
  | "counter"
  | "die";

/**
 * The hidden cards that a viewer is looking at. They can be moved by their handles, which are this viewer's alone.
 */
export type Look = { 
/**
 * The id of the pile that the cards are in.
 */
pile: string, 
/**
 * Whether it is a search of the whole pile, rather than a peek.
 */
is_search: boolean, 
/**
 * The cards. A search has them by name, and a peek has the top card first.
 */
cards: Array<CardView>, };

/**
 * A line of the log. It holds only facts, which the page puts into words.
 */
export type Entry = { 
/**
 * The line's number, which is one more than that of the line before.
 */
id: number, 
/**
 * What was done.
 */
deed: Deed, 
/**
 * The name of whoever did it. It is empty for a script.
 */
name: string, 
/**
 * The seat of whoever did it.
 */
seat: string | null, 
/**
 * Whether a spectator did it. A spectator may give any name, so the page says that this is one.
 */
is_spectator: boolean, 
/**
 * How many cards it was done to, unless the deed gives this another meaning.
 */
count: number, 
/**
 * How many cards were turned, or were dealt in all.
 */
total: number, 
/**
 * The names of the cards that everyone could see, at most five.
 */
cards: Array<string>, 
/**
 * The id of the zone that the cards came from, or none for the felt.
 */
from: string | null, 
/**
 * The id of the zone that the cards went to, or none for the felt.
 */
to: string | null, 
/**
 * What was said, the name of a counter or a save, or the seat that cards were shown to.
 */
text: string, 
/**
 * The numbers that the dice showed.
 */
rolls: Array<number>, };

/**
 * What a line of the log tells of. `said` is a script's line.
 *
 * Some deeds give the line's `count` a meaning of their own. For `turned` it is the quarter turns, and for `rolled`
 * the dice's sides. For `dealt` it is how many cards each seat got, or 0 if the shares were unequal. For `mulliganed`
 * it is how many mulligans the seat has taken.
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
  | "renewed"
  | "chose"
  | "finished"
  | "added_bot"
  | "removed_bot";

/**
 * Something that is wrong in the game's files or scripts.
 */
export type Fault = { 
/**
 * Where it is, such as `scripts/game.js:12:5`.
 */
at: string | null, 
/**
 * What is wrong, and how to mend it.
 */
message: string, };

/**
 * Why a request was not carried out.
 */
export type Refusal = "malformed"
  | "too_fast"
  | "not_allowed"
  | "gone"
  | "empty"
  | "rule"
  | "broken_script"
  | "name_taken"
  | "only_choices"
  | "too_late"
  | "no_rules"
  | "only_watching";

/**
 * One widget, as one viewer sees it.
 */
export type WidgetView = { 
/**
 * The widget's id in its layout.
 */
id: string, 
/**
 * A key that tells this from the same widget at another seat, or shown another time.
 */
key: string, 
/**
 * What sort of widget it is.
 */
kind: WidgetKind, 
/**
 * Its region whatever the screen, which is what a headset goes by.
 */
region: Region, 
/**
 * Its placement on each kind of screen, or none where it is hidden. The widgets in a panel use only the style.
 */
screens: Screens<Placement | null>, 
/**
 * What it is drawn at, on the screens where its region is `attached`.
 */
anchor: Anchor | null, 
/**
 * Its mood, such as a warning or a success.
 */
tone: Tone, 
/**
 * Its accent colour, as #rrggbb.
 */
accent: string, 
/**
 * The font of its texts.
 */
font: Font, 
/**
 * How tightly it is spaced.
 */
density: Density, 
/**
 * How much it stands out.
 */
emphasis: Emphasis, 
/**
 * Its icon or picture.
 */
symbol: SymbolView, 
/**
 * The path in the game of the picture above it.
 */
header_image: string | null, 
/**
 * Its heading.
 */
title: Array<Span>, 
/**
 * Its body.
 */
text: Array<Span>, 
/**
 * The value of a counter or a meter.
 */
value: string | null, 
/**
 * The value at which a meter is full.
 */
max: string | null, 
/**
 * How full a meter is, from 0 to 1.
 */
share: number | null, 
/**
 * Its buttons, in their order.
 */
buttons: Array<ButtonView>, 
/**
 * What a choice offers.
 */
choice: ChoiceView | null, 
/**
 * Its counters, or a spotlight's stats followed by its card's counters.
 */
counters: Array<ChipView>, 
/**
 * Its badges.
 */
badges: Array<ChipView>, 
/**
 * The seats of a player panel.
 */
players: Array<PlayerView>, 
/**
 * The lines of a log, oldest first. They are plain text.
 */
lines: Array<string>, 
/**
 * The widgets in a panel.
 */
widgets: Array<WidgetView>, 
/**
 * The card that a spotlight shows.
 */
spotlight: Spotlight | null, 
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

/**
 * Where and how a widget is drawn on one kind of screen.
 */
export type Placement = { 
/**
 * The part of the screen that it is in.
 */
region: Region, 
/**
 * Whether its buttons fold into one that opens them.
 */
menu: boolean, 
/**
 * Its style. The colours are #rrggbb, and a background always comes with a text colour.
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

/**
 * Something on the table that a widget is drawn at.
 */
export type Anchor = { "at": "seat", "id": string }
  | { "at": "card", "id": string }
  | { "at": "zone", "id": string };

/**
 * A run of text in one style. A line break in it ends a paragraph.
 */
export type Span = { 
/**
 * The words.
 */
text: string, 
/**
 * Whether they are bold.
 */
bold: boolean, 
/**
 * Whether they are italic.
 */
italic: boolean, 
/**
 * Their colour as #rrggbb, or none for that of the text around them.
 */
color: string | null, };

/**
 * An icon or a picture. If there are both, the picture is drawn.
 */
export type SymbolView = { 
/**
 * One of the built-in icons.
 */
icon: Icon | null, 
/**
 * The path of a picture in the game.
 */
image: string | null, };

/**
 * A button. Each of its other looks is given whole, or is none if it is the same as the default.
 */
export type ButtonView = { 
/**
 * The `action` that a press of it sends.
 */
id: string, 
/**
 * Whether this viewer can use it.
 */
enabled: boolean, 
/**
 * Whether it is drawn as switched on.
 */
active: boolean, 
/**
 * Its usual look.
 */
default: ButtonFace, 
/**
 * Its look under the pointer.
 */
hover: ButtonFace | null, 
/**
 * Its look while it is held down.
 */
pressed: ButtonFace | null, 
/**
 * Its look while it is active.
 */
when_active: ButtonFace | null, 
/**
 * Its look while it is not enabled.
 */
when_disabled: ButtonFace | null, };

/**
 * How a button looks in one state.
 */
export type ButtonFace = { 
/**
 * The words on it.
 */
label: Array<Span>, 
/**
 * Its icon or picture.
 */
symbol: SymbolView, 
/**
 * The path of a picture that fills the button behind its label.
 */
image: string | null, 
/**
 * Its mood, such as a warning or a success.
 */
tone: Tone, 
/**
 * Its accent colour, as #rrggbb.
 */
accent: string, 
/**
 * How much it stands out.
 */
emphasis: Emphasis, };

/**
 * What a choice offers. If the widget has buttons, the first confirms the picks and the others need none. If it has no
 * buttons, it is answered by the action `pick`, which is sent at once if just one option must be picked.
 */
export type ChoiceView = { 
/**
 * The options, in their order.
 */
options: Array<OptionView>, 
/**
 * The fewest options to pick.
 */
min_picks: number, 
/**
 * The most options to pick.
 */
max_picks: number, 
/**
 * The hint in the search box, which may be empty, or none if there is no box.
 */
search: string | null, };

/**
 * One option of a choice.
 */
export type OptionView = { 
/**
 * What a press sends in `values` to pick it.
 */
id: string, 
/**
 * Its name.
 */
label: Array<Span>, 
/**
 * The words under its name.
 */
description: Array<Span>, 
/**
 * Its icon or picture.
 */
symbol: SymbolView, 
/**
 * Whether this viewer can use it.
 */
enabled: boolean, };

/**
 * A counter, a badge or a stat.
 */
export type ChipView = { 
/**
 * Its name. A chip with a symbol shows this only as a tooltip.
 */
label: string, 
/**
 * The value after its name, if it has one.
 */
value: string | null, 
/**
 * Whether the value is drawn as having gone up or down.
 */
change: Change, 
/**
 * Its icon or picture.
 */
symbol: SymbolView, 
/**
 * Its accent colour, as #rrggbb.
 */
accent: string | null, };

/**
 * One seat in a player panel.
 */
export type PlayerView = { 
/**
 * The seat's id.
 */
seat: string, 
/**
 * The player's name, or else the seat's.
 */
name: string, 
/**
 * The seat's colour, as #rrggbb.
 */
color: string, 
/**
 * Whether the seat is lit up.
 */
active: boolean, 
/**
 * Its icon or picture.
 */
symbol: SymbolView, 
/**
 * The path in the game of the picture above it.
 */
header_image: string | null, 
/**
 * The widget's text, with this seat's values.
 */
text: Array<Span>, 
/**
 * Its counters.
 */
counters: Array<ChipView>, 
/**
 * Its badges.
 */
badges: Array<ChipView>, };

/**
 * The card in a spotlight.
 */
export type Spotlight = { 
/**
 * The words that name the card.
 */
label: string, 
/**
 * The card's face, or none if there is no such card or the viewer may not see it.
 */
picture: Picture | null, };

/**
 * One side of a card, which is fetched by its hash and a width.
 */
export type Picture = { 
/**
 * The hash of what is drawn on it.
 */
hash: string, 
/**
 * Its width in millimetres.
 */
width: number, 
/**
 * Its height in millimetres.
 */
height: number, 
/**
 * The radius of its corners in millimetres.
 */
corner: number, };

/**
 * A press of a button, or an answer to a choice.
 */
export type Press = { 
/**
 * The widget's id. For a widget in a panel it is that widget's own, not the panel's.
 */
widget: string, 
/**
 * The button's id, or `pick` for a choice that has no buttons.
 */
action: string, 
/**
 * The ids of the options picked.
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
