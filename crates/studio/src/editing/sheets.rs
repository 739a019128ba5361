//! Edits to the cells, cards and columns of a CSV.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_game::deck::Deck;
use overhand_game::identity::{RowRecord, SheetChange, id_of_cells};
use overhand_paint::Digest;
use overhand_problem::{Kind, Problem, Spot};
use overhand_project::names;
use overhand_sheet::{Column, Csv, MAX_CELL_CHARS, Part, as_read, key_of, split_language};
use overhand_store as store;

use super::Draft;
use crate::Result;
use crate::protocol::DeckSource;
use crate::view::source_of;

/// For a card that is added with nothing in it, as an empty row is no card.
const NEW_NAME: &str = "New card";

/// A CSV that an edit is changing.
pub(super) struct OpenSheet {
    pub csv: Csv,
    /// The id of a deck that reads it.
    pub deck: String,
    /// The key that each column has by now, by where it lies in the file.
    keys: BTreeMap<u32, String>,
    /// Whether a column has been renamed or deleted.
    is_reshaped: bool,
}

/// A column that a change names.
#[derive(Clone, Copy)]
struct Found {
    /// Where it lies in the file.
    place: u32,
    /// Its position in the deck's table. None if this edit has added it.
    position: Option<usize>,
}

/// Where a column lies in its file, if it does.
pub(super) fn place_in_file(column: &Column) -> Option<u32> {
    if let Spot::Cell { column, .. } = column.place.spot {
        Some(column)
    } else {
        None
    }
}

fn line_of(deck: &Deck, row: usize) -> u32 {
    deck.table.rows[row].line().unwrap_or(0)
}

fn header_line(deck: &Deck) -> Result<u32> {
    deck.table.header_line().ok_or_else(|| {
        let problem = Problem::error(Kind::BadValue, "this sheet has no row of headers");
        problem
            .hint("convert it to a new CSV, which gets one")
            .at(deck.table.place.clone())
    })
}

fn within_limit(text: &str) -> Result<&str> {
    let problem = || {
        Problem::error(Kind::TooLarge, "a cell holds at most {limit} characters")
            .with("limit", MAX_CELL_CHARS)
    };
    if text.chars().count() > MAX_CELL_CHARS {
        Err(problem())
    } else {
        Ok(text)
    }
}

impl OpenSheet {
    /// The column with this lasting id, or this key.
    fn find(&self, deck: &Deck, name: &str) -> Result<Found> {
        let columns = &deck.table.columns;
        let by_id =
            (0..columns.len()).find(|&at| name.starts_with('#') && deck.column_id(at) == name);
        let by_key = || {
            self.keys
                .iter()
                .find(|(_, key)| *key == name)
                .map(|(place, _)| *place)
        };
        let place = by_id
            .and_then(|at| place_in_file(&columns[at]))
            .or_else(by_key);
        let Some(place) = place.filter(|place| self.keys.contains_key(place)) else {
            let problem = Problem::error(
                Kind::Conflict,
                "the column `{column}` is no longer in the sheet",
            );
            return Err(problem.with("column", deck.name_of_gone_column(name)));
        };
        Ok(Found {
            place,
            position: columns
                .iter()
                .position(|column| place_in_file(column) == Some(place)),
        })
    }

    /// Whether a column has this key by now.
    pub fn has(&self, key: &str) -> bool {
        self.keys.values().any(|own| own == key)
    }

    fn check_free(&self, header: &str) -> Result<String> {
        let key = key_of(within_limit(header)?);
        if key.is_empty() || self.has(&key) {
            let problem = Problem::error(Kind::BadValue, "a column cannot be called `{column}`")
                .with("column", header);
            return Err(problem.hint("give it a name that no other column has"));
        }
        Ok(key)
    }
}

