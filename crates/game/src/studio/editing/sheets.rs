//! Edits to a deck's cells, cards, columns and art.

use std::collections::{BTreeMap, HashMap};

use overhand_json::Step;
use overhand_problem::{Kind, Problem, Spot};
use overhand_sheet::{Csv, MAX_CELL_CHARS, Part, key_of};
use overhand_store as store;
use serde_json::{Map, Value, json};

use super::Draft;
use super::documents::keys;
use crate::deck::{Deck, art};
use crate::model::Card;
use crate::{Result, names};

/// For a card that is added with nothing in it, as an empty row is no card.
const NEW_NAME: &str = "New card";

pub(super) struct OpenSheet {
    csv: Csv,
    /// Where each column lies in the file, by its key.
    columns: HashMap<String, u32>,
}

fn position(spot: Spot) -> Option<(u32, u32)> {
    if let Spot::Cell { row, column } = spot { Some((row, column)) } else { None }
}

fn row_of(deck: &Deck, row: usize) -> u32 {
    deck.table.rows[row].cells.first().and_then(|cell| position(cell.spot)).map_or(0, |(row, _)| row)
}

fn header_row(deck: &Deck) -> Result<u32> {
    let headed = deck.table.columns.iter().find(|column| !column.header.is_empty());
    headed.and_then(|column| position(column.place.spot)).map(|(row, _)| row).ok_or_else(|| {
        let problem = Problem::error(Kind::BadSheet, "this sheet has no row of headers");
        problem.hint("convert it to a new CSV, which gets one").at(deck.table.place.clone())
    })
}

fn within_limit(text: &str) -> Result<&str> {
    let problem =
        || Problem::error(Kind::TooLarge, "a cell holds at most {limit} characters").with("limit", MAX_CELL_CHARS);
    if text.chars().count() > MAX_CELL_CHARS { Err(problem()) } else { Ok(text) }
}

impl OpenSheet {
    fn column(&self, key: &str) -> Result<u32> {
        let gone =
            || Problem::error(Kind::Conflict, "the column `{column}` is no longer in the sheet").with("column", key);
        self.columns.get(key).copied().ok_or_else(gone)
    }

    fn check_free(&self, header: &str) -> Result<String> {
        Some(key_of(within_limit(header)?)).filter(|key| !key.is_empty() && !self.columns.contains_key(key)).ok_or_else(
            || {
                let problem =
                    Problem::error(Kind::BadValue, "a column cannot be called `{column}`").with("column", header);
                problem.hint("give it a name that no other column has")
            },
        )
    }
}

