//! The playtest table, which serves one game to many viewers: their connections, requests and updates, and undo.
//!
//! The game itself is in `overhand_rules`. The table is handed its clock and its random seed, and touches no file or
//! socket: a server passes it requests, and sends the messages that it gives.

#![warn(missing_docs)]

mod connections;
pub mod protocol;
mod table;
mod updates;

pub use connections::Role;
pub use table::{Bots, Errand, Hosting, Question, Table};
