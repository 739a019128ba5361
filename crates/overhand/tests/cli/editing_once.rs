//! An edit happens once and whole, whatever becomes of the connection, the server or the files.

use std::fs::File;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, Server, listen};

const SHEET: &str = "Name,Attack,Rules\nFox,1,Run from a fight.\nOwl,2,Look at the top card.\n";

fn game() -> Game {
    Game::new(
        r#"{ "slots": { "attack": { "source": "card.attack", "inset": 90 } } }"#,
        SHEET,
    )
}

fn request(id: &str, changes: Value) -> Value {
    json!({ "id": id, "label": id, "changes": changes })
}

fn type_in(card: &str, value: &str) -> Value {
    json!([{ "op": "cell", "card": card, "column": "rules", "value": value }])
}

#[test]
fn a_request_that_comes_again_changes_nothing_even_after_a_restart() {
    let game = game();
    let requests = [
        (
            "edit",
            request(
                "a",
                json!([{ "op": "add_cards", "deck": "main", "rows": [{ "name": "Elk" }] }]),
            ),
        ),
        (
            "edit",
            request(
                "b",
                json!([{ "op": "add_column", "deck": "main", "header": "Lore" }]),
            ),
        ),
        (
            "edit",
            request(
                "c",
                json!([{ "op": "delete_cards", "cards": ["main/fox"] }]),
            ),
        ),
        ("undo", json!({ "id": "d" })),
        ("undo", json!({ "id": "e" })),
        ("redo", json!({ "id": "f" })),
    ];
    let studio = Studio::open(&game);
    for (route, body) in &requests {
        let first = studio.post(route, body);
        let sheet = game.text("cards.csv");
        let second = studio.post(route, body);
        assert!(first["revision"].is_number(), "{first}");
        assert_eq!(
            [&second["added"], &second["history"]],
            [&first["added"], &first["history"]]
        );
        assert_eq!(game.text("cards.csv"), sheet);
    }
    let sheet = game.text("cards.csv");
    assert_eq!(
        sheet,
        "Name,Attack,Rules,Lore\nFox,1,Run from a fight.\nOwl,2,Look at the top card.\nElk,,\n"
    );
    drop(studio);
    assert_eq!(
        Studio::open(&game).post("edit", &requests[0].1)["added"],
        json!(["main/elk"])
    );
    assert_eq!(game.text("cards.csv"), sheet);
}

#[test]
fn an_edit_to_a_locked_or_missing_file_is_told_to_wait_and_changes_nothing() {
    let game = game();
    let studio = Studio::open(&game);
    let rename = request(
        "a",
        json!([{ "op": "rename_column", "deck": "main", "column": "attack", "header": "Might" }]),
    );
    let status = |studio: &Studio| {
        studio
            .send("POST", "edit", rename.to_string().as_bytes())
            .target
    };
    let template = File::open(game.path("templates/card.json")).unwrap();
    template.lock().unwrap();
    assert_eq!(status(&studio), "423");
    assert_eq!(game.text("cards.csv"), SHEET);
    drop(template);

    std::fs::rename(game.path("cards.csv"), game.path("../away.csv")).unwrap();
    assert_eq!(status(&studio), "423");
    drop(studio);
    let studio = Studio::open(&game);
    assert_eq!(status(&studio), "423");
    game.write("cards.csv", SHEET);
    assert_eq!(status(&studio), "200");
    assert!(game.text("templates/card.json").contains("card.might"));
}

