//! One edition of a game: its sheets read into decks, each row made a card, and each card's faces drawn.

#![warn(missing_docs)]

pub mod assets;
pub mod catalog;
pub mod deck;
pub mod downloaded_fonts;
pub mod edition;
pub mod faces;
pub mod frames;
pub mod identity;
pub mod loaded;
mod messages;
pub mod model;
pub mod pack_assets;
mod piece_model;
pub mod preview;
pub mod reading;
pub mod rulebook;
pub mod rulebook_files;
pub mod sets;
pub mod sheets;
mod vocabulary;

type Result<T> = std::result::Result<T, overhand_problem::Problem>;
