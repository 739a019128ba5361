//! A game's files: where they are, what `game.json` says, and the packs and links that stand for a folder.

#![warn(missing_docs)]

pub mod files;
mod folder;
pub mod format;
pub mod framing;
pub mod game_pack;
pub mod links;
mod messages;
pub mod names;
mod order;
pub mod pieces;
mod request;
pub mod schema;
mod setting_values;
pub mod settings;
mod source;
pub mod usage;
pub mod watch;

pub use folder::{Project, outside};
pub use order::{PicturedCard, SortedOrder};
pub use request::{Live, Need, ProxyOptions, Request};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;
