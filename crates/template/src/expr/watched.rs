//! Shows a card's model to expressions, and notes which cells they read and which names they fail to find.

use std::collections::HashSet;
use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};
use overhand_problem::{Kind, Place, Problem, Text};
use parking_lot::Mutex;

use super::engine::FUNCTIONS;
use super::operands::{Translation, UNTRANSLATED};
use super::text::{from_cell, to_text};
use crate::{Data, Datum, Fields, messages};

/// How many of the names that exist are offered in place of one that does not.
const MAX_CHOICES: usize = 30;

/// Gathers the cells that expressions read, from any thread.
#[derive(Debug, Clone, Default)]
pub struct ReadLog(Arc<Mutex<HashSet<Place>>>);

impl ReadLog {
    /// Whether the cell at `place` has been read.
    pub fn has(&self, place: &Place) -> bool {
        self.0.lock().contains(place)
    }

    /// The first of these cells that has been read.
    pub fn first_among(&self, places: &HashSet<Place>) -> Option<Place> {
        self.0.lock().intersection(places).min().cloned()
    }
}

/// What one expression has read.
#[derive(Debug, Default)]
pub(super) struct Reads {
    /// The cell with the longest text, which is taken for the one that the value came from.
    pub fullest_cell: Option<ReadCell>,
    /// Whether it read something that is empty or missing.
    pub met_empty: bool,
    /// A warning about the first name that does not exist.
    pub unknown_name: Option<Problem>,
    /// A warning about the first part, table or row that was not found.
    pub failed_lookup: Option<Problem>,
}

#[derive(Debug)]
pub(super) struct ReadCell {
    pub place: Place,
    length: usize,
}

/// What all the watched values of one card report to.
#[derive(Debug)]
pub(super) struct Watcher {
    /// The reads of the expression that is running.
    reads: Mutex<Reads>,
    log: Option<ReadLog>,
    pub translation: Option<Arc<Translation>>,
}

impl Watcher {
    pub fn new(model: &Fields, log: Option<&ReadLog>) -> Self {
        Self {
            reads: Mutex::default(),
            log: log.cloned(),
            translation: Translation::of(model).map(Arc::new),
        }
    }

    pub fn forget_reads(&self) {
        *self.reads.lock() = Reads::default();
    }

    pub fn take_reads(&self) -> Reads {
        std::mem::take(&mut *self.reads.lock())
    }

    fn add_to_log(&self, datum: &Datum) {
        if let Some(log) = &self.log
            && let Some(place) = &datum.place
        {
            log.0.lock().insert(place.clone());
        }
    }

    /// Notes that the running expression has read `datum`.
    fn note_read(&self, datum: &Datum) {
        self.add_to_log(datum);
        if !matches!(datum.data, Data::Empty | Data::Text(_)) {
            return;
        }
        let mut reads = self.reads.lock();
        reads.met_empty |= datum.is_empty();
        let length = datum.text().len();
        let is_fullest = reads
            .fullest_cell
            .as_ref()
            .is_none_or(|cell| cell.length < length);
        if is_fullest && let Some(place) = &datum.place {
            reads.fullest_cell = Some(ReadCell {
                place: place.clone(),
                length,
            });
        }
    }
}

/// Which part of the model some fields are. It decides what is said about a name that they lack.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Role {
    /// The whole model.
    Root,
    /// A card, whose keys are columns.
    Card,
    /// `parts`, which holds a card's columns by the part that each plays.
    Parts,
    /// `tables`, which holds the look-up tables by name.
    Tables,
    /// One table, which holds its rows by name.
    Table,
    /// One row of a table.
    Row,
    /// `game` or `deck`, whose keys are always the same.
    GameOrDeck,
    Other,
}

impl Role {
    /// The role of what lies under `key`.
    fn of_field(self, key: &str) -> Self {
        match (self, key) {
            (Self::Root, "card") | (Self::Card, "attributes") => Self::Card,
            (Self::Root, "parts") => Self::Parts,
            (Self::Root, "tables") => Self::Tables,
            (Self::Root, "game" | "deck") => Self::GameOrDeck,
            (Self::Tables, _) => Self::Table,
            (Self::Table, _) => Self::Row,
            _ => Self::Other,
        }
    }
}

/// Some fields of a model, as a value that tells its [`Watcher`] what is read from it.
#[derive(Debug)]
pub(super) struct Watched {
    fields: Fields,
    role: Role,
    /// For a row, all the rows of its table.
    table: Option<Fields>,
    /// For a row that a `repeat` goes through, the name that it is shown as.
    row_name: Option<String>,
    watcher: Arc<Watcher>,
}

/// The name of the table's row that `value` is, if it stands for that name where it is shown.
pub(super) fn row_name(value: &Value) -> Option<&str> {
    value.downcast_object_ref::<Watched>()?.row_name.as_deref()
}

