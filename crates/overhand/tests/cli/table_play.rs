//! Moves at the table, and what the designer's edits and the players' notes do.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;
use crate::support::table::{Table, Viewer};

fn draw(count: u32) -> Value {
    json!({ "type": "draw", "count": count })
}

fn play(viewer: &mut Viewer, from: &str, to: &str) {
    viewer.act(
        json!({ "type": "move", "cards": [viewer.card(from, 0)["handle"]], "to": { "pile": to } }),
    );
}

#[test]
fn a_hand_is_private_until_a_card_is_played_or_shown() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut host, mut guest] =
        ["red", "blue", "host", "spectator"].map(|who| table.join(who));
    let top = blue.card("deck", 0)["handle"].clone();
    red.act(draw(3));
    assert_eq!(red.names("red.hand"), ["Fox", "Owl", "Hare"]);
    assert_eq!(
        blue.attempt(json!({ "type": "move", "cards": [top], "to": { "pile": "discard" } }))
            .unwrap(),
        "gone"
    );
    for request in
        ["search", "shuffle", "flip_pile"].map(|kind| json!({ "type": kind, "pile": "red.hand" }))
    {
        assert_eq!(host.attempt(request).unwrap(), "not_allowed");
    }
    assert_eq!(
        guest
            .attempt(json!({ "type": "shuffle", "pile": "deck" }))
            .unwrap(),
        "not_allowed"
    );

    play(&mut red, "red.hand", "red.row");
    red.act(
        json!({ "type": "reveal", "cards": [red.card("red.hand", 0)["handle"]], "seat": "blue" }),
    );
    red.act(
        json!({ "type": "note", "card": red.card("red.hand", 1)["handle"], "text": "too quick" }),
    );
    for (viewer, sees_owl) in [(&mut blue, true), (&mut host, false), (&mut guest, false)] {
        viewer.catch_up();
        assert_eq!(
            (viewer.names("red.row"), &viewer.piles["red.hand"]["count"]),
            (vec!["Fox"], &json!(2))
        );
        assert_eq!(
            ["Owl", "Hare", "too quick"].map(|text| viewer.has_heard(text)),
            [sees_owl, false, false]
        );
    }
}

#[test]
fn a_search_hides_the_order_and_a_peek_keeps_it() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    let look = |red: &Viewer, key: &str| {
        Value::from_iter(
            red.view["you"]["look"]["cards"]
                .as_array()
                .unwrap()
                .iter()
                .map(|card| card[key].clone()),
        )
    };
    red.act(json!({ "type": "search", "pile": "deck" }));
    assert_eq!(
        look(&red, "name"),
        json!(["Bear", "Boar", "Fox", "Hare", "Owl", "Wolf"])
    );
    assert!(
        !look(&red, "handle")
            .as_array()
            .unwrap()
            .contains(&red.card("deck", 0)["handle"])
    );
    red.act(
        json!({ "type": "move", "cards": [look(&red, "handle")[5]], "to": { "pile": "deck" } }),
    );
    red.act(json!({ "type": "peek", "pile": "deck", "count": 2 }));
    assert_eq!(look(&red, "name"), json!(["Wolf", "Fox"]));
    red.act(json!({ "type": "shuffle", "pile": "deck" }));
    assert!(red.view["you"]["look"].is_null());
}

#[test]
fn only_the_host_undoes_saves_and_loads() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    red.act(draw(1));
    host.act(json!({ "type": "save", "name": "../Turn one, año 2" }));
    red.act(draw(2));
    red.act(draw(1));
    for kind in ["undo", "restart", "save", "load", "sit", "renew_link"] {
        assert_eq!(
            red.attempt(json!({ "type": kind, "name": "a" })).unwrap(),
            "not_allowed"
        );
    }
    host.act(json!({ "type": "undo" }));
    assert_eq!(host.piles["red.hand"]["count"], 3);
    host.act(json!({ "type": "load", "name": host.view["you"]["saves"][0] }));
    red.catch_up();
    assert_eq!(red.names("red.hand"), ["Fox"]);
    assert_eq!(
        host.view["you"]["saves"],
        json!(["../Turn one, año 2", "previous"])
    );

    assert_eq!(
        host.attempt(json!({ "type": "sit", "seat": "red" }))
            .unwrap(),
        "not_allowed"
    );
    host.act(json!({ "type": "sit", "seat": "blue" }));
    host.act(draw(1));
    table.join("blue").act(draw(1));
    host.catch_up();
    assert_eq!(
        ["Owl", "Hare"].map(|name| host.has_heard(name)),
        [true, false]
    );
}

