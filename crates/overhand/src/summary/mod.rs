//! Says in a few words what a command did.

mod counts;
mod history;
mod outcome;
mod tables;

pub use outcome::outcome;
pub use tables::{list, take_out};
