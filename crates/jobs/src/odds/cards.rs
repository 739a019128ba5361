//! The cards that are drawn from.

use overhand_game::edition::{DeckCard, Game, Pile};
use overhand_kit::Commanders;
use overhand_problem::{Kind, Problem};
use overhand_project::Project;

use crate::{Result, messages};

/// The fields of a Magic card that can be asked about.
pub(super) const PROXY_COLUMNS: [&str; 6] =
    ["type", "subtype", "cost", "colors", "name", "rules_text"];

/// The deck that is meant when none is named: the main one, or else the first.
pub fn usual_deck(game: &Game) -> Option<&Pile> {
    let main = game.piles.iter().find(|pile| pile.deck.id == "main");
    main.or(game.piles.first())
}

/// The cards that are shuffled together from these decks. A commander is never drawn.
pub fn cards_to_draw<'a>(project: &Project, piles: &[&'a Pile]) -> Vec<DeckCard<'a>> {
    let mut cards = Vec::new();
    for &pile in piles {
        let commanders = Commanders::of(project, pile);
        for card in &pile.cards {
            if card.copies > 0 && !pile.is_left_out(card) && !commanders.include(card) {
                cards.push(DeckCard { pile, card });
            }
        }
    }
    cards
}

/// Refuses a column that none of the cards has.
pub(super) fn check_column(cards: &[DeckCard<'_>], column: &str) -> Result<()> {
    if cards.iter().any(|card| card.content(column).is_some()) {
        return Ok(());
    }
    let mut known = Vec::new();
    match cards.first() {
        Some(first) if first.card.proxy.is_some() => known.extend(PROXY_COLUMNS),
        Some(first) => {
            let columns = &first.pile.deck.table.columns;
            known.extend(columns.iter().map(|column| column.key.as_str()));
        }
        None => {}
    }
    let wording = messages::deck_lacks_column(column);
    Err(Problem::error(Kind::UnknownColumn, wording).among(column, known))
}
