//! What the page asks of the balance lab, and what it is shown.

use overhand_jobs::lab::{Findings, RunSettings};
use overhand_simulator::Lineup;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EditionName, ProblemView};

/// Says which findings are wanted: those of an edition's last run, or of the one that is being played.
#[derive(Deserialize, TS)]
pub struct LabQuestion {
    /// Its variant has the runs, and its language is that of the cards in a report.
    pub edition: EditionName,
    /// What the run is compared with.
    pub against: Against,
    /// Whether the findings are worded in Spanish, and not in English.
    pub is_spanish: bool,
}

/// What a run is compared with.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Against {
    /// Nothing.
    Nothing,
    /// The last run by the same bots before the game was changed.
    Last,
    /// One of the runs that are kept.
    Run {
        /// Its number.
        number: u32,
    },
    /// The last run of another variant.
    Variant {
        /// None stands for the game with no variant.
        variant: Option<String>,
    },
}

/// Starts a run.
#[derive(Deserialize, TS)]
pub struct LabStart {
    /// The edition to play.
    pub edition: EditionName,
    /// If this is a variant, it is played too, unless its last run will do.
    pub against: Against,
    /// How many games, and by which bots.
    pub settings: RunSettings,
}

/// The lab at one moment.
#[derive(Serialize, TS)]
pub struct LabView {
    /// Whether a script states the game's rules.
    pub has_rules: bool,
    /// The first of the game's scripts, if it has any.
    pub script: Option<String>,
    /// Why the game cannot be played, or why the last run was lost.
    pub problems: Vec<ProblemView>,
    /// Set while games are being played.
    pub progress: Option<LabProgress>,
    /// The run that is being played, or else the last.
    pub run: Option<RunView>,
    /// The runs before it, the newest first.
    pub earlier: Vec<EarlierRun>,
}

/// How far the lab has come with the games that it is playing.
#[derive(Clone, Serialize, TS)]
pub struct LabProgress {
    /// The variant that they are of.
    pub variant: Option<String>,
    /// Whether they are the further games that set skill against chance.
    pub is_testing_skill: bool,
    /// How many have been played.
    pub done: u32,
    /// How many there will be.
    pub total: u32,
}

/// Asks for one simulated game.
#[derive(Deserialize, TS)]
pub struct LabGame {
    /// The edition that it is a game of.
    pub edition: EditionName,
    /// Which game it is.
    pub which: WhichGame,
    /// Who played it.
    pub lineup: Lineup,
}

/// Names a simulated game.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum WhichGame {
    /// By its own seed.
    Seed {
        /// That seed.
        seed: u64,
    },
    /// By its place in a run.
    Number {
        /// The run's seed.
        run_seed: u64,
        /// The game's number, counted from 1.
        number: u32,
    },
}

/// What happened in one simulated game.
#[derive(Serialize, TS)]
pub struct GameSteps {
    /// The game's own seed.
    pub seed: u64,
    /// How many of its first moves are not listed.
    pub skipped: usize,
    /// The other moves.
    pub steps: Vec<GameStep>,
    /// The seats that won, if it was finished.
    pub winners: Option<Vec<String>>,
    /// What kept it from being finished.
    pub fault: Option<ProblemView>,
}

/// One move of a simulated game.
#[derive(Serialize, TS)]
pub struct GameStep {
    /// The id of the seat that made it.
    pub seat: String,
    /// That seat's colour.
    pub color: String,
    /// The choice's label, or else its id.
    pub choice: String,
    /// The name of its card, unless the label has that already.
    pub card: Option<String>,
    /// What the script said meanwhile.
    pub said: Vec<String>,
}

/// One run, in words and charts.
#[derive(Serialize, TS)]
pub struct RunView {
    /// What it was asked to play.
    pub settings: RunSettings,
    /// How many games it has played.
    pub games: u32,
    /// Who played them.
    pub lineup: Lineup,
    /// What has been changed in the game since.
    pub changes_since: Vec<String>,
    /// Whether the variant that it is to be compared with has no run as it is today.
    pub lacks_other: bool,
    /// What it shows.
    pub findings: Findings,
}

/// A run that can be compared with.
#[derive(Serialize, TS)]
pub struct EarlierRun {
    /// Runs are numbered from 1.
    pub number: u32,
    /// How many games it played.
    pub games: u32,
    /// The first thing that was changed for it, if anything was.
    pub change: Option<String>,
}
