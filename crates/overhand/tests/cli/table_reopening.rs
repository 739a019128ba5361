//! A table that is stopped and opened again has its game, its notes and its seats.
#![cfg(unix)]

use std::process::{Child, Command};

use serde_json::json;

use crate::support::scryfall::Scryfall;
use crate::support::studio::Studio;
use crate::support::table::{Table, Viewer};
use crate::support::{Game, invented_cards};

/// Sends a signal, and waits until the program has ended.
fn stop(process: &mut Child, signal: &str) {
    let kill = format!("kill -s {signal} {}", process.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    process.wait().unwrap();
}

/// Draws Red a card, pins a note on it, and gives its name.
fn pin_a_note(table: &Table) -> String {
    let mut red = table.join("red");
    red.act(json!({ "type": "draw", "count": 1 }));
    let card = red.card("red.hand", 0).clone();
    red.act(json!({ "type": "note", "card": card["handle"], "text": "Too cheap" }));
    card["name"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_red_holds_the_noted_card(table: &Table, name: &str) {
    let red = table.join("red");
    assert_eq!(red.names("red.hand"), [name]);
    assert_eq!(red.card("red.hand", 0)["notes"], json!(["Too cheap"]));
    assert_eq!(red.card("red.hand", 0)["is_deleted"], false);
}

#[test]
fn a_signal_to_stop_loses_no_move_and_no_note() {
    for signal in ["INT", "TERM"] {
        let game = Game::for_table(json!({}));
        let mut table = Table::open(&game, "");
        let name = pin_a_note(&table);
        stop(&mut table.process, signal);
        assert_red_holds_the_noted_card(&Table::open(&game, ""), &name);
    }
}

#[test]
fn the_studio_saves_its_table_when_it_is_stopped() {
    let game = Game::for_table(json!({})).with("../page/table.html", "<title>Table</title>");
    let mut studio = Studio::open(&game);
    let links = studio.post("table", &json!({}));
    let mut red = Viewer::at(links["seats"][0][1].as_str().unwrap());
    red.act(json!({ "type": "draw", "count": 1 }));
    red.act(
        json!({ "type": "note", "card": red.card("red.hand", 0)["handle"], "text": "Too cheap" }),
    );
    stop(&mut studio.process, "INT");
    assert_red_holds_the_noted_card(&Table::open(&game, ""), "Fox");
}

#[test]
fn a_bare_decklists_game_and_notes_go_on_in_the_game_that_is_made_from_it() {
    let scryfall = Scryfall::start(invented_cards());
    let game = Game::decklist("4 Bonfire Fox\n4 Pine Forest (OVH) 10\n")
        .with_variable("OVERHAND_SCRYFALL_URL", scryfall.url.clone());
    let mut table = Table::open(&game, "deck.txt");
    let name = pin_a_note(&table);
    stop(&mut table.process, "INT");

    game.ok("new ../inner --from deck.txt");
    assert_red_holds_the_noted_card(&Table::open(&game, "../inner"), &name);

    let studio = Studio::open(&game);
    studio.post("start", &json!({ "file": "deck.txt" }));
    studio.until("game", |view| {
        view["decks"][0]["cards"][1]["proxy"].is_object()
    });
    drop(studio);
    assert_red_holds_the_noted_card(&Table::open(&game, ""), &name);
}

#[test]
fn a_saved_game_keeps_the_seats_that_it_was_opened_with() {
    let game = Game::for_table(json!({}));
    let seats_after = |options: &str| {
        let mut table = Table::open(&game, options);
        table.join("red").act(json!({ "type": "draw", "count": 1 }));
        stop(&mut table.process, "TERM");
        table.links["seats"].as_object().unwrap().len()
    };
    let options = ["--seats 4", "", "", "--seats 5", "--new", ""];
    assert_eq!(options.map(seats_after), [4, 4, 4, 5, 2, 2]);
}
