//! A game in play: its set-up, its state, its moves, what each viewer may know of it, and its scripts.
//!
//! A [`Kit`] is what the designer made. A [`Board`] is one game that is played with it. A [`Referee`] holds a board and
//! the game's scripts, and is what carries out a player's [`Move`].
//!
//! The crate is handed its clock and its random seed. It touches no file or socket, and knows nothing of who is
//! connected.

#![warn(missing_docs)]

mod board;
mod geometry;
mod kit;
mod log;
mod messages;
mod moves;
mod play;
mod playtest;
mod referee;
mod refusal;
mod saved;
mod script;
mod secrets;
mod setup;
mod sight;
mod token;

pub use board::{Board, Clock};
pub use geometry::{Extent, Point};
pub use kit::{Face, Kit, MOST_CARDS, Script};
pub use log::{Deed, Entry};
pub use moves::{Destination, Discard, Move, Reached, TokenMove};
pub use play::{Piece, Pile, Piles, Play};
pub use playtest::{Note, Playtest, Record};
pub use referee::{Referee, Revealed, Ruling};
pub use refusal::{Outcome, Refusal, clean_line};
pub use saved::Saved;
pub use script::{DECLARATIONS, check_syntax};
pub use setup::{DeckFacts, MOST_SEATS, Seat, Setup, Shape, Side, Zone, capitalised, seat_count};
pub use sight::{CardView, Look, PileView};
pub use token::{Token, TokenKind};
