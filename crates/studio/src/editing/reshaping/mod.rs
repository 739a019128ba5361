//! Carries what hangs on a column through its renaming or deletion: its part, its labels, and what reads it.

mod entries;
mod expressions;
mod labels;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use overhand_game::deck::Deck;
use overhand_game::edition::{Edition, Game, Pile};
use overhand_game::loaded::Loaded;
use overhand_game::model::Effects;
use overhand_json::{Json, Step};
use overhand_problem::Place;
use overhand_project::Request;
use overhand_project::files::GAME_FILE;
use overhand_proxies::load_game;
use overhand_sheet::{Column, Options, Part, PartChoice, Table};

use super::Draft;
use super::documents::keys;
use super::sheets::{OpenWorksheet, place_in_file};
use crate::Result;

/// A column whose key has changed, or which has gone.
struct KeyChange {
    old: Column,
    /// None for one that has been deleted.
    new: Option<Column>,
}

/// A sheet as an edit leaves it.
struct Reshaped<'a> {
    file: &'a str,
    worksheet: Option<String>,
    bytes: Vec<u8>,
    /// For each column of the file as it is now, where it lay before.
    order: Vec<usize>,
    has_effects: bool,
}

/// A deck of the game or of one of its variants.
struct DeckInVariant<'a> {
    deck: &'a Deck,
    variant: Option<&'a str>,
    /// The files of the templates that draw its cards.
    templates: BTreeSet<String>,
    /// Whether it reads the sheet that has been reshaped.
    is_of_this_sheet: bool,
}

/// A `card_layout` of the game or of a variant.
struct CardLayout {
    /// Where it is in `game.json`.
    path: Vec<Step>,
    json: Json,
}

impl Reshaped<'_> {
    /// Reads the sheet as the game would with these settings.
    fn read(&self, header_row: Option<u32>, parts: &BTreeMap<String, Part>) -> Result<Table> {
        let choice = |(key, part): (&String, &Part)| PartChoice {
            column: key.clone(),
            part: *part,
            place: Place::file(GAME_FILE),
        };
        let options = Options {
            worksheet: self.worksheet.clone(),
            header_row,
            parts: parts.iter().map(choice).collect(),
            has_effects: self.has_effects,
            ..Options::default()
        };
        let tables = overhand_sheet::read(self.file, &self.bytes, &options)?.decks;
        tables
            .into_iter()
            .next()
            .ok_or_else(|| overhand_store::conflict(self.file))
    }

    /// What an old column has become in `table`.
    fn column<'t>(&self, old: &Column, table: &'t Table) -> Option<&'t Column> {
        let before = place_in_file(old)? as usize;
        let now = self.order.iter().position(|column| *column == before)?;
        table
            .columns
            .iter()
            .find(|column| place_in_file(column) == Some(now as u32))
    }

    /// The columns of the `old_table` that have been renamed or deleted.
    fn key_changes(&self, old_table: &Table) -> Result<Vec<KeyChange>> {
        let table = self.read(Some(header_row_setting(old_table)), &BTreeMap::new())?;
        Ok(changes_between(old_table, &table, self))
    }
}

/// The columns of the `old_table` that `table` has under another key, or not at all.
fn changes_between(old_table: &Table, table: &Table, reshaped: &Reshaped<'_>) -> Vec<KeyChange> {
    let mut changes = Vec::new();
    for old in &old_table.columns {
        let new = reshaped.column(old, table);
        if place_in_file(old).is_some() && new.is_none_or(|new| new.key != old.key) {
            changes.push(KeyChange {
                old: old.clone(),
                new: new.cloned(),
            });
        }
    }
    changes
}

fn is_same_table(one: &Table, other: &Table) -> bool {
    one.place == other.place && one.reading.name == other.reading.name
}

impl DeckInVariant<'_> {
    /// Whether it reads another sheet, and has a column with this key.
    fn has_column_elsewhere(&self, key: &str) -> bool {
        let columns = &self.deck.table.columns;
        !self.is_of_this_sheet && columns.iter().any(|column| column.key == key)
    }

    /// Whether it has an entry of its own in `game.json`, and does not only inherit the game's.
    fn has_entry(&self, settings: &Json) -> bool {
        let Some(name) = self.variant else {
            return true;
        };
        let variant = settings.get("variants").and_then(|all| all.get(name));
        variant.is_some_and(|variant| variant.get("decks").is_some())
    }
}

