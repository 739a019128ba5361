//! The shape of a list of words beside their translations.

use std::collections::HashSet;

use crate::grid::Line;
use crate::text::width;

/// How many of a table's first rows are looked at.
pub(crate) const SAMPLE_ROWS: usize = 40;
const LONGEST_TERM: usize = 30;
const MOST_WORDS: usize = 4;

/// Whether the lines are two or three columns of short texts, nearly all of which differ.
pub(crate) fn is_word_list(lines: &[Line]) -> bool {
    let sample = &lines[..lines.len().min(SAMPLE_ROWS)];
    let Some(first) = sample.first() else {
        return false;
    };
    let count = first.filled().count();
    if sample.len() < 3
        || !(2..=3).contains(&count)
        || sample.iter().any(|line| line.filled().count() > count)
    {
        return false;
    }
    first.filled().all(|(column, text)| {
        let texts = sample.iter().map(|line| line.text(column));
        let terms: HashSet<&str> = texts.filter(|text| is_term(text)).collect();
        is_term(text) && terms.len() * 10 > sample.len() * 8
    })
}

fn is_term(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.contains(|c: char| c.is_ascii_digit() || "._#".contains(c))
        && width(text) <= LONGEST_TERM
        && text.split(' ').count() <= MOST_WORDS
}

/// Whether the lines are a list of words whose columns are about equally wide, as translations are.
pub(crate) fn holds_translations(lines: &[Line]) -> bool {
    if !is_word_list(lines) {
        return false;
    }
    let width_of = |(column, _)| -> usize {
        let sample = lines.iter().take(SAMPLE_ROWS);
        sample.map(|line| width(line.text(column))).sum()
    };
    let widths: Vec<usize> = lines[0].filled().map(width_of).collect();
    widths.iter().all(|&own| own * 2 <= widths[0] * 3)
}
