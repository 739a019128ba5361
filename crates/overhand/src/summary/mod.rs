//! Says in a few words what a command did.

mod counts;
mod history;
mod odds;
mod outcome;
mod tables;

pub use odds::odds;
pub use outcome::outcome;
pub use tables::{list, take_out};
