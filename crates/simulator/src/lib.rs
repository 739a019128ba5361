//! Bots, and what thousands of their games tell of a design.
//!
//! A [`Player`] is a bot that makes one seat's choices. [`simulate`] has bots play the games of a [`Plan`] on every
//! core, and gives a [`Run`]. [`compare`] tells what differs between two runs, and [`replay`] lists the steps of one game.
//!
//! Nothing here reads a clock, and games are counted in the order of their seeds. So one plan gives one result on any
//! number of threads.

#![warn(missing_docs)]

mod audit;
mod batch;
mod bot;
mod compare;
mod effects;
mod exposure;
mod game;
mod messages;
mod plan;
mod replay;
mod run;
mod search;
mod statistics;
mod summary;
mod tally;
mod workers;

pub use bot::Player;
pub use compare::compare;
pub use plan::{Bot, Lineup, Plan, USUAL_EFFORT, USUAL_MOST_MOVES};
pub use replay::{Replay, Step, replay};
pub use run::{Snapshot, Stage, check_rules, simulate};
pub use statistics::Estimate;
pub use summary::{
    Bar, Basis, CardFigures, ChoiceFigures, Comparison, Difference, Example, Fault, Flag, Length,
    MeasureFigures, Reason, Run, Samples, SeatFigures, Skill, Summary,
};

type Result<T> = std::result::Result<T, overhand_problem::Problem>;
