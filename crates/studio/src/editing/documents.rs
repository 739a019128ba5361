//! Edits to JSON files and other text files.

use overhand_game::deck::Deck;
use overhand_game::sheets::kept::placing_of;
use overhand_json::{Json, Step};
use overhand_paint::Digest;
use overhand_project::files::{GAME_FILE, has_extension};
use overhand_project::format::check_not_newer;
use overhand_store as store;
use serde_json::{Value, json};

use super::Draft;
use crate::{Result, protocol};

/// A JSON file as it is written and as it is read.
pub(super) struct JsonFile {
    pub text: String,
    pub json: Json,
}

/// A path that the page has sent, in the JSON reader's terms.
pub(super) fn steps(path: Vec<protocol::Step>) -> Vec<Step> {
    let step = |step| match step {
        protocol::Step::Key(key) => Step::Key(key),
        protocol::Step::Index(index) => Step::Index(index),
    };
    path.into_iter().map(step).collect()
}

/// A path that is made only of keys.
pub(super) fn keys(path: &[&str]) -> Vec<Step> {
    path_under(&[], path)
}

/// The path that goes on from `start` by these keys.
pub(super) fn path_under(start: &[Step], keys: &[&str]) -> Vec<Step> {
    let mut path = start.to_vec();
    for key in keys {
        path.push(Step::Key((*key).to_owned()));
    }
    path
}

fn value_at<'a>(root: &'a Value, path: &[Step]) -> Option<&'a Value> {
    let mut value = root;
    for step in path {
        value = match step {
            Step::Key(key) => value.get(key)?,
            Step::Index(index) => value.get(index)?,
        };
    }
    Some(value)
}

/// Whether an object at this path still means something when it is empty.
fn matters_when_empty(path: &[Step]) -> bool {
    match path {
        [] | [.., Step::Index(_)] => true,
        [.., Step::Key(parent), _] => {
            ["slots", "variants", "components", "styles"].contains(&parent.as_str())
        }
        _ => false,
    }
}

/// What to remove so that the value at `path` goes, together with the objects that it would leave empty.
fn outermost_to_remove<'a>(root: &Value, mut path: &'a [Step]) -> &'a [Step] {
    while let [parent @ .., _] = path {
        let members = value_at(root, parent).and_then(Value::as_object);
        let is_only_member = members.is_some_and(|members| members.len() == 1);
        if !is_only_member || matters_when_empty(parent) {
            break;
        }
        path = parent;
    }
    path
}

/// A value as the reader of files would give it, so that 2 and 2.0 are one number.
fn as_read(file: &str, value: &Value) -> Result<Value> {
    Ok(overhand_json::parse(file, value.to_string().as_bytes())?.to_value())
}

/// What a JSON file that does not exist yet starts as.
fn new_file_text(file: &str) -> &'static str {
    if file.starts_with("effects") {
        "{}\n"
    } else {
        "{\n  \"format\": 1\n}\n"
    }
}

/// An entry in `game.json` for one worksheet alone, made from the one that it shares with the others.
fn entry_of_worksheet(deck: &Deck) -> Value {
    let sheet = deck.settings.sheet.as_ref();
    let mut entry = deck.settings.json.to_value();
    entry["sheet"] = json!(sheet.map(|sheet| &sheet.text));
    entry["id"] = json!(deck.id);
    entry["name"] = json!(deck.name);
    for (key, value) in placing_of(&deck.table) {
        entry[key] = value;
    }
    entry
}

