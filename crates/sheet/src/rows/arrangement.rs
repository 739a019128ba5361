//! Worksheets that are not simply one table with a card in each row.

use std::sync::Arc;

use overhand_problem::{Kind, Problem, Spot, column_letters};

use crate::grid::{ColumnFacts, Grid, Line};
use crate::messages;
use crate::table::Cell;
use crate::text::is_figure;
use crate::words::{Match, is_total_label, sense_of};

/// A sheet with more rows than this is not taken to have its headers down the side.
const MOST_HEADERS: usize = 40;

/// Turns a sheet that has its headers down the first column, and a card in each column after it.
pub(crate) fn turn(grid: &mut Grid) {
    let mut turned = Vec::new();
    for column in 0..width_of(&grid.lines) {
        let line = column_as_line(&grid.lines, column);
        if !line.is_blank() {
            turned.push(line);
        }
    }
    grid.columns = vec![ColumnFacts::default(); grid.lines.len()];
    grid.lines = turned;
}

/// Whether the first column has the headers, or the rows are each of one sort of value.
pub(crate) fn is_sideways(lines: &[Line]) -> bool {
    let Some(top) = lines.first() else {
        return false;
    };
    let first_column = lines.iter().map(|line| line.text(0));
    let rest_of_top = top.filled().skip(1).map(|(_, text)| text);
    top.filled().count() > 2
        && (3..=MOST_HEADERS).contains(&lines.len())
        && header_share(rest_of_top) <= 0.25
        && ((lines.len() > 3 && header_share(first_column) >= 0.75) || has_rows_of_one_sort(lines))
}

/// Whether each row below the first is all figures or all words after its first cell, and there are
/// rows of both sorts. In an upright table it is the columns that are so.
fn has_rows_of_one_sort(lines: &[Line]) -> bool {
    let mut has_figures = false;
    let mut has_words = false;
    for line in &lines[1..] {
        let count = line.filled().skip(1).count();
        let figures = line
            .filled()
            .skip(1)
            .filter(|(_, text)| is_figure(text))
            .count();
        if line.text(0).is_empty() || is_figure(line.text(0)) || (figures > 0 && figures < count) {
            return false;
        }
        has_figures |= figures > 1;
        has_words |= figures == 0 && count > 1;
    }
    has_figures && has_words && header_share(lines.iter().map(|line| line.text(0))) >= 0.5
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
    let Some(start) = summary_start(&grid.lines) else {
        return;
    };
    for line in &mut grid.lines {
        for cell in line.cells.iter_mut().skip(start) {
            cell.text = Arc::default();
        }
    }
    grid.lines.retain(|line| !line.is_blank());
    let first_skipped = column_letters(start as u32);
    let note = Problem::note(Kind::Arrangement, messages::skipped_summary(&first_skipped))
        .hint(messages::delete_blank_column())
        .at(grid.place.clone());
    grid.problems.push(note);
}

/// The first column of such a table.
pub(crate) fn summary_start(lines: &[Line]) -> Option<usize> {
    let gap = last_gap(lines)?;
    let reaches_past_gap = |line: &Line| line.filled().any(|(column, _)| column > gap);
    let mut below_first = lines.iter().skip(1);
    let has_total = below_first.any(|line| is_total_label(line.text(gap + 1)));
    if !has_total || lines.iter().all(reaches_past_gap) {
        return None;
    }
    Some(gap + 1)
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
