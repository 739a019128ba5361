//! The counts, weights and legends that designers keep below their cards.

use super::follows_gap;
use crate::grid::Line;
use crate::text::{is_figure, width};
use crate::words::starts_with_total;

/// How many of the first rows show what a card is like.
const ROWS_STUDIED: usize = 60;
/// The fewest rows that can show it.
const FEWEST_ROWS: usize = 6;
/// How many of the last rows are looked at.
const LONGEST_TAIL: usize = 200;

/// What the first rows of a table have in common.
struct Pattern {
    /// The columns that nearly always hold words, and never a figure.
    word_columns: Vec<usize>,
    usual_filled: usize,
}

/// The position of the first of the rows at the end that are mostly unlike the cards. They start
/// after a blank row, or with a total.
pub(super) fn start(lines: &[Line]) -> Option<usize> {
    let pattern = Pattern::of(lines)?;
    let mut start = None;
    let mut misfits = 0;
    for position in (FEWEST_ROWS..lines.len()).rev().take(LONGEST_TAIL) {
        let line = &lines[position];
        if pattern.is_broken_by(line) {
            misfits += 1;
        } else if line.filled().count() * 3 >= pattern.usual_filled * 2 {
            break;
        }
        let first_text = line.filled().next().map_or("", |(_, text)| text);
        let is_apart = follows_gap(lines, position) || starts_with_total(first_text);
        if is_apart && misfits > 1 && misfits * 10 >= (lines.len() - position) * 7 {
            start = Some(position);
        }
    }
    // Rows that were only made ready, with a number or a type, are for the sorting of rows.
    let has_figure_and_word = |tail: &[Line]| {
        let texts = || tail.iter().flat_map(Line::filled).map(|(_, text)| text);
        texts().any(is_figure) && !texts().all(is_figure)
    };
    start.filter(|&start| has_figure_and_word(&lines[start..]))
}

impl Pattern {
    fn of(lines: &[Line]) -> Option<Self> {
        let studied = &lines[..ROWS_STUDIED.min(lines.len() * 2 / 3)];
        if studied.len() < FEWEST_ROWS {
            return None;
        }
        let mut word_columns = Vec::new();
        for column in 0..studied[0].cells.len() {
            let texts = || studied.iter().map(|line| line.text(column));
            let filled = texts().filter(|text| !text.is_empty()).count();
            if filled * 10 >= studied.len() * 8 && !texts().any(is_figure) {
                word_columns.push(column);
            }
        }
        let mut counts: Vec<usize> = studied.iter().map(|line| line.filled().count()).collect();
        counts.sort_unstable();
        let usual_filled = counts[counts.len() / 2];
        if word_columns.is_empty() {
            return None;
        }
        Some(Self {
            word_columns,
            usual_filled,
        })
    }

    /// Whether a row has a figure where cards have words, or has none of the words that they have.
    fn is_broken_by(&self, line: &Line) -> bool {
        let texts = || self.word_columns.iter().map(|&column| line.text(column));
        let has_sentence = texts().any(|text| width(text) > 30);
        let is_sparse = line.filled().count() < self.usual_filled;
        texts().all(str::is_empty) || (texts().any(is_figure) && is_sparse && !has_sentence)
    }
}
