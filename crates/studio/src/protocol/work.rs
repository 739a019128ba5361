//! Jobs that the page starts, and news from the server.

use std::collections::BTreeMap;

use overhand_jobs::{Download, PrintReport};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EditionName, ProblemView};

/// A print takes its other options from `print` in `game.json`. Results go under `out/`.
#[derive(Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Task {
    /// A `preview` is a print that is not recorded. `font` downloads the Noto font that `target` names, and
    /// `calibrate` with an `offset` remembers that for the game's printer.
    #[ts(
        type = r#""render" | "print" | "preview" | "export" | "box" | "calibrate" | "fetch" | "font""#
    )]
    pub kind: String,
    pub edition: Option<EditionName>,
    /// Every language and variant, whatever `edition` says.
    pub all: Option<bool>,
    /// The keys of the cards wanted.
    pub only: Option<Vec<String>>,
    pub deck: Option<String>,
    /// Has a render paint every face again, and a preview show every sheet.
    pub force: Option<bool>,
    pub changed: Option<bool>,
    /// The number of the print that the changes are counted from, in place of the last.
    pub since: Option<u32>,
    /// Whether to print one copy of each card that has any.
    pub one_of_each: Option<bool>,
    /// How many copies to print of the cards with these keys.
    pub copies: Option<BTreeMap<String, u32>>,
    /// `tts`, `screentop` or a shop.
    pub target: Option<String>,
    /// The rest are typed as on the command line.
    pub format: Option<String>,
    pub dpi: Option<f64>,
    pub width: Option<u32>,
    pub bleed: Option<String>,
    pub url: Option<String>,
    pub paper: Option<String>,
    pub thickness: Option<String>,
    pub sleeve: Option<String>,
    pub offset: Option<String>,
}

#[derive(Serialize, TS)]
pub struct TaskReport {
    /// For a render, the pictures.
    pub outputs: Vec<String>,
    pub rendered: usize,
    pub pages: Option<usize>,
    pub flip: Option<&'static str>,
    pub manifest: Option<String>,
    pub credits: Option<String>,
    /// What `api/zip` takes to give this job's files, and no others.
    pub download: Option<Download>,
    pub printed: Vec<PrintedView>,
    pub prints: Vec<PrintReport>,
    /// Where the PDFs of earlier prints have gone.
    pub kept: Vec<String>,
    pub take_out: Vec<TakeOutView>,
    pub problems: Vec<ProblemView>,
}

/// A card that is in the PDF.
#[derive(Serialize, TS)]
pub struct PrintedView {
    pub key: String,
    /// Its name, or its id if it has none.
    pub name: String,
    pub copies: u32,
}

#[derive(Serialize, TS)]
pub struct TakeOutView {
    pub deck: String,
    pub name: String,
    pub copies: u32,
    pub version: u32,
    #[ts(type = r#""changed" | "new_back" | "fewer" | "removed""#)]
    pub reason: &'static str,
}

/// Sent on connecting, and whenever any of it changes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Pulse {
    pub revision: u64,
    /// Grows whenever a check of the cards has ended.
    pub checks: u64,
    /// Whether the user has stopped Magic cards being looked up.
    pub is_stopped: bool,
    pub activity: Option<Activity>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Activity {
    /// A task's kind, or `look_up` while Magic cards are being fetched.
    pub kind: String,
    pub done: usize,
    pub total: usize,
}
