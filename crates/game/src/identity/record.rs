//! `state/identities.json`: how each sheet last looked, with the lasting key of each of its rows and columns.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};
use overhand_project::format::check_not_newer;
use overhand_sheet::Table;
use serde::{Deserialize, Serialize};

use crate::deck::{ColumnRecord, GivenStandIn};
use crate::{Result, messages};

/// Its path from a game's home.
pub const FILE: &str = "state/identities.json";
const FORMAT: u32 = 1;
/// Goes up with each release that guesses the parts of columns differently.
const READER: u32 = 1;
/// How many deleted rows are kept whole, unless the sheet has more rows than this.
const MOST_GONE_ROWS: usize = 2000;

/// All that is remembered of one game's cards.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// The colour that each type or faction has been given, oldest first.
    #[serde(default)]
    pub colors: Vec<GivenColor>,
    /// Each table of cards that the game has read.
    #[serde(default)]
    pub sheets: Vec<SheetRecord>,
    /// For each rulebook, the key of the row that each id in it stands for.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub shown: BTreeMap<String, BTreeMap<String, String>>,
}

/// The colour of a type or a faction.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GivenColor {
    /// The type or faction, in lower case.
    pub word: String,
    /// As `#rrggbb`.
    pub color: String,
}

/// One worksheet, CSV file or other table of cards.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetRecord {
    /// Its file or link, and its worksheet.
    pub source: String,
    /// The decks that take their cards from it.
    pub decks: Vec<DeckRecord>,
    /// Its columns, in order.
    pub columns: Vec<ColumnRecord>,
    /// The columns that have been deleted, which may come back.
    pub gone_columns: Vec<ColumnRecord>,
    /// How many columns have been given a number.
    pub columns_seen: u32,
    /// Its rows below the header, in order.
    pub rows: Vec<RowRecord>,
    /// The rows that have been deleted, which may come back. The latest is last.
    pub gone_rows: Vec<GoneRow>,
    /// The keys of rows that were deleted long ago. No other row ever gets one of them.
    pub retired_keys: Vec<String>,
    /// The [`READER`] that last read it. The first has 0.
    pub reader: u32,
    /// The part that an earlier reader gave each column, by its key, where the present one gives another.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub former_parts: BTreeMap<String, String>,
}

/// A deck's id today, and the one that its cards' keys start with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DeckRecord {
    pub id: String,
    pub key: String,
}

/// One row.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RowRecord {
    /// The id that it had when it was first seen. Empty for a row that has never been a card, such as a heading.
    pub key: String,
    /// One for each column.
    pub cells: Vec<Arc<str>>,
    /// The file in `art` that it was found to be named after.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// The id by which other cards name it as their back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back_id: Option<String>,
    /// What it has been dealt for its stand-in picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<GivenStandIn>,
}

/// A deleted row, whose columns may come and go before it returns.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GoneRow {
    pub row: RowRecord,
    /// The number of the column of each of its cells.
    pub columns: Vec<u32>,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            format: FORMAT,
            colors: Vec::new(),
            sheets: Vec::new(),
            shown: BTreeMap::new(),
        }
    }
}

impl Record {
    /// Reads the file's bytes. `name` is what problems call it.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        if let Ok(record) = serde_json::from_slice::<Self>(bytes)
            && record.format == FORMAT
            && record.sheets.iter().all(|sheet| {
                sheet
                    .rows
                    .iter()
                    .all(|row| row.cells.len() == sheet.columns.len())
            })
        {
            return Ok(record);
        }
        if let Ok(json) = overhand_json::parse(name, bytes) {
            check_not_newer(&json)?;
        }
        Err(
            Problem::error(Kind::BadValue, messages::damaged_identities())
                .hint(messages::restore_identities())
                .at(Place::file(name)),
        )
    }

    /// The file's bytes, with a line for each row so that version control can merge them.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let text = serde_json::to_string(self).map_err(|error| {
            overhand_store::cannot_write(std::path::Path::new(FILE), &error.into())
        })?;
        // A quote inside a text is escaped, so this matches only the start of a row.
        Ok((text.replace("{\"key\":", "\n{\"key\":") + "\n").into_bytes())
    }

    /// The record of one source, in any letter case.
    pub fn find(&self, source: &str) -> Option<&SheetRecord> {
        let source = source.to_lowercase();
        self.sheets
            .iter()
            .find(|sheet| sheet.source.to_lowercase() == source)
    }

    /// The record of one source, to be changed.
    pub fn sheet(&mut self, source: &str) -> Option<&mut SheetRecord> {
        self.sheets.iter_mut().find(|sheet| sheet.source == source)
    }
}

