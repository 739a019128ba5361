//! A sheet that an edit is changing, and the names by which changes find its columns.

use std::collections::{BTreeMap, BTreeSet};

use overhand_game::deck::Deck;
use overhand_paint::Digest;
use overhand_problem::{Kind, Problem, Spot};
use overhand_sheet::{Column, Csv, MAX_CELL_CHARS, Part, Table, TableName, filled_cells, key_of};
use overhand_store as store;

use super::neighbours::Neighbours;
use super::sheet_file::{SheetFile, own_line};
use super::{Draft, as_temporary};
use crate::protocol::DeckSource;
use crate::view::source_of;
use crate::{Result, messages};

/// A worksheet or a CSV that an edit is changing.
pub(super) struct OpenWorksheet {
    pub file: SheetFile,
    /// Those of its tables that the edit has touched.
    pub tables: Vec<OpenTable>,
    /// Set if it has several tables.
    pub neighbours: Option<Neighbours>,
}

/// One deck's table, in the file that an edit is changing.
pub(super) struct OpenSheet<'a> {
    pub file: &'a mut SheetFile,
    pub table: &'a mut OpenTable,
    pub neighbours: Option<&'a mut Neighbours>,
}

/// A table that an edit is changing.
#[derive(Default)]
pub(super) struct OpenTable {
    pub name: Option<TableName>,
    /// The lines of its header and its rows.
    pub lines: BTreeSet<u32>,
    /// Where its columns lie, with those that have been deleted.
    pub columns: BTreeSet<u32>,
    /// Whether another table stands beside it.
    pub shares_rows: bool,
    pub added_cards: usize,
    pub removed_cards: usize,
    /// How many of the lines below it have been filled with new cards.
    pub lines_taken_below: u32,
    pub has_new_column: bool,
    /// The keys of the new columns that are to have a certain part, each with that part.
    pub added_parts: Vec<(String, Part)>,
    /// The header that a column was last renamed to.
    pub last_new_header: Option<String>,
    /// The id of a deck that reads it.
    pub deck: String,
    /// The key that each column has by now, by where it lies in the file.
    pub keys: BTreeMap<u32, String>,
    /// Whether a column has been renamed or deleted.
    pub is_reshaped: bool,
}

/// A column that a change names.
#[derive(Clone, Copy)]
pub(super) struct FoundColumn {
    /// Where it lies in the file.
    pub place: u32,
    /// Its position in the deck's table, or none if this edit has added it.
    pub position: Option<usize>,
}

/// Where a column lies in its file, if it does.
pub(super) fn place_in_file(column: &Column) -> Option<u32> {
    match column.place.spot {
        Spot::Cell { column, .. } => Some(column),
        _ => None,
    }
}

/// Whether any card has something in a column.
pub(super) fn has_values(table: &Table, column: usize) -> bool {
    table
        .rows
        .iter()
        .any(|row| !row.cells[column].text.is_empty())
}

/// The line of the file that a row of the deck's table is on.
pub(super) fn line_of(deck: &Deck, row: usize) -> u32 {
    own_line(&deck.table.rows[row])
}

pub(super) fn header_line(deck: &Deck) -> Result<u32> {
    deck.table.header_line().ok_or_else(|| {
        Problem::error(Kind::BadValue, messages::no_header_row())
            .hint(messages::convert_to_get_headers())
            .at(deck.table.place.clone())
    })
}

pub(super) fn check_fits_a_cell(text: &str) -> Result<()> {
    if text.chars().count() > MAX_CELL_CHARS {
        let wording = messages::cell_too_long(MAX_CELL_CHARS);
        return Err(Problem::error(Kind::TooLarge, wording));
    }
    Ok(())
}

fn not_editable(deck: &Deck) -> Problem {
    let place = &deck.table.place;
    Problem::error(Kind::NotAllowed, messages::edited_elsewhere(&place.file))
        .hint(messages::change_there_or_convert())
        .at(place.clone())
}

/// Where the column with this lasting id lay when the game was loaded.
fn place_by_id(deck: &Deck, id: &str) -> Option<u32> {
    if !id.starts_with('#') {
        return None;
    }
    let columns = &deck.table.columns;
    let index = (0..columns.len()).find(|&index| deck.column_id(index) == id)?;
    place_in_file(&columns[index])
}

impl OpenTable {
    fn of(deck: &Deck) -> Self {
        let table = &deck.table;
        let left_out = table.left_out.iter().map(|left_out| &left_out.row);
        let mut lines: BTreeSet<u32> = table.rows.iter().chain(left_out).map(own_line).collect();
        lines.extend(table.header_line());
        let mut keys = BTreeMap::new();
        for column in &table.columns {
            if let Some(place) = place_in_file(column) {
                keys.insert(place, column.key.clone());
            }
        }
        Self {
            name: table.reading.name.clone(),
            lines,
            columns: keys.keys().copied().collect(),
            shares_rows: table.reading.shares_rows,
            deck: deck.id.clone(),
            keys,
            ..Self::default()
        }
    }

    /// Whether a column of the file lies between the table's first and its last.
    pub fn spans(&self, column: u32) -> bool {
        self.columns.first() <= Some(&column) && Some(&column) <= self.columns.last()
    }

    /// Whether more has changed than the texts of its cards.
    fn is_rearranged(&self) -> bool {
        self.is_reshaped
            || self.has_new_column
            || !self.added_parts.is_empty()
            || self.added_cards + self.removed_cards > 0
    }
}

