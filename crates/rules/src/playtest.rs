//! What the designer learns from all the games played: notes, and how often each card was drawn and played.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// The record of all of a game's playtests.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playtest {
    /// The version of the stored format.
    pub format: u32,
    /// How many games have been played.
    pub games: u32,
    /// What is known of each card, by its lasting key.
    pub cards: BTreeMap<String, Record>,
    /// The games with rules that people have played to their end, by the ids of their deals.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub finished: BTreeMap<String, FinishedGame>,
}

/// A game with rules that was played to its end at a table, with at least one person in it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FinishedGame {
    /// The variant that was played, if any.
    pub variant: Option<String>,
    /// The seats, in their order round the table.
    pub seats: Vec<FinishedSeat>,
    /// The seats that won. There are none in a draw.
    pub winners: Vec<String>,
    /// The score of each seat that was given one.
    pub scores: BTreeMap<String, f64>,
    /// How many choices were made.
    pub moves: u32,
}

/// A seat of a finished game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FinishedSeat {
    /// The seat's id.
    pub id: String,
    /// Whether a bot made any of its choices.
    pub is_bot: bool,
}

/// What the playtests have shown of one card.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The card's name when it was last in a game.
    pub name: String,
    /// How often it has been drawn.
    pub drawn: u32,
    /// How often it has been played from a hand.
    pub played: u32,
    /// The notes on it, oldest first.
    pub notes: Vec<Note>,
}

/// A remark on a card, for the designer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// The name of whoever wrote it.
    pub name: String,
    /// What they wrote.
    pub text: String,
    /// The only party that sees it until the next deal. A note on a hidden card would otherwise give the card away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_for: Option<String>,
}

/// How often one card has been drawn and played in one game.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Uses {
    pub drawn: u32,
    pub played: u32,
}

/// The uses of each card in one game, by the card's key.
pub(crate) type Tally = BTreeMap<String, Uses>;

impl Default for Playtest {
    fn default() -> Self {
        Self {
            format: 1,
            games: 0,
            cards: BTreeMap::new(),
            finished: BTreeMap::new(),
        }
    }
}

/// Changes `count` by as much as another count changed from `before` to `after`.
fn shifted(count: u32, before: u32, after: u32) -> u32 {
    count.saturating_add(after).saturating_sub(before)
}

impl Playtest {
    /// Adds to this record what another table has learnt between `before` and `after`.
    pub fn absorb(&mut self, before: &Self, after: &Self) {
        self.games = shifted(self.games, before.games, after.games);
        self.finished.retain(|deal, _| {
            after.finished.contains_key(deal) || !before.finished.contains_key(deal)
        });
        for (deal, game) in &after.finished {
            if before.finished.get(deal) != Some(game) {
                self.finished.insert(deal.clone(), game.clone());
            }
        }
        let blank = Record::default();
        let keys: BTreeSet<&String> = before.cards.keys().chain(after.cards.keys()).collect();
        for key in keys {
            let old = before.cards.get(key);
            let new = after.cards.get(key);
            let record = self.cards.entry(key.clone()).or_default();
            record.absorb(old.unwrap_or(&blank), new.unwrap_or(&blank));
            if let Some(new) = new {
                record.name.clone_from(&new.name);
            } else if record.is_blank() {
                self.cards.remove(key);
            }
        }
    }
}

impl Record {
    fn absorb(&mut self, old: &Self, new: &Self) {
        self.drawn = shifted(self.drawn, old.drawn, new.drawn);
        self.played = shifted(self.played, old.played, new.played);

        let pairs = old.notes.iter().zip(&new.notes);
        let unchanged = pairs.take_while(|(old, new)| old == new).count();
        for removed in &old.notes[unchanged..] {
            if let Some(position) = self.notes.iter().rposition(|note| note == removed) {
                self.notes.remove(position);
            }
        }
        self.notes.extend_from_slice(&new.notes[unchanged..]);
    }

    fn is_blank(&self) -> bool {
        self.drawn == 0 && self.played == 0 && self.notes.is_empty()
    }
}
