//! What users have stored keeps opening. The files in `fixtures/format-1` and `format-2` are never changed: a new format
//! gets a folder of its own.

use std::io::{Cursor, Read as _, Write as _};

use serde_json::json;

use crate::support::studio::Studio;
use crate::support::table::Table;
use crate::support::{Game, fixture};

const PACK: &str = "format-1/frozen.ohpack";

fn frozen() -> Game {
    let game = Game::copy_of(&fixture("format-1/game"));
    game.copy_in(&fixture("format-1/game/state"), "state");
    game
}

#[track_caller]
fn assert_prints_whole(game: &Game, source: &str) {
    game.ok(&format!("check {source} --strict"));
    let text = game.print(source).text();
    for words in [
        "Fox, might 2",
        "Swift (It acts first.)",
        "Draw 2 cards.",
        "Kelp Stag: C 6 · SEA",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn a_game_with_its_template_design_collection_and_frame_pack() {
    let game = frozen();
    assert_prints_whole(&game, "");
    assert!(game.run("list --variant promo").problems().is_empty());
}

#[test]
fn a_print_record() {
    let game = frozen();
    assert_eq!(game.ok("print --changed").report["outputs"], json!([]));
    game.edit("cards.csv", "Owl,1", "Owl,3");
    let gone = game.ok("print --changed").report["take_out"].take();
    assert_eq!(
        (
            gone.as_array().unwrap().len(),
            &gone[0]["id"],
            &gone[0]["version"]
        ),
        (1, &json!("owl"), &json!(1))
    );
}

#[test]
fn a_saved_table_with_its_layout_script_and_playtest_record() {
    let game = frozen();
    let table = Table::open(&game, "");
    let mut red = table.join("red");
    assert_eq!([red.names("row"), red.names("red.hand")], [["Fox"]; 2]);
    assert_eq!(
        (red.widgets(), &*red.text("status")),
        (vec!["status", "bar", "ask"], "Round 2: run")
    );
    assert_eq!(red.press("ask", "yes", &[]), None);
    assert_eq!(red.said(), ["Pressed 1 before"]);
    let fox = Studio::open(&game).get("playtest")["cards"][0].take();
    assert_eq!(
        (&fox["drawn"], &fox["played"], &fox["notes"][0]["text"]),
        (&json!(2), &json!(1), &json!("Too strong"))
    );
}

#[test]
fn a_game_pack() {
    let game = Game::empty().with("frozen.ohpack", std::fs::read(fixture(PACK)).unwrap());
    assert_prints_whole(&game, "frozen.ohpack");
    assert_eq!(
        Table::open(&game, "frozen.ohpack")
            .join("blue")
            .text("status"),
        "Round 1: wait"
    );
}

#[test]
fn a_game_pack_of_the_second_format() {
    let pack = std::fs::read(fixture("format-2/frozen.ohpack")).unwrap();
    assert_prints_whole(&Game::empty().with("frozen.ohpack", pack), "frozen.ohpack");
}

#[test]
fn a_print_record_of_the_second_format_with_the_record_of_identities() {
    // These records were made after Owl had been renamed and printed again.
    let game = Game::copy_of(&fixture("format-1/game"));
    game.copy_in(&fixture("format-2/game/state"), "state");
    game.edit("cards.csv", "Owl,", "Barn Owl,");
    assert_eq!(game.ok("print --changed").report["outputs"], json!([]));
    let gone = game.ok("print --changed --since 1").report["take_out"].take();
    assert_eq!(gone[0]["name"], "Owl");
}

#[test]
fn a_file_of_a_newer_format_is_refused_and_never_rewritten() {
    let table = "table --port 0 --no-open";
    for (file, refusing) in [
        ("game.json", "check"),
        ("templates/card.json", "check"),
        ("designs/mossback-stag.json", "check"),
        ("collections/sea.json", "check"),
        ("frames/plain/pack.json", "check"),
        ("ui/hud.layout.json", "check"),
        ("state/printed.json", "print --changed"),
        ("state/tables/last.json", table),
        ("state/playtest.json", table),
    ] {
        let game = frozen()
            .with("../page/table.html", "")
            .with("../names.csv", "Original,Name\nMossback Stag,Elk");
        let game = game.with_variable("OVERHAND_WEB", "../page".to_owned());
        game.change_json(file, |json| {
            json["format"] = if file == "state/printed.json" { 3 } else { 2 }.into()
        });
        let before = game.text(file);
        let run = game.run(refusing);
        assert!(
            run.code == 1
                && run
                    .problems()
                    .iter()
                    .any(|found| found.starts_with("newer_format")),
            "{file}: {}",
            run.report
        );
        ["print", "retheme ../names.csv", "export pack"]
            .iter()
            .for_each(|line| _ = game.run(line));
        let studio = Studio::open(&game);
        for change in [
            json!({ "op": "set", "file": file, "path": ["name"], "value": "A" }),
            json!({ "op": "text", "file": file, "text": "{}" }),
        ] {
            assert_eq!(
                studio.try_edit(json!([change]))["kind"],
                "newer_format",
                "{change}"
            );
        }
        assert_eq!(game.text(file), before);
    }
}

#[test]
fn a_game_pack_of_a_newer_format_is_refused() {
    let mut old = zip::ZipArchive::new(std::fs::File::open(fixture(PACK)).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..old.len() {
        let mut file = old.by_index(at).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        let name = file.enclosed_name().unwrap();
        new.start_file_from_path(&name, zip::write::SimpleFileOptions::default())
            .unwrap();
        let is_manifest = name.to_str() == Some("pack.json");
        new.write_all(if is_manifest {
            br#"{ "format": 3 }"#
        } else {
            text.as_bytes()
        })
        .unwrap();
    }
    let game = Game::empty().with("new.ohpack", new.finish().unwrap().into_inner());
    assert_eq!(game.run("list new.ohpack").kinds(), ["newer_format"]);
}
