//! Confirming in the studio how a sheet is read.

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, workbook};

const BEASTS: &str =
    "Name,Title,Attack,Rules\nFox,The Sly,1,Draw a card.\nElk,The Tall,2,Gain 1 life.";
const SPELLS: &str = "Name,Cost,Rules\nZap,1,Deal 1 damage.\nFog,2,Skip a turn.";

/// A studio that has started a game from a file, as after a drop.
fn dropped(file: &str, bytes: impl AsRef<[u8]>) -> (Game, Studio) {
    let game = Game::empty().with(file, bytes);
    let studio = Studio::open(&game);
    studio.post("start", &json!({ "file": file }));
    (game, studio)
}

fn table(studio: &Studio, name: &str) -> Value {
    let tables = studio.get("reading");
    let mut all = tables.as_array().unwrap().iter();
    let table = all.find(|table| table["name"] == name);
    table.unwrap_or_else(|| panic!("{tables}")).clone()
}

fn parts(table: &Value) -> Vec<&str> {
    let columns = table["columns"].as_array().unwrap().iter();
    let parts = columns.map(|column| column["column"]["part"].as_str().unwrap());
    parts.collect()
}

/// The keys of a table's columns that are in doubt.
fn doubts(table: &Value) -> Vec<&str> {
    let mut keys = Vec::new();
    for column in table["columns"].as_array().unwrap() {
        if column["alternative"].is_string() {
            assert!(column["reason"]["es"].is_string());
            keys.push(column["column"]["key"].as_str().unwrap());
        }
    }
    keys
}

fn switch(studio: &Studio, name: &str, is_deck: bool) -> Value {
    let id = &table(studio, name)["id"];
    studio.try_edit(json!([{ "op": "set_deck", "table": id, "is_deck": is_deck }]))
}

#[test]
fn a_doubt_is_asked_until_it_is_settled_or_accepted() {
    let sheet = ",Name,Cost,Ideas,Rules\n2,Red fox,1,1,Draw a card.\n3,Tall elk,2,3,Gain one life.\n\
        1,Barn owl,3,2,Look at the top card.\n";
    let (game, studio) = dropped("cards.csv", sheet);
    let before = table(&studio, "cards.csv");
    let open = doubts(&before);
    assert_eq!(open, ["a", "ideas"]);
    let change =
        json!({ "op": "set_part", "table": before["id"], "column": open[0], "part": "footer" });
    studio.edit(json!([change]));
    assert_eq!(doubts(&table(&studio, "cards.csv")), open[1..]);
    studio.post("undo", &json!({}));
    assert_eq!(table(&studio, "cards.csv"), before);

    studio.edit(json!([{ "op": "accept_reading" }]));
    let after = table(&studio, "cards.csv");
    assert!(doubts(&after).is_empty() && after["is_kept"] == true);
    assert_eq!(parts(&after), parts(&before));
    assert!(!game.text("game.json").contains("to_confirm"));
}

#[test]
fn a_single_part_passes_from_one_column_to_another() {
    let (game, studio) = dropped("cards.csv", BEASTS);
    let id = &table(&studio, "cards.csv")["id"];
    studio.edit(json!([{ "op": "set_part", "table": id, "column": "title", "part": "name" }]));
    let after = table(&studio, "cards.csv");
    assert_eq!(parts(&after)[1..], ["name", "stat", "rules"]);
    assert!(!["name", "ignore"].contains(&parts(&after)[0]), "{after}");
    assert_eq!(after["is_kept"], true);
    assert_eq!(studio.each("key"), ["main/fox", "main/elk"]);
    game.ok("check --strict");
}

#[test]
fn a_deck_that_is_switched_off_comes_back_with_all_that_it_had() {
    let sheets = [
        ("Beasts", BEASTS),
        ("Spells", SPELLS),
        ("Spells old", SPELLS),
    ];
    let (game, studio) = dropped("cards.xlsx", workbook(&sheets));
    studio.edit(json!([
        { "op": "set", "file": "game.json", "path": ["decks", 1, "template"], "value": "fantasy" },
        { "op": "cell", "card": "spells/zap", "column": "name", "value": "Bolt" },
    ]));
    let before = studio.get("game")["decks"][1].take();
    assert_eq!(before["cards"][0]["key"], "spells/zap");

    switch(&studio, "Spells", false);
    assert_eq!(game.ok("list").each("/card/name"), ["Fox", "Elk"]);
    assert!(
        switch(&studio, "Beasts", false)
            .to_string()
            .contains("only deck")
    );
    // A look-alike must not take over its cards' keys meanwhile.
    switch(&studio, "Spells old", true);
    assert_eq!(table(&studio, "Spells old")["deck"], "spells-old");
    switch(&studio, "Spells", true);
    assert_eq!(studio.get("game")["decks"][1], before);
}

#[test]
fn a_header_is_moved_and_undone_without_losing_a_card() {
    let (game, studio) = dropped("cards.csv", BEASTS);
    studio.edit(json!([{ "op": "cell", "card": "main/fox", "column": "name", "value": "Vixen" }]));
    let settings = game.text("game.json");
    let before = table(&studio, "cards.csv");
    for (row, cards) in [(json!(0), 3), (json!(2), 1), (Value::Null, 3)] {
        studio.edit(json!([{ "op": "set_header", "table": before["id"], "row": row }]));
        let after = table(&studio, "cards.csv");
        assert_eq!(after["header_row"], row);
        assert_eq!(after["card_count"], cards, "{after}");
        assert_eq!(after["is_kept"], true);
        studio.post("undo", &json!({}));
        assert_eq!(game.text("game.json"), settings);
        assert_eq!(studio.each("key"), ["main/fox", "main/elk"], "{row}");
    }
}

#[test]
fn what_is_added_elsewhere_is_shown_and_then_kept() {
    let game = Game::empty()
        .with("cards.xlsx", workbook(&[("Beasts", BEASTS)]))
        .with("game.json", "{ // Mine.\n}");
    let studio = Studio::open(&game);
    assert_eq!(table(&studio, "Beasts")["is_kept"], false);
    studio.edit(json!([{ "op": "accept_reading" }]));
    assert_eq!(table(&studio, "Beasts")["is_kept"], true);
    assert!(game.text("game.json").contains("// Mine."));

    let wider = BEASTS.replace('\n', ",3\n").replacen(",3", ",Cost", 1);
    game.write(
        "cards.xlsx",
        workbook(&[("Beasts", wider.as_str()), ("Spells", SPELLS)]),
    );
    let tables = studio.until("reading", |tables| tables[1].is_object());
    studio.until("reading", |tables| tables[0]["is_kept"] == false);
    assert!(tables[1]["deck"].is_null() && tables[1]["is_doubtful"] == true);
    studio.edit(json!([{ "op": "accept_reading" }]));
    assert_eq!(table(&studio, "Spells")["is_doubtful"], false);
    assert_eq!(game.ok("check --strict").report["notes"], json!([]));
    switch(&studio, "Spells", true);
    assert_eq!(parts(&table(&studio, "Spells")), ["name", "cost", "rules"]);
}
