//! What playtests have shown of each card.

use crate::protocol::{CardPlaytest, EditionName, NoteView, PlaytestView};
use crate::view::card_name;
use crate::{Result, Studio};

impl Studio {
    /// The record of the cards that have been drawn, played or noted.
    pub fn playtest(&self, edition: &EditionName) -> Result<PlaytestView> {
        let playtest = overhand_host::playtest(&self.root)?;
        let loaded = self.loaded(edition)?;
        let mut cards = Vec::new();
        for (key, record) in playtest.cards {
            if record.drawn == 0 && record.played == 0 && record.notes.is_empty() {
                continue;
            }
            let notes = record.notes.into_iter().map(|note| NoteView {
                name: note.name,
                text: note.text,
            });
            let is_in_game = loaded.card(&key).is_ok();
            cards.push(CardPlaytest {
                name: card_name(&loaded, &key).unwrap_or(record.name),
                key: if is_in_game { Some(key) } else { None },
                drawn: record.drawn,
                played: record.played,
                notes: notes.collect(),
            });
        }
        Ok(PlaytestView {
            games: playtest.games,
            cards,
        })
    }
}
