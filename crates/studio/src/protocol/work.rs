//! Jobs that the page starts, and news from the server.

use std::collections::BTreeMap;

use overhand_jobs::{Download, PrintReport};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EditionName, ProblemView, RulebookTask};

/// A job, and the edition to run it in.
#[derive(Debug, Deserialize, TS)]
pub struct TaskRequest {
    /// The language and variant.
    #[ts(optional)]
    pub edition: Option<EditionName>,
    /// The job.
    #[serde(flatten)]
    pub task: Task,
}

/// A job. Its results go under `out/`. Lengths, papers and formats are typed as on the command line.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task {
    /// Makes a picture of each card.
    Render(RenderTask),
    /// Makes a PDF, and records what it holds.
    Print(PrintTask),
    /// Makes a PDF to look at, and records nothing.
    Preview(PreviewTask),
    /// Makes the files for a virtual table or a print shop.
    Export(ExportTask),
    /// Makes a tuck box.
    Box(BoxTask),
    /// Makes a PDF of the rules.
    Rulebook(RulebookTask),
    /// Makes a printer's calibration sheet, or remembers what was read from it.
    Calibrate(CalibrateTask),
    /// Fetches again everything that the game has from the network.
    Fetch,
    /// Downloads a Noto font into the game.
    Font(FontTask),
}

/// The cards that a job is for. It is for every card of the edition unless these say otherwise.
#[derive(Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct CardChoice {
    /// Whether to take every language and variant, whichever edition the request names.
    pub all: Option<bool>,
    /// The keys of the cards.
    pub only: Option<Vec<String>>,
    /// The id of one deck.
    pub deck: Option<String>,
}

/// The options of a render.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct RenderTask {
    /// The cards to render.
    #[serde(flatten)]
    pub cards: CardChoice,
    /// Whether to paint again the faces that have not changed.
    pub force: Option<bool>,
    /// The format of the pictures.
    pub format: Option<String>,
    /// The resolution.
    pub dpi: Option<f64>,
    /// The width in pixels, in place of a resolution.
    pub width: Option<u32>,
    /// How far each picture continues past the cut.
    pub bleed: Option<String>,
}

/// The options of a print. It takes the others from `print` in `game.json`.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PrintTask {
    /// The cards to print.
    #[serde(flatten)]
    pub cards: CardChoice,
    /// Whether to print only what has changed since an earlier print.
    pub changed: Option<bool>,
    /// The number of the print that the changes are counted from, in place of the last.
    pub since: Option<u32>,
    /// Whether to print one copy of each card that has any.
    pub one_of_each: Option<bool>,
    /// How many copies to print of the cards with these keys.
    pub copies: Option<BTreeMap<String, u32>>,
    /// The paper.
    pub paper: Option<String>,
    /// How far each card continues past the cut.
    pub bleed: Option<String>,
}

/// The options of a preview.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PreviewTask {
    /// The print to show.
    #[serde(flatten)]
    pub print: PrintTask,
    /// Whether to show every sheet, and not only the first ones.
    pub force: Option<bool>,
}

/// The options of an export.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ExportTask {
    /// The cards to export.
    #[serde(flatten)]
    pub cards: CardChoice,
    /// `tts`, `screentop` or a shop.
    pub target: String,
    /// The format of the pictures.
    pub format: Option<String>,
    /// The width of a card in pixels.
    pub width: Option<u32>,
    /// The address at which the pictures will be hosted.
    pub url: Option<String>,
}

/// The options of a tuck box.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct BoxTask {
    /// The cards that the box must hold.
    #[serde(flatten)]
    pub cards: CardChoice,
    /// The paper.
    pub paper: Option<String>,
    /// The thickness of one card.
    pub thickness: Option<String>,
    /// The room to allow for sleeves.
    pub sleeve: Option<String>,
}

/// The options of a calibration.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct CalibrateTask {
    /// The paper.
    pub paper: Option<String>,
    /// The offset of the backs, to remember for the game's printer.
    pub offset: Option<String>,
}

/// The font to download.
#[derive(Debug, Deserialize, TS)]
pub struct FontTask {
    /// Its family, such as `Noto Sans JP`.
    pub target: String,
}

