//! The versions of stored files. A file from a newer Overhand is refused, and never rewritten.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};

use crate::{Result, messages};

/// The newest version of most files' formats.
const FORMAT: u32 = 1;

/// Refuses a file that a later Overhand wrote, which this one might misread.
pub fn check_format(json: &Json) -> Result<()> {
    check_format_up_to(json, FORMAT)
}

/// As [`check_format`], for a kind of file whose `newest` version is past the first.
pub fn check_format_up_to(json: &Json, newest: u32) -> Result<()> {
    json.object()?;
    if let Some(format) = json.get("format")
        && format.number()? > newest.into()
    {
        return Err(Problem::error(Kind::NewerFormat, messages::newer_format())
            .hint(messages::update_overhand())
            .at(format.place.clone()));
    }
    Ok(())
}

/// As [`check_format`], but accepts a file that is wrong in any other way, since its own reader reports that.
pub fn check_not_newer(json: &Json) -> Result<()> {
    match check_format(json) {
        Err(problem) if problem.kind == Kind::NewerFormat => Err(problem),
        _ => Ok(()),
    }
}
