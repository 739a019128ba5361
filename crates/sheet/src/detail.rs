//! What a workbook's cell may have besides its text: emphasis, a formula or a picture.

use std::sync::Arc;

use overhand_problem::{Kind, Level, Problem};
use serde::{Deserialize, Serialize};

use crate::messages;

/// The rarer properties of a cell, kept apart so that a plain cell stays small.
#[derive(Debug, Clone, Default)]
pub struct Detail {
    /// The emphasised stretches of the cell's text, in order.
    pub emphasis: Vec<Stretch>,
    /// Set if the text is a formula's result.
    pub formula: Option<Arc<Formula>>,
    /// Set if the formula's result was saved before an edit that may have changed it.
    pub is_stale: bool,
    /// Set if the cell stands for a picture inside the workbook. Its text then ends as an image
    /// file's name does.
    pub picture: Option<Embedded>,
}

/// Some words of a cell that stand out from the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// The byte of the cell's text at which it starts.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// How it stands out.
    pub style: Style,
}

/// How some text is set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Style {
    /// Whether it is bold.
    pub bold: bool,
    /// Whether it is in italics.
    pub italic: bool,
    /// Whether it is struck out.
    #[serde(skip)]
    pub struck: bool,
    /// Its red, green and blue.
    pub color: Option<[u8; 3]>,
}

/// What is known of the formula in a cell.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Formula {
    /// Whether it only fetches a value from elsewhere, as `=Stats!B2` and `=VLOOKUP(…)` do.
    pub only_fetches: bool,
    /// The names of the worksheets that it names, each once.
    pub worksheets: Vec<String>,
}

/// A picture inside a workbook.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Embedded {
    /// The positions among the worksheet's drawings of the pictures that lie over the cell. There
    /// are none if the picture is the cell's value.
    pub(crate) floating: Vec<usize>,
}

/// The problem for a cell whose formula's result is out of date.
pub fn stale_result(level: Level) -> Problem {
    Problem::new(level, Kind::StaleResult, messages::result_is_stale())
        .hint(messages::open_and_save_to_refresh())
}
