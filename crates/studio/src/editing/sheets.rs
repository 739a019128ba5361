//! A sheet that an edit is changing, and the names by which changes find its columns.

use std::collections::BTreeMap;

use overhand_game::deck::Deck;
use overhand_paint::Digest;
use overhand_problem::{Kind, Problem, Spot};
use overhand_sheet::{Column, Csv, MAX_CELL_CHARS, Table, key_of};
use overhand_store as store;

use super::sheet_file::{SheetFile, own_line};
use super::{Draft, as_temporary};
use crate::protocol::DeckSource;
use crate::view::source_of;
use crate::{Result, messages};

/// A sheet that an edit is changing.
pub(super) struct OpenSheet {
    pub file: SheetFile,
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

impl OpenSheet {
    /// The column with this lasting id, or this key.
    pub fn find(&self, deck: &Deck, name: &str) -> Result<FoundColumn> {
        let place = place_by_id(deck, name).or_else(|| self.place_by_key(name));
        if let Some(place) = place
            && self.keys.contains_key(&place)
        {
            let mut columns = deck.table.columns.iter();
            let position = columns.position(|column| place_in_file(column) == Some(place));
            return Ok(FoundColumn { place, position });
        }
        let name = deck.name_of_gone_column(name).to_string();
        Err(Problem::error(Kind::Conflict, messages::column_gone(&name)))
    }

    fn place_by_key(&self, wanted: &str) -> Option<u32> {
        let (place, _) = self.keys.iter().find(|(_, key)| *key == wanted)?;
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
    pub(super) fn sheet(&mut self, deck: &Deck) -> Result<&mut OpenSheet> {
        let place = &deck.table.place;
        if !self.sheets.contains_key(place) {
            let sheet = self.open_sheet(deck)?;
            self.sheets.insert(place.clone(), sheet);
        }
        self.sheets
            .get_mut(place)
            .ok_or_else(|| store::conflict(&place.file))
    }

    fn open_sheet(&mut self, deck: &Deck) -> Result<OpenSheet> {
        let loaded = self.game()?;
        let source = source_of(&loaded, deck);
        if !matches!(source, DeckSource::Csv | DeckSource::Worksheet) {
            return Err(not_editable(deck));
        }
        let file = &*deck.table.place.file;
        let bytes = self.read(file).map_err(as_temporary)?.unwrap_or_default();
        // The rows are known by where they lay when the game was loaded, so the file must still be the same.
        if Some(Digest::of(&bytes)) != deck.origin.digest {
            self.is_outdated = true;
            return Err(as_temporary(store::conflict(file)));
        }
        let mut keys = BTreeMap::new();
        for column in &deck.table.columns {
            if let Some(place) = place_in_file(column) {
                keys.insert(place, column.key.clone());
            }
        }
        let file = if source == DeckSource::Csv {
            SheetFile::Csv(Csv::open(&bytes).ok_or_else(|| not_editable(deck))?)
        } else {
            SheetFile::worksheet(deck, bytes)
        };
        Ok(OpenSheet {
            file,
            deck: deck.id.clone(),
            keys,
            is_reshaped: false,
        })
    }

    /// Writes each open sheet into the draft, and brings into line whatever hangs on its columns.
    pub(super) fn close_sheets(&mut self) -> Result<()> {
        for (place, sheet) in std::mem::take(&mut self.sheets) {
            let file = &*place.file;
            let so_far = self.read(file)?.unwrap_or_default();
            self.write_bytes(file, sheet.file.bytes(&so_far)?)?;
            if sheet.is_reshaped {
                self.carry_columns(file, &sheet)?;
            }
        }
        Ok(())
    }
}
