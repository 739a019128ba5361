//! `export pack`, and opening what it makes.

use std::io::{Cursor, Read as _, Write as _};

use serde_json::json;

use crate::support::table::Table;
use crate::support::{Game, Picture, Server, listen, workbook};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_pack_plays_elsewhere_and_holds_only_what_the_game_uses() {
    let layout = json!({ "widgets": [{ "id": "crest", "kind": "status", "theme": { "icon_image": "ui/crest.png" } }], "previews": [{ "name": "Spoiler" }] });
    let game = Game::scripted(layout, "table.onStart(() => table.say(table.variant));")
        .with("diary.txt", "mine");
    game.write("ui/crest.png", Picture::plain_png((8, 8), [9, 9, 9]));
    game.write("state/playtest.json", "{}");
    game.ok("export pack");
    let mut zip = zip::ZipArchive::new(Cursor::new(game.bytes("out/pack/trial.ohpack"))).unwrap();
    let names: Vec<String> = (0..zip.len())
        .map(|at| String::from_utf8_lossy(zip.by_index(at).unwrap().name_raw()).into_owned())
        .collect();
    assert_eq!(
        names,
        [
            "pack.json",
            "game.json",
            "packed/cards.json",
            "scripts/game.js",
            "templates/card.json",
            "ui/crest.png",
            "ui/hud.layout.json"
        ]
    );
    let mut packed = String::new();
    zip.by_name("ui/hud.layout.json")
        .unwrap()
        .read_to_string(&mut packed)
        .unwrap();
    assert!(packed.contains("crest") && !packed.contains("Spoiler"));

    let elsewhere = Game::empty().with("trial.ohpack", game.bytes("out/pack/trial.ohpack"));
    assert_eq!(
        elsewhere.ok("render trial.ohpack").each("/files/0/hash"),
        game.ok("render").each("/files/0/hash")
    );
    let table = Table::open(&elsewhere, "trial.ohpack --variant quick");
    let red = table.join("red");
    assert_eq!((red.said(), red.widgets()), (vec!["quick"], vec!["crest"]));
    assert_eq!(
        table.get("red", "file/ui/crest.png").body,
        game.bytes("ui/crest.png")
    );
    assert_eq!(elsewhere.files(""), ["out", "trial.ohpack"]);
}

/// The names and the contents of all a pack's files.
fn everything_in(pack: Vec<u8>) -> String {
    let mut zip = zip::ZipArchive::new(Cursor::new(pack)).unwrap();
    let mut all = Vec::new();
    for at in 0..zip.len() {
        let mut file = zip.by_index(at).unwrap();
        all.extend(file.name_raw());
        file.read_to_end(&mut all).unwrap();
    }
    String::from_utf8_lossy(&all).into_owned()
}

