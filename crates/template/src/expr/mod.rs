//! Expressions, in Jinja's syntax. Only strings written in a template are compiled, once, when it is
//! loaded. What a cell holds is never compiled, so a sheet cannot run anything.

mod condition;
mod engine;
mod faults;
mod json;
mod mentions;
mod operands;
mod programs;
mod readings;
mod scope;
mod text;
mod watched;

pub use condition::Condition;
pub(crate) use mentions::{Mention, Syntax, mentions};
pub use operands::UNTRANSLATED;
pub(crate) use programs::Programs;
pub use readings::{Reading, Wants, readings};
pub(crate) use scope::{Outcome, Scope};
pub(crate) use text::{is_true, to_text};
pub use watched::ReadLog;
