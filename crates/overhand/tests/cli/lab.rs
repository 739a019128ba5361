//! The balance lab of the studio, and the report that `simulate -o` writes.

use overhand_jobs::lab::{PlayedGame, simulate_to_page};
use overhand_jobs::simulate::SimulateOptions;
use overhand_project::Request;
use serde_json::{Value, json};

use crate::support::studio::Studio;
use crate::support::{Game, fixture};

fn duel() -> Game {
    Game::copy_of(&fixture("duel"))
}

fn question(against: &Value) -> Value {
    json!({ "edition": {}, "against": against, "is_spanish": false })
}

fn last() -> Value {
    json!({ "kind": "last" })
}

#[track_caller]
fn start(studio: &Studio, games: u32, against: &Value) {
    let settings = json!({ "games": games, "seed": 5, "bots": ["random"] });
    let start = json!({ "edition": {}, "against": against, "settings": settings });
    assert_eq!(studio.post("lab/start", &start), Value::Null);
}

/// Asks until the lab has what `holds` waits for.
#[track_caller]
fn until(studio: &Studio, against: &Value, holds: impl Fn(&Value) -> bool) -> Value {
    studio.until_answer(|| studio.post("lab", &question(against)), holds)
}

#[track_caller]
fn run(studio: &Studio, against: &Value) -> Value {
    start(studio, 1500, against);
    until(studio, against, |lab| lab["progress"].is_null())["run"].take()
}

fn real_shifts(findings: &Value) -> Vec<&str> {
    let cards = findings["cards"].as_array().unwrap().iter();
    let shifted = cards.filter(|card| card["shift"]["is_real"] == true);
    shifted.map(|card| card["name"].as_str().unwrap()).collect()
}

#[test]
fn a_change_is_named_and_measured_through_a_rename_and_a_restart() {
    let game = duel();
    let first = run(&Studio::open(&game), &last());
    let dragon = &first["findings"]["cards"][0];
    assert_eq!([&dragon["name"], &dragon["flag"]], ["Dragon", "strong"]);
    assert_eq!(
        first["findings"]["verdicts"][0]["title"],
        "The seats are even"
    );
    assert!(first["findings"]["comparison"].is_null());

    game.edit("cards.csv", "Dragon,1,12", "Drake,1,12");
    let studio = Studio::open(&game);
    let renamed = run(&studio, &last());
    let comparison = &renamed["findings"]["comparison"];
    assert_eq!(comparison["changes"], json!(["Dragon was renamed Drake"]));
    assert_eq!(comparison["effects"], json!([]));

    game.edit("cards.csv", "Drake,1,12", "Drake,1,3");
    let outdated = until(&studio, &last(), |lab| {
        lab["run"]["changes_since"] != json!([])
    });
    assert_eq!(
        outdated["run"]["changes_since"],
        json!(["Drake: Power 12 → 3"])
    );
    assert_eq!(
        studio.post("lab/report", &question(&last()))["kind"],
        "conflict"
    );

    run(&studio, &last());
    // Playing the same games again must not cost the comparison.
    let mended = run(&studio, &last());
    let findings = &mended["findings"];
    assert_eq!(
        findings["comparison"]["changes"],
        json!(["Drake: Power 12 → 3"])
    );
    assert!(real_shifts(findings).contains(&"Drake"), "{findings:#}");
    let cards = findings["cards"].as_array().unwrap();
    let drake = cards
        .iter()
        .find(|card| card["key"] == dragon["key"])
        .unwrap();
    assert!(drake["flag"].is_null());

    let file = studio.post("lab/report", &question(&last()));
    assert!(
        game.text(file.as_str().unwrap())
            .contains("Drake: Power 12 → 3")
    );
}

#[test]
fn a_variant_is_played_to_compare_with() {
    let game = duel();
    let against = json!({ "kind": "variant", "variant": "long" });
    let run = run(&Studio::open(&game), &against);
    let comparison = &run["findings"]["comparison"];
    assert_eq!(comparison["changes"], json!(["The table's set-up changed"]));
    let effects = comparison["effects"].as_array().unwrap();
    assert!(
        effects.contains(&json!({ "subject": "Average moves", "before": "8", "after": "6" })),
        "{effects:?}"
    );
}

#[test]
fn a_run_shows_its_figures_as_it_goes_and_keeps_them_when_it_is_stopped() {
    let game = duel();
    let studio = Studio::open(&game);
    start(&studio, 1_000_000, &last());
    until(&studio, &last(), |lab| {
        lab["run"]["games"].as_u64() > Some(0)
    });
    let card = studio.each("key")[1].clone();
    let column = studio.get("game")["decks"][0]["columns"][2]["id"].take();
    studio.edit(json!([{ "op": "cell", "card": card, "column": column, "value": "5" }]));
    assert!(studio.post("lab", &question(&last()))["progress"].is_object());

    studio.post("lab/stop", &Value::Null);
    let lab = studio.post("lab", &question(&last()));
    assert!(lab["progress"].is_null() && lab["run"]["games"].as_u64() < Some(1_000_000));
    assert_eq!(lab["run"]["changes_since"], json!(["Fox: Power 3 → 5"]));
}

