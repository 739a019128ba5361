//! `simulate -o`: plays a simulation, and writes its report.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use overhand_game::edition::Edition;
use overhand_game::loaded::Loaded;
use overhand_problem::Language;
use overhand_project::{Project, Request};
use overhand_proxies::load_game;
use overhand_simulator as simulator;

use super::page::check_report_name;
use super::{Baseline, PlayedGame, Run, Snapshot, Study, write_report};
use crate::simulate::{SimulateOptions, load_kit, simulate};
use crate::{Report, Result};

/// Simulates, and writes the findings to `file`. They are in Spanish if the cards are.
///
/// `people` gives the games of the same variant that people have finished, from the folder of the game's records.
pub fn simulate_to_page(
    request: &Request,
    options: &SimulateOptions,
    file: &Path,
    people: &dyn Fn(&Path) -> Vec<PlayedGame>,
    watch: &(dyn Fn(&simulator::Snapshot<'_>) + Sync),
) -> Report {
    if let Err(problem) = check_report_name(file) {
        return Report::of(problem);
    }
    // The game is read before it is played, since it may be edited during a long run.
    let mut loading = Report::default();
    let Some(kit) = load_kit(request, options.seats, &mut loading) else {
        return loading;
    };
    let versions = match Versions::read(request, options) {
        Ok(versions) => versions,
        Err(problem) => return Report::of_game(request, vec![problem]),
    };
    let simulated = simulate(request, options, &AtomicBool::new(false), watch);
    let mut report = simulated.report;
    let Some(played) = simulated.run else {
        return report;
    };

    let differences = played.summary.against.clone();
    let run = Run::new(&kit, &options.plan, versions.snapshot, played);
    let mut baseline = None;
    if let Some(snapshot) = &versions.other
        && differences.is_some()
    {
        baseline = Some(Baseline {
            variant: options.against.as_deref(),
            snapshot,
            has_same_bots: true,
            differences,
        });
    }
    let loaded = &versions.loaded;
    let is_spanish = loaded.game.language().split('-').next() == Some("es");
    let study = Study {
        run: &run,
        baseline,
        people: &people(&loaded.project.home),
        language: if is_spanish {
            Language::Spanish
        } else {
            Language::English
        },
    };
    if let Err(problem) = write_report(loaded, &study, file, &mut report) {
        report.problems.push(problem);
    }
    report
}

/// The game that is played, and the variant that it is compared with.
struct Versions {
    loaded: Loaded,
    snapshot: Snapshot,
    other: Option<Snapshot>,
}

impl Versions {
    fn read(request: &Request, options: &SimulateOptions) -> Result<Self> {
        let loaded = load(request, request.variant.clone())?;
        loaded.settle(&|| {});
        let mut other = None;
        if options.against.is_some() {
            other = Some(Snapshot::of(&load(request, options.against.clone())?));
        }
        Ok(Self {
            snapshot: Snapshot::of(&loaded),
            loaded,
            other,
        })
    }
}

/// The problems that do not stop a load are left to the simulation, which reports them.
fn load(request: &Request, variant: Option<String>) -> Result<Loaded> {
    let request = Request {
        is_for_play: true,
        variant: variant.clone(),
        ..request.clone()
    };
    let project = Arc::new(Project::open(&request)?);
    let edition = Edition {
        language: request.language.clone(),
        variant,
    };
    let game = load_game(&project, &request, &edition, &mut Vec::new())?;
    Ok(Loaded::new(project, game, Vec::new(), None))
}
