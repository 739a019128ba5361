//! A card stays the same card through renames, twins, bad cells and restarts, in the studio and in other programs.

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, Picture, workbook};

const SHEET: &str =
    "Name,Copies,Rules\nFox,1,Run from a fight.\nOwl,2,Look at the top card.\nElk,3,Block twice.\n";

fn game(csv: &str) -> Game {
    Game::sheet(csv).with("game.json", "{}")
}

fn art() -> Vec<u8> {
    Picture::plain_png((1200, 1200), [200, 9, 9])
}

fn type_in(studio: &Studio, card: &str, column: &str, value: &str) {
    studio.edit(json!([{ "op": "cell", "card": card, "column": column, "value": value }]));
}

#[test]
fn typing_stays_in_its_twin_through_a_restart() {
    let game = game("Name,Flavor\nFox,\nOwl,Hoo.\n");
    let studio = Studio::open(&game);
    let copy = json!([{ "op": "add_cards", "deck": "main", "after": "main/fox", "rows": [{ "name": "Fox" }] }]);
    let twin = studio.edit(copy)["added"][0].as_str().unwrap().to_owned();
    type_in(&studio, "main/fox", "flavor", "Fir");
    drop(studio);
    let studio = Studio::open(&game);
    type_in(&studio, &twin, "flavor", "Fir");
    type_in(&studio, "main/fox", "flavor", "First");
    assert_eq!(
        game.text("cards.csv"),
        "Name,Flavor\nFox,First\nFox,Fir\nOwl,Hoo.\n"
    );
    assert_eq!(studio.each("key"), ["main/fox", &twin, "main/owl"]);
}

#[test]
fn a_card_with_no_name_and_nothing_else_stays_in_the_sheet() {
    for sheet in [SHEET, "Name\nFox\nOwl\nElk"] {
        let game = game(sheet);
        let studio = Studio::open(&game);
        let key =
            studio.edit(json!([{ "op": "add_cards", "deck": "main", "rows": [{}] }]))["added"][0]
                .take();
        let key = key.as_str().unwrap();
        type_in(&studio, key, "name", "");
        assert_eq!(studio.each("is_left_out"), [false, false, false, true]);
        assert!(
            studio.get("game")["problems"]
                .as_array()
                .unwrap()
                .iter()
                .any(|problem| problem["card"] == key)
        );
        assert_eq!(game.ok("list").cards().len(), 3);
        drop(studio);
        let studio = Studio::open(&game);
        type_in(&studio, key, "name", "Wolf");
        assert_eq!(game.ok("list").each("/id"), ["fox", "owl", "elk", "wolf"]);
        assert_eq!(studio.each("key")[3], key);
    }
}

#[test]
fn a_row_with_a_bad_cell_stays_in_the_studio_and_is_mended_there() {
    let game = game(SHEET);
    let studio = Studio::open(&game);
    type_in(&studio, "main/owl", "copies", "two");
    assert_eq!(studio.each("key"), ["main/fox", "main/owl", "main/elk"]);
    assert_eq!(studio.each("is_left_out"), [false, true, false]);
    let problem = studio.get("game")["problems"][0].take();
    assert_eq!(
        [&problem["kind"], &problem["card"], &problem["column"]],
        ["bad_cell", "main/owl", "copies"]
    );
    assert_eq!(game.run("list").each("/id"), ["fox", "elk"]);
    type_in(&studio, "main/owl", "copies", "4");
    assert_eq!(game.ok("list").each("/copies"), ["1", "4", "3"]);
}

#[test]
fn typing_follows_its_card_and_column_through_changes_in_another_program() {
    let game = game(SHEET);
    let studio = Studio::open(&game);
    let rules = studio.get("game")["decks"][0]["columns"][2]["id"].take();
    game.write(
        "cards.csv",
        "Cost,Name,Copies,Text\n1,Elk,3,Block twice.\n9,Bee,1,Sting.\n2,Old Owl,2,Look at the top card.\n",
    );
    let change =
        |card: &str| json!([{ "op": "cell", "card": card, "column": rules, "value": "Mine." }]);
    studio.edit(change("main/owl"));
    assert!(
        game.text("cards.csv")
            .ends_with("1,Elk,3,Block twice.\n9,Bee,1,Sting.\n2,Old Owl,2,Mine.\n")
    );
    assert_eq!(studio.try_edit(change("main/fox"))["kind"], "conflict");

    // The row comes back, as after an undo there.
    game.edit("cards.csv", "9,Bee", "5,Fox,1,Run from a fight.\n9,Bee");
    studio.edit(change("main/fox"));
    assert!(game.text("cards.csv").contains("5,Fox,1,Mine."));
}

