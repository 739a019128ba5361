//! `export pack`, and opening what it makes.

use std::io::{Cursor, Read as _, Write as _};

use serde_json::json;

use crate::support::table::Table;
use crate::support::{Game, Picture};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_pack_plays_elsewhere_and_holds_only_what_the_game_uses() {
    let layout = json!({ "widgets": [{ "id": "crest", "kind": "status", "theme": { "icon_image": "ui/crest.png" } }], "previews": [{ "name": "Spoiler" }] });
    let game = Game::scripted(layout, "table.onStart(() => table.say(table.variant));").with("diary.txt", "mine");
    game.write("ui/crest.png", Picture::plain_png((8, 8), [9, 9, 9]));
    game.write("state/playtest.json", "{}");
    game.ok("export pack");
    let mut zip = zip::ZipArchive::new(Cursor::new(game.bytes("out/pack/trial.ohpack"))).unwrap();
    let names: Vec<String> =
        (0..zip.len()).map(|at| String::from_utf8_lossy(zip.by_index(at).unwrap().name_raw()).into_owned()).collect();
    assert_eq!(
        names,
        [
            "pack.json",
            "cards.csv",
            "game.json",
            "scripts/game.js",
            "templates/card.json",
            "ui/crest.png",
            "ui/hud.layout.json"
        ]
    );
    let mut packed = String::new();
    zip.by_name("ui/hud.layout.json").unwrap().read_to_string(&mut packed).unwrap();
    assert!(packed.contains("crest") && !packed.contains("Spoiler"));

    let elsewhere = Game::empty().with("trial.ohpack", game.bytes("out/pack/trial.ohpack"));
    assert_eq!(elsewhere.ok("render trial.ohpack").each("/files/0/hash"), game.ok("render").each("/files/0/hash"));
    let table = Table::open(&elsewhere, "trial.ohpack --variant quick");
    let red = table.join("red");
    assert_eq!((red.said(), red.widgets()), (vec!["quick"], vec!["crest"]));
    assert_eq!(table.get("red", "file/ui/crest.png").body, game.bytes("ui/crest.png"));
    assert_eq!(elsewhere.files(""), ["out", "trial.ohpack"]);
}

#[test]
fn a_bare_sheet_packs_with_its_art() {
    let game = Game::sheet("Name,Art\nFox,fox.png\n").with("fox.png", Picture::plain_png((1200, 1200), [200, 9, 9]));
    game.ok("export pack cards.csv");
    let elsewhere = Game::empty().with("cards.ohpack", game.bytes("out/pack/cards.ohpack"));
    assert_eq!(
        elsewhere.ok("render cards.ohpack").each("/files/0/hash"),
        game.ok("render cards.csv").each("/files/0/hash")
    );
}

#[test]
fn an_error_in_any_layout_stops_the_pack() {
    let game = Game::for_table(json!({})).with("ui/spare.layout.json", r#"{ "font": "papyrus" }"#);
    let run = game.run("export pack");
    assert_eq!((run.code, run.kinds(), game.path("out").exists()), (1, vec!["unknown_font".to_owned()], false));
}

#[test]
fn a_damaged_newer_or_escaping_pack_is_refused() {
    let cases = [
        ("bad_pack", b"PK not a zip".to_vec()),
        ("bad_pack", zipped(&[("a.txt", "")])),
        ("bad_pack", zipped(&[("pack.json", "{}"), ("game.json", "{}"), ("../../../../game/out.txt", "")])),
        ("newer_format", zipped(&[("pack.json", r#"{ "format": 2 }"#), ("game.json", "{}")])),
    ];
    for (kind, bytes) in cases {
        let game = Game::empty().with("a.ohpack", bytes);
        assert_eq!(game.run("list a.ohpack").kinds(), [kind]);
        assert_eq!(game.files(""), ["a.ohpack"]);
    }
}
