//! The file behind a deck, which takes the same changes whether it is a CSV or a workbook.

use std::collections::{BTreeMap, BTreeSet};

use overhand_problem::{Place, Spot};
use overhand_sheet::{Csv, NewRow, NewValue, Row, WorksheetEdit, as_read};

use crate::Result;

/// A file that is being changed. Its rows and columns keep the numbers that they had at first.
pub(super) enum SheetFile {
    Csv(Csv),
    Worksheet {
        /// The workbook as it was before the edit.
        bytes: Vec<u8>,
        edit: WorksheetEdit,
    },
}

/// The line that a row is on. A cell that is merged down from above lies on an earlier one.
pub(super) fn own_line(row: &Row) -> u32 {
    let lines = row.cells.iter().filter_map(|cell| match cell.spot {
        Spot::Cell { row, .. } => Some(row),
        _ => None,
    });
    lines.max().unwrap_or(0)
}

impl SheetFile {
    /// Opens a worksheet to change the table that lies in these lines and columns.
    pub fn worksheet(
        place: &Place,
        bytes: Vec<u8>,
        lines: &BTreeSet<u32>,
        columns: &BTreeSet<u32>,
    ) -> Self {
        let rows = lines.first().copied().unwrap_or(0)..=lines.last().copied().unwrap_or(0);
        let edit = WorksheetEdit::new(place.clone(), rows, columns.clone());
        Self::Worksheet { bytes, edit }
    }

    /// Lets the edit change a further table, which lies in these lines and columns.
    pub fn include(&mut self, lines: &BTreeSet<u32>, columns: &BTreeSet<u32>) {
        if let Self::Worksheet { edit, .. } = self {
            edit.include(lines, columns);
        }
    }

    /// Writes a header over a column that is empty below it.
    pub fn head_column(&mut self, header_row: u32, column: u32, header: &str) {
        match self {
            Self::Csv(csv) if column >= csv.width() => _ = csv.add_column(header_row, header),
            Self::Csv(csv) => csv.set(header_row, column, header),
            Self::Worksheet { edit, .. } => edit.head_column(header_row, column, header),
        }
    }

    /// Puts a new column in before another, and returns its number. A workbook cannot take one.
    pub fn insert_column(&mut self, header_row: u32, before: u32, header: &str) -> Option<u32> {
        let Self::Csv(csv) = self else {
            return None;
        };
        let column = csv.add_column(header_row, header);
        csv.move_column(column, before);
        Some(column)
    }

    pub fn set(&mut self, row: u32, column: u32, text: &str) {
        match self {
            Self::Csv(csv) => csv.set(row, column, text),
            Self::Worksheet { edit, .. } => edit.set(row, column, text),
        }
    }

    /// Adds a row below the line `after`. In a workbook, it is modelled on the card `like`.
    pub fn add_row(&mut self, after: u32, like: Option<&Row>, cells: &[(u32, String)]) {
        let edit = match self {
            Self::Csv(csv) => return csv.add_row(after, cells),
            Self::Worksheet { edit, .. } => edit,
        };
        let line = like.map(own_line);
        let mut values = BTreeMap::new();
        for (column, text) in cells {
            let spot = line.map(|row| Spot::Cell {
                row,
                column: *column,
            });
            let mut models = like.iter().flat_map(|row| &row.cells);
            let is_same = !text.is_empty()
                && models.any(|cell| Some(cell.spot) == spot && *cell.text == as_read(text));
            let value = if is_same {
                NewValue::Same
            } else {
                NewValue::Text(text.clone())
            };
            values.insert(*column, value);
        }
        edit.add_row(NewRow {
            after,
            like: line,
            cells: values,
        });
    }

    pub fn remove_row(&mut self, row: u32) {
        match self {
            Self::Csv(csv) => csv.remove_row(row),
            Self::Worksheet { edit, .. } => edit.remove_row(row),
        }
    }

    /// Adds a column at the right, and returns its number.
    pub fn add_column(&mut self, header_row: u32, header: &str) -> Result<u32> {
        match self {
            Self::Csv(csv) => Ok(csv.add_column(header_row, header)),
            Self::Worksheet { bytes, edit } => edit.add_column(bytes, header_row, header),
        }
    }

    pub fn remove_column(&mut self, column: u32) {
        match self {
            Self::Csv(csv) => csv.remove_column(column),
            Self::Worksheet { edit, .. } => edit.remove_column(column),
        }
    }

    /// For each column of the edited file, where it lay before.
    pub fn column_order(&self) -> Vec<usize> {
        match self {
            Self::Csv(csv) => csv.column_order(),
            Self::Worksheet { edit, .. } => edit.column_order(),
        }
    }

    /// The edited file. `so_far` is the file with the changes to its other worksheets.
    pub fn bytes(&self, so_far: &[u8]) -> Result<Vec<u8>> {
        match self {
            Self::Csv(csv) => Ok(csv.bytes()),
            Self::Worksheet { edit, .. } => edit.apply(so_far),
        }
    }
}
