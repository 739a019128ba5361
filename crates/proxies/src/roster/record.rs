//! The roster's file, which has a record of each line.

use overhand_magic::Snapshot;
use overhand_project::Project;
use overhand_project::files::LARGEST_JSON;
use overhand_store as store;
use serde::{Deserialize, Serialize};

const FILE: &str = "state/proxies.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct RosterFile {
    format: u32,
    lines: Vec<Record>,
}

/// One line, as it was last seen.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    /// The lasting key of its card.
    pub key: String,
    /// The file of its list.
    pub list: String,
    pub section: String,
    /// See [`Line::signature`](crate::line::Line::signature).
    #[serde(rename = "line")]
    pub signature: String,
    pub names_printing: bool,
    pub oracle_id: String,
    /// The id of its design.
    pub design: String,
    /// Whether its list has lost the line.
    pub is_gone: bool,
    /// The printing that the card had while its line named none, to which it returns if that choice is taken back.
    #[serde(rename = "usual", default, skip_serializing_if = "Option::is_none")]
    pub usual_printing: Option<Snapshot>,
}

/// The stored records, or none if the file is damaged or from a newer Overhand. A pack has its own file inside it.
pub(super) fn read(project: &Project) -> Option<Vec<Record>> {
    let path = if project.is_pack {
        project.folder.root().join(FILE)
    } else {
        project.home.join(FILE)
    };
    if !store::exists(&path) {
        return Some(Vec::new());
    }
    let bytes = store::read(&path, FILE, LARGEST_JSON).ok()?;
    let file: RosterFile = serde_json::from_slice(&bytes).ok()?;
    if file.format == FORMAT {
        Some(file.lines)
    } else {
        None
    }
}

/// Stores `records`, provided that the file still holds `expected`.
pub(super) fn replace(project: &Project, expected: &[Record], records: Vec<Record>) {
    if project.is_pack || project.home.join("state").is_symlink() {
        return;
    }
    let _turn = store::turn_to_rewrite();
    // If the file has changed, another load has seen the lists since this one began.
    if read(project).as_deref() != Some(expected) {
        return;
    }
    let file = RosterFile {
        format: FORMAT,
        lines: records,
    };
    if let Ok(bytes) = serde_json::to_vec_pretty(&file) {
        // A folder that cannot be written to can still be printed, so a failure is not reported.
        store::write(&project.home.join(FILE), &bytes).ok();
    }
}

/// The name and the text of the roster's file for a game's pack, with only the lines that the lists still have.
pub fn roster_for_pack(project: &Project) -> Option<(String, String)> {
    let mut lines = read(project)?;
    lines.retain(|record| !record.is_gone);
    if lines.is_empty() {
        return None;
    }
    let file = RosterFile {
        format: FORMAT,
        lines,
    };
    let text = serde_json::to_string(&file).ok()?;
    Some((FILE.to_owned(), text))
}