#[test]
fn a_pack_has_its_art_inside_and_nothing_that_no_card_or_script_reads() {
    let server = Server::start();
    let picture = Picture::plain_png((900, 900), [200, 9, 9]);
    server.serve("/secret-fox.png", "image/png", picture.clone());
    let cards = format!(
        "Name,Name (es),Type,Copies,Art,Notes,Thoughts,Speed\n\
         Fox,Zorro,Beast,1,{}/secret-fox.png,secret note,A long secret line of prose.,swift\n\
         Secret draft,,Beast,0,art/secret-draft.png,,,\n\
         Owl,Búho,Beast,1,../secret-art/owl.png,,,slow\n\
         Secret boss,,Villain,1,art/secret-draft.png,,,",
        server.url
    );
    let kinds = "Kind,Ink,Plan\nBeast,#aa0000,secret plan\nSecret kind,#0000aa,";
    let book = workbook(&[
        ("Cards", &cards),
        (".Kinds", kinds),
        (".Money", "Item,Price\nsecret budget,9"),
    ]);
    server.serve("/secret-book.xlsx", "application/octet-stream", book);
    let template = json!({ "slots": {
        "art": { "type": "image", "source": "card.art", "rect": [0, 0, 750, 500] },
        "name": { "text": "{{ card.name }} {{ parts.number }}/{{ deck.count }}", "inset": [600, 90, 90, 90],
                  "color": "{{ tables.kinds[card.type].ink }}" },
    } });
    let settings = format!(
        "// a secret comment\n\"name\": \"Wood\", \"scripts\": [\"game.js\"],
         \"decks\": [{{ \"sheet\": \"{}/secret-book.xlsx\", \"where\": \"type == 'Beast'\" }}]",
        server.url
    );
    let game = Game::empty()
        .with("templates/card.json", template.to_string())
        .settings(&settings);
    game.write("templates/secret-idea.json", "{}");
    game.write("art/secret-draft.png", &picture);
    game.write("../secret-art/owl.png", &picture);
    game.write(
        "game.js",
        "table.onStart(() => table.say(table.cards('deck').map((card) => card.fields.speed).sort().join()));",
    );
    assert_eq!(game.run("export pack --allow ../secret-art").code, 0);
    let pack = game.bytes("out/pack/wood.ohpack");
    let inside = everything_in(pack.clone()).to_lowercase();
    assert!(
        inside.contains("zorro") && !inside.contains("secret") && !inside.contains("127.0.0.1"),
        "{inside}"
    );

    game.run("render --allow ../secret-art --only fox,owl --lang es --dpi 30");
    server.go_down();
    let elsewhere = Game::empty().with("wood.ohpack", pack);
    assert_eq!(
        elsewhere
            .ok("render wood.ohpack --lang es --dpi 30")
            .each("/id"),
        ["fox", "owl"]
    );
    for file in ["out/cards/main.es/fox.png", "out/cards/main.es/owl.png"] {
        assert!(elsewhere.bytes(file) == game.bytes(file), "{file}");
    }
    assert_eq!(
        Table::open(&elsewhere, "wood.ohpack").join("red").said(),
        ["slow,swift"]
    );
}

#[test]
fn a_pack_of_a_themed_game_or_a_decklist_draws_the_same_cards() {
    let emberwood = Game::copy_of(&crate::support::in_repository("examples/emberwood"));
    let decklist = Game::decklist("1 Mossback Stag\n");
    for (game, source, options) in [
        (&emberwood, ".", "--all"),
        (&decklist, "deck.txt --cards cards.json", ""),
    ] {
        let pack = game.run(&format!("export pack {source}")).report["outputs"][0].take();
        let elsewhere = Game::empty().with("a.ohpack", game.bytes(pack.as_str().unwrap()));
        let drawn = elsewhere.run(&format!("render a.ohpack --dpi 10 {options}"));
        assert_eq!(drawn.code, 0, "{}", drawn.report["problems"]);
        assert_eq!(
            drawn.each("/files/0/hash"),
            game.run(&format!("render {source} --dpi 10 {options}"))
                .each("/files/0/hash")
        );
    }
}

#[test]
fn a_pack_of_proxies_has_no_comment_nor_card_that_is_not_printed() {
    let list = "// a secret plan\nCommander\n1 Maren, Keeper of the Lighthouse\n\nDeck\n3 Mossback Stag #secret\n\nMaybeboard\n1 Secret Idea\n";
    let game = Game::proxies(list).with("owned.txt", "1 Mossback Stag\n4 Secret Treasure\n");
    game.change_json("game.json", |settings| {
        settings["decks"][0]["owned"] = "owned.txt".into()
    });
    game.write(
        "designs/secret-draft.json",
        game.bytes("designs/mossback-stag.json"),
    );
    let pack = game.run("export pack").report["outputs"][0].take();
    let pack = game.bytes(pack.as_str().unwrap());
    let inside = everything_in(pack.clone()).to_lowercase();
    assert!(
        [
            "secret plan",
            "#secret",
            "secret idea",
            "secret treasure",
            "secret-draft"
        ]
        .iter()
        .all(|word| !inside.contains(word))
    );
    assert!(inside.contains(",commander\n"));
    assert_eq!(
        Game::empty()
            .with("a.ohpack", pack)
            .run("list a.ohpack")
            .each("/copies"),
        ["1", "2"]
    );
}

