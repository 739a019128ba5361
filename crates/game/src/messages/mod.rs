//! What this crate says to the user.

mod cards;
mod rulebook;
mod sheets;

pub(crate) use cards::*;
pub(crate) use rulebook::*;
pub(crate) use sheets::*;
