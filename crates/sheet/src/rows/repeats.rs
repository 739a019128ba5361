//! A header that comes again further down, perhaps with its columns in another order.

use std::collections::BTreeMap;

use super::{Skip, SkippedLine};
use crate::grid::{ColumnFacts, Line};
use crate::limits::{MAX_CELLS, MAX_COLUMNS};
use crate::text::is_figure;
use crate::words::is_header_word;

/// Takes out the repeated headers, and moves the cells below each under the columns of the first.
pub(crate) fn remove(
    header: &mut Line,
    lines: &mut Vec<Line>,
    facts: &mut Vec<ColumnFacts>,
) -> Vec<SkippedLine> {
    let most_columns = MAX_COLUMNS.min(MAX_CELLS / lines.len().max(1));
    let mut skipped = Vec::new();
    let mut moves: BTreeMap<usize, usize> = BTreeMap::new();
    let mut previous_row = header.row;
    for mut line in std::mem::take(lines) {
        let follows_gap = line.row > previous_row + 1;
        previous_row = line.row;
        if repeats(header, &line, follows_gap) {
            moves = moves_for(header, &line, most_columns);
            skipped.push(SkippedLine {
                line,
                reason: Skip::Header,
            });
            continue;
        }
        if !moves.is_empty() {
            line.widen(header.cells.len());
            move_cells(&mut line, &moves);
        }
        lines.push(line);
    }
    facts.resize(header.cells.len(), ColumnFacts::default());
    for line in lines {
        line.widen(facts.len());
    }
    skipped
}

/// All the cells are lifted before any is put down, since two columns may swap places.
fn move_cells(line: &mut Line, moves: &BTreeMap<usize, usize>) {
    let mut lifted = Vec::with_capacity(moves.len());
    for &from in moves.keys() {
        lifted.push(line.cells[from].clone());
        line.cells[from].text = Default::default();
    }
    for (&to, cell) in moves.values().zip(lifted) {
        line.cells[to] = cell;
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

/// Whether `line` is the header again, or the header of a second table.
fn repeats(header: &Line, line: &Line, follows_gap: bool) -> bool {
    let in_place = line
        .filled()
        .filter(|&(column, text)| is_same(header.text(column), text))
        .count();
    if in_place == 0 && !follows_gap {
        return false;
    }
    let filled = line.filled().count();
    if in_place == filled && filled >= header.filled().count().min(2) {
        return true;
    }
    // A card may well be an "Attack" of type "Attack", but it is not also called "Name".
    let Some((_, first_header)) = header.filled().next() else {
        return false;
    };
    let has_first = line.filled().any(|(_, text)| is_same(first_header, text));
    if !has_first || line.filled().any(|(_, text)| is_figure(text)) {
        return false;
    }
    let is_in_header = |text: &str| header.filled().any(|(_, name)| is_same(name, text));

    let known = line
        .filled()
        .filter(|(_, text)| is_in_header(text) || is_header_word(text))
        .count();
    filled > 1 && known * 3 >= filled * 2
}

/// Maps each column below `repeat` that must move to the header's column of the same name. A name
/// that the header lacks is added to it.
fn moves_for(header: &mut Line, repeat: &Line, most_columns: usize) -> BTreeMap<usize, usize> {
    let mut moves = BTreeMap::new();
    for (from, text) in repeat.filled() {
        if is_same(header.text(from), text) {
            continue;
        }
        let found = header
            .filled()
            .find(|(_, name)| is_same(name, text))
            .map(|(to, _)| to);
        match found {
            Some(to) => {
                moves.insert(from, to);
            }
            None if header.cells.len() < most_columns => {
                moves.insert(from, header.cells.len());
                header.cells.push(repeat.cells[from].clone());
            }
            None => {}
        }
    }
    moves
}
