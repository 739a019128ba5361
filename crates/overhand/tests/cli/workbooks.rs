//! Workbooks: the emphasis and pictures in them, and edits to them that LibreOffice then opens.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::process::Command;

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, in_repository};

const RED: [u8; 3] = [220, 30, 30];
const GREEN: [u8; 3] = [30, 180, 60];
const BLUE: [u8; 3] = [30, 60, 220];
const RED_WORDS: [u8; 3] = [192, 0, 0];
const TEMPLATE: &str = r##"{ "canvas": { "width": 600, "height": 600 }, "slots": {
    "art": { "type": "image", "source": "card.art", "optional": true, "rect": [50, 50, 500, 200] },
    "rules": { "type": "richtext", "source": "card.rules_text", "rect": [50, 270, 500, 280], "size": 50 }
} }"##;

/// A game whose deck is a fixture, in the format that `file` names.
fn game(fixture: &str, file: &str) -> Game {
    let settings =
        json!({ "decks": [{ "sheet": file }], "card_layout": { "template_default": "card" } });
    let game = Game::empty()
        .with("game.json", settings.to_string())
        .with("templates/card.json", TEMPLATE);
    let path = in_repository(&format!(
        "crates/overhand/tests/cli/fixtures/workbooks/{fixture}"
    ));
    game.copy_in(&path, "cards.xlsx");
    if let Some(format @ ("ods" | "xls")) = file.strip_prefix("cards.") {
        game.write(file, saved_by_libreoffice(&game, "cards.xlsx", format));
    }
    game
}

/// What LibreOffice writes when it opens a file and saves it in a format.
pub fn saved_by_libreoffice(game: &Game, file: &str, format: &str) -> Vec<u8> {
    let output = Command::new("soffice")
        .arg(format!(
            "-env:UserInstallation=file://{}",
            game.path("").parent().unwrap().join("office").display()
        ))
        .args(["--headless", "--convert-to", format, "--outdir"])
        .args([game.path("../saved"), game.path(file)])
        .output()
        .expect("LibreOffice is installed");
    assert!(output.status.success(), "{output:?}");
    game.bytes(&format!("../saved/cards.{format}"))
}

fn parts(workbook: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut parts = BTreeMap::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        parts.insert(
            String::from_utf8_lossy(entry.name_raw()).into_owned(),
            bytes,
        );
    }
    parts
}

fn all_text(workbook: &[u8]) -> String {
    String::from_utf8_lossy(&parts(workbook).into_values().collect::<Vec<_>>().concat())
        .into_owned()
}

fn art_colors(game: &Game, options: &str) -> Vec<[u8; 3]> {
    game.fronts(options)
        .iter()
        .map(|front| front.at(300, 150))
        .collect()
}

fn cell(card: &str, column: &str, value: &str) -> Value {
    json!({ "op": "cell", "card": format!("main/{card}"), "column": column, "value": value })
}

/// The change that the page sends to duplicate the card at this position.
fn duplicate(studio: &Studio, position: usize) -> Value {
    let view = studio.get("game");
    let deck = &view["decks"][0];
    let card = &deck["cards"][position];
    let mut row = json!({});
    for (at, column) in deck["columns"].as_array().unwrap().iter().enumerate() {
        row[column["id"].as_str().unwrap()] = card["cells"][at].clone();
    }
    json!({ "op": "add_cards", "deck": "main", "after": card["key"], "rows": [row] })
}

#[test]
fn emphasis_and_pictures_reach_the_card_and_its_pack() {
    let game = game("styled.xlsx", "cards.xlsx");
    let list = game.ok("list");
    assert_eq!(list.each("/card/name"), ["Fox", "Owl", "Elk"]);
    assert_eq!(
        list.each("/card/rules_text")[0],
        "Guard. Deal 2 damage to a foe."
    );
    assert!(
        list.report["notes"]
            .to_string()
            .contains("`Bee` is struck out")
    );
    assert_eq!(art_colors(&game, ""), [RED, GREEN, BLUE]);

    let styled = game.fronts("").remove(0);
    let art = &list.each("/card/art")[0];
    let markup = "**Guard.** Deal <color #c00000>2 damage</color> to a *foe*.";
    let twin = Game::new(TEMPLATE, &format!("Name,Rules,Art\nFox,{markup},{art}\n"))
        .with(art, crate::support::Picture::plain_png((1200, 900), RED));
    assert_eq!(styled.distance(&twin.fronts("")[0], 1), 0.0);

    game.ok("export pack -o ../cards.ohpack");
    let packed = parts(&game.bytes("../cards.ohpack"));
    assert_eq!(
        packed
            .keys()
            .filter(|name| name.starts_with("packed/") && name.ends_with(".png"))
            .count(),
        3
    );
    let other = Game::empty().with("cards.ohpack", game.bytes("../cards.ohpack"));
    assert_eq!(styled.distance(&other.fronts("cards.ohpack")[0], 1), 0.0);
}

