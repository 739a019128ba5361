//! A table with Magic decks: commanders, mulligans, tokens and graveyards.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::table::{Table, Viewer};

const MAREN: &str = "Maren, Keeper of the Lighthouse";

/// The cards that lie loose on the felt.
fn loose(viewer: &Viewer) -> Vec<Value> {
    let piles = viewer.piles.values().filter(|pile| pile["name"].is_null());
    piles.map(|pile| pile["cards"][0].clone()).collect()
}

fn count(viewer: &Viewer, pile: &str) -> u64 {
    viewer.piles[pile]["count"].as_u64().unwrap()
}

fn take(viewer: &mut Viewer, from: &str, to: &str) {
    viewer.act(
        json!({ "type": "take", "pile": from, "count": 1, "to": { "pile": to }, "side": "up" }),
    );
}

#[test]
fn a_commander_starts_in_the_command_zone_with_forty_life() {
    let game = Game::proxies(&format!("Commander\n1 {MAREN}\n\nDeck\n20 Pine Forest\n"));
    let table = Table::open(&game, "");
    let mut blue = table.join("blue");
    assert_eq!(
        [blue.names("red.command"), blue.names("blue.command")],
        [[MAREN]; 2]
    );
    assert_eq!(
        (
            count(&blue, "blue.library"),
            &blue.view["tokens"][1]["value"]
        ),
        (20, &json!(40))
    );
    take(&mut blue, "blue.command", "blue.battlefield");
    blue.act(json!({ "type": "recall", "pile": "blue.library" }));
    assert_eq!((count(&blue, "blue.library"), loose(&blue).len()), (20, 1));
}

#[test]
fn cards_that_need_no_proxy_are_still_in_the_library() {
    let game =
        Game::proxies("20 Pine Forest\n4 Mossback Stag\n").with("owned.txt", "3 Mossback Stag\n");
    game.change_json("game.json", |settings| {
        settings["decks"][0]["owned"] = "owned.txt".into()
    });
    assert_eq!(game.ok("list").each("/copies"), ["20", "1"]);
    assert_eq!(
        count(&Table::open(&game, "").join("blue"), "blue.library"),
        24
    );
}

#[test]
fn a_mulligan_gives_a_new_hand_of_seven_and_is_counted() {
    let game = Game::proxies("20 Pine Forest\n");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    red.act(json!({ "type": "draw", "count": 7 }));
    let first = red.card("red.hand", 0)["handle"].clone();
    for taken in [1, 2] {
        red.act(json!({ "type": "mulligan" }));
        let entry = red.log.last().unwrap();
        assert_eq!(
            (&entry["deed"], &entry["count"]),
            (&json!("mulliganed"), &json!(taken))
        );
        assert_eq!(
            [count(&red, "red.hand"), count(&red, "red.library")],
            [7, 13]
        );
    }
    assert!(
        red.piles["red.hand"]["cards"]
            .as_array()
            .unwrap()
            .iter()
            .all(|card| card["handle"] != first)
    );
}

#[test]
fn cards_untap_for_their_controller_and_go_to_their_owners_graveyard() {
    let game = Game::proxies("20 Pine Forest\n");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    take(&mut red, "red.library", "red.battlefield");
    take(&mut red, "blue.library", "red.battlefield");
    take(&mut red, "blue.library", "blue.battlefield");
    let handles: Vec<Value> = loose(&red)
        .iter()
        .map(|card| card["handle"].clone())
        .collect();
    red.act(json!({ "type": "turn", "cards": handles, "quarters": 1 }));
    red.act(json!({ "type": "untap_all" }));
    assert_eq!(
        loose(&red)
            .iter()
            .map(|card| card["quarters"].clone())
            .collect::<Value>(),
        json!([0, 0, 1])
    );
    red.act(json!({ "type": "discard", "cards": handles, "piles": [] }));
    assert_eq!(
        [count(&red, "red.graveyard"), count(&red, "blue.graveyard")],
        [1, 2]
    );
}

