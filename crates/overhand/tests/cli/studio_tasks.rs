//! The jobs that the studio's page starts, and their downloads.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, Server};

const CARD: &str = r#"{ "canvas": { "size": "mini" }, "slots": { "name": { "source": "card.name", "inset": 60 } } }"#;

fn zip_route(report: &Value) -> String {
    let download = &report["download"];
    format!(
        "zip/{}?name={}",
        download["folder"].as_str().unwrap(),
        download["id"].as_str().unwrap()
    )
}

fn downloaded(studio: &Studio, report: &Value) -> Vec<String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(
        studio.send("GET", &zip_route(report), b"").body,
    ))
    .unwrap();
    (0..zip.len())
        .map(|at| String::from_utf8_lossy(zip.by_index(at).unwrap().name_raw()).into_owned())
        .collect()
}

#[test]
fn a_download_holds_the_files_of_its_own_job_alone() {
    let game = Game::new(CARD, "Name,Copies\nFox,3\nOwl,1");
    let studio = Studio::open(&game);
    let first = studio.post("task", &json!({ "kind": "export", "target": "tgc" }));
    game.write("out/tgc/notes.txt", "the user's");
    let second = studio.post(
        "task",
        &json!({ "kind": "export", "target": "tgc", "only": ["main/fox"] }),
    );
    assert_eq!(
        downloaded(&studio, &second),
        [
            "credits.txt",
            "main/all.back.png",
            "main/fox[face,3].png",
            "manifest.csv"
        ]
    );
    assert_eq!(studio.get(&zip_route(&first))["kind"], "missing_file");

    studio.post("task", &json!({ "kind": "render", "dpi": 30 }));
    let one = studio.post(
        "task",
        &json!({ "kind": "render", "dpi": 30, "only": ["main/owl"] }),
    );
    assert_eq!(downloaded(&studio, &one), ["credits.txt", "main/owl.png"]);
    assert_eq!(
        studio.post("task", &json!({ "kind": "render", "only": [] }))["kind"],
        "no_cards"
    );
}

#[test]
fn cards_of_one_id_in_two_decks_are_chosen_and_counted_apart() {
    let game = Game::new(CARD, "Name\nFox\nOwl").with("side.csv", "Name\nFOX\nOwl");
    let game =
        game.settings(r#""decks": [{ "id": "main", "sheet": "cards.csv" }, { "id": "side", "sheet": "side.csv" }]"#);
    let task = json!({ "kind": "print", "only": ["main/fox", "side/fox", "side/owl"], "copies": { "side/fox": 3 } });
    let printed = Studio::open(&game).post("task", &task)["printed"].take();
    let card =
        |key: &str, name: &str, copies: u32| json!({ "key": key, "name": name, "copies": copies });
    assert_eq!(
        printed,
        json!([
            card("main/fox", "Fox", 1),
            card("side/fox", "FOX", 3),
            card("side/owl", "Owl", 1)
        ])
    );
}

#[test]
fn a_print_has_a_linked_sheet_as_it_is_at_that_moment() {
    let server = Server::start();
    server.serve("/cards.csv", "text/csv", "Name,Cost\nFox,1\n");
    let game = Game::new(CARD, "").settings(&format!(
        r#""decks": [{{ "sheet": "{}/cards.csv" }}]"#,
        server.url
    ));
    let studio = Studio::open(&game);
    studio.get("game");
    server.serve("/cards.csv", "text/csv", "Name,Cost\nOwl,1\n");
    studio.post("task", &json!({ "kind": "print" }));
    assert!(game.pdf("out/print.pdf").text().contains("Owl"));
}

#[test]
fn an_address_for_tabletop_simulator_is_made_whole_in_the_studio_and_on_the_command_line() {
    let game = Game::new(CARD, "Name\nFox");
    Studio::open(&game).post(
        "task",
        &json!({ "kind": "export", "target": "tts", "width": 20, "url": "example.com/my game" }),
    );
    game.run_with(&[
        "export",
        "tts",
        "--width",
        "20",
        "--url",
        "example.com/my game",
        "-o",
        "other",
    ]);
    for file in ["out/tts/game.json", "other/game.json"] {
        assert!(
            game.text(file)
                .contains("\"https://example.com/my%20game/main-1-"),
            "{file}"
        );
    }
}

#[test]
fn every_language_is_made_once_whichever_is_on_view() {
    let game = Game::new(CARD, "Name,Name (es)\nFox,Zorro");
    let task = json!({ "kind": "print", "all": true, "edition": { "language": "es" } });
    assert_eq!(
        Studio::open(&game).post("task", &task)["outputs"],
        json!(["out/print.pdf", "out/print.es.pdf"])
    );

    let proxies = Game::proxies("1 Mossback Stag\n");
    proxies.change_json("game.json", |game| {
        game["decks"][0]["language"] = "es".into()
    });
    proxies.change_json("designs/mossback-stag.json", |design| {
        design["faces"][0]["texts"]["es"]["name"] = "Ciervo".into()
    });
    let run = proxies.run("print --all --cards cards.json");
    assert_eq!(run.each("/language"), ["es", "en"]);
    assert_eq!(
        run.report["outputs"],
        json!(["out/print.pdf", "out/print.en.pdf"])
    );
}
