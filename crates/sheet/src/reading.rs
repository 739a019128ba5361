//! One grid, read as a table of cards.

use overhand_problem::{Kind, Place, Problem};

use crate::columns::{self, Columns};
use crate::grid::{Grid, Line};
use crate::limits::first_few;
use crate::rows::{Skip, arrangement, copies_in, header, reasons_to_skip, repeats};
use crate::{LeftOut, Options, Part, Row, Table};

/// A worksheet as it reads if it holds cards, which is decided later.
pub(crate) struct Reading {
    pub place: Place,
    pub hidden: bool,
    pub is_records: bool,
    pub has_header: bool,
    pub columns: Columns,
    pub lines: Vec<Line>,
    skipped: Vec<(Line, Skip)>,
    problems: Vec<Problem>,
}

impl Reading {
    pub fn new(mut grid: Grid, options: &Options) -> Self {
        if !grid.is_records && options.header_row.is_none() {
            arrangement::turn_if_sideways(&mut grid);
            arrangement::clear_summary(&mut grid);
        }
        let Grid {
            place,
            hidden,
            is_records,
            mut lines,
            columns: mut facts,
            mut problems,
        } = grid;
        let is_addressed = options
            .worksheet
            .as_deref()
            .is_none_or(|name| is_called(&place, name));
        let (position, rows_in_header) = match options.header_row.filter(|_| is_addressed) {
            _ if is_records => ((!lines.is_empty()).then_some(0), 1),
            Some(0) => (None, 0),
            Some(number)
                if let Some(position) = lines.iter().position(|line| line.row == number - 1) =>
            {
                (Some(position), 1)
            }
            given => {
                problems.extend(given.map(|number| empty_header_row(&place, number)));
                let position = header::find(&lines);
                (
                    position,
                    1 + usize::from(
                        position.is_some_and(|position| header::complete(&mut lines, position)),
                    ),
                )
            }
        };
        let mut skipped = Vec::new();
        let mut header = None;
        if let Some(position) = position {
            let mut top = lines.drain(..position + rows_in_header);
            skipped.extend(top.by_ref().take(position).map(|line| (line, Skip::Title)));
            header = top.next();
            skipped.extend(top.map(|line| (line, Skip::Header)));
        }
        if let Some(header) = header.as_mut().filter(|_| !is_records) {
            skipped.extend(repeats::remove(header, &mut lines, &mut facts));
        }

        // Rows are told apart by their columns' parts, and the parts are judged best from the cards alone.
        let work_out =
            |lines: &[Line]| columns::work_out(&place, header.as_ref(), lines, &facts, options);
        let mut columns = work_out(&lines);
        let reasons = if is_records {
            Vec::new()
        } else {
            reasons_to_skip(&lines, &columns, header.as_ref().map(|line| line.row))
        };
        if reasons.iter().any(Option::is_some) {
            for (line, reason) in std::mem::take(&mut lines).into_iter().zip(reasons) {
                match reason {
                    Some(reason) => skipped.push((line, reason)),
                    None => lines.push(line),
                }
            }
            columns = work_out(&lines);
        }
        skipped.sort_by_key(|(line, _)| line.row);
        Self {
            has_header: header.is_some(),
            place,
            hidden,
            is_records,
            columns,
            lines,
            skipped,
            problems,
        }
    }

    pub fn name(&self) -> &str {
        self.place.worksheet.as_deref().unwrap_or_default()
    }

    pub fn into_deck(mut self, problems: &mut Vec<Problem>) -> Table {
        problems.append(&mut self.problems);
        problems.extend(first_few(
            self.skipped
                .iter()
                .map(|(line, skip)| skip.note(line, &self.place))
                .collect(),
        ));
        problems.extend(self.columns.left_off.take());
        let copies_column = self.columns.index_of(Part::Copies);
        let mut bad_counts = Vec::new();
        let mut rows = Vec::with_capacity(self.lines.len());
        let mut left_out = Vec::new();
        for (line, _) in self
            .skipped
            .into_iter()
            .filter(|(_, skip)| *skip != Skip::Title)
        {
            left_out.push(LeftOut {
                row: row_of(line, &self.columns.indexes, 0),
                error: None,
            });
        }
        for line in self.lines {
            let copies = copies_column.map_or(Ok(1), |column| {
                copies_in(line.text(column), || Place {
                    spot: line.cells[column].spot,
                    ..self.place.clone()
                })
            });
            match copies {
                Ok(copies) => rows.push(row_of(line, &self.columns.indexes, copies)),
                Err(problem) => {
                    bad_counts.push(problem.clone());
                    left_out.push(LeftOut {
                        row: row_of(line, &self.columns.indexes, 0),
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
        if bad_counts.is_empty() {
            problems.extend(nothing_to_print(&table));
        }
        problems.extend(first_few(bad_counts));
        table
    }

    /// A look-up table has no sections or totals to lose, so the rows below its header are all kept.
    pub fn into_other(mut self) -> Table {
        let below_header = self
            .skipped
            .into_iter()
            .filter(|(_, skip)| !matches!(skip, Skip::Title | Skip::Header));
        self.lines.extend(below_header.map(|(line, _)| line));
        self.lines.sort_by_key(|line| line.row);
        let rows = self
            .lines
            .into_iter()
            .map(|line| row_of(line, &self.columns.indexes, 1))
            .collect();
        Table::new(self.place, self.columns.columns, rows)
    }
}

/// Spreadsheet programs do not tell worksheets apart by letter case.
pub(crate) fn is_called(worksheet: &Place, name: &str) -> bool {
    worksheet
        .worksheet
        .as_deref()
        .is_none_or(|own| own.trim().to_lowercase() == name.trim().to_lowercase())
}

fn row_of(line: Line, indexes: &[usize], copies: u32) -> Row {
    let mut cells = line.cells;
    if cells.len() > indexes.len() {
        let mut all = 0..;
        cells.retain(|_| {
            all.next()
                .is_some_and(|index| indexes.binary_search(&index).is_ok())
        });
    }
    Row { cells, copies }
}

fn empty_header_row(place: &Place, number: u32) -> Problem {
    Problem::warning(
        Kind::BadValue,
        "row {row} is empty, so it cannot be the header",
    )
    .with("row", number)
    .hint("correct `header_row` in game.json, or take it out")
    .at(place.cell(number - 1, 0))
}

fn nothing_to_print(table: &Table) -> Option<Problem> {
    if table.rows.is_empty() {
        let problem = Problem::warning(Kind::NoCards, "there are no cards here");
        return Some(
            problem
                .hint("write one card in each row below the header")
                .at(table.place.clone()),
        );
    }
    let column = table
        .columns
        .iter()
        .find(|column| column.part == Part::Copies)?;
    table.rows.iter().all(|row| row.copies == 0).then(|| {
        Problem::warning(
            Kind::NoCards,
            "`{column}` is 0 for every card, so none is printed",
        )
        .with(
            "column",
            if column.header.is_empty() {
                &column.key
            } else {
                &column.header
            },
        )
        .hint("write how many copies of each you want; an empty cell means 1")
        .at(column.place.clone())
    })
}
