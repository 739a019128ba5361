//! Fonts come from the binary and from the game's folder, never from the system.

mod book;
mod bundled;
mod face;

pub use book::{Choice, FontBook};
pub use face::{Font, Metrics};
