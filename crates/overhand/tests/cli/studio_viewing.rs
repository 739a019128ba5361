//! What the studio shows, and how that follows the files.

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, Picture, Server};

const TEMPLATE: &str = r#"{ "slots": {
    "art": { "type": "image", "source": "card.art", "rect": [100, 100, 400, 200], "rotate": 90 },
    "name": { "type": "text", "source": "card.name", "rect": [60, 600, 300, 60], "size": 40 } } }"#;

fn open() -> (Game, Studio) {
    let game = Game::new(TEMPLATE, "Name,Notes,Art\nFox,a,fox.png\n")
        .with("art/fox.png", Picture::plain_png((800, 800), [255, 0, 255]));
    let studio = Studio::open(&game);
    (game, studio)
}

fn picture(game: &Game, studio: &Studio, hash: &Value) -> Picture {
    game.write(
        "../shown.png",
        studio
            .send(
                "GET",
                &format!("picture/{}/750", hash.as_str().unwrap()),
                b"",
            )
            .body,
    );
    game.picture("../shown.png")
}

#[test]
fn a_preview_is_the_rendered_card_and_a_draft_saves_nothing() {
    let (game, studio) = open();
    let hash = |cells: Value| {
        studio.draw(json!({ "card": "main/fox", "cells": cells }))["front"]["hash"].take()
    };
    assert!(picture(&game, &studio, &hash(json!({}))) == game.fronts("")[0]);
    assert_eq!(hash(json!({ "notes": "b" })), hash(json!({})));
    let draft = hash(json!({ "name": "Cat" }));
    assert!(game.text("cards.csv").contains("Fox"));
    studio.edit(json!([{ "op": "cell", "card": "main/fox", "column": "name", "value": "Cat" }]));
    assert_eq!(hash(json!({})), draft);
}

#[test]
fn a_face_comes_apart_round_its_turned_art() {
    let (game, studio) = open();
    let layers =
        studio.draw(json!({ "card": "main/fox", "with_art": true }))["front"]["art"][0].take();
    assert_eq!(
        [&layers["window"], &layers["placed"]],
        [
            &json!([100.0, 100.0, 400.0, 200.0]),
            &json!([100.0, 0.0, 400.0, 400.0])
        ]
    );
    let [under, mask, over] =
        ["under", "mask", "over"].map(|layer| picture(&game, &studio, &layers[layer]));
    assert_eq!(
        mask.area_where(|x, y| mask.pixels[y * 750 + x][3] > 128),
        game.fronts("")[0].area_of([255, 0, 255])
    );
    assert!(under.ink().is_none() && over.ink().unwrap().top > 600);
}

#[test]
fn an_svg_can_be_framed_in_a_template_that_knows_nothing_of_framing() {
    let (game, studio) = open();
    game.write(
        "art/tall.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 2"><rect width="1" height="2"/></svg>"#,
    );
    studio.edit(json!([{ "op": "art", "card": "main/fox", "image": "art/tall.svg", "focus": [0, 0], "zoom": 2 }]));
    let layers =
        studio.draw(json!({ "card": "main/fox", "with_art": true }))["front"]["art"][0].take();
    assert_eq!(
        [&layers["window"], &layers["placed"]],
        [
            &json!([100.0, 100.0, 400.0, 200.0]),
            &json!([100.0, 100.0, 800.0, 1600.0])
        ]
    );
}

#[test]
fn a_broken_file_keeps_the_last_good_picture_beside_its_problem() {
    let (game, studio) = open();
    let good = studio.draw(json!({ "card": "main/fox" }))["front"]["hash"].take();
    for file in ["templates/card.json", "game.json", "cards.csv"] {
        let text = game.text(file);
        game.write(file, "PK\u{3}\u{4}{");
        studio.until("problems", |checked| checked["problems"][0]["file"] == file);
        assert_eq!(
            studio.draw(json!({ "card": "main/fox" }))["front"]["hash"],
            good,
            "{file}"
        );
        game.write(file, text);
        studio.until("problems", |checked| {
            checked["is_current"] == true && checked["problems"] == json!([])
        });
    }
}

#[test]
fn a_save_by_renaming_is_noticed_and_its_problem_names_the_cell() {
    let (game, studio) = open();
    studio.get("game");
    game.write(
        "~tmp",
        format!("Name,Notes,Art\n{},a,fox.png\n", "Fox ".repeat(40)),
    );
    std::fs::rename(game.path("~tmp"), game.path("cards.csv")).unwrap();
    let problem = studio.until("problems", |checked| {
        checked["problems"][0]["kind"] == "text_overflow"
    })["problems"][0]
        .take();
    assert_eq!(
        [&problem["card"], &problem["column"], &problem["slot"]],
        ["main/fox", "name", "name"]
    );
}

#[test]
fn a_linked_sheet_reloads_by_itself() {
    let server = Server::start();
    let game = Game::empty();
    server.serve("/cards.csv", "text/csv", "Name,Cost\nFox,1\n");
    let studio = Studio::open(&game);
    assert_eq!(studio.get("game")["state"], "empty");
    studio.post(
        "start",
        &json!({ "link": format!("{}/cards.csv", server.url) }),
    );
    assert_eq!(studio.get("game")["decks"][0]["source"], "link");
    server.serve("/cards.csv", "text/csv", "Name,Cost\nOwl,1\n");
    studio.until("game", |game| game["decks"][0]["cards"][0]["name"] == "Owl");
}

#[test]
fn a_preview_of_the_print_is_not_recorded_and_a_print_is() {
    let (game, studio) = open();
    let printed = |kind: &str| studio.post("task", &json!({ "kind": kind, "changed": true }));
    assert_eq!(
        printed("preview")["outputs"],
        json!(["out/preview/print.pdf"])
    );
    assert_eq!(
        printed("print")["printed"],
        json!([{ "key": "main/fox", "name": "Fox", "copies": 1 }])
    );
    assert_eq!(printed("preview")["printed"], json!([]));
    game.write(
        "cards.csv",
        format!(
            "Name,Art\n{}",
            (0..200)
                .map(|number| format!("N{number},fox.png\n"))
                .collect::<String>()
        ),
    );
    let long = printed("preview");
    assert_eq!(
        (&long["pages"], long["printed"].as_array().unwrap().len()),
        (&json!(16), 200)
    );
    assert_eq!(
        studio.post("task", &json!({ "kind": "preview", "force": true }))["pages"],
        23
    );
    assert_eq!(
        studio.send("GET", "file/out/print.pdf", b"").body,
        game.bytes("out/print.pdf")
    );
}
