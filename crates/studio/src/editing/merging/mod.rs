//! Makes a change to a file that has been changed elsewhere meanwhile, as long as the two changes do not touch.
//!
//! This is what lets Undo take back one cell after another program has edited a different one. The file has three
//! versions: `base` is what the change started from, `ours` is what it made, and `theirs` is what is there now.

mod csv;
mod json;

use overhand_project::files::has_extension;
use overhand_store::{Content, Rewrite};

/// The file as it is `now`, with the rewrite's change made to it. None if the two clash.
pub(super) fn merged(rewrite: &Rewrite, now: &Content) -> Option<Content> {
    let base = rewrite.before.bytes().ok()??;
    let ours = rewrite.after.bytes().ok()??;
    let theirs = now.bytes().ok()??;
    let bytes = if has_extension(&rewrite.file, &["json"]) {
        json::merged_json(&base, &ours, &theirs)?
    } else if has_extension(&rewrite.file, &["csv", "tsv"]) {
        csv::merged_csv(&base, &ours, &theirs)?
    } else if has_extension(&rewrite.file, &["xlsx", "xlsm", "ods"]) {
        overhand_sheet::merged_workbook(&rewrite.file, &base, &ours, &theirs)?
    } else {
        return None;
    };
    Some(Content::Bytes(bytes.into()))
}
