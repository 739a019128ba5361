//! What this crate says to the user, by topic.

mod files;
mod guesses;

pub(crate) use files::*;
pub(crate) use guesses::*;
