//! Files. All that Overhand reads or writes on disk goes through here.

#![warn(missing_docs)]

mod allowed;
mod atomic;
mod cache;
mod claim;
mod date;
mod errors;
mod files;
mod folder;
mod fonts;
mod journal;
mod last_game;
pub mod messages;
mod pace;
mod parts;
mod paths;
mod places;
mod receipts;
mod secrets;
mod stamp;
mod transaction;
mod turn;

pub use allowed::{allow, allowed};
pub use atomic::{Closed, Pending, create_new, discard, move_file, replace, write};
pub use cache::Cache;
pub use claim::Claim;
pub use date::today;
pub use errors::{cannot_read, cannot_write, io_error, io_reason};
pub use files::{
    exists, is_folder, names_in, open, read, remove, remove_file, remove_folder, size, tree,
};
pub use folder::{Folder, Lookup};
pub use fonts::font_files;
pub use journal::{Attachments, Content, Direction, Journal, Rewrite, Step, conflict};
pub use last_game::{remember_game, usual_game};
pub use pace::{Paced, paced};
pub use parts::{Staging, sweep};
pub use paths::{absolute, inside, resolved};
pub use places::{library, user_cache};
pub use receipts::Receipt;
pub use secrets::{kept_secret, secret};
pub use stamp::Stamp;
pub use transaction::recover;
pub use turn::{Turn, turn_to_rewrite};
