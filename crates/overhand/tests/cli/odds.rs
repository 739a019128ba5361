//! `overhand odds`, against every hand counted one by one.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::support::studio::Studio;
use crate::support::{Game, Run, assert_near};

const COSTS: &str = "Name,Type,Cost,Copies\n\
    Fox,Beast,1,3\n\
    Wyvern,Beast,\"fire: 4, sun: 2\",1\n\
    Spark,Spell,\"fire: 1, sun: 1\",2\n\
    Storm,Spell,X,1\n\
    Hill,Land,,3\n\
    Draft,Beast,9,0\n";

#[track_caller]
fn chance(run: &Run) -> f64 {
    let chance = run.report["odds"]["chance"].as_f64();
    chance.unwrap_or_else(|| panic!("{:#}", run.report["problems"]))
}

fn one_card_where(game: &Game, source: &str, expression: &str) -> Run {
    let mut arguments = vec!["odds", "--draw", "1", "--where", expression];
    arguments.extend(source.split(' '));
    game.run_with(&arguments)
}

/// The share of all hands of `drawn` cards whose values come to `target`.
fn by_brute_force(values: &[i64], drawn: u64, target: i64) -> f64 {
    let mut hands = 0.0;
    let mut enough = 0.0;
    for hand in 0..1_u32 << values.len() {
        if u64::from(hand.count_ones()) != drawn {
            continue;
        }
        let held = (0..values.len()).filter(|card| hand >> card & 1 == 1);
        hands += 1.0;
        if held.map(|card| values[card]).sum::<i64>() >= target {
            enough += 1.0;
        }
    }
    enough / hands
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_turn_agrees_with_counting_all_hands(
        rows in prop::collection::vec((prop::option::weighted(0.85, -12..25_i64), 1..4_usize), 3..6),
        drawn in 0..4_u64,
        target in -10..40_i64,
        wanted in 0..4_i64,
    ) {
        let mut sheet = String::from("Name,Power,Copies\n");
        let mut tenths = Vec::new();
        for (index, (power, copies)) in rows.iter().enumerate() {
            let cell = power.map(|power| (power as f64 / 10.0).to_string()).unwrap_or_default();
            sheet += &format!("Card {index},{cell},{copies}\n");
            tenths.extend(vec![power.unwrap_or(0); *copies]);
        }
        let game = Game::sheet(&sheet);
        let passing: Vec<i64> = tenths.iter().map(|&power| i64::from(power > 5)).collect();
        let questions = [
            (format!("--sum power --at-least {}", target as f64 / 10.0), &tenths, target),
            (format!("--where power>0.5 --at-least {wanted}"), &passing, wanted),
        ];
        for (question, values, target) in questions {
            let run = game.ok(&format!("odds cards.csv --draw {drawn} {question}"));
            assert_near(chance(&run), by_brute_force(values, drawn, target), 1e-12);
            for turn in run.report["odds"]["turns"].as_array().unwrap() {
                let expected = by_brute_force(values, turn["drawn"].as_u64().unwrap(), target);
                assert_near(turn["chance"].as_f64().unwrap(), expected, 1e-12);
            }
        }
    }
}

#[test]
fn a_cost_is_its_number_and_words_are_never_taken_for_one_in_silence() {
    let game = Game::sheet(COSTS);
    let dear = one_card_where(&game, "cards.csv", "cost >= 5");
    assert_eq!(dear.each("/id"), ["wyvern"]);
    assert_near(chance(&dear), 0.1, 1e-12);
    assert_eq!(dear.problems(), ["bad_cell at cards.csv!C5"]);

    let two_or_x = one_card_where(&game, "cards.csv", "card.cost == 2 or cost == 'X'");
    assert_eq!(two_or_x.each("/id"), ["spark", "storm"]);
    assert!(two_or_x.problems().is_empty());

    let sum = game.run("odds cards.csv --draw 10 --sum Cost --at-least 13");
    assert_eq!(chance(&sum), 1.0);
    assert_eq!(sum.problems(), ["bad_cell at cards.csv!C5"]);
    assert_near(
        chance(&game.ok("odds cards.csv --draw 1 --only fox")),
        0.3,
        1e-12,
    );
}

