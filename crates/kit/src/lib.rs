//! A game made playable: its cards drawn, its zones set out, and its HUD layouts and scripts read and checked.

#![warn(missing_docs)]

mod backs;
mod checking;
mod commanders;
mod decks;
mod faces;
mod hud_pictures;
mod library;
mod loading;
mod messages;
mod sides;

pub use checking::{Checked, check};
pub use commanders::Commanders;
pub use decks::setup_of;
pub use library::{Attached, LAYOUT_ENDING, LayoutPath, Library, layout_file, layout_id};
pub use loading::{Load, Loader};
pub use sides::{Drawing, picture_of};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;
