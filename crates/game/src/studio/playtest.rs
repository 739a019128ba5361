//! What playtests have shown of each card.

use std::collections::HashMap;

use super::Studio;
use super::protocol::{CardPlaytest, EditionName, NoteView, PlaytestView};
use crate::Result;

impl Studio {
    pub fn playtest(&self, edition: &EditionName) -> Result<PlaytestView> {
        let (playtest, loaded) = (crate::table::playtest(&self.root)?, self.loaded(edition)?);
        let known = loaded.game.piles.iter().zip(&loaded.keys).flat_map(|(pile, keys)| {
            pile.cards.iter().zip(keys).map(|(card, key)| (format!("{}/{}", pile.deck.id, card.id), key))
        });
        let keys: HashMap<String, &String> = known.collect();
        let records =
            playtest.cards.into_iter().filter(|(_, card)| card.drawn > 0 || card.played > 0 || !card.notes.is_empty());
        let cards = records.map(|(id, card)| CardPlaytest {
            // A card that has been renamed in the studio still has its old id for a key.
            key: keys.get(&id).map(|key| (*key).clone()).or_else(|| loaded.card(&id).is_ok().then_some(id)),
            name: card.name,
            drawn: card.drawn,
            played: card.played,
            notes: card.notes.into_iter().map(|note| NoteView { name: note.name, text: note.text }).collect(),
        });
        Ok(PlaytestView { games: playtest.games, cards: cards.collect() })
    }
}
