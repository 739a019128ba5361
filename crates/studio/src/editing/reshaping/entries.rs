//! Keeps a deck's entry in `game.json` true to its reshaped sheet.

use std::collections::{BTreeMap, BTreeSet};

use overhand_json::Step;
use overhand_project::files::GAME_FILE;
use overhand_sheet::{Column, Part, Table};
use overhand_template::columns::OtherDecks;

use super::expressions::renamings;
use super::{DeckInVariant, KeyChange, Reshaped, header_row_setting};
use crate::Result;
use crate::editing::Draft;
use crate::editing::documents::{keys, path_under};
use crate::editing::sheets::{has_values, place_in_file};

impl Draft<'_> {
    /// Keeps a deck's header row, the part of each of its columns, and its `where`.
    pub(super) fn carry_entry(
        &mut self,
        deck: &DeckInVariant<'_>,
        reshaped: &Reshaped<'_>,
        changes: &[KeyChange],
    ) -> Result<()> {
        let old_table = &deck.deck.table;
        let settings = &deck.deck.settings;
        let mut entry = match deck.variant {
            Some(name) => keys(&["variants", name, "decks"]),
            None => keys(&["decks"]),
        };
        entry.push(Step::Index(settings.index));

        let mut header_row = settings.header_row;
        let mut table = reshaped.read(header_row, &BTreeMap::new())?;
        if table.header_line() != old_table.header_line() {
            let row = header_row_setting(old_table);
            // Keeping the row that a header was sorted to would leave out the cards above it.
            if old_table.reading.header_row.is_none_or(|kept| kept == row) {
                self.set_json(GAME_FILE, &path_under(&entry, &["header_row"]), row)?;
            }
            header_row = Some(row);
            table = reshaped.read(header_row, &BTreeMap::new())?;
        }

        // The part that each column is to have, by its new key, and the keys whose part is written down already.
        let mut parts = BTreeMap::new();
        let mut written = BTreeSet::new();
        for choice in &settings.parts {
            let old = match column_named(old_table, &choice.column) {
                Some(old) if place_in_file(old).is_some() => old,
                _ => continue,
            };
            if let Some(new) = reshaped.column(old, &table)
                && !has_become_translation(old, new)
            {
                parts.insert(new.key.clone(), choice.part);
                // A choice may name its column by a header or by letters that now mean another.
                if column_named(&table, &choice.column).is_some_and(|named| named.key == new.key) {
                    written.insert(new.key.clone());
                    continue;
                }
            }
            self.remove_json(GAME_FILE, &path_under(&entry, &["columns", &choice.column]))?;
        }
        pin_guessed_parts(&mut parts, old_table, reshaped, header_row)?;
        for (key, part) in &parts {
            if !written.contains(key) {
                self.set_json(
                    GAME_FILE,
                    &path_under(&entry, &["columns", key]),
                    part.name(),
                )?;
            }
        }

        let renamings = renamings(deck.deck, changes, |_| Some(OtherDecks::None));
        self.reword(GAME_FILE, &entry, &settings.json, &renamings, &[])
    }
}

fn column_named<'a>(table: &'a Table, name: &str) -> Option<&'a Column> {
    Some(&table.columns[table.find_column(name)?])
}

fn has_become_translation(old: &Column, new: &Column) -> bool {
    new.translates.is_some() && new.header != old.header
}

/// Adds to `parts` each column whose part would otherwise be guessed differently than before.
fn pin_guessed_parts(
    parts: &mut BTreeMap<String, Part>,
    old_table: &Table,
    reshaped: &Reshaped<'_>,
    header_row: Option<u32>,
) -> Result<()> {
    // Settling one column's part may change the guess for another, so this goes on until nothing changes.
    for _ in 0..old_table.columns.len() {
        let table = reshaped.read(header_row, parts)?;
        let count_before = parts.len();
        for (index, old) in old_table.columns.iter().enumerate() {
            if let Some(new) = reshaped.column(old, &table)
                && new.part != old.part
                && old.part != Part::Translation
                && new.part != Part::Translation
                && has_values(old_table, index)
            {
                parts.insert(new.key.clone(), old.part);
            }
        }
        if parts.len() == count_before {
            break;
        }
    }
    Ok(())
}