#[test]
fn a_question_that_cannot_be_answered_gets_no_figure() {
    let game = Game::sheet(COSTS);
    for (question, kind) in [
        ("--draw 11", "bad_value"),
        ("--draw 2 --sum cots", "unknown_column"),
        ("--draw 2 --sum type", "bad_cell"),
        ("--draw 2 --where cots>1", "unknown_column"),
        ("--draw 2 --where cost>", "bad_expression"),
        ("--draw 2 --where cost>1 --sum cost", "usage"),
        ("--draw 2 --at-least 1e300", "too_large"),
    ] {
        let run = game.run(&format!("odds cards.csv {question}"));
        assert_eq!(run.kinds(), [kind], "{question}");
        assert!(run.code > 0 && run.report["odds"].is_null(), "{question}");
    }
}

#[test]
fn a_large_deck_keeps_its_precision_and_endless_totals_are_refused() {
    let mut sheet = String::from("Name,Side,Copies\n");
    for card in 0..40 {
        sheet += &format!("Card {card},{},500\n", card % 2);
    }
    // With an odd number of cards, each of two equal halves is as likely to have the greater share.
    let even = Game::sheet(&sheet).ok("odds cards.csv --draw 9999 --sum side --at-least 5000");
    assert_near(chance(&even), 0.5, 1e-12);

    let mut sheet = String::from("Name,Power\n");
    for card in 0..45 {
        sheet += &format!("Card {card},{}\n", 1_u64 << card);
    }
    let endless = Game::sheet(&sheet).run("odds cards.csv --draw 20 --sum power --at-least 1e13");
    assert_eq!(endless.kinds(), ["too_large"]);
}

#[test]
fn a_decklist_is_drawn_from_without_its_commander_or_sideboard() {
    let list = "Commander\n1 Maren, Keeper of the Lighthouse\n\nDeck\n6 Pine Forest\n4 Mossback Stag\n\n\
        Sideboard\n5 Mossback Stag\n";
    let game = Game::decklist(list);
    let by_name = one_card_where(&game, "deck.txt", "name == 'Mossback Stag'");
    assert_near(chance(&by_name), 0.4, 1e-12);
    let lands = one_card_where(&game, "deck.txt --cards cards.json", "'Land' in type");
    assert_near(chance(&lands), 0.6, 1e-12);
    let side = one_card_where(&game, "deck.txt --cards cards.json --deck side", "cost > 0");
    assert_eq!(chance(&side), 1.0);
}

#[test]
fn the_studio_counts_the_cards_that_need_no_proxy() {
    let game =
        Game::proxies("6 Pine Forest\n4 Mossback Stag\n").with("owned.txt", "6 Pine Forest\n");
    game.change_json("game.json", |settings| {
        settings["decks"][0]["owned"] = "owned.txt".into()
    });
    let test = json!({ "column": "type", "relation": "contains", "value": "land" });
    let question = json!({
        "edition": {}, "deck": null, "opening": 1, "each_turn": 2, "at_least": 1, "turn": 9, "seed": 1,
        "tally": { "kind": "tests", "tests": [test] },
    });
    let answer = Studio::open(&game).post("odds", &question);
    assert_near(answer["turns"][0]["chance"].as_f64().unwrap(), 0.6, 1e-12);
    assert_eq!(answer["hands"][0]["total"], 6.0);
}

#[test]
fn the_terminal_answers_in_a_sentence() {
    let (answer, _) =
        Game::sheet(COSTS).words("odds cards.csv --draw 2 --where type=='Land' --at-least 2");
    let sentence = "Draw 2 cards from the 10 in main, and the chance of at least 2 of the 3 that match is 6.67%, \
        or about one hand in 15.\nMatching: 3 Hill.";
    assert!(answer.starts_with(sentence), "{answer}");
    assert!(answer.contains("  7            9     100%"), "{answer}");
}

#[test]
fn every_command_takes_a_cost_for_the_number_that_odds_does() {
    let game = Game::sheet(COSTS);
    let dear = game.run_with(&["list", "--where", "cost > 2"]);
    assert_eq!(dear.each("/id"), ["wyvern", "draft"]);
    assert!(dear.report["problems"].to_string().contains("counts as 0"));
}
