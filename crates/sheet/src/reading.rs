//! One table, read as cards.

use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};

use crate::columns::{self, Columns, Source};
use crate::copies::copies_in;
use crate::grid::{Grid, Line};
use crate::guess::{Guess, RawRow, TableReading};
use crate::limits::first_few;
use crate::messages;
use crate::part::Part;
use crate::rows::kept_header::{self, Placing};
use crate::rows::{
    Skip, SkippedLine, arrangement, header, reasons_to_skip, repeats, scaffolding, spills,
};
use crate::table::{LeftOut, Options, Row, Table};
use crate::tables::Layout;
use crate::text::key_of;

/// How many of a table's first rows are kept as they are in the file.
const RAW_ROWS: usize = 30;

/// A table as it reads if it holds cards, which is decided later.
pub(crate) struct Reading {
    pub place: Place,
    pub hidden: bool,
    /// Whether the format itself says which line is the header, as JSON does.
    pub is_records: bool,
    pub has_header: bool,
    pub layout: Layout,
    pub columns: Columns,
    /// The lines that are cards.
    pub lines: Vec<Line>,
    pub facts: TableReading,
    skipped: Vec<SkippedLine>,
    problems: Vec<Problem>,
}

/// The header of a table, once it has been taken from the lines.
#[derive(Default)]
struct Top {
    header: Option<Line>,
    /// The name of each column's group, in a header of two rows.
    groups: Vec<String>,
    /// What stands above the header, and its second row.
    skipped: Vec<SkippedLine>,
}

impl Reading {
    pub fn new(mut grid: Grid, layout: Layout, options: &Options) -> Self {
        let mut facts = TableReading {
            name: layout.name.clone(),
            shares_rows: layout.shares_rows,
            shares_columns: layout.shares_columns,
            first_rows: grid.lines.iter().take(RAW_ROWS).map(raw_row).collect(),
            ..TableReading::default()
        };
        let header_row = options.header_row.or(layout.list_header.map(|row| row + 1));
        let mut top = Top::default();
        if grid.is_records {
            if !grid.lines.is_empty() {
                top = Top::take(&mut grid.lines, Placing::one_row(0));
            }
        } else {
            facts.is_sideways = arrange(&mut grid, header_row, options);
            let header_row = header_row.filter(|_| !facts.is_sideways);
            let placing = kept_header::locate(&mut grid, header_row, options);
            if let Some(placing) = placing {
                top = Top::take(&mut grid.lines, placing);
            }
            if !facts.is_sideways {
                // Keeping the row that a header was sorted to would leave out the cards above it.
                let kept_row = placing.and_then(|own| own.sorted_from);
                let own_row = top.header.as_ref().map_or(0, |line| line.row + 1);
                facts.header_row = Some(kept_row.unwrap_or(own_row));
            }
            if let Some(header) = &mut top.header {
                let repeats = repeats::remove(header, &mut grid.lines, &mut grid.columns);
                top.skipped.extend(repeats);
                if grid.place.worksheet.is_none()
                    && let Some(note) =
                        spills::rejoin(&grid.place, header, &mut grid.lines, options)
                {
                    facts.has_joined_cells = true;
                    grid.problems.push(note);
                }
            }
        }
        let columns = sort_rows(&mut grid, &mut top, options);
        Self {
            place: grid.place,
            hidden: grid.hidden,
            is_records: grid.is_records,
            has_header: top.header.is_some(),
            layout,
            columns,
            lines: grid.lines,
            facts,
            skipped: top.skipped,
            problems: grid.problems,
        }
    }

    /// Whether this title stands above it, in any letter case.
    pub fn has_title(&self, title: &str) -> bool {
        let above = self.skipped.iter().filter(|own| own.reason == Skip::Title);
        let texts = above.flat_map(|own| own.line.filled().map(|(_, text)| text));
        let mut titles = self.layout.title.as_deref().into_iter().chain(texts);
        titles.any(|own| key_of(own) == key_of(title))
    }

    /// The name of the worksheet, which is empty in a file that has none.
    pub fn name(&self) -> &str {
        self.place.worksheet.as_deref().unwrap_or_default()
    }

