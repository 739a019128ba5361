//! How a game gets the decks that it names by a Magic decklist.

use overhand_problem::Problem;
use overhand_project::settings::Settings;
use overhand_project::{Project, Request};

use crate::Result;
use crate::deck::Deck;
use crate::frames::{Packs, Symbols};
use crate::model::Card;

/// What a game's decklists come to.
#[derive(Default)]
pub struct ListedDecks {
    /// A deck for each part of each list, with its cards.
    pub decks: Vec<(Deck, Vec<Card>)>,
    /// The symbols that their texts need.
    pub symbols: Symbols,
    /// The languages that the user has written their own words in.
    pub languages: Vec<String>,
}

/// Makes cards of a game's decklists. The `proxies` crate does that, and this one need not know how.
pub trait Decklists {
    /// Reads every list that `settings` names. `language` stands over each deck's own.
    fn read(
        &self,
        project: &Project,
        request: &Request,
        settings: &Settings,
        language: Option<&str>,
        packs: &Packs,
        problems: &mut Vec<Problem>,
    ) -> Result<ListedDecks>;
}
