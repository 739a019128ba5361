//! A game with rules at the table: choices, bots, results, and simulated games to step through.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;
use crate::support::table::{Table, Viewer, wait_for};

/// Red is dealt Fox and Hare, and Blue is dealt Owl and Wolf. They take four turns, and the dearer row wins.
const TURNS: &str = "
const worth = (seat) => table.cards(`${seat}.row`).reduce((sum, card) => sum + Number(card.fields.cost), 0);
table.onStart(() => {
  state.turn = 0;
  for (const seat of [...table.seats, ...table.seats]) table.draw(seat);
});
table.rules({
  toMove: () => table.seats[state.turn % 2],
  choices: (seat) => [
    { id: 'pass', label: 'Pass' },
    ...table.cards(`${seat}.hand`).flatMap((card) => [
      { id: 'play', card, to: `${seat}.row`, label: `Play ${card.name}` },
      { id: 'bury', card, to: 'deck', label: `Bury the card that costs ${card.fields.cost}` },
    ]),
  ],
  apply(seat, { card, to }) {
    if (card) table.move(card, to);
    state.turn += 1;
    if (state.turn < 4) return;
    const scores = { red: worth('red'), blue: worth('blue') };
    table.finish({ winners: [scores.red > scores.blue ? 'red' : 'blue'], scores });
  },
});";

fn game_with(script: &str) -> Game {
    Game::for_table(json!({ "scripts": ["scripts/game.js"] })).with("scripts/game.js", script)
}

fn rules(viewer: &Viewer) -> &Value {
    &viewer.view["you"]["rules"]
}

fn choices(viewer: &Viewer) -> &[Value] {
    rules(viewer)["choices"].as_array().unwrap()
}

/// The request for the choice with this label, from the list that the viewer has.
fn choice(viewer: &mut Viewer, label: &str) -> Value {
    viewer.until(|viewer| !choices(viewer).is_empty());
    let mut labels = choices(viewer).iter().map(|choice| &choice["label"]);
    let number = labels.position(|own| own == label).unwrap();
    json!({ "type": "choose", "offer": rules(viewer)["offer"], "number": number })
}

fn choose(viewer: &mut Viewer, label: &str) {
    viewer.catch_up();
    let request = choice(viewer, label);
    viewer.act(request);
}

/// Each choice in the log, as `seat: text`.
fn chosen(viewer: &Viewer) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in &viewer.log {
        if entry["deed"] == "chose" {
            let seat = entry["seat"].as_str().unwrap();
            lines.push(format!("{seat}: {}", entry["text"].as_str().unwrap()));
        }
    }
    lines
}

fn finished(game: &Game) -> Vec<overhand_host::FinishedGame> {
    overhand_host::finished_games(&game.path("")).unwrap()
}

#[test]
fn a_seat_alone_is_offered_its_choices_and_makes_each_once() {
    let game = game_with(TURNS);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    let mut blue = table.join("blue");
    let mut host = table.join("host");
    let fox = red.card("red.hand", 0)["handle"].clone();
    let hare = red.card("red.hand", 1)["handle"].clone();
    assert_eq!(
        choices(&red)[1],
        json!({ "id": "play", "label": "Play Fox", "card": fox, "card_name": "Fox", "to": "red.row" })
    );
    assert!(choices(&blue).is_empty() && choices(&host).is_empty());

    let carry = |card: &Value, pile: &str| json!({ "type": "move", "cards": [card], "to": { "pile": pile, "index": 0 } });
    assert_eq!(red.attempt(carry(&fox, "red.row")).unwrap(), "only_choices");
    let search = json!({ "type": "search", "pile": "deck" });
    assert_eq!(host.attempt(search).unwrap(), "only_choices");
    let before_arranging = choice(&mut red, "Play Fox");
    red.act(carry(&hare, "red.hand"));
    assert_eq!(red.attempt(before_arranging).unwrap(), "too_late");

    let pass = choice(&mut red, "Pass");
    assert_eq!(blue.attempt(pass.clone()).unwrap(), "too_late");
    red.act(pass.clone());
    choose(&mut blue, "Bury the card that costs 2");
    assert_eq!(red.attempt(pass).unwrap(), "too_late");
    choose(&mut red, "Play Hare");
    host.catch_up();
    assert_eq!(chosen(&host), ["red: Pass", "blue: ", "red: Play Hare"]);
    assert!(!host.has_heard("Fox") && !host.has_heard("Owl") && !host.has_heard("costs"));
}

