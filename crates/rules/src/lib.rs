//! A game in play: its set-up, its state, its moves, what each viewer may know of it, and its scripts.
//!
//! A [`Kit`] is what the designer made. A [`Board`] is one game that is played with it. A [`Referee`] holds a board and
//! the game's scripts, and is what carries out a player's [`Move`].
//!
//! A game whose script states its rules can also be played by a [`Machine`], with nobody watching. A bot is given an
//! [`Outlook`], which is the game as one seat may know it.
//!
//! The crate is handed its clock and its random seed. It touches no file or socket, and knows nothing of who is
//! connected.

#![warn(missing_docs)]

mod board;
mod geometry;
mod kit;
mod knowledge;
mod log;
mod luck;
mod messages;
mod moves;
mod outlook;
mod play;
mod playtest;
mod progress;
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
pub use luck::Draw;
pub use moves::{Destination, Discard, Move, Reached, TokenMove};
pub use outlook::{Outlook, Position};
pub use play::{Piece, Pile, Piles, Play};
pub use playtest::{FinishedGame, FinishedSeat, Note, Playtest, Record};
pub use progress::{Choice, Ending, Measure, Progress};
pub use referee::{Referee, Revealed, Ruling};
pub use refusal::{Outcome, Refusal, clean_line};
pub use saved::Saved;
pub use script::{
    ChoiceTally, DECLARATIONS, MOST_MEASURES, Machine, Mover, Watch, check_syntax, unknown_fields,
};
pub use setup::{DeckFacts, MOST_SEATS, Seat, Setup, Shape, Side, Zone, capitalised, seat_count};
pub use sight::{CardView, Look, OfferedChoice, PileView};
pub use token::{Token, TokenKind};