#[test]
fn a_card_that_leaves_a_filtered_deck_can_still_be_typed_in() {
    let game = game(SHEET).with("game.json", r#"{ "decks": [{ "where": "copies < 3" }] }"#);
    let studio = Studio::open(&game);
    type_in(&studio, "main/fox", "copies", "5");
    assert_eq!(studio.each("key"), ["main/owl"]);
    type_in(&studio, "main/fox", "copies", "2");
    assert_eq!(studio.each("key"), ["main/fox", "main/owl"]);
}

/// Gives the card at this position art in the way that the studio does for a sheet which it cannot write.
fn keep_art_beside_sheet(game: &Game, position: usize) {
    let keys = Studio::open(game).each("key");
    let (deck, row) = keys[position].as_str().unwrap().split_once('/').unwrap();
    let art = json!({ "format": 1, "decks": { deck: { row: { "art": "art/a.png" } } } });
    game.write("state/art.json", art.to_string());
    game.ok("render --dpi 20");
}

#[test]
fn art_stays_on_a_workbooks_card_through_edits_renames_and_a_new_worksheet() {
    let units = "Name,Rules\nStrike,Deal two damage.\nStrike,Push a unit back.\nGuard,Block.";
    let game = Game::empty()
        .with("game.json", "{}")
        .with("art/a.png", art());
    game.write("cards.xlsx", workbook(&[("Units", units)]));
    keep_art_beside_sheet(&game, 1);

    let edited = units.replace("a unit back", "two units back");
    game.write("cards.xlsx", workbook(&[("Units", &edited)]));
    assert_eq!(
        game.ok("render --dpi 20").each("/card/art"),
        ["", "art/a.png", ""]
    );
    let renamed = "Name,Rules\nShove,Push two units back.\nGuard,Block.\nStrike,Deal two damage.";
    game.write(
        "cards.xlsx",
        workbook(&[
            ("Army", renamed),
            ("Spells", "Name,Cost,Rules\nZap,1,Burn."),
        ]),
    );
    assert_eq!(
        game.ok("list").each("/card/art"),
        ["art/a.png", "", "", "null"]
    );
}

#[test]
fn art_that_is_named_after_a_card_outlives_its_rename() {
    let game = Game::sheet(SHEET)
        .with("art/fox.png", art())
        .with("art/owl.png", art());
    game.ok("render cards.csv --dpi 20");
    // On its way to its new name, the card passes through another's.
    for [old, new] in [["Fox,", "Owl,"], ["Owl,1", "Owlbear,1"]] {
        game.edit("cards.csv", old, new);
        game.ok("render cards.csv --dpi 20");
    }
    let expected = ["art/fox.png", "art/owl.png", "null"];
    assert_eq!(game.ok("list cards.csv").each("/card/art"), expected);
    assert!(!game.path("state").exists());
    game.ok("new inner --from cards.csv");
    assert_eq!(game.ok("list inner").each("/card/art"), expected);
}

#[test]
fn a_card_stays_a_back_when_it_is_filtered_out_or_renamed() {
    let game = game("Name,Size,Back\nRat,Small,Nymph\nNymph,Big,Rat\n");
    let nymph = game.ok("render --dpi 20").each("/files/0/hash").remove(1);
    game.write(
        "game.json",
        r#"{ "decks": [{ "where": "size == 'Small'" }] }"#,
    );
    assert_eq!(game.ok("render --dpi 20").each("/files/1/hash"), [nymph]);

    game.write("game.json", "{}");
    game.edit("cards.csv", "Nymph,Big", "Dryad,Big");
    let run = game.ok("render --dpi 20");
    assert_eq!(run.each("/files/1/hash")[0], run.each("/files/0/hash")[1]);
}

#[test]
fn a_new_row_changes_no_other_cards_colour_or_stand_in() {
    let types = ["Ally", "Boon", "Curio", "Deed", "Event", "Foe"];
    let rows: String = types
        .iter()
        .map(|kind| format!("The {kind},{kind},Do it.\n"))
        .collect();
    let sheet = format!("Name,Type,Rules\n{rows},Foe,Nameless one.\n");
    let own = r#"{ "slots": { "art": { "stand_in": true } } }"#;
    for game in [game(&sheet), Game::new(own, &sheet)] {
        let before = game.ok("render --dpi 20").each("/files/0/hash");
        let commoner = ["Gear", "Hero", "Idol", "Jinx"]
            .map(|kind| format!("A {kind},{kind},Go.\nB {kind},{kind},Go.\n"));
        game.write(
            "cards.csv",
            format!(
                "{sheet}The Ally,Ally,A twin.\n,Foe,Nameless one.\n{}",
                commoner.concat()
            ),
        );
        assert_eq!(
            game.ok("render --dpi 20").each("/files/0/hash")[..before.len()],
            before
        );
    }
}

#[test]
fn converting_twice_makes_one_csv_with_every_row_key_and_table() {
    let template = r##"{ "slots": { "name": { "source": "card.name", "inset": 90, "color": "{{ tables.kinds[card.type].ink }}" } } }"##;
    let game = Game::empty()
        .with("templates/card.json", template)
        .settings(r#""decks": [{ "sheet": "all.xlsx" }]"#);
    let cards = |name: &str| format!("Name,Type,Copies\n{name},Beast,1\nOwl,Bird,two\nElk,Beast,1");
    let kinds = (".Kinds", "Kind,Ink\nBeast,#aa0000\nBird,#0000aa");
    game.write("all.xlsx", workbook(&[("Cards", &cards("Fox")), kinds]));
    let studio = Studio::open(&game);
    let keys = studio.each("key");
    game.write("all.xlsx", workbook(&[("Cards", &cards("Wolf")), kinds]));
    for _ in 0..2 {
        studio.edit(json!([{ "op": "convert_to_csv", "deck": "main" }]));
    }
    assert!(!game.path("cards-2.csv").exists());
    assert_eq!(studio.each("key"), keys);
    type_in(&studio, "main/owl", "copies", "2");
    assert_eq!(
        game.ok("check --strict").each("/id"),
        ["wolf", "owl", "elk"]
    );
}

#[test]
fn list_and_check_store_nothing_and_a_damaged_record_is_kept_and_named() {
    let game = game(SHEET);
    game.ok("list");
    game.ok("check");
    assert!(!game.path("state").exists());
    for (text, kind) in [
        ("<<<<<<< ours", "bad_value"),
        (r#"{ "format": 2 }"#, "newer_format"),
    ] {
        game.write("state/identities.json", text);
        let run = game.run("render --dpi 20");
        assert_eq!(run.kinds(), [kind]);
        assert_eq!(run.cards().len(), 3);
        assert_eq!(game.text("state/identities.json"), text);
    }
}

#[test]
fn the_studio_is_told_each_cells_number() {
    let game = game("Name\tCost\nA\t1,000\nB\t1,5\nC\tfire: 2, gold: 1\nD\t$4.50\nE\tX\nF\t-2\n");
    let numbers: Vec<Value> = Studio::open(&game)
        .each("numbers")
        .iter()
        .map(|row| row[1].clone())
        .collect();
    assert_eq!(json!(numbers), json!([1000.0, 1.5, 3.0, 4.5, null, -2.0]));
}

#[test]
fn a_column_that_another_program_renames_keeps_its_part() {
    let sheet = "Name,Rules,Notes,Copies\nFox,Run.,Secret one,3\nOwl,Look.,Secret two,2\nElk,Block.,Secret three,0\n";
    let chosen = r#"{ "decks": [{ "columns": { "notes": "ignore", "copies": "copies" } }] }"#;
    for settings in ["{}", chosen] {
        let game = game(sheet).with("game.json", settings);
        game.ok("render --dpi 20");
        game.edit("cards.csv", "Notes,Copies", "For Sam,In box");
        for _ in 0..2 {
            let run = game.ok("print");
            assert_eq!(run.each("/printed")[..2], ["3", "2"]);
            let words = game.pdf("out/print.pdf").text();
            assert!(words.contains("Run") && !words.contains("Secret"));
        }
    }
}

#[test]
fn a_header_that_says_what_its_column_is_stands_over_the_old_guess() {
    let game = game("Name,Notes\nFox,Runs from a fight.\nOwl,Looks at the top card.\n");
    game.ok("render --dpi 20");
    game.edit("cards.csv", "Notes", "Rules");
    assert!(game.print("").text().contains("Runs from"));
}

#[test]
fn a_deck_follows_its_renamed_worksheet_and_a_new_worksheet_is_noted() {
    let units = "Name,Cost,Rules\nFox,1,Run.\nOwl,2,Look.";
    let spells = "Name,Cost,Rules\nZap,1,Burn.\nMend,2,Heal.";
    let decks = r#"{ "decks": [{ "id": "units", "worksheet": "Units", "sheet": "cards.xlsx" },
        { "id": "spells", "worksheet": "Spells", "sheet": "cards.xlsx" }] }"#;
    let game = Game::empty().with("game.json", decks);
    game.write(
        "cards.xlsx",
        workbook(&[("Units", units), ("Spells", spells)]),
    );
    assert_eq!(game.ok("render --dpi 20").kinds(), [""; 0]);

    let more = "Name,Cost,Rules\nElk,3,Block.\nBear,4,Sleep.";
    game.write(
        "cards.xlsx",
        workbook(&[("Units", units), ("More", more), ("Magic", spells)]),
    );
    for _ in 0..2 {
        let run = game.ok("render --dpi 20");
        assert_eq!(run.each("/id"), ["fox", "owl", "zap", "mend"]);
        let problems = run.report["notes"].to_string();
        assert!(problems.contains("`Spells` are read from `Magic`"));
        assert!(problems.contains("`More` looks like cards"));
        assert!(!problems.contains("`Magic` looks like cards"));
    }
}

#[test]
fn a_card_keeps_its_own_art_under_a_name_that_another_card_has_had() {
    for [old, new] in [["Fox,", "Vixen,"], ["Fox,1,Run from a fight.\n", ""]] {
        let game = game(SHEET)
            .with("art/fox.png", art())
            .with("art/owl.png", art());
        game.ok("render --dpi 20");
        game.edit("cards.csv", old, new);
        game.ok("render --dpi 20");
        game.edit("cards.csv", "Owl,", "Fox,");
        let run = game.ok("render --dpi 20");
        let at = run.each("/id").iter().position(|id| id == "fox").unwrap();
        assert_eq!(run.each("/card/art")[at], "art/owl.png");
    }
}

#[test]
fn a_name_that_is_half_typed_takes_no_art_for_good_and_a_twin_shares_its_art() {
    let game = game(SHEET)
        .with("art/owl.png", art())
        .with("art/wolf.png", art());
    let studio = Studio::open(&game);
    type_in(&studio, "main/owl", "name", "Wolf");
    type_in(&studio, "main/owl", "name", "Wolf Hunter");
    type_in(&studio, "main/elk", "name", "Wolf");
    studio.edit(json!([{ "op": "add_cards", "deck": "main", "rows": [{ "name": "Wolf", "rules": "Howl." }] }]));
    let expected = ["null", "art/owl.png", "art/wolf.png", "art/wolf.png"];
    assert_eq!(game.ok("list").each("/card/art"), expected);
}

#[test]
fn a_picture_whose_card_has_gone_is_noted() {
    let game = Game::empty()
        .with("game.json", "{}")
        .with("art/a.png", art());
    game.write(
        "cards.xlsx",
        workbook(&[("Units", "Name,Rules\nGenie,Grant a wish.\nGuard,Block.")]),
    );
    keep_art_beside_sheet(&game, 0);
    game.write(
        "cards.xlsx",
        workbook(&[("Units", "Name,Rules\nGuard,Block.\nDjinn,Draw two cards.")]),
    );
    let problems = game.ok("check").report["notes"].to_string();
    assert!(problems.contains("`art/a.png` was on the card `genie`"));
}

#[test]
fn a_column_keeps_its_part_when_one_save_renames_it_and_changes_every_value() {
    let game = game("Name,Copies,Rules,Notes\nFox,3,Run.,Secret plan\nOwl,2,Look.,\n");
    game.ok("render --dpi 20");
    game.write(
        "cards.csv",
        "Name,Stack,Rules,Bob says\nFox,5,Run.,Secret plan too\nOwl,4,Look.,\n",
    );
    assert_eq!(game.ok("print").each("/printed"), ["5", "4"]);
    assert!(!game.pdf("out/print.pdf").text().contains("Secret"));
}

#[test]
fn a_hidden_column_is_left_off_or_else_named_in_a_note() {
    let sheet = "Name,Rules,.Unit cost\nFox,Run.,0.41\nOwl,Look.,0.42";
    let game = Game::empty().with("game.json", "{}");
    game.write("cards.xlsx", workbook(&[("Units", sheet)]));
    assert!(!game.print("").text().contains("0.41"));
    game.write(
        "game.json",
        r#"{ "decks": [{ "columns": { "unit_cost": "cost" } }] }"#,
    );
    let notes = game.ok("check").report["notes"].to_string();
    assert!(notes.contains("`Unit cost` is hidden, but its part is `cost`"));
}