#[test]
fn seats_that_choose_at_once_do_so_unseen_and_in_any_order() {
    let game = game_with(&TURNS.replace("table.seats[state.turn % 2]", "table.seats"));
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    let mut blue = table.join("blue");
    let early_request = choice(&mut red, "Play Fox");
    choose(&mut blue, "Play Owl");
    assert_eq!(rules(&blue)["has_chosen"], true);
    red.catch_up();
    assert_eq!(rules(&red)["waiting_for"], json!(["red"]));
    assert!(!red.has_heard("Owl") && chosen(&red).is_empty());
    red.act(early_request);
    assert_eq!(chosen(&red), ["red: Play Fox", "blue: Play Owl"]);
}

#[test]
fn a_finished_game_is_recorded_once_through_undo_and_restart() {
    let game = game_with(TURNS);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    let mut blue = table.join("blue");
    let mut host = table.join("host");
    let again = json!({ "type": "play_again" });
    assert_eq!(red.attempt(again.clone()).unwrap(), "too_late");
    choose(&mut red, "Play Hare");
    choose(&mut blue, "Pass");
    choose(&mut red, "Pass");
    choose(&mut blue, "Pass");
    assert_eq!(rules(&blue)["ending"]["winners"], json!(["red"]));
    wait_for(|| finished(&game).len() == 1);

    host.act(json!({ "type": "undo" }));
    wait_for(|| finished(&game).is_empty());
    choose(&mut blue, "Play Wolf");
    red.act(again.clone());
    assert_eq!(blue.attempt(again).unwrap(), "too_late");
    host.act(json!({ "type": "undo" }));
    host.act(json!({ "type": "restart" }));
    host.act(json!({ "type": "chat", "text": "All done" }));
    wait_for(|| game.text("state/tables/last.json").contains("All done"));
    wait_for(|| !finished(&game).is_empty());
    let seats = json!([{ "id": "red", "is_bot": false }, { "id": "blue", "is_bot": false }]);
    assert_eq!(
        json!(finished(&game)),
        json!([{ "variant": null, "seats": seats, "winners": ["blue"], "scores": { "red": 3.0, "blue": 4.0 }, "moves": 4 }])
    );
}

#[test]
fn one_person_plays_a_bot_which_undo_skips_and_the_save_keeps() {
    let game = game_with(TURNS);
    let table = Table::open(&game, "--bots search");
    let mut host = table.join("host");
    assert_eq!(host.view["you"]["seat"], "red");
    choose(&mut host, "Play Hare");
    host.until(|host| chosen(host).len() == 2);
    host.act(json!({ "type": "undo" }));
    assert_eq!(host.names("red.hand"), ["Fox", "Hare"]);
    assert_eq!(host.piles["blue.hand"]["count"], 2);
    choose(&mut host, "Play Hare");
    host.act(json!({ "type": "chat", "text": "Back soon" }));
    wait_for(|| game.text("state/tables/last.json").contains("Back soon"));
    drop(table);

    let table = Table::open(&game, "");
    let mut host = table.join("host");
    assert_eq!(host.view["seats"][1]["bot"], "search");
    choose(&mut host, "Pass");
    host.until(|host| !rules(host)["ending"].is_null());
    assert_eq!(rules(&host)["ending"]["winners"], json!(["blue"]));
    wait_for(|| !finished(&game).is_empty());
    let seats = &finished(&game)[0].seats;
    assert!(!seats[0].is_bot && seats[1].is_bot);
    game.run("simulate --games 20 --skill 0 -o report.html");
    assert!(game.text("report.html").contains("When people play"));

    let mut blue = table.join("blue");
    let seating = |seat: &str, bot: Value| json!({ "type": "seat_bot", "seat": seat, "bot": bot });
    let refusal = blue.attempt(seating("red", json!("random")));
    assert_eq!(refusal.unwrap(), "not_allowed");
    blue.act(seating("blue", Value::Null));
    assert!(blue.view["seats"][1]["bot"].is_null());
}

