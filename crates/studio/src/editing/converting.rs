//! Writes a workbook's or a linked sheet's deck as a CSV, which the studio can edit. The original stays as it is.

use overhand_game::deck::Deck;
use overhand_game::identity::SheetChange;
use overhand_game::loaded::Loaded;
use overhand_game::sheets::kept::PLACING_KEYS;
use overhand_game::sheets::{art, is_pointer};
use overhand_problem::{Kind, Level, Problem};
use overhand_project::files::GAME_FILE;
use overhand_project::names;
use overhand_sheet::{Csv, Part, Row, Table, is_embedded_picture, stale_result};
use overhand_store::{Content, Lookup};
use serde_json::{Map, json};

use super::Draft;
use super::documents::{keys, path_under};
use crate::protocol::DeckSource;
use crate::view::source_of;
use crate::{Result, messages};

/// The texts of a table, with its headers first.
fn rows_of(table: &Table) -> Vec<Vec<String>> {
    let mut headers = Vec::new();
    for column in &table.columns {
        if column.header.is_empty() {
            headers.push(column.key.clone());
        } else {
            headers.push(column.header.clone());
        }
    }
    // The rows with an error are among these, and go back to their places.
    let mut rows: Vec<&Row> = table.rows.iter().collect();
    rows.sort_by_key(|row| row.line());
    let mut texts = vec![headers];
    for row in rows {
        texts.push(row.cells.iter().map(|cell| cell.text.to_string()).collect());
    }
    texts
}

impl Draft<'_> {
    /// Writes a deck as a new CSV, and has the game read it from there.
    pub(super) fn convert_to_csv(&mut self, deck: &str) -> Result<()> {
        let loaded = self.game()?;
        let deck = &loaded.pile(deck)?.deck;
        match source_of(&loaded, deck) {
            // It has been converted already, as after the first of two clicks.
            DeckSource::Csv if deck.table.header_line().is_some() => return Ok(()),
            DeckSource::Worksheet | DeckSource::Workbook | DeckSource::Link | DeckSource::Csv => {}
            DeckSource::Decklist | DeckSource::Other => {
                let wording = messages::not_from_a_sheet(&deck.id);
                return Err(Problem::error(Kind::NotAllowed, wording));
            }
        }
        self.take_out_of_workbook(&loaded, &deck.table)?;
        let stem = if deck.id == "main" {
            "cards".to_owned()
        } else {
            names::file_stem(&deck.id)
        };
        let file = self.free_name(&format!("{stem}.csv"))?;
        self.write_bytes(&file, Csv::of_rows(rows_of(&deck.table).into_iter()))?;
        self.note(deck, SheetChange::Copied { to: file.clone() });
        self.keep_tables(&loaded, deck)?;
        self.point_deck_at(deck, &file)?;
        // The art that was kept beside the sheet is in the CSV.
        self.remove_json(art::FILE, &keys(&["decks", &deck.lasting.key]))
    }

    /// Puts the pictures in a table's cells into `art`. Refuses a result that is out of date, which a CSV could not mark.
    fn take_out_of_workbook(&mut self, loaded: &Loaded, table: &Table) -> Result<()> {
        for cell in table.rows.iter().flat_map(|row| &row.cells) {
            if cell.is_stale() {
                return Err(stale_result(Level::Error).at(table.place_of(cell)));
            }
            if is_embedded_picture(&cell.text)
                && let Lookup::Found(path) = loaded.game.assets.files.locate(&cell.text)
            {
                self.write(&format!("art/{}", cell.text), Content::Stored(path))?;
            }
        }
        Ok(())
    }

    /// Has a deck read from a new CSV, with the id and the parts that it has at this moment.
    fn point_deck_at(&mut self, deck: &Deck, file: &str) -> Result<()> {
        let mut parts = Map::new();
        for column in &deck.table.columns {
            if column.part != Part::Translation {
                parts.insert(column.key.clone(), column.part.name().into());
            }
        }
        let index = self.separate_entry(deck)?;
        let entry = self.deck_path(index)?;
        self.set_json(GAME_FILE, &path_under(&entry, &["id"]), deck.id.as_str())?;
        self.set_json(GAME_FILE, &path_under(&entry, &["sheet"]), file)?;
        self.set_json(GAME_FILE, &path_under(&entry, &["columns"]), parts)?;
        for key in PLACING_KEYS {
            self.remove_json(GAME_FILE, &path_under(&entry, &[key]))?;
        }
        Ok(())
    }

    /// Points each look-up table that came from the deck's workbook at that workbook, which may no longer be read.
    fn keep_tables(&mut self, loaded: &Loaded, deck: &Deck) -> Result<()> {
        let game = &loaded.game;
        let Some(sheet) = &deck.settings.sheet else {
            return Ok(());
        };
        let templates = game.catalog.own().filter_map(|entry| entry.file.as_deref());
        let sources = self.joined_text(templates.chain([GAME_FILE]))?;
        let declared_tables = game.settings.json.get("tables");
        for (name, table) in game.tables().iter() {
            let place = match &table.place {
                Some(place) if place.file == deck.table.place.file => place,
                _ => continue,
            };
            let is_read =
                sources.contains(&format!("tables.{name}")) || sources.contains("tables[");
            if let Some(declared) = declared_tables.and_then(|tables| tables.get(name)) {
                if is_pointer(declared) && declared.get("sheet").is_none() {
                    self.set_json(
                        GAME_FILE,
                        &keys(&["tables", name, "sheet"]),
                        sheet.text.as_str(),
                    )?;
                }
            } else if is_read && let Some(worksheet) = &place.worksheet {
                let pointer = json!({ "sheet": sheet.text, "worksheet": **worksheet });
                self.set_json(GAME_FILE, &keys(&["tables", name]), pointer)?;
            }
        }
        Ok(())
    }
}
