//! How many sets of a deck the whole game has.

use overhand_json::Json;
use overhand_rules::seat_count;

use crate::edition::{Game, Pile};

/// How many times over the game needs a deck's rows: once for each die that has those faces, and once for each seat if a
/// zone of the table gives every seat the deck.
pub fn sets_of(game: &Game, pile: &Pile) -> u32 {
    let settings = &pile.deck.settings;
    // Proxies are printed for one player, though a table lets every seat try them.
    if settings.decklist.is_some() {
        return 1;
    }
    settings.piece.dice * seats_with(game, pile).unwrap_or(1)
}

/// The number of seats, if each of them starts with its own copy of the deck.
pub fn seats_with(game: &Game, pile: &Pile) -> Option<u32> {
    let table = game.settings.json.get("table")?;
    let mut zones = table.get("zones")?.array().ok()?.iter();
    let is_dealt_to_each = zones.any(|zone| {
        zone.get("per_seat").map(Json::boolean) == Some(Ok(true))
            && zone.get("deck").map(Json::string) == Some(Ok(&pile.deck.id))
    });
    if !is_dealt_to_each {
        return None;
    }
    seat_count(table).ok()?.try_into().ok()
}
