//! The zones and tokens of a game that lists none of its own.

use std::collections::BTreeSet;

use super::arrange::Unplaced;
use super::{DeckFacts, Shape, Side, Zone, capitalised};
use crate::token::{Token, TokenKind};

const USUAL_LIFE: i32 = 20;
const COMMANDER_LIFE: i32 = 40;

/// Each deck gets a stack. Magic decks add the zones of Magic for every seat, and other decks a shared discard pile.
pub(super) fn usual_zones(decks: &[DeckFacts]) -> Vec<Unplaced<Zone>> {
    let mut zones = Vec::new();
    let mut taken = BTreeSet::new();
    for deck in decks {
        let mut zone = match deck.section {
            Some("main") => stack("library", Side::Down),
            Some("side") => stack("sideboard", Side::Down),
            Some(_) => stack("tokens", Side::Up),
            None => stack("deck", Side::Down),
        };
        zone.deck = Some(deck.id.clone());
        if !taken.insert(zone.id.clone()) {
            zone.id = format!("{}-{}", zone.id, deck.id);
        }
        if deck.section.is_some() {
            zones.push(Unplaced::per_seat(zone));
        } else {
            if decks.len() > 1 {
                zone.name.clone_from(&deck.name);
            }
            zones.push(Unplaced::shared(zone));
        }
    }
    if decks.iter().any(|deck| deck.section.is_some()) {
        for id in ["graveyard", "exile", "command"] {
            zones.push(Unplaced::per_seat(stack(id, Side::Up)));
        }
        zones.push(Unplaced::per_seat(Zone {
            id: "battlefield".to_owned(),
            name: "Battlefield".to_owned(),
            shape: Shape::Area,
            ..Zone::default()
        }));
    }
    if decks.iter().any(|deck| deck.section.is_none()) {
        zones.push(Unplaced::shared(stack("discard", Side::Up)));
    }
    zones
}

fn stack(id: &str, side: Side) -> Zone {
    Zone {
        id: id.to_owned(),
        name: capitalised(id),
        shape: Shape::Stack,
        side: Some(side),
        shuffle: side == Side::Down,
        ..Zone::default()
    }
}

/// Magic decks give every seat a life counter. Other decks bring no tokens.
pub(super) fn usual_tokens(decks: &[DeckFacts]) -> Vec<Unplaced<Token>> {
    if decks.iter().all(|deck| deck.section.is_none()) {
        return Vec::new();
    }
    let life = if decks.iter().any(|deck| deck.is_commander) {
        COMMANDER_LIFE
    } else {
        USUAL_LIFE
    };
    vec![Unplaced::per_seat(Token::new(
        TokenKind::Counter,
        "Life".to_owned(),
        String::new(),
        life,
    ))]
}