#[test]
fn tokens_never_run_out_and_are_gone_when_they_leave_play() {
    let game = Game::proxies("20 Pine Forest\n\nTokens\n1 Bird\n");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    take(&mut red, "red.tokens", "red.battlefield");
    take(&mut red, "red.tokens", "red.battlefield");
    red.act(json!({ "type": "copy", "card": loose(&red)[0]["handle"], "count": 3 }));
    let birds = loose(&red);
    assert_eq!(
        (
            birds.len(),
            red.names("red.tokens"),
            count(&red, "red.tokens")
        ),
        (5, vec!["Bird"], 1)
    );
    let piles = red.piles.values().filter(|pile| pile["name"].is_null());
    let places: std::collections::BTreeSet<String> = piles
        .map(|pile| format!("{} {}", pile["x"], pile["y"]))
        .collect();
    assert_eq!(places.len(), 5);

    red.act(json!({ "type": "discard", "cards": [birds[0]["handle"], birds[4]["handle"]], "piles": [] }));
    assert_eq!((loose(&red).len(), count(&red, "red.graveyard")), (3, 0));
    assert_eq!(red.log.last().unwrap()["cards"], json!(["Bird", "Bird"]));
    let hidden =
        json!({ "type": "copy", "card": red.card("blue.library", 0)["handle"], "count": 1 });
    assert_eq!(red.attempt(hidden).unwrap(), "not_allowed");
}

#[test]
fn a_card_that_is_put_among_the_tokens_stays_an_ordinary_card() {
    let game = Game::proxies("20 Pine Forest\n\nTokens\n1 Bird\n");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    take(&mut red, "red.library", "red.tokens");
    take(&mut red, "red.library", "red.tokens");
    take(&mut red, "red.tokens", "red.battlefield");
    red.act(json!({ "type": "recall", "pile": "red.library" }));
    assert_eq!(count(&red, "red.library"), 20);
    assert_eq!(count(&red, "red.tokens"), 1);
}

#[test]
fn a_third_of_each_card_shows_on_a_crowded_battlefield() {
    let game = Game::proxies("20 Pine Forest\n");
    let table = Table::open(&game, "");
    for seat in ["red", "blue"] {
        let mut player = table.join(seat);
        let battlefield = json!({ "pile": format!("{seat}.battlefield") });
        player.act(json!({ "type": "take", "pile": format!("{seat}.library"), "count": 20, "to": battlefield, "side": "up" }));
        player.act(json!({ "type": "copy", "card": loose(&player)[0]["handle"], "count": 10 }));
    }
    let host = table.join("host");
    let piles: Vec<&Value> = host
        .piles
        .values()
        .filter(|pile| pile["name"].is_null())
        .collect();
    assert_eq!(piles.len(), 60);
    for (at, one) in piles.iter().enumerate() {
        for other in &piles[..at] {
            let apart =
                |axis: &str| (one[axis].as_f64().unwrap() - other[axis].as_f64().unwrap()).abs();
            assert!(apart("x") > 21.0 || apart("y") > 88.0, "{one}\n{other}");
        }
    }
}

#[test]
fn a_search_is_told_type_lines_and_a_face_down_card_has_none() {
    let game = Game::proxies("2 Pine Forest\n");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    assert!(!red.has_heard("Land"));
    red.act(json!({ "type": "search", "pile": "red.library" }));
    let found = &red.view["you"]["look"]["cards"][0];
    assert!(found["type_line"].as_str().unwrap().contains("Land"));
}

#[test]
fn a_card_put_on_top_during_a_search_outlasts_the_closing_shuffle() {
    let game = Game::proxies("200 Pine Forest\n1 Bonfire Fox\n");
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    red.act(json!({ "type": "search", "pile": "red.library" }));
    let fox = red.view["you"]["look"]["cards"][0]["handle"].clone();
    red.act(json!({ "type": "move", "cards": [fox], "to": { "pile": "red.library" } }));
    red.act(json!({ "type": "shuffle", "pile": "red.library" }));
    red.act(json!({ "type": "draw", "count": 1 }));
    assert_eq!(red.names("red.hand"), ["Bonfire Fox"]);
}
