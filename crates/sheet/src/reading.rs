//! One grid, read as a table of cards.

use overhand_problem::{Kind, Place, Problem};

use crate::columns::{self, Columns};
use crate::copies::copies_in;
use crate::grid::{Grid, Line};
use crate::limits::first_few;
use crate::messages;
use crate::part::Part;
use crate::rows::{Skip, SkippedLine, arrangement, header, reasons_to_skip, repeats};
use crate::table::{LeftOut, Options, Row, Table};

/// A worksheet as it reads if it holds cards, which is decided later.
pub(crate) struct Reading {
    pub place: Place,
    pub hidden: bool,
    /// Whether the format itself says which line is the header, as JSON does.
    pub is_records: bool,
    pub has_header: bool,
    pub columns: Columns,
    /// The lines that are cards.
    pub lines: Vec<Line>,
    skipped: Vec<SkippedLine>,
    problems: Vec<Problem>,
}

/// Where a header is among the lines of a grid.
struct HeaderSpan {
    position: usize,
    /// How many lines it takes, which is one or two.
    length: usize,
}

impl HeaderSpan {
    fn one_line(position: usize) -> Self {
        Self {
            position,
            length: 1,
        }
    }
}

impl Reading {
    pub fn new(mut grid: Grid, options: &Options) -> Self {
        if !grid.is_records && options.header_row.is_none() {
            arrangement::turn_if_sideways(&mut grid);
            arrangement::clear_summary(&mut grid);
        }
        let mut skipped = Vec::new();
        let mut header = match locate_header(&mut grid, options) {
            Some(span) => take_header(&mut grid.lines, &span, &mut skipped),
            None => None,
        };
        if !grid.is_records
            && let Some(header) = &mut header
        {
            skipped.extend(repeats::remove(header, &mut grid.lines, &mut grid.columns));
        }

        // Cards are told from other rows by the columns' parts, but the parts are judged best from
        // the cards alone. So the parts are worked out again if any row is skipped.
        let work_out = |lines: &[Line]| {
            columns::work_out(&grid.place, header.as_ref(), lines, &grid.columns, options)
        };
        let mut lines = grid.lines;
        let mut columns = work_out(&lines);
        if !grid.is_records {
            let header_row = header.as_ref().map(|line| line.row);
            let reasons = reasons_to_skip(&lines, &columns, header_row);
            if reasons.iter().any(Option::is_some) {
                lines = keep_cards(lines, reasons, &mut skipped);
                columns = work_out(&lines);
            }
        }
        skipped.sort_by_key(|skipped| skipped.line.row);
        Self {
            place: grid.place,
            hidden: grid.hidden,
            is_records: grid.is_records,
            has_header: header.is_some(),
            columns,
            lines,
            skipped,
            problems: grid.problems,
        }
    }

    /// The name of the worksheet, which is empty in a file that has none.
    pub fn name(&self) -> &str {
        self.place.worksheet.as_deref().unwrap_or_default()
    }

    /// Makes a deck of the worksheet, and adds to `problems` all that was decided on the way.
    pub fn into_deck(mut self, problems: &mut Vec<Problem>) -> Table {
        problems.append(&mut self.problems);
        let notes = self.skipped.iter().map(|skipped| skipped.note(&self.place));
        problems.extend(first_few(notes.collect()));
        problems.append(&mut self.columns.notes);
        let indexes = &self.columns.indexes;
        let mut left_out = Vec::new();
        for skipped in self.skipped {
            if skipped.reason != Skip::Title {
                left_out.push(LeftOut {
                    row: row_of(skipped.line, indexes, 0),
                    error: None,
                });
            }
        }
        let copies_column = self.columns.index_of(Part::Copies);
        let mut bad_counts = Vec::new();
        let mut rows = Vec::with_capacity(self.lines.len());
        for line in self.lines {
            let copies = match copies_column {
                Some(column) => copies_in(line.text(column), || {
                    self.place.with_spot(line.cells[column].spot)
                }),
                None => Ok(1),
            };
            match copies {
                Ok(copies) => rows.push(row_of(line, indexes, copies)),
                Err(problem) => {
                    bad_counts.push(problem.clone());
                    left_out.push(LeftOut {
                        row: row_of(line, indexes, 0),
                        error: Some(problem),
                    });
                }
            }
        }
        left_out.sort_by_key(|left_out| left_out.row.line());
        let table = Table {
            place: self.place,
            columns: self.columns.columns,
            rows,
            left_out,
        };
        if bad_counts.is_empty()
            && let Some(warning) = nothing_to_print(&table)
        {
            problems.push(warning);
        }
        problems.extend(first_few(bad_counts));
        table
    }

