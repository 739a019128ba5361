//! `print --changed`, and what a failed print leaves behind.

use crate::support::{Game, Run};

const CARD: &str =
    r#"{ "slots": { "rules": { "source": "card.rules", "rect": [50, 50, 600, 200] } } }"#;

fn printed() -> Game {
    let game = Game::new(
        CARD,
        "Name,Copies,Rules,Notes\nFox,2,Run,\nOwl,3,Fly,\nElk,1,Graze,\nBat,4,Hang,",
    );
    game.ok("print");
    game
}

fn take_out(run: &Run) -> Vec<String> {
    let cards = run.report["take_out"].as_array().into_iter().flatten();
    cards
        .map(|card| {
            format!("{} {} {}", card["copies"], card["name"], card["reason"]).replace('"', "")
        })
        .collect()
}

#[test]
fn only_what_is_new_is_printed_and_what_is_old_is_listed() {
    let game = printed();
    game.write(
        "cards.csv",
        "Name,Copies,Rules,Notes\nFox,2,Sprint,\nOwl,5,Fly,fine\nBat,1,Hang,\nEel,1,Swim,",
    );
    let run = game.ok("print --changed --stamp");
    assert_eq!(run.each("/printed"), ["2", "2", "0", "1"]);
    assert_eq!(
        take_out(&run),
        ["2 Fox changed", "3 Bat fewer", "1 Elk removed"]
    );
    let text = game.pdf("out/print.pdf").text();
    assert_eq!(
        ["Sprint", "Fly", "Hang", "v2", "v1"].map(|word| text.matches(word).count()),
        [2, 2, 0, 2, 3]
    );

    let pdf = game.bytes("out/print.pdf");
    let again = game.ok("print --changed");
    assert!(again.report["outputs"].as_array().unwrap().is_empty() && take_out(&again).is_empty());
    assert!(game.bytes("out/print.pdf") == pdf);
}

#[test]
fn a_spare_or_a_part_of_the_game_takes_nothing_else_out() {
    let game = printed();
    game.ok("print --only owl --copies 1");
    assert!(take_out(&game.ok("print --changed --only fox")).is_empty());
    assert_eq!(game.ok("print --changed").each("/printed"), ["0"; 4]);
}

