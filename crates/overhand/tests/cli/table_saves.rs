//! No click at the table destroys a game, a saved card outlives edits, and links can be replaced.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;
use crate::support::table::{Table, Viewer, parts, wait_for};

fn draw(count: u32) -> Value {
    json!({ "type": "draw", "count": count })
}

fn saves(host: &Viewer) -> Vec<&str> {
    host.view["you"]["saves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|name| name.as_str().unwrap())
        .collect()
}

/// Loads a save, and gives how many cards Red holds in it.
fn hand_in(host: &mut Viewer, save: &str) -> u64 {
    host.act(json!({ "type": "load", "name": save }));
    host.piles["red.hand"]["count"].as_u64().unwrap()
}

/// Waits until a file that a table saves itself to has so many cards in Red's hand.
fn wait_until_saved(game: &Game, file: &str, count: usize) {
    wait_for(|| {
        let text =
            std::fs::read_to_string(game.path(&format!("state/tables/{file}"))).unwrap_or_default();
        let saved: Value = serde_json::from_str(&text).unwrap_or_default();
        saved["play"]["piles"]["red.hand"]["cards"]
            .as_array()
            .is_some_and(|cards| cards.len() == count)
    });
}

#[test]
fn a_restart_a_load_a_used_name_and_a_new_table_each_keep_the_earlier_game() {
    let game = Game::scripted(json!({}), "table.onChat(() => table.restart());");
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    red.act(draw(1));
    host.act(json!({ "type": "restart" }));
    // Nobody has played the second game, so there is nothing to keep.
    host.act(json!({ "type": "restart" }));
    assert_eq!(saves(&host), ["previous"]);
    red.act(draw(2));
    red.act(json!({ "type": "chat", "text": "again" }));
    for count in [3, 1] {
        red.act(draw(count));
        host.act(json!({ "type": "save", "name": "Mine" }));
    }
    red.act(draw(1));
    assert_eq!(hand_in(&mut host, "Mine #1"), 3);
    red.act(draw(3));
    wait_until_saved(&game, "last.json", 6);
    drop(table);

    let table = Table::open(&game, "--new");
    let mut host = table.join("host");
    let names = [
        "Mine",
        "Mine #1",
        "previous",
        "previous #3",
        "previous #2",
        "previous #1",
    ];
    assert_eq!(saves(&host), names);
    assert_eq!(
        names.map(|name| hand_in(&mut host, name)),
        [4, 3, 6, 5, 2, 1]
    );
    assert_eq!(saves(&host), names);
}

#[test]
fn twenty_earlier_saves_of_a_name_are_kept() {
    let game = Game::for_table(json!({}));
    let table = Table::open(&game, "");
    let mut host = table.join("host");
    host.act(json!({ "type": "save", "name": "a" }));
    for number in 1..=20 {
        game.write(
            &format!("state/tables/save-a %23{number}.json"),
            game.bytes("state/tables/save-a.json"),
        );
    }
    host.act(json!({ "type": "save", "name": "a" }));
    let kept = saves(&host);
    assert_eq!((kept.len(), kept[1], kept[20]), (21, "a #21", "a #2"));
}

#[test]
fn two_tables_on_one_game_have_their_own_saves_and_links() {
    let game = Game::for_table(json!({}));
    let tables = [Table::open(&game, ""), Table::open(&game, "")];
    assert_ne!(
        parts(tables[0].link("host")).1,
        parts(tables[1].link("host")).1
    );
    tables[0].join("red").act(draw(1));
    tables[1].join("red").act(draw(2));
    wait_until_saved(&game, "last.json", 1);
    wait_until_saved(&game, "last-2.json", 2);
    drop(tables);

    let table = Table::open(&game, "");
    let mut host = table.join("host");
    assert_eq!(
        (host.piles["red.hand"]["count"].as_u64(), saves(&host)),
        (Some(1), vec!["table #2"])
    );
    assert_eq!(hand_in(&mut host, "table #2"), 2);
}

#[test]
fn a_new_table_has_new_links_and_a_restart_keeps_them() {
    let game = Game::for_table(json!({}));
    let paths = |table: &Table| {
        ["host", "red", "blue", "spectator"].map(|who| parts(table.link(who)).1.to_owned())
    };
    let table = Table::open(&game, "");
    let old = paths(&table);
    table.join("host").act(json!({ "type": "restart" }));
    assert_eq!(table.get("red", "").target, "200");
    drop(table);

    // The HUD editor's trial always deals afresh, which is no reason to lock the players out.
    game.write("../page/index.html", "");
    let studio = Studio::open(&game);
    let trial = studio.post("table", &json!({ "trial": true }));
    assert_ne!(parts(trial["host"].as_str().unwrap()).1, old[0]);
    assert_eq!(paths(&Table::open(&game, "")), old);

    // Blue has no seat in this game, and must not get the old link back in the next.
    let host = parts(Table::open(&game, "--new --seats 1").link("host"))
        .1
        .to_owned();
    let new = paths(&Table::open(&game, ""));
    assert_eq!(new[0], host);
    assert!(
        new.iter().all(|path| !old.contains(path)),
        "{old:?} {new:?}"
    );
}

#[test]
fn a_renewed_link_shuts_its_old_holder_out_at_once_and_for_good() {
    let game = Game::for_table(json!({}));
    let mut table = Table::open(&game, "");
    let [mut red, mut blue, mut host] = ["red", "blue", "host"].map(|who| table.join(who));
    red.act(draw(1));
    let renew = json!({ "type": "renew_link", "seat": "red" });
    assert_eq!(blue.attempt(renew.clone()).unwrap(), "not_allowed");
    host.act(renew);
    while red.socket.read().is_ok() {}
    assert_eq!(
        (&*table.get("red", "").target, blue.catch_up()),
        ("404", None)
    );
    assert_eq!(blue.view["seats"][0]["is_present"], false);

    table.links["seats"]["red"] = host.view["you"]["invitations"][0]["url"].clone();
    assert_eq!(table.join("red").names("red.hand"), ["Fox"]);
    let path = parts(table.link("red")).1.to_owned();
    assert!(!blue.has_heard(&path));
    drop(table);
    assert_eq!(parts(Table::open(&game, "").link("red")).1, path);
}

#[test]
fn a_card_renamed_while_the_table_is_closed_keeps_its_place_notes_and_counts() {
    let script = "table.onChat(() => table.say(table.cards('red.hand')[0].fields.cost));";
    let game = Game::scripted(json!({}), script);
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    red.act(draw(1));
    red.act(
        json!({ "type": "note", "card": red.card("red.hand", 0)["handle"], "text": "Too cheap" }),
    );
    host.act(json!({ "type": "save", "name": "before" }));
    wait_for(|| {
        std::fs::read_to_string(game.path("state/playtest.json"))
            .is_ok_and(|text| text.contains("Too cheap"))
    });
    drop(table);

    game.edit("cards.csv", "Fox,1", "Vixen,1");
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    // First as the table resumed it, then as the save from before the rename has it.
    for _ in 0..2 {
        red.act(json!({ "type": "chat", "text": "cost" }));
        let card = red.card("red.hand", 0);
        assert_eq!(
            (&card["name"], &card["is_deleted"]),
            (&json!("Vixen"), &json!(false))
        );
        assert_eq!(
            (&card["notes"], red.said().pop()),
            (&json!(["Too cheap"]), Some("1"))
        );
        host.act(json!({ "type": "load", "name": "before" }));
    }
    let found = Studio::open(&game).until("playtest", |found| found["cards"][0]["name"] == "Vixen");
    assert_eq!(
        (
            found["cards"].as_array().unwrap().len(),
            &found["cards"][0]["drawn"]
        ),
        (1, &json!(1))
    );
}

#[test]
fn a_card_deleted_while_the_table_is_closed_keeps_its_name_fields_and_picture() {
    let script =
        "table.onChat(() => table.say(table.cards('red.hand').map((card) => card.fields.cost)));";
    let game = Game::scripted(json!({}), script);
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    red.act(draw(2));
    let route = format!(
        "picture/{}/512",
        red.card("red.hand", 1)["picture"]["hash"].as_str().unwrap()
    );
    let picture = table.get("red", &route).body;
    wait_until_saved(&game, "last.json", 2);
    wait_for(|| {
        game.files("state/tables/pictures")
            .iter()
            .filter(|name| !name.starts_with('.'))
            .count()
            == 6
    });
    drop(table);

    game.edit("cards.csv", "Owl,2\n", "");
    // The second run shows that the first has saved the card whole again.
    for _ in 0..2 {
        let table = Table::open(&game, "");
        let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
        red.act(json!({ "type": "chat", "text": "costs" }));
        let owl = red.card("red.hand", 1);
        assert_eq!(
            (&owl["name"], &owl["is_deleted"], red.said().pop()),
            (&json!("Owl"), &json!(true), Some("1,2"))
        );
        let route = format!("picture/{}/512", owl["picture"]["hash"].as_str().unwrap());
        assert!(picture.starts_with(b"\xff\xd8") && table.get("red", &route).body == picture);
        host.act(json!({ "type": "save", "name": "now" }));
        drop(table);
        game.write(
            "state/tables/last.json",
            game.bytes("state/tables/save-now.json"),
        );
    }
}
