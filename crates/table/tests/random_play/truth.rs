//! The table as it really is, and what someone at a real table would see of it.

use std::collections::{BTreeMap, BTreeSet};

use overhand_table::Table;
use serde_json::{Value, json};

use crate::json::{items, text};

pub struct Truth {
    /// Each pile's cards, from the bottom, as a saved game has them.
    pub piles: BTreeMap<String, Vec<Value>>,
}

/// A card's secret, which is also its key.
pub fn secret_of(card: &Value) -> String {
    text(&card["card"])
}

impl Truth {
    pub fn of(table: &Table) -> Self {
        let saved = json!(table.saved());
        let mut piles = BTreeMap::new();
        for (id, pile) in saved["play"]["piles"].as_object().unwrap() {
            piles.insert(id.clone(), items(&pile["cards"]).to_vec());
        }
        Self { piles }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Value> {
        self.piles.values().flatten()
    }

    /// The secrets of a pile's cards, from the top.
    pub fn top_down(&self, pile: &str) -> impl Iterator<Item = String> {
        self.piles[pile].iter().rev().map(secret_of)
    }

    pub fn secret_by_handle(&self, handle: &Value) -> Option<String> {
        self.cards()
            .find(|card| card["handle"] == *handle)
            .map(secret_of)
    }

    /// The secrets of the cards that a seat has laid face down among the traps.
    pub fn traps_of(&self, who: &str) -> BTreeSet<String> {
        let own = self.piles["traps"]
            .iter()
            .filter(|card| card["owner"] == who);
        own.map(secret_of).collect()
    }

    /// The secrets that a viewer may know: their own, and those of the cards whose faces they see.
    pub fn seen_by(&self, who: &str) -> BTreeSet<String> {
        let mut seen = BTreeSet::from([format!("<{who}>")]);
        for (id, cards) in &self.piles {
            if let Some(holder) = id.strip_suffix(".hand") {
                if holder == who {
                    seen.extend(cards.iter().map(secret_of));
                }
                continue;
            }
            let uncovered = match id.as_str() {
                "row" | "traps" | "discard" => &cards[..],
                _ => &cards[cards.len().saturating_sub(1)..],
            };
            seen.extend(
                uncovered
                    .iter()
                    .filter(|card| card["up"] == true)
                    .map(secret_of),
            );
        }
        seen
    }
}
