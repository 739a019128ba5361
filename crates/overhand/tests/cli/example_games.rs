//! The example games: they start as whole copies, bots finish them, and Emberwood's cards do what they say.

use std::fs;

use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, fixture, in_repository};

const EXAMPLES: [&str; 3] = ["emberwood", "last-launch", "turning-tide"];

fn example(id: &str) -> Game {
    Game::copy_of(&in_repository("examples").join(id))
}

/// The paths of the files in a folder of a game and below it.
fn files_under(game: &Game, folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for name in game.files(folder) {
        let path = format!("{folder}/{name}");
        if game.path(&path).is_dir() {
            files.extend(files_under(game, &path));
        } else {
            files.push(path);
        }
    }
    files
}

#[test]
fn a_new_game_has_every_file_of_its_example_and_checks_cleanly() {
    for id in EXAMPLES {
        let original = example(id);
        let game = Game::empty();
        game.ok(&format!("new . --example {id}"));
        for file in files_under(&original, ".") {
            if file != "./game.json" {
                assert_eq!(game.text(&file), original.text(&file), "{id}: {file}");
            }
        }
        let mut settings = game.json("game.json");
        let schema = settings.as_object_mut().unwrap().remove("$schema").unwrap();
        assert!(game.path(schema.as_str().unwrap()).is_file());
        assert_eq!(settings, original.json("game.json"));
        let theme = settings["card_layout"]["template_default"]
            .as_str()
            .unwrap();
        assert!(game.path(&format!("templates/{theme}.json")).is_file());
        game.ok("check --strict");
    }
}

#[test]
fn an_example_replaces_nothing_and_a_misspelt_one_is_told() {
    let game = Game::sheet("Name\nFox");
    assert_eq!(
        game.run("new . --example emberwood").kinds(),
        ["cannot_write"]
    );
    assert_eq!(game.files(""), ["cards.csv"]);
    let misspelt = game.run("new other --example emberwod");
    assert!(misspelt.message().contains("`emberwood`"));
}

#[test]
fn the_studio_shows_the_examples_and_starts_from_one() {
    let game = Game::empty();
    let studio = Studio::open(&game);
    for id in EXAMPLES {
        let drawings = studio.get(&format!("example/{id}"));
        assert!(drawings[2]["front"]["hash"].is_string(), "{drawings}");
    }
    studio.post("start", &json!({ "example": "turning-tide" }));
    assert_eq!(game.json("game.json")["name"], "Turning Tide");
}

#[test]
fn bots_finish_every_game_of_each_example() {
    for id in EXAMPLES {
        let run = example(id).ok("simulate --games 60 --bots random");
        let simulation = &run.report["simulation"];
        assert_eq!(simulation["unfinished"], 0, "{id}");
        for (seat, figures) in simulation["seats"].as_object().unwrap() {
            assert_ne!(figures["wins"], 0, "{id}: {seat}");
        }
    }
}

#[test]
fn a_bot_that_thinks_beats_chance_in_each_example() {
    // Chance wins half of the games between two, and about a third of those among three.
    for (id, games, least_percent) in [
        ("emberwood", 10, 80.0),
        ("last-launch", 10, 80.0),
        ("turning-tide", 48, 50.0),
    ] {
        let options = format!("--games 1 --bots random --skill {games} --effort 150");
        let run = example(id).ok(&format!("simulate {options}"));
        let percent = &run.report["simulation"]["skill"]["win_rate"]["value"];
        assert!(
            percent.as_f64().unwrap() >= least_percent,
            "{id}: {percent}"
        );
    }
}

#[test]
fn an_effect_that_a_script_does_not_know_is_an_error_that_names_the_card() {
    for id in ["emberwood", "last-launch"] {
        let game = example(id);
        game.change_json("effects.json", |effects| {
            effects["juggle"] = json!({ "render": "Juggle." });
        });
        game.edit("cards.csv", "draw(1)", "juggle");
        let run = game.run("simulate --games 5 --bots random");
        assert_eq!(run.code, 1);
        let message = run.message();
        assert!(message.contains("has the effect `juggle`"), "{message}");
    }
}

/// The scenes have cards of their own, so that the example can be balanced without changing them.
#[test]
fn each_effect_of_emberwood_does_what_its_text_says() {
    let game = example("emberwood");
    game.copy_in(&fixture("emberwood-scenes/cards.csv"), "cards.csv");
    fs::remove_file(game.path("rules.md")).unwrap();
    game.change_json("game.json", |settings| {
        settings.as_object_mut().unwrap().remove("rulebook");
    });
    let scenes = fs::read_to_string(fixture("emberwood-scenes/scenes.js")).unwrap();
    game.write("scripts/game.js", game.text("scripts/game.js") + &scenes);

    let run = game.ok("simulate --replay 1 --bots random");
    let lines = run.report["replay"]["opening"].as_array().unwrap();
    let mut tested = Vec::new();
    for line in lines.iter().filter_map(Value::as_str) {
        if let Some(effects) = line.strip_prefix("Passed: ") {
            tested.extend(effects.split(' '));
        }
    }
    for effect in game.json("effects.json").as_object().unwrap().keys() {
        assert!(tested.contains(&effect.as_str()), "no scene has {effect}");
    }
}
