//! `overhand simulate`, as a designer uses it.

use serde_json::json;

use crate::support::Game;

/// Each seat shows its one card. The stronger wins, and the variant `uphill` gives the first seat a handicap.
const SCRIPT: &str = "
const strength = (seat) => Number(table.cards(`${seat}.hand`)[0].fields.strength);
table.rules({
  toMove: () => table.seats,
  choices: (seat) => [{ id: 'show', label: 'Show', card: table.cards(`${seat}.hand`)[0] }],
  apply(seat) {
    if (seat !== table.seats.at(-1)) return;
    const lead = strength('red') - strength('blue') - (table.variant === 'uphill' ? 2 : 0);
    table.say(`Red leads by ${lead}`);
    table.measure('lead', lead);
    table.finish({ winners: lead === 0 ? [] : [lead > 0 ? 'red' : 'blue'], scores: { red: lead } });
  },
});
";

fn duel() -> Game {
    let settings = json!({
        "scripts": ["duel.js"],
        "table": { "seats": ["red", "blue"], "deal": 1 },
        "variants": { "uphill": {}, "plain": { "scripts": [] } },
    });
    Game::sheet("Name,Copies,Strength\nOgre,2,9\nScout,6,2\nGuard,3,2\nImp,3,1\n")
        .with("game.json", settings.to_string())
        .with("duel.js", SCRIPT)
}

#[test]
fn the_report_is_the_same_on_one_thread_and_on_two() {
    let game = duel();
    let (alone, _) = game.words("simulate --games 900 --seed 4 --bots random --json --jobs 1");
    let (shared, _) = game.words("simulate --games 900 --seed 4 --bots random --json --jobs 2");
    assert_eq!(alone, shared);

    let report: serde_json::Value = serde_json::from_str(&alone).unwrap();
    let simulation = &report["simulation"];
    let count = |pointer| simulation.pointer(pointer).unwrap().as_u64().unwrap();
    assert_eq!(
        count("/seats/red/wins") + count("/seats/blue/wins") + count("/draws"),
        900
    );
    assert_eq!((count("/games"), count("/unfinished")), (900, 0));
    assert_eq!(simulation["moves"], 2.0);
    assert_eq!(
        simulation["seats"]["red"]["score"],
        simulation["measures"][0]["mean"]
    );
    let cards = simulation["cards"].as_array().unwrap();
    let ends = [&cards[0], &cards[3]].map(|card| json!([card["id"], card["flag"]]));
    assert_eq!(ends, [json!(["ogre", "strong"]), json!(["imp", "weak"])]);
}

#[test]
fn slips_that_would_give_false_figures_are_pointed_out() {
    let command = "simulate --games 20 --bots random";
    let game = duel();
    let harmless = "// card.fields.old\nconst shown = (card) => card.fields.translated;";
    game.write("duel.js", format!("{SCRIPT}{harmless}"));
    assert_eq!(game.run(command).report["problems"], json!([]));

    game.write(
        "duel.js",
        SCRIPT.replace("fields.strength", "fields.Strength"),
    );
    let problems = game.run(command).report["problems"].to_string();
    for words in ["`fields.Strength`", "duel.js:2", "strength"] {
        assert!(problems.contains(words), "{problems}");
    }

    let never_set = "state.turns += 1; table.say(";
    game.write("duel.js", SCRIPT.replace("table.say(", never_set));
    let message = game.run(command).message();
    assert!(message.contains("`turns` in `state` has become NaN"));

    for ending in ["{ winner: 'red' }", "'red'", "['red']"] {
        let call = format!("table.finish({ending}); table.say(");
        game.write("duel.js", SCRIPT.replace("table.say(", &call));
        let run = game.run(command);
        assert_ne!(run.code, 0);
        assert!(run.message().contains("needs `winners`"));
    }
}

#[test]
fn the_words_tell_of_skill_cards_and_another_variant() {
    let (figures, last_words) = duel().words("simulate --against uphill");
    for words in [
        "where chance alone wins",
        "▲ strong",
        "Against uphill",
        "clear",
        "--replay SEED",
    ] {
        assert!(figures.contains(words), "{words} is not in {figures}");
    }
    assert!(
        last_words.starts_with("Played 2000 games with seed 1"),
        "{last_words}"
    );
    let run = duel().ok("simulate --against uphill --bots random --games 200");
    let lead = &run.report["simulation"]["against"]["measures"]["lead"];
    assert_eq!(
        (&lead["difference"], &lead["margin"]),
        (&json!(2.0), &json!(0.0))
    );
}

#[test]
fn an_example_is_replayed_from_its_seed() {
    let game = duel();
    let run = game.ok("simulate --games 100 --bots random");
    let examples = run.report["simulation"]["examples"].as_array().unwrap();
    let won_by_blue = examples
        .iter()
        .find(|example| example["seat"] == "blue")
        .unwrap();
    let (steps, _) = game.words(&format!("simulate --replay {}", won_by_blue["seed"]));
    for words in [
        "1  red  Show (",
        "2  blue  Show (",
        "Red leads by -",
        "won by blue",
    ] {
        assert!(steps.contains(words), "{words} is not in {steps}");
    }
}

#[test]
fn what_keeps_a_game_from_being_simulated_is_told() {
    let game = duel();
    let unscripted = game.run("simulate --variant plain");
    assert_eq!(
        (unscripted.code, unscripted.kinds()),
        (1, vec!["no_rules".to_owned()])
    );
    assert!(unscripted.message().contains("`table.rules`"));
    assert!(
        game.run("simulate --against plain --bots random")
            .message()
            .contains("--variant plain")
    );
    assert_eq!(
        game.run("simulate --against nothing").kinds(),
        ["bad_value"]
    );
    assert_eq!(game.run("simulate --bots random,search,random").code, 2);
    assert_eq!(
        game.run("simulate --bots random,search,random --seats 3 --games 2")
            .code,
        0
    );

    game.edit(
        "duel.js",
        "table.measure('lead', lead);",
        "if (lead > 5) missing();",
    );
    let broken = game.run("simulate --bots random --games 200");
    assert_eq!(broken.code, 1);
    assert!(broken.problems()[0].starts_with("bad_script at duel.js:10:"));
    let seed = &broken.report["simulation"]["faults"][0]["seed"];
    assert_eq!(
        game.run(&format!("simulate --replay {seed}")).problems(),
        broken.problems()
    );
}
