//! `game.json` keeps how a sheet is read, through whatever is done to the sheet later.

use serde_json::json;

use crate::support::studio::Studio;
use crate::support::{Game, Run, workbook};

const STACKED: &str =
    "Beasts\nName,Attack,Speed\nFox,1,3\nElk,2,2\n\nWeather\nName,Effect\nRain,All get wet.\n";

fn kept(csv: &str) -> Game {
    let game = Game::sheet(csv).with("game.json", "{ // Mine.\n}");
    game.ok("keep");
    game
}

fn notes(run: &Run) -> String {
    run.report["notes"].to_string()
}

#[test]
fn a_new_game_and_keep_write_the_same_reading() {
    let game = kept(STACKED);
    let decks = json!([
        { "id": "beasts", "sheet": "cards.csv", "table": "Beasts", "header_row": 2,
          "columns": { "name": "name", "attack": "stat", "speed": "stat" } },
        { "id": "weather", "sheet": "cards.csv", "table": "Weather", "header_row": 7,
          "columns": { "name": "name", "effect": "rules" } },
    ]);
    game.ok("new other --from cards.csv");
    assert_eq!(game.json("other/game.json")["decks"], decks);
    let text = game.text("game.json");
    assert!(text.contains("// Mine."));
    game.write("game.json", text.replace("// Mine.", ""));
    assert_eq!(game.json("game.json")["decks"], decks);
    assert_eq!(notes(&game.ok("check --strict")), "[]");
}

#[test]
fn a_kept_header_is_followed_when_rows_come_and_go() {
    let game = kept("My game\nOtus,Koti\nKettu,Metsä\nKarhu,Luola\n");
    for top in ["", "My game\nBy,Kim\n\n"] {
        game.write(
            "cards.csv",
            format!("{top}Otus,Koti\nKettu,Metsä\nKarhu,Luola\n"),
        );
        let run = game.ok("check --strict");
        assert_eq!(run.each("/id"), ["kettu", "karhu"]);
        assert!(notes(&run).contains("the header has moved"));
    }
    game.ok("keep");
    assert!(!notes(&game.ok("list")).contains("the header has moved"));
}

#[test]
fn kept_tables_may_grow_and_move_and_a_new_one_is_told_of() {
    let game = kept(STACKED);
    game.write(
        "cards.csv",
        "Weather\nName,Effect\nRain,All get wet.\nFog,Nobody sees.\n\nTools\nName,Cost,Text\nAxe,1,Chop.\n\n\
         Beasts\nName,Attack,Speed\nFox,1,3\nElk,2,2\nAnt,0,1\n",
    );
    let run = game.ok("check --strict");
    assert_eq!(run.each("/id"), ["fox", "elk", "ant", "rain", "fog"]);
    assert!(notes(&run).contains("the table `Tools` looks like cards"));

    game.write("cards.csv", "Beasts\nName,Attack,Speed\nFox,1,3\n");
    let run = game.run("list");
    assert_eq!(run.each("/id"), ["fox"]);
    assert!(run.message().contains("there is no table `Weather`"));
}

#[test]
fn kept_lists_stay_apart_once_they_are_equally_long() {
    let game = kept("Dare,Truth\nSing,Lie\nHop,Fib\nSpin,Brag\nWave\n");
    game.edit("cards.csv", "Wave", "Wave,Boast");
    assert_eq!(game.ok("check --strict").cards().len(), 8);
}

#[test]
fn an_added_column_or_worksheet_is_told_of() {
    let units = ("Units", "Name,Text,Flavor\nFox,Run.");
    let game = Game::empty().with("cards.xlsx", workbook(&[units]));
    game.write("game.json", "{}");
    game.ok("keep");
    let units = ("Units", "Name,Text,Flavor,Grit\nFox,Run.,Sly.,3");
    game.write(
        "cards.xlsx",
        workbook(&[("Gear", "Name,Cost\nAxe,1"), units]),
    );
    let run = game.ok("list");
    assert_eq!(run.each("/id"), ["fox"]);
    assert!(notes(&run).contains("`Flavor` as `flavor`, `Grit` as `stat`"));
    assert!(notes(&run).contains("the worksheet `Gear` looks like cards"));
}

#[test]
fn listed_columns_without_a_table_mean_the_whole_worksheet() {
    let game = Game::sheet("Dare,Truth\nSing,Lie\nHop,Fib\nSpin,Brag\nWave\n").with(
        "game.json",
        r#"{ "decks": [{ "columns": { "dare": "name", "truth": "rules" } }] }"#,
    );
    assert_eq!(game.ok("list").each("/id"), ["sing", "hop", "spin", "wave"]);
}

#[test]
fn a_part_that_an_earlier_version_guessed_differently_is_a_warning_until_it_is_settled() {
    let game = Game::sheet("Question,Answer\nWho hoots?,An owl\n").with("game.json", "{}");
    let columns = json!([
        { "number": 1, "header": "Question", "keys": ["question"], "part": "rules" },
        { "number": 2, "header": "Answer", "keys": ["answer"], "part": "line" },
    ]);
    let record = json!({ "format": 1, "sheets": [{ "source": "cards.csv", "columns": columns }] });
    game.write("state/identities.json", record.to_string());
    game.run("render --width 60");
    let run = game.run("list");
    assert_eq!(run.kinds(), ["reading_changed"]);
    assert!(run.message().contains(r#"`"answer": "line"`"#));
    game.ok("keep");
    game.ok("check --strict");
}

#[test]
fn print_says_in_one_line_what_it_left_out() {
    let game = Game::sheet("Name,Cost,Text,Notes\nFox,1,Run.,weak\nOwl,2,Fly.,\nTotal,3\n");
    let (_, words) = game.words("print cards.csv");
    assert!(
        words.contains("\nLeft out the column Notes; 1 row. "),
        "{words}"
    );
    assert!(!words.contains("note:"), "{words}");
}

#[test]
fn cards_that_are_sorted_above_their_header_are_kept() {
    let game = kept("Name,Cost\nOwl,1\nFox,2\nElk,3\n");
    game.write("cards.csv", "Elk,3\nFox,2\nName,Cost\nOwl,1\n");
    assert_eq!(game.run("list").each("/card/name"), ["Elk", "Fox", "Owl"]);
    game.run("keep");
    assert_eq!(game.run("list").each("/card/name"), ["Elk", "Fox", "Owl"]);
    Studio::open(&game).edit(json!([
        { "op": "rename_column", "deck": "main", "column": "cost", "header": "Price" },
    ]));
    assert_eq!(game.text("cards.csv"), "Elk,3\nFox,2\nName,Price\nOwl,1\n");
    assert_eq!(game.run("list").each("/card/name"), ["Elk", "Fox", "Owl"]);
}
