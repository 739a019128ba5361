//! What `render` paints, skips and removes.

use std::io::{BufRead as _, BufReader};
use std::process::Stdio;

use crate::support::{Game, in_repository};

const CARD: &str = r#"{ "canvas": { "width": 300, "height": 200 },
    "slots": { "name": { "source": "card.name", "rect": [40, 40, 220, 60] } } }"#;

fn statuses(game: &Game, options: &str) -> Vec<String> {
    game.ok(&format!("render {options}"))
        .each("/files/0/status")
}

#[test]
fn only_what_changed_is_painted_again() {
    let game = Game::new(CARD, "id,Name,Copies,Notes\na,Fox,1,\nb,Owl,1,");
    assert_eq!(statuses(&game, ""), ["rendered", "rendered"]);
    game.edit("cards.csv", "Fox,1,", "Fox,4,check this");
    assert_eq!(statuses(&game, ""), ["cached", "cached"]);
    game.edit("cards.csv", "Owl", "Owlet");
    assert_eq!(statuses(&game, ""), ["cached", "rendered"]);
    assert_eq!(statuses(&game, "--force"), ["rendered", "rendered"]);
    assert_eq!(statuses(&game, "--dpi 150"), ["rendered", "rendered"]);
}

#[test]
fn an_emptied_or_deleted_picture_is_painted_again() {
    let game = Game::new(CARD, "Name\nFox\nOwl");
    statuses(&game, "");
    game.write("out/cards/main/fox.png", "");
    std::fs::remove_file(game.path("out/cards/main/owl.png")).unwrap();
    assert_eq!(statuses(&game, ""), ["rendered", "rendered"]);
}

#[test]
fn only_its_own_stale_files_are_removed() {
    let game = Game::new(CARD, "Name\nFox\nOwl\nElk").with("out/cards/main/mine.png", "the user's");
    statuses(&game, "");
    game.write("out/cards/main/elk.png", "retouched");
    game.write("cards.csv", "Name\nFox");
    statuses(&game, "--only fox");
    assert_eq!(game.files("out/cards/main").len(), 4);
    statuses(&game, "");
    assert_eq!(
        game.files("out/cards/main"),
        ["elk.png", "fox.png", "mine.png"]
    );
}

#[test]
fn any_size_and_format_can_be_had() {
    let game = Game::new(CARD, "Name\nFox");
    assert_eq!(game.fronts("--dpi 600")[0].size(), (600, 400));
    assert_eq!(game.fronts("--width 75")[0].size(), (75, 50));
    game.ok("render --format jpeg");
    game.ok("render --format webp");
    assert!(
        game.bytes("out/cards/main/fox.jpg")
            .starts_with(&[0xff, 0xd8])
    );
    assert_eq!(&game.bytes("out/cards/main/fox.webp")[8..12], b"WEBP");
    assert_eq!(game.run("render --width 999999").kinds(), ["too_large"]);
}

#[test]
fn one_thread_and_many_give_the_same_bytes() {
    let made = |jobs: usize| {
        let game = Game::copy_of(&in_repository("examples/emberwood"));
        let paths = game
            .ok(&format!("render --width 200 --jobs {jobs}"))
            .each("/files/0/path");
        game.ok(&format!("print --jobs {jobs}"));
        paths
            .iter()
            .map(String::as_str)
            .chain(["out/print.pdf"])
            .map(|path| game.bytes(path))
            .collect::<Vec<_>>()
    };
    assert!(made(1) == made(7));
}

#[test]
fn watching_renders_again_after_a_save() {
    let game = Game::new(CARD, "Name\nFox");
    let mut command = game.command();
    let mut child = command
        .args(["render", "--watch", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let first = reports.next().unwrap();
    // As Excel saves: under another name, and then renamed.
    game.write("~saving", "Name\nOwl");
    std::fs::rename(game.path("~saving"), game.path("cards.csv")).unwrap();
    let second = reports.next().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        first.contains("fox.png") && second.contains("owl.png"),
        "{first}\n{second}"
    );
}
