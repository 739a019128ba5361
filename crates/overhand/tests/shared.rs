//! Checks on data that the repository does not hold: `cargo test --test shared`, with `shared` beside it.

#[path = "shared/faults.rs"]
mod faults;
#[path = "shared/rules.rs"]
mod rules;
mod support;

use serde_json::Value;
use support::scryfall::Scryfall;
use support::table::Table;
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
        let worksheet = sheet["sheet"]
            .as_str()
            .into_iter()
            .flat_map(|name| ["--sheet", name]);
        let run = with_sheet(file).run_with(
            &["list", file]
                .into_iter()
                .chain(worksheet)
                .collect::<Vec<_>>(),
        );
        let copies = run
            .cards()
            .iter()
            .map(|card| card["copies"].as_u64().unwrap())
            .sum();
        for (found, wanted) in [
            (run.cards().len() as u64, &sheet["cards"]),
            (copies, &sheet["copies"]),
        ] {
            let [least, most] =
                [0, 1].map(|end| wanted.get(end).unwrap_or(wanted).as_u64().unwrap());
            assert!(
                (least..=most).contains(&found),
                "{file}: {found}, not {wanted}"
            );
        }
        let names = run.each("/card/name");
        for (found, wanted) in [
            (names.first(), &sheet["first_name"]),
            (names.last(), &sheet["last_name"]),
        ] {
            assert!(
                wanted.is_null() || found.map(String::as_str) == wanted.as_str(),
                "{file}: {found:?}, not {wanted}"
            );
        }
    }
}

#[test]
fn public_sheets_print_with_no_set_up() {
    let mut files = names_in(&in_repository("../shared/data/sheets"));
    files.retain(|name| name != "expect.json" && name != "SOURCES.tsv");
    assert!(!files.is_empty(), "no sheets were found to print");
    let mirror = font_mirror();
    for file in &files {
        let game = with_sheet(file).with_variable("OVERHAND_FONT_URL", mirror.url.clone());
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
fn the_contract_plays_from_its_folder_and_from_its_pack() {
    let game = Game::copy_of(&in_repository("../shared/contract"));
    assert_eq!(game.run("export pack").code, 0);
    for source in [".", "out/pack/contract.ohpack"] {
        let table = Table::open(&game, source);
        let [mut red, mut blue, mut guest] =
            ["red", "blue", "spectator"].map(|who| table.join(who));
        assert_eq!(
            [&red, &blue, &guest].map(|viewer| viewer.text("howTo")),
            ["Play a card or pass, red", "Wait, blue", "Watch the game"]
        );
        assert!(
            blue.press("moves", "end", &[]).is_some() && red.press("moves", "end", &[]).is_none()
        );
        guest.catch_up();
        assert_eq!(guest.text("round"), "Round 2");
        assert!(guest.has_heard("Round 2 begins") && !guest.has_heard("Play a card"));
        assert_eq!(blue.press("moves", "end", &[]), None);
    }
    assert_eq!(
        Table::open(&game, "--variant unscripted")
            .join("red")
            .widgets(),
        [""; 0]
    );
}

#[test]
fn the_contract_renders_in_every_language_and_variant() {
    let game = Game::copy_of(&in_repository("../shared/contract"));
    let run = game.run("render --all");
    assert!(
        run.kinds()
            .iter()
            .all(|kind| ["missing_translation", "outside_safe_zone"].contains(&&**kind)),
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

/// Stands in for the font mirror. `.ci/run` unpacks the fonts' packages into the folder that `FONT_PACKAGES` names.
fn font_mirror() -> Server {
    let server = Server::start();
    let packages = std::path::PathBuf::from(std::env::var("FONT_PACKAGES").unwrap());
    let downloads = std::fs::read_to_string(in_repository("assets/fonts/downloads.txt")).unwrap();
    for line in downloads.lines().filter(|line| line.starts_with("noto")) {
        let path = line.split(' ').nth(1).unwrap();
        let bytes = std::fs::read(packages.join(path)).unwrap();
        server.serve(&format!("/{path}"), "font/ttf", bytes);
    }
    server
}

#[test]
fn a_downloaded_font_gives_the_chinese_sheet_its_glyphs() {
    let server = font_mirror();
    let game = with_sheet("zblc_cardgame--卡牌.csv")
        .with_variable("OVERHAND_FONT_URL", server.url.clone());
    let fetched = game.print("");
    fetched.assert_sound();
    let text = fetched.text();
    assert!(
        text.chars()
            .any(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter))
    );

    // From then on it is in the cache, and a pack takes it along.
    server.go_down();
    let pack = game.ok("export pack").report["outputs"][0].take();
    let elsewhere = Game::empty().with("a.ohpack", game.bytes(pack.as_str().unwrap()));
    assert_eq!(elsewhere.print("a.ohpack").text(), text);
    assert_eq!(game.run_with(&["add", "font", "Noto Sans SC"]).code, 0);
    assert_eq!(game.print("").text(), text);
}

fn magic(file: &str) -> String {
    std::fs::read_to_string(in_repository("../shared/data/magic").join(file)).unwrap()
}

fn real_cards() -> Vec<Value> {
    serde_json::from_str(&magic("cards.json")).unwrap()
}

#[test]
fn public_decklists_give_the_expected_copies() {
    for list in serde_json::from_str::<Vec<Value>>(&magic("decklists/expect.json")).unwrap() {
        let file = list["file"].as_str().unwrap();
        let game = Game::empty();
        game.copy_in(
            &in_repository("../shared/data/magic/decklists").join(file),
            file,
        );
        let run = game.ok(&format!("list {file}"));
        for deck in ["main", "side"] {
            let copies = run
                .cards()
                .iter()
                .filter(|card| card["deck"] == deck)
                .map(|card| card["copies"].as_u64().unwrap());
            assert_eq!(copies.sum::<u64>(), list[deck], "{file} {deck}");
        }
        assert!(
            run.each("/card/name")
                .iter()
                .any(|name| list["first_name"] == **name),
            "{file}"
        );
    }
}

/// How often each letter and digit outside a symbol occurs, which no line break, column or turn changes.
fn letters(text: &str) -> std::collections::BTreeMap<char, usize> {
    let mut counts = std::collections::BTreeMap::new();
    let outside = text
        .split('{')
        .map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest));
    outside
        .flat_map(str::chars)
        .filter(char::is_ascii_alphanumeric)
        .for_each(|letter| *counts.entry(letter.to_ascii_lowercase()).or_default() += 1);
    counts
}

#[test]
fn every_real_card_paints_in_every_style_with_all_its_words() {
    let retyped: Vec<Value> = serde_json::from_str(&magic("cards-retyped.json")).unwrap();
    let cards = [real_cards(), retyped].concat();
    let rows = cards.iter().map(|card| {
        format!(
            "\"{}\",{},{}\n",
            card["name"].as_str().unwrap().replace('"', "\"\""),
            card["id"],
            card["lang"]
        )
    });
    let game = Game::empty().with(
        "all.csv",
        format!("Name,Scryfall ID,Language\n{}", rows.collect::<String>()),
    );
    let mirror = font_mirror();
    let game = game.with_variable("OVERHAND_FONT_URL", mirror.url.clone());
    game.write("cards.json", Value::from(cards.clone()).to_string());
    for style in ["classic", "extended", "borderless", "full_art", "ink_saver"] {
        let run = game.run(&format!(
            "print all.csv --cards cards.json --style {style} --paper card --backs duplex"
        ));
        assert_eq!((run.code, run.cards().len()), (0, cards.len()));
        assert!(
            run.kinds()
                .iter()
                .all(|kind| ["missing_glyph", "no_official_text"].contains(&&**kind)),
            "{:?}",
            run.problems()
        );
        let text = game.pdf("out/print.pdf").text();
        let pages: Vec<&str> = text.split('\u{c}').collect();
        for (card, report) in run.cards().iter().enumerate().filter(|(_, report)| {
            !["ja", "ko", "zhs"]
                .iter()
                .any(|code| report["language"] == *code)
        }) {
            let rules = report["card"]["rules_text"].as_str().unwrap();
            let printed = pages[card * 2].to_lowercase();
            let joined = printed.replace(|c: char| !c.is_alphanumeric(), "");
            let counts = letters(&printed);
            let outside = rules
                .split('{')
                .map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest));
            for word in outside.flat_map(|text| text.split(|c: char| !c.is_alphanumeric())) {
                assert!(
                    joined.contains(&word.to_lowercase()),
                    "{style} {}: {word}",
                    report["id"]
                );
            }
            // What both halves end in is printed once.
            let is_once = report["card"]["halves"].is_array() && report["card"]["rules"] != "";
            assert!(
                is_once
                    || letters(rules)
                        .iter()
                        .all(|(letter, count)| counts.get(letter) >= Some(count)),
                "{style} {}",
                report["id"]
            );
        }
    }
}

