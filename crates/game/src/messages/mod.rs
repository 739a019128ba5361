//! What this crate says to the user.

mod cards;
mod sheets;

pub(crate) use cards::*;
pub(crate) use sheets::*;
