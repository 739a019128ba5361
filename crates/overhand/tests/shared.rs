//! Checks on data that the repository does not hold: `cargo test --test shared`, with `shared` beside it.

mod support;

use serde_json::Value;
use support::{Game, Server, in_repository, names_in};

fn with_sheet(file: &str) -> Game {
    let game = Game::empty();
    game.copy_in(&in_repository("../shared/data/sheets").join(file), file);
    game
}

#[test]
fn public_sheets_give_the_expected_cards() {
    let expected = std::fs::read(in_repository("../shared/data/sheets/expect.json")).unwrap();
    for sheet in serde_json::from_slice::<Vec<Value>>(&expected).unwrap() {
        let file = sheet["file"].as_str().unwrap();
        let worksheet = sheet["sheet"].as_str().into_iter().flat_map(|name| ["--sheet", name]);
        let run = with_sheet(file).run_with(&["list", file].into_iter().chain(worksheet).collect::<Vec<_>>());
        let copies = run.cards().iter().map(|card| card["copies"].as_u64().unwrap()).sum();
        for (found, wanted) in [(run.cards().len() as u64, &sheet["cards"]), (copies, &sheet["copies"])] {
            let [least, most] = [0, 1].map(|end| wanted.get(end).unwrap_or(wanted).as_u64().unwrap());
            assert!((least..=most).contains(&found), "{file}: {found}, not {wanted}");
        }
        let names = run.each("/card/name");
        for (found, wanted) in [(names.first(), &sheet["first_name"]), (names.last(), &sheet["last_name"])] {
            assert!(
                wanted.is_null() || found.map(String::as_str) == wanted.as_str(),
                "{file}: {found:?}, not {wanted}"
            );
        }
    }
}

#[test]
fn public_sheets_print_with_no_set_up() {
    let files = names_in(&in_repository("../shared/data/sheets"));
    for file in files.iter().filter(|name| !["expect.json", "SOURCES.tsv"].contains(&name.as_str())) {
        let game = with_sheet(file);
        let run = game.run_with(&["print", file]);
        assert!(
            run.code == 0 && !run.kinds().contains(&"outside_safe_zone".to_owned()),
            "{file}: {:?}",
            run.problems()
        );
        game.pdf("out/print.pdf").assert_sound();
    }
}

#[test]
fn the_contract_renders_in_every_language_and_variant() {
    let game = Game::copy_of(&in_repository("../shared/contract"));
    let run = game.run("render --all");
    assert!(
        run.kinds().iter().all(|kind| ["missing_translation", "outside_safe_zone"].contains(&&**kind)),
        "{:?}",
        run.problems()
    );
    let mut paths = [run.each("/files/0/path"), run.each("/files/1/path")].concat();
    paths.sort();
    paths.dedup();
    assert!(paths.len() == 48 && paths.iter().all(|path| game.picture(path).ink().is_some()));
    assert_eq!(game.run("print").code, 0);
    game.pdf("out/print.pdf").assert_sound();
}

/// `.ci/run` unpacks the font's package into the folder that `NOTO_SANS_SC` names.
#[test]
fn a_downloaded_font_gives_the_chinese_sheet_its_glyphs() {
    let (server, package) = (Server::start(), std::path::PathBuf::from(std::env::var("NOTO_SANS_SC").unwrap()));
    let downloads = std::fs::read_to_string(in_repository("assets/fonts/downloads.txt")).unwrap();
    for path in downloads.lines().filter_map(|line| line.strip_prefix("noto-sans-sc ")?.split(' ').next()) {
        let inside = path.splitn(3, '/').last().unwrap();
        server.serve(&format!("/{path}"), "font/ttf", std::fs::read(package.join(inside)).unwrap());
    }
    let game = with_sheet("zblc_cardgame--卡牌.csv").with_variable("OVERHAND_FONT_URL", server.url.clone());
    assert!(game.run("check").kinds().contains(&"missing_glyph".to_owned()));
    assert_eq!(game.run_with(&["add", "font", "Noto Sans SC"]).code, 0);
    game.print("").assert_sound();
}
