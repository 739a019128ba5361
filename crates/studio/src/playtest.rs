//! What playtests have shown of each card.

use super::Studio;
use super::protocol::{CardPlaytest, EditionName, NoteView, PlaytestView};
use crate::Result;

impl Studio {
    pub fn playtest(&self, edition: &EditionName) -> Result<PlaytestView> {
        let (playtest, loaded) = (overhand_host::playtest(&self.root)?, self.loaded(edition)?);
        let records = playtest
            .cards
            .into_iter()
            .filter(|(_, card)| card.drawn > 0 || card.played > 0 || !card.notes.is_empty());
        let name_of = |key: &str| {
            Some(loaded.card(key).ok()?.1.words("name")).filter(|name| !name.is_empty())
        };
        let cards = records.map(|(key, card)| CardPlaytest {
            name: name_of(&key).unwrap_or(card.name),
            key: if loaded.card(&key).is_ok() {
                Some(key)
            } else {
                None
            },
            drawn: card.drawn,
            played: card.played,
            notes: card
                .notes
                .into_iter()
                .map(|note| NoteView {
                    name: note.name,
                    text: note.text,
                })
                .collect(),
        });
        Ok(PlaytestView {
            games: playtest.games,
            cards: cards.collect(),
        })
    }
}
