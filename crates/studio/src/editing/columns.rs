//! Carries what hangs on a column through its renaming or deletion: its part, its labels, and what reads it.

use std::collections::{BTreeMap, BTreeSet};

use overhand_game::deck::Deck;
use overhand_game::edition::{Edition, Game, Pile};
use overhand_game::model::Effects;
use overhand_json::{Json, Step};
use overhand_problem::Place;
use overhand_project::Request;
use overhand_project::files::GAME_FILE;
use overhand_proxies::load_game;
use overhand_sheet::{Column, Options, Part, PartChoice, Table};
use overhand_template::columns::{self, ColumnName, OtherDecks, Renaming};
use serde_json::Value;

use super::Draft;
use super::documents::keys;
use super::sheets::{OpenSheet, place_in_file};
use crate::Result;

/// The keys under which a card has whichever column plays a part.
const PART_KEYS: [(&str, Part); 8] = [
    ("id", Part::Id),
    ("name", Part::Name),
    ("type", Part::Type),
    ("subtype", Part::Subtype),
    ("cost", Part::Cost),
    ("rules_text", Part::Rules),
    ("art", Part::Art),
    ("flavor", Part::Flavor),
];

/// A column whose key has changed, or which has gone.
struct KeyChange {
    old: Column,
    /// None for one that has been deleted.
    new: Option<Column>,
}

/// A sheet as an edit leaves it.
struct Reshaped<'a> {
    file: &'a str,
    bytes: Vec<u8>,
    /// For each column of the file as it is now, where it lay before.
    order: Vec<usize>,
    has_effects: bool,
}

/// A deck of some variant, with the files of the templates that draw its cards.
struct Reader<'a> {
    deck: &'a Deck,
    variant: Option<&'a str>,
    templates: BTreeSet<String>,
    is_of_this_sheet: bool,
}

impl Reshaped<'_> {
    fn read(&self, header_row: Option<u32>, parts: &BTreeMap<String, Part>) -> Result<Table> {
        let choice = |(key, part): (&String, &Part)| PartChoice {
            column: key.clone(),
            part: *part,
            place: Place::file(GAME_FILE),
        };
        let parts = parts.iter().map(choice).collect();
        let options = Options {
            worksheet: None,
            header_row,
            parts,
            has_effects: self.has_effects,
        };
        let table = overhand_sheet::read(self.file, &self.bytes, &options)?
            .decks
            .into_iter()
            .next();
        table.ok_or_else(|| overhand_store::conflict(self.file))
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
}

impl Reader<'_> {
    fn has_column(&self, key: &str) -> bool {
        self.deck
            .table
            .columns
            .iter()
            .any(|column| column.key == key)
    }
}

fn templates_of(game: &Game, pile: &Pile) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for card in &pile.cards {
        ids.extend(
            game.template_of(pile, card, &mut Vec::new())
                .map(|entry| entry.id.clone()),
        );
        ids.extend(game.back_template(pile, card));
    }
    let templates = ids
        .iter()
        .filter_map(|id| game.catalog.load(game.catalog.get(id)?).ok());
    templates
        .flat_map(|template| &template.files)
        .map(|file| file.to_string())
        .collect()
}

/// How expressions reach a column of `deck` that has this key and this part.
fn column_name(deck: &Deck, key: &str, part: Part, is_new: bool) -> ColumnName {
    let is_part_name = match PART_KEYS.iter().find(|(own, _)| *own == key) {
        None => false,
        // The part's name leads to the column that plays it, under its new key as under any other.
        Some((_, own)) if *own == part => !is_new,
        Some((_, Part::Art | Part::Flavor)) => false,
        Some((_, own)) => *own == Part::Id || deck.column(*own).is_some(),
    };
    ColumnName {
        key: key.to_owned(),
        is_part_name,
    }
}

