//! `simulate`: has bots play a game many times, and reports what they found.

use std::sync::atomic::{AtomicBool, Ordering};

use overhand_kit::Loader;
use overhand_problem::Problem;
use overhand_project::Request;
use overhand_rules::Kit;
use overhand_simulator::{self as simulator, Plan, Run, Snapshot};

use crate::{Report, messages};

/// What to simulate.
#[derive(Debug, Clone, Default)]
pub struct SimulateOptions {
    /// The games and the bots.
    pub plan: Plan,
    /// The number of seats, in place of the game's own.
    pub seats: Option<usize>,
    /// A variant to play on the same seeds, and to compare with.
    pub against: Option<String>,
}

/// A simulation's report, and the run behind it.
pub struct Simulated {
    /// Its `simulation` has the figures.
    pub report: Report,
    /// There is none if no game could be played. It can be kept, to compare a later run with.
    pub run: Option<Run>,
}

/// Loads a game as bots need it, with no pictures. Its problems go into the report, and some leave no kit.
pub fn load_kit(request: &Request, seats: Option<usize>, report: &mut Report) -> Option<Kit> {
    let mut loader = Loader::new(request.clone(), seats);
    let outcome = loader.load_without_pictures();
    if let Some(project) = loader.project {
        report.folder = Some(project.folder.clone());
    }
    match outcome {
        Ok(load) => {
            report.problems.extend(load.problems);
            Some(load.kit)
        }
        Err(problems) => {
            report.problems.extend(problems);
            None
        }
    }
}

/// Plays the games, and tells `watch` how far it has come. Once `stop` is set, it reports the games played so far.
///
/// The snapshots of the variant that is compared with come last, and can be told by their summary's `variant`.
pub fn simulate(
    request: &Request,
    options: &SimulateOptions,
    stop: &AtomicBool,
    watch: &(dyn Fn(&Snapshot<'_>) + Sync),
) -> Simulated {
    let mut report = Report::default();
    let run = run_and_compare(request, options, stop, watch, &mut report);
    report.simulation = run.as_ref().map(|run| run.summary.clone());
    report.settle();
    Simulated { report, run }
}

fn run_and_compare(
    request: &Request,
    options: &SimulateOptions,
    stop: &AtomicBool,
    watch: &(dyn Fn(&Snapshot<'_>) + Sync),
    report: &mut Report,
) -> Option<Run> {
    let kit = load_kit(request, options.seats, report)?;
    // Both are loaded first, so that a mistyped variant is found before any time is spent.
    let mut other_kit = None;
    if let Some(variant) = &options.against {
        let request = Request {
            variant: Some(variant.clone()),
            ..request.clone()
        };
        other_kit = Some(load_kit(&request, options.seats, report)?);
    }

    let outcome = simulator::simulate(&kit, &options.plan, stop, watch);
    let mut run = keep_problems(outcome, &mut report.problems)?;
    if let Some(other_kit) = other_kit
        && !stop.load(Ordering::Relaxed)
    {
        let plan = Plan {
            skill_games: Some(0),
            ..options.plan.clone()
        };
        let mut problems = Vec::new();
        let outcome = simulator::simulate(&other_kit, &plan, stop, watch);
        if let Some(other) = keep_problems(outcome, &mut problems) {
            run.summary.against = Some(simulator::compare(&run, &other));
        }
        for problem in problems {
            if !report.problems.contains(&problem) {
                report.problems.push(of_variant(&problem, &other_kit));
            }
        }
    }
    Some(run)
}

fn keep_problems(outcome: crate::Result<Run>, problems: &mut Vec<Problem>) -> Option<Run> {
    match outcome {
        Ok(run) => {
            problems.extend(run.problems.iter().cloned());
            Some(run)
        }
        Err(problem) => {
            problems.push(problem);
            None
        }
    }
}

/// The same problem, in words that say which variant has it.
fn of_variant(problem: &Problem, kit: &Kit) -> Problem {
    let variant = kit.variant.as_deref().unwrap_or_default();
    let wording = messages::with_the_variant(variant, problem.whole_text());
    let mut reworded = Problem::new(problem.level, problem.kind, wording);
    reworded.place.clone_from(&problem.place);
    reworded
}

/// Plays the one game that has this seed, and lists its steps.
pub fn replay(request: &Request, options: &SimulateOptions, seed: u64) -> Report {
    let mut report = Report::default();
    if let Some(kit) = load_kit(request, options.seats, &mut report) {
        let lineup = options.plan.lineup(kit.setup.seats.len());
        let never = AtomicBool::new(false);
        match lineup.and_then(|lineup| simulator::replay(&kit, seed, &lineup, &never)) {
            Ok(replay) => {
                report.problems.extend(replay.fault.clone());
                report.replay = Some(replay);
            }
            Err(problem) => report.problems.push(problem),
        }
    }
    report.settle();
    report
}
