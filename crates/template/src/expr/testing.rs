//! What a condition or a calculation sees of a cell, where that differs from what the card shows.
//!
//! A card shows its translated words, but is tested by those of the game's own language, so that a badge for
//! `Creature` stays on a `Criatura`. It shows `2.0` as typed, but calculates with 2.

use minijinja::value::Object;
use minijinja::{State, Value};

use super::engine;
use super::mentions::{Purpose, mentions};
use crate::{Datum, Fields};

/// The name under which a model holds its card in the game's own language. No column's key starts like this.
pub const UNTRANSLATED: &str = "__untranslated";

/// A card as it is shown, and as it is in the game's own language.
#[derive(Debug)]
pub(super) struct Translation {
    shown: Fields,
    own: Fields,
}

impl Object for Translation {}

impl Translation {
    /// None for a model in the game's own language.
    pub fn of(model: &Fields) -> Option<Self> {
        Some(Self {
            shown: model.get("card")?.fields()?.clone(),
            own: model.get(UNTRANSLATED)?.fields()?.clone(),
        })
    }

    /// What `text` translates. If it was read under a column's `key`, that column alone says.
    pub fn original(&self, text: &str, key: &str) -> Option<&str> {
        let own_text = |key: &str| {
            self.own
                .get(key)
                .map(Datum::text)
                .filter(|own| !own.is_empty())
        };
        if self
            .shown
            .get(key)
            .is_some_and(|shown| shown.text() == text)
        {
            return own_text(key);
        }
        let mut in_name = None;
        for (key, shown) in self.shown.iter() {
            let Some(own) = own_text(key).filter(|own| *own != shown.text()) else {
                continue;
            };
            let original = if shown.text() == text {
                Some(own)
            } else {
                item_like(text, shown.text(), own)
            };
            // A name may happen to read like a type, and is far less often tested.
            match original {
                Some(_) if key == "name" => in_name = original,
                Some(_) => return original,
                None => {}
            }
        }
        in_name
    }
}

/// The item of the list `own` that stands where `text` does in the list `shown`.
fn item_like<'a>(text: &str, shown: &str, own: &'a str) -> Option<&'a str> {
    const SEPARATORS: [char; 3] = [',', ';', '\n'];
    if shown.split(SEPARATORS).count() != own.split(SEPARATORS).count() {
        return None;
    }
    let position = shown
        .split(SEPARATORS)
        .position(|item| item.trim() == text)?;
    own.split(SEPARATORS).nth(position).map(str::trim)
}

/// `source` with each value that it tests or calculates with passed through the filter for that.
pub(super) fn with_filters(source: &str, is_bare: bool) -> String {
    let mut found = mentions(source, is_bare);
    found.sort_by_key(|mention| std::cmp::Reverse(mention.end));
    let mut source = source.to_owned();
    for mention in found {
        let key = mention
            .path
            .last()
            .map_or("", |name| name.text)
            .replace(['\'', '\\'], "");
        match mention.purpose {
            Purpose::Tested => source.insert_str(mention.end, &format!("|__tested('{key}')")),
            Purpose::Calculated => source.insert_str(mention.end, "|__calculated()"),
            Purpose::Other => {}
        }
    }
    source
}

/// The filter for a value that is tested.
pub(super) fn tested_filter(state: &State<'_, '_>, value: Value, key: &str) -> Value {
    let translation = state.lookup(UNTRANSLATED).unwrap_or_default();
    tested(value, key, translation.downcast_object_ref())
}

/// A value as a condition sees it.
pub(super) fn tested(value: Value, key: &str, translation: Option<&Translation>) -> Value {
    let original = value
        .as_str()
        .and_then(|text| translation?.original(text, key));
    calculated(original.map_or(value, engine::from_cell))
}

/// A value as a calculation sees it.
pub(super) fn calculated(value: Value) -> Value {
    let whole = value
        .as_str()
        .and_then(|text| text.strip_suffix(".0"))
        .map(engine::from_cell);
    whole.filter(Value::is_integer).unwrap_or(value)
}
