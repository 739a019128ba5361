//! Finds the columns of a deck of questions that hold the answers to choose from.

use overhand_sheet::{Column, Part, heads_wrong_answers};

/// One such column.
pub(super) struct OptionColumn {
    /// Its position among the deck's columns.
    pub at: usize,
    /// The letter or the number that an answer may refer to it by.
    pub letter: String,
}

/// The steps, and the labelled lines whose headers run in a series, such as `Option A` and `Option B`.
pub(super) fn option_columns(columns: &[Column]) -> Vec<OptionColumn> {
    let mut options = Vec::new();
    for (at, column) in columns.iter().enumerate() {
        let letter = match (column.part, split_letter(&column.header)) {
            (Part::Step, Some((_, letter))) => letter.to_string(),
            (Part::Step, None) => (options.len() + 1).to_string(),
            (Part::Line, Some((stem, letter))) if is_series(columns, stem) => letter.to_string(),
            _ => continue,
        };
        options.push(OptionColumn { at, letter });
    }
    options
}

/// The positions of the columns that hold wrong answers.
pub(super) fn wrong_columns(columns: &[Column]) -> Vec<usize> {
    let mut wrong = Vec::new();
    for (at, column) in columns.iter().enumerate() {
        if column.part == Part::Answer && heads_wrong_answers(&column.header) {
            wrong.push(at);
        }
    }
    wrong
}

fn is_series(columns: &[Column], stem: &str) -> bool {
    let has_stem =
        |column: &&Column| split_letter(&column.header).is_some_and(|(own, _)| own == stem);
    columns.iter().filter(has_stem).count() > 1
}

/// Parts a header such as `Option B`, `choice2` or `C)` into its stem and its letter or digit.
fn split_letter(header: &str) -> Option<(&str, char)> {
    let header = header.trim_end_matches([' ', ')', '.', ':']);
    let letter = header.chars().next_back()?;
    let stem = header.strip_suffix(letter)?;
    let stands_alone = if letter.is_ascii_digit() {
        !stem.ends_with(char::is_numeric)
    } else {
        !stem.ends_with(char::is_alphanumeric)
            || letter.is_uppercase() && stem.ends_with(char::is_lowercase)
    };
    (letter.is_ascii_alphanumeric() && stands_alone).then_some((stem, letter.to_ascii_uppercase()))
}
