//! The playtest table: its state, its moves, what each viewer may know, and the game's scripts.
//! It is handed its clock and its chance, and touches no file or socket.

mod board;
mod connections;
mod kit;
mod moves;
mod play;
mod playtest;
pub mod protocol;
mod saved;
mod script;
mod setup;
mod sight;
mod table;

pub use connections::{Hosting, Role};
pub use kit::{Face, Kit, MOST_CARDS, Script};
pub use playtest::{Note, Playtest, Record};
pub use saved::Saved;
pub use script::{DECLARATIONS, check_syntax};
pub use setup::{DeckFacts, MOST_SEATS, Seat, Setup, Zone, capitalised};
pub use table::{Errand, Table};

/// Milliseconds since some moment before the table opened.
pub type Clock = std::sync::Arc<dyn Fn() -> u64 + Send + Sync>;
