//! What a viewer asks of the table.

use overhand_hud::view::Press;
use overhand_rules::{Destination, Side, TokenKind};
use overhand_simulator::Bot;
use serde::Deserialize;
use ts_rs::TS;

/// What a viewer asks of the table. Cards are named by their handles, and piles by their ids. A spectator may only give
/// a name, chat, write a note, point, ping and press.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// Gives the viewer a name, which must not be that of another seat or of the host.
    Name {
        /// The name, of at most 40 characters. An empty one takes the viewer's name away.
        name: String,
    },
    /// Writes a line in the chat.
    Chat {
        /// The line, of at most 500 characters.
        text: String,
    },
    /// Writes a note for the designer on a card that the viewer can see.
    Note {
        /// The handle of the card.
        card: String,
        /// The card's key. With it, the note is kept even if the card has been moved or shuffled in the meantime.
        #[ts(optional)]
        key: Option<String>,
        /// The note, of at most 1,000 characters.
        text: String,
    },
    /// Shows the others where the viewer's pointer is. A page sends at most 20 of these a second.
    Pointer {
        /// The distance to the right of the table's middle.
        x: f32,
        /// The distance below the table's middle.
        y: f32,
    },
    /// Draws everyone's attention to a place.
    Ping {
        /// The distance to the right of the table's middle.
        x: f32,
        /// The distance below the table's middle.
        y: f32,
    },
    /// Presses a button of the HUD, or answers a question.
    Press(Press),
    /// Makes one of the choices that a game with rules offers. Such a game refuses other moves of cards and tokens.
    Choose {
        /// The number that came with the list of choices.
        offer: u64,
        /// The choice's position in that list, from 0.
        number: usize,
    },
    /// Deals a new game once a game with rules has ended. Any player may do so.
    PlayAgain,
    /// Puts a bot in a seat or takes it out, which is for the host to do. A player may take one out of their own seat.
    SeatBot {
        /// The seat's id.
        seat: String,
        /// The bot, or none to leave the seat to a person.
        bot: Option<Bot>,
    },
    /// Moves cards, of which the last one named ends on top. Without a side, they take that of the zone, or of the pile
    /// that they join. Elsewhere those from a hand or a look land face up, and others stay as they were.
    Move {
        /// The handles of the cards.
        cards: Vec<String>,
        /// Where the cards go.
        to: Destination,
        /// The side that the cards land on.
        side: Option<Side>,
    },
    /// Moves the top cards of a pile.
    Take {
        /// The id of the pile.
        pile: String,
        /// How many cards to move, or none for all.
        count: Option<u32>,
        /// Where the cards go.
        to: Destination,
        /// The side that the cards land on.
        side: Option<Side>,
    },
    /// Puts cards, and all those of the loose `piles`, on their owners' discard piles, or on the shared one.
    Discard {
        /// The handles of the cards.
        cards: Vec<String>,
        /// The ids of loose piles.
        piles: Vec<String>,
    },
    /// Straightens all of one's own cards on the felt.
    UntapAll,
    /// At a Magic table, shuffles one's hand into one's library and draws a new one.
    Mulligan,
    /// At a Magic table, puts token copies of a card on one's battlefield.
    Copy {
        /// The handle of the card.
        card: String,
        /// How many copies to make.
        count: u32,
    },
    /// Slides whole loose piles across the felt.
    Slide {
        /// The ids of loose piles.
        piles: Vec<String>,
        /// How far they go to the right.
        x: f32,
        /// How far they go down.
        y: f32,
    },
    /// Draws cards into one's own hand.
    Draw {
        /// The id of the pile. With none, it is one's own deck or the first shared one.
        pile: Option<String>,
        /// How many cards to draw.
        count: u32,
    },
    /// Deals cards to every seat.
    Deal {
        /// The id of the pile.
        pile: String,
        /// How many cards each seat gets.
        count: u32,
    },
    /// Shuffles a pile. During a search of it, the cards that the searcher has put on its top or bottom stay there.
    Shuffle {
        /// The id of the pile.
        pile: String,
    },
    /// Cuts a pile at a random place.
    Cut {
        /// The id of the pile.
        pile: String,
    },
    /// Returns every card that started in this zone, and shuffles it.
    Recall {
        /// The id of the pile.
        pile: String,
    },
    /// Turns each of the cards over.
    Flip {
        /// The handles of the cards.
        cards: Vec<String>,
    },
    /// Turns a whole pile over.
    FlipPile {
        /// The id of the pile.
        pile: String,
    },
    /// Shows the other face of cards that have two.
    Transform {
        /// The handles of the cards.
        cards: Vec<String>,
    },
    /// Sets how far cards are turned.
    Turn {
        /// The handles of the cards.
        cards: Vec<String>,
        /// How many quarter turns clockwise they are to lie at.
        quarters: u8,
    },
    /// Adds to a counter on a card. The counter is removed at 0.
    Count {
        /// The handle of the card.
        card: String,
        /// The counter's name.
        name: String,
        /// How much to add, which may be negative.
        by: i32,
    },
    /// Opens a look at a whole pile, sorted by name.
    Search {
        /// The id of the pile.
        pile: String,
    },
    /// Opens a look at a pile's top cards, in their order.
    Peek {
        /// The id of the pile.
        pile: String,
        /// How many cards to look at.
        count: u32,
    },
    /// Opens a look at one face-down card on the table.
    PeekCard {
        /// The handle of the card.
        card: String,
    },
    /// Closes one's search or peek.
    EndLook,
    /// Shows cards of one's hand or look to a seat, or to everyone.
    Reveal {
        /// The handles of the cards.
        cards: Vec<String>,
        /// The one seat to show them to, or none for everyone.
        seat: Option<String>,
    },
    /// Sorts one's hand by name.
    SortHand,
    /// Puts a new token on the table, at the nearest free place.
    AddToken {
        /// What sort of token it is.
        kind: TokenKind,
        /// The distance to the right of the table's middle.
        x: f32,
        /// The distance below the table's middle.
        y: f32,
        /// The words on it.
        label: String,
        /// Its colour, as #rrggbb.
        color: Option<String>,
        /// A die's number of sides, or a counter's first value.
        value: i32,
    },
    /// Moves a token.
    MoveToken {
        /// The id of the token.
        token: u32,
        /// The distance to the right of the table's middle.
        x: f32,
        /// The distance below the table's middle.
        y: f32,
    },
    /// Adds to a counter.
    CountToken {
        /// The id of the token.
        token: u32,
        /// How much to add, which may be negative.
        by: i32,
    },
    /// Rolls a die that is on the table.
    RollToken {
        /// The id of the token.
        token: u32,
    },
    /// Takes a token off the table.
    RemoveToken {
        /// The id of the token.
        token: u32,
    },
    /// Rolls dice, and logs what they show.
    Roll {
        /// How many dice to roll, at most 20.
        count: u32,
        /// How many sides each has, from 2 to 1,000.
        sides: u32,
    },
    /// Puts the host in a seat that nobody is at. Only the host may make this request and those below.
    Sit {
        /// The seat to take, or none to stand up.
        seat: Option<String>,
    },
    /// Takes back the last change to the game.
    Undo,
    /// At a table that shows a simulated game, goes to one of its steps.
    ShowStep {
        /// How many steps have been made by then.
        step: usize,
    },
    /// Replaces a link. The old one stops working at once.
    RenewLink {
        /// The seat whose link it is, or none for the spectators' link.
        seat: Option<String>,
    },
    /// Gathers the cards and starts a new game. This and `load` keep the game that they replace as the save `previous`.
    Restart,
    /// Keeps the game under a name. The table also saves itself all the time.
    Save {
        /// The name of the save.
        name: String,
    },
    /// Replaces the game with a saved one.
    Load {
        /// The name of the save.
        name: String,
    },
}
