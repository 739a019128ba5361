//! The signals that the rules in `evidence/decks.txt` can ask about a table.

use super::references;
use crate::part::Part;
use crate::reading::Reading;
use crate::text::is_image_file;
use crate::words::{
    heads_settings, worksheet_says_aside, worksheet_says_cards, worksheet_says_retired,
};

/// One table, as the rules see it.
pub(super) struct Signals<'a> {
    pub table: &'a Reading,
    /// All the tables of the file.
    pub tables: &'a [Reading],
    /// The largest of those that are in use.
    pub largest: &'a [&'a Reading],
    /// Those that are decks beyond doubt.
    pub plain_decks: &'a [&'a Reading],
}

impl Signals<'_> {
    /// Whether a signal holds. It is none if there is no signal of that name.
    pub fn holds(&self, signal: &str) -> Option<bool> {
        let table = self.table;
        let columns = &table.columns.columns;
        // A column plays the part, or plays it because its header says so.
        if let Some(part) = signal.strip_prefix("has.") {
            return Some(table.has(Part::from_name(part)?));
        }
        if let Some(part) = signal.strip_prefix("named.") {
            return Some(table.has_named(Part::from_name(part)?));
        }
        Some(match signal {
            // What its worksheet's name or its title says, by `worksheets.txt`.
            "name.cards" => table.names().any(worksheet_says_cards),
            "name.aside" => table.is_called_aside(),
            "name.retired" => table.names().any(worksheet_says_retired),

            // What it holds.
            "hidden" => table.hidden,
            "empty" => table.lines.is_empty(),
            "several_rows" => table.lines.len() > 1,
            "headed" => table.has_header,
            "very_wide" => columns.len() > 40,
            "records" => table.is_records,
            "game_columns" => table.has_game_columns(),
            "body" => {
                let parts = [
                    Part::Rules,
                    Part::Stat,
                    Part::Cost,
                    Part::Art,
                    Part::Step,
                    Part::Copies,
                    Part::Answer,
                ];
                parts.into_iter().any(|part| table.has(part))
            }
            // It is narrow, and headed as `Key` and `Value` are.
            "settings" => {
                let first = columns.first();
                columns.len() <= 3
                    && first.is_some_and(|column| heads_settings(&column.header))
                    && !table.has_named(Part::Name)
            }
            // A column holds the addresses of people.
            "emails" => table.columns.indexes.iter().any(|&column| {
                let first = table.lines.iter().take(20);
                let emails = first.clone().filter(|line| is_email(line.text(column)));
                emails.count() * 2 > first.count()
            }),
            // It has only symbols and what they mean.
            "legend" => columns.len() == 2 && table.has(Part::Icon) && !table.has(Part::Name),
            // It has a header, but none above its names.
            "chart" => {
                let name = columns.iter().find(|column| column.part == Part::Name);
                table.has_header && name.is_some_and(|column| column.header.is_empty())
            }
            // Under half of its cells are filled.
            "scattered" => {
                let first = &table.lines[..table.lines.len().min(100)];
                let filled: usize = first.iter().map(|line| line.filled().count()).sum();
                filled * 2 < first.len() * columns.len()
            }

            // How it lies in its worksheet.
            "beside" => table.layout.shares_rows,
            "summary" => table.layout.is_summary,
            "list" => table.layout.list_header.is_some(),

            // What it is to the other tables.
            "other_deck" => self.others(self.plain_decks).next().is_some(),
            "decks_have_rules" => {
                let with_rules = self
                    .others(self.plain_decks)
                    .filter(|deck| deck.has(Part::Rules));
                with_rules.count() >= 5
            }
            // A deck has over half of its columns too.
            "like_a_deck" => self.others(self.plain_decks).any(|deck| {
                let is_shared = |key: &str| deck.columns.columns.iter().any(|own| own.key == key);
                let shared = columns.iter().filter(|column| is_shared(&column.key));
                deck.has(Part::Rules) && shared.count() * 2 > columns.len()
            }),
            "copy" => references::is_copy(table, self.tables),
            "mirror" => self.is_so_to_any(references::is_mirror),
            "looked_up" => self.is_so_to_any(references::is_looked_up),
            "keyed_to_a_deck" => self
                .others(self.plain_decks)
                .any(|deck| references::is_keyed_to(table, deck)),
            "about_a_deck" => self.others(self.plain_decks).any(|deck| {
                deck.names().any(worksheet_says_cards)
                    && deck.has_game_columns()
                    && references::is_about(table, deck)
            }),
            "feeds_formulas" => self.is_so_to_any(references::feeds),
            "tallies" => self.is_so_to_any(references::tallies),
            _ => return None,
        })
    }

    fn others<'t>(&self, tables: &'t [&'t Reading]) -> impl Iterator<Item = &'t Reading> {
        let tables = tables.iter().copied();
        tables.filter(|other| !std::ptr::eq(*other, self.table))
    }

    fn is_so_to_any(&self, test: fn(&Reading, &Reading) -> bool) -> bool {
        self.others(self.largest)
            .any(|other| test(self.table, other))
    }
}

fn is_email(text: &str) -> bool {
    let Some((user, host)) = text.split_once('@') else {
        return false;
    };
    !user.is_empty() && host.contains('.') && !text.contains(' ') && !is_image_file(text)
}

impl Reading {
    fn names(&self) -> impl Iterator<Item = &str> {
        let title = self.layout.title.as_deref();
        title.into_iter().chain([self.name()])
    }

    fn has(&self, part: Part) -> bool {
        self.columns.index_of(part).is_some()
    }

    /// Whether a header or the user says outright that a column plays `part`.
    pub(super) fn has_named(&self, part: Part) -> bool {
        self.columns.named_parts.contains(&part)
    }

    pub(super) fn count_named(&self, parts: &[Part]) -> usize {
        let named = self.columns.named_parts.iter();
        named.filter(|part| parts.contains(part)).count()
    }

    /// Whether it has columns that cards have, but that lists of keywords, colours or tasks lack.
    fn has_game_columns(&self) -> bool {
        self.count_named(&[Part::Cost, Part::Copies, Part::Art, Part::Flavor]) > 0
            || self.count_named(&[Part::Stat]) > 1
    }

    pub(super) fn is_called_aside(&self) -> bool {
        self.names().any(worksheet_says_aside)
    }

    pub(super) fn is_plainly_cards(&self) -> bool {
        self.has_named(Part::Name)
            || self.has_named(Part::Answer)
            || self.names().any(worksheet_says_cards)
            || (self.has_named(Part::Rules) && self.has_game_columns())
    }
}
