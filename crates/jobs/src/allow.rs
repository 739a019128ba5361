//! `allow`: opens a folder outside the games' own to them.

use std::path::Path;

use overhand_project::files::shown;

use crate::Report;

/// Lets every game read the files in a folder.
pub fn allow(folder: &Path) -> Report {
    match overhand_store::allow(folder) {
        Ok(list) => Report {
            outputs: vec![shown(&list)],
            ..Report::default()
        },
        Err(problem) => Report::of(problem),
    }
}