impl Draft<'_> {
    /// For a sheet in which columns have been renamed or deleted.
    pub(super) fn carry_columns(&mut self, file: &str, sheet: &OpenSheet) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(&sheet.deck)?.deck;
        let has_effects = !Effects::files(&loaded.project).is_empty();
        let reshaped = Reshaped {
            file,
            bytes: sheet.csv.bytes(),
            order: sheet.csv.column_order(),
            has_effects,
        };

        let request = Request {
            is_read_only: true,
            ..self.request.clone()
        };
        let mut games = Vec::new();
        for variant in [None]
            .into_iter()
            .chain(loaded.game.settings.variants.iter().cloned().map(Some))
        {
            games.extend(load_game(
                &loaded.project,
                &request,
                &Edition {
                    language: None,
                    variant,
                },
                &mut Vec::new(),
            ));
        }
        let mut readers = Vec::new();
        for game in &games {
            for pile in game
                .piles
                .iter()
                .filter(|pile| pile.deck.settings.decklist.is_none())
            {
                readers.push(Reader {
                    deck: &pile.deck,
                    variant: game.edition.variant.as_deref(),
                    templates: templates_of(game, pile),
                    is_of_this_sheet: &*pile.deck.table.place.file == file,
                });
            }
        }

        let table = reshaped.read(
            deck.table.header_line().map(|line| line + 1).or(Some(0)),
            &BTreeMap::new(),
        )?;
        let mut changes = Vec::new();
        for old in deck
            .table
            .columns
            .iter()
            .filter(|column| place_in_file(column).is_some())
        {
            let new = reshaped.column(old, &table).cloned();
            if new.as_ref().is_none_or(|new| new.key != old.key) {
                changes.push(KeyChange {
                    old: old.clone(),
                    new,
                });
            }
        }
        let settings = &loaded.game.settings.base;
        for reader in readers.iter().filter(|reader| reader.is_of_this_sheet) {
            let own_decks = reader
                .variant
                .and_then(|name| settings.get("variants")?.get(name)?.get("decks"));
            if reader.variant.is_none() || own_decks.is_some() {
                self.carry_entry(reader, &reshaped, &changes)?;
            }
        }
        let templates: Vec<String> = loaded
            .game
            .catalog
            .own()
            .filter_map(|entry| entry.file.clone())
            .collect();
        self.carry_labels(&changes, &readers, &templates, &loaded.game)?;
        self.carry_expressions(deck, &changes, &readers, &templates)
    }

    /// Keeps a deck's header row, the part of each of its columns, and its `where`.
    fn carry_entry(
        &mut self,
        reader: &Reader<'_>,
        reshaped: &Reshaped<'_>,
        changes: &[KeyChange],
    ) -> Result<()> {
        let Deck {
            table: old_table,
            settings,
            ..
        } = reader.deck;
        let mut entry = reader.variant.map_or_else(
            || keys(&["decks"]),
            |name| keys(&["variants", name, "decks"]),
        );
        entry.push(Step::Index(settings.index));
        let under = |path: &[&str]| [entry.clone(), keys(path)].concat();

        let mut header_row = settings.header_row;
        let mut table = reshaped.read(header_row, &BTreeMap::new())?;
        if table.header_line() != old_table.header_line() {
            let row = old_table.header_line().map_or(0, |line| line + 1);
            self.json(GAME_FILE, &under(&["header_row"]), Some(&row.into()), None)?;
            header_row = Some(row);
            table = reshaped.read(header_row, &BTreeMap::new())?;
        }

        // A choice may name its column by a header or by letters that now mean another.
        let mut parts = BTreeMap::new();
        let mut written = BTreeSet::new();
        for choice in &settings.parts {
            let Some(old) = old_table
                .find_column(&choice.column)
                .map(|at| &old_table.columns[at])
            else {
                continue;
            };
            if place_in_file(old).is_none() {
                continue;
            }
            let becomes_translation =
                |new: &&Column| new.translates.is_some() && new.header != old.header;
            let new = reshaped
                .column(old, &table)
                .filter(|new| !becomes_translation(new));
            parts.extend(new.map(|new| (new.key.clone(), choice.part)));
            let still_meant = table
                .find_column(&choice.column)
                .map(|at| &table.columns[at].key);
            match new {
                Some(new) if still_meant == Some(&new.key) => _ = written.insert(new.key.clone()),
                _ => self.json(GAME_FILE, &under(&["columns", &choice.column]), None, None)?,
            }
        }
        // Settling one column's part may change the guess for another.
        for _ in 0..old_table.columns.len() {
            table = reshaped.read(header_row, &parts)?;
            let count = parts.len();
            for (at, old) in old_table.columns.iter().enumerate() {
                let has_values = old_table
                    .rows
                    .iter()
                    .any(|row| !row.cells[at].text.is_empty());
                if let Some(new) = reshaped.column(old, &table)
                    && has_values
                    && new.part != old.part
                    && ![old.part, new.part].contains(&Part::Translation)
                {
                    parts.insert(new.key.clone(), old.part);
                }
            }
            if parts.len() == count {
                break;
            }
        }
        for (key, part) in parts.iter().filter(|(key, _)| !written.contains(*key)) {
            self.json(
                GAME_FILE,
                &under(&["columns", key]),
                Some(&part.name().into()),
                None,
            )?;
        }

        let renamings = renamings(reader.deck, changes, |_| Some(OtherDecks::None));
        for rewording in columns::rewordings(&settings.json, &renamings, &[]) {
            self.json(
                GAME_FILE,
                &[entry.clone(), rewording.path].concat(),
                Some(&rewording.text.into()),
                None,
            )?;
        }
        Ok(())
    }

    /// The ways to `card_layout` in `game.json` and in each of its variants, with what is there.
    fn layouts(&mut self) -> Result<Vec<(Vec<Step>, Json)>> {
        let (_, settings) = self.parsed(GAME_FILE)?;
        let mut layouts = Vec::from_iter(
            settings
                .get("card_layout")
                .map(|json| (keys(&["card_layout"]), json.clone())),
        );
        for variant in settings.get("variants").into_iter().flat_map(Json::members) {
            if let Some(json) = variant.value.get("card_layout") {
                layouts.push((
                    keys(&["variants", &variant.key, "card_layout"]),
                    json.clone(),
                ));
            }
        }
        Ok(layouts)
    }

    /// Moves each column's label to its new key. The old one stays if another deck or a template still reads it.
    fn carry_labels(
        &mut self,
        changes: &[KeyChange],
        readers: &[Reader<'_>],
        templates: &[String],
        game: &Game,
    ) -> Result<()> {
        let mut texts = String::new();
        for file in templates.iter().map(String::as_str).chain([GAME_FILE]) {
            texts += &String::from_utf8_lossy(&self.read(file)?.unwrap_or_default());
        }
        for (path, layout) in self.layouts()? {
            let way_to = |key: &str| [path.clone(), keys(&["labels", key])].concat();
            let mut moved = Vec::new();
            for KeyChange { old, new } in changes {
                let Some(label) = layout.get("labels").and_then(|labels| labels.get(&old.key))
                else {
                    continue;
                };
                let is_still_read = texts.contains(&format!("labels.{}", old.key))
                    || readers
                        .iter()
                        .any(|reader| !reader.is_of_this_sheet && reader.has_column(&old.key));
                if !is_still_read {
                    self.json(GAME_FILE, &way_to(&old.key), None, None)?;
                }
                let Some(new) = new else { continue };
                let mut label = label.to_value();
                // A label that only repeated the header follows it.
                if let Some(own) = label
                    .get_mut(&game.settings.language)
                    .filter(|own| **own == *old.label)
                {
                    *own = new.label.as_str().into();
                }
                moved.push((way_to(&new.key), label));
            }
            for (way, label) in moved {
                self.json(GAME_FILE, &way, Some(&label), None)?;
            }
        }
        Ok(())
    }

    /// Rewords the expressions that read a renamed column, and hides the slots that showed only a deleted one.
    fn carry_expressions(
        &mut self,
        deck: &Deck,
        changes: &[KeyChange],
        readers: &[Reader<'_>],
        templates: &[String],
    ) -> Result<()> {
        let layouts = self.layouts()?;
        let mut locals: Vec<String> = layouts
            .iter()
            .flat_map(|(_, json)| columns::local_names(json))
            .collect();
        let mut documents = Vec::new();
        for file in templates {
            // A broken template has its own problem, and must not block the edit.
            if let Ok((_, json)) = self.parsed(file) {
                locals.extend(columns::local_names(&json));
                documents.push((file, json));
            }
        }

        for (file, json) in documents {
            let users: Vec<&Reader<'_>> = readers
                .iter()
                .filter(|reader| reader.templates.contains(file))
                .collect();
            let users = if users.is_empty() {
                readers.iter().collect()
            } else {
                users
            };
            let renamings = renamings(deck, changes, |change| other_decks(change, &users));
            for rewording in columns::rewordings(&json, &renamings, &locals) {
                self.json(file, &rewording.path, Some(&rewording.text.into()), None)?;
            }
            if users.iter().any(|user| !user.is_of_this_sheet) {
                continue;
            }
            for KeyChange { old, .. } in changes.iter().filter(|change| change.new.is_none()) {
                let as_part = PART_KEYS
                    .iter()
                    .filter(|(_, part)| *part == old.part && ![Part::Id, Part::Art].contains(part));
                let mut names = vec![column_name(deck, &old.key, old.part, old.part != Part::Id)];
                names.extend(as_part.map(|(key, _)| ColumnName {
                    key: (*key).to_owned(),
                    is_part_name: false,
                }));
                for slot in names
                    .iter()
                    .flat_map(|name| columns::slots_showing(&json, name, &locals))
                {
                    self.json(
                        file,
                        &[slot, keys(&["when"])].concat(),
                        Some(&Value::Bool(false)),
                        None,
                    )?;
                }
            }
        }

        let everyone: Vec<&Reader<'_>> = readers.iter().collect();
        let renamings = renamings(deck, changes, |change| other_decks(change, &everyone));
        for (path, layout) in layouts {
            for rewording in columns::rewordings(&layout, &renamings, &locals) {
                self.json(
                    GAME_FILE,
                    &[path.clone(), rewording.path].concat(),
                    Some(&rewording.text.into()),
                    None,
                )?;
            }
        }
        Ok(())
    }
}

/// What an expression that serves these decks must keep for those of other sheets. None if it serves only those.
fn other_decks(change: &KeyChange, users: &[&Reader<'_>]) -> Option<OtherDecks> {
    let own_ids: BTreeSet<String> = users
        .iter()
        .filter(|user| user.is_of_this_sheet)
        .map(|user| user.deck.id.clone())
        .collect();
    let another_has = |key: &str| {
        users
            .iter()
            .any(|user| !user.is_of_this_sheet && user.has_column(key))
    };
    if own_ids.is_empty() {
        None
    } else if another_has(&change.new.as_ref()?.key) {
        Some(OtherDecks::HaveTheNewKey {
            renamed_in: own_ids.into_iter().collect(),
        })
    } else if another_has(&change.old.key) {
        Some(OtherDecks::HaveTheOldKey)
    } else {
        Some(OtherDecks::None)
    }
}

fn renamings(
    deck: &Deck,
    changes: &[KeyChange],
    other_decks: impl Fn(&KeyChange) -> Option<OtherDecks>,
) -> Vec<Renaming> {
    let mut renamings = Vec::new();
    for change in changes {
        if let (Some(new), Some(other_decks)) = (&change.new, other_decks(change)) {
            let old = &change.old;
            renamings.push(Renaming {
                old: column_name(deck, &old.key, old.part, false),
                new: column_name(deck, &new.key, old.part, true),
                other_decks,
            });
        }
    }
    renamings
}
