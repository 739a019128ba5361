//! Tells of what `game.json` does not keep: columns and tables that have been added, and guesses that an earlier
//! version of Overhand made differently.

use overhand_problem::{Kind, Problem, Text, Texts};
use overhand_sheet::{Column, Confidence, Table};

use super::kept::columns_to_keep;
use super::renamed::is_called;
use super::{Reader, source_of_table};
use crate::deck::Deck;
use crate::identity::SheetRecord;
use crate::messages;

impl Reader<'_> {
    /// Tells of the parts of a deck that are guessed. Call this before the record has followed the sheet.
    pub(super) fn note_guessed_parts(&mut self, deck: &Deck, is_in_studio: bool) {
        let table = &deck.table;
        let record = self.record.find(&deck.lasting.source);
        let guessed: Vec<&Column> = columns_to_keep(table)
            .filter(|&at| table.reading.parts[at].confidence != Confidence::Chosen)
            .map(|at| &table.columns[at])
            .collect();
        for column in &guessed {
            if let Some(former) = record.and_then(|record| record.former_part(&column.key))
                && former != column.part.name()
            {
                let wording =
                    messages::part_has_changed(name_of(column), column.part.name(), former);
                let warning = Problem::warning(Kind::ReadingChanged, wording)
                    .hint(messages::bring_back_the_part(&column.key, former))
                    .at(column.place.clone());
                self.problems.push(warning);
            }
        }

        // Where nothing is kept, the guesses are spelled out until this version has a record of them.
        let is_kept = deck.settings.parts.len() >= guessed.len();
        let is_news = !is_in_studio && record.is_none_or(SheetRecord::is_of_earlier_reader);
        let mut parts = Vec::new();
        for column in guessed {
            let is_obvious = column.part.is_single() && column.key == column.part.name();
            if is_kept || (is_news && !is_obvious) {
                parts.push(messages::column_as_part(
                    name_of(column),
                    column.part.name(),
                ));
            }
        }
        if !parts.is_empty() {
            let note = Problem::note(
                Kind::ReadingNotKept,
                messages::parts_are_guessed(Texts(parts)),
            )
            .hint(messages::keep_or_choose_parts())
            .at(table.place.clone());
            self.problems.push(note);
        }
    }

    /// Warns of each skipped worksheet that was a deck in an earlier version.
    pub(super) fn warn_of_former_decks(&mut self, others: &[Table]) {
        for entry in self
            .settings
            .decks
            .iter()
            .filter(|own| own.worksheet.is_none())
        {
            for table in others.iter().filter(|own| own.reading.name.is_none()) {
                let record = self.record.find(&source_of_table(entry, table));
                if let Some(name) = table.place.worksheet.as_deref()
                    && record.is_some_and(SheetRecord::is_of_earlier_reader)
                    && !self.is_in_settings(name)
                {
                    let warning = Problem::warning(
                        Kind::ReadingChanged,
                        messages::worksheet_was_a_deck(name),
                    )
                    .hint(messages::keep_and_add_a_deck(name))
                    .at(table.place.clone());
                    self.problems.push(warning);
                }
            }
        }
    }

    /// Notes each worksheet or table that looks like cards, where the game names its decks and that is not one.
    pub(super) fn note_unlisted_tables(&mut self, read: &[Deck], others: &[Table]) {
        for table in others {
            let looks_like_cards = table.reading.is_deck.as_ref().is_some_and(|own| own.chosen);
            let mut beside = read.iter().filter(|deck| deck.table.place == table.place);
            let worksheet = table.place.worksheet.as_deref().unwrap_or_default();
            let note = match &table.reading.name {
                _ if !looks_like_cards || self.is_switched_off(table) => continue,
                None if beside.next().is_none() && !self.is_in_settings(worksheet) => {
                    Problem::note(
                        Kind::SkippedSheet,
                        messages::worksheet_is_no_deck(worksheet),
                    )
                    .hint(messages::add_a_deck_for_worksheet(worksheet))
                }
                Some(name) if beside.all(|deck| deck.table.reading.name != table.reading.name) => {
                    Problem::note(Kind::SkippedSheet, messages::table_is_no_deck(name))
                        .hint(messages::add_a_deck_for_table(name))
                }
                _ => continue,
            };
            self.problems.push(note.at(table.place.clone()));
        }
    }

    fn is_switched_off(&self, table: &Table) -> bool {
        self.settings.decks_off.iter().any(|entry| {
            entry.table == table.reading.name
                && is_called(table, entry.worksheet.as_deref().unwrap_or_default())
        })
    }

    /// Whether any deck, variant or look-up table names this worksheet.
    fn is_in_settings(&self, worksheet: &str) -> bool {
        let member = format!("\"worksheet\":{}", serde_json::json!(worksheet));
        self.settings.base.to_value().to_string().contains(&member)
    }
}

fn name_of(column: &Column) -> Text {
    if column.header.is_empty() {
        messages::column_with_letters(&column.key.to_uppercase())
    } else {
        Text::verbatim(format!("`{}`", column.header.replace('\n', " ")))
    }
}
