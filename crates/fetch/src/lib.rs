//! The network. Whatever is fetched is kept in the user's cache, so that a game also works offline.

#![warn(missing_docs)]

mod address;
mod cache;
mod downloads;
mod failures;
mod google;
mod http;
mod messages;
pub mod scryfall;

pub use address::{is_url, setting};
pub use downloads::{all, cached, cached_pinned, file, pinned};
pub use google::{LinkedSheet, cached_sheet, sheet, whole_workbook};
