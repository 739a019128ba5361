//! What a simulation found. Rates are percentages, effects are in points of win rate, and margins are at 95%.

use std::collections::BTreeMap;

use overhand_problem::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::plan::Lineup;
use crate::statistics::{Estimate, Series};

/// A finished or stopped simulation. It can be stored, and compared with a later one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The figures.
    pub summary: Summary,
    /// What [`compare`](crate::compare) needs.
    pub samples: Samples,
    /// The faults, each with its seed and its line, and the warnings. They are not stored.
    #[serde(skip)]
    pub problems: Vec<Problem>,
}

/// The sums behind a run's figures, by groups of games. Their size does not depend on the number of games.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Samples {
    pub(crate) wins: BTreeMap<String, Series>,
    pub(crate) scores: BTreeMap<String, Series>,
    pub(crate) draws: Series,
    pub(crate) moves: Series,
    pub(crate) measures: BTreeMap<String, Series>,
    /// By each card's lasting key.
    pub(crate) cards: BTreeMap<String, Series>,
}

/// The figures of a simulation. Those of results and length are of the games that were finished.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "Simulation")]
pub struct Summary {
    /// How many games were played, including the unfinished ones.
    pub games: u32,
    /// How many of them had no winner.
    pub draws: u32,
    /// How many of them met a fault, or did not end.
    pub unfinished: u32,
    /// The mean number of choices in a game.
    pub moves: f64,
    /// The figures of each seat, by its id.
    pub seats: BTreeMap<String, SeatFigures>,
    /// The figures of each card that is dealt, the best first.
    pub cards: Vec<CardFigures>,
    /// The ids of the seats, in their order round the table.
    pub seat_order: Vec<String>,
    /// The seed of the whole run.
    #[ts(type = "number")]
    pub seed: u64,
    /// The variant that was played, if any.
    pub variant: Option<String>,
    /// Who played.
    pub lineup: Lineup,
    /// The percentage of draws.
    pub draw_rate: Estimate,
    /// How long the games were.
    pub length: Length,
    /// How far skill beats chance, if that was measured.
    pub skill: Option<Skill>,
    /// Each id that choices had, in alphabetical order.
    pub choices: Vec<ChoiceFigures>,
    /// What the script gave to `table.measure`, in alphabetical order.
    pub measures: Vec<MeasureFigures>,
    /// Some games that are worth a look.
    pub examples: Vec<Example>,
    /// What kept games from being finished.
    pub faults: Vec<Fault>,
    /// What differs from another variant or an earlier run, if one was compared.
    pub against: Option<Comparison>,
}

/// How one seat did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SeatFigures {
    /// How many games it won, alone or with others.
    pub wins: u32,
    /// Its mean score, if it was given any.
    pub score: Option<f64>,
    /// The margin of that.
    pub score_margin: Option<f64>,
    /// The percentage of games that it won.
    pub win_rate: Estimate,
}

/// How many moves the games took.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "GameLength")]
pub struct Length {
    /// The mean.
    pub mean: Estimate,
    /// The fewest.
    pub shortest: u32,
    /// The number that half of the games stayed within.
    pub median: u32,
    /// The most.
    pub longest: u32,
    /// At most 20 bars of equal width, from the shortest games to the longest.
    pub histogram: Vec<Bar>,
}

/// One bar of the histogram of lengths.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "LengthBar")]
pub struct Bar {
    /// The fewest moves that it counts.
    pub from: u32,
    /// The most moves that it counts.
    pub to: u32,
    /// How many games took so many.
    pub games: u32,
}

/// How a `search` bot did against `random` ones, taking each seat in turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Skill {
    /// How many games it finished.
    pub games: u32,
    /// How many moves it imagined for each choice.
    pub effort: u32,
    /// The percentage of them that it won.
    pub win_rate: Estimate,
    /// The percentage that a `random` bot wins in the same seats.
    pub chance: Estimate,
    /// The first less the second.
    pub advantage: Estimate,
}

/// How often one kind of choice was taken.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ChoiceFigures {
    /// The choices' id.
    pub id: String,
    /// At how many decisions it was on offer.
    #[ts(type = "number")]
    pub offered: u64,
    /// At how many it was taken.
    #[ts(type = "number")]
    pub taken: u64,
}

