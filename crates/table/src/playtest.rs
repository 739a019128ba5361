//! What the designer learns from all the games played: notes, and how often each card was drawn and played.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::board::Board;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playtest {
    pub format: u32,
    pub games: u32,
    /// By each card's lasting key.
    pub cards: BTreeMap<String, Record>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub name: String,
    pub drawn: u32,
    pub played: u32,
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// Who wrote it.
    pub name: String,
    pub text: String,
    /// A note on a hidden card would tell of it, so until the next deal only this party sees it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_for: Option<String>,
}

/// How often each card has been drawn and played in the game on the table.
pub(crate) type Tally = BTreeMap<String, (u32, u32)>;

impl Default for Playtest {
    fn default() -> Self {
        Self {
            format: 1,
            games: 0,
            cards: BTreeMap::new(),
        }
    }
}

impl Playtest {
    /// Adds to this record what another table has learnt between `before` and `after`.
    pub fn absorb(&mut self, before: &Self, after: &Self) {
        let moved = |own: u32, before, after| own.saturating_add(after).saturating_sub(before);
        self.games = moved(self.games, before.games, after.games);
        let none = Record::default();
        for key in before
            .cards
            .keys()
            .chain(after.cards.keys())
            .collect::<BTreeSet<_>>()
        {
            let [old, new] =
                [before, after].map(|playtest| playtest.cards.get(key).unwrap_or(&none));
            let own = self.cards.entry(key.clone()).or_default();
            (own.drawn, own.played) = (
                moved(own.drawn, old.drawn, new.drawn),
                moved(own.played, old.played, new.played),
            );
            let kept = old
                .notes
                .iter()
                .zip(&new.notes)
                .take_while(|(old, new)| old == new)
                .count();
            for gone in &old.notes[kept..] {
                own.notes
                    .iter()
                    .rposition(|note| note == gone)
                    .into_iter()
                    .for_each(|at| _ = own.notes.remove(at));
            }
            own.notes.extend_from_slice(&new.notes[kept..]);
            match after.cards.get(key) {
                Some(new) => own.name.clone_from(&new.name),
                None if (own.drawn, own.played, own.notes.len()) == (0, 0, 0) => {
                    _ = self.cards.remove(key)
                }
                None => {}
            }
        }
    }
}

impl Board {
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = Tally::new();
        for (_, piece) in self
            .play
            .pieces()
            .filter(|(_, piece)| self.play.is_counted && piece.drawn + piece.played > 0)
        {
            let (drawn, played) = tally.entry(piece.card.to_string()).or_default();
            (*drawn, *played) = (*drawn + piece.drawn, *played + piece.played);
        }
        tally
    }

    /// Brings the record up to date with the game, which an undo may have taken back.
    pub(crate) fn bank(&mut self) {
        let now = self.tally();
        let before = std::mem::replace(&mut self.banked, now.clone());
        for (key, (drawn, played)) in before {
            if let Some(record) = self.playtest.cards.get_mut(&key) {
                (record.drawn, record.played) = (
                    record.drawn.saturating_sub(drawn),
                    record.played.saturating_sub(played),
                );
            }
        }
        for (key, (drawn, played)) in now {
            let record = self.record(&key);
            (record.drawn, record.played) = (
                record.drawn.saturating_add(drawn),
                record.played.saturating_add(played),
            );
        }
    }

    pub(crate) fn record(&mut self, key: &str) -> &mut Record {
        let name = self.face(key).name.clone();
        let record = self.playtest.cards.entry(key.to_owned()).or_default();
        record.name = name;
        record
    }
}
