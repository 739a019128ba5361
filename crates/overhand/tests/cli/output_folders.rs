//! What a job may replace or remove in the folder that it writes to, and what it refuses to.

use std::collections::BTreeMap;
use std::fs;

use crate::support::{Game, Picture};

const CARD: &str = r#"{ "canvas": { "size": "mini" }, "slots": { "name": { "source": "card.name", "inset": 60 },
    "art": { "image": "{{ card.art }}", "rect": [100, 300, 20, 20], "optional": true } } }"#;
const LEDGER: &str = ".overhand-ledger";

fn game(rows: &str) -> Game {
    Game::new(CARD, &format!("Name,Copies,Art\n{rows}"))
}

fn picture() -> Vec<u8> {
    Picture::plain_png((750, 1050), [0, 90, 0])
}

/// Every file in a folder that is not hidden, with its bytes.
fn contents(game: &Game, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let files = overhand_store::tree(&game.path(folder))
        .into_iter()
        .filter(|file| !file.starts_with("state/"));
    files
        .map(|file| (file.clone(), game.bytes(&format!("./{folder}/{file}"))))
        .collect()
}

#[track_caller]
fn assert_refused(game: &Game, line: &str, file: &str) {
    let before = contents(game, "");
    let run = game.run(line);
    assert!(
        run.code == 1 && run.problems().contains(&format!("cannot_write at {file}")),
        "{line}: {}",
        run.report
    );
    assert!(
        run.report["outputs"] == serde_json::json!([]) && contents(game, "") == before,
        "{line}"
    );
}

#[test]
fn no_job_replaces_a_file_of_the_users_or_one_that_the_user_has_changed() {
    for (line, file) in [
        ("render --dpi 30 -o mine", "mine/main/owl.png"),
        ("print -o mine/deck.pdf", "mine/deck.pdf"),
        ("print -o mine/deck.pdf", "mine/deck.manifest.csv"),
        ("box -o mine/box.pdf", "mine/box.pdf"),
        ("calibrate -o mine/test.pdf", "mine/test.pdf"),
        ("export tgc -o mine", "mine/manifest.csv"),
        ("export screentop --width 20 -o mine", "mine/index.csv"),
        ("export tts --width 20 -o mine", "mine/game.png"),
        ("export pack -o mine", "mine/game.ohpack"),
    ] {
        let game = game("Fox,1,\nOwl,1,").with(file, "the user's");
        assert_refused(&game, line, file);
        assert!(!game.path("state/printed.json").exists());
        fs::remove_file(game.path(file)).unwrap();
        game.ok(line);
        game.write(file, "changed");
        game.edit("cards.csv", "Fox,1", "Elk,2");
        assert_refused(&game, line, file);
    }
}

#[test]
fn no_job_replaces_or_adds_to_what_the_game_reads() {
    assert_refused(&game("Fox,1,"), "export tts --width 20 -o .", "./game.json");
    assert_refused(
        &Game::empty().with("index.csv", "Name\nFox"),
        "export screentop index.csv -o .",
        "./index.csv",
    );

    let with_art = game("Fox,1,art/main/fox.png").with("art/main/fox.png", picture());
    assert_refused(&with_art, "render -o art", "art/main/fox.png");
    assert_refused(&game("Owl,1,"), "render -o art", "art/main/owl.png");
    assert_refused(
        &Game::empty().with("decks/main/fox.png", picture()),
        "render decks/main -o decks",
        "decks/main/fox.png",
    );
}

#[test]
fn a_result_that_has_become_a_cards_art_stays() {
    let game = game("Fox,1,\nOwl,1,");
    game.ok("render");
    game.write(
        "cards.csv",
        "Name,Copies,Art\nFox,1,\nOwl,1,out/cards/main/fox.png",
    );
    assert_refused(
        &game,
        "render --only fox --dpi 30",
        "out/cards/main/fox.png",
    );
    game.edit("cards.csv", "Fox,1,\n", "");
    game.ok("render");
    assert_eq!(game.files("out/cards/main"), ["fox.png", "owl.png"]);
}

#[test]
fn an_export_leaves_nothing_of_an_earlier_one() {
    let game = game("Fox,3,\nOwl,1,\nElk,1,");
    game.ok("export tgc");
    game.write("out/tgc/notes.txt", "the user's");
    game.edit("cards.csv", "Fox,3", "Fox,4");
    game.ok("export tgc --only fox,elk");
    assert_eq!(
        game.files("out/tgc/main"),
        ["all.back.png", "elk[face,1].png", "fox[face,4].png"]
    );

    game.write("out/tgc/main/elk[face,1].png", "retouched");
    assert_refused(
        &game,
        "export tgc --only fox",
        "out/tgc/main/elk[face,1].png",
    );
    fs::remove_file(game.path("out/tgc/main/elk[face,1].png")).unwrap();
    game.ok("export screentop --width 20 -o out/tgc");
    assert_eq!(
        game.files("out/tgc"),
        [
            LEDGER,
            "credits.txt",
            "index.csv",
            "main-1.png",
            "notes.txt"
        ]
    );
}

