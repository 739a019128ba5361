//! How many copies of each card one print is for.

use overhand_game::edition::{Game, Pile};
use overhand_game::model::Card;
use overhand_game::sets::sets_of;
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::MAX_COPIES;

use super::PrintOptions;
use super::edition::EditionPrint;
use super::record::Count;
use crate::{Result, messages};

/// How many of a card the whole game has.
pub(super) fn listed_copies(game: &Game, pile: &Pile, card: &Card) -> u32 {
    card.copies.saturating_mul(sets_of(game, pile))
}

impl PrintOptions {
    /// Whether the user has set any number of copies for this print alone.
    pub(super) fn sets_copies(&self) -> bool {
        !self.copies.is_empty() || !self.copies_by_key.is_empty()
    }

    /// The number that the user has set for a card: by its key, else by its id, else for all cards.
    fn copies_set_for(&self, pile: &Pile, card: &Card) -> Option<u32> {
        if let Some(count) = self.copies_by_key.get(pile.key(card)) {
            return Some(*count);
        }
        let mut for_this_card = None;
        let mut for_all_cards = None;
        for copies in &self.copies {
            match &copies.id {
                Some(id) if id.eq_ignore_ascii_case(&card.id) => for_this_card = Some(copies.count),
                None if card.copies > 0 => for_all_cards = Some(copies.count),
                _ => {}
            }
        }
        for_this_card.or(for_all_cards)
    }

    pub(super) fn copies_of(&self, game: &Game, pile: &Pile, card: &Card) -> u32 {
        self.copies_set_for(pile, card)
            .unwrap_or_else(|| listed_copies(game, pile, card))
    }

    /// Fails if copies are set for a card that the game does not have, or if there are too many.
    pub(super) fn total_copies(&self, game: &Game) -> Result<u64> {
        let cards = game.piles.iter().flat_map(|pile| &pile.cards);
        let ids: Vec<&str> = cards.map(|card| &*card.id).collect();
        for typed in self.copies.iter().filter_map(|copies| copies.id.as_deref()) {
            if !ids.iter().any(|id| id.eq_ignore_ascii_case(typed)) {
                return Err(
                    Problem::error(Kind::UnknownCard, messages::no_card_with_id(typed))
                        .suggest(typed, ids)
                        .at(Place::file("--copies")),
                );
            }
        }
        let total = game
            .wanted_cards()
            .map(|(pile, card)| u64::from(self.copies_of(game, pile, card)))
            .sum();
        if total > u64::from(MAX_COPIES) {
            let wording = messages::too_many_copies_in_all(MAX_COPIES);
            return Err(Problem::error(Kind::TooLarge, wording).at(Place::file("--copies")));
        }
        Ok(total)
    }
}

impl EditionPrint<'_> {
    /// What this print means for the number of a card's copies that its deck holds.
    pub fn count_of(&self, pile: &Pile, card: &Card) -> Count {
        if !self.options.changed && !self.is_whole_game {
            return Count::Spares(self.options.copies_of(self.game, pile, card));
        }
        match self.options.copies_set_for(pile, card) {
            Some(count) => Count::AtLeast(count),
            None => Count::AsListed,
        }
    }
}
