//! The pages of a rulebook, set for the page as its text is typed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EditionName, ProblemView};

/// What a rulebook is printed on.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct RulebookTask {
    /// The paper, in place of the game's own.
    pub paper: Option<String>,
    /// Whether the paper is folded in half, into a booklet.
    pub booklet: Option<bool>,
}

/// A rulebook to set, perhaps with a text that has not been saved.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct RulebookRequest {
    /// The language and variant.
    pub edition: Option<EditionName>,
    /// What it is printed on, which decides the size of its pages.
    pub print: RulebookTask,
    /// The text as it is being typed. Nothing is saved.
    pub text: Option<String>,
}

/// The files of one edition's rulebook.
#[derive(Serialize, TS)]
pub struct RulebookFile {
    /// The file that has its rules, or none if the game names no rulebook.
    pub file: Option<String>,
    /// The file that its translation belongs in, if it needs one and has none.
    pub missing_translation: Option<String>,
}

/// A rulebook that has been set.
#[derive(Serialize, TS)]
pub struct RulebookView {
    /// The width of a page, in pixels at 300 dpi.
    pub width: f64,
    /// The height of a page.
    pub height: f64,
    /// Its pages, in the order of reading.
    pub pages: Vec<RulebookPage>,
    /// What may not have come out as it was meant.
    pub problems: Vec<ProblemView>,
}

/// One page of a rulebook.
#[derive(Serialize, TS)]
pub struct RulebookPage {
    /// Names its picture for the picture route. It changes only if the page does.
    pub hash: String,
    /// The line of the text that it starts with. A cover and a table of contents have none.
    pub first_line: Option<u32>,
}