    /// Makes a deck of the worksheet, and adds to `problems` all that was decided on the way.
    pub fn into_deck(mut self, verdict: Guess<bool>, problems: &mut Vec<Problem>) -> Table {
        problems.append(&mut self.problems);
        // A title that names its deck is not lost.
        let is_named_by_title = self.layout.title.is_some();
        let notes = self
            .skipped
            .iter()
            .filter(|skipped| !is_named_by_title || skipped.reason != Skip::Title)
            .map(|skipped| skipped.note(&self.place));
        let notes: Vec<Problem> = notes.collect();
        self.facts.skipped_rows = notes.len();
        problems.extend(first_few(notes));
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
            reading: TableReading {
                is_deck: Some(verdict),
                parts: self.columns.guesses,
                ..self.facts
            },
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
    pub fn into_other(mut self, verdict: Guess<bool>) -> Table {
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
        Table {
            reading: TableReading {
                is_deck: Some(verdict),
                parts: self.columns.guesses,
                ..self.facts
            },
            ..Table::new(self.place, self.columns.columns, rows)
        }
    }
}

/// Turns a table that lies on its side, and tells whether it did.
fn arrange(grid: &mut Grid, header_row: Option<u32>, options: &Options) -> bool {
    let seems_sideways = options.is_sideways.is_none()
        && header_row.is_none()
        && arrangement::is_sideways(&grid.lines)
        && !kept_header::describes(&grid.lines, options);
    if seems_sideways {
        let note = Problem::note(Kind::Arrangement, messages::read_sideways())
            .hint(messages::set_header_row_if_wrong())
            .at(grid.place.clone());
        grid.problems.push(note);
    }
    let is_sideways = seems_sideways || options.is_sideways == Some(true);
    if is_sideways {
        arrangement::turn(grid);
    }
    if header_row.is_none() {
        arrangement::clear_summary(grid);
    }
    is_sideways
}

impl Top {
    /// Removes the header from `lines`, with all that stands above it.
    fn take(lines: &mut Vec<Line>, placing: Placing) -> Self {
        let position = placing.position;
        let mut top = Self::default();
        let mut length = 1;
        if placing.may_take_two_rows {
            let as_written = lines[position].clone();
            if header::complete(lines, position) {
                length = 2;
                top.groups = header::groups_in(&as_written, &lines[position + 1]);
            } else if position > 0 {
                top.groups = header::groups_in(&lines[position - 1], &as_written);
            }
        }
        for (at, line) in lines.drain(..position + length).enumerate() {
            let reason = if at < position {
                Skip::Title
            } else {
                Skip::Header
            };
            if at == position {
                top.header = Some(line);
            } else {
                top.skipped.push(SkippedLine { line, reason });
            }
        }
        top
    }
}

/// Gives the columns their parts, and leaves only the cards among the grid's lines.
///
/// Cards are told from other rows by the columns' parts, but the parts are judged best from the
/// cards alone. So the parts are worked out again if any row is skipped.
fn sort_rows(grid: &mut Grid, top: &mut Top, options: &Options) -> Columns {
    let work_out = |grid: &Grid, top: &Top| {
        let totals = top.skipped.iter().filter(|own| own.reason == Skip::Total);
        let source = Source {
            place: &grid.place,
            header: top.header.as_ref(),
            groups: &top.groups,
            lines: &grid.lines,
            totals: &totals.map(|own| &own.line).collect::<Vec<_>>(),
            facts: &grid.columns,
        };
        columns::work_out(&source, options)
    };
    let mut columns = work_out(grid, top);
    if !grid.is_records {
        let header_row = top.header.as_ref().map(|line| line.row);
        let mut reasons = reasons_to_skip(&grid.lines, &columns, header_row);
        // A deck that lists its columns and nothing else has had these rows as cards, and keeps them.
        let is_placed = options.header_row.is_some() || options.is_sideways.is_some();
        if is_placed || columns.count_listed(&options.parts) * 2 <= columns.columns.len() {
            scaffolding::add_reasons(&grid.lines, &columns, &mut reasons);
        }
        if reasons.iter().any(Option::is_some) {
            grid.lines = keep_cards(std::mem::take(&mut grid.lines), reasons, &mut top.skipped);
            columns = work_out(grid, top);
        }
    }
    // Of a row of groups, only the names that no label or header carries are skipped.
    let is_in_a_label = |text: &str| {
        let mut labels = columns.columns.iter().map(|column| key_of(&column.label));
        top.groups.iter().any(|group| group == text)
            && labels.any(|label| label.starts_with(&format!("{}_", key_of(text))))
    };
    if let Some(header) = &top.header
        && !top.groups.is_empty()
    {
        let is_over_header = |own: &&mut SkippedLine| own.line.row + 1 == header.row;
        for own in top.skipped.iter_mut().filter(is_over_header) {
            for (column, cell) in own.line.cells.iter_mut().enumerate() {
                if is_in_a_label(&cell.text) || *cell.text == *header.text(column) {
                    cell.text = Arc::default();
                }
            }
        }
        top.skipped.retain(|own| !own.line.is_blank());
    }
    top.skipped.sort_by_key(|skipped| skipped.line.row);
    // A repeated header may have added columns.
    for skipped in &mut top.skipped {
        skipped.line.widen(grid.columns.len());
    }
    columns
}

fn raw_row(line: &Line) -> RawRow {
    RawRow {
        number: line.row + 1,
        cells: line.cells.iter().map(|cell| cell.text.clone()).collect(),
    }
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
