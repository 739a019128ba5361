//! Sheets, art and fonts behind a link.

use crate::support::{Game, Picture, Server};

const EXPORT: &str = "/spreadsheets/d/abc/export?format=csv&gid=7";

fn linked(server: &Server) -> Game {
    let link = format!("{}/spreadsheets/d/abc/edit#gid=7", server.url);
    Game::empty().with("game.json", format!(r#"{{ "decks": [{{ "sheet": "{link}" }}] }}"#))
}

#[test]
fn a_shared_sheet_is_read_afresh_and_then_works_offline() {
    let server = Server::start();
    let game = linked(&server);
    server.redirect(EXPORT, "/download");
    for name in ["Fox", "Owl"] {
        server.serve("/download", "text/csv", format!("Name\n{name}"));
        assert_eq!(game.ok("list").each("/card/name"), [name]);
    }
    server.go_down();
    let run = game.run("list");
    assert_eq!((run.code, run.each("/card/name"), run.kinds()), (0, vec!["Owl".into()], vec!["cannot_fetch".into()]));
}

#[test]
fn a_private_sheets_sign_in_page_is_not_taken_for_cards() {
    let server = Server::start();
    server.redirect(EXPORT, "/signin");
    server.serve("/signin", "text/html; charset=utf-8", "<!doctype html><title>Sign in</title>");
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
    let template =
        r#"{ "canvas": { "width": 50, "height": 50 }, "slots": { "art": { "type": "image", "source": "card.art" } } }"#;
    let game = Game::new(template, &format!("Name,Art\nFox,{}/fox.png", server.url));
    let serve = |color| server.serve("/fox.png", "image/png", Picture::from_fn(50, 50, |_, _| color).png());
    assert_eq!(game.run("check").problems(), ["missing_image at cards.csv!B2"]);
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
    let downloads = std::fs::read_to_string(crate::support::in_repository("assets/fonts/downloads.txt")).unwrap();
    for line in downloads.lines().filter(|line| line.starts_with("noto-sans-kr ")) {
        server.serve(&format!("/{}", line.split(' ').nth(1).unwrap()), "font/ttf", "something else");
    }
    let game = Game::sheet("Name\nFox").with_variable("OVERHAND_FONT_URL", server.url.clone());
    let run = game.run_with(&["add", "font", "Noto Sans KR"]);
    assert!(run.code == 1 && run.message().contains("checksum") && !game.path("fonts").exists(), "{}", run.report);
}