impl Draft<'_> {
    /// A JSON file as this edit has left it so far. One that does not exist is given as a new one.
    pub(super) fn read_json(&mut self, file: &str) -> Result<JsonFile> {
        let bytes = self.read(file)?;
        let bytes = bytes.unwrap_or_else(|| new_file_text(file).into());
        let json = overhand_json::parse(file, &bytes)?;
        check_not_newer(&json)?;
        let text = overhand_sheet::decode(&bytes).unwrap_or_default();
        Ok(JsonFile {
            text: text.into_owned(),
            json,
        })
    }

    pub(super) fn set_json(
        &mut self,
        file: &str,
        path: &[Step],
        value: impl Into<Value>,
    ) -> Result<()> {
        self.change_json(file, path, Some(&value.into()), None)
    }

    pub(super) fn remove_json(&mut self, file: &str, path: &[Step]) -> Result<()> {
        self.change_json(file, path, None, None)
    }

    /// Sets a value, or removes it if `value` is none. `was` lists the value that the page saw there, if it saw one.
    pub(super) fn change_json(
        &mut self,
        file: &str,
        mut path: &[Step],
        value: Option<&Value>,
        was: Option<Vec<Value>>,
    ) -> Result<()> {
        let old = self.read_json(file)?;
        let root = old.json.to_value();
        let current = value_at(&root, path);
        let wanted = match value {
            Some(value) => Some(as_read(file, value)?),
            None => None,
        };
        if current == wanted.as_ref() {
            return Ok(());
        }
        if let Some(was) = was {
            let seen = was.first().and_then(|seen| as_read(file, seen).ok());
            if seen.as_ref() != current {
                let theirs = current.map(Value::to_string).unwrap_or_default();
                return Err(store::conflict(file).with_fact("theirs", theirs));
            }
        }
        if wanted.is_none() {
            path = outermost_to_remove(&root, path);
        }
        match overhand_json::with_value(&old.text, path, wanted.as_ref()) {
            Some(text) if overhand_json::parse(file, text.as_bytes()).is_ok() => {
                self.write_bytes(file, text)
            }
            _ => Err(store::conflict(file)),
        }
    }

    /// Replaces a whole file. `was` is the hash that the page saw, which is empty for a new file.
    pub(super) fn replace_text(
        &mut self,
        file: &str,
        text: String,
        was: Option<&str>,
    ) -> Result<()> {
        let current = self.read(file)?;
        let mut current_hash = String::new();
        if let Some(current) = &current {
            if let Ok(json) = overhand_json::parse(file, current) {
                check_not_newer(&json)?;
            }
            current_hash = Digest::of(current).to_string();
        }
        // A decklist keeps the encoding that its own program gave it.
        let bytes = match &current {
            Some(old) if !has_extension(file, &["json", "js"]) => {
                overhand_sheet::encoded_like(old, &text)
            }
            _ => text.into_bytes(),
        };
        // Two tabs may save the same text, which is no conflict.
        let is_same = current.as_ref() == Some(&bytes);
        if !is_same && was.is_some_and(|was| was != current_hash) {
            return Err(store::conflict(file));
        }
        self.write_bytes(file, bytes)
    }

    /// The path of a deck's entry in `game.json`, by its position.
    pub(super) fn deck_path(&mut self, index: usize) -> Result<Vec<Step>> {
        let mut path = self.decks_path()?;
        path.push(Step::Index(index));
        Ok(path)
    }

    /// The path of the list of decks in `game.json`, which is the variant's if that has decks of its own.
    pub(super) fn decks_path(&mut self) -> Result<Vec<Step>> {
        let loaded = self.game()?;
        let variant = loaded.game.edition.variant.as_deref().unwrap_or_default();
        let in_variant = keys(&["variants", variant, "decks"]);
        let settings = self.read_json(GAME_FILE)?.json.to_value();
        if value_at(&settings, &in_variant).is_some() {
            Ok(in_variant)
        } else {
            Ok(keys(&["decks"]))
        }
    }

    /// Gives a deck an entry to itself where it shares one with other worksheets, and gives that entry's position.
    pub(super) fn separate_entry(&mut self, deck: &Deck) -> Result<usize> {
        let loaded = self.game()?;
        let index = deck.settings.index;
        let decks = loaded.game.piles.iter().map(|pile| &pile.deck);
        let sharing: Vec<&Deck> = decks
            .filter(|other| other.settings.index == index)
            .collect();
        if sharing.len() > 1 {
            let path = self.decks_path()?;
            let settings = self.read_json(GAME_FILE)?.json.to_value();
            let mut entries = match value_at(&settings, &path) {
                Some(Value::Array(entries)) => entries.clone(),
                _ => Vec::new(),
            };
            let shared_entry = index.min(entries.len())..(index + 1).min(entries.len());
            entries.splice(
                shared_entry,
                sharing.iter().copied().map(entry_of_worksheet),
            );
            self.set_json(GAME_FILE, &path, entries)?;
        }
        let offset = sharing.iter().position(|other| other.id == deck.id);
        Ok(index + offset.unwrap_or(0))
    }
}
