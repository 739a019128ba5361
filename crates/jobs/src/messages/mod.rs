//! What this crate says to the user.

mod adding;
mod assembling;
mod cards;
mod export;
pub(crate) mod lab;
mod odds;
mod output;
mod printing;
mod rulebook;
mod simulating;
mod values;

pub(crate) use adding::*;
pub(crate) use assembling::*;
pub(crate) use cards::*;
pub(crate) use export::*;
pub(crate) use odds::*;
pub(crate) use output::*;
pub(crate) use printing::*;
pub(crate) use rulebook::*;
pub(crate) use simulating::*;
pub(crate) use values::*;
