//! Findings as they are drawn. Every text is in the reader's language, and is plain text.

use overhand_simulator::{Estimate, Flag, Lineup};
use serde::Serialize;
use ts_rs::TS;

/// All that is shown of one run.
#[derive(Debug, Serialize, TS)]
pub struct Findings {
    /// How many games were played, and by which bots.
    pub played: String,
    /// What matters most, a sentence each.
    pub verdicts: Vec<Verdict>,
    /// What it is compared with.
    pub comparison: Option<Comparison>,
    /// The seats' wins, the length, and so on.
    pub panels: Vec<Panel>,
    /// The flagged cards, and then the others from the strongest down.
    pub cards: Vec<CardFinding>,
    /// How to read a card's figure.
    pub cards_note: String,
    /// The effect that the ends of a card's bar stand for.
    pub cards_scale: f64,
    /// What went wrong.
    pub faults: Vec<FaultFinding>,
    /// Games that are worth watching.
    pub examples: Vec<ExampleFinding>,
}

/// One conclusion.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "LabVerdict")]
pub struct Verdict {
    /// Whether it calls for work.
    pub tone: Tone,
    /// A few words.
    pub title: String,
    /// The figures behind them.
    pub detail: String,
}

/// Whether a conclusion calls for work.
#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabTone")]
pub enum Tone {
    /// All is well.
    Good,
    /// It is neither good nor bad, or is not known yet.
    Plain,
    /// The designer should look at it.
    Warning,
    /// The game is broken.
    Bad,
}

/// What differs from another run.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "LabComparison")]
pub struct Comparison {
    /// Names the other run.
    pub title: String,
    /// What was changed in the game.
    pub changes: Vec<String>,
    /// The differences in the figures that are more than luck.
    pub effects: Vec<Consequence>,
    /// Says that there are none or more, or that the runs are not alike.
    pub note: String,
}

/// A figure that differs from the other run's by more than luck.
#[derive(Debug, Serialize, TS)]
pub struct Consequence {
    /// What it is a figure of.
    pub subject: String,
    /// The other run's value.
    pub before: String,
    /// This run's.
    pub after: String,
}

/// One chart.
#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "LabPanel")]
pub struct Panel {
    /// Tells it from the others.
    pub id: &'static str,
    /// What it shows.
    pub title: String,
    /// How to read it.
    pub note: String,
    /// Its figures.
    pub bars: Vec<Bar>,
    /// Whether the figures are percentages, which are drawn as bars.
    pub is_percent: bool,
    /// A percentage that the bars are to be judged by.
    pub mark: Option<f64>,
    /// A histogram.
    pub columns: Vec<Column>,
}

/// One figure of a chart.
#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "LabBar")]
pub struct Bar {
    /// What it is of.
    pub label: String,
    /// Its colour as #rrggbb, if it has one of its own.
    pub color: Option<String>,
    /// Whether it is only there to set off the others.
    pub is_muted: bool,
    /// The estimate.
    pub figure: Estimate,
    /// Such as `58.5%`.
    pub value: String,
    /// Such as `± 1.0`. It is empty for a count.
    pub margin: String,
    /// How it differs from the other run's.
    pub shift: Option<Shift>,
}

/// How a figure differs from the other run's.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "LabShift")]
pub struct Shift {
    /// The other run's value.
    pub before: f64,
    /// The same in figures, such as `61.2%`.
    #[serde(skip)]
    pub before_text: String,
    /// Such as `was 61.2%`.
    pub text: String,
    /// Whether the difference is more than luck.
    pub is_real: bool,
}

/// One column of a histogram.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "LabColumn")]
pub struct Column {
    /// What stands under it. Only some have a label.
    pub label: String,
    /// Its range and its count, in words.
    pub title: String,
    /// Its height, where the tallest has 1.
    pub height: f64,
}

/// What was found of one card.
#[derive(Debug, Serialize, TS)]
pub struct CardFinding {
    /// Its lasting key.
    pub key: String,
    /// Its name when the run was made.
    pub name: String,
    /// Whether it stands out.
    pub flag: Option<Flag>,
    /// The same in a word, or empty.
    pub flag_text: String,
    /// Its effect in points of win rate, if it was seen often enough.
    pub effect: Option<Estimate>,
    /// Such as `+4.1`, or why there is no figure.
    pub value: String,
    /// Such as `± 1.2`.
    pub margin: String,
    /// How its effect differs from the other run's.
    pub shift: Option<Shift>,
    /// How often bots took it, in words.
    pub usage: String,
    /// Whether the card itself differs from the other run's.
    pub is_changed: bool,
}

/// Something that went wrong in some games.
#[derive(Debug, Serialize, TS)]
pub struct FaultFinding {
    /// What happened.
    pub text: String,
    /// In how many games, and in which first.
    pub detail: String,
    /// The script that is at fault.
    pub file: Option<String>,
    /// The line in it.
    pub line: Option<u32>,
    /// The seed of the first game that it happened in.
    pub seed: u64,
    /// Who played that game.
    pub lineup: Lineup,
}

/// A game that is worth watching.
#[derive(Debug, Serialize, TS)]
pub struct ExampleFinding {
    /// Why.
    pub label: String,
    /// The game's own seed.
    pub seed: u64,
}
