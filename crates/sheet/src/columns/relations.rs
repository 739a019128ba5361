//! What can be said of a column only by looking at the rest of its table.

use std::collections::HashMap;

use super::Source;
use super::candidate::Candidate;
use super::families::{Membership, memberships};
use crate::grid::Line;
use crate::text::{squash, width};

/// How many rows are looked at to compare the cells of one row.
const ROWS_COMPARED: usize = 24;
/// How many columns on each side a cell is compared with.
const REACH: usize = 32;

/// The columns of one table, with what they are to each other.
pub(super) struct Relations<'a> {
    pub columns: &'a [Candidate<'a>],
    pub source: &'a Source<'a>,
    pub families: Vec<Option<Membership>>,
    /// The positions of the columns that have words to print.
    pub texts: Vec<usize>,
    /// The position of the first column that holds questions.
    pub questions: Option<usize>,
    /// For each column, whether an earlier one has the same cells.
    pub duplicates: Vec<bool>,
}

impl<'a> Relations<'a> {
    pub fn of(columns: &'a [Candidate<'a>], source: &'a Source<'a>) -> Self {
        let texts: Vec<usize> = (0..columns.len())
            .filter(|&position| columns[position].has_words())
            .collect();
        let questions = texts.iter().copied().find(|&position| {
            let column = &columns[position];
            column.sense.is("question") || column.profile.is_questions()
        });
        Self {
            families: memberships(columns),
            duplicates: duplicates(columns, source.lines),
            columns,
            source,
            texts,
            questions,
        }
    }

    /// Whether any column with values passes `test`, apart from the one at `position`.
    pub fn any_other(&self, position: usize, test: impl Fn(&Candidate<'_>) -> bool) -> bool {
        self.columns
            .iter()
            .enumerate()
            .any(|(at, column)| at != position && !column.profile.is_empty() && test(column))
    }

    /// Whether no column of words says more than this one.
    pub fn is_longest(&self, position: usize) -> bool {
        let bulk = |column: &Candidate<'_>| column.profile.mean_width * column.profile.fill.sqrt();
        let own = bulk(&self.columns[position]);
        let may_be_rules = |column: &Candidate<'_>| !column.sense.has("flavor");
        !self.any_other(position, |other| {
            bulk(other) > own && may_be_rules(other) && other.has_words()
        })
    }

    /// Whether most cells of a column pass `test` together with another cell of their row.
    pub fn pairs_up(&self, position: usize, test: impl Fn(&str, &str) -> bool) -> bool {
        let index = self.columns[position].index;
        let filled = self
            .source
            .lines
            .iter()
            .filter(|line| !line.text(index).is_empty());
        let mut count = 0;
        let mut passed = 0;
        for line in filled.take(ROWS_COMPARED) {
            count += 1;
            let mut others = (index.saturating_sub(REACH)..index + REACH)
                .filter(|&other| other != index)
                .map(|other| line.text(other));
            if others.any(|other| !other.is_empty() && test(line.text(index), other)) {
                passed += 1;
            }
        }
        passed * 10 > count * 7
    }

    /// Whether a column's cells repeat another's words and add to them.
    pub fn echoes(&self, position: usize) -> bool {
        self.pairs_up(position, |own, other| {
            width(other) >= 4 && own.contains(other)
        })
    }

    /// Whether a column says which of the options in its row is right, by its text, its letter or
    /// its number.
    pub fn picks_an_option(&self, position: usize) -> bool {
        let Some(questions) = self.questions else {
            return false;
        };
        let column = &self.columns[position];
        let is_letter = |value: &str| value.len() == 1 && "abcdeABCDE".contains(value);
        let is_number = |value: &str| value.len() == 1 && "01234".contains(value);
        let is_mark = column.profile.mostly(is_letter)
            || (column.profile.mostly(is_number)
                && (column.header.is_empty() || column.sense.has("answer")));
        position > questions + 2
            && self.families[position].is_none()
            && (is_mark || self.pairs_up(position, |own, other| own == other))
    }

    /// Whether a row of totals has the sum of this column.
    pub fn is_totalled(&self, position: usize) -> bool {
        let index = self.columns[position].index;
        let number_in = |line: &Line| line.text(index).parse::<u32>().ok().map(u64::from);
        let sum: u64 = self.source.lines.iter().filter_map(number_in).sum();
        let mut totals = self.source.totals.iter();
        totals.any(|line| number_in(line) == Some(sum))
    }
}

fn duplicates(columns: &[Candidate<'_>], lines: &[Line]) -> Vec<bool> {
    // The columns whose headers say most come first, so that they count as the originals.
    let mut order: Vec<usize> = (0..columns.len()).collect();
    order.sort_by_key(|&position| {
        let column = &columns[position];
        (
            column.guess.is_none(),
            !column.sense.is("name"),
            std::cmp::Reverse(column.sense.matched),
        )
    });
    order.retain(|&position| {
        let column = &columns[position];
        let is_key = ["id", "art", "icon"]
            .iter()
            .any(|key| column.sense.has(key));
        !is_key && !column.is_hidden && !column.is_remark() && column.translates.is_none()
    });
    let mut duplicates = vec![false; columns.len()];
    let mut first_with_values: HashMap<&[&str], usize> = HashMap::new();
    for position in order {
        let column = &columns[position];
        let first = *first_with_values
            .entry(&column.profile.values)
            .or_insert(position);
        duplicates[position] = first != position && is_duplicate(column, &columns[first], lines);
    }
    duplicates
}

fn is_duplicate(column: &Candidate<'_>, original: &Candidate<'_>, lines: &[Line]) -> bool {
    // Two stats may agree by chance, so figures count as duplicates only under the same header.
    let is_beyond_chance = squash(original.header) == squash(column.header)
        || (column.profile.distinct > 1 && column.profile.is_text());
    is_beyond_chance
        && lines
            .iter()
            .all(|line| line.text(original.index) == line.text(column.index))
}
