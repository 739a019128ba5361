//! Works out which columns of a deck its cards or the game's scripts use.

use std::collections::BTreeSet;

use overhand_game::deck::Deck;
use overhand_problem::{Kind, Problem};
use overhand_sheet::{Column, Part};
use overhand_template::ReadLog;

use crate::messages;

/// For each part, the names under `parts` that show it or depend on it.
pub(super) const SHOWN_AS: [(Part, &[&str]); 12] = [
    (
        Part::Color,
        &["color", "faction", "type_line", "about", "card_color"],
    ),
    (Part::Cost, &["cost", "costs"]),
    (Part::Rules, &["rules", "has_text", "name_is_text", "text"]),
    (Part::Effects, &["rules", "has_text", "text"]),
    (Part::Flavor, &["flavor", "has_text"]),
    (Part::Step, &["steps", "has_text", "options"]),
    (Part::Line, &["lines", "has_text", "details", "options"]),
    (Part::Stat, &["stats"]),
    (Part::Tag, &["tags"]),
    (Part::Footer, &["footer", "rarity"]),
    (Part::Art, &["art", "has_art"]),
    (Part::Icon, &["icon", "type_line"]),
];
/// Overhand itself reads these, to name a card, choose its template and back, and frame its art.
const ALWAYS_USED: [Part; 9] = [
    Part::Answer,
    Part::Id,
    Part::Name,
    Part::Type,
    Part::Subtype,
    Part::Copies,
    Part::Back,
    Part::Focus,
    Part::Zoom,
];
/// What a script may call the column that plays a part, whatever its header.
const SCRIPT_NAMES: [(Part, &str); 4] = [
    (Part::Cost, "cost"),
    (Part::Rules, "rules_text"),
    (Part::Art, "art"),
    (Part::Flavor, "flavor"),
];

/// Every key that a column is known by, the present one and any that it had before.
pub(super) fn keys_of(deck: &Deck, column: usize) -> Vec<String> {
    match deck.lasting.columns.get(column) {
        Some(lasting) => lasting.keys.clone(),
        None => vec![deck.table.columns[column].key.clone()],
    }
}

/// The positions of the columns that are used. `shown_parts` are those that templates show without naming a column.
pub(super) fn used(deck: &Deck, shown_parts: &[Part], read: &ReadLog, scripts: &str) -> Vec<usize> {
    let table = &deck.table;
    let mut families = BTreeSet::new();
    for (at, column) in table.columns.iter().enumerate() {
        let is_read = table
            .rows
            .iter()
            .any(|row| read.has(&table.place_of(&row.cells[at])));
        let is_shown = ALWAYS_USED.contains(&column.part) || shown_parts.contains(&column.part);
        if is_shown || is_read || is_scripted(deck, at, scripts) {
            families.insert(family_of(column));
        }
    }
    // The rules text is made of the rules and the effects, so each needs the other.
    let mut rules_keys = Vec::new();
    for part in [Part::Rules, Part::Effects] {
        if let Some(at) = deck.column(part) {
            rules_keys.push(table.columns[at].key.as_str());
        }
    }
    if rules_keys.iter().any(|key| families.contains(key)) {
        families.extend(rules_keys);
    }
    (0..table.columns.len())
        .filter(|&at| families.contains(family_of(&table.columns[at])))
        .collect()
}

/// The key that a column shares with its translations, which are packed with it.
fn family_of(column: &Column) -> &str {
    match &column.translates {
        Some(original) => &original.key,
        None => &column.key,
    }
}

fn is_scripted(deck: &Deck, column: usize, scripts: &str) -> bool {
    let mut names = keys_of(deck, column);
    for (part, name) in SCRIPT_NAMES {
        if part == deck.table.columns[column].part {
            names.push(name.to_owned());
        }
    }
    names.iter().any(|name| is_named_in(scripts, name))
}

/// Whether a script may read a field of this name: as `.name`, in quotes, or by taking a card apart in `{ }`.
fn is_named_in(scripts: &str, name: &str) -> bool {
    for (at, _) in scripts.match_indices(name) {
        let before = &scripts[..at];
        let after = &scripts[at + name.len()..];
        let is_whole_word = !after.starts_with(|next: char| next.is_alphanumeric() || next == '_');
        let is_field_or_string = before.ends_with(['.', '\'', '"', '`']);
        let is_taken_apart = before.trim_end().ends_with(['{', ','])
            && after.trim_start().starts_with([',', '}', ':', '=']);
        if is_whole_word && (is_field_or_string || is_taken_apart) {
            return true;
        }
    }
    false
}

/// A note that names the columns which have something in them and are not `used`, if there are any.
pub(super) fn note_of_left_out(deck: &Deck, used: &[usize]) -> Option<Problem> {
    let table = &deck.table;
    let mut names = Vec::new();
    for (at, column) in table.columns.iter().enumerate() {
        if !used.contains(&at) && table.rows.iter().any(|row| !row.cells[at].text.is_empty()) {
            let name = if column.header.is_empty() {
                &column.key
            } else {
                &column.header
            };
            names.push(format!("`{name}`"));
        }
    }
    if names.is_empty() {
        return None;
    }
    let wording = messages::columns_not_packed(&names.join(", "));
    Some(Problem::note(Kind::ColumnLeftOff, wording).at(table.place.clone()))
}