#[test]
fn a_kill_leaves_all_of_an_edits_files_or_none() {
    const FILES: usize = 40;
    let rounds: u64 = std::env::var("OVERHAND_SEEDS").map_or(4, |rounds| rounds.parse().unwrap());
    let write = |number: usize| json!({ "op": "text", "file": format!("notes/{number}.txt"), "text": "new" });
    let edit = request("a", (0..FILES).map(write).collect());
    for round in 0..rounds {
        let game = game();
        for number in 0..FILES {
            game.write(&format!("notes/{number}.txt"), "old");
        }
        let new_files = || {
            (0..FILES)
                .filter(|number| game.text(&format!("notes/{number}.txt")) == "new")
                .count()
        };
        let studio = Studio::open(&game);
        let line = format!("POST /{}/api/edit", studio.token);
        let host = studio.host.clone();
        let body = edit.to_string();
        let sender = std::thread::spawn(move || {
            Studio::exchange(&host, &line, &format!("Host: {host}"), body.as_bytes())
        });
        // The kill comes as soon as a file somewhere along the edit has been replaced.
        let watched = format!("notes/{}.txt", round as usize * 7 % FILES);
        while game.text(&watched) == "old" && !sender.is_finished() {
            std::thread::sleep(Duration::from_micros(20));
        }
        drop(studio);
        sender.join().unwrap();

        game.ok("list");
        assert!(
            [0, FILES].contains(&new_files()),
            "{} files are new",
            new_files()
        );
        Studio::open(&game).post("edit", &edit);
        assert_eq!(new_files(), FILES);
    }
}

#[test]
fn undo_keeps_what_another_program_changed_in_other_cells() {
    let game = game();
    let studio = Studio::open(&game);
    studio.edit(json!([{ "op": "delete_cards", "cards": ["main/fox"] }]));
    studio.edit(type_in("main/owl", "Look at two cards."));
    game.edit("cards.csv", "Owl,2", "Owl,7");
    studio.post("undo", &json!({}));
    studio.post("undo", &json!({}));
    assert_eq!(game.text("cards.csv"), SHEET.replace("Owl,2", "Owl,7"));
    assert_eq!(studio.each("key"), ["main/fox", "main/owl"]);

    studio.edit(type_in("main/fox", "Mine."));
    game.edit("cards.csv", "Mine.", "Theirs.");
    assert_eq!(studio.post("undo", &json!({}))["kind"], "conflict");
    assert!(game.text("cards.csv").contains("Theirs."));
}

#[test]
fn the_studio_sees_a_linked_look_up_table_change_though_another_run_fetched_it_first() {
    let server = Server::start();
    server.serve("/marks.csv", "text/csv", "Name,Mark\nFox,paw\n");
    let settings = format!(
        r#""tables": {{ "marks": {{ "sheet": "{}/marks.csv" }} }}"#,
        server.url
    );
    let template =
        r#"{ "slots": { "mark": { "source": "tables.marks[card.name].mark", "inset": 90 } } }"#;
    let game = Game::new(template, "Name\nFox\n").settings(&settings);
    let studio = Studio::open(&game);
    let before = studio.draw(json!({ "card": "main/fox" }))["front"]["hash"].take();
    server.serve("/marks.csv", "text/csv", "Name,Mark\nFox,claw\n");
    game.ok("list");
    studio.until("game", |_| {
        studio.draw(json!({ "card": "main/fox" }))["front"]["hash"] != before
    });
}

#[test]
fn a_font_that_cannot_be_fetched_is_an_error_and_never_a_print_of_boxes() {
    let asked = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let log = asked.clone();
    let mirror = listen(move |_, request| {
        log.lock().unwrap().push(request.target.clone());
        (404, "X: y".to_owned(), Vec::new())
    });
    let game = Game::sheet("Name,Rules,Notes\n火,もえる,\n水,流,\nFox,Run.,狐\n")
        .with_variable("OVERHAND_FONT_URL", mirror);
    game.ok("list cards.csv");
    assert!(asked.lock().unwrap().is_empty());
    let run = game.run("render cards.csv --dpi 20");
    assert_eq!(run.code, 1);
    assert!(
        run.kinds().iter().all(|kind| kind == "missing_font"),
        "{}",
        run.report["problems"]
    );
    assert!(run.message().contains("overhand add font \"Noto Sans JP\""));
    assert_eq!(game.files("out/cards/main"), ["fox.png"]);
    assert_eq!(
        Game::sheet("Name\nFox")
            .with("game.json", r#"{ "name": "狐" }"#)
            .run("print --manifest")
            .kinds(),
        ["missing_font"]
    );
    let asked = asked.lock().unwrap();
    assert!(
        asked.len() == 1 && asked[0].contains("NotoSansJP"),
        "{asked:?}"
    );
}
