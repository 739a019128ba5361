//! What drawing a game's cards has really used, which is all that its pack may hold.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use overhand_template::ReadLog;
use parking_lot::Mutex;

/// Filled in from any thread while cards are drawn.
#[derive(Debug, Default)]
pub struct Usage {
    /// The cells that templates and filters have read.
    pub cells: ReadLog,
    /// The file of each picture, by the name or link that a cell or a template gave it.
    pub pictures: Mutex<BTreeMap<String, PathBuf>>,
    /// The files that SVG pictures link to.
    pub linked_files: Mutex<BTreeSet<PathBuf>>,
    /// The families of the fonts that were downloaded.
    pub fonts: Mutex<BTreeSet<&'static str>>,
}