#[test]
fn a_first_version_pack_asks_nothing_of_the_network_until_it_is_fetched() {
    let asked = std::sync::Arc::new(std::sync::atomic::AtomicUsize::new(0));
    let count = asked.clone();
    let url = listen(move |own, request| {
        count.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let sheet = format!("Name,Art\nFox,{own}/fox.png\n").into_bytes();
        let body = if request.target == "/fox.png" {
            Picture::plain_png((1200, 1200), [9, 9, 9])
        } else {
            sheet
        };
        (200, "X: y".to_owned(), body)
    });
    let settings = json!({ "decks": [{ "sheet": format!("{url}/cards.csv") }, { "sheet": "own.csv" }, { "decklist": "deck.txt" }] });
    let own = format!("Name,Art\nOwl,{url}/fox.png\n");
    let files = [
        ("pack.json", r#"{ "format": 1 }"#),
        ("game.json", &settings.to_string()),
        ("own.csv", &own),
        ("deck.txt", "1 Forest"),
    ];
    let game = Game::empty().with("a.ohpack", zipped(&files));
    let game = game
        .with_variable("OVERHAND_SCRYFALL_URL", url.clone())
        .with_variable("OVERHAND_FONT_URL", url);
    let run = game.run("check a.ohpack");
    assert!(
        run.code == 1 && run.message().contains("overhand fetch"),
        "{}",
        run.report["problems"]
    );
    assert_eq!(asked.load(std::sync::atomic::Ordering::Relaxed), 0);
    game.run("fetch a.ohpack");
    let run = game.run("check a.ohpack");
    assert_eq!(run.each("/id"), ["fox", "owl"]);
    assert!(!run.kinds().contains(&"missing_image".to_owned()));
}

#[test]
fn a_bare_sheet_packs_with_its_art() {
    let game = Game::sheet("Name,Art\nFox,fox.png\n")
        .with("fox.png", Picture::plain_png((1200, 1200), [200, 9, 9]));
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
    assert_eq!(
        (run.code, run.kinds(), game.path("out").exists()),
        (1, vec!["unknown_font".to_owned()], false)
    );
}

#[test]
fn a_damaged_newer_or_escaping_pack_is_refused() {
    let cases = [
        ("bad_pack", b"PK not a zip".to_vec()),
        ("bad_pack", zipped(&[("a.txt", "")])),
        (
            "bad_pack",
            zipped(&[
                ("pack.json", "{}"),
                ("game.json", "{}"),
                ("../../../../game/out.txt", ""),
            ]),
        ),
        (
            "newer_format",
            zipped(&[("pack.json", r#"{ "format": 3 }"#), ("game.json", "{}")]),
        ),
    ];
    for (kind, bytes) in cases {
        let game = Game::empty().with("a.ohpack", bytes);
        assert_eq!(game.run("list a.ohpack").kinds(), [kind]);
        assert_eq!(game.files(""), ["a.ohpack"]);
    }
}

#[test]
fn a_pack_does_not_tell_where_a_missing_picture_was() {
    let server = Server::start();
    let sheet = format!(
        "Name,Art\nFox,{}/secret.png\nOwl,../secret/owl.png\n",
        server.url
    );
    let game = Game::sheet(&sheet).with("game.json", r#"{ "name": "Wood" }"#);
    assert_eq!(game.run("export pack").kinds(), ["missing_image"; 2]);
    let inside = everything_in(game.bytes("out/pack/wood.ohpack"));
    assert!(
        inside.contains("Fox") && !inside.contains("secret"),
        "{inside}"
    );
}
