//! The record of one simulation. The studio stores it, so keys may be added to it but not changed.

use std::collections::BTreeMap;

use overhand_problem::Language;
use overhand_rules::Kit;
use overhand_simulator::{self as simulator, Bot, Comparison, Plan, Samples, Summary};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Snapshot;

/// What a simulation was asked to play. Two runs with one seed are dealt the same games.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RunSettings {
    /// How many games.
    pub games: u32,
    /// Decides every deal and every bot's choice.
    pub seed: u64,
    /// One bot for all seats, or one for each.
    pub bots: Vec<Bot>,
}

/// One simulation of one state of the game.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    /// What it was asked to play.
    pub settings: RunSettings,
    /// The game as it was then.
    pub snapshot: Snapshot,
    /// What came of the games that were played, which are fewer than were asked for if it was stopped.
    pub played: simulator::Run,
    /// Each seat's colour, as #rrggbb.
    pub(super) colors: BTreeMap<String, String>,
    /// What the simulator had to say that is not about one game.
    pub(super) warnings: Vec<Warning>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Warning {
    pub english: String,
    pub spanish: String,
}

impl Run {
    /// The record of a simulation that has ended.
    pub fn new(kit: &Kit, plan: &Plan, snapshot: Snapshot, played: simulator::Run) -> Self {
        let mut warnings = Vec::new();
        for problem in &played.problems {
            // The faults of single games are in the summary already.
            if !problem.args.contains_key("fault") {
                warnings.push(Warning {
                    english: problem.message(),
                    spanish: problem.whole_text().in_language(Language::Spanish),
                });
            }
        }
        let seats = kit.setup.seats.iter();
        Self {
            settings: RunSettings {
                games: plan.game_count(),
                seed: plan.seed,
                bots: plan.bots.clone(),
            },
            snapshot,
            played,
            colors: seats
                .map(|seat| (seat.id.clone(), seat.color.clone()))
                .collect(),
            warnings,
        }
    }

    /// The record of a simulation that is still being played, which cannot be compared with another yet.
    pub fn so_far(kit: &Kit, plan: &Plan, snapshot: Snapshot, summary: Summary) -> Self {
        let played = simulator::Run {
            summary,
            samples: Samples::default(),
            problems: Vec::new(),
        };
        Self::new(kit, plan, snapshot, played)
    }

    /// Its figures.
    pub fn summary(&self) -> &Summary {
        &self.played.summary
    }

    /// Whether it played all the games that it was asked to.
    pub fn is_whole(&self) -> bool {
        self.summary().games >= self.settings.games
    }

    /// How many of its games came to an end.
    pub(super) fn finished(&self) -> u32 {
        let summary = self.summary();
        summary.games.saturating_sub(summary.unfinished)
    }

    /// Another run, as what this one is compared with.
    pub fn against<'a>(&self, other: &'a Self) -> Baseline<'a> {
        let has_ended = |run: &Self| run.played.samples != Samples::default();
        let mut differences = None;
        if has_ended(self) && has_ended(other) {
            differences = Some(simulator::compare(&self.played, &other.played));
        }
        Baseline {
            variant: other.summary().variant.as_deref(),
            snapshot: &other.snapshot,
            has_same_bots: self.settings.bots == other.settings.bots,
            differences,
        }
    }
}

/// What a run is compared with: an earlier run, or a run of another variant.
pub struct Baseline<'a> {
    pub(super) variant: Option<&'a str>,
    pub(super) snapshot: &'a Snapshot,
    pub(super) has_same_bots: bool,
    /// There are none until both runs have finished some games and ended.
    pub(super) differences: Option<Comparison>,
}

/// A game that people played to its end at the table.
#[derive(Debug, Clone)]
pub struct PlayedGame {
    /// The seats that won. There are none in a draw.
    pub winners: Vec<String>,
    /// How many moves it took.
    pub moves: u32,
}