impl Draft<'_> {
    pub(super) fn sheet(&mut self, deck: &Deck) -> Result<&mut OpenSheet> {
        let file = &*deck.table.place.file;
        if !self.sheets.contains_key(file) {
            let not_ours = || {
                let problem =
                    Problem::error(Kind::NotAllowed, "`{file}` is edited in its own program");
                problem
                    .with("file", file)
                    .hint("change it there, or convert it to CSV")
                    .at(deck.table.place.clone())
            };
            if source_of(&*self.loaded.clone()?, deck) != DeckSource::Csv {
                return Err(not_ours());
            }
            // The rows are known by where they lay when the game was loaded.
            let bytes = self.read(file).map_err(super::passing)?.unwrap_or_default();
            if Some(Digest::of(&bytes)) != deck.origin.digest {
                self.is_outdated = true;
                return Err(super::passing(store::conflict(file)));
            }
            let csv = Csv::open(&bytes).ok_or_else(not_ours)?;
            let keys = deck
                .table
                .columns
                .iter()
                .filter_map(|column| Some((place_in_file(column)?, column.key.clone())));
            let sheet = OpenSheet {
                csv,
                deck: deck.id.clone(),
                keys: keys.collect(),
                is_reshaped: false,
            };
            self.sheets.insert(file.to_owned(), sheet);
        }
        self.sheets
            .get_mut(file)
            .ok_or_else(|| store::conflict(file))
    }

    pub(super) fn close_sheets(&mut self) -> Result<()> {
        for (file, sheet) in std::mem::take(&mut self.sheets) {
            self.write_bytes(&file, sheet.csv.bytes())?;
            if sheet.is_reshaped {
                self.carry_columns(&file, &sheet)?;
            }
        }
        Ok(())
    }

    pub(super) fn cell(
        &mut self,
        key: &str,
        column: &str,
        value: &str,
        was: Option<&str>,
    ) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let (pile, card) = loaded.card(key)?;
        let deck = &pile.deck;
        let table = &deck.table;
        let found = self.sheet(deck)?.find(deck, column)?;
        let cell = found.position.map(|at| &table.rows[card.row].cells[at]);
        let now = cell.map_or("", |cell| &cell.text);
        if now == as_read(value) {
            return Ok(());
        }
        if was.is_some_and(|was| as_read(was) != now && was != now) {
            let key = found.position.map_or(column, |at| &table.columns[at].key);
            let problem = store::conflict(&table.place.file)
                .with("theirs", now)
                .with("column", key);
            return Err(problem.at(cell.map_or(table.place.clone(), |cell| table.place_of(cell))));
        }
        self.set_cell(deck, card.row, column, value)
    }

    /// Writes one cell, whatever it holds.
    pub(super) fn set_cell(
        &mut self,
        deck: &Deck,
        row: usize,
        column: &str,
        value: &str,
    ) -> Result<()> {
        let sheet = self.sheet(deck)?;
        let found = sheet.find(deck, column)?;
        sheet
            .csv
            .set(line_of(deck, row), found.place, within_limit(value)?);
        if let Some(at) = found.position
            && let Some(column) = deck.lasting.columns.get(at)
        {
            let change = SheetChange::Cell {
                row: deck.identities[row].key.clone(),
                column: column.number,
                before: deck.table.rows[row].cells[at].text.clone(),
                after: as_read(value).into(),
            };
            self.note(deck, change);
        }
        Ok(())
    }

    pub(super) fn add_cards(
        &mut self,
        deck: &str,
        after: Option<&str>,
        rows: Vec<BTreeMap<String, String>>,
    ) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        // If the card that they were to follow has gone, they still belong in the deck.
        let after = after
            .and_then(|key| loaded.card(key).ok())
            .filter(|(pile, _)| pile.deck.id == deck.id);
        let last_row = (0..deck.table.rows.len()).max_by_key(|&row| line_of(deck, row));
        let above = after.map(|(_, card)| card.row).or(last_row);
        let line = above.map_or_else(|| header_line(deck), |row| Ok(line_of(deck, row)))?;
        let mut below = above.map(|row| deck.identities[row].key.clone());

        let mut ids = names::Unique::default();
        for identity in &deck.identities {
            ids.take(&identity.id);
        }
        let known = self.sheet_record(deck).map(|sheet| sheet.without_rows());
        let mut used_keys = self.sheet_record(deck).map(|sheet| sheet.used_keys());
        for row in rows {
            let cells = self.new_cells(deck, row, &mut ids)?;
            let in_file: Vec<(u32, String)> = cells
                .iter()
                .map(|(found, text)| (found.place, text.clone()))
                .collect();
            self.sheet(deck)?.csv.add_row(line, &in_file);

            let (Some(known), Some(used_keys)) = (&known, &mut used_keys) else {
                continue;
            };
            let text_at = |at: Option<usize>| {
                let cell = cells
                    .iter()
                    .find(|(found, _)| at.is_some() && found.position == at);
                cell.map(|(_, text)| as_read(text)).unwrap_or_default()
            };
            let key = used_keys.take(&id_of_cells(
                &text_at(deck.column(Part::Id)),
                &text_at(deck.column(Part::Name)),
            ));
            let cells = (0..known.columns.len())
                .map(|at| Arc::from(text_at(Some(at))))
                .collect();
            let row = known.with_columns(RowRecord {
                key: key.clone(),
                cells,
                ..RowRecord::default()
            });
            self.added.push(format!("{}/{key}", deck.lasting.key));
            self.note(
                deck,
                SheetChange::Added {
                    row,
                    below: below.replace(key),
                },
            );
        }
        Ok(())
    }

    /// The cells of a new row. It gets a name if it has nothing, and an id that no other card has.
    fn new_cells(
        &mut self,
        deck: &Deck,
        mut row: BTreeMap<String, String>,
        ids: &mut names::Unique,
    ) -> Result<Vec<(Found, String)>> {
        if row.values().all(|text| text.trim().is_empty()) {
            let name = deck.table.columns.get(deck.column(Part::Name).unwrap_or(0));
            row = name
                .map(|column| (column.key.clone(), NEW_NAME.to_owned()))
                .into_iter()
                .collect();
        }
        let sheet = self.sheet(deck)?;
        let mut cells = Vec::new();
        for (column, text) in row {
            let found = sheet.find(deck, &column)?;
            let is_id = found.position.is_some()
                && found.position == deck.column(Part::Id)
                && !text.is_empty();
            cells.push((
                found,
                if is_id {
                    ids.take(&text)
                } else {
                    within_limit(&text)?.to_owned()
                },
            ));
        }
        Ok(cells)
    }

    pub(super) fn delete_card(&mut self, key: &str) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let (pile, card) = loaded.card(key)?;
        let deck = &pile.deck;
        self.sheet(deck)?.csv.remove_row(line_of(deck, card.row));
        if let Some(removal) = self
            .sheet_record(deck)
            .and_then(|sheet| sheet.removal_of(&deck.identities[card.row].key))
        {
            self.note(deck, removal);
        }
        Ok(())
    }

    pub(super) fn add_column(
        &mut self,
        deck: &str,
        header: &str,
        copy_of: Option<&str>,
    ) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        let sheet = self.sheet(deck)?;
        let key = sheet.check_free(header)?;
        let original = copy_of
            .map(|name| sheet.find(deck, name))
            .transpose()?
            .and_then(|found| found.position);
        let column = sheet.csv.add_column(header_line(deck)?, header.trim());
        sheet.keys.insert(column, key);
        if let Some(from) = original {
            for (at, row) in deck
                .table
                .rows
                .iter()
                .enumerate()
                .filter(|(_, row)| !row.cells[from].text.is_empty())
            {
                sheet
                    .csv
                    .set(line_of(deck, at), column, &row.cells[from].text);
            }
        }
        Ok(())
    }

    /// Renames a column or deletes it, and its translations with it. The rest follows when the sheet is closed.
    pub(super) fn change_column(
        &mut self,
        deck: &str,
        name: &str,
        header: Option<&str>,
    ) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        let found = self.sheet(deck)?.find(deck, name)?;
        self.change_one_column(deck, found, header)?;
        let Some(key) = found.position.map(|at| &deck.table.columns[at].key) else {
            return Ok(());
        };
        let stem = header
            .map(|header| split_language(header.trim()).map_or(header.trim(), |(stem, _)| stem));
        for (at, column) in deck.table.columns.iter().enumerate() {
            let Some(translation) = column.translates.as_ref().filter(|of| of.key == *key) else {
                continue;
            };
            let Ok(twin) = self.sheet(deck)?.find(deck, &deck.column_id(at)) else {
                continue;
            };
            let header = stem.map(|stem| format!("{stem} ({})", translation.language));
            self.change_one_column(deck, twin, header.as_deref())?;
        }
        Ok(())
    }

    fn change_one_column(&mut self, deck: &Deck, found: Found, header: Option<&str>) -> Result<()> {
        let sheet = self.sheet(deck)?;
        sheet.is_reshaped = true;
        sheet.keys.remove(&found.place);
        let Some(header) = header.map(str::trim) else {
            if sheet.keys.is_empty() {
                let problem = Problem::error(Kind::BadValue, "a sheet cannot lose its last column");
                return Err(problem.hint("add another column first"));
            }
            sheet.csv.remove_column(found.place);
            return Ok(());
        };
        let key = sheet.check_free(header)?;
        sheet.csv.set(header_line(deck)?, found.place, header);
        sheet.keys.insert(found.place, key);
        if let Some(column) = found.position.and_then(|at| deck.lasting.columns.get(at)) {
            let before = column.header.clone();
            self.note(
                deck,
                SheetChange::Header {
                    column: column.number,
                    before,
                    after: as_read(header),
                },
            );
        }
        Ok(())
    }
}
