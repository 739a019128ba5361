//! How many copies of each card one print is for.

use overhand_game::edition::{Game, Pile};
use overhand_game::model::Card;
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::MAX_COPIES;

use super::PrintOptions;
use super::record::Count;
use crate::Result;

impl PrintOptions {
    /// Whether the user has set any number of copies for this print alone.
    pub(super) fn sets_copies(&self) -> bool {
        !self.copies.is_empty() || !self.copies_by_key.is_empty()
    }

    fn copies_set_for(&self, pile: &Pile, card: &Card) -> Option<u32> {
        if let Some(count) = self.copies_by_key.get(pile.key(card)) {
            return Some(*count);
        }
        let is_its_id = |id: &String| id.eq_ignore_ascii_case(&card.id);
        let own = self
            .copies
            .iter()
            .rfind(|copies| copies.id.as_ref().is_some_and(is_its_id));
        let each = self
            .copies
            .iter()
            .rfind(|copies| copies.id.is_none() && card.copies > 0);
        own.or(each).map(|copies| copies.count)
    }

    pub(super) fn copies_of(&self, pile: &Pile, card: &Card) -> u32 {
        self.copies_set_for(pile, card).unwrap_or(card.copies)
    }

    /// `is_whole_game` says whether the print has every card, as often as the game lists it.
    pub(super) fn count_of(&self, pile: &Pile, card: &Card, is_whole_game: bool) -> Count {
        match self.copies_set_for(pile, card) {
            _ if !self.changed && !is_whole_game => Count::Spares(self.copies_of(pile, card)),
            Some(count) => Count::AtLeast(count),
            None => Count::AsListed,
        }
    }

    /// Fails if copies are set for a card that the game does not have, or if there are too many.
    pub(super) fn total_copies(&self, game: &Game) -> Result<u64> {
        let ids = || {
            game.piles
                .iter()
                .flat_map(|pile| &pile.cards)
                .map(|card| &*card.id)
        };
        for typed in self.copies.iter().filter_map(|copies| copies.id.as_deref()) {
            if !ids().any(|id| id.eq_ignore_ascii_case(typed)) {
                let problem = Problem::error(Kind::UnknownCard, "no card has the id `{id}`")
                    .with("id", typed);
                return Err(problem.suggest(typed, ids()).at(Place::file("--copies")));
            }
        }
        let total = game
            .wanted_cards()
            .map(|(pile, card)| u64::from(self.copies_of(pile, card)))
            .sum();
        if total > u64::from(MAX_COPIES) {
            let problem = Problem::error(Kind::TooLarge, "that is over {limit} copies in all");
            return Err(problem
                .with("limit", MAX_COPIES)
                .at(Place::file("--copies")));
        }
        Ok(total)
    }
}