/// What a job has made. Files are named from the game's folder.
#[derive(Serialize, TS)]
pub struct TaskReport {
    /// The files that it wrote. For a render, these are the pictures.
    pub outputs: Vec<String>,
    /// How many pictures had to be painted.
    pub rendered: usize,
    /// How many pages the PDF has.
    pub pages: Option<usize>,
    /// The edge on which to turn the paper for the backs.
    pub flip: Option<&'static str>,
    /// The file that lists the pictures.
    pub manifest: Option<String>,
    /// The file that credits the icons and art.
    pub credits: Option<String>,
    /// What the ZIP route takes to give this job's files, and no others.
    pub download: Option<Download>,
    /// The cards that are in the PDF.
    pub printed: Vec<PrintedView>,
    /// What the record of prints says of each edition.
    pub prints: Vec<PrintReport>,
    /// Where the PDFs of earlier prints have gone.
    pub kept: Vec<String>,
    /// The printed cards that are out of date.
    pub take_out: Vec<TakeOutView>,
    /// Its errors, warnings and notes.
    pub problems: Vec<ProblemView>,
}

/// A card that is in the PDF.
#[derive(Serialize, TS)]
pub struct PrintedView {
    /// The card's key.
    pub key: String,
    /// Its name, or its id if it has none.
    pub name: String,
    /// How many copies the PDF has.
    pub copies: u32,
}

/// A card of an earlier print that should be taken out of its deck.
#[derive(Serialize, TS)]
pub struct TakeOutView {
    /// The deck that it is in.
    pub deck: String,
    /// Its name, or its id if it has none.
    pub name: String,
    /// How many copies to take out.
    pub copies: u32,
    /// The version that was printed.
    pub version: u32,
    /// Why it is out of date.
    #[ts(type = r#""changed" | "new_back" | "fewer" | "removed""#)]
    pub reason: &'static str,
}

/// The server's news. It is sent on connecting, and whenever any of it changes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Pulse {
    /// Grows whenever anything may look different.
    pub revision: u64,
    /// Grows whenever a check of the cards has ended.
    pub checks: u64,
    /// Whether the user has stopped Magic cards being looked up.
    pub is_stopped: bool,
    /// The work that is under way.
    pub activity: Option<Activity>,
}

/// The progress of some work.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Activity {
    /// What the work is.
    pub kind: ActivityKind,
    /// How many cards are done.
    pub done: usize,
    /// How many cards there are, or 0 until that is known.
    pub total: usize,
}

/// The kind of a task, or `look_up` while Magic cards are being fetched.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ActivityKind {
    /// [`Task::Render`] is running.
    Render,
    /// [`Task::Print`] is running.
    Print,
    /// [`Task::Preview`] is running.
    Preview,
    /// [`Task::Export`] is running.
    Export,
    /// [`Task::Box`] is running.
    Box,
    /// [`Task::Rulebook`] is running.
    Rulebook,
    /// [`Task::Calibrate`] is running.
    Calibrate,
    /// [`Task::Fetch`] is running.
    Fetch,
    /// [`Task::Font`] is running.
    Font,
    /// Magic cards are being fetched.
    LookUp,
}

impl Task {
    /// What the page is told is under way while this runs.
    pub fn activity(&self) -> ActivityKind {
        match self {
            Self::Render(_) => ActivityKind::Render,
            Self::Print(_) => ActivityKind::Print,
            Self::Preview(_) => ActivityKind::Preview,
            Self::Export(_) => ActivityKind::Export,
            Self::Box(_) => ActivityKind::Box,
            Self::Rulebook(_) => ActivityKind::Rulebook,
            Self::Calibrate(_) => ActivityKind::Calibrate,
            Self::Fetch => ActivityKind::Fetch,
            Self::Font(_) => ActivityKind::Font,
        }
    }

    /// The cards that it is for, if it is a job that takes cards.
    pub fn cards(&self) -> Option<&CardChoice> {
        match self {
            Self::Render(task) => Some(&task.cards),
            Self::Print(task) => Some(&task.cards),
            Self::Preview(task) => Some(&task.print.cards),
            Self::Export(task) => Some(&task.cards),
            Self::Box(task) => Some(&task.cards),
            Self::Rulebook(_) | Self::Calibrate(_) | Self::Fetch | Self::Font(_) => None,
        }
    }
}
