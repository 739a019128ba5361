//! What a condition or a calculation sees of a cell, where that differs from what the card shows.
//!
//! A card shows its translated words, but is tested by those of the game's own language, so that a badge for
//! `Creature` stays on a `Criatura`. It shows `2.0` as typed, but calculates with 2.

use minijinja::value::Object;
use minijinja::{State, Value};

use super::mentions::{Purpose, Syntax, mentions};
use super::text::from_cell;
use crate::Fields;

/// The name under which a model holds its card in the game's own language. No column's key starts like this.
pub const UNTRANSLATED: &str = "__untranslated";

/// A card as it is shown, and as it is in the game's own language.
#[derive(Debug)]
pub(super) struct Translation {
    shown: Fields,
    untranslated: Fields,
}

impl Object for Translation {}

impl Translation {
    /// There is none for a model that is in the game's own language.
    pub fn of(model: &Fields) -> Option<Self> {
        Some(Self {
            shown: model.get("card")?.fields()?.clone(),
            untranslated: model.get(UNTRANSLATED)?.fields()?.clone(),
        })
    }

    /// The words that `text` is a translation of. If it is what the column `key` shows, only that column is asked.
    pub fn original(&self, text: &str, key: &str) -> Option<&str> {
        if self
            .shown
            .get(key)
            .is_some_and(|shown| shown.text() == text)
        {
            return self.untranslated_text(key);
        }
        let mut in_name = None;
        for (key, shown) in self.shown.iter() {
            let Some(original) = self.original_in_column(text, key, shown.text()) else {
                continue;
            };
            // A name may happen to read like a type, and is far less often tested, so any other column comes first.
            if key != "name" {
                return Some(original);
            }
            in_name = Some(original);
        }
        in_name
    }

    /// The words that `text` translates, if it is all that the column `key` shows, or one item of that.
    fn original_in_column(&self, text: &str, key: &str, shown: &str) -> Option<&str> {
        let untranslated = self.untranslated_text(key)?;
        if untranslated == shown {
            None
        } else if shown == text {
            Some(untranslated)
        } else {
            matching_item(text, shown, untranslated)
        }
    }

    fn untranslated_text(&self, key: &str) -> Option<&str> {
        let text = self.untranslated.get(key)?.text();
        if text.is_empty() { None } else { Some(text) }
    }
}

/// The item of the list `untranslated` that stands where `text` does in the list `shown`.
fn matching_item<'a>(text: &str, shown: &str, untranslated: &'a str) -> Option<&'a str> {
    const SEPARATORS: [char; 3] = [',', ';', '\n'];
    if shown.split(SEPARATORS).count() != untranslated.split(SEPARATORS).count() {
        return None;
    }
    let position = shown
        .split(SEPARATORS)
        .position(|item| item.trim() == text)?;
    untranslated.split(SEPARATORS).nth(position).map(str::trim)
}

/// Gives `source` with each value that it tests or calculates with passed through the filter for that.
pub(super) fn with_filters(source: &str, syntax: Syntax) -> String {
    let mut found = mentions(source, syntax);
    // The last filter is inserted first, so that the earlier mentions keep their positions.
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
    if let Some(text) = value.as_str()
        && let Some(translation) = translation
        && let Some(original) = translation.original(text, key)
    {
        return calculated(from_cell(original));
    }
    calculated(value)
}

/// A value as a calculation sees it, which takes the text `2.0` for the number 2.
pub(super) fn calculated(value: Value) -> Value {
    if let Some(digits) = value.as_str().and_then(|text| text.strip_suffix(".0")) {
        let whole = from_cell(digits);
        if whole.is_integer() {
            return whole;
        }
    }
    value
}