impl Draft<'_> {
    fn sheet(&mut self, deck: &Deck) -> Result<&mut OpenSheet> {
        let (file, loaded) = (&*deck.table.place.file, self.loaded.clone()?);
        if !self.sheets.contains_key(file) {
            let bytes = (loaded.source_of(deck) == "csv").then(|| self.read(file)).transpose()?.flatten();
            let csv = bytes.as_deref().and_then(Csv::open).ok_or_else(|| {
                let problem =
                    Problem::error(Kind::NotAllowed, "`{file}` is edited in its own program").with("file", file);
                problem.hint("change it there, or convert it to CSV").at(deck.table.place.clone())
            })?;
            // The rows are known by where they lay when the game was loaded.
            if loaded.project.folder.has_changed() {
                return Err(store::conflict(file));
            }
            let columns = deck
                .table
                .columns
                .iter()
                .filter_map(|column| Some((column.key.clone(), position(column.place.spot)?.1)));
            self.sheets.insert(file.to_owned(), OpenSheet { csv, columns: columns.collect() });
        }
        self.sheets.get_mut(file).ok_or_else(|| store::conflict(file))
    }

    pub(super) fn close_sheets(&mut self) -> Result<()> {
        std::mem::take(&mut self.sheets).iter().try_for_each(|(file, sheet)| self.write_bytes(file, sheet.csv.bytes()))
    }

    pub(super) fn cell(&mut self, key: &str, column: &str, value: &str, was: Option<&str>) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let (pile, card) = loaded.card(key)?;
        let (table, sheet) = (&pile.deck.table, self.sheet(&pile.deck)?);
        let cell = table.columns.iter().position(|own| own.key == column).map(|at| &table.rows[card.row].cells[at]);
        let (now, at) = (cell.map_or("", |cell| &cell.text), sheet.column(column)?);
        if now == overhand_sheet::as_read(value) {
            return Ok(());
        }
        if was.is_some_and(|was| overhand_sheet::as_read(was) != now && was != now) {
            let problem = store::conflict(&table.place.file).with("theirs", now).with("column", column);
            return Err(problem.at(cell.map_or(table.place.clone(), |cell| table.place_of(cell))));
        }
        sheet.csv.set(row_of(&pile.deck, card.row), at, within_limit(value)?);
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
        let last = after
            .map(|key| loaded.card(key))
            .transpose()?
            .filter(|(pile, _)| pile.deck.id == deck.id)
            .map(|(_, card)| card.row);
        let last = last
            .or(deck.table.rows.len().checked_sub(1))
            .map_or_else(|| header_row(deck), |row| Ok(row_of(deck, row)))?;
        let key = |part| deck.column(part).map(|at| deck.table.columns[at].key.clone());
        let mut ids = names::Unique::default();
        deck.identities.iter().for_each(|identity| _ = ids.take(&identity.id));
        let sheet = self.sheet(deck)?;
        for mut row in rows {
            if row.values().all(|text| text.trim().is_empty()) {
                row.extend(
                    key(Part::Name)
                        .or(deck.table.columns.first().map(|column| column.key.clone()))
                        .map(|key| (key, NEW_NAME.to_owned())),
                );
            }
            if let Some(id) = key(Part::Id).and_then(|key| row.get_mut(&key)).filter(|id| !id.is_empty()) {
                *id = ids.take(id);
            }
            let cells = row.iter().map(|(key, text)| Ok((sheet.column(key)?, within_limit(text)?.to_owned())));
            sheet.csv.add_row(last, &cells.collect::<Result<Vec<_>>>()?);
        }
        Ok(())
    }

    pub(super) fn delete_card(&mut self, key: &str) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let (pile, card) = loaded.card(key)?;
        self.sheet(&pile.deck).map(|sheet| sheet.csv.remove_row(row_of(&pile.deck, card.row)))
    }

    pub(super) fn add_column(&mut self, deck: &str, header: &str, copy_of: Option<&str>) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        let sheet = self.sheet(deck)?;
        let key = sheet.check_free(header)?;
        let column = sheet.csv.add_column(header_row(deck)?, header.trim());
        sheet.columns.insert(key, column);
        if let Some(from) = deck.table.columns.iter().position(|column| Some(&*column.key) == copy_of) {
            let filled = deck.table.rows.iter().enumerate().filter(|(_, row)| !row.cells[from].text.is_empty());
            filled.for_each(|(at, row)| sheet.csv.set(row_of(deck, at), column, &row.cells[from].text));
        }
        Ok(())
    }

    /// Renames a column, which keeps its part, or deletes it.
    pub(super) fn change_column(&mut self, deck: &str, key: &str, header: Option<&str>) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        let sheet = self.sheet(deck)?;
        let column = sheet.column(key)?;
        sheet.columns.remove(key);
        let new_key = header.map(|header| sheet.check_free(header)).transpose()?;
        match header {
            Some(header) => sheet.csv.set(header_row(deck)?, column, header.trim()),
            None => sheet.csv.remove_column(column),
        }
        sheet.columns.extend(new_key.clone().map(|key| (key, column)));
        for choice in deck.settings.parts.iter().filter(|choice| key_of(&choice.column) == key) {
            self.deck_setting(deck.settings.index, &["columns", &choice.column], None)?;
            new_key.iter().try_for_each(|key| {
                self.deck_setting(deck.settings.index, &["columns", key], Some(choice.part.name().into()))
            })?;
        }
        Ok(())
    }

    /// The workbook stays as it is.
    pub(super) fn convert(&mut self, deck: &str) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let deck = &loaded.pile(deck)?.deck;
        if !["workbook", "link", "csv"].contains(&loaded.source_of(deck)) {
            return Err(Problem::error(Kind::NotAllowed, "the deck `{deck}` does not come from a sheet alone")
                .with("deck", &deck.id));
        }
        let (table, stem) =
            (&deck.table, if deck.id == "main" { "cards".to_owned() } else { names::file_stem(&deck.id) });
        let headers: Vec<String> = table
            .columns
            .iter()
            .map(|column| if column.header.is_empty() { &column.key } else { &column.header }.clone())
            .collect();
        let rows = table.rows.iter().map(|row| row.cells.iter().map(|cell| cell.text.to_string()).collect());
        let file = self.free_name(&format!("{stem}.csv"))?;
        self.write_bytes(&file, Csv::of_rows([headers].into_iter().chain(rows)))?;
        let parts = table.columns.iter().filter(|column| column.part != Part::Translation);
        let parts: Map<String, Value> = parts.map(|column| (column.key.clone(), column.part.name().into())).collect();
        let index = self.own_entry(deck)?;
        let settings = [
            ("id", Some(json!(deck.id))),
            ("sheet", Some(json!(file))),
            ("columns", Some(parts.into())),
            ("worksheet", None),
            ("header_row", None),
        ];
        settings.into_iter().try_for_each(|(key, value)| self.deck_setting(index, &[key], value))?;
        self.json(art::FILE, &keys(&["decks", &deck.id]), None, None)
    }

    pub(super) fn art(
        &mut self,
        key: &str,
        face: usize,
        image: Option<String>,
        focus: Option<[f64; 2]>,
        zoom: Option<f64>,
    ) -> Result<()> {
        let loaded = self.loaded.clone()?;
        let (pile, card) = loaded.card(key)?;
        let round = |number: f64| (number * 1e5).round() / 1e5;
        let (focus, zoom) = (focus.map(|focus| focus.map(|share| round(share.clamp(0.0, 1.0)))), zoom.map(round));
        if let Some(file) = card.recipe().and_then(|recipe| recipe.file.as_ref()) {
            let path = |inner: &[&str]| [keys(&["faces"]), vec![Step::Index(face)], keys(inner)].concat();
            if let Some(image) = image {
                self.json(
                    file,
                    &path(&["art"]),
                    (!image.is_empty()).then(|| json!({ "image": image })).as_ref(),
                    None,
                )?;
            }
            let framing = [("focus", focus.map(|focus| json!(focus))), ("zoom", zoom.map(Value::from))];
            return framing
                .iter()
                .filter(|(_, value)| value.is_some())
                .try_for_each(|(key, value)| self.json(file, &path(&["art", key]), value.as_ref(), None));
        }
        let reset = image.is_some().then(String::new);
        let focus = focus.map(|[x, y]| format!("{}% {}%", round(x * 100.0), round(y * 100.0)));
        let texts = [image, focus.or(reset.clone()), zoom.map(|zoom| zoom.to_string()).or(reset)];
        let changed = art::COLUMNS.into_iter().zip(texts).filter_map(|(column, text)| Some((column, text?)));
        changed.into_iter().try_for_each(|(column, text)| self.art_cell(&pile.deck, card, column, &text))
    }

    fn art_cell(&mut self, deck: &Deck, card: &Card, (part, header): (Part, &str), text: &str) -> Result<()> {
        let own = deck.column(part).map(|at| deck.table.columns[at].key.clone());
        if own.is_none() && text.is_empty() {
            return Ok(());
        }
        if self.loaded.clone()?.source_of(deck) != "csv" || own.is_none() && header_row(deck).is_err() {
            return self.json(art::FILE, &keys(&["decks", &deck.id, &card.id, part.name()]), Some(&text.into()), None);
        }
        let is_taken = deck.table.columns.iter().enumerate().any(|(at, column)| {
            column.key == key_of(header) && deck.table.rows.iter().any(|row| !row.cells[at].text.is_empty())
        });
        let header = if is_taken { format!("{header} file") } else { header.to_owned() };
        let key = own.clone().unwrap_or_else(|| key_of(&header));
        if !self.sheet(deck)?.columns.contains_key(&key) {
            self.add_column(&deck.id, &header, None)?;
        }
        if own.is_none() {
            self.deck_setting(deck.settings.index, &["columns", &key], Some(part.name().into()))?;
        }
        let sheet = self.sheet(deck)?;
        sheet.column(&key).map(|column| sheet.csv.set(row_of(deck, card.row), column, text))
    }
}
