//! Finds the cards that a Magic decklist marks as its commanders.

use overhand_game::edition::Pile;
use overhand_game::model::Card;
use overhand_problem::Place;
use overhand_project::Project;
use overhand_proxies as proxies;

/// How many cards a Commander deck has.
const COMMANDER_DECK: u64 = 100;

/// The lines of one deck's list that name a commander.
pub(super) struct Commanders(Vec<Place>);

impl Commanders {
    /// A deck that has no list has none. A list that cannot be read has already been reported.
    pub fn of(project: &Project, pile: &Pile) -> Self {
        let list = pile.deck.settings.decklist.as_ref();
        let entries = list
            .and_then(|file| proxies::in_game(project, file).ok())
            .unwrap_or_default();
        Self(
            entries
                .into_iter()
                .filter(|entry| entry.is_commander)
                .map(|entry| entry.place)
                .collect(),
        )
    }

    pub fn include(&self, card: &Card) -> bool {
        card.recipe()
            .is_some_and(|recipe| self.0.iter().any(|place| recipe.is_asked_for_at(place)))
    }
}

/// Whether a main deck is for Commander. Some lists do not mark their commander, but their size tells.
pub(super) fn is_commander_deck(project: &Project, pile: &Pile) -> bool {
    let copies: u64 = pile.cards.iter().map(|card| u64::from(card.copies)).sum();
    copies == COMMANDER_DECK || !Commanders::of(project, pile).0.is_empty()
}
