//! The balance lab: what a simulation found, set beside an earlier one, and put into a designer's words.
//!
//! A [`Run`] is the record of one simulation. [`Findings`] are its figures as they are shown, both by the studio and by
//! the report that [`write_report`] makes.

mod changes;
mod command;
mod findings;
mod page;
mod run;
mod snapshot;

pub use changes::{GameChange, changes_between};
pub use command::simulate_to_page;
pub use findings::{
    Bar, CardFinding, Column, Comparison, Consequence, ExampleFinding, FaultFinding, Findings,
    Panel, Shift, Study, Tone, Verdict,
};
pub use page::write_report;
pub use run::{Baseline, PlayedGame, Run, RunSettings};
pub use snapshot::Snapshot;
