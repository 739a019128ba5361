//! What this crate says to the user, by topic.

mod files;
mod guesses;
mod workbooks;

pub(crate) use files::*;
pub(crate) use guesses::*;
pub(crate) use workbooks::*;
