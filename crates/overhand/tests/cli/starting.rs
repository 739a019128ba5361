//! `new`, `add` and `schema`.

use crate::support::{Game, Picture, in_repository};
use crate::typography::renamed;

#[test]
fn a_new_game_is_complete_and_clean() {
    let game = Game::empty();
    game.ok("new . --theme sci-fi");
    assert!(
        game.ok("check --strict")
            .each("/template")
            .iter()
            .all(|template| template == "scifi")
    );
    assert!(
        game.files("templates")
            .contains(&"scifi_back.json".to_owned())
    );
    let schema = game.json("game.json")["$schema"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(game.json(&schema)["properties"]["decks"].is_object());
    assert!(
        game.text("templates/scifi.json")
            .contains("../schemas/template.schema.json")
    );
    assert_eq!(game.run("new .").kinds(), ["cannot_write"]);
}

#[test]
fn a_game_started_from_a_sheet_looks_as_the_sheet_did_and_can_be_restyled() {
    let game =
        Game::sheet("Name,Power,Art,Rules\nFox,3,pics\\fox,Draw a card.\nOwl,1,,Look around.");
    game.write(
        "pics/Fox.png",
        Picture::from_fn(800, 800, |x, _| [x as u8, 90, 0]).png(),
    );
    let before = game.fronts("cards.csv --width 150");
    game.ok("new ../mine --from cards.csv");
    assert!(game.fronts("../mine --width 150") == before);
    game.write(
        "../mine/templates/standard.json",
        r#"{ "canvas": { "background": "red" } }"#,
    );
    assert!(game.fronts("../mine --width 150")[0].is(9, 9, [255, 0, 0]));
}

#[test]
fn a_theme_is_copied_in_from_the_library_and_never_over_an_edit() {
    let game =
        Game::sheet("Name\nFox").with("../house.json", r#"{ "canvas": { "background": "red" } }"#);
    game.ok("add theme ../house.json --user");
    assert!(game.fronts("--template house --width 50")[0].is(9, 9, [255, 0, 0]));
    game.ok("add theme house");
    game.edit("templates/house.json", "red", "blue");
    assert_eq!(game.run("add theme house").kinds(), ["cannot_write"]);
    assert!(game.text("templates/house.json").contains("blue"));
    assert!(game.run("add theme fantsy").message().contains("`fantasy`"));
}

#[test]
fn a_font_is_copied_in_from_its_file_or_by_its_name() {
    let font = renamed(
        std::fs::read(in_repository("assets/fonts/jost/400Regular.ttf")).unwrap(),
        "Jost",
        "Mine",
    );
    let game = Game::sheet("Name\nFox")
        .with("../download.ttf", &font)
        .with("../text.ttf", "no font");
    assert_eq!(game.run("add font ../text.ttf").kinds(), ["bad_font"]);
    game.ok("add font ../download.ttf --user");
    game.ok("add font mine");
    assert!(game.bytes("fonts/download.ttf") == font);
}

#[test]
fn with_no_command_the_studio_opens_on_a_dropped_folder_or_else_on_the_last_game() {
    use std::io::BufRead as _;
    let game = Game::empty().with("../page/index.html", "");
    game.ok("new ../mine");
    let greeting = |typed: &[&str]| {
        let mut command = game.command();
        // With no path, it finds no browser to open.
        command
            .args(typed)
            .env("OVERHAND_WEB", game.path("../page"))
            .env("PATH", "")
            .stderr(std::process::Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = std::io::BufReader::new(child.stderr.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        line
    };
    assert!(greeting(&[]).contains("My game is open at http://127.0.0.1:"));
    assert!(greeting(&["../mine"]).contains("mine is open at"));
    assert!(greeting(&[]).contains("mine is open at"));
    assert!(greeting(&["prnit"]).contains("unrecognized subcommand"));
}

#[test]
fn a_shell_takes_the_completions_and_each_command_has_a_man_page() {
    let game = Game::empty();
    game.write("overhand.bash", game.words("completions bash").0);
    let script = "source overhand.bash; COMP_WORDS=(overhand print --pap); COMP_CWORD=2; _overhand overhand --pap print; echo $COMPREPLY";
    let completed = std::process::Command::new("bash")
        .args(["-c", script])
        .current_dir(game.path(""))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&completed.stdout), "--paper\n");
    game.ok("man -o pages");
    assert_eq!(game.words("man").0, game.text("pages/overhand.1"));
    assert!(game.text("pages/overhand-print.1").contains(r"\-\-paper"));
}
