//! What playtests have shown of each card, and how the games of people have ended.

use std::path::Path;

use overhand_jobs::lab::PlayedGame;

use crate::protocol::{CardPlaytest, EditionName, NoteView, PlaytestView};
use crate::view::card_name;
use crate::{Result, Studio};

/// The games of one variant that were finished at a table, with at least one seat that no bot played.
///
/// A damaged record gives none, so that bots can still be studied. The Playtest screen says what is wrong with it.
pub fn games_of_people(root: &Path, variant: Option<&str>) -> Vec<PlayedGame> {
    let mut games = Vec::new();
    for game in overhand_host::finished_games(root).unwrap_or_default() {
        if game.variant.as_deref() == variant && game.seats.iter().any(|seat| !seat.is_bot) {
            games.push(PlayedGame {
                winners: game.winners,
                moves: game.moves,
            });
        }
    }
    games
}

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
