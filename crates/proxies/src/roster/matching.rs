//! Finds the record that each line of a list had when the list was last read.

use std::collections::HashMap;

use super::record::Record;
use crate::line::Line;

/// How a line differs from a record of the same card.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Unchanged,
    /// It is in another section.
    Moved,
    /// It names another printing or language.
    Reprinted,
    MovedAndReprinted,
}

impl Change {
    const FROM_THE_SMALLEST: [Self; 4] = [
        Self::Unchanged,
        Self::Moved,
        Self::Reprinted,
        Self::MovedAndReprinted,
    ];

    fn between(record: &Record, line: &Line, signature: &str) -> Self {
        let is_reprinted = record.signature != signature;
        let is_moved = record.section != line.section.name();
        match (is_reprinted, is_moved) {
            (false, false) => Self::Unchanged,
            (false, true) => Self::Moved,
            (true, false) => Self::Reprinted,
            (true, true) => Self::MovedAndReprinted,
        }
    }
}

/// The position of each line's record, if it has one.
///
/// A line and a record are of one card if what `card_of` gives for the line is among what `cards_of` gives for the
/// record. The closest pairs are matched first, and records of lines that had gone are tried last.
pub(super) fn match_records(
    records: &[Record],
    lines: &[Line],
    card_of: impl Fn(&Line) -> String,
    cards_of: impl Fn(&Record) -> Vec<String>,
) -> Vec<Option<usize>> {
    let mut by_card = HashMap::<String, Vec<usize>>::new();
    for (position, record) in records.iter().enumerate() {
        for card in cards_of(record) {
            by_card.entry(card).or_default().push(position);
        }
    }
    let mut candidates = Vec::new();
    for line in lines {
        let positions = by_card.get(&card_of(line));
        candidates.push(positions.map(Vec::as_slice).unwrap_or_default());
    }
    let mut matcher = Matcher {
        records,
        lines,
        signatures: lines.iter().map(Line::signature).collect(),
        candidates,
        record_of_line: vec![None; lines.len()],
        line_of_record: vec![None; records.len()],
    };
    for is_gone in [false, true] {
        for change in Change::FROM_THE_SMALLEST {
            matcher.run(Pass { is_gone, change });
        }
    }
    matcher.record_of_line
}

/// The pairs that one pass over the lines accepts.
#[derive(Clone, Copy)]
struct Pass {
    is_gone: bool,
    change: Change,
}

struct Matcher<'a> {
    records: &'a [Record],
    lines: &'a [Line],
    /// The signature of each line.
    signatures: Vec<String>,
    /// For each line, the positions of the records of the same card.
    candidates: Vec<&'a [usize]>,
    record_of_line: Vec<Option<usize>>,
    line_of_record: Vec<Option<usize>>,
}

impl Matcher<'_> {
    fn run(&mut self, pass: Pass) {
        for line in 0..self.lines.len() {
            if self.record_of_line[line].is_some() {
                continue;
            }
            let mut candidates = self.candidates[line].iter().copied();
            if let Some(record) = candidates.find(|&record| self.fits(line, record, pass)) {
                self.record_of_line[line] = Some(record);
                self.line_of_record[record] = Some(line);
            }
        }
    }

    fn fits(&self, line_position: usize, record_position: usize, pass: Pass) -> bool {
        let line = &self.lines[line_position];
        let record = &self.records[record_position];
        let taker = self.line_of_record[record_position];
        record.is_gone == pass.is_gone
            && *record.list == *line.place.file
            && Change::between(record, line, &self.signatures[line_position]) == pass.change
            && taker.is_none_or(|taker| self.may_share_a_record(taker, line_position))
    }

    /// Only lines that say the same, in the same section, share a record.
    fn may_share_a_record(&self, one: usize, other: usize) -> bool {
        self.signatures[one] == self.signatures[other]
            && self.lines[one].section == self.lines[other].section
    }
}
