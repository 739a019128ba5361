//! The reading of a sheet as `game.json` keeps it, so that no later edit or release changes it unasked.

use overhand_json::{Step, with_value};
use overhand_project::names;
use overhand_project::settings::ToConfirm;
use overhand_sheet::{Confidence, Guess, Options, Part, Table, TableName};
use serde_json::{Map, Value, json};

use crate::deck::Deck;

/// The keys of a deck's entry that say where in its file the cards are.
pub const PLACING_KEYS: [&str; 4] = ["worksheet", "table", "header_row", "sideways"];

/// The key of a deck's entry that lists the guesses which its designer has yet to confirm.
pub const TO_CONFIRM: &str = "to_confirm";

/// What a deck's entry needs so that its table is always read as it is now.
pub fn reading_of(table: &Table) -> Map<String, Value> {
    let mut keys = placing_of(table);
    keys.insert("columns".to_owned(), parts_of(table).into());
    keys
}

/// The doubtful guesses that were made in reading a table.
pub fn doubts_of(table: &Table) -> ToConfirm {
    let reading = &table.reading;
    let mut columns = Vec::new();
    for (at, guess) in reading.parts.iter().enumerate() {
        if guess.is_doubtful() && guess.alternative.is_some() && table.has_values(at) {
            columns.push(table.columns[at].key.clone());
        }
    }
    ToConfirm {
        is_deck: reading.is_deck.as_ref().is_some_and(Guess::is_doubtful),
        columns,
    }
}

/// The options that find a table where it lies, and leave its parts to be guessed.
pub fn options_of(table: &Table) -> Options {
    Options {
        worksheet: table.place.worksheet.as_deref().map(str::to_owned),
        table: table.reading.name.clone(),
        is_sideways: table.reading.is_sideways.then_some(true),
        header_row: table.reading.header_row,
        ..Options::default()
    }
}

/// Whether a deck's entry says where its table lies, and has the part of each column.
pub(crate) fn is_kept(deck: &Deck) -> bool {
    let table = &deck.table;
    let entry = deck.settings.json.to_value();
    let placing = placing_of(table);
    placing.iter().all(|(key, value)| entry[key] == *value)
        && columns_to_keep(table).all(|at| table.reading.parts[at].confidence == Confidence::Chosen)
}

/// The values of those [`PLACING_KEYS`] that apply to a table.
pub fn placing_of(table: &Table) -> Map<String, Value> {
    let reading = &table.reading;
    let mut keys = Map::new();
    if let Some(worksheet) = table.place.worksheet.as_deref() {
        keys.insert("worksheet".to_owned(), worksheet.into());
    }
    if let Some(name) = &reading.name {
        let value = match name {
            TableName::Number(number) => json!(number),
            TableName::Title(title) => json!(title),
        };
        keys.insert("table".to_owned(), value);
    }
    if let Some(row) = reading.header_row {
        keys.insert("header_row".to_owned(), row.into());
    }
    if reading.is_sideways {
        keys.insert("sideways".to_owned(), true.into());
    }
    keys
}

/// The positions of the columns whose parts are worth keeping. A translation is known by its header, and an empty
/// column is left to be guessed once it has values.
pub(super) fn columns_to_keep(table: &Table) -> impl Iterator<Item = usize> {
    (0..table.reading.parts.len()).filter(|&at| match table.columns[at].part {
        Part::Translation => false,
        Part::Ignore => table.has_values(at),
        _ => true,
    })
}

fn parts_of(table: &Table) -> Map<String, Value> {
    let mut parts = Map::new();
    for column in columns_to_keep(table).map(|at| &table.columns[at]) {
        parts.insert(column.key.clone(), column.part.name().into());
    }
    parts
}

/// The text of `game.json` with the present reading of `decks` written into their entries, which are in the list at
/// `path`. Decks that share an entry each get their own, at the end of the list. Comments and other keys stay.
///
/// It is none if the text is not the one that the decks were read by.
pub fn keep_reading(text: &str, path: &[Step], decks: &[&Deck]) -> Option<String> {
    let mut settings = Editor {
        text: text.to_owned(),
    };
    let mut length = settings.entries(path)?.len();
    let mut previous = None;
    for deck in decks {
        if deck.table.reading.is_deck.is_none() {
            continue;
        }
        let mut entry = path.to_vec();
        let index = deck.settings.index;
        length = length.max(index + 1);
        if previous == Some(index) {
            entry.push(Step::Index(length));
            length += 1;
            settings.set(&entry, &[], Some(&deck.settings.json.to_value()))?;
        } else {
            entry.push(Step::Index(index));
        }
        previous = Some(index);
        settings.keep(&entry, deck)?;
    }
    Some(settings.text)
}

/// The text of `game.json` with no guess left to confirm in the list of decks at `path`.
pub fn without_doubts(text: String, path: &[Step]) -> Option<String> {
    let mut settings = Editor { text };
    for index in 0..settings.entries(path)?.len() {
        let mut entry = path.to_vec();
        entry.push(Step::Index(index));
        settings.set(&entry, &[TO_CONFIRM], None)?;
    }
    Some(settings.text)
}

/// The text of `game.json` while it is being changed.
pub(crate) struct Editor {
    pub text: String,
}

impl Editor {
    /// The entries of the list at `path`.
    pub fn entries(&self, path: &[Step]) -> Option<Vec<Value>> {
        let json = overhand_json::parse("", self.text.as_bytes()).ok()?;
        let mut list = Some(&json);
        for step in path {
            if let Step::Key(key) = step {
                list = list.and_then(|json| json.get(key));
            }
        }
        let entries = list.and_then(|json| json.array().ok()).unwrap_or_default();
        Some(entries.iter().map(|entry| entry.to_value()).collect())
    }

    pub fn set(&mut self, entry: &[Step], keys: &[&str], value: Option<&Value>) -> Option<()> {
        let mut path = entry.to_vec();
        path.extend(keys.iter().map(|key| Step::Key((*key).to_owned())));
        self.text = with_value(&self.text, &path, value)?;
        Some(())
    }

    fn keep(&mut self, entry: &[Step], deck: &Deck) -> Option<()> {
        let table = &deck.table;
        self.set(entry, &["id"], Some(&json!(deck.id)))?;
        let written_name = deck.settings.name.clone();
        if deck.name != written_name.unwrap_or_else(|| names::title(&deck.id)) {
            self.set(entry, &["name"], Some(&json!(deck.name)))?;
        }
        self.set(
            entry,
            &["sheet"],
            Some(&json!(deck.settings.sheet.as_ref()?.text)),
        )?;
        let placing = placing_of(table);
        for key in PLACING_KEYS {
            self.set(entry, &[key], placing.get(key))?;
        }

        let mut parts = parts_of(table);
        for choice in &deck.settings.parts {
            let column = table
                .find_column(&choice.column)
                .map(|at| &table.columns[at]);
            match column {
                Some(column) if column.part == choice.part => _ = parts.remove(&column.key),
                _ => self.set(entry, &["columns", &choice.column], None)?,
            }
        }
        for (key, part) in &parts {
            self.set(entry, &["columns", key], Some(part))?;
        }
        Some(())
    }
}
