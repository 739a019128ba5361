//! Writes a workbook's or a linked sheet's deck as a CSV, which the studio can edit. The original stays as it is.

use overhand_game::deck::Deck;
use overhand_game::identity::SheetChange;
use overhand_game::loaded::Loaded;
use overhand_game::sheets::{art, is_pointer};
use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::files::GAME_FILE;
use overhand_project::names;
use overhand_sheet::{Csv, Part, Row};
use serde_json::{Map, Value, json};

use super::Draft;
use super::documents::keys;
use crate::Result;
use crate::protocol::DeckSource;
use crate::view::source_of;

impl Draft<'_> {
    pub(super) fn convert(&mut self, deck: &str) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        let table = &deck.table;
        match source_of(&loaded, deck) {
            // As after the first of two clicks.
            DeckSource::Csv if table.header_line().is_some() => return Ok(()),
            DeckSource::Workbook | DeckSource::Link | DeckSource::Csv => {}
            _ => {
                let problem = Problem::error(
                    Kind::NotAllowed,
                    "the deck `{deck}` does not come from a sheet alone",
                );
                return Err(problem.with("deck", &deck.id));
            }
        }
        let mut headers = Vec::new();
        for column in &table.columns {
            headers.push(if column.header.is_empty() {
                column.key.clone()
            } else {
                column.header.clone()
            });
        }
        // The rows with an error are among these, and go back to their places.
        let mut rows: Vec<&Row> = table.rows.iter().collect();
        rows.sort_by_key(|row| row.line());
        let rows = rows
            .into_iter()
            .map(|row| row.cells.iter().map(|cell| cell.text.to_string()).collect());
        let stem = if deck.id == "main" {
            "cards".to_owned()
        } else {
            names::file_stem(&deck.id)
        };
        let file = self.free_name(&format!("{stem}.csv"))?;
        self.write_bytes(&file, Csv::of_rows([headers].into_iter().chain(rows)))?;
        self.note(deck, SheetChange::Copied { to: file.clone() });

        self.keep_tables(&loaded, deck)?;
        let parts = table
            .columns
            .iter()
            .filter(|column| column.part != Part::Translation);
        let parts: Map<String, Value> = parts
            .map(|column| (column.key.clone(), column.part.name().into()))
            .collect();
        let index = self.own_entry(deck)?;
        let settings = [
            ("id", Some(json!(deck.id))),
            ("sheet", Some(json!(file))),
            ("columns", Some(parts.into())),
            ("worksheet", None),
            ("header_row", None),
        ];
        settings
            .into_iter()
            .try_for_each(|(key, value)| self.deck_setting(index, &[key], value))?;
        self.json(art::FILE, &keys(&["decks", &deck.lasting.key]), None, None)
    }

    /// Points each look-up table that came from the deck's workbook at that workbook, which may no longer be read.
    fn keep_tables(&mut self, loaded: &Loaded, deck: &Deck) -> Result<()> {
        let game = &loaded.game;
        let Some(sheet) = &deck.settings.sheet else {
            return Ok(());
        };
        let mut texts = String::new();
        for file in game
            .catalog
            .own()
            .filter_map(|entry| entry.file.as_deref())
            .chain([GAME_FILE])
        {
            texts += &String::from_utf8_lossy(&self.read(file)?.unwrap_or_default());
        }
        for (name, table) in game.tables().iter() {
            let Some(place) = table
                .place
                .as_ref()
                .filter(|place| place.file == deck.table.place.file)
            else {
                continue;
            };
            let declared: Option<&Json> = game
                .settings
                .json
                .get("tables")
                .and_then(|tables| tables.get(name));
            let is_read = texts.contains(&format!("tables.{name}")) || texts.contains("tables[");
            match (declared, &place.worksheet) {
                (Some(json), _) if is_pointer(json) && json.get("sheet").is_none() => {
                    self.json(
                        GAME_FILE,
                        &keys(&["tables", name, "sheet"]),
                        Some(&json!(sheet.text)),
                        None,
                    )?;
                }
                (None, Some(worksheet)) if is_read => {
                    let pointer = json!({ "sheet": sheet.text, "worksheet": **worksheet });
                    self.json(GAME_FILE, &keys(&["tables", name]), Some(&pointer), None)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
