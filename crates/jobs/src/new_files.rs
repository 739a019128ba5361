//! Adds files to a game or to the user's library, without ever replacing one.

use std::path::Path;

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{NewFiles, shown};
use overhand_store as store;

use crate::{Report, Result, messages};

/// Writes all the files, or none if one would replace something different. The report lists them all.
pub(crate) fn write_new(folder: &Path, files: Result<NewFiles>) -> Report {
    let mut report = Report::default();
    match files.and_then(|files| write_missing(folder, &files)) {
        Ok(outputs) => report.outputs = outputs,
        Err(problem) => report.problems.push(problem),
    }
    report.settle();
    report
}

fn write_missing(folder: &Path, files: &NewFiles) -> Result<Vec<String>> {
    let _turn = store::turn_to_rewrite();
    let mut missing = Vec::new();
    let mut outputs = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        let file = shown(&path);
        if !store::exists(&path) {
            missing.push((path, bytes));
        } else if !store::read(&path, name, bytes.len() as u64).is_ok_and(|old| old == *bytes) {
            return Err(
                Problem::error(Kind::CannotWrite, messages::file_exists(&file))
                    .hint(messages::rename_or_move_it_first())
                    .at(Place::file(file)),
            );
        }
        outputs.push(file);
    }
    for (path, bytes) in missing {
        store::create_new(&path, bytes)?;
    }
    Ok(outputs)
}
