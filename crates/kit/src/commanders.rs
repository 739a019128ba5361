//! Finds the cards that a Magic decklist marks as its commanders.

use overhand_game::edition::Pile;
use overhand_game::model::Card;
use overhand_problem::Place;
use overhand_project::Project;
use overhand_proxies as proxies;

/// How many cards a Commander deck has.
const COMMANDER_DECK_SIZE: u64 = 100;

/// The lines of one deck's list that name a commander.
pub struct Commanders {
    lines: Vec<Place>,
}

impl Commanders {
    /// A deck that has no list has none. A list that cannot be read has already been reported.
    pub fn of(project: &Project, pile: &Pile) -> Self {
        let mut lines = Vec::new();
        if let Some(list) = &pile.deck.settings.decklist {
            for entry in proxies::in_game(project, list).unwrap_or_default() {
                if entry.is_commander {
                    lines.push(entry.place);
                }
            }
        }
        Self { lines }
    }

    /// Whether this card is one of them.
    pub fn include(&self, card: &Card) -> bool {
        let Some(recipe) = card.recipe() else {
            return self.lines.contains(&card.place);
        };
        self.lines.iter().any(|line| recipe.is_asked_for_at(line))
    }
}

/// Whether a main deck is for Commander. Some lists do not mark their commander, and are known by their size.
pub(crate) fn is_commander_deck(project: &Project, pile: &Pile) -> bool {
    let copies: u64 = pile.cards.iter().map(|card| u64::from(card.copies)).sum();
    copies == COMMANDER_DECK_SIZE || !Commanders::of(project, pile).lines.is_empty()
}
