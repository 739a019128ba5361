//! Worksheets that are not simply one table with a card in each row.

use overhand_problem::{Kind, Problem, Spot, column_letters};

use crate::Cell;
use crate::grid::{ColumnFacts, Grid, Line};
use crate::limits::MAX_COLUMNS;
use crate::words::{Match, is_total_label, sense_of};

/// The share of `texts` that are well-known headers.
fn header_share<'a>(texts: impl Iterator<Item = &'a str>) -> f32 {
    let known: Vec<bool> = texts
        .take(40)
        .map(|text| sense_of(text).matched >= Match::Qualified)
        .collect();
    known.iter().filter(|known| **known).count() as f32 / known.len().max(1) as f32
}

/// Turns a sheet that has its headers down the first column, and a card in each column after it.
pub(crate) fn turn_if_sideways(grid: &mut Grid) {
    let Some(top) = grid.lines.first().filter(|top| top.filled().count() > 2) else {
        return;
    };
    let is_sideways = (4..=MAX_COLUMNS.min(40)).contains(&grid.lines.len())
        && header_share(grid.lines.iter().map(|line| line.text(0))) >= 0.75
        && header_share(top.filled().skip(1).map(|(_, text)| text)) <= 0.25;
    if !is_sideways {
        return;
    }
    let width = grid
        .lines
        .iter()
        .map(|line| line.cells.len())
        .max()
        .unwrap_or(0);
    let column = |index: usize| {
        let blank = |line: &Line| {
            Cell::plain(
                "".into(),
                Spot::Cell {
                    row: line.row,
                    column: index as u32,
                },
            )
        };
        let cells = grid.lines.iter().map(|line| {
            line.cells
                .get(index)
                .cloned()
                .unwrap_or_else(|| blank(line))
        });
        Line {
            row: index as u32,
            cells: cells.collect(),
            merged_across: 0,
        }
    };
    let lines = (0..width)
        .map(column)
        .filter(|line| line.filled().next().is_some())
        .collect();
    grid.columns = grid.lines.iter().map(|_| ColumnFacts::default()).collect();
    grid.lines = lines;
    let note = Problem::note(
        Kind::Arrangement,
        "read each column as a card, since the headers run down the side",
    );
    grid.problems.push(
        note.hint("if that is wrong, set `header_row` in game.json")
            .at(grid.place.clone()),
    );
}

/// Empties a small table with a total that stands beside the cards, past a blank column.
pub(crate) fn clear_summary(grid: &mut Grid) {
    let width = grid
        .lines
        .iter()
        .map(|line| line.cells.len())
        .max()
        .unwrap_or(0);
    let mut is_used = vec![false; width];
    grid.lines
        .iter()
        .flat_map(Line::filled)
        .for_each(|(column, _)| is_used[column] = true);
    let Some(gap) = (1..width.saturating_sub(1))
        .rfind(|&at| !is_used[at] && is_used[at + 1] && is_used[..at].contains(&true))
    else {
        return;
    };
    let beside = |line: &Line| line.filled().any(|(column, _)| column > gap);
    let has_total = grid
        .lines
        .iter()
        .skip(1)
        .any(|line| is_total_label(line.text(gap + 1)));
    if !has_total || grid.lines.iter().all(beside) {
        return;
    }
    grid.lines
        .iter_mut()
        .flat_map(|line| line.cells.iter_mut().skip(gap))
        .for_each(|cell| cell.text = "".into());
    grid.lines.retain(|line| line.filled().next().is_some());
    let note = Problem::note(
        Kind::Arrangement,
        "skipped the table from column {column} on, which looks like a summary",
    );
    let note = note.with("column", column_letters(gap as u32 + 1));
    grid.problems.push(
        note.hint("if it belongs to the cards, delete the blank column before it")
            .at(grid.place.clone()),
    );
}