#[test]
fn every_symbol_draws_offline() {
    let list: Value = serde_json::from_str(&magic("api/symbology.json")).unwrap();
    let symbols: Vec<&str> = list["data"]
        .as_array()
        .unwrap()
        .iter()
        .map(|symbol| symbol["symbol"].as_str().unwrap())
        .collect();
    let card = serde_json::json!([{ "id": "1", "name": "All", "layout": "normal", "oracle_text": symbols.join(" ") }]);
    let game = Game::empty()
        .with("deck.txt", "1 All")
        .with("cards.json", card.to_string());
    assert_eq!(
        game.ok("check deck.txt --cards cards.json")
            .each("/card/rules")[0]
            .matches("{icon:")
            .count(),
        symbols.len()
    );
}

#[test]
fn a_real_list_prints_from_replayed_cards() {
    let scryfall = Scryfall::start(real_cards());
    let game = Game::empty()
        .with("deck.dck", magic("decklists/xmage.dck"))
        .with_variable("OVERHAND_SCRYFALL_URL", scryfall.url.clone());
    let run = game.run("print deck.dck");
    assert!(
        run.code == 0 && run.kinds().iter().all(|kind| kind == "low_resolution"),
        "{:?}",
        run.problems()
    );
    game.pdf("out/print.pdf").assert_sound();
}

#[test]
fn nearly_all_of_the_corpus_becomes_the_right_cards() {
    let output = std::process::Command::new("python3")
        .arg(in_repository("../shared/data/corpus/score.py"))
        .arg(env!("CARGO_BIN_EXE_overhand"))
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    let last_line = report.lines().last().unwrap_or_default();
    let right: u32 = last_line.split(' ').next().unwrap().parse().unwrap();
    assert!(right >= 60, "{report}");
}