/// One of the designer's own figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct MeasureFigures {
    /// The name that the script gave it.
    pub name: String,
    /// How many numbers were given.
    #[ts(type = "number")]
    pub count: u64,
    /// Their mean.
    pub mean: f64,
    /// The margin of that.
    pub margin: f64,
    /// The least of them.
    pub least: f64,
    /// The greatest of them.
    pub most: f64,
}

/// What one card does for the seat that gets it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CardFigures {
    /// The id that people know it by.
    pub id: String,
    /// How much getting it, rather than an average one of the cards that could have come, changes the chance of winning.
    pub effect: f64,
    /// The margin of that. It is 100 if the effect could not be measured.
    pub margin: f64,
    /// Whether it stands out from the rest of its deck by more than luck can explain.
    pub flag: Option<Flag>,
    /// Its lasting key.
    pub key: String,
    /// The id of its deck.
    pub deck: String,
    /// The name that players read.
    pub name: String,
    /// How seats got it, or none if they never did by chance.
    pub basis: Option<Basis>,
    /// How often they got it in that way.
    #[ts(type = "number")]
    pub times: u64,
    /// At how many decisions a choice with this card was on offer.
    #[ts(type = "number")]
    pub offered: u64,
    /// At how many such a choice was taken.
    #[ts(type = "number")]
    pub taken: u64,
}

/// The way in which a card stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CardFlag")]
pub enum Flag {
    /// Getting it wins games.
    Strong,
    /// Getting it loses games.
    Weak,
}

/// The chance event on which a card's effect is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EffectBasis")]
pub enum Basis {
    /// It was drawn or dealt from a shuffled stack.
    Drawn,
    /// A `random` bot picked it from among face-up cards that belonged to nobody, as in a market.
    Picked,
}

/// A game that is worth a look. The run's lineup replays it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ExampleGame")]
pub struct Example {
    /// Why it was kept.
    pub why: Reason,
    /// The seat that won, if that is why.
    pub seat: Option<String>,
    /// The game's own seed.
    #[ts(type = "number")]
    pub seed: u64,
    /// How many moves it took.
    pub moves: u32,
}

/// Why a game was kept as an example.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ExampleReason")]
pub enum Reason {
    /// No game was shorter.
    Shortest,
    /// No game was longer.
    Longest,
    /// It is the first that one seat won.
    Win,
    /// It is the first draw.
    Draw,
}

/// Something that kept games from being finished.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SimulationFault")]
pub struct Fault {
    /// What went wrong in the first such game, in English.
    pub message: String,
    /// The script's file and line, if they are known.
    pub at: Option<String>,
    /// The same message in Spanish.
    pub spanish: String,
    /// The script's file alone.
    pub file: Option<String>,
    /// The line alone.
    pub line: Option<u32>,
    /// How many games it ended.
    pub games: u32,
    /// The seed of the first of them.
    #[ts(type = "number")]
    pub seed: u64,
    /// Who played that game. It differs from the run's lineup in a game that measured skill.
    pub lineup: Lineup,
}

/// What differs between this run and another one on the same seeds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "RunComparison")]
pub struct Comparison {
    /// The variant that the other run played, if any.
    pub variant: Option<String>,
    /// How many games the other run played.
    pub games: u32,
    /// The win rate of each seat that both have, by its id.
    pub wins: BTreeMap<String, Difference>,
    /// The mean score of each seat that has one in both.
    pub scores: BTreeMap<String, Difference>,
    /// The percentage of draws.
    pub draws: Option<Difference>,
    /// The mean number of moves.
    pub moves: Option<Difference>,
    /// The mean of each measure that both have, by its name.
    pub measures: BTreeMap<String, Difference>,
    /// The effect of each card that was measured in both, by its lasting key.
    pub cards: BTreeMap<String, Difference>,
}

/// One figure in two runs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "FigureDifference")]
pub struct Difference {
    /// The figure in this run.
    pub this: f64,
    /// The figure in the other run.
    pub other: f64,
    /// The first less the second.
    pub difference: f64,
    /// The margin of that difference.
    pub margin: f64,
    /// Whether it is more than luck can explain. For cards, that allows for how many were compared.
    pub is_clear: bool,
}
