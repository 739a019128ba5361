//! Edits to tables that share a worksheet, which must leave their neighbours as they were.

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, workbook};
use crate::workbooks::saved_by_libreoffice;

const STACKED: &str = "Beasts\nName,Attack,Speed\nFox,1,3\nElk,2,2\nOwl,3,1\n\n\
    Weather\nName,Cost,Effect,Copies\nRain,1,Draw a card.,2\nFog,2,Skip a turn.,1\n";
const BESIDE: &str = "Name,Attack,Speed,,Name,Cost\nFox,1,3,,Rain,2\nElk,2,2,,Fog,3\n\
    Owl,3,1,,,\nBee,1,4,,,\n";

/// A game with the sheet in one format, and with its reading kept or not.
fn game(sheet: &str, file: &str, is_kept: bool) -> Game {
    let settings = json!({ "decks": [{ "sheet": file }] });
    let game = Game::empty().with("game.json", settings.to_string());
    match file {
        "cards.csv" => game.write(file, sheet),
        "cards.xlsx" => game.write(file, workbook(&[("Cards", sheet)])),
        _ => {
            game.write("../cards.csv", sheet);
            game.write(file, saved_by_libreoffice(&game, "../cards.csv", "ods"));
        }
    }
    if is_kept {
        game.ok("keep");
    }
    game
}

fn each_game(sheet: &str) -> impl Iterator<Item = (Game, &'static str)> {
    let cases = [
        ("cards.csv", true),
        ("cards.csv", false),
        ("cards.xlsx", true),
        ("cards.ods", true),
    ];
    let cases = cases.into_iter();
    cases.map(move |(file, is_kept)| (game(sheet, file, is_kept), file))
}

/// Each deck as its headers and rows, with commas between cells and slashes between rows.
fn decks(studio: &Studio) -> Vec<String> {
    let join = |texts: Vec<&Value>| {
        let texts: Vec<&str> = texts.iter().map(|text| text.as_str().unwrap()).collect();
        texts.join(",")
    };
    let view = studio.get("game");
    let mut decks = Vec::new();
    for deck in view["decks"].as_array().unwrap() {
        let columns = deck["columns"].as_array().unwrap().iter();
        let mut rows = vec![join(columns.map(|column| &column["header"]).collect())];
        for card in deck["cards"].as_array().unwrap() {
            rows.push(join(card["cells"].as_array().unwrap().iter().collect()));
        }
        decks.push(rows.join("/"));
    }
    decks
}

fn deck_id(studio: &Studio, deck: usize) -> Value {
    studio.get("game")["decks"][deck]["id"].take()
}

fn key(studio: &Studio, deck: usize, card: usize) -> Value {
    studio.get("game")["decks"][deck]["cards"][card]["key"].take()
}

fn undo_all(studio: &Studio) {
    while !studio.post("undo", &json!({}))["history"]["undo"].is_null() {}
}

#[test]
fn stacked_tables_are_edited_each_by_itself() {
    for (game, file) in each_game(STACKED) {
        let before = [game.bytes(file), game.bytes("game.json")];
        let studio = Studio::open(&game);
        studio.edit(json!([
            { "op": "cell", "card": "beasts/fox", "column": "speed", "value": "9" },
            { "op": "cell", "card": "weather/fog", "column": "cost", "value": "7" },
            { "op": "cell", "card": "weather/fog", "column": "name", "value": "Mist" },
        ]));
        studio.edit(json!([
            { "op": "add_cards", "deck": "beasts", "rows": [{ "name": "Bee", "attack": "4" }, { "name": "Ant", "attack": "5" }] },
            { "op": "delete_cards", "cards": ["beasts/elk"] },
        ]));
        studio.edit(json!([{ "op": "delete_column", "deck": "beasts", "column": "attack" }]));
        studio.edit(json!([
            { "op": "add_column", "deck": "beasts", "header": "Flavor" },
            { "op": "add_column", "deck": "weather", "header": "Flavor" },
            { "op": "cell", "card": "beasts/owl", "column": "flavor", "value": "Hoo." },
            { "op": "rename_column", "deck": "weather", "column": "copies", "header": "Pile" },
        ]));
        let expected = [
            "Name,Speed,Flavor/Fox,9,/Owl,1,Hoo./Bee,,/Ant,,",
            "Name,Cost,Effect,Pile,Flavor/Rain,1,Draw a card.,2,/Mist,7,Skip a turn.,1,",
        ];
        assert_eq!(decks(&studio), expected, "{file}");
        assert_eq!(key(&studio, 1, 1), "weather/fog");
        let weather = &game.json("game.json")["decks"][1];
        assert_eq!(weather["header_row"], 9, "{file}");
        assert_eq!(weather["columns"]["pile"], "copies", "{file}");
        let problems = studio.get("game")["problems"].to_string();
        assert!(!problems.contains("has moved") && !problems.contains("unknown_column"));

        undo_all(&studio);
        assert_eq!([game.bytes(file), game.bytes("game.json")], before);
        assert_eq!(key(&studio, 0, 1), "beasts/elk");
    }
}