#[test]
fn an_old_workbook_has_its_emphasis_too() {
    let game = game("styled.xlsx", "cards.xls");
    assert_eq!(
        game.ok("list").each("/card/rules_text"),
        [
            "Guard. Deal 2 damage to a foe.",
            "Draw 2 cards.",
            "Draw 3 cards."
        ]
    );
    assert!(game.fronts("")[0].area_of(RED_WORDS).is_some());
}

#[test]
fn a_typed_cell_changes_one_part_and_is_undone_to_the_byte() {
    let game = game("styled.xlsx", "cards.xlsx");
    let original = game.bytes("cards.xlsx");
    let studio = Studio::open(&game);
    studio.edit(json!([
        cell("fox", "rules", "Guard. Deal 3 damage to a foe. Draw."),
        cell("owl", "health", "12")
    ]));
    let before = parts(&original);
    let mut changed = parts(&game.bytes("cards.xlsx"));
    changed.retain(|name, bytes| before[name] != *bytes);
    assert_eq!(Vec::from_iter(changed.keys()), ["xl/worksheets/sheet1.xml"]);
    let text = all_text(&game.bytes("cards.xlsx"));
    assert!(
        text.contains("><v>12</v></c>")
            && text.contains(">3 damage</t>")
            && text.contains("> twice</t>")
    );
    assert!(game.fronts("")[0].area_of(RED_WORDS).is_some());

    assert_eq!(studio.each("fixed")[0][0]["reason"], "formula");
    for refused in [
        cell("fox", "attack", "9"),
        json!({ "op": "delete_column", "deck": "main", "column": "cost" }),
        json!({ "op": "delete_column", "deck": "main", "column": "name" }),
    ] {
        assert_eq!(
            studio.try_edit(json!([refused]))["kind"],
            "not_allowed",
            "{refused}"
        );
    }
    game.write(".~lock.cards.xlsx#", "");
    assert_eq!(
        studio.try_edit(json!([cell("fox", "name", "Wolf")]))["kind"],
        "file_locked"
    );
    std::fs::remove_file(game.path(".~lock.cards.xlsx#")).unwrap();
    studio.post("undo", &json!({}));
    assert_eq!(game.bytes("cards.xlsx"), original);
}

/// Makes each kind of edit, and has LibreOffice work out the results that they have put out of date.
fn edit_and_refresh(format: &str, moved_ranges: &[&str]) {
    let file = &format!("cards.{format}");
    let game = game("styled.xlsx", file);
    let studio = Studio::open(&game);
    studio.edit(json!([cell("owl", "cost", "10")]));
    let print = game.run("print");
    assert_ne!(print.code, 0);
    assert_eq!(
        print.problems().last().unwrap(),
        &format!("stale_result at {file}!Cards!E5")
    );
    assert!(!print.problems().concat().contains("E4"));

    studio.edit(json!([duplicate(&studio, 0)]));
    studio.edit(json!([duplicate(&studio, 3), { "op": "delete_cards", "cards": ["main/fox"] }]));
    studio.edit(json!([{ "op": "add_column", "deck": "main", "header": "Flavor" }, cell("owl", "flavor", "=Who  & <why>")]));
    studio.edit(json!([{ "op": "delete_column", "deck": "main", "column": "health" }]));
    studio.edit(
        json!([{ "op": "rename_column", "deck": "main", "column": "attack", "header": "Power" }]),
    );
    studio.edit(json!([cell("elk", "rules", "Block.")]));
    let text = all_text(&game.bytes(file));
    for range in moved_ranges {
        assert!(text.contains(range), "{range}");
    }
    game.write(file, saved_by_libreoffice(&game, file, format));
    let list = game.ok("list");
    assert_eq!(list.each("/card/name"), ["Fox", "Owl", "Elk", "Elk"]);
    assert_eq!(list.each("/card/power"), ["2", "20", "6", "6"]);
    assert_eq!(list.each("/card/flavor")[1], "=Who  & <why>");
    assert_eq!(art_colors(&game, ""), [RED, GREEN, BLUE, BLUE]);
    assert!(game.fronts("")[0].area_of(RED_WORDS).is_some());
    let saved = all_text(&game.bytes(file));
    assert!(saved.contains("SUM(Attacks)</f><v>42<") || saved.contains("office:value=\"42\""));

    studio.post("undo", &json!({}));
    assert_eq!(game.ok("list").each("/card/rules_text")[2], "Draw 3 cards.");
}

