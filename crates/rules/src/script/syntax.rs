//! Checks a script's syntax without running it.

use std::time::Instant;

use overhand_problem::{Problem, Spot};

use super::TIME_LIMIT;
use super::worker::{Job, Worker};
use crate::board::Board;
use crate::kit::Script;

/// The script is made the body of a function that is never called. This stands before its first line.
const FUNCTION_START: &str = "(async function () {";

/// Parses a script, and gives its syntax errors. None of it is run.
pub fn check_syntax(script: &Script) -> Vec<Problem> {
    let worker = match Worker::start() {
        Ok(worker) => worker,
        Err(problem) => return vec![problem],
    };
    let wrapped = Script {
        file: script.file.clone(),
        source: format!("{FUNCTION_START}{}\n}})", script.source),
    };
    let deadline = Instant::now() + TIME_LIMIT;
    let mut faults = worker
        .run(Job::Run(wrapped), &mut Board::empty(), deadline)
        .faults;

    // The places are those in the wrapped text, and must be moved back into the script's own.
    let last_line = script.source.lines().count().max(1) as u32;
    for place in faults.iter_mut().filter_map(|fault| fault.place.as_mut()) {
        if let Spot::Text { line, column } = &mut place.spot {
            if *line == 1 {
                *column = column.saturating_sub(FUNCTION_START.len() as u32);
            }
            *column = (*column).max(1);
            *line = (*line).min(last_line);
        }
    }
    faults
}
