//! Changes a worksheet of an XLSX or ODS file in place. What a change does not touch keeps its
//! bytes, and a change that cannot be made safely is refused.

mod merging;
mod numbers;
mod ods;
mod package;
mod plan;
mod retyping;
mod staleness;
mod xlsx;
mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use overhand_problem::{Place, Problem};

pub use merging::merged_workbook;
use package::Package;

type Result<T> = std::result::Result<T, Problem>;

/// The changes to one worksheet. Rows and columns keep the numbers that they had before, whatever
/// is added or removed.
#[derive(Debug, Clone)]
pub struct WorksheetEdit {
    /// The file and the worksheet.
    place: Place,
    /// Where the deck lies. Text outside these rows and columns is never deleted.
    own_rows: RangeInclusive<u32>,
    own_columns: BTreeSet<u32>,
    /// The new texts, by row and then by column.
    cells: BTreeMap<u32, BTreeMap<u32, String>>,
    added_rows: Vec<NewRow>,
    removed_rows: BTreeSet<u32>,
    /// Each added column, with the row of its header.
    added_columns: BTreeMap<u32, u32>,
    removed_columns: BTreeSet<u32>,
}

/// A row that is to be added.
#[derive(Debug, Clone)]
pub struct NewRow {
    /// The row that it goes below.
    pub after: u32,
    /// The row whose styles and formulas it gets.
    pub like: Option<u32>,
    /// What it holds, by column.
    pub cells: BTreeMap<u32, NewValue>,
}

/// What a cell of a new row holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NewValue {
    /// All that the row which it is like has there, with its emphasis or its picture.
    Same,
    /// This text.
    Text(String),
}

impl WorksheetEdit {
    /// Starts an edit to the deck that lies in these rows and columns of the worksheet at `place`.
    pub fn new(place: Place, own_rows: RangeInclusive<u32>, own_columns: BTreeSet<u32>) -> Self {
        Self {
            place,
            own_rows,
            own_columns,
            cells: BTreeMap::new(),
            added_rows: Vec::new(),
            removed_rows: BTreeSet::new(),
            added_columns: BTreeMap::new(),
            removed_columns: BTreeSet::new(),
        }
    }

    /// Replaces the text of one cell.
    pub fn set(&mut self, row: u32, column: u32, text: &str) {
        let text = storable(text);
        self.cells.entry(row).or_default().insert(column, text);
    }

    /// Adds a row, below any that were added at the same place before.
    pub fn add_row(&mut self, mut row: NewRow) {
        for value in row.cells.values_mut() {
            if let NewValue::Text(text) = value {
                *text = storable(text);
            }
        }
        self.added_rows.push(row);
    }

    /// Removes a row. Those that were added below it stay.
    pub fn remove_row(&mut self, row: u32) {
        self.removed_rows.insert(row);
    }

    /// Heads the first empty column to the right of the deck in `workbook`, and returns its number.
    pub fn add_column(&mut self, workbook: &[u8], header_row: u32, header: &str) -> Result<u32> {
        let filled = filled_cells(&self.place, workbook)?;
        let used: BTreeSet<u32> = filled.into_values().flatten().collect();
        let mut column = self.own_columns.last().map_or(0, |last| last + 1);
        while used.contains(&column) {
            column += 1;
        }
        self.head_column(header_row, column, header);
        Ok(column)
    }

    /// Makes a column the deck's own, and writes a header over it.
    pub fn head_column(&mut self, header_row: u32, column: u32, header: &str) {
        self.own_columns.insert(column);
        self.added_columns.insert(column, header_row);
        self.set(header_row, column, header);
    }

    /// Lets the edit change a further deck, which lies in these rows and columns.
    pub fn include(&mut self, rows: &BTreeSet<u32>, columns: &BTreeSet<u32>) {
        for &row in rows {
            self.own_rows = row.min(*self.own_rows.start())..=row.max(*self.own_rows.end());
        }
        self.own_columns.extend(columns);
    }

    /// Removes a column from every row.
    pub fn remove_column(&mut self, column: u32) {
        self.removed_columns.insert(column);
    }

    /// For each column that the edited worksheet can have, where it lay before.
    pub fn column_order(&self) -> Vec<usize> {
        let kept =
            (0..crate::MAX_COLUMNS as u32).filter(|column| !self.removed_columns.contains(column));
        kept.map(|column| column as usize).collect()
    }

    /// The workbook with these changes made, or the reason why they cannot be.
    pub fn apply(&self, workbook: &[u8]) -> Result<Vec<u8>> {
        let moves_nothing = self.added_rows.is_empty()
            && self.removed_rows.is_empty()
            && self.removed_columns.is_empty();
        if moves_nothing && self.cells.is_empty() {
            return Ok(workbook.to_vec());
        }
        let file = Place::file(self.place.file.clone());
        let mut package = Package::open(&file, workbook)?;
        if package.archive.has(super::ods::CONTENT) {
            ods::edit(&mut package, self)?;
        } else {
            xlsx::edit(&mut package, self)?;
        }
        let bytes = package.finish()?;
        // What could not be read again, as it would pass a limit, is not written.
        super::read(&file, &bytes)?;
        Ok(bytes)
    }
}

/// For each row of the worksheet or text file at `place`, the columns in which it holds anything.
pub fn filled_cells(place: &Place, bytes: &[u8]) -> Result<BTreeMap<u32, BTreeSet<u32>>> {
    let grids = super::read(&Place::file(place.file.clone()), bytes)?;
    let own = grids
        .iter()
        .filter(|grid| grid.place.worksheet == place.worksheet);
    let mut filled: BTreeMap<u32, BTreeSet<u32>> = BTreeMap::new();
    for line in own.flat_map(|grid| &grid.lines) {
        for (column, cell) in (0..).zip(&line.cells) {
            if !cell.text.is_empty() || cell.detail.is_some() {
                filled.entry(line.row).or_default().insert(column);
            }
        }
    }
    Ok(filled)
}

/// The text as it will be read, without the characters that XML cannot hold.
fn storable(text: &str) -> String {
    crate::tidy::as_read(text).replace(['\u{fffe}', '\u{ffff}'], "")
}
