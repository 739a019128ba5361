//! The studio's edits, as they reach the files.

use serde_json::{Value, json};

use crate::support::scryfall::Scryfall;
use crate::support::studio::Studio;
use crate::support::{Game, Picture, in_repository, invented_cards};

const SHEET: &str = "Name;Cost;Rules\r\n Fox ;1;\"Run.\"\r\nOwl;2;See.\r\n";

fn sheet() -> (Game, Studio) {
    let game = Game::sheet(SHEET).with("game.json", "{\n  // mine\n  \"name\": \"Wood\"\n}\n");
    let studio = Studio::open(&game);
    (game, studio)
}

fn each(game: &Value, key: &str) -> Vec<Value> {
    game["decks"][0]["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card[key].clone())
        .collect()
}

#[test]
fn one_history_covers_cells_cards_columns_and_settings() {
    let (game, studio) = sheet();
    for name in ["O", "Old owl"] {
        let changes =
            json!([{ "op": "cell", "card": "main/owl", "column": "name", "value": name }]);
        studio.post(
            "edit",
            &json!({ "label": "Rename", "merge": "word", "changes": changes }),
        );
    }
    let added = studio.edit(json!([
        { "op": "add_cards", "deck": "main", "after": "main/fox", "rows": [{ "name": "Cat", "rules": "a;b" }] },
        { "op": "add_column", "deck": "main", "header": "Flavor" },
        { "op": "cell", "card": "main/owl", "column": "flavor", "value": "Hoo." },
        { "op": "set", "file": "game.json", "path": ["print", "paper"], "value": "a3", "was": [] },
    ]));
    assert_eq!(added["added"], json!(["main/cat"]));
    assert_eq!(
        game.text("cards.csv"),
        "Name;Cost;Rules;Flavor\r\n Fox ;1;\"Run.\"\r\nCat;;\"a;b\"\r\nOld owl;2;See.;Hoo.\r\n"
    );
    assert!(
        game.text("game.json").contains("// mine") && game.text("game.json").contains("\"a3\"")
    );
    assert_eq!(
        each(&studio.get("game"), "key"),
        ["main/fox", "main/cat", "main/owl"]
    );

    studio.edit(json!([
        { "op": "delete_cards", "cards": ["main/fox"] },
        { "op": "delete_column", "deck": "main", "column": "cost" },
        { "op": "remove", "file": "game.json", "path": ["print", "paper"] },
    ]));
    assert!(
        game.text("cards.csv")
            .starts_with("Name;Rules;Flavor\r\nCat;")
            && !game.text("game.json").contains("print")
    );
    let undone: Vec<Value> = (0..3)
        .map(|_| studio.post("undo", &json!({}))["history"]["undo"].take())
        .collect();
    assert_eq!(
        (json!(undone), game.text("cards.csv")),
        (json!(["Edit", "Rename", null]), SHEET.to_owned())
    );
    studio.post("redo", &json!({}));
    assert_eq!(each(&studio.get("game"), "name"), ["Fox", "Old owl"]);
}

#[test]
fn a_change_made_elsewhere_is_merged_or_shown_and_never_overwritten() {
    let (game, studio) = sheet();
    studio.get("game");
    game.write(
        "cards.csv",
        "Name;Cost;Rules\r\nOwl;2;Theirs.\r\nFox;1;Run.\r\n",
    );
    let cell = |card: &str, was: &str| json!([{ "op": "cell", "card": card, "column": "rules", "value": "Mine.", "was": was }]);
    let refusal = studio.try_edit(cell("main/owl", "See."));
    assert_eq!(
        [&refusal["kind"], &refusal["args"]["theirs"]],
        ["conflict", "Theirs."]
    );
    studio.edit(cell("main/fox", "Run."));
    assert_eq!(
        game.text("cards.csv"),
        "Name;Cost;Rules\r\nOwl;2;Theirs.\r\nFox;1;Mine.\r\n"
    );

    let stale = [
        json!({ "op": "set", "file": "game.json", "path": ["name"], "value": "New", "was": ["Old"] }),
        json!({ "op": "text", "file": "game.json", "text": "{}", "was": "0123" }),
    ];
    for change in stale {
        let answer =
            studio.try_edit(json!([{ "op": "delete_cards", "cards": ["main/fox"] }, change]));
        assert!(
            answer["kind"] == "conflict"
                && game.text("game.json").contains("Wood")
                && game.text("cards.csv").contains("Fox")
        );
    }
}

#[test]
fn art_is_stored_once_and_reaches_the_command_line() {
    let (game, studio) = sheet();
    let picture = Picture::from_fn(
        1600,
        800,
        |x, _| if x < 800 { [255, 0, 255] } else { [0, 255, 0] },
    )
    .png();
    let upload = studio.upload("My%20Fox.PNG", "art", &picture);
    studio.edit(json!([{ "op": "place", "upload": upload["id"] }, { "op": "art", "card": "main/fox", "image": upload["file"], "focus": [1, 0.5], "zoom": 1.5 }]));
    assert!(
        game.fronts("")[0].is(100, 400, [0, 255, 0])
            && game.text("cards.csv").ends_with("\r\nOwl;2;See.\r\n")
    );
    assert_eq!(
        studio.upload("again.png", "art", &picture)["file"],
        upload["file"]
    );
    for kind in ["art", "font", "frames", "profile"] {
        assert_eq!(
            studio.upload("fox.png", kind, b"not that")["level"],
            "error",
            "{kind}"
        );
    }

    studio.edit(json!([{ "op": "art", "card": "main/fox", "image": "" }]));
    assert_eq!(studio.get("unused")["files"], json!([]));
    drop(studio);
    game.write("art/frame.png", &picture);
    let studio = Studio::open(&game);
    assert_eq!(
        studio.post("unused", &studio.get("unused"))["files"],
        json!([[upload["file"], picture.len()]])
    );
}

#[test]
fn an_old_workbook_takes_art_but_no_cells_until_it_is_converted() {
    let game = Game::empty().with("art/own.png", Picture::plain_png((800, 600), [255, 0, 255]));
    let studio = Studio::open(&game);
    let workbook = std::fs::read(in_repository(
        "crates/sheet/tests/reading/fixtures/woodland.xls",
    ))
    .unwrap();
    studio
        .post("start", &json!({ "upload": studio.upload("cards.xls", "sheet", &workbook)["id"], "theme": "fantasy" }));
    let before = studio.get("game");
    let deck = &before["decks"][0]["id"];
    let key = &each(&before, "key")[0];
    let cell = json!([{ "op": "cell", "card": key, "column": "name", "value": "Renamed" }]);
    assert_eq!(studio.try_edit(cell.clone())["kind"], "not_allowed");
    studio.edit(json!([{ "op": "art", "card": key, "image": "art/own.png" }]));
    assert_eq!(game.ok("list").each("/card/art")[0], "art/own.png");

    let cells = each(&studio.get("game"), "cells");
    studio.edit(json!([{ "op": "convert_to_csv", "deck": deck }]));
    assert_eq!(each(&studio.get("game"), "cells"), cells);
    studio.edit(cell);
    assert_eq!(
        (
            &*game.ok("list").each("/card/name")[0],
            game.bytes("cards.xls")
        ),
        ("Renamed", workbook)
    );
}

#[test]
fn a_built_in_template_is_copied_before_it_is_changed() {
    let (game, studio) = sheet();
    let file = &studio.get("template/standard")["document"]["file"];
    let place = || {
        studio.draw(json!({ "card": "main/fox", "with_slots": true }))["front"]["slots"][0].take()
    };
    let before = place();
    studio.edit(json!([{ "op": "copy_template", "id": "standard" }, { "op": "set", "file": file, "path": ["slots", "card", "offset"], "value": [10, 0] }]));
    assert!(place() != before && studio.get("template/standard")["is_built_in"] == false);
    studio.post("undo", &json!({}));
    assert_eq!((place(), game.files("templates")), (before, vec![]));
}

#[test]
fn a_decklist_is_mended_and_an_undo_outlives_a_new_language() {
    let scryfall = Scryfall::start(invented_cards());
    let game = Game::empty().with_variable("OVERHAND_SCRYFALL_URL", scryfall.url.clone());
    let studio = Studio::open(&game);
    studio.post(
        "start",
        &json!({ "decklist": "// mine\n1 Maren, Keeper of the Lighthouse\n2 Mossback Stagg\n" }),
    );
    let view = studio.until("game", |game| {
        game["decks"][0]["lines"][1]["problem"]["kind"] == "unknown_card"
    });
    assert_eq!(
        view["decks"][0]["lines"][1]["problem"]["args"]["suggestion"],
        "Mossback Stag"
    );
    let entry =
        json!({ "copies": 2, "name": "Mossback Stag", "set": "", "number": "", "section": "main" });
    let line = &view["decks"][0]["lines"][1]["id"];
    studio.edit(json!([{ "op": "line", "deck": "main", "line": line, "was": 2, "entry": entry }]));
    studio.until("game", |game| each(game, "copies") == [1, 2]);
    assert_eq!(
        game.text("deck.txt"),
        "// mine\n1 Maren, Keeper of the Lighthouse\n2 Mossback Stag\n"
    );

    let file = view["decks"][0]["cards"][0]["proxy"]["file"]
        .as_str()
        .unwrap();
    studio.edit(json!([{ "op": "set", "file": file, "path": ["style"], "value": "full_art" }]));
    studio.until("game?language=es", |game| {
        each(game, "name")[0] == "Maren, guardiana del faro"
    });
    studio.post("undo", &json!({}));
    assert!(
        game.json(file)["style"].is_null() && game.json(file)["data"]["printings"]["es"].is_array()
    );
    let art = studio.get("magic/search?q=mossback")[0]["arts"][0].take();
    assert!(
        studio
            .send("GET", &art.as_str().unwrap()["api/".len()..], b"")
            .body
            .starts_with(b"\x89PNG")
    );
}