impl Watched {
    pub fn root(model: &Fields, watcher: &Arc<Watcher>) -> Self {
        Self {
            fields: model.clone(),
            role: Role::Root,
            table: None,
            row_name: None,
            watcher: watcher.clone(),
        }
    }

    fn child(&self, fields: &Fields, role: Role) -> Self {
        let table = if role == Role::Row {
            Some(self.fields.clone())
        } else {
            None
        };
        Self {
            fields: fields.clone(),
            role,
            table,
            row_name: None,
            watcher: self.watcher.clone(),
        }
    }

    /// Replaces each of this table's row names by a value that is shown as that name, but has the row's fields too.
    pub fn replace_names_by_rows(&self, names: &mut [Value]) {
        for (item, (name, row)) in names.iter_mut().zip(self.fields.iter()) {
            if let Some(fields) = row.fields() {
                let mut row = self.child(fields, Role::Row);
                row.row_name = Some(name.to_owned());
                *item = Value::from_object(row);
            }
        }
    }

    /// The datum under `key` in any case, since people type `Fire` in one cell and `fire` in the next.
    fn find(&self, key: &str) -> Option<&Datum> {
        if let Some(datum) = self.fields.get(key) {
            return Some(datum);
        }
        let key = key.to_lowercase();
        let (_, datum) = self
            .fields
            .iter()
            .find(|(name, _)| name.to_lowercase() == key)?;
        Some(datum)
    }

    /// Finds a row by a translated word, since a table's rows are named in the game's own language.
    fn find_translated(&self, key: &str) -> Option<&Datum> {
        self.find(self.watcher.translation.as_ref()?.original(key, "")?)
    }

    /// Notes that `key` was asked for, and is not here.
    fn note_missing(&self, key: &str) {
        let mut reads = self.watcher.reads.lock();
        reads.met_empty = true;
        let warning = |kind: Kind, wording: Text| {
            Problem::warning(kind, wording).among(key, self.fields.keys().take(MAX_CHOICES))
        };
        let unknown = match self.role {
            Role::Card => {
                let columns = self.fields.keys().filter(|name| *name != "attributes");
                Problem::warning(Kind::UnknownColumn, messages::no_column(key)).among(key, columns)
            }
            Role::Table if !key.is_empty() => {
                if reads.failed_lookup.is_none() {
                    reads.failed_lookup =
                        Some(warning(Kind::MissingValue, messages::no_row_in_table(key)));
                }
                return;
            }
            Role::Parts => warning(Kind::UnknownKey, messages::no_part(key)),
            Role::Tables => warning(Kind::UnknownKey, messages::no_table(key)),
            Role::Row if !key.is_empty() && !self.is_in_another_row(key) => {
                warning(Kind::UnknownKey, messages::no_column_in_table(key))
            }
            Role::GameOrDeck => warning(Kind::UnknownKey, messages::not_in_game_or_deck(key)),
            _ => return,
        };
        if matches!(self.role, Role::Parts | Role::Tables) {
            reads.failed_lookup.get_or_insert_with(|| unknown.clone());
        }
        reads.unknown_name.get_or_insert(unknown);
    }

    fn is_in_another_row(&self, key: &str) -> bool {
        let Some(table) = &self.table else {
            return false;
        };
        let key = key.to_lowercase();
        table.iter().any(|(_, row)| row.field(&key).is_some())
    }

    /// Makes a value of `datum`, and notes that it was read.
    fn read(&self, datum: &Datum, role: Role) -> Value {
        self.watcher.note_read(datum);
        match &datum.data {
            Data::Empty => Value::UNDEFINED,
            Data::Flag(flag) => (*flag).into(),
            Data::Text(text) => from_cell(text),
            Data::List(items) => items
                .iter()
                .map(|item| self.read(item, Role::Other))
                .collect(),
            Data::Map(fields) => Value::from_object(self.child(fields, role)),
        }
    }

    /// Reads a name that the model itself lacks as a column, since a column needs no `card.` before it.
    fn read_column(&self, key: String) -> Option<Value> {
        if FUNCTIONS.contains(&key.as_str()) {
            return None;
        }
        let card = self.read(self.fields.get("card")?, Role::Card);
        card.as_object()?.get_value(&key.into())
    }
}

impl Object for Watched {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let key = to_text(key);
        if self.role == Role::Root && key == UNTRANSLATED {
            return self.watcher.translation.clone().map(Value::from_dyn_object);
        }
        if self.role == Role::Root && self.fields.get(&key).is_none() {
            return self.read_column(key);
        }
        let mut datum = self.find(&key);
        if datum.is_none() && self.role == Role::Table {
            datum = self.find_translated(&key);
        }
        let Some(datum) = datum else {
            self.note_missing(&key);
            return None;
        };
        Some(self.read(datum, self.role.of_field(&key)))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        for (_, datum) in self.fields.iter() {
            self.watcher.add_to_log(datum);
        }
        Enumerator::Values(self.fields.keys().map(Value::from).collect())
    }
}
