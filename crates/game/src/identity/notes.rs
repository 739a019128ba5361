//! What the studio did to a sheet's rows and headers. Told to the record, this leaves nothing to be guessed.

use std::sync::Arc;

use overhand_store::Direction;

use super::record::{GoneRow, Record, RowRecord, SheetRecord};

/// One change to one sheet.
#[derive(Debug, Clone)]
pub struct Note {
    /// The sheet's source.
    pub sheet: String,
    /// What happened to it.
    pub change: SheetChange,
}

/// What can happen to a sheet.
#[derive(Debug, Clone)]
pub enum SheetChange {
    /// A cell was given another text.
    Cell {
        /// The key of its row.
        row: String,
        /// The lasting number of its column.
        column: u32,
        /// The text that it had.
        before: Arc<str>,
        /// The text that it was given.
        after: Arc<str>,
    },
    /// A column was renamed.
    Header {
        /// Its lasting number.
        column: u32,
        /// The header that it had.
        before: String,
        /// The header that it was given.
        after: String,
    },
    /// A row was added.
    Added {
        /// The row, with the numbers of its columns.
        row: GoneRow,
        /// The key of the row above it, or none at the top.
        below: Option<String>,
    },
    /// A row was deleted.
    Removed {
        /// The row, with the numbers of its columns.
        row: GoneRow,
        /// The key of the row that was above it, or none at the top.
        below: Option<String>,
    },
    /// A row gave up the file in `art` that it was once named after.
    ArtForgotten {
        /// The row's key.
        row: String,
        /// The picture's path in the game.
        file: String,
    },
    /// The sheet's cards were copied to a new file, and are read from there.
    Copied {
        /// The new source.
        to: String,
    },
}

impl Record {
    /// Makes a change to the record, or takes it back. One whose row or column has gone meanwhile does nothing.
    pub fn apply(&mut self, note: &Note, direction: Direction) {
        let Some(sheet) = self.sheet(&note.sheet) else {
            return;
        };
        let is_undo = direction == Direction::Undo;
        match &note.change {
            SheetChange::Cell {
                row,
                column,
                before,
                after,
            } => {
                let column = sheet.columns.iter().position(|own| own.number == *column);
                if let (Some(row), Some(column)) = (sheet.position_of(row), column) {
                    sheet.rows[row].cells[column] = if is_undo {
                        before.clone()
                    } else {
                        after.clone()
                    };
                }
            }
            SheetChange::Header {
                column,
                before,
                after,
            } => {
                if let Some(column) = sheet.columns.iter_mut().find(|own| own.number == *column) {
                    column
                        .header
                        .clone_from(if is_undo { before } else { after });
                }
            }
            SheetChange::Added { row, .. } if is_undo => sheet.remove(&row.row.key),
            SheetChange::Removed { row, .. } if !is_undo => sheet.remove(&row.row.key),
            SheetChange::Added { row, below } | SheetChange::Removed { row, below } => {
                sheet.insert(row, below.as_deref());
            }
            SheetChange::ArtForgotten { row, file } => {
                if let Some(row) = sheet.position_of(row) {
                    sheet.rows[row].art = if is_undo { Some(file.clone()) } else { None };
                }
            }
            SheetChange::Copied { .. } if is_undo => {}
            SheetChange::Copied { to } => {
                let copy = SheetRecord {
                    source: to.clone(),
                    ..sheet.clone()
                };
                self.sheets.retain(|sheet| sheet.source != *to);
                self.sheets.push(copy);
            }
        }
    }
}

impl SheetRecord {
    /// Where the row with this key is.
    pub fn position_of(&self, key: &str) -> Option<usize> {
        self.rows.iter().rposition(|row| row.key == key)
    }

    /// The sheet's columns alone.
    pub fn without_rows(&self) -> Self {
        Self {
            columns: self.columns.clone(),
            ..Self::default()
        }
    }

    /// A row together with the numbers of its columns, as a note holds it.
    pub fn with_columns(&self, row: RowRecord) -> GoneRow {
        GoneRow {
            row,
            columns: self.columns.iter().map(|column| column.number).collect(),
        }
    }

    /// The change that deleting this row makes.
    pub fn removal_of(&self, key: &str) -> Option<SheetChange> {
        let position = self.position_of(key)?;
        let below = self.rows[..position]
            .iter()
            .rfind(|row| !row.key.is_empty())
            .map(|row| row.key.clone());
        Some(SheetChange::Removed {
            row: self.with_columns(self.rows[position].clone()),
            below,
        })
    }

    fn remove(&mut self, key: &str) {
        if let Some(position) = self.position_of(key) {
            let row = self.rows.remove(position);
            self.bury(row);
        }
    }

    fn insert(&mut self, row: &GoneRow, below: Option<&str>) {
        let key = &row.row.key;
        if self.rows.iter().any(|own| own.key == *key) {
            return;
        }
        self.gone_rows.retain(|gone| gone.row.key != *key);
        let position = match below {
            Some(above) => self
                .position_of(above)
                .map_or(self.rows.len(), |above| above + 1),
            None => 0,
        };
        self.rows.insert(position, row.under(&self.columns));
    }
}
