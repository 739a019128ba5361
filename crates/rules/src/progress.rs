//! How far a game with rules has come: its moves, the choices that wait, the designer's measures, and its result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What the rules have recorded of one game. It is saved with the game, and goes back with an undo.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How many choices have been applied.
    pub moves: u32,
    /// The result, once the script has called `table.finish`.
    pub ending: Option<Ending>,
    /// What the script has given to `table.measure`, by name.
    pub measures: BTreeMap<String, Measure>,
    /// What each seat has chosen unseen, while other seats have still to choose.
    pub(crate) pending: BTreeMap<String, Pending>,
}

/// How a game ended.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Ending {
    /// The seats that won, in their order round the table. With none, the game is a draw.
    pub winners: Vec<String>,
    /// The score of each seat that was given one.
    pub scores: BTreeMap<String, f64>,
}

/// All the numbers that were measured under one name.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    /// How many there were.
    pub count: u32,
    /// Their sum.
    pub sum: f64,
    /// The least of them.
    pub least: f64,
    /// The greatest of them.
    pub most: f64,
}

/// A choice that has been made and not yet applied.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pending {
    /// Its position in the seat's list.
    pub number: usize,
    /// Its [`Choice::key`], which finds it again if a changed script lists the choices differently.
    pub key: String,
    pub card: Option<u32>,
}

/// One thing that a seat may do.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Choice {
    /// The script's name for this kind of choice. Several choices may have the same.
    pub id: String,
    /// The words for a player, if the script gave any.
    pub label: Option<String>,
    /// The uid of the card that it is made with.
    pub card: Option<u32>,
    /// The zone that the card goes to.
    pub to: Option<String>,
    /// All that the script said of it but its card, which tells it from the other choices with that card.
    pub(crate) key: String,
    /// Its label or else its id, for the log, with a veil over the name of each card that not everyone may know.
    #[serde(skip)]
    pub(crate) veiled_words: String,
}

impl Progress {
    /// Whether a seat has made a choice that waits for those of other seats.
    pub fn has_chosen(&self, seat: &str) -> bool {
        self.pending.contains_key(seat)
    }

    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Measure {
    pub(crate) fn of(number: f64) -> Self {
        Self {
            count: 1,
            sum: number,
            least: number,
            most: number,
        }
    }

    pub(crate) fn add(&mut self, number: f64) {
        self.count = self.count.saturating_add(1);
        self.sum += number;
        self.least = self.least.min(number);
        self.most = self.most.max(number);
    }
}

impl Pending {
    /// Where this choice is in a seat's list, if it is still there.
    pub fn position_in(&self, choices: &[Choice]) -> Option<usize> {
        let is_same = |choice: &Choice| choice.key == self.key && choice.card == self.card;
        if choices.get(self.number).is_some_and(is_same) {
            return Some(self.number);
        }
        choices.iter().position(is_same)
    }
}
