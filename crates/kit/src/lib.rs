//! A game made playable: its cards drawn, its zones set out, and its HUD layouts and scripts read and checked.

mod commanders;
mod interface;
mod loading;
mod messages;

pub use interface::{LAYOUT_ENDING, Library, check, layout_file, layout_id};
pub use loading::{Drawing, Load, Loader, picture_of, setup_of};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;
