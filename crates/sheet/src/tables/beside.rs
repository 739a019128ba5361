//! Tables that stand side by side. A blank column alone proves nothing, since many tables have one.

use std::collections::HashSet;
use std::ops::Range;

use super::{Block, Layout, used_columns};
use crate::grid::Line;
use crate::rows::arrangement::summary_start;
use crate::text::{is_figure, width};
use crate::words::{is_known_header, sense_of};

/// No more tables than this are looked for in one row.
const MOST_BESIDE: usize = 12;
/// How many rows are looked at.
const ROWS_COMPARED: usize = 200;

/// The first column of a table.
struct Start {
    column: usize,
    is_summary: bool,
}

/// The tables that stand side by side. It is empty if there is only one.
pub(super) fn split(lines: &[Line]) -> Vec<Block> {
    let runs = used_columns(lines);
    let (Some(first), Some(last)) = (runs.first(), runs.last()) else {
        return Vec::new();
    };
    let top = &lines[..lines.len().min(ROWS_COMPARED)];
    let summary = summary_start(lines);
    let mut starts = vec![Start {
        column: first.start,
        is_summary: false,
    }];
    for run in runs.iter().skip(1).take(MOST_BESIDE) {
        let left = starts[starts.len() - 1].column..run.start;
        let is_summary = summary == Some(run.start) || is_tally(top, &left, run);
        if is_far_off(top, &left, run) {
            starts.push(Start {
                column: run.start,
                is_summary: true,
            });
            break;
        }
        if is_summary || is_twin(top, &left, run) || are_unequal_lists(top, &left, run) {
            let column = run.start;
            starts.push(Start { column, is_summary });
        }
    }
    if runs.len() == 1 {
        starts.extend(repeats_of_header(top, first));
    }
    if starts.len() == 1 {
        return Vec::new();
    }

    let shares_rows = starts.iter().filter(|start| !start.is_summary).count() > 1;
    let mut blocks = Vec::new();
    for (position, start) in starts.iter().enumerate() {
        let end = starts
            .get(position + 1)
            .map_or(last.end, |next| next.column);
        let layout = Layout {
            is_summary: start.is_summary,
            shares_rows,
            ..Layout::default()
        };
        blocks.push(Block::of_columns(lines, &(start.column..end), layout));
    }
    blocks
}

fn cells_in<'a>(line: &'a Line, columns: &Range<usize>) -> Vec<&'a str> {
    let cells = columns.clone().map(|column| line.text(column));
    cells.filter(|text| !text.is_empty()).collect()
}

/// The texts of the first row that has several in these columns.
fn headers_in<'a>(lines: &'a [Line], columns: &Range<usize>) -> Vec<&'a str> {
    let mut rows = lines.iter().map(|line| cells_in(line, columns));
    rows.find(|cells| cells.len() > 1).unwrap_or_default()
}

/// Whether a header is one that a table of cards starts with.
fn leads_a_table(header: &str) -> bool {
    let sense = sense_of(header);
    let meanings = ["name", "title", "question", "thing", "term"];
    meanings.iter().any(|meaning| sense.is(meaning))
}

/// Whether the columns on the right have headers of their own for what those on the left have.
fn is_twin(lines: &[Line], left: &Range<usize>, right: &Range<usize>) -> bool {
    let left_headers = headers_in(lines, left);
    let right_headers = headers_in(lines, right);
    let (Some(left_first), Some(right_first)) = (left_headers.first(), right_headers.first())
    else {
        return false;
    };
    if right_headers.iter().any(|text| is_figure(text)) {
        return false;
    }
    let is_shared = |header: &&str| left_headers.contains(header) && leads_a_table(header);
    let count_rows = |columns| {
        let rows = lines.iter().map(|line| cells_in(line, columns));
        rows.filter(|cells| !cells.is_empty()).count()
    };
    let both_lead = leads_a_table(left_first) && leads_a_table(right_first);
    left_headers == right_headers
        || right_headers.iter().any(is_shared)
        || (both_lead && count_rows(left) != count_rows(right))
}

