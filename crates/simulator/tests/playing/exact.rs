//! Simulations agree with results that are known exactly, and are repeatable.

use std::sync::atomic::{AtomicBool, Ordering};

use overhand_simulator::Bot::{Random, Search};
use overhand_simulator::{Estimate, Plan, compare, simulate};

use crate::support::{
    KUHN, NOUGHTS, assert_holds, kit, kit_with, plan, summary, try_run, two_seats,
};

#[track_caller]
fn assert_rate(found: Estimate, truth: f64) {
    assert_holds(found.value, found.margin, 100.0 * truth);
}

#[test]
fn random_noughts_and_crosses() {
    let found = summary(&kit(NOUGHTS), &plan(10_000, &[Random]));
    assert_rate(found.seats["red"].win_rate, 737.0 / 1260.0);
    assert_rate(found.seats["blue"].win_rate, 121.0 / 420.0);
    assert_rate(found.draw_rate, 8.0 / 63.0);
    assert_holds(found.moves, found.length.mean.margin, 3203.0 / 420.0);
    assert!((0.9..1.0).contains(&found.seats["red"].win_rate.margin));
    assert!((0.02..0.03).contains(&found.length.mean.margin));
    let bars: Vec<u32> = found.length.histogram.iter().map(|bar| bar.from).collect();
    assert_eq!(bars, [5, 6, 7, 8, 9]);
}

#[test]
fn random_kuhn_poker() {
    let found = summary(&kit(KUHN), &plan(10_000, &[Random]));
    let red = &found.seats["red"];
    assert_rate(red.win_rate, 9.0 / 16.0);
    assert_holds(red.score.unwrap(), red.score_margin.unwrap(), 1.0 / 8.0);
    // Five hands in eight come to a showdown, which the best card always wins. An average card wins half of them if it
    // is the first to be dealt, and three quarters if it is the second and the best is still to come.
    let best = &found.cards[0];
    assert_eq!(best.id, "c2");
    assert_holds(best.effect, best.margin, 62.5 * (0.5 + 0.25) / 2.0);
}

#[test]
fn pig_with_holding_at_twenty() {
    let found = summary(&kit(include_str!("games/pig.js")), &plan(10_000, &[Random]));
    assert_rate(found.seats["red"].win_rate, 0.53470);
    let [bust, points] = &found.measures[..] else {
        panic!("{:?}", found.measures);
    };
    assert_holds(bust.mean, bust.margin, 0.62454);
    assert_holds(points.mean, points.margin, 8.1418);
    assert_eq!((points.least, points.most), (0.0, 25.0));
}

#[test]
fn search_wins_nine_games_of_noughts_in_ten() {
    let plan = Plan {
        skill_games: Some(100),
        ..plan(500, &[Random])
    };
    let skill = summary(&kit(NOUGHTS), &plan).skill.unwrap();
    assert!(skill.win_rate.value >= 90.0, "{skill:?}");
    assert_rate(skill.chance, (1.0 - 8.0 / 63.0) / 2.0);
}

#[test]
fn search_plays_kuhn_poker_no_better_than_the_best_reply() {
    let plan = Plan {
        effort: 200,
        ..plan(600, &[Search, Random])
    };
    let found = summary(&kit(KUHN), &plan);
    let red = &found.seats["red"];
    assert_holds(red.score.unwrap(), red.score_margin.unwrap(), 0.5);
    assert!(red.score.unwrap() > 0.3);
}

#[test]
fn one_seed_gives_the_same_bytes_on_any_number_of_threads() {
    let kit = kit_with(
        include_str!("games/race.js"),
        &two_seats(3),
        &[1, 2, 3, 4],
        5,
    );
    for (games, bots) in [(600, [Random, Random]), (12, [Random, Search])] {
        let bytes = |seed, threads| {
            let plan = Plan {
                seed,
                threads,
                effort: 50,
                ..plan(games, &bots)
            };
            let mut run = try_run(&kit, &plan).unwrap();
            run.summary.seed = 0;
            serde_json::to_string(&run).unwrap()
        };
        let alone = bytes(1, 1);
        assert_eq!(bytes(1, 2), alone);
        assert_eq!(bytes(1, 5), alone);
        assert_ne!(bytes(2, 1), alone);
    }
}

#[test]
fn a_stopped_run_has_the_first_games_of_the_whole_one() {
    let kit = kit(NOUGHTS);
    let stop = AtomicBool::new(false);
    let stopped = simulate(&kit, &plan(10_000_000, &[Random]), &stop, &|snapshot| {
        assert_eq!(snapshot.summary().games, snapshot.done);
        stop.store(snapshot.done > 0, Ordering::Relaxed);
    });
    let stopped = stopped.unwrap().summary;
    assert!((1..100_000).contains(&stopped.games));
    assert_eq!(summary(&kit, &plan(stopped.games, &[Random])), stopped);
}

#[test]
fn the_same_seeds_show_a_change_that_is_smaller_than_either_margin() {
    let with_odds = |odds: f64| {
        let script = format!(
            "table.rules({{
                toMove: () => 'red',
                choices: () => [{{ id: 'flip' }}],
                apply: () => table.finish({{ winners: [Math.random() < {odds} ? 'red' : 'blue'] }}),
            }});"
        );
        try_run(&kit(&script), &plan(2000, &[Random])).unwrap()
    };
    let before = with_odds(0.5);
    let stored = serde_json::from_str(&serde_json::to_string(&before).unwrap()).unwrap();
    let red = compare(&with_odds(0.515), &stored).wins["red"];
    assert_holds(red.difference, red.margin, 1.5);
    assert!(red.is_clear && red.margin < before.summary.seats["red"].win_rate.margin / 3.0);
    assert!(!compare(&before, &stored).wins["red"].is_clear);
}
