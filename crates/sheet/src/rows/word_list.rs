//! Lists of words beside their translations. Any word in one may look like a header, as "the house"
//! does, so its first row is a card unless something marks it out.

use std::collections::HashSet;

use crate::columns::split_language;
use crate::grid::Line;
use crate::text::is_capitals;
use crate::vocabulary::{SAMPLE_ROWS, is_word_list};
use crate::words::{Match, Sense, language_named, sense_of};

/// What the header of such a list may mean.
const HEADER_MEANINGS: [&str; 12] = [
    "name",
    "title",
    "thing",
    "term",
    "meaning",
    "question",
    "answer",
    "rules",
    "description",
    "list",
    "reverse",
    "id",
];

/// Whether the lines are a list of words in which nothing marks a row as the header.
pub(crate) fn has_no_header(lines: &[Line]) -> bool {
    if !is_word_list(lines) {
        return false;
    }
    let first = &lines[0];
    let below = &lines[1..lines.len().min(SAMPLE_ROWS)];
    let is_set_off = (first.is_bold && !below[0].is_bold)
        || (below[0].row > first.row + 1 && below[1].row == below[0].row + 1);
    let is_written_otherwise = first.filled().all(|(column, text)| {
        let is_alike = |line: &&Line| case_of(line.text(column)) == case_of(text);
        below.iter().filter(is_alike).count() * 5 < below.len()
    });
    // A title of two cells may stand above the header.
    !(is_set_off || is_written_otherwise || names_columns(first, 1) || names_columns(&below[0], 2))
}

/// Whether a text starts with a capital, and whether it is all capitals.
fn case_of(text: &str) -> (bool, bool) {
    (text.starts_with(char::is_uppercase), is_capitals(text))
}

/// Whether a row's words say what its columns hold. At least `enough` of them must be a language, or
/// a word for what such a list has.
fn names_columns(line: &Line, enough: usize) -> bool {
    let mut languages = HashSet::new();
    let mut known: Vec<Sense> = Vec::new();
    for (_, text) in line.filled() {
        // A code such as `de` may be a word itself, but `de, en` is a header.
        languages.extend(language_named(text, false));
        languages.extend(split_language(text).map(|(_, language)| language));
        let sense = sense_of(text);
        if sense.matched >= Match::Qualified {
            known.push(sense);
        }
    }
    if languages.len() >= enough {
        return true;
    }
    match &known[..] {
        [] => false,
        [only] => enough == 1 && HEADER_MEANINGS.iter().any(|meaning| only.has(meaning)),
        // Words that mean the same are a word and its translation.
        [first, others @ ..] => others.iter().any(|other| {
            let mut meanings = other.meanings.iter();
            !meanings.any(|meaning| first.meanings.contains(meaning))
                || (first.has("term") && other.has("meaning"))
        }),
    }
}