/// The `header_row` that says where a table has its headers. It counts from 1, and is 0 if there are none.
fn header_row_setting(table: &Table) -> u32 {
    table.header_line().map_or(0, |line| line + 1)
}

/// The files of the templates that draw a pile's cards, with all that those extend.
fn template_files(game: &Game, pile: &Pile) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for card in &pile.cards {
        if let Ok(front) = game.template_of(pile, card, &mut Vec::new()) {
            ids.insert(front.id.clone());
        }
        if let Some(back) = game.back_template(pile, card) {
            ids.insert(back);
        }
    }
    let mut files = BTreeSet::new();
    for id in &ids {
        if let Some(entry) = game.catalog.get(id)
            && let Ok(template) = game.catalog.load(entry)
        {
            files.extend(template.files.iter().map(|file| file.to_string()));
        }
    }
    files
}

/// Every deck of these games but the decklists. `sheet` is the one that has been reshaped.
fn decks_of<'a>(games: &'a [Game], sheet: &Table) -> Vec<DeckInVariant<'a>> {
    let mut decks = Vec::new();
    for game in games {
        for pile in &game.piles {
            if pile.deck.settings.decklist.is_none() {
                decks.push(DeckInVariant {
                    deck: &pile.deck,
                    variant: game.edition.variant.as_deref(),
                    templates: template_files(game, pile),
                    is_of_this_sheet: is_same_table(&pile.deck.table, sheet),
                });
            }
        }
    }
    decks
}

impl Draft<'_> {
    /// Brings the game's settings and templates into line with a sheet whose columns have been renamed or deleted.
    pub(super) fn carry_columns(
        &mut self,
        file: &str,
        sheet: &OpenWorksheet,
        deck: &str,
    ) -> Result<()> {
        let loaded = self.game()?;
        let game = &loaded.game;
        let deck = &loaded.pile(deck)?.deck;
        let reshaped = Reshaped {
            file,
            worksheet: deck.table.place.worksheet.as_deref().map(str::to_owned),
            bytes: self.read(file)?.unwrap_or_default(),
            order: sheet.file.column_order(),
            has_effects: !Effects::files(&loaded.project).is_empty(),
        };
        let games = self.load_every_variant(&loaded);
        let decks = decks_of(&games, &deck.table);
        let changes = reshaped.key_changes(&deck.table)?;
        for deck in &decks {
            if deck.is_of_this_sheet && deck.has_entry(&game.settings.base) {
                self.carry_entry(deck, &reshaped, &changes)?;
            }
        }
        let entries = game.catalog.own();
        let templates: Vec<&str> = entries.filter_map(|entry| entry.file.as_deref()).collect();
        self.carry_labels(&changes, &decks, &templates, &game.settings.language)?;
        self.carry_expressions(deck, &changes, &decks, &templates)
    }

    /// The game itself and each of its variants, as they were before this edit. One that cannot be loaded is left out.
    fn load_every_variant(&self, loaded: &Loaded) -> Vec<Game> {
        let request = Request {
            is_read_only: true,
            ..self.request.clone()
        };
        let mut variants = vec![None];
        variants.extend(loaded.game.settings.variants.iter().cloned().map(Some));
        let mut games = Vec::new();
        for variant in variants {
            let edition = Edition {
                language: None,
                variant,
            };
            if let Ok(game) = load_game(&loaded.project, &request, &edition, &mut Vec::new()) {
                games.push(game);
            }
        }
        games
    }

    /// The `card_layout` of the game and of each variant that has one.
    fn card_layouts(&mut self) -> Result<Vec<CardLayout>> {
        let settings = self.read_json(GAME_FILE)?.json;
        let mut layouts = Vec::new();
        if let Some(json) = settings.get("card_layout") {
            layouts.push(CardLayout {
                path: keys(&["card_layout"]),
                json: json.clone(),
            });
        }
        let Some(variants) = settings.get("variants") else {
            return Ok(layouts);
        };
        for variant in variants.members() {
            if let Some(json) = variant.value.get("card_layout") {
                layouts.push(CardLayout {
                    path: keys(&["variants", &variant.key, "card_layout"]),
                    json: json.clone(),
                });
            }
        }
        Ok(layouts)
    }
}
