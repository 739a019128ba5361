//! Random play of a game with rules, whose choices and log could tell secrets too.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom as _;
use rand::{RngExt as _, SeedableRng as _};
use serde_json::{Value, json};

use crate::game::kit;
use crate::json::items;
use crate::screen::Screen;
use crate::{STEPS, Sitting, VIEWERS, seeds};

/// Mostly one of the screen's choices. Otherwise it is a stale one, or any other request.
fn random_request(screen: &Screen, chance: &mut StdRng) -> Value {
    let offer = screen.rules["offer"].as_u64().unwrap();
    let number = chance.random_range(0..items(&screen.rules["choices"]).len().max(1));
    let requests = [
        json!({ "type": "choose", "offer": offer, "number": number }),
        json!({ "type": "choose", "offer": offer, "number": number }),
        json!({ "type": "choose", "offer": offer, "number": number }),
        json!({ "type": "choose", "offer": offer.saturating_sub(1), "number": number }),
        json!({ "type": "play_again" }),
        screen.random_request(chance),
    ];
    requests.choose(chance).unwrap().clone()
}

/// Plays some random games, and gives the types of request that were carried out in them.
fn play(seed: u8) -> BTreeSet<String> {
    let mut kit = kit();
    kit.scripts[0].source = include_str!("rules.js").to_owned();
    let mut chance = StdRng::from_seed([seed; 32]);
    let mut sitting = Sitting::open(seed, kit);
    let mut carried_out = BTreeSet::new();
    for step in 0..2 * STEPS {
        let actor = chance.random_range(0..VIEWERS.len());
        let request = random_request(&sitting.screens[actor], &mut chance);
        let is_own_offer = request["offer"] == sitting.screens[actor].rules["offer"];
        let context = format!("seed {seed}, step {step}, {}: {request}", VIEWERS[actor]);
        if let Some(request_type) = sitting.try_request(actor, request, context.clone()) {
            assert!(request_type != "choose" || is_own_offer, "{context}");
            carried_out.insert(request_type);
        }
        for (screen, who) in sitting.screens.iter().zip(VIEWERS) {
            let is_to_move = items(&screen.rules["waiting_for"]).contains(&json!(who));
            let has_choices = !items(&screen.rules["choices"]).is_empty();
            assert_eq!(has_choices, is_to_move, "{who}; {context}");
        }
    }
    assert_eq!(sitting.table.script_faults(), []);
    sitting.check_updates_add_up(seed);
    carried_out
}

#[test]
fn random_play_by_rules_tells_no_secret_and_allows_no_free_move() {
    let mut carried_out: BTreeSet<String> = (0..seeds()).flat_map(play).collect();
    for needed in ["choose", "play_again", "undo", "sort_hand"] {
        assert!(carried_out.remove(needed), "{needed}");
    }
    // A move is carried out only within one's own hand.
    for harmless in ["end_look", "note", "restart", "move"] {
        carried_out.remove(harmless);
    }
    assert_eq!(carried_out, BTreeSet::new());
}
