//! Reads a deck whose worksheet or columns have been renamed since `game.json` named them.

use overhand_problem::{Kind, Problem};
use overhand_project::settings::{DeckSettings, Mention};
use overhand_sheet::{Options, Table, Workbook};

use super::{Reader, source_of_table};
use crate::{Result, messages};

impl Reader<'_> {
    /// Reads a deck's sheet, with each renamed worksheet and column doing what it did under its old name.
    pub(super) fn workbook_through_renames(
        &mut self,
        deck: &DeckSettings,
        sheet: &Mention,
        mut options: Options,
    ) -> Result<Workbook> {
        let mut workbook = match self.workbook(sheet, options.clone()) {
            Err(problem) if problem.kind == Kind::UnknownSheet => {
                let Some(new_name) = self.new_name_of_worksheet(deck, sheet) else {
                    return Err(problem);
                };
                options.worksheet = Some(new_name);
                self.workbook(sheet, options.clone())?
            }
            other => other?,
        };

        let mut has_carried = false;
        let mut notes = Vec::new();
        for table in &workbook.decks {
            if let Some(record) = self.record.find(&source_of_table(deck, table)) {
                has_carried |= record.carry_parts(table, &mut options.parts, &mut notes);
            }
        }
        if has_carried {
            workbook = self.workbook(sheet, options)?;
            workbook.problems.extend(notes);
        }
        Ok(workbook)
    }

    /// The worksheet that holds the cards of the one which the deck names, and which is gone. Adds a note that says so.
    fn new_name_of_worksheet(&mut self, deck: &DeckSettings, sheet: &Mention) -> Option<String> {
        let old_name = deck.worksheet.as_deref()?;
        let workbook = self.workbook(sheet, Options::default()).ok()?;
        let mut best_name = None;
        let mut best_count = 0;
        for table in workbook.decks.iter().chain(&workbook.others) {
            let record = self.record.find(&source_of_table(deck, table))?;
            if !self.is_named_by_a_deck(sheet, table)
                && let Some(count) = record.cards_shared_with(table)
                && count > best_count
            {
                best_name = table.place.worksheet.clone();
                best_count = count;
            }
        }
        let new_name = best_name?.to_string();
        let wording = messages::worksheet_was_renamed(old_name, &new_name);
        let note = Problem::note(Kind::UnknownSheet, wording)
            .hint(messages::write_the_new_worksheet(&new_name))
            .at(deck.place.clone());
        self.problems.push(note);
        Some(new_name)
    }

    fn is_named_by_a_deck(&self, sheet: &Mention, table: &Table) -> bool {
        self.settings.decks.iter().any(|deck| {
            deck.sheet
                .as_ref()
                .is_some_and(|own| own.text == sheet.text)
                && deck
                    .worksheet
                    .as_ref()
                    .is_some_and(|name| is_called(table, name))
        })
    }
}

/// Whether a table is the worksheet of this name, in any letter case.
pub(crate) fn is_called(table: &Table, name: &str) -> bool {
    let own = table.place.worksheet.as_deref().unwrap_or_default();
    own.trim().to_lowercase() == name.trim().to_lowercase()
}