#[test]
fn libreoffice_opens_an_edited_xlsx_file_and_works_out_what_is_stale() {
    let ranges = [
        "sqref=\"B4:B8\"",
        ">Cards!$D$4:$D$8<",
        ">Cards!$B$4:$B$8<",
        "<comment ref=\"A6\"",
    ];
    edit_and_refresh("xlsx", &ranges);
}

#[test]
fn libreoffice_opens_an_edited_ods_file_and_works_out_what_is_stale() {
    edit_and_refresh(
        "ods",
        &["$Cards.$D$4:.$D$8", "Cards.B4:Cards.B8", "Too strong?"],
    );
}

/// A game of `formulas.xlsx` whose deck has these further settings, once one cell has been edited in the studio.
fn edited_formulas(more: Value, edit: Value) -> Game {
    let game = game("formulas.xlsx", "cards.xlsx");
    game.change_json("game.json", |settings| {
        let deck = &mut settings["decks"][0];
        *deck = more;
        deck["sheet"] = json!("cards.xlsx");
        deck["columns"] = json!({ "Double": "ignore" });
    });
    game.ok("print");
    Studio::open(&game).edit(json!([edit]));
    game
}

/// The places of the errors about stale results that a command fails with. None of them is a warning as well.
#[track_caller]
fn stale_errors(game: &Game, command: &str) -> Vec<String> {
    let run = game.run(command);
    assert_ne!(run.code, 0, "{}", run.report["problems"]);
    let mut errors = Vec::new();
    let mut warnings = Vec::new();
    for problem in run.report["problems"].as_array().unwrap() {
        let cell = problem["at"].as_str().unwrap().replace("cards.xlsx!", "");
        match (problem["kind"].as_str(), problem["level"].as_str()) {
            (Some("stale_result"), Some("error")) => errors.push(cell),
            (Some("stale_result"), _) => warnings.push(cell),
            _ => {}
        }
    }
    assert!(warnings.iter().all(|cell| !errors.contains(cell)));
    errors
}

#[test]
fn a_stale_result_that_chooses_the_cards_is_an_error() {
    let game = edited_formulas(json!({}), cell("fox", "stock", "3"));
    assert_eq!(stale_errors(&game, "print"), ["Cards!E2"]);

    let filter = json!({ "where": "card.double > 4" });
    let game = edited_formulas(filter, cell("owl", "speed", "9"));
    let mut cells = stale_errors(&game, "print");
    cells.sort();
    assert_eq!(cells, ["Cards!G2", "Cards!G3", "Cards!G4"]);

    let game = edited_formulas(json!({}), cell("owl", "speed", "9"));
    assert_eq!(game.run("print").code, 0);
    assert_eq!(stale_errors(&game, "print --where double>4"), ["Cards!G2"]);
}

#[test]
fn a_stale_result_that_odds_are_worked_out_from_is_an_error() {
    let game = edited_formulas(json!({}), cell("owl", "speed", "9"));
    assert_eq!(game.run("odds --draw 1 --sum speed").code, 0);
    for question in ["--sum double", "--where double>4"] {
        let command = format!("odds --draw 1 {question}");
        // The card in row 2 has no copies, so it cannot be drawn.
        assert_eq!(stale_errors(&game, &command), ["Cards!G3"]);
    }
}

#[test]
fn a_stale_result_that_a_script_or_a_look_up_reads_is_an_error() {
    let game = edited_formulas(json!({}), cell("owl", "speed", "9"));
    assert_eq!(game.run("export pack").code, 0);
    game.write("rules.js", "const worth = (card) => card.fields.double;");
    game.change_json("game.json", |settings| {
        settings["scripts"] = json!(["rules.js"]);
    });
    assert_eq!(stale_errors(&game, "export pack").len(), 1);
    assert_eq!(stale_errors(&game, "simulate").len(), 1);

    let game = edited_formulas(json!({}), cell("fox", "level", "7"));
    assert_eq!(game.run("print").code, 0);
    game.edit(
        "templates/card.json",
        "card.rules_text",
        "tables.lookup[2].value",
    );
    assert_eq!(stale_errors(&game, "print")[0], "Lookup!A2");
}

