//! Worksheets that are not simply one table with a card in each row.

use std::sync::Arc;

use overhand_problem::{Kind, Problem, Spot, column_letters};

use crate::grid::{ColumnFacts, Grid, Line};
use crate::messages;
use crate::table::Cell;
use crate::words::{Match, is_total_label, sense_of};

/// A sheet with more rows than this is not taken to have its headers down the side.
const MOST_HEADERS: usize = 40;

/// Turns a sheet that has its headers down the first column, and a card in each column after it.
pub(crate) fn turn_if_sideways(grid: &mut Grid) {
    if !is_sideways(&grid.lines) {
        return;
    }
    let mut turned = Vec::new();
    for column in 0..width_of(&grid.lines) {
        let line = column_as_line(&grid.lines, column);
        if !line.is_blank() {
            turned.push(line);
        }
    }
    grid.columns = vec![ColumnFacts::default(); grid.lines.len()];
    grid.lines = turned;
    let note = Problem::note(Kind::Arrangement, messages::read_sideways())
        .hint(messages::set_header_row_if_wrong())
        .at(grid.place.clone());
    grid.problems.push(note);
}

fn is_sideways(lines: &[Line]) -> bool {
    let Some(top) = lines.first() else {
        return false;
    };
    let first_column = lines.iter().map(|line| line.text(0));
    let rest_of_top = top.filled().skip(1).map(|(_, text)| text);
    top.filled().count() > 2
        && (4..=MOST_HEADERS).contains(&lines.len())
        && header_share(first_column) >= 0.75
        && header_share(rest_of_top) <= 0.25
}

/// The share of `texts` that are well-known headers.
fn header_share<'a>(texts: impl Iterator<Item = &'a str>) -> f32 {
    let mut total: usize = 0;
    let mut known: usize = 0;
    for text in texts.take(MOST_HEADERS) {
        total += 1;
        if sense_of(text).matched >= Match::Qualified {
            known += 1;
        }
    }
    known as f32 / total.max(1) as f32
}

fn width_of(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.cells.len()).max().unwrap_or(0)
}

/// The cells of one column as a line. Each keeps its address in the worksheet.
fn column_as_line(lines: &[Line], column: usize) -> Line {
    let mut cells = Vec::with_capacity(lines.len());
    for line in lines {
        let spot = Spot::Cell {
            row: line.row,
            column: column as u32,
        };
        cells.push(match line.cells.get(column) {
            Some(cell) => cell.clone(),
            None => Cell::plain(Arc::default(), spot),
        });
    }
    Line {
        row: column as u32,
        cells,
        merged_across: 0,
        is_bold: false,
    }
}

/// Empties a small table with a total that stands beside the cards, past a blank column.
pub(crate) fn clear_summary(grid: &mut Grid) {
    let Some(gap) = last_gap(&grid.lines) else {
        return;
    };
    let reaches_past_gap = |line: &Line| line.filled().any(|(column, _)| column > gap);
    let has_total = grid
        .lines
        .iter()
        .skip(1)
        .any(|line| is_total_label(line.text(gap + 1)));
    if !has_total || grid.lines.iter().all(reaches_past_gap) {
        return;
    }
    for line in &mut grid.lines {
        for cell in line.cells.iter_mut().skip(gap) {
            cell.text = Arc::default();
        }
    }
    grid.lines.retain(|line| !line.is_blank());
    let first_skipped = column_letters(gap as u32 + 1);
    let note = Problem::note(Kind::Arrangement, messages::skipped_summary(&first_skipped))
        .hint(messages::delete_blank_column())
        .at(grid.place.clone());
    grid.problems.push(note);
}

/// The last blank column that has a used one right after it, and another somewhere before it.
fn last_gap(lines: &[Line]) -> Option<usize> {
    let width = width_of(lines);
    let mut is_used = vec![false; width];
    for (column, _) in lines.iter().flat_map(Line::filled) {
        is_used[column] = true;
    }
    (1..width.saturating_sub(1)).rfind(|&column| {
        !is_used[column] && is_used[column + 1] && is_used[..column].contains(&true)
    })
}