impl OpenWorksheet {
    /// The table of this name, if the edit has touched it.
    pub fn table_called(&self, name: Option<&TableName>) -> Option<&OpenTable> {
        self.tables.iter().find(|own| own.name.as_ref() == name)
    }

    /// A workbook's new row takes the formulas of its model in every table that is open, so only one may lie in it.
    fn check_new_rows(&self) -> Result<()> {
        let adds_beside = |table: &OpenTable| table.shares_rows && table.added_cards > 0;
        let is_workbook = matches!(self.file, SheetFile::Worksheet { .. });
        if is_workbook && self.tables.len() > 1 && self.tables.iter().any(adds_beside) {
            let wording = messages::add_to_one_table_at_a_time();
            return Err(Problem::error(Kind::NotAllowed, wording));
        }
        Ok(())
    }
}

impl OpenSheet<'_> {
    /// The column with this lasting id, or this key.
    pub fn find(&self, deck: &Deck, name: &str) -> Result<FoundColumn> {
        let place = place_by_id(deck, name).or_else(|| self.place_by_key(name));
        if let Some(place) = place
            && self.table.keys.contains_key(&place)
        {
            let mut columns = deck.table.columns.iter();
            let position = columns.position(|column| place_in_file(column) == Some(place));
            return Ok(FoundColumn { place, position });
        }
        let name = deck.name_of_gone_column(name).to_string();
        Err(Problem::error(Kind::Conflict, messages::column_gone(&name)))
    }

    fn place_by_key(&self, wanted: &str) -> Option<u32> {
        let (place, _) = self.table.keys.iter().find(|(_, key)| *key == wanted)?;
        Some(*place)
    }

    /// Whether a column has this key by now.
    pub fn has_key(&self, key: &str) -> bool {
        self.place_by_key(key).is_some()
    }

    /// The key that a new header gives. Refuses a header whose key would be empty or another column's.
    pub fn free_key(&self, header: &str) -> Result<String> {
        check_fits_a_cell(header)?;
        let key = key_of(header);
        if key.is_empty() || self.has_key(&key) {
            let problem = Problem::error(Kind::BadValue, messages::bad_column_name(header));
            return Err(problem.hint(messages::use_a_free_column_name()));
        }
        Ok(key)
    }
}

impl Draft<'_> {
    /// A deck's sheet, which is opened the first time that the edit needs it.
    pub(super) fn sheet(&mut self, deck: &Deck) -> Result<OpenSheet<'_>> {
        let place = &deck.table.place;
        let name = &deck.table.reading.name;
        let open = self.sheets.get(place);
        if open.is_none_or(|sheet| sheet.table_called(name.as_ref()).is_none()) {
            self.open_table(deck)?;
        }
        let gone = || store::conflict(&place.file);
        let sheet = self.sheets.get_mut(place).ok_or_else(gone)?;
        let table = sheet.tables.iter_mut().find(|own| own.name == *name);
        Ok(OpenSheet {
            file: &mut sheet.file,
            table: table.ok_or_else(gone)?,
            neighbours: sheet.neighbours.as_mut(),
        })
    }

    fn open_table(&mut self, deck: &Deck) -> Result<()> {
        let loaded = self.game()?;
        let source = source_of(&loaded, deck);
        if !matches!(source, DeckSource::Csv | DeckSource::Worksheet) {
            return Err(not_editable(deck));
        }
        let place = &deck.table.place;
        let table = OpenTable::of(deck);
        if let Some(sheet) = self.sheets.get_mut(place) {
            sheet.file.include(&table.lines, &table.columns);
            sheet.tables.push(table);
            return Ok(());
        }
        let file = &*deck.table.place.file;
        let bytes = self.read(file).map_err(as_temporary)?.unwrap_or_default();
        // The rows are known by where they lay when the game was loaded, so the file must still be the same.
        if Some(Digest::of(&bytes)) != deck.origin.digest {
            self.is_outdated = true;
            return Err(as_temporary(store::conflict(file)));
        }
        let mut neighbours = None;
        if table.name.is_some() {
            neighbours = Some(Neighbours {
                filled: filled_cells(place, &bytes)?,
                ..Neighbours::default()
            });
        }
        let file = if source == DeckSource::Csv {
            SheetFile::Csv(Csv::open(&bytes).ok_or_else(|| not_editable(deck))?)
        } else {
            SheetFile::worksheet(place, bytes, &table.lines, &table.columns)
        };
        let sheet = OpenWorksheet {
            file,
            tables: vec![table],
            neighbours,
        };
        self.sheets.insert(place.clone(), sheet);
        Ok(())
    }

    /// Writes each open sheet into the draft, and brings into line whatever hangs on its columns.
    pub(super) fn close_sheets(&mut self) -> Result<()> {
        for (place, sheet) in std::mem::take(&mut self.sheets) {
            let file = &*place.file;
            sheet.check_new_rows()?;
            let so_far = self.read(file)?.unwrap_or_default();
            self.write_bytes(file, sheet.file.bytes(&so_far)?)?;
            if let Some(neighbours) = &sheet.neighbours {
                if sheet.tables.iter().any(OpenTable::is_rearranged) {
                    self.carry_tables(&place, &sheet, neighbours)?;
                }
            } else if let Some(table) = sheet.tables.iter().find(|own| own.is_reshaped) {
                self.carry_columns(file, &sheet, &table.deck)?;
            }
        }
        Ok(())
    }
}
