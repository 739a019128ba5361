//! The versions of stored files. A file from a newer Overhand is refused, and never rewritten.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};

use crate::Result;

/// The newest version of most files' formats.
const FORMAT: u32 = 1;

/// Refuses a file that a later Overhand wrote, which this one might misread.
pub fn check_format(json: &Json) -> Result<()> {
    check_format_up_to(json, FORMAT)
}

/// As [`check_format`], for a kind of file whose `newest` version is past the first.
pub fn check_format_up_to(json: &Json, newest: u32) -> Result<()> {
    json.object()?;
    match json.get("format") {
        Some(format) if format.number()? > newest.into() => {
            let problem =
                Problem::error(Kind::NewerFormat, "this file was made by a newer Overhand");
            Err(problem
                .hint("update Overhand to open it")
                .at(format.place.clone()))
        }
        _ => Ok(()),
    }
}

/// As [`check_format`], for a file whose other faults are left to another.
pub fn check_not_newer(json: &Json) -> Result<()> {
    check_format(json)
        .err()
        .filter(|problem| problem.kind == Kind::NewerFormat)
        .map_or(Ok(()), Err)
}
