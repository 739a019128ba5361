//! What one viewer's page holds, and the random requests that it makes.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt as _;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom as _;
use serde_json::{Value, json};

use crate::json::{items, text};

/// A type that is listed several times is chosen more often.
const REQUEST_TYPES: &str = "move move move move take slide draw draw deal shuffle shuffle cut recall flip flip_pile \
    transform turn count search peek peek_card end_look reveal sort_hand note discard untap_all undo undo restart";

#[derive(Default)]
pub struct Screen {
    pub piles: BTreeMap<String, Value>,
    pub look: Value,
    pub widgets: Value,
    pub rules: Value,
    /// Every handle that it was ever sent, which it may try again.
    pub handles: Vec<Value>,
    /// The secrets of the cards that it has asked to look at.
    pub looked_at: BTreeSet<String>,
}

impl Screen {
    pub fn apply(&mut self, update: &Value) {
        if update["whole"] == true {
            self.piles.clear();
        }
        for pile in items(&update["piles"]) {
            self.piles.insert(text(&pile["id"]), pile.clone());
            self.remember_handles(pile);
        }
        for id in items(&update["gone"]) {
            self.piles.remove(&text(id));
        }
        if let Some(you) = update.get("you") {
            self.look = you["look"].clone();
            self.rules = you["rules"].clone();
            self.remember_handles(&you["look"]);
        }
        if let Some(widgets) = update.get("widgets") {
            self.widgets = widgets.clone();
        }
    }

    fn remember_handles(&mut self, pile: &Value) {
        for card in items(&pile["cards"]) {
            self.handles.push(card["handle"].clone());
        }
    }

    /// One or two handles. Most are on the screen, but some may be stale.
    fn random_handles(&self, chance: &mut StdRng) -> Vec<Option<&Value>> {
        let piles = self.piles.values().chain([&self.look]);
        let cards = piles.flat_map(|pile| items(&pile["cards"]));
        let on_screen: Vec<&Value> = cards.map(|card| &card["handle"]).collect();
        let mut handles = Vec::new();
        for _ in 0..chance.random_range(1..3) {
            if chance.random_ratio(1, 8) {
                handles.push(self.handles.choose(chance));
            } else {
                handles.push(on_screen.choose(chance).copied());
            }
        }
        handles
    }

    /// A request of a random type. It has the fields of every type, since the table ignores those that it does not need.
    pub fn random_request(&self, chance: &mut StdRng) -> Value {
        let cards = self.random_handles(chance);
        let pile_ids: Vec<&String> = self.piles.keys().collect();
        let pile = if chance.random_ratio(1, 3) {
            "deck"
        } else {
            pile_ids.choose(chance).unwrap()
        };
        let x = chance.random_range(-400..400);
        let y = chance.random_range(-300..300);
        let to = if chance.random_ratio(1, 4) {
            json!({ "x": x, "y": y })
        } else {
            json!({ "pile": pile_ids.choose(chance), "index": ([None, Some(0), Some(2)].choose(chance)) })
        };
        let types: Vec<&str> = REQUEST_TYPES.split(' ').collect();
        json!({
            "type": types.choose(chance),
            "cards": cards,
            "card": cards[0],
            "pile": pile,
            "piles": [pile],
            "to": to,
            "side": ([None, None, Some("up"), Some("down")].choose(chance)),
            "seat": ([None, Some("red"), Some("blue")].choose(chance)),
            "count": chance.random_range(0..4),
            "x": x,
            "y": y,
            "quarters": 1,
            "name": "n",
            "by": 1,
            "text": "a note",
        })
    }
}
