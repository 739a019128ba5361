//! Inputs that once went wrong. Each test is named after its folder, and holds it to that folder's `EXPECT.txt`.

use crate::support::{Game, Picture, in_repository};

/// A copy of one of the folders.
fn fault(folder: &str) -> Game {
    Game::copy_of(&in_repository("../shared/data/faults").join(folder))
}

/// The words that a folder's `cards.csv` prints, with one space between them.
fn printed_words(folder: &str) -> String {
    let text = fault(folder).print("cards.csv").text();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The front of the first card in a folder's `pics`, as MakePlayingCards gets it.
fn exported_front(folder: &str) -> Picture {
    let game = fault(folder);
    game.picture(&game.ok("export mpc pics").each("/files/0/path")[0])
}

// Decklists.

#[test]
fn count_after_name() {
    let run = fault("count-after-name").ok("list deck.txt");
    assert_eq!(run.each("/id"), ["negate", "counterspell", "island"]);
    assert_eq!(run.each("/copies"), ["3", "4", "20"]);
}

#[test]
fn front_column_decklist() {
    let run = fault("front-column-decklist").ok("render deck.csv --cards cards.json");
    assert_eq!(run.each("/template"), ["builtin.normal"; 2]);
    assert_eq!(run.each("/copies"), ["2", "3"]);
}

#[test]
fn printing_swapped_silently() {
    let run = fault("printing-swapped-silently").run("render deck.txt --cards cards.json");
    assert_eq!(run.report["problems"][0]["level"], "warning");
    assert!(run.message().contains("OHV 1") && run.message().contains("SEA 7"));
}

#[test]
fn token_by_parent_set() {
    let run = fault("token-by-parent-set").ok("render deck.txt --cards cards.json");
    assert_eq!(run.each("/card/stats"), ["1/1", "4/5"]);
}

#[test]
fn loyalty_in_text() {
    let run = fault("loyalty-in-text").ok("render deck.txt --cards cards.json");
    let rules = &run.each("/card/rules")[0];
    assert!(
        rules.contains(":DOWN2}") && rules.contains(":UP1}"),
        "{rules}"
    );
}

// Pictures.

#[test]
fn decomposed_file_name() {
    fault("decomposed-file-name").ok("render cards.csv");
}

#[test]
fn name_ending_in_back() {
    let run = fault("name-ending-in-back").ok("list pics");
    assert_eq!(run.each("/id"), ["fight", "fight-back", "owl"]);
}

#[test]
fn pictures_skipped_silently() {
    let run = fault("pictures-skipped-silently").ok("check pics");
    assert_eq!(run.each("/id"), ["elk", "fox", "hen", "owl"]);
}

#[test]
fn round_corners_bleed() {
    let corner = exported_front("round-corners-bleed").crop(0, 0, 70, 70);
    assert_eq!(corner.area_where(|x, y| corner.at(x, y) != [0; 3]), None);
}

#[test]
fn scan_sizes_split() {
    let pdf = fault("scan-sizes-split").print("pics");
    assert_eq!(pdf.text().matches('\u{c}').count(), 1);
}

#[test]
fn seam_at_cut() {
    let front = exported_front("seam-at-cut");
    assert!((0..45).chain(770..816).all(|x| front.at(x, 500) == [0; 3]));
}

#[test]
fn svg_flowed_text() {
    let run = fault("svg-flowed-text").run("render cards.csv");
    assert!(run.code == 0 && run.message().contains("Keep out"));
}

// Text.

#[test]
fn japanese_told_chinese_font() {
    let run = fault("japanese-told-chinese-font").run("check cards.csv");
    let said = run.report["problems"].to_string();
    assert!(said.contains("Noto Sans JP") && !said.contains("Noto Sans SC"));
}

#[test]
fn leading_apostrophe() {
    assert!(printed_words("leading-apostrophe").contains("’90s. Get ’em, ’tis"));
}

#[test]
fn no_break_after_slash() {
    let words = printed_words("no-break-after-slash");
    assert!(
        words.contains("]/ [") && words.contains("[Amber]"),
        "{words}"
    );
}

// Reading a sheet.

/// The parts of the columns of each deck in a folder's sheet.
fn parts_read(folder: &str, file: &str) -> Vec<String> {
    let run = fault(folder).run(&format!("list {file}"));
    let mut decks = Vec::new();
    for deck in run.report["decks"].as_array().unwrap() {
        let columns = deck["columns"].as_array().unwrap().iter();
        let parts: Vec<&str> = columns.map(|own| own["part"].as_str().unwrap()).collect();
        decks.push(parts.join(" "));
    }
    decks
}

#[test]
fn columns_and_worksheets_that_were_misread() {
    for (folder, expected) in [
        ("copies-header-phrase", "name copies rules"),
        ("dice-columns-as-steps", "name line line line line"),
        ("first-column-not-name", "name rules"),
        ("index-as-stat", "footer type rules"),
        ("paired-costs", "name line line line line"),
        ("unheaded-count-column", "copies name rules"),
        ("unit-id-hidden", "line type stat name"),
    ] {
        assert_eq!(parts_read(folder, "cards.csv"), [expected], "{folder}");
    }
    for (folder, expected) in [
        ("excel-copy-worksheet", &["name cost rules"][..]),
        ("formula-rules-left-off", &["name tag tag stat line rules"]),
        ("looked-up-stats", &["name stat stat line"]),
        (
            "numbered-lines-worksheet",
            &["name rules", "footer step step step"],
        ),
        ("typed-stat-left-off", &["name type stat stat rules"]),
    ] {
        assert_eq!(parts_read(folder, "cards.xlsx"), expected, "{folder}");
    }
}

#[test]
fn group_header_lost() {
    let pdf = fault("group-header-lost").print("cards.xlsx --only stove");
    let words = pdf.text().to_lowercase().replace(char::is_whitespace, "");
    assert!(
        words.contains("givesheat") && words.contains("needswater"),
        "{words}"
    );
}

#[test]
fn text_file_named_xlsx() {
    assert_eq!(
        fault("text-file-named-xlsx")
            .run("check cards.xlsx")
            .kinds(),
        ["bad_sheet"]
    );
}

#[test]
fn unquoted_commas() {
    let words = printed_words("unquoted-commas");
    assert!(
        words.contains("The roof leaks, so pay 4 coins, or lose your next turn."),
        "{words}"
    );
}

// Legibility.

#[test]
fn overflow_overprints() {
    let words = printed_words("overflow-overprints");
    assert_eq!(words.matches("The mist thickens").count(), 9);
    assert!(words.contains("Thirty paces") && words.contains("Until the next dawn"));
}

#[test]
fn two_line_name() {
    let pdf = fault("two-line-name").print("cards.csv --paper card");
    for page in 1..=4 {
        let words = pdf.words(page);
        let large = words
            .iter()
            .filter(|word| word.area[3] - word.area[1] > 14.0);
        assert!(large.count() >= 2, "{page}");
    }
}

#[test]
fn landscape_back_differs() {
    let game = fault("landscape-back-differs");
    let files = game.ok("export tts").each("/files/1/hash");
    assert_eq!(files[0], files[1]);
}