#[test]
fn tables_side_by_side_are_edited_each_by_itself() {
    for (game, file) in each_game(BESIDE) {
        let before = game.bytes(file);
        let studio = Studio::open(&game);
        let left = deck_id(&studio, 0);
        let right = deck_id(&studio, 1);
        let fog = key(&studio, 1, 1);
        studio.edit(
            json!([{ "op": "add_cards", "deck": right, "rows": [{ "name": "Sun", "cost": "5" }] }]),
        );
        studio.edit(json!([{ "op": "delete_cards", "cards": [key(&studio, 0, 1)] }]));
        studio.edit(json!([
            { "op": "add_cards", "deck": left, "after": key(&studio, 0, 0), "rows": [{ "name": "Ant", "attack": "6" }] },
        ]));
        studio.edit(json!([
            { "op": "delete_column", "deck": left, "column": "speed" },
            { "op": "add_column", "deck": right, "header": "Rules" },
            { "op": "cell", "card": fog, "column": "rules", "value": "Hide." },
        ]));
        let mut expected = [
            "Name,Attack/Fox,1/Ant,6/Owl,3/Bee,1",
            "Name,Cost,Rules/Rain,2,/Fog,3,Hide./Sun,5,",
        ];
        assert_eq!(decks(&studio), expected, "{file}");
        assert_eq!(key(&studio, 1, 1), fog);

        let answer =
            studio.try_edit(json!([{ "op": "add_column", "deck": left, "header": "Type" }]));
        if file == "cards.csv" {
            expected[0] = "Name,Attack,Type/Fox,1,/Ant,6,/Owl,3,/Bee,1,";
        } else {
            assert!(
                answer.to_string().contains("another table stands"),
                "{answer}"
            );
        }
        assert_eq!(decks(&studio), expected, "{file}");
        undo_all(&studio);
        assert_eq!(game.bytes(file), before);
    }
}

#[test]
fn lists_stay_lists_and_a_summary_stays_whole() {
    let lists = "Truth,Dare\nWho is your hero?,Sing a song\nWhat do you fear?,Hop on one leg\n\
        Where would you live?,Tell a joke\nWhen did you last cry?,\nWhat is your dream?,\n";
    let studio_game = game(lists, "cards.csv", false);
    let studio = Studio::open(&studio_game);
    studio.edit(json!([{ "op": "delete_cards", "cards": [key(&studio, 0, 1)] }]));
    let dare = key(&studio, 1, 0);
    studio.edit(
        json!([{ "op": "rename_column", "deck": "dare", "column": "dare", "header": "Task" }]),
    );
    let expected = [
        "Truth/Who is your hero?/Where would you live?/When did you last cry?/What is your dream?",
        "Task/Sing a song/Hop on one leg/Tell a joke",
    ];
    assert_eq!(decks(&studio), expected);
    assert_eq!(key(&studio, 1, 0), dare);

    let tally = "Name,Type,Cost,,Kind,Count\nFox,Beast,1,,Beast,3\nElk,Beast,2,,Spell,2\n\
        Owl,Beast,3,,,\nZap,Spell,1,,,\nFog,Spell,2,,,\n";
    let game = game(tally, "cards.csv", true);
    Studio::open(&game).edit(json!([{ "op": "delete_cards", "cards": ["main/fox"] }]));
    assert_eq!(game.text("cards.csv"), tally.replace("Fox,Beast,1", ",,"));
}

#[test]
fn an_edit_that_would_merge_two_tables_is_refused() {
    let game = game(BESIDE, "cards.csv", true);
    let studio = Studio::open(&game);
    let right = deck_id(&studio, 1);
    let answer = studio.try_edit(
        json!([{ "op": "rename_column", "deck": right, "column": "name", "header": "Zed" }]),
    );
    assert!(answer.to_string().contains("told apart"), "{answer}");
    assert_eq!(game.text("cards.csv"), BESIDE);
}