#[test]
fn edits_beside_merged_cells_and_an_array_formula_keep_them_whole() {
    for format in ["xlsx", "ods"] {
        let file = &format!("cards.{format}");
        let game = game("formulas.xlsx", file);
        let studio = Studio::open(&game);
        let original = game.bytes(file);
        for refused in [
            cell("owl", "double", "1"),
            json!({ "op": "delete_cards", "cards": ["main/owl"] }),
            duplicate(&studio, 0),
        ] {
            let answer = studio.try_edit(json!([refused]));
            assert_eq!(answer["kind"], "not_allowed", "{format} {refused}");
        }
        assert_eq!(game.bytes(file), original);

        studio.edit(json!([
            cell("owl", "speed", "10"),
            cell("fox", "type", "Stalker"),
            cell("owl", "rules", "See.")
        ]));
        studio.edit(json!([{ "op": "delete_column", "deck": "main", "column": "rules" }]));
        game.write(file, saved_by_libreoffice(&game, file, format));
        let list = game.ok("list");
        assert_eq!(list.each("/card/type"), ["Stalker", "Stalker", "Grazer"]);
        assert_eq!(list.each("/card/double"), ["2", "20", "6"], "{format}");
    }
}

#[test]
fn art_dropped_on_a_card_wins_over_the_picture_in_its_workbook() {
    const YELLOW: [u8; 3] = [240, 220, 20];
    let game = game("styled.xlsx", "cards.xlsx");
    let original = game.bytes("cards.xlsx");
    let studio = Studio::open(&game);
    let picture = crate::support::Picture::plain_png((1200, 900), YELLOW);
    let upload = studio.upload("owl.png", "art", &picture);
    studio.edit(json!([
        { "op": "place", "upload": upload["id"] },
        { "op": "art", "card": "main/owl", "image": upload["file"] }
    ]));
    assert_eq!(art_colors(&game, ""), [RED, YELLOW, BLUE]);
    assert_eq!(game.bytes("cards.xlsx"), original);
    studio.post("undo", &json!({}));
    assert_eq!(art_colors(&game, ""), [RED, GREEN, BLUE]);
}

#[test]
fn a_change_of_emphasis_alone_changes_the_hash_of_that_card() {
    let game = game("styled.xlsx", "cards.xlsx");
    let before = game.ok("render --dpi 20").each("/files/0/hash");
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, mut bytes) in parts(&game.bytes("cards.xlsx")) {
        if name == "xl/sharedStrings.xml" {
            let text = String::from_utf8(bytes).unwrap();
            bytes = text.replace("<b/>", "").into_bytes();
        }
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(name, options).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    game.write("cards.xlsx", zip.finish().unwrap().into_inner());
    let after = game.ok("render --dpi 20").each("/files/0/hash");
    assert_ne!(before[0], after[0]);
    assert_eq!(before[1..], after[1..]);
}

#[test]
fn a_line_break_written_as_percent_n_is_one() {
    let sheet = "Name,Rules\nA,Guard.%nGain 5%netto.\nB,\"Guard.\nGain 5%netto.\"\nC,\"Guard.\nGain 5\netto.\"";
    let fronts = Game::new(TEMPLATE, sheet).fronts("");
    assert_eq!(fronts[0].distance(&fronts[1], 1), 0.0);
    assert_ne!(fronts[0].distance(&fronts[2], 1), 0.0);
}

#[test]
fn a_table_follows_its_rows_and_headers_and_pictures_in_cells_are_art() {
    let game = game("table.xlsx", "cards.xlsx");
    assert_eq!(art_colors(&game, ""), [RED, GREEN, BLUE]);
    let studio = Studio::open(&game);
    studio.edit(json!([duplicate(&studio, 2)]));
    assert_eq!(
        game.run("list").problems().last().unwrap(),
        "stale_result at cards.xlsx!Cards!E5"
    );
    studio.edit(
        json!([{ "op": "rename_column", "deck": "main", "column": "cost", "header": "Price" }]),
    );
    studio.edit(json!([{ "op": "add_column", "deck": "main", "header": "Flavor" }]));
    let text = all_text(&game.bytes("cards.xlsx"));
    assert!(
        text.contains("ref=\"A1:F5\"")
            && text.contains("name=\"Flavor\"")
            && !text.contains("[Cost]")
    );
    let art = studio.each("cells");
    assert_eq!(art[3][3], art[2][3]);
    let delete = json!([{ "op": "delete_column", "deck": "main", "column": "price" }]);
    assert_eq!(studio.try_edit(delete)["kind"], "not_allowed");
}