    /// Makes a look-up table of the worksheet. That has no sections or totals to lose, so all the
    /// rows below its header are kept.
    pub fn into_other(mut self) -> Table {
        for skipped in self.skipped {
            if !matches!(skipped.reason, Skip::Title | Skip::Header) {
                self.lines.push(skipped.line);
            }
        }
        self.lines.sort_by_key(|line| line.row);
        let rows = self
            .lines
            .into_iter()
            .map(|line| row_of(line, &self.columns.indexes, 1))
            .collect();
        Table::new(self.place, self.columns.columns, rows)
    }
}

/// Takes the header that the format or the user gives, and otherwise searches for it.
fn locate_header(grid: &mut Grid, options: &Options) -> Option<HeaderSpan> {
    if grid.is_records {
        return if grid.lines.is_empty() {
            None
        } else {
            Some(HeaderSpan::one_line(0))
        };
    }
    let options_apply = options
        .worksheet
        .as_deref()
        .is_none_or(|name| is_called(&grid.place, name));
    if options_apply && let Some(number) = options.header_row {
        if number == 0 {
            return None;
        }
        match grid.lines.iter().position(|line| line.row == number - 1) {
            Some(position) => return Some(HeaderSpan::one_line(position)),
            None => grid.problems.push(empty_header_row(&grid.place, number)),
        }
    }
    let position = header::find(&grid.lines)?;
    let has_second_row = header::complete(&mut grid.lines, position);
    Some(HeaderSpan {
        position,
        length: if has_second_row { 2 } else { 1 },
    })
}

/// Removes the header from `lines` and returns it. What stands above it, and its second row, are
/// skipped.
fn take_header(
    lines: &mut Vec<Line>,
    span: &HeaderSpan,
    skipped: &mut Vec<SkippedLine>,
) -> Option<Line> {
    let mut top = lines.drain(..span.position + span.length);
    for line in top.by_ref().take(span.position) {
        skipped.push(SkippedLine {
            line,
            reason: Skip::Title,
        });
    }
    let header = top.next();
    for line in top {
        skipped.push(SkippedLine {
            line,
            reason: Skip::Header,
        });
    }
    header
}

/// Returns the lines that have no reason to be skipped, and moves the others to `skipped`.
fn keep_cards(
    lines: Vec<Line>,
    reasons: Vec<Option<Skip>>,
    skipped: &mut Vec<SkippedLine>,
) -> Vec<Line> {
    let mut cards = Vec::new();
    for (line, reason) in lines.into_iter().zip(reasons) {
        match reason {
            Some(reason) => skipped.push(SkippedLine { line, reason }),
            None => cards.push(line),
        }
    }
    cards
}

/// Whether a worksheet has this name in any letter case, as spreadsheet programs compare names.
/// A file without worksheets answers to every name.
pub(crate) fn is_called(worksheet: &Place, name: &str) -> bool {
    match &worksheet.worksheet {
        Some(actual) => actual.trim().to_lowercase() == name.trim().to_lowercase(),
        None => true,
    }
}

/// Makes a row of the line's cells in the columns at `indexes`.
fn row_of(line: Line, indexes: &[usize], copies: u32) -> Row {
    let mut cells = line.cells;
    if cells.len() > indexes.len() {
        let mut index = 0;
        cells.retain(|_| {
            let is_used = indexes.binary_search(&index).is_ok();
            index += 1;
            is_used
        });
    }
    Row { cells, copies }
}

fn empty_header_row(place: &Place, number: u32) -> Problem {
    Problem::warning(Kind::BadValue, messages::header_row_is_empty(number))
        .hint(messages::correct_header_row())
        .at(place.cell(number - 1, 0))
}

/// The warning for a deck that has no cards, or no copies of any.
fn nothing_to_print(table: &Table) -> Option<Problem> {
    if table.rows.is_empty() {
        let warning = Problem::warning(Kind::NoCards, messages::no_cards_here())
            .hint(messages::write_one_card_per_row())
            .at(table.place.clone());
        return Some(warning);
    }
    let column = table
        .columns
        .iter()
        .find(|column| column.part == Part::Copies)?;
    if table.rows.iter().any(|row| row.copies > 0) {
        return None;
    }
    let warning = Problem::warning(
        Kind::NoCards,
        messages::no_copies_of_any_card(column.header_or_key()),
    )
    .hint(messages::write_copies())
    .at(column.place.clone());
    Some(warning)
}