impl RowRecord {
    /// Whether every cell is empty. No spreadsheet reader reports such a row.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }
}

impl GoneRow {
    /// The row, with a cell for each of `columns`.
    pub fn under(&self, columns: &[ColumnRecord]) -> RowRecord {
        let cells: BTreeMap<u32, &Arc<str>> =
            self.columns.iter().copied().zip(&self.row.cells).collect();
        let cell_of = |column: &ColumnRecord| {
            cells
                .get(&column.number)
                .copied()
                .cloned()
                .unwrap_or_default()
        };
        RowRecord {
            cells: columns.iter().map(cell_of).collect(),
            ..self.row.clone()
        }
    }
}

impl SheetRecord {
    /// Whether it was last read by a release that guessed differently.
    pub fn is_of_earlier_reader(&self) -> bool {
        self.reader < READER
    }

    /// The name of the part that an earlier reader gave a column.
    pub fn former_part(&self, key: &str) -> Option<&str> {
        if !self.is_of_earlier_reader() {
            return self.former_parts.get(key).map(String::as_str);
        }
        let mut columns = self.columns.iter();
        let column = columns.find(|own| own.keys.last().is_some_and(|last| last == key))?;
        column.part.as_deref()
    }

    /// Remembers the parts that an earlier reader gave differently, before the table's own replace them.
    pub fn pass_to_present_reader(&mut self, table: &Table) {
        let mut differing = BTreeMap::new();
        for column in &table.columns {
            if let Some(former) = self.former_part(&column.key)
                && former != column.part.name()
            {
                differing.insert(column.key.clone(), former.to_owned());
            }
        }
        self.former_parts = differing;
        self.reader = READER;
    }

    /// Keeps a row that has been deleted from the sheet as `columns` describes it.
    pub fn bury(&mut self, row: RowRecord) {
        if !row.key.is_empty() {
            self.gone_rows.push(GoneRow {
                row,
                columns: self.columns.iter().map(|column| column.number).collect(),
            });
        }
    }

    /// Forgets what the oldest deleted rows held. `rows_before` is how long the sheet was before its last change,
    /// so that a sheet which is emptied for a moment can come back whole.
    pub fn retire_old_rows(&mut self, rows_before: usize) {
        let spare = self
            .gone_rows
            .len()
            .saturating_sub(MOST_GONE_ROWS + rows_before);
        self.retired_keys
            .extend(self.gone_rows.drain(..spare).map(|gone| gone.row.key));
    }

    /// The keys that no new row may have.
    pub fn used_keys(&self) -> UsedKeys {
        let rows = self
            .rows
            .iter()
            .chain(self.gone_rows.iter().map(|gone| &gone.row));
        UsedKeys {
            keys: rows
                .map(|row| &row.key)
                .chain(&self.retired_keys)
                .cloned()
                .collect(),
            last_number: 1,
        }
    }
}

/// Hands out keys that no row of a sheet has ever had.
pub struct UsedKeys {
    keys: HashSet<String>,
    last_number: usize,
}

impl UsedKeys {
    /// The id itself if that is free, and else the id with a number.
    pub fn take(&mut self, id: &str) -> String {
        let mut key = id.to_owned();
        while key.is_empty() || !self.keys.insert(key.clone()) {
            self.last_number += 1;
            key = format!("{id}~{}", self.last_number);
        }
        key
    }
}
