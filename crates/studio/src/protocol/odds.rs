//! A question about the odds of a hand, and its answer.

use overhand_jobs::odds::{OddsColumn, SampleHand, Tally, TurnOdds};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EditionName, ProblemView};

/// How likely are the cards drawn from a deck to come to a target?
#[derive(Deserialize, TS)]
pub struct OddsQuestion {
    /// The edition whose deck is drawn from.
    pub edition: EditionName,
    /// The deck's id. Without it, or if it has gone, the main deck is meant.
    pub deck: Option<String>,
    /// How many cards the opening hand has. It is cut down to the size of the deck.
    pub opening: u64,
    /// How many more are drawn on each turn.
    pub each_turn: u64,
    /// What is added up.
    pub tally: Tally,
    /// What it must come to.
    pub at_least: f64,
    /// The turn whose hands are dealt as examples.
    pub turn: usize,
    /// Decides which hands those are.
    pub seed: u32,
}

/// The answer, with what is needed to ask another question of the same deck.
#[derive(Default, Serialize, TS)]
pub struct OddsView {
    /// The id of the deck that was drawn from.
    pub deck: String,
    /// How many cards it has, counting copies.
    pub deck_size: u64,
    /// The columns that can be asked about.
    pub columns: Vec<OddsColumn>,
    /// The deck's cards.
    pub cards: Vec<OddsCard>,
    /// The chance on each turn. It is empty if the question has an error.
    pub turns: Vec<TurnOdds>,
    /// Some hands of the turn that was asked for, or of the last if the deck runs out before it.
    pub hands: Vec<SampleHand>,
    /// What is wrong with the question, or with the cells that it reads.
    pub problems: Vec<ProblemView>,
}

/// One card of the deck that is drawn from.
#[derive(Serialize, TS)]
pub struct OddsCard {
    /// Its lasting key.
    pub key: String,
    /// Its name.
    pub name: String,
    /// How many of it the deck has.
    pub copies: u32,
    /// What it adds to a hand.
    pub worth: f64,
}
