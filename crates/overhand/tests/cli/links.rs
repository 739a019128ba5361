//! Sheets, art and fonts behind a link.

use std::io::{Cursor, Write as _};

use serde_json::json;

use crate::support::studio::Studio;
use crate::support::{Game, HANG_UP, Picture, Server};

const DOCUMENTS: &str = "https://docs.google.com/spreadsheets/d";
const EXPORT: &str = "/spreadsheets/d/abc/export?format=csv&gid=7";
const WHOLE_EXPORT: &str = "/spreadsheets/d/abc/export?format=xlsx";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// A game whose deck is behind a link, with `server` standing in for Google.
fn linked_to(link: &str, server: &Server) -> Game {
    let game = Game::empty().with(
        "game.json",
        format!(r#"{{ "decks": [{{ "sheet": "{link}" }}] }}"#),
    );
    game.with_variable("OVERHAND_GOOGLE_URL", server.url.clone())
}

fn linked(server: &Server) -> Game {
    linked_to(&format!("{DOCUMENTS}/abc/edit#gid=7"), server)
}

/// An XLSX file of worksheets, each given as its name and its comma-separated rows.
fn workbook(worksheets: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    let mut sheets = String::new();
    let mut relations = String::new();
    for ((name, rows), number) in worksheets.iter().zip(1..) {
        sheets += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>"#);
        let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
        relations += &format!(
            r#"<Relationship Id="r{number}" Type="{kind}" Target="worksheets/sheet{number}.xml"/>"#
        );
        let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
        let row = |line: &'_ str| {
            format!(
                "<row>{}</row>",
                line.split(',')
                    .map(str::to_owned)
                    .map(cell)
                    .collect::<String>()
            )
        };
        let rows: String = rows.lines().map(row).collect();
        add(
            &format!("xl/worksheets/sheet{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
    }
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="r"><sheets>{sheets}</sheets></workbook>"#),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!("<Relationships>{relations}</Relationships>"),
    );
    zip.finish().unwrap().into_inner()
}

const BEASTS: &str = "Name,Cost,Rules\nFox,1,Run.\nOwl,2,Fly.";
const SPELLS: &str = "Name,Cost,Rules\nZap,1,Burn.\nMend,2,Heal.";

#[test]
fn a_link_without_a_tab_gives_every_tab_whether_it_is_shared_or_published() {
    let server = Server::start();
    for path in [WHOLE_EXPORT, "/spreadsheets/d/e/2PACX/pub?output=xlsx"] {
        server.serve(
            path,
            XLSX,
            workbook(&[("Beasts", BEASTS), ("Spells", SPELLS)]),
        );
    }
    for link in [
        "abc/edit?usp=sharing",
        "e/2PACX/pubhtml",
        "e/2PACX/pub?output=xlsx",
    ] {
        let run = linked_to(&format!("{DOCUMENTS}/{link}"), &server).ok("list");
        assert_eq!(
            run.each("/deck"),
            ["beasts", "beasts", "spells", "spells"],
            "{link}"
        );
    }
}

#[test]
fn a_link_to_a_tab_has_that_tab_as_its_deck_and_can_read_the_others() {
    let server = Server::start();
    let whole = workbook(&[
        ("Beasts", BEASTS),
        ("Spells", SPELLS),
        ("Costs", "Cost,Word\n1,cheap\n2,dear"),
    ]);
    for (link, tab, all) in [
        ("abc/edit?gid=7#gid=7", EXPORT, WHOLE_EXPORT),
        (
            "e/2PACX/pubhtml?gid=7&single=true",
            "/spreadsheets/d/e/2PACX/pub?gid=7&single=true&output=csv",
            "/spreadsheets/d/e/2PACX/pub?output=xlsx",
        ),
    ] {
        server.serve(tab, "text/csv", SPELLS);
        server.serve(all, XLSX, whole.clone());
        let game = linked_to(&format!("{DOCUMENTS}/{link}"), &server);
        let run = game.ok("list");
        assert_eq!(
            [run.each("/card/name"), run.each("/deck")],
            [["Zap", "Mend"], ["main", "main"]]
        );
        let dear = game.run_with(&[
            "list",
            "--where",
            "tables.costs[card.cost ~ ''].word == 'dear'",
        ]);
        assert_eq!(dear.each("/card/name"), ["Mend"], "{}", dear.report);
        assert_eq!(
            game.ok("list --sheet Beasts").each("/card/name"),
            ["Fox", "Owl"]
        );
    }
}

#[test]
fn each_refusal_of_a_sheet_has_its_own_advice() {
    let server = Server::start();
    for (statuses, advice) in [
        (&[401][..], "Anyone with the link"),
        (&[403], "Anyone with the link"),
        (&[404], "nothing at that address"),
        (&[400], "no such tab"),
        (&[500; 3], "answered 500; try again later"),
        (&[HANG_UP; 3], "the connection broke off"),
    ] {
        server.fail_next(statuses);
        let run = linked(&server).run("list");
        assert!(
            run.code == 1 && run.message().contains(advice),
            "{}",
            run.report
        );
        assert!(!run.message().contains(&server.url), "{}", run.message());
    }
}

#[test]
fn another_hosts_address_is_fetched_as_it_is_and_gets_no_advice_about_google() {
    let server = Server::start();
    let path = "/spreadsheets/old/cards.csv";
    let link = format!("{}{path}", server.url);
    server.serve(path, "text/html", "<title>Files</title>");
    let message = linked_to(&link, &server).run("list").message();
    assert!(
        message.contains("web page") && !message.contains("Google"),
        "{message}"
    );
    server.serve(path, "text/csv", BEASTS);
    assert_eq!(
        linked_to(&link, &server).ok("list").each("/card/name"),
        ["Fox", "Owl"]
    );
}

#[test]
fn a_busy_server_and_a_broken_connection_are_tried_again() {
    let server = Server::start();
    server.serve(
        "/fox.png",
        "image/png",
        Picture::plain_png((900, 900), [255, 0, 0]),
    );
    for failures in [[429, 503], [HANG_UP, 502]] {
        server.fail_next(&failures);
        Game::sheet(&format!("Name,Art\nFox,{}/fox.png", server.url)).ok("check cards.csv");
    }
}

/// An address on this computer at which nothing answers.
fn closed_port() -> String {
    format!(
        "127.0.0.1:{}",
        std::net::TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port()
    )
}

#[test]
fn being_offline_is_said_in_plain_words() {
    let nowhere = format!("http://{}", closed_port());
    let sheet = Game::empty().run(&format!("list {nowhere}/cards.csv"));
    let list = Game::decklist("1 Pine Forest\n")
        .with_variable("OVERHAND_SCRYFALL_URL", nowhere)
        .run("check deck.txt");
    for message in [sheet.message(), list.message()] {
        assert!(
            message.contains("the server cannot be reached") && !message.contains("os error"),
            "{message}"
        );
    }
}

#[test]
fn a_shared_sheet_is_read_afresh_and_then_works_offline() {
    let server = Server::start();
    let game = linked(&server);
    server.serve(WHOLE_EXPORT, XLSX, workbook(&[("Beasts", BEASTS)]));
    server.redirect(EXPORT, "/download");
    for name in ["Fox", "Owl"] {
        server.serve("/download", "text/csv", format!("Name\n{name}"));
        assert_eq!(game.ok("list").each("/card/name"), [name]);
    }
    server.go_down();
    let run = game.run("list");
    assert_eq!(
        (run.code, run.each("/card/name"), run.kinds()),
        (0, vec!["Owl".into()], vec!["cannot_fetch".into()])
    );
}

#[test]
fn the_studio_lists_each_tab_of_a_link_once_and_makes_another_a_deck() {
    let server = Server::start();
    let tabs = workbook(&[("Beasts", BEASTS), ("Spells", SPELLS)]);
    server.serve(WHOLE_EXPORT, XLSX, tabs);
    server.serve(EXPORT, "text/csv", BEASTS);
    let game = linked(&server);
    let studio = Studio::open(&game);
    let tables = studio.until("reading", |tables| tables[0]["deck"] == "main");
    assert_eq!(tables.as_array().unwrap().len(), 2, "{tables}");
    studio.edit(json!([{ "op": "set_deck", "table": tables[1]["id"], "is_deck": true }]));
    let names = game.ok("list").each("/card/name");
    assert_eq!(names, ["Fox", "Owl", "Zap", "Mend"]);
    assert_eq!(studio.get("reading").as_array().unwrap().len(), 2);
}

#[test]
fn a_private_sheets_sign_in_page_is_not_taken_for_cards() {
    let server = Server::start();
    server.redirect(EXPORT, "/signin");
    server.serve(
        "/signin",
        "text/html; charset=utf-8",
        "<!doctype html><title>Sign in</title>",
    );
    let run = linked(&server).run("list");
    assert!(
        run.code == 1 && run.cards().is_empty() && run.message().contains("Anyone with the link"),
        "{}",
        run.report
    );
}

#[test]
fn linked_art_is_kept_until_it_is_fetched_again() {
    let server = Server::start();
    let template = r#"{ "canvas": { "width": 50, "height": 50 }, "slots": { "art": { "type": "image", "source": "card.art" } } }"#;
    let game = Game::new(template, &format!("Name,Art\nFox,{}/fox.png", server.url));
    let serve = |color| {
        server.serve(
            "/fox.png",
            "image/png",
            Picture::from_fn(50, 50, |_, _| color).png(),
        )
    };
    assert_eq!(
        game.run("check").problems(),
        ["missing_image at cards.csv!B2"]
    );
    serve([255, 0, 0]);
    game.ok("check");
    serve([0, 0, 255]);
    assert!(game.fronts("")[0].is(9, 9, [255, 0, 0]));
    game.ok("fetch");
    server.go_down();
    assert!(game.fronts("")[0].is(9, 9, [0, 0, 255]));
}

#[test]
fn a_downloaded_font_must_have_its_checksum() {
    let server = Server::start();
    let downloads =
        std::fs::read_to_string(crate::support::in_repository("assets/fonts/downloads.txt"))
            .unwrap();
    for line in downloads
        .lines()
        .filter(|line| line.starts_with("noto-sans-kr "))
    {
        server.serve(
            &format!("/{}", line.split(' ').nth(1).unwrap()),
            "font/ttf",
            "something else",
        );
    }
    let game = Game::sheet("Name\nFox").with_variable("OVERHAND_FONT_URL", server.url.clone());
    let run = game.run_with(&["add", "font", "Noto Sans KR"]);
    assert!(
        run.code == 1 && run.message().contains("checksum") && !game.path("fonts").exists(),
        "{}",
        run.report
    );
}
