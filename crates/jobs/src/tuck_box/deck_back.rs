//! Draws the back that stands for a whole deck, and not one that only some of its cards have.

use std::collections::BTreeMap;

use overhand_game::edition::{Back, Game, Pile};
use overhand_game::faces::{Drafter, Drawn, WithBack};
use overhand_game::model::Card;
use overhand_sheet::{Part, is_filler};

/// Gives a front with the deck's back behind it. `cards` are those to choose from, and there is at least one.
pub(super) fn draw(game: &Game, pile: &Pile, cards: &[&Card]) -> Drawn {
    let mut drafter = Drafter::with_sizes(game, pile, BTreeMap::new());
    drafter.sets_faces_apart = true;
    if let Some(card) = with_usual_back(game, pile, cards) {
        return drafter.draw(card, WithBack::Always);
    }
    // Every card has a back of its own, so the first card is drawn as if it named none.
    let card = cards[0];
    let Some(column) = back_column(pile) else {
        let front = game.template_of(pile, card, &mut Vec::new()).ok();
        drafter.template = front.and_then(|front| game.theme_back(front));
        return drafter.draw(card, WithBack::Always);
    };
    let emptied_back = BTreeMap::from([(column.to_owned(), String::new())]);
    let plain = game.with_cells(pile, card, &emptied_back);
    Drafter::with_sizes(game, &plain, BTreeMap::new()).draw(&plain.cards[0], WithBack::Always)
}

/// A card whose back is the deck's: either most cards name that same design, or the card names none.
fn with_usual_back<'a>(game: &Game, pile: &Pile, cards: &[&'a Card]) -> Option<&'a Card> {
    let mut by_back = BTreeMap::<Option<&str>, Vec<&Card>>::new();
    for &card in cards {
        by_back
            .entry(named_back(pile, card))
            .or_default()
            .push(card);
    }
    let plain = by_back.remove(&None).unwrap_or_default();
    // In a folder of finished pictures, even the back that all share is named by each card.
    let fewest = if pile.deck.settings.images.is_some() {
        1
    } else {
        2
    };
    let shared = by_back
        .values()
        .find(|group| group.len() >= fewest && group.len() * 2 > cards.len());
    if let Some(group) = shared
        && is_a_design(game, pile, group[0])
    {
        return Some(group[0]);
    }
    let of_no_special_type = plain
        .iter()
        .find(|card| game.by_type("back_by_type", card).next().is_none());
    of_no_special_type.or(plain.first()).copied()
}

fn back_column(pile: &Pile) -> Option<&str> {
    pile.deck
        .column(Part::Back)
        .map(|at| pile.deck.table.columns[at].key.as_str())
}

/// What the card's cell, or a proxy's design, names as its back.
fn named_back<'a>(pile: &Pile, card: &'a Card) -> Option<&'a str> {
    let cell = back_column(pile).and_then(|key| card.fields.get("attributes")?.field(key));
    let designed = card
        .recipe()
        .and_then(|recipe| recipe.design.json.get("back")?.string().ok());
    let name = cell.map(|cell| cell.text()).or(designed)?;
    if is_filler(name) { None } else { Some(name) }
}

/// Whether the card's back is a picture, a template or another card, and not words such as a quiz's answer.
fn is_a_design(game: &Game, pile: &Pile, card: &Card) -> bool {
    match game.back_of(pile, card, game.catalog.picture()) {
        Ok(Some(Back::Template(entry, shown))) => {
            shown.text().is_empty() || std::ptr::eq(entry, game.catalog.picture())
        }
        Ok(Some(Back::Row(..))) => true,
        Ok(None) | Err(_) => false,
    }
}