#[test]
fn a_fault_leads_to_its_line_and_its_game() {
    let game = duel();
    let fault = "if (card.id === 'dragon') throw new Error('too hot');\n    state.turn += 1;";
    game.edit("scripts/game.js", "state.turn += 1;", fault);
    let studio = Studio::open(&game);
    let run = run(&studio, &last());
    let fault = &run["findings"]["faults"][0];
    assert_eq!(
        [&fault["file"], &fault["line"]],
        [&json!("scripts/game.js"), &json!(14)]
    );

    let which = json!({ "kind": "seed", "seed": fault["seed"] });
    let steps = studio.post(
        "lab/game",
        &json!({ "edition": {}, "which": which, "lineup": fault["lineup"] }),
    );
    assert_eq!(
        steps["steps"].as_array().unwrap().last().unwrap()["card"],
        "Dragon"
    );
    assert_eq!(steps["fault"]["line"], 14);
}

#[test]
fn a_game_without_rules_is_told_from_one_whose_script_is_broken() {
    let game = duel().with("scripts/game.js", "table.onStart(() => {});");
    let studio = Studio::open(&game);
    let lab = studio.post("lab", &question(&last()));
    assert_eq!(
        [&lab["has_rules"], &lab["problems"]],
        [&json!(false), &json!([])]
    );
    game.write("scripts/game.js", "table.rules({");
    let lab = studio.post("lab", &question(&last()));
    assert_eq!(lab["problems"][0]["file"], "scripts/game.js");
}

#[test]
fn the_runs_of_a_newer_overhand_are_left_alone() {
    let newer = r#"{ "format": 2, "runs": [] }"#;
    let game = duel().with("state/lab.json", newer);
    assert_eq!(
        Studio::open(&game).post("lab", &question(&last()))["kind"],
        "newer_format"
    );
    assert_eq!(game.text("state/lab.json"), newer);
}

#[test]
fn the_report_is_one_inert_file_with_its_pictures_and_without_the_notes() {
    let game = duel();
    let sheet = game
        .text("cards.csv")
        .replace("Fox,3,3,", "Fox,3,3,a secret");
    game.write("other.csv", sheet);
    game.change_json("game.json", |settings| {
        settings["name"] = "<script>Duel</script>".into();
        settings["variants"]["noted"] =
            json!({ "decks": [{ "id": "main", "sheet": "other.csv" }] });
    });
    game.edit("scripts/game.js", "Best total", "<img src=x>");
    let command = "simulate --games 300 --skill 0 --against noted -o report.html";
    assert_eq!(game.ok(command).report["outputs"], json!(["report.html"]));

    let page = game.text("report.html");
    assert!(page.contains("&lt;script&gt;Duel") && page.contains("&lt;img src=x&gt;"));
    assert!(!page.contains("<script") && !page.contains("a secret") && !page.contains("href="));
    // Each of the six cards has its picture, and three of them head the page too.
    assert_eq!(page.matches(" src=\"data:image/jpeg;base64,").count(), 9);
    assert_eq!(page.matches(" src=\"").count(), 9);
    game.ok(&format!("{command} --jobs 1"));
    assert_eq!(game.text("report.html"), page);

    game.change_json("game.json", |settings| settings["language"] = "es".into());
    game.ok(command);
    assert!(game.text("report.html").contains("Informe de equilibrio"));

    game.write("report.html", "mine");
    assert_eq!(game.run(command).kinds(), ["cannot_write"]);
    assert_eq!(game.text("report.html"), "mine");
    assert_eq!(game.run("simulate -o cards.csv").kinds(), ["usage"]);
}

#[test]
fn the_games_of_people_stand_beside_those_of_the_bots() {
    let game = duel();
    let won_by = |seat: &str| PlayedGame {
        winners: vec![seat.to_owned()],
        moves: 6,
    };
    let mut options = SimulateOptions::default();
    options.plan.games = Some(300);
    options.plan.skill_games = Some(0);
    let page_with = |people: &[PlayedGame]| {
        let file = game.path("report.html");
        let report = simulate_to_page(
            &Request::new(game.path("")),
            &options,
            &file,
            &|_| people.to_vec(),
            &|_| {},
        );
        assert!(report.problems.is_empty(), "{:?}", report.problems);
        game.text("report.html")
    };
    let few = page_with(&[won_by("red"), won_by("red"), won_by("red"), won_by("blue")]);
    assert!(few.contains("People finished 4 games") && few.contains("<b>75.0%</b>"));
    assert!(few.contains("luck could explain any difference"));
    assert!(page_with(&vec![won_by("red"); 30]).contains("by more than luck"));
}

#[test]
fn a_stored_run_still_opens() {
    let game = duel();
    game.copy_in(&fixture("format-2/lab.json"), "state/lab.json");
    let lab = Studio::open(&game).post("lab", &question(&last()));
    assert_eq!(
        [&lab["run"]["games"], &lab["run"]["changes_since"]],
        [&json!(20), &json!([])]
    );
}