#[test]
fn an_edited_card_changes_in_the_hand_and_a_deleted_one_stays_until_the_next_deal() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    red.act(draw(3));
    let hash = |red: &Viewer, at| {
        red.card("red.hand", at)["picture"]["hash"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let before = [0, 1, 2].map(|at| hash(&red, at));
    game.edit("cards.csv", "Fox,1\nOwl,2\nHare,3\n", "Vixen,1\nOwl,9\n");
    red.until(|red| red.card("red.hand", 2)["is_deleted"] == true);
    assert_eq!(red.names("red.hand"), ["Vixen", "Owl", "Hare"]);
    assert_eq!(
        [0, 1, 2].map(|at| hash(&red, at) == before[at]),
        [false, false, true]
    );
    assert_eq!(red.card("red.hand", 0)["is_deleted"], false);

    // A file that is broken for a moment deletes nothing.
    let settings = game.text("game.json");
    game.write("game.json", "{");
    host.until(|host| {
        host.faults()
            .iter()
            .any(|fault| fault.starts_with("game.json:1"))
    });
    game.write("game.json", settings);
    host.until(|host| host.faults().is_empty());
    for at in 0..3 {
        assert!(
            table
                .get("red", &format!("picture/{}/128", hash(&red, at)))
                .body
                .starts_with(b"\xff\xd8")
        );
    }
    host.act(json!({ "type": "restart" }));
    assert_eq!(host.piles["deck"]["count"], 5);
}

#[test]
fn a_back_that_names_its_card_is_not_what_a_face_down_card_shows() {
    let game = Game::sheet("Name,Back\nFox,A hunter\nOwl,A flier\n");
    let table = Table::open(&game, "cards.csv");
    let mut red = table.join("red");
    let back = red.card("deck", 0)["picture"]["hash"].clone();
    red.act(draw(1));
    assert_eq!(red.card("deck", 0)["picture"]["hash"], back);
    let other_face = red.card("red.hand", 0)["other_face"]["hash"].clone();
    assert!(other_face.is_string() && other_face != back);
    assert_eq!(game.files(""), ["cards.csv"]);
}

#[test]
fn each_seat_gets_a_whole_magic_deck() {
    let game = Game::proxies("20 Pine Forest\n");
    let table = Table::open(&game, "--seats 3");
    let mut green = table.join("green");
    green.act(draw(7));
    assert_eq!(
        ["red", "blue", "green"]
            .map(|seat| green.piles[&format!("{seat}.library")]["count"].clone()),
        [20, 20, 13]
    );
    assert_eq!(green.view["tokens"][2]["value"], 20);
    let zones: Vec<&Value> = green
        .piles
        .values()
        .filter(|pile| pile["shape"] != "hand")
        .collect();
    for (at, one) in zones.iter().enumerate() {
        let number = |value: &Value| value.as_f64().unwrap();
        let is_apart = |other: &Value, at: &str, size: &str| {
            2.0 * (number(&one[at]) - number(&other[at])).abs()
                > number(&one[size]) + number(&other[size])
        };
        assert!(
            zones[..at]
                .iter()
                .all(|other| is_apart(other, "x", "width") || is_apart(other, "y", "height")),
            "{one}"
        );
        assert!(
            2.0 * number(&one["x"]).abs() + number(&one["width"])
                < number(&green.view["game"]["width"]),
            "{one}"
        );
    }
}

#[test]
fn the_studio_has_the_notes_and_counts_of_all_games_less_what_was_undone() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let studio = Studio::open(&game);
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    red.act(json!({ "type": "name", "name": "Ada" }));
    for _ in 0..2 {
        host.act(json!({ "type": "restart" }));
        red.act(draw(1));
        play(&mut red, "red.hand", "field");
    }
    host.act(json!({ "type": "undo" }));
    red.catch_up();
    red.act(
        json!({ "type": "note", "card": red.card("red.hand", 0)["handle"], "text": "Too cheap" }),
    );
    let fox = json!({ "key": "cards/fox", "name": "Fox", "drawn": 2, "played": 1, "notes": [{ "name": "Ada", "text": "Too cheap" }] });
    let found = studio.until("playtest", |found| {
        found["cards"][0]["notes"][0].is_object()
    });
    assert_eq!(found, json!({ "games": 2, "cards": [fox] }));
}

