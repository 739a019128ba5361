//! From a bare spreadsheet to cards.

use crate::support::Game;

#[test]
fn a_csv_saved_by_excel_keeps_its_first_column() {
    let run = Game::sheet("\u{feff}Name,Qty\r\nFox,2\r\n").ok("list cards.csv");
    assert_eq!(
        (run.each("/card/name"), run.each("/copies")),
        (vec!["Fox".into()], vec!["2".into()])
    );
}

#[test]
fn an_id_is_no_count_of_copies() {
    assert_eq!(
        Game::sheet("ID,Name\n90210,Fox\n90211,Owl")
            .ok("list")
            .each("/copies"),
        ["1", "1"]
    );
}

#[test]
fn an_empty_count_is_one_and_a_zero_is_listed_but_not_printed() {
    let game = Game::sheet("Name,Qty\nFox,\nOwl,0");
    assert_eq!(game.ok("list").each("/copies"), ["1", "0"]);
    let text = game.print("").text();
    assert!(text.contains("Fox") && !text.contains("Owl"), "{text}");
}

#[test]
fn a_sheet_of_zeros_names_its_column() {
    let run = Game::sheet("Name,Qty\nFox,0\nOwl,0").run("print");
    assert!(
        run.code == 1 && run.message().contains("Qty"),
        "{}",
        run.report
    );
}

#[test]
fn the_pdf_has_every_copy_and_the_folder_each_face_once() {
    let game = Game::sheet("Name,Qty\nFox,3\nOwl,1");
    let text = game.print("").text();
    assert_eq!(
        (text.matches("Fox").count(), text.matches("Owl").count()),
        (3, 1)
    );
    assert_eq!(game.ok("render --width 50").each("/copies"), ["3", "1"]);
    assert_eq!(game.files("out/cards/main"), ["fox.png", "owl.png"]);
}

#[test]
fn like_names_get_files_of_their_own_inside_the_folder() {
    let game = Game::sheet("Name\nFox\nfox\nA/B\n../../up\nCON");
    game.ok("render --width 50");
    let mut files: Vec<String> = game
        .files("out/cards/main")
        .iter()
        .map(|name| name.to_lowercase())
        .collect();
    files.dedup();
    assert!(
        files.len() == 5 && !files.contains(&"con.png".to_owned()),
        "{files:?}"
    );
    assert_eq!(game.files(""), ["cards.csv", "out"]);
}

#[test]
fn sorting_the_sheet_changes_no_id() {
    let ids = |rows: &str| {
        Game::sheet(&format!("Name,Cost,Rules\n{rows}"))
            .ok("list")
            .each("/id")
    };
    let mut reversed = ids(",3,Rest a turn.\nFox,2,Hide away.\nFox,1,Run along.");
    reversed.reverse();
    assert_eq!(
        ids("Fox,1,Run along.\nFox,2,Hide away.\n,3,Rest a turn."),
        reversed
    );
}

#[test]
fn each_column_is_on_the_card_or_said_to_be_left_off() {
    let game = Game::sheet(
        "Name,Type,Cost,Attack,Rules,Flavor,Notes\nFox,Beast,7,9,Draw two.,Sly one.,too strong?",
    );
    let text = game.print("").text();
    for word in ["Fox", "7", "9", "Draw two.", "Sly one."] {
        assert!(text.contains(word), "{word} is not in {text}");
    }
    assert!(!text.contains("too strong"));
    let (listing, said) = game.words("list");
    assert!(
        listing
            .lines()
            .any(|line| line.contains("Notes") && line.contains("left off")),
        "{listing}"
    );
    assert!(said.contains("Notes"), "{said}");

    game.write(
        "game.json",
        r#"{ "decks": [{ "sheet": "cards.csv", "columns": { "Notes": "line" } }] }"#,
    );
    assert!(game.print("").text().contains("too strong"));
}

#[test]
fn cards_are_chosen_by_id_and_by_expression() {
    let game = Game::sheet("Name,Type,Cost\nFox,unit,1\nOwl,unit,10\nRain,event,3");
    assert_eq!(game.ok("list --only rain,fox").each("/id"), ["fox", "rain"]);
    assert_eq!(
        game.run_with(&["list", "--where", "cost > 2 and type == 'unit'"])
            .each("/id"),
        ["owl"]
    );
    let typo = game.run_with(&["list", "--where", "cots > 2"]);
    assert_eq!(
        (typo.code, &*typo.message()),
        (1, "no column `cots`; did you mean `cost`?")
    );
    assert_eq!(game.run("list --only foz").kinds(), ["unknown_card"]);
}

#[test]
fn wrong_usage_exits_with_2_and_still_gives_a_report() {
    let run = Game::empty().run("render --dpi fine");
    assert_eq!((run.code, run.kinds()), (2, vec!["usage".into()]));
}

#[test]
fn a_card_may_be_a_column() {
    let run = Game::sheet(
        "Name,Fox,Owl,Elk\nCost,1,2,3\nAttack,4,5,6\nText,Run off.,Fly off.,\nCopies,2,1,1",
    )
    .ok("list");
    assert_eq!(
        [run.each("/id"), run.each("/card/cost"), run.each("/copies")],
        [["fox", "owl", "elk"], ["1", "2", "3"], ["2", "1", "1"]]
    );
}

#[test]
fn a_summary_beside_the_cards_and_jottings_below_them_are_left_out() {
    let cards = "Name,Cost,Attack,Text,,Type,Count\nFox,1,1,Run off.,,Unit,3\nOwl,2,1,Fly off.,,Total,3\nElk,3,2,Graze.\n";
    let run = Game::sheet(&format!(
        "{cards}Total,6,4\nAverage cost,2\nTODO: more items"
    ))
    .ok("list");
    assert_eq!(
        [run.each("/id"), run.each("/card/type"), run.each("/copies")],
        [["fox", "owl", "elk"], [""; 3], ["1"; 3]]
    );
}
