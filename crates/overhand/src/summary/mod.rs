//! Says in a few words what a command did.

mod counts;
mod history;
mod left_out;
mod odds;
mod outcome;
mod simulation;
mod tables;

pub use left_out::is_summed_up;
pub use odds::odds;
pub use outcome::outcome;
pub use simulation::simulation;
pub use tables::{list, take_out};
