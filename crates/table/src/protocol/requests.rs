//! What a viewer asks of the table.

use overhand_hud::view::Press;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::TokenKind;

/// Cards are named by their handles, and piles by their ids. A spectator may only do the first six.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// At most 40 characters, and not the name of another seat or of the host.
    Name {
        name: String,
    },
    /// At most 500 characters.
    Chat {
        text: String,
    },
    /// A note for the designer, on a card that the viewer can see. At most 1,000 characters.
    /// With the card's `key`, the note is kept even if the card has been moved or shuffled in the meantime.
    Note {
        card: String,
        #[ts(optional)]
        key: Option<String>,
        text: String,
    },
    /// Send at most 20 a second.
    Pointer {
        x: f32,
        y: f32,
    },
    Ping {
        x: f32,
        y: f32,
    },
    Press(Press),
    /// Without a side, cards take that of the zone, or of the pile that they join. Elsewhere those from a hand or a
    /// look land face up, and others stay as they were. The last one named ends on top.
    Move {
        cards: Vec<String>,
        to: Destination,
        side: Option<Side>,
    },
    /// The top cards of a pile; without a count, all of them.
    Take {
        pile: String,
        count: Option<u32>,
        to: Destination,
        side: Option<Side>,
    },
    /// Puts cards, and all those of the loose `piles`, on their owners' discard piles, or on the shared one.
    Discard {
        cards: Vec<String>,
        piles: Vec<String>,
    },
    /// Straightens all of one's own cards on the felt.
    UntapAll,
    /// At a Magic table, shuffles one's hand into one's library and draws a new one.
    Mulligan,
    /// At a Magic table, puts so many token copies of a card on one's battlefield.
    Copy {
        card: String,
        count: u32,
    },
    /// Slides whole loose piles, or one card each, by so much.
    Slide {
        piles: Vec<String>,
        x: f32,
        y: f32,
    },
    /// To one's own hand. Without a pile, from one's own deck, or the first shared one.
    Draw {
        pile: Option<String>,
        count: u32,
    },
    /// So many to each seat.
    Deal {
        pile: String,
        count: u32,
    },
    /// During a search of the pile, the cards that the searcher has put on its top or bottom stay there.
    Shuffle {
        pile: String,
    },
    Cut {
        pile: String,
    },
    /// Returns every card that started in this zone, and shuffles it.
    Recall {
        pile: String,
    },
    /// Face up to face down, or back.
    Flip {
        cards: Vec<String>,
    },
    /// Turns a whole pile over.
    FlipPile {
        pile: String,
    },
    /// Shows the other face of cards that have two.
    Transform {
        cards: Vec<String>,
    },
    /// Sets how far they are turned clockwise, in quarters.
    Turn {
        cards: Vec<String>,
        quarters: u8,
    },
    /// Adds to a counter, which is gone at 0.
    Count {
        card: String,
        name: String,
        by: i32,
    },
    /// Opens a look at a whole pile, sorted by name.
    Search {
        pile: String,
    },
    /// Opens a look at a pile's top cards, in their order.
    Peek {
        pile: String,
        count: u32,
    },
    /// Opens a look at one face-down card on the table.
    PeekCard {
        card: String,
    },
    EndLook,
    /// Shows cards of one's hand or look to a seat, or to everyone.
    Reveal {
        cards: Vec<String>,
        seat: Option<String>,
    },
    /// Sorts one's hand by name.
    SortHand,
    /// `value` is a die's number of sides, or a counter's start. The colour is #rrggbb.
    AddToken {
        kind: TokenKind,
        x: f32,
        y: f32,
        label: String,
        color: Option<String>,
        value: i32,
    },
    MoveToken {
        token: u32,
        x: f32,
        y: f32,
    },
    /// Adds to a counter.
    CountToken {
        token: u32,
        by: i32,
    },
    RollToken {
        token: u32,
    },
    RemoveToken {
        token: u32,
    },
    /// Rolls dice into the log: at most 20, of 2 to 1,000 sides.
    Roll {
        count: u32,
        sides: u32,
    },
    /// The rest are the host's. This takes a seat that nobody is at, or with none stands up.
    Sit {
        seat: Option<String>,
    },
    Undo,
    /// Gives a seat, or with none the spectators, a new link. The old one stops working at once.
    RenewLink {
        seat: Option<String>,
    },
    /// Gathers the cards and starts a new game. This and `load` keep the game that they replace as the save `previous`.
    Restart,
    /// Keeps the game under a name. The table also saves itself all the time.
    Save {
        name: String,
    },
    Load {
        name: String,
    },
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(untagged)]
pub enum Destination {
    /// Onto a pile, or into a row or hand. `index` counts from the bottom or the left; without it, the top or right.
    Pile { pile: String, index: Option<u32> },
    /// A new loose pile with its middle here.
    Felt { x: f32, y: f32 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Up,
    Down,
}
