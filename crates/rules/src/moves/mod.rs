//! What players do to cards and tokens.
//!
//! A [`Move`] is first worked out into a [`Planned`] move, which changes nothing, so that the scripts can be asked
//! about it. Only then is it performed.

mod carrying;
mod dealing;
mod magic;
mod owners;
mod perform;
mod plan;
mod reach;
mod spreading;
mod tokens;

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use crate::geometry::Point;
use crate::setup::Side;

pub use owners::Discard;
pub use reach::Reached;
pub use tokens::TokenMove;

/// The most cards or piles that one move may name.
const MOST_AT_ONCE: usize = 600;

/// Something that a player wants to do to cards. Cards are named by their handles, and piles by their ids.
#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    /// Carries cards somewhere. The last one named ends on top.
    Carry {
        /// The cards to carry.
        cards: Vec<String>,
        /// Where they go.
        to: Destination,
        /// The side that they land on. With none, the destination decides.
        side: Option<Side>,
    },
    /// Carries the top cards of a pile somewhere.
    Take {
        /// The pile to take from.
        pile: String,
        /// How many cards to take, or none for all.
        count: Option<u32>,
        /// Where they go.
        to: Destination,
        /// The side that they land on. With none, the destination decides.
        side: Option<Side>,
    },
    /// Puts cards on one discard pile, as [`Board::discards`](crate::Board::discards) has sorted them.
    Discard(Discard),
    /// Straightens all of one's own cards.
    UntapAll,
    /// In Magic, shuffles one's hand into one's library and draws a new hand.
    Mulligan,
    /// In Magic, puts token copies of a card on one's battlefield.
    Copy {
        /// The card to copy.
        card: String,
        /// How many copies to make.
        count: u32,
    },
    /// Slides whole loose piles across the felt.
    Slide {
        /// The piles to slide.
        piles: Vec<String>,
        /// How far they go.
        by: Point,
    },
    /// Draws cards into one's own hand.
    Draw {
        /// The pile to draw from. With none, it is one's own deck or the first shared one.
        pile: Option<String>,
        /// How many cards to draw.
        count: u32,
    },
    /// Deals cards to every seat.
    Deal {
        /// The pile to deal from.
        pile: String,
        /// How many cards each seat gets.
        count: u32,
    },
    /// Shuffles the pile with this id.
    Shuffle(String),
    /// Cuts the pile with this id at a random place.
    Cut(String),
    /// Returns every card that started in the zone with this id, and shuffles it.
    Recall(String),
    /// Turns each of these cards over.
    Flip(Vec<String>),
    /// Turns the whole pile with this id over.
    FlipPile(String),
    /// Shows the other face of those of these cards that have two.
    Transform(Vec<String>),
    /// Sets how far cards are turned.
    Turn {
        /// The cards to turn.
        cards: Vec<String>,
        /// How many quarter turns clockwise they are to lie at.
        quarters: u8,
    },
    /// Adds to a counter on a card.
    Count {
        /// The card that has the counter.
        card: String,
        /// The counter's name.
        name: String,
        /// How much to add.
        by: i32,
    },
    /// Opens a look at the whole pile with this id.
    Search(String),
    /// Opens a look at a pile's top cards.
    Peek {
        /// The pile to look at.
        pile: String,
        /// How many cards to look at.
        count: u32,
    },
    /// Opens a look at the face-down card with this handle.
    PeekCard(String),
    /// Shows cards that one sees to others.
    Reveal {
        /// The cards to show.
        cards: Vec<String>,
        /// The one seat to show them to, or none for everyone.
        seat: Option<String>,
    },
}

/// Where cards are carried to.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(untagged)]
pub enum Destination {
    /// Onto a pile, or into a row or a hand.
    Pile {
        /// The pile's id.
        pile: String,
        /// The position, counted from the bottom or the left. With none, the cards go on the top or the right.
        index: Option<u32>,
    },
    /// Into a new loose pile.
    Felt {
        /// How far its middle is to the right of the table's.
        x: f32,
        /// How far its middle is below the table's.
        y: f32,
    },
}

impl Destination {
    pub(crate) fn top_of(pile: impl Into<String>) -> Self {
        Self::Pile {
            pile: pile.into(),
            index: None,
        }
    }

    /// The id of the pile, unless the cards go to the felt.
    fn pile(&self) -> Option<&str> {
        match self {
            Self::Pile { pile, .. } => Some(pile),
            Self::Felt { .. } => None,
        }
    }
}

/// A move that the viewer is able to make, with its cards and zones worked out.
pub(crate) struct Planned {
    pub act: Act,
    /// The uids of the cards that it is done to.
    pub cards: Vec<u32>,
    /// The id of the pile that it starts from.
    pub pile: Arc<str>,
    /// The id of the zone that it starts from, or none for the felt.
    pub from: Option<String>,
    /// The id of the zone that the cards go to, if they go to one.
    pub to: Option<String>,
}

/// What a planned move does to its cards.
pub(crate) enum Act {
    Carry { to: Destination, side: Option<Side> },
    Draw { to: Destination },
    Slide { piles: Vec<String>, by: Point },
    Deal { count: u32 },
    Shuffle,
    Cut,
    Recall,
    Flip,
    FlipPile,
    Transform,
    Turn { quarters: u8 },
    Count { name: String, by: i32 },
    Search,
    Peek,
    Reveal { seat: Option<String> },
    Mulligan { seat: String },
    Copy { count: u32 },
}

impl Act {
    /// What scripts call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Carry { .. } | Self::Slide { .. } => "move",
            Self::Draw { .. } => "draw",
            Self::Deal { .. } => "deal",
            Self::Shuffle => "shuffle",
            Self::Cut => "cut",
            Self::Recall => "recall",
            Self::Flip | Self::FlipPile => "flip",
            Self::Transform => "transform",
            Self::Turn { .. } => "turn",
            Self::Count { .. } => "count",
            Self::Search => "search",
            Self::Peek => "peek",
            Self::Reveal { .. } => "reveal",
            Self::Mulligan { .. } => "mulligan",
            Self::Copy { .. } => "copy",
        }
    }
}
