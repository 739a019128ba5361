//! The errors that several formats share.

use std::fmt::Display;

use overhand_problem::{Kind, Place, Problem, Text};

use crate::messages;

pub(super) fn not_a_spreadsheet(file: &Place) -> Problem {
    Problem::error(Kind::BadSheet, messages::not_a_spreadsheet())
        .hint(messages::save_as_spreadsheet())
        .at(file.clone())
}

pub(super) fn damaged(file: &Place, reason: Text) -> Problem {
    Problem::error(Kind::BadSheet, messages::sheet_damaged(reason))
        .hint(messages::save_as_spreadsheet())
        .at(file.clone())
}

/// The error for a file that a library could not read, with the library's own words as the reason.
pub(super) fn unreadable(file: &Place, error: impl Display) -> Problem {
    damaged(file, Text::verbatim(error))
}

pub(super) fn has_password(file: &Place) -> Problem {
    Problem::error(Kind::BadSheet, messages::locked_with_password())
        .hint(messages::save_without_password())
        .at(file.clone())
}