#[test]
fn bots_stay_when_an_unplayed_game_is_dealt_again_with_other_cards() {
    let game = game_with(TURNS);
    let table = Table::open(&game, "--bots search");
    table
        .join("host")
        .act(json!({ "type": "chat", "text": "Back soon" }));
    wait_for(|| game.path("state/tables/last.json").exists());
    drop(table);
    game.edit("cards.csv", "Fox,1\n", "Lynx,7\nFox,1\n");

    let table = Table::open(&game, "");
    let host = table.join("host");
    assert_eq!(host.view["seats"][1]["bot"], "search");
    assert_eq!(host.names("red.hand"), ["Lynx", "Owl"]);
}

#[test]
fn the_host_is_warned_of_a_field_that_no_card_has() {
    let game = game_with(&TURNS.replace("fields.cost", "fields.Cost"));
    let table = Table::open(&game, "");
    let mut host = table.join("host");
    host.until(|host| !host.faults().is_empty());
    assert!(host.has_heard("fields.Cost"));
}

#[test]
fn a_bot_whose_choice_fails_waits_until_the_script_is_mended() {
    let game = game_with(&TURNS.replace("state.turn += 1;", "null.boom;"));
    let table = Table::open(&game, "--bots random,person");
    let mut host = table.join("host");
    host.until(|host| rules(host)["is_stuck"] == true);
    assert!(host.faults()[0].starts_with("scripts/game.js:"));
    game.write("scripts/game.js", TURNS);
    host.until(|host| !choices(host).is_empty());
}

#[test]
fn bots_are_refused_with_the_reason() {
    let free = Game::for_table(json!({}));
    let table = Table::open(&free, "");
    let request = json!({ "type": "seat_bot", "seat": "red", "bot": "random" });
    assert_eq!(table.join("host").attempt(request).unwrap(), "no_rules");

    let page = free.path("../page").display().to_string();
    let free = free.with_variable("OVERHAND_WEB", page);
    let message = |bots: &str| {
        let line = format!("table --no-open --port 0 --bots {bots}");
        free.run(&line).message()
    };
    assert!(message("random").contains("rules"));
    assert!(message("person,random,random").contains("3 players"));
}

#[test]
fn the_studio_seats_bots_and_shows_a_simulated_game_apart() {
    let game = game_with(TURNS).with("../page/table.html", "<title>Table</title>");
    let simulated = game.ok("simulate --replay 5 --bots search").report["replay"].clone();
    let studio = Studio::open(&game);
    let for_players = studio.post("table", &json!({}));
    studio.post("table/bots", &json!({ "seat": "blue", "bot": "random" }));
    let seats = json!([{ "seat": "red", "bot": null }, { "seat": "blue", "bot": "random" }]);
    assert_eq!(studio.get("table/bots"), seats);

    let replay = json!({ "seed": 5, "lineup": simulated["lineup"] });
    let links = studio.post("table", &json!({ "replay": replay }));
    let mut host = Viewer::at(links["host"].as_str().unwrap());
    assert_eq!(host.names("red.hand"), ["Fox", "Hare"]);
    assert_eq!(host.names("blue.hand"), ["Owl", "Wolf"]);
    for step in [1, 4, 2] {
        host.act(json!({ "type": "show_step", "step": step }));
        let shown = &host.view["you"]["replay"]["choice"];
        assert_eq!(shown["label"], simulated["steps"][step - 1]["label"]);
        assert_eq!(chosen(&host).len(), step);
    }
    host.act(json!({ "type": "show_step", "step": 4 }));
    assert_eq!(rules(&host)["ending"], simulated["ending"]);
    let beyond = json!({ "type": "show_step", "step": 5 });
    assert_eq!(host.attempt(beyond).unwrap(), "gone");
    let restart = json!({ "type": "restart" });
    assert_eq!(host.attempt(restart).unwrap(), "only_watching");
    let spectator = Viewer::at(links["spectator"].as_str().unwrap());
    assert!(spectator.names("red.hand").is_empty());

    assert_eq!(studio.get("table"), for_players);
    studio.post("table/close", &Value::Null);
    assert!(!game.text("state/tables/last.json").contains("chose"));
    assert_eq!(finished(&game), []);
}