/// Whether each side is a list of names with their texts, and one list is longer. This holds in any
/// language.
fn are_unequal_lists(lines: &[Line], left: &Range<usize>, right: &Range<usize>) -> bool {
    match (list_length(lines, left), list_length(lines, right)) {
        (Some(left), Some(right)) => left != right,
        _ => false,
    }
}

/// How many rows these columns fill, if they start with names that all differ, and each row down to
/// their last has a sentence too.
fn list_length(lines: &[Line], columns: &Range<usize>) -> Option<usize> {
    const FEWEST_ROWS: usize = 3;
    const LONGEST_NAME: usize = 30;
    let first = lines
        .iter()
        .position(|line| cells_in(line, columns).len() > 1)?;
    let last = lines
        .iter()
        .rposition(|line| !cells_in(line, columns).is_empty())?;
    let header = lines[first].text(columns.start);
    if header.is_empty() || (is_known_header(header) && !leads_a_table(header)) {
        return None;
    }
    let mut names = HashSet::new();
    for line in &lines[first + 1..=last] {
        let name = line.text(columns.start);
        let is_name = !name.is_empty() && !is_figure(name) && width(name) <= LONGEST_NAME;
        let cells = cells_in(line, columns);
        let has_sentence = cells.iter().skip(1).any(|text| text.split(' ').count() > 2);
        if !is_name || !has_sentence || !names.insert(name) {
            return None;
        }
    }
    Some(names.len()).filter(|&length| length >= FEWEST_ROWS)
}

/// Whether the columns from `right` on are jottings that have been moved out of sight: many blank
/// columns come before them, and they have figures where the left has its headers.
fn is_far_off(lines: &[Line], left: &Range<usize>, right: &Range<usize>) -> bool {
    const WIDE_GAP: usize = 5;
    let Some(header) = lines.iter().find(|line| cells_in(line, left).len() > 1) else {
        return false;
    };
    let gap = right.start.saturating_sub(WIDE_GAP)..right.start;
    let has_figure = |columns| cells_in(header, &columns).into_iter().any(is_figure);
    lines.iter().all(|line| cells_in(line, &gap).is_empty())
        && has_figure(right.start..header.cells.len())
        && !has_figure(left.clone())
}

/// Whether the columns on the right count the cards of each kind: their first has, once each,
/// values that recur on the left, and their second has numbers.
fn is_tally(lines: &[Line], left: &Range<usize>, right: &Range<usize>) -> bool {
    let mut kinds = HashSet::new();
    let mut last_row = 0;
    for (position, line) in lines.iter().enumerate() {
        let kind = line.text(right.start);
        if !kind.is_empty() && !is_figure(kind) && is_figure(line.text(right.start + 1)) {
            last_row = position;
            if !kinds.insert(kind) {
                return false;
            }
        }
    }
    let has_the_kinds = |column: usize| {
        let values: HashSet<&str> = lines.iter().map(|line| line.text(column)).collect();
        values.intersection(&kinds).count() * 4 >= kinds.len() * 3
    };
    kinds.len() > 1 && last_row + 1 < lines.len() && left.clone().any(has_the_kinds)
}

/// Where the same headers start again, with no blank column before them.
fn repeats_of_header(lines: &[Line], columns: &Range<usize>) -> Vec<Start> {
    let headers = headers_in(lines, columns);
    let mut starts = Vec::new();
    if headers.len() == columns.len()
        && let Some(before) = headers.iter().skip(1).position(|own| *own == headers[0])
        && (before > 0 && leads_a_table(headers[0]))
        && headers
            .chunks(before + 1)
            .all(|own| own == &headers[..=before])
    {
        for column in columns
            .clone()
            .step_by(before + 1)
            .skip(1)
            .take(MOST_BESIDE)
        {
            let is_summary = false;
            starts.push(Start { column, is_summary });
        }
    }
    starts
}