#[test]
fn a_new_back_reprints_its_cards_unless_backs_are_left_out() {
    let game = printed()
        .with("templates/back.json", "{}")
        .settings(r#""decks": [{ "back": "back" }]"#);
    assert_eq!(
        game.ok("print --changed --backs none").each("/printed"),
        ["0"; 4]
    );
    assert_eq!(
        game.ok("print --changed").each("/printed"),
        ["2", "3", "1", "4"]
    );
}

#[test]
fn a_record_that_cannot_be_read_is_never_overwritten() {
    for (record, kind) in [
        ("{ half", "bad_json"),
        (r#"{ "format": 3 }"#, "newer_format"),
    ] {
        let game = printed().with("state/printed.json", record);
        let runs = ["print --changed", "print"].map(|line| game.run(line));
        assert!(
            runs.iter().map(|run| run.code).eq([1, 0])
                && runs.iter().all(|run| run.kinds() == [kind])
        );
        assert_eq!(game.text("state/printed.json"), record);
    }
}

#[test]
fn a_failed_print_leaves_the_pdf_and_the_record_as_they_were() {
    let game = printed().with("junk.icc", "no profile");
    game.edit("cards.csv", "Run", "Walk");
    let files = || {
        (
            game.files("out"),
            game.bytes("out/print.pdf"),
            game.bytes("state/printed.json"),
        )
    };
    let before = files();
    assert_eq!(
        game.run("print --paper 60x60mm").problems(),
        ["too_large at cards.csv!A2"]
    );
    assert_eq!(
        game.run("print --profile junk.icc").problems(),
        ["bad_profile at junk.icc"]
    );
    if cfg!(unix) {
        // A limit on the size of files fails a write just as a full disk does.
        let script = format!(
            "trap '' XFSZ; ulimit -f 2; exec {} print",
            env!("CARGO_BIN_EXE_overhand")
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .current_dir(game.path(""))
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains("free some room"),
            "{output:?}"
        );
    }
    assert!(files() == before);
}

#[test]
fn a_preview_or_a_shops_file_does_not_count_as_printed() {
    let game = printed();
    game.edit("cards.csv", "Graze", "Bellow");
    game.ok("print --preview");
    game.ok("print --paper card");
    assert_eq!(
        game.ok("print --changed").each("/printed"),
        ["0", "0", "1", "0"]
    );
}

#[test]
fn a_new_type_leaves_the_others_their_colours() {
    let rows = "Name,Type\nOwl,Unit\nElk,Unit\nAxe,Item\nBow,Item";
    let game = Game::sheet(rows);
    game.ok("print");
    game.write(
        "cards.csv",
        format!("{rows}\nImp,Demon\nHut,Area\nAsh,Curio\nOak,Being"),
    );
    assert_eq!(game.ok("print --changed").each("/printed")[..4], ["0"; 4]);
}

#[test]
fn one_of_each_leaves_the_other_copies_in_the_deck() {
    let game = printed();
    game.write(
        "cards.csv",
        "Name,Copies,Rules,Notes\nFox,2,Sprint,\nOwl,3,Fly,\nBat,4,Hang,",
    );
    let run = game.ok("print --changed --copies 1");
    assert_eq!(run.each("/printed"), ["1", "0", "0"]);
    assert_eq!(take_out(&run), ["2 Fox changed", "1 Elk removed"]);
    assert_eq!(game.ok("print --changed").each("/printed"), ["1", "0", "0"]);
}

#[test]
fn a_pdf_of_changes_is_kept_and_can_be_made_again() {
    let game = printed();
    game.edit("cards.csv", "Run", "Sprint");
    game.ok("print --changed");
    let unprinted = game.bytes("out/print.pdf");
    game.edit("cards.csv", "Fly", "Hoot");
    let (_, words) = game.words("print --changed");
    assert!(
        words.contains("This is print 3. It was compared with print 2 of ")
            && words.contains("--since 1"),
        "{words}"
    );
    assert!(
        words.contains("out/prints/print-2.pdf")
            && game.bytes("out/prints/print-2.pdf") == unprinted
    );

    game.edit("cards.csv", "Sprint", "Dash");
    let run = game.ok("print --since 1 --stamp");
    assert_eq!(run.each("/printed"), ["2", "3", "0", "0"]);
    assert_eq!(take_out(&run), ["2 Fox changed", "3 Owl changed"]);
    assert!(
        run.report["prints"][0]["number"] == 4 && run.report["prints"][0]["compared_with"] == 1
    );
    let text = game.pdf("out/print.pdf").text();
    assert_eq!(
        [text.matches("v3").count(), text.matches("v2").count()],
        [2, 3]
    );
    assert_eq!(game.ok("print --changed").each("/printed"), ["0"; 4]);
    assert_eq!(
        game.ok("print --since 0 --preview").each("/printed"),
        ["2", "3", "1", "4"]
    );
    assert!(game.path("out/prints/print-4.pdf").exists());
    assert_eq!(
        game.run("print --since 9").problems(),
        ["bad_value at --since"]
    );
}

#[test]
fn twenty_earlier_prints_are_kept() {
    let game = printed();
    for number in 2..=23 {
        game.write(
            "cards.csv",
            format!("Name,Copies,Rules\nFox,1,Run {number}"),
        );
        game.ok("print --changed");
    }
    for (folder, oldest) in [("out/prints", "print-3.pdf"), ("state/prints", "3.json")] {
        assert!(
            game.files(folder).len() == 20 && game.path(folder).join(oldest).exists(),
            "{:?}",
            game.files(folder)
        );
    }
    game.ok("print --since 3 --preview");
    assert_eq!(game.run("print --since 2").kinds(), ["bad_value"]);
}

#[test]
fn no_file_of_backs_outlasts_its_fronts() {
    let game = printed();
    game.ok("print --backs separate");
    game.ok("print --only fox");
    assert!(
        !game.path("out/print.backs.pdf").exists()
            && game.path("out/prints/print-2.backs.pdf").exists()
    );
}

#[test]
fn a_card_with_a_passing_error_stays_in_the_deck() {
    let game = printed();
    game.edit("cards.csv", "Fox,2", "Fox,two");
    assert!(take_out(&game.run("print --changed")).is_empty());
    game.edit("cards.csv", "Fox,two", "Fox,2");
    assert_eq!(game.ok("print --changed").each("/printed"), ["0"; 4]);
}

#[test]
fn a_bare_sheets_record_is_rescued_from_the_cache_and_outlives_it() {
    let game = Game::sheet("Name,Rules\nFox,Run\nOwl,Fly");
    game.ok("print cards.csv");
    let key = game.files("../library/tables").remove(0);
    let record = format!("../library/tables/{key}/state/printed.json");
    game.write(
        &format!("../cache/sheets/printed-{key}.json"),
        game.bytes(&record),
    );
    std::fs::remove_file(game.path(&record)).unwrap();
    assert_eq!(
        game.ok("print cards.csv --changed").each("/printed"),
        ["0", "0"]
    );
    std::fs::remove_dir_all(game.path("../cache")).unwrap();
    assert_eq!(
        game.ok("print cards.csv --changed").each("/printed"),
        ["0", "0"]
    );
}

#[test]
fn a_renamed_card_has_changed_and_its_version_counts_up() {
    let game = Game::sheet("Name,Copies,Rules\nFox,2,Runs far\nOwl,3,Flies high");
    game.ok("print");
    game.edit("cards.csv", "Fox", "Vixen");
    assert_eq!(
        take_out(&game.ok("print --changed --stamp")),
        ["2 Fox changed"]
    );
    assert_eq!(game.pdf("out/print.pdf").text().matches("v2").count(), 2);
}

#[test]
fn a_bare_sheets_prints_follow_it_into_a_game() {
    let game = Game::sheet("Name,Copies,Rules\nFox,2,Runs far\nOwl,3,Flies high");
    game.ok("print cards.csv");
    game.edit("cards.csv", "Fox", "Vixen");
    game.ok("print cards.csv --changed");
    game.ok("new inner --from cards.csv");
    let run = game.ok("print inner --changed");
    assert!(
        run.each("/printed") == ["0", "0"] && take_out(&run).is_empty(),
        "{}",
        run.report
    );
    assert_eq!(
        take_out(&game.ok("print inner --since 1")),
        ["2 Fox changed"]
    );
}

#[test]
fn a_bare_decklists_prints_follow_it_into_a_game() {
    let game = Game::decklist("2 Mossback Stag\n");
    game.ok("print deck.txt --cards cards.json");
    game.ok("new inner --from deck.txt --cards cards.json");
    assert_eq!(
        game.ok("print inner --changed --cards cards.json")
            .each("/printed"),
        ["0"]
    );
}
