//! Finds the formula results that are out of date and that matter without being drawn: those that decide whether a
//! card is in its deck, those that odds are worked out from, and those that scripts can read.

use overhand_problem::{Level, Place, Problem};
use overhand_sheet::{Part, stale_result};
use overhand_template::{Condition, ReadLog};

use super::{DeckCard, Game, Pile};
use crate::Result;
use crate::model::Card;

impl Game {
    /// The stale cell that decides whether a card is in its deck, or how often.
    pub(crate) fn stale_choice(&self, pile: &Pile, card: &Card) -> Option<Place> {
        let table = &pile.deck.table;
        if let Some(column) = pile.deck.column(Part::Copies)
            && let Some(row) = table.rows.get(card.row)
            && row.cells[column].is_stale()
        {
            return Some(table.place_of(&row.cells[column]));
        }
        let filter = pile.deck.settings.filter.as_ref()?;
        let condition = Condition::new(&filter.text, filter.place.clone()).ok()?;
        let log = ReadLog::default();
        // A test that fails has been reported where the deck was filtered.
        _ = condition.test(&self.model(pile, card, &[]), Some(&log));
        log.first_among(&self.stale_cells)
    }

    /// Adds an error for each such cell. A card that it keeps out of the deck is never drawn, and would go unnoticed.
    pub(super) fn report_stale_choices(&self, problems: &mut Vec<Problem>) {
        if self.stale_cells.is_empty() {
            return;
        }
        for pile in self.piles.iter().filter(|pile| pile.is_wanted) {
            for card in pile.cards.iter().chain(&pile.filtered_out) {
                if let Some(place) = self.stale_choice(pile, card) {
                    problems.push(stale_result(Level::Error).at(place));
                }
            }
        }
    }

    /// Fails if any of these cards has a stale cell in a column that an answer is worked out from.
    pub fn refuse_stale_column(&self, cards: &[DeckCard<'_>], column: &str) -> Result<()> {
        if self.stale_cells.is_empty() {
            return Ok(());
        }
        for cell in cards.iter().filter_map(|card| card.content(column)) {
            if self.stale_cells.contains(&cell.place) {
                return Err(stale_result(Level::Error).at(cell.place));
            }
        }
        Ok(())
    }

    /// The error for a game that has scripts and a stale cell in a card's row, since a script may read any column.
    pub fn stale_script_input(&self) -> Option<Problem> {
        let scripts = self.settings.json.get("scripts")?.array().ok()?;
        if self.stale_cells.is_empty() || scripts.is_empty() {
            return None;
        }
        for (pile, card) in self.wanted_cards() {
            let table = &pile.deck.table;
            if let Some(row) = table.rows.get(card.row)
                && let Some(cell) = row.cells.iter().find(|cell| cell.is_stale())
            {
                return Some(stale_result(Level::Error).at(table.place_of(cell)));
            }
        }
        None
    }
}
