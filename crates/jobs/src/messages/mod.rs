//! What this crate says to the user.

mod output;

pub(crate) use output::*;
