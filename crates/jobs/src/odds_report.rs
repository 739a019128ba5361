//! The answer of `odds`, as a report holds it.

use serde::Serialize;
use ts_rs::TS;

/// The answer.
#[derive(Serialize)]
pub struct OddsReport {
    /// The chance for the cards that are drawn at first, from 0 to 1.
    pub chance: f64,
    /// The ids of the decks that were shuffled together.
    pub decks: Vec<String>,
    /// How many cards they have, counting copies.
    pub deck_size: u64,
    /// How many of those pass the test, or have a number other than 0.
    pub matching: u64,
    /// The chance as more cards are drawn.
    pub turns: Vec<TurnOdds>,
}

/// The chance on one turn.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TurnOdds {
    /// Turn 0 is the opening hand.
    pub turn: u64,
    /// How many cards have been drawn by then.
    pub drawn: u64,
    /// From 0 to 1.
    pub chance: f64,
}