#[test]
fn results_in_out_that_have_no_ledger_block_nothing_and_get_into_no_order() {
    let lines = [
        "render --dpi 30",
        "print",
        "box",
        "export tgc",
        "export tts --width 20",
        "export screentop --width 20",
    ];
    let game = game("Fox,3,\nOwl,1,");
    for line in lines {
        game.ok(line);
    }
    for folder in ["out", "out/cards", "out/tgc", "out/tts", "out/screentop"] {
        fs::remove_file(game.path(&format!("{folder}/{LEDGER}"))).unwrap();
    }
    game.write("out/tgc/main/logo.png", "the user's");
    game.write("cards.csv", "Name,Copies,Art\nFox,4,\nElk,1,");
    game.ok("render --only elk");
    for line in lines {
        game.ok(line);
    }
    assert_eq!(
        game.files("out/tgc/main"),
        [
            "all.back.png",
            "elk[face,1].png",
            "fox[face,4].png",
            "logo.png"
        ]
    );
    assert_eq!(
        game.files("out/earlier/tgc/main"),
        ["fox[face,3].png", "owl[face,1].png"]
    );
    assert_eq!(
        game.files("out/tts")
            .iter()
            .filter(|name| name.starts_with("main-1"))
            .count(),
        1
    );
}

#[test]
fn a_pack_takes_the_place_of_its_own_games_and_of_no_others() {
    let game = game("Fox,1,")
        .with("other.csv", "Name\nOwl")
        .with("out/pack/older.ohpack", "no ledger knows this");
    game.ok("export pack");
    game.ok("export pack other.csv");
    let game = game.settings(r#""name": "Marsh""#);
    game.ok("export pack");
    assert_eq!(
        game.files("out/pack"),
        [LEDGER, "marsh.ohpack", "other.ohpack"]
    );
    assert_eq!(game.files("out/earlier/pack"), ["older.ohpack"]);
}

#[test]
fn the_ledger_goes_with_a_copied_folder_and_needs_no_cache() {
    let first = game("Fox,1,\nOwl,1,");
    first.ok("render --dpi 30 -o pictures");
    let copy = Game::copy_of(&first.path(""));
    copy.edit("cards.csv", "Owl", "Elk");
    assert_eq!(
        copy.ok("render --dpi 30 -o pictures")
            .each("/files/0/status"),
        ["cached", "rendered"]
    );
    assert_eq!(copy.files("pictures/main"), ["elk.png", "fox.png"]);
}

#[test]
fn a_run_that_was_killed_among_its_files_blocks_nothing() {
    let game = game("Fox,1,\nOwl,1,");
    let ledger = format!("pictures/{LEDGER}");
    game.ok("render --dpi 30 -o pictures");
    let mut half_way = game.json(&ledger);
    let old_owl = game.bytes("pictures/main/owl.png");
    game.ok("render --dpi 40 -o pictures");
    // As if the second run had got as far as the fox.
    half_way["arriving"] = game.json(&ledger)["files"]
        .as_object()
        .unwrap()
        .values()
        .cloned()
        .collect();
    game.write(&ledger, half_way.to_string());
    game.write("pictures/main/owl.png", old_owl);
    assert_eq!(
        game.ok("render --dpi 40 -o pictures")
            .each("/files/0/status"),
        ["cached", "rendered"]
    );
}

#[test]
fn a_ledger_cannot_reach_outside_its_folder() {
    let game = game("Fox,1,");
    game.ok("export screentop --width 20");
    game.write("out/index.csv", game.bytes("out/screentop/index.csv"));
    game.edit(
        &format!("out/screentop/{LEDGER}"),
        "\"index.csv\"",
        "\"../index.csv\"",
    );
    game.ok("export screentop --width 20");
    assert!(game.path("out/index.csv").exists());
}

#[test]
fn the_next_run_removes_what_an_interrupted_one_left() {
    let parts = [
        "out/.overhand-a.part",
        "out/.overhand-b.part/0",
        "out/tgc/.overhand-c.part/lock",
    ];
    let game = game("Fox,1,");
    for part in parts {
        game.write(part, "half");
    }
    game.ok("print");
    assert_eq!(
        game.files("out"),
        [
            LEDGER,
            "credits.txt",
            "print.manifest.csv",
            "print.pdf",
            "tgc"
        ]
    );
    assert!(game.files("out/tgc").is_empty());
}

#[test]
fn credits_that_the_user_has_added_to_stay() {
    let game = game("Fox,1,");
    game.ok("render --dpi 30");
    let credits = game.text("out/cards/credits.txt") + "Art by Ana";
    game.write("out/cards/credits.txt", &credits);
    assert_eq!(
        game.ok("render --dpi 30").report["notes"][0]["at"],
        "out/cards/credits.txt"
    );
    assert_eq!(game.text("out/cards/credits.txt"), credits);
}

#[test]
fn a_command_with_no_o_does_not_advise_it() {
    let run = game("Fox,1,")
        .with("blocked", "a file")
        .run("new blocked/inner");
    assert!(
        run.kinds() == ["cannot_write"] && !run.message().contains("-o"),
        "{}",
        run.report
    );
}

#[test]
fn an_order_is_refused_while_faces_of_an_unrecorded_one_lie_in_its_folder() {
    let game = game("Fox,2,\nOwl,1,\nBear,1,");
    game.ok("export tgc -o order");
    fs::remove_file(game.path(&format!("order/{LEDGER}"))).unwrap();
    game.write("order/photos/me.png", picture());
    game.write("cards.csv", "Name,Copies,Art\nFox,4,\nOwl,1,");
    let strays = ["main/bear[face,1].png", "main/fox[face,2].png"];

    let (_, words) = game.words("export tgc -o order");
    assert!(words.contains(&strays.join(", ")), "{words}");
    assert!(words.contains("order/manifest.csv"), "{words}");

    fs::remove_file(game.path("order/manifest.csv")).unwrap();
    assert_refused(&game, "export tgc -o order", "order");

    for stray in strays {
        fs::remove_file(game.path(&format!("order/{stray}"))).unwrap();
    }
    game.ok("export tgc -o order");
    assert_eq!(
        game.files("order/main"),
        ["all.back.png", "fox[face,4].png", "owl[face,1].png"]
    );
}

#[test]
fn a_refusal_names_every_file_that_is_in_the_way() {
    let names: Vec<String> = (1..=25).map(|number| format!("fox{number}")).collect();
    let game = game(&(names.join(",1,\n") + ",1,"));
    for name in &names {
        game.write(&format!("mine/main/{name}.png"), "the user's");
    }
    let (_, words) = game.words("render --dpi 30 -o mine");
    for name in &names {
        assert!(words.contains(&format!("mine/main/{name}.png")), "{words}");
    }
}

#[test]
fn an_export_never_removes_that_of_another_game() {
    let game = Game::empty()
        .with("heroes.csv", "Name\nFox")
        .with("villains.csv", "Name\nWolf");
    game.ok("export screentop heroes.csv --width 20 -o table");
    let second = "export screentop villains.csv --width 20 -o table";
    assert_refused(&game, second, "table");
    for file in contents(&game, "table").keys() {
        fs::remove_file(game.path(&format!("table/{file}"))).unwrap();
    }
    game.ok(second);

    game.ok("export screentop heroes.csv --width 20");
    let (_, words) = game.words("export screentop villains.csv --width 20");
    assert!(words.contains("out/earlier/screentop"), "{words}");
    assert!(game.text("out/earlier/screentop/index.csv").contains("Fox"));
    assert!(game.text("out/screentop/index.csv").contains("Wolf"));
}

#[test]
fn no_job_writes_into_a_folder_that_holds_a_part_of_the_game() {
    let game = game("Fox,1,");
    assert_refused(&game, "export tts --width 20 -o templates", "templates");
    assert_refused(&game, "export tts --width 20 -o ui/table", "ui/table");
    assert_refused(&game, "print -o scripts/deck.pdf", "scripts");
}

#[test]
fn a_pack_can_be_given_the_name_of_its_file() {
    let game = game("Fox,1,");
    let first = game.ok("export pack -o mine.ohpack");
    assert_eq!(first.report["outputs"], serde_json::json!(["mine.ohpack"]));
    game.ok("export pack -o later.ohpack");
    assert_eq!(game.ok("list mine.ohpack").each("/id"), ["fox"]);
    assert!(game.path("later.ohpack").is_file());
}

#[test]
fn a_summary_leaves_out_the_cards_that_have_no_copies() {
    let game = game("Fox,2,\nOwl,0,\nElk,1,");
    for line in ["export tgc", "box"] {
        let (_, words) = game.words(line);
        assert!(words.contains(" 2 cards (3 copies)"), "{words}");
    }
}
