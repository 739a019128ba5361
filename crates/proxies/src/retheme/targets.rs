//! Finds the faces that a row of a theme sheet is for.

use std::collections::HashMap;

use overhand_game::edition::Game;
use overhand_magic::Query;
use serde_json::Value;

use crate::designs::{DesignEntry, Designs};

/// A design, with the place that its card has in the deck.
#[derive(Clone, Copy)]
pub(super) struct DeckCard<'a> {
    pub entry: &'a DesignEntry,
    pub standing: Standing,
}

/// Where the deck has a card, and in which language.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    position: usize,
    pub language: &'static str,
}

impl DeckCard<'_> {
    /// The number of its faces, with those of the card that it melds into.
    pub fn face_count(&self) -> usize {
        let data = &self.entry.design.data;
        data.with_meld().map(|card| card.faces.len()).sum()
    }
}

/// The designs of the deck's cards in the deck's order, and then all the others. None if the game has no proxy.
pub(super) fn cards_in_order<'a>(
    game: &Game,
    designs: &'a Designs<'_>,
) -> Option<Vec<DeckCard<'a>>> {
    let mut standings_by_file = HashMap::new();
    let mut first_language = None;
    let game_cards = game.piles.iter().flat_map(|pile| &pile.cards);
    for (position, card) in game_cards.enumerate() {
        let Some(proxy) = &card.proxy else { continue };
        let language = proxy.language;
        first_language.get_or_insert(language);
        let file = card.recipe().and_then(|recipe| recipe.file.clone());
        standings_by_file
            .entry(file)
            .or_insert(Standing { position, language });
    }
    let outside_the_deck = Standing {
        position: usize::MAX,
        language: first_language?,
    };
    let mut cards = Vec::new();
    for entry in &designs.all {
        let standing = *standings_by_file
            .get(&entry.file)
            .unwrap_or(&outside_the_deck);
        cards.push(DeckCard { entry, standing });
    }
    cards.sort_by_key(|card| card.standing.position);
    Some(cards)
}

/// A face that a row is for.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub card: DeckCard<'a>,
    pub face: usize,
    /// Whether the row names the whole of a card that has several faces.
    pub is_whole_card: bool,
}

impl Target<'_> {
    /// What the design has at a path.
    pub fn value_at(&self, path: &str) -> Option<Value> {
        let design = self.card.entry.design.json.to_value();
        design.pointer(&format!("/{path}")).cloned()
    }

    /// The path at which the design credits this face's artist.
    pub fn artist_path(&self) -> String {
        if self.card.face_count() > 1 {
            format!("faces/{}/artist", self.face)
        } else {
            "footer/artist".to_owned()
        }
    }
}

/// A name in the form in which names are compared.
pub(super) fn name_key(name: &str) -> String {
    Query::new(name, "", "", "").name_key()
}

/// Every face that has this name, and the first face of every other card that has it as its name or its id.
pub(super) fn targets_named<'a>(name: &str, cards: &[DeckCard<'a>]) -> Vec<Target<'a>> {
    let key = name_key(name);
    let mut targets = Vec::new();
    for &card in cards {
        let data = &card.entry.design.data;
        let faces = data.with_meld().flat_map(|card| &card.faces);
        let mut has_named_face = false;
        for (position, face) in faces.enumerate() {
            if name_key(&face.name) == key {
                has_named_face = true;
                targets.push(Target {
                    card,
                    face: position,
                    is_whole_card: false,
                });
            }
        }
        if !has_named_face && (card.entry.id == name || data.keys().contains(&key)) {
            targets.push(Target {
                card,
                face: 0,
                is_whole_card: card.face_count() > 1,
            });
        }
    }
    targets
}