#[test]
fn a_note_is_kept_though_its_card_went_out_of_sight_while_it_was_typed() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut host] = ["red", "blue", "host"].map(|who| table.join(who));
    red.act(draw(1));
    let fox = red.card("red.hand", 0).clone();
    blue.act(draw(1));
    host.act(json!({ "type": "undo" }));
    red.act(
        json!({ "type": "note", "card": fox["handle"], "key": fox["key"], "text": "Too cheap" }),
    );
    assert_eq!(red.card("red.hand", 0)["notes"], json!(["Too cheap"]));
    blue.catch_up();
    assert!(!blue.has_heard("Too cheap") && !blue.has_heard("Fox") && !blue.has_heard("cards/fox"));
}

#[test]
fn the_log_and_the_counts_say_what_happened() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let studio = Studio::open(&game);
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    let counts = |viewer: &Viewer| {
        ["count", "total"].map(|key| viewer.log.last().unwrap()[key].as_u64().unwrap())
    };
    red.act(json!({ "type": "deal", "pile": "deck", "count": 5 }));
    assert_eq!(counts(&red), [3, 6]);
    host.act(json!({ "type": "undo" }));
    red.act(draw(3));
    red.act(json!({ "type": "deal", "pile": "deck", "count": 5 }));
    assert_eq!(counts(&red), [0, 3]);

    play(&mut red, "red.hand", "discard");
    play(&mut red, "red.hand", "red.row");
    play(&mut red, "red.hand", "red.row");
    let row = [0, 1].map(|at| red.card("red.row", at)["handle"].clone());
    red.act(json!({ "type": "turn", "cards": row, "quarters": 1 }));
    assert_eq!(counts(&red), [1, 2]);
    let played = |found: &Value, name: &str| {
        let mut cards = found["cards"].as_array().unwrap().iter();
        cards
            .find(|card| card["name"] == name)
            .map(|card| card["played"].clone())
    };
    let found = studio.until("playtest", |found| played(found, "Hare") == Some(json!(1)));
    assert_eq!(played(&found, "Fox"), Some(json!(0)));
}

#[test]
fn new_tokens_land_apart() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    for _ in 0..6 {
        red.act(json!({ "type": "add_token", "kind": "marker", "x": 0, "y": 0, "label": "", "value": 0 }));
    }
    let tokens = red.view["tokens"].as_array().unwrap();
    for (at, one) in tokens.iter().enumerate() {
        let apart = |other: &Value, key: &str| {
            (one[key].as_f64().unwrap() - other[key].as_f64().unwrap()).abs()
        };
        assert!(
            tokens[..at]
                .iter()
                .all(|other| apart(other, "x").max(apart(other, "y")) > 50.0),
            "{tokens:?}"
        );
    }
}

#[test]
fn nobody_chats_under_anothers_name() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut guest] = ["red", "blue", "spectator"].map(|who| table.join(who));
    let name = |name: &str| json!({ "type": "name", "name": name });
    red.act(name("Ada"));
    for taken in ["Ada", " a\u{200b}da", "Red", "blue", "Host"] {
        assert_eq!(
            guest.attempt(name(taken)).as_deref(),
            Some("name_taken"),
            "{taken}"
        );
    }
    assert_eq!(blue.attempt(name("ADA")).unwrap(), "name_taken");
    // A name that only looks the same is marked as a spectator's.
    guest.act(name("\u{410}da"));
    guest.act(json!({ "type": "chat", "text": "I concede" }));
    assert_eq!(guest.log.last().unwrap()["is_spectator"], true);
}

#[test]
fn a_deck_in_an_area_is_refused_in_plain_words() {
    let zones = json!([{ "id": "field", "shape": "area", "deck": "cards" }]);
    let message = Game::for_table(json!({ "table": { "zones": zones } }))
        .run("check")
        .message();
    assert!(
        message.starts_with("a deck cannot start in the area `field`"),
        "{message}"
    );
}
