//! What this crate says to the user.

mod export;
mod output;
mod printing;
mod values;

pub(crate) use export::*;
pub(crate) use output::*;
pub(crate) use printing::*;
pub(crate) use values::*;
