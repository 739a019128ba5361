//! Where the header is, given what the user has settled. The columns that they list are the surest
//! sign of it, since rows may have been added above it or taken away.

use std::collections::HashSet;

use overhand_problem::{Kind, Problem};

use super::{header, word_list};
use crate::columns::unique_keys;
use crate::grid::{Grid, Line};
use crate::messages;
use crate::table::Options;
use crate::text::key_of;

/// How far down a header whose row was never kept is looked for, in rows that hold anything.
const SEARCHED_ROWS: usize = 200;

/// One way to read the top of a table.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    /// The header's position among the lines.
    pub position: usize,
    /// Whether the rows next to it may complete it.
    pub may_take_two_rows: bool,
    /// The row that its cards start in, counted from 1, if it has been sorted in among them.
    pub sorted_from: Option<u32>,
}

impl Placing {
    pub fn one_row(position: usize) -> Self {
        Self {
            position,
            may_take_two_rows: false,
            sorted_from: None,
        }
    }

    fn up_to_two_rows(position: usize) -> Self {
        Self {
            position,
            may_take_two_rows: true,
            sorted_from: None,
        }
    }
}

/// How well one reading of the header agrees with the columns that are listed.
struct Agreement {
    listed: usize,
    columns: usize,
}

/// Where the header is, if there is one. One that has been sorted in among its cards is put back
/// above them in the grid's lines.
pub(crate) fn locate(
    grid: &mut Grid,
    header_row: Option<u32>,
    options: &Options,
) -> Option<Placing> {
    let lines = &grid.lines;
    let listed = |placing| agreement(lines, placing, options).listed;
    let Some(number) = header_row else {
        let Some(found) = found_or_listed(lines, options) else {
            if options.parts.is_empty() && word_list::has_no_header(lines) {
                let row = lines[0].row;
                let note = Problem::note(Kind::Arrangement, messages::card_may_be_header(row + 1))
                    .hint(messages::say_it_is_the_header(row + 1));
                grid.problems.push(note.at(grid.place.cell(row, 0)));
            }
            return None;
        };
        if options.parts.is_empty() && header::is_only_by_custom(lines, found.position) {
            let line = &lines[found.position];
            let note = Problem::note(
                Kind::Arrangement,
                messages::header_may_be_a_card(line.row + 1),
            )
            .hint(messages::say_there_is_no_header());
            grid.problems.push(note.at(grid.place.cell(line.row, 0)));
        }
        return Some(found);
    };
    let row = number.checked_sub(1)?;
    let given = lines
        .iter()
        .position(|line| line.row == row)
        .map(|position| {
            let whole = Placing::up_to_two_rows(position);
            let alone = Placing::one_row(position);
            if listed(Some(whole)) >= listed(Some(alone)).max(1) {
                whole
            } else {
                alone
            }
        });
    let listed_there = given.map_or(0, |given| listed(Some(given)));
    // A header that comes again further down may list more, so one that mostly fits stays.
    if listed_there * 2 <= options.parts.len()
        && !options.parts.is_empty()
        && let Some(moved) = best_listed(lines, options, lines.len())
        && listed(Some(moved)) > listed_there
    {
        let row = lines[moved.position].row;
        let first = lines.partition_point(|line| line.row + 1 < number);
        if header::follows_cards(lines, first, moved.position) {
            let wording = messages::header_is_below_cards(number, row + 1);
            let warning = Problem::warning(Kind::Arrangement, wording)
                .hint(messages::move_the_header_back(number, row + 1));
            grid.problems.push(warning.at(grid.place.cell(row, 0)));
            grid.lines[first..=moved.position].rotate_right(1);
            return Some(Placing {
                sorted_from: Some(number),
                ..Placing::one_row(first)
            });
        }
        let wording = messages::header_has_moved(number, row + 1);
        let note = Problem::note(Kind::Arrangement, wording).hint(messages::keep_the_reading());
        grid.problems.push(note.at(grid.place.cell(row, 0)));
        return Some(moved);
    }
    if given.is_none() {
        let warning = Problem::warning(Kind::BadValue, messages::header_row_is_empty(number))
            .hint(messages::correct_header_row());
        grid.problems.push(warning.at(grid.place.cell(row, 0)));
        return found_or_listed(&grid.lines, options);
    }
    given
}

/// Whether the options list most columns of the worksheet, read as one table.
pub(crate) fn describes(lines: &[Line], options: &Options) -> bool {
    if options.parts.is_empty() {
        return false;
    }
    let agreement = agreement(lines, found_or_listed(lines, options), options);
    agreement.listed * 2 > agreement.columns
}

/// The header that the cells suggest, unless the listed columns fit another reading better.
fn found_or_listed(lines: &[Line], options: &Options) -> Option<Placing> {
    let found = header::find(lines).map(Placing::up_to_two_rows);
    if options.parts.is_empty() {
        return found;
    }
    let listed = agreement(lines, found, options).listed;
    if listed * 2 > options.parts.len() {
        return found;
    }
    let without_header = agreement(lines, None, options);
    let are_keys = options
        .parts
        .iter()
        .all(|own| own.column == key_of(&own.column));
    if are_keys && without_header.listed >= without_header.columns {
        return None;
    }
    match best_listed(lines, options, SEARCHED_ROWS) {
        Some(best) if options.parts.len() > 1 => Some(best),
        _ => found,
    }
}

/// The header that has most of the listed columns, if any of the first `reach` lines has over half
/// of them.
fn best_listed(lines: &[Line], options: &Options, reach: usize) -> Option<Placing> {
    let mut best = None;
    let mut most = options.parts.len() / 2;
    let found = header::find(lines).map(Placing::up_to_two_rows);
    let each_row = (0..lines.len().min(reach)).map(Placing::one_row);
    for placing in found.into_iter().chain(each_row) {
        let headers = headers_of(lines, placing);
        let keys: Vec<String> = headers.filled().map(|(_, text)| key_of(text)).collect();
        let listed = count_listed(&keys, options);
        if listed > most {
            best = Some(placing);
            most = listed;
        }
    }
    best
}

fn headers_of(lines: &[Line], placing: Placing) -> Line {
    let position = placing.position;
    if !placing.may_take_two_rows {
        return lines[position].clone();
    }
    let first = position.saturating_sub(1);
    let end = lines.len().min(position + 2 + header::COMPARED_ROWS);
    let mut top = lines[first..end].to_vec();
    header::complete(&mut top, position - first);
    top.swap_remove(position - first)
}

fn agreement(lines: &[Line], placing: Option<Placing>, options: &Options) -> Agreement {
    let headers = placing
        .map(|own| headers_of(lines, own))
        .unwrap_or_default();
    let width = lines.first().map_or(0, |line| line.cells.len());
    let below = &lines[placing.map_or(0, |own| own.position + 1)..];
    let has_values = |column: usize| below.iter().any(|line| !line.text(column).is_empty());
    let used: Vec<usize> = (0..width)
        .filter(|&column| !headers.text(column).is_empty() || has_values(column))
        .collect();
    let keys = unique_keys(used.iter().map(|&column| (column, headers.text(column))));
    Agreement {
        listed: count_listed(&keys, options),
        columns: used
            .into_iter()
            .filter(|&column| has_values(column))
            .count(),
    }
}

fn count_listed(keys: &[String], options: &Options) -> usize {
    let keys: HashSet<&String> = keys.iter().collect();
    let names = options.parts.iter().map(|choice| key_of(&choice.column));
    names.filter(|name| keys.contains(name)).count()
}
