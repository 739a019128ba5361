//! Whatever is wrong with a game's rules is told, with its line.

use std::sync::atomic::AtomicBool;

use overhand_problem::{Kind, Problem};
use overhand_simulator::Bot::Random;
use overhand_simulator::{Plan, replay};

use crate::support::{kit, line_of, plan, summary, try_run};

/// A game of three moves. `top` is its line 1, `choices` is on line 6 and `apply` on line 10.
fn script(top: &str, choices: &str, apply: &str) -> String {
    format!(
        "{top}
        table.onStart(() => {{ state.moves = 0; state.seen = []; }});
        table.rules({{
            toMove: () => 'red',
            choices() {{
                {choices}
                return [{{ id: 'a' }}, {{ id: 'b' }}];
            }},
            apply(seat, {{ id }}) {{
                {apply}
                if (++state.moves === 3) table.finish({{ winners: [id === 'a' ? 'red' : 'blue'] }});
            }},
        }});"
    )
}

/// The first problem of a game, whether or not it keeps the simulation from starting.
fn first_problem(script: &str) -> Problem {
    match try_run(&kit(script), &plan(50, &[Random])) {
        Ok(run) => run.problems[0].clone(),
        Err(problem) => problem,
    }
}

#[track_caller]
fn assert_fault(script: &str, line: u32, words: &str) {
    let problem = first_problem(script);
    assert!(problem.message().contains(words), "{problem}");
    assert_eq!(line_of(&problem), format!("game.js:{line}"), "{problem}");
    assert!(problem.is_error(), "{problem}");
}

#[test]
fn an_error_in_some_games_has_its_line_and_a_seed_that_replays_it() {
    let kit = kit(&script("", "", "if (table.roll(20) === 1) null.boom;"));
    let run = try_run(&kit, &plan(200, &[Random])).unwrap();
    let [fault] = &run.summary.faults[..] else {
        panic!("{:?}", run.summary.faults);
    };
    assert!((10..50).contains(&fault.games));
    assert_eq!(
        (run.summary.games, run.summary.unfinished),
        (200, fault.games)
    );
    assert_eq!(line_of(&run.problems[0]), "game.js:10");
    assert!(
        run.problems[0]
            .message()
            .contains(&format!("--replay {}", fault.seed))
    );
    let again = replay(&kit, fault.seed, &fault.lineup, &AtomicBool::new(false)).unwrap();
    assert_eq!(again.fault.unwrap().message(), fault.message);
}

#[test]
fn choices_may_change_nothing() {
    assert_fault(
        &script("", "table.draw('red');", ""),
        6,
        "calls `table.draw`",
    );
    assert_fault(&script("", "Math.random();", ""), 6, "calls `Math.random`");
    assert_fault(&script("", "ui.set('a', 1);", ""), 6, "calls `ui.set`");
    assert_fault(&script("", "state.asked = true;", ""), 6, "changes `state`");
    assert_fault(&script("", "state.seen.push(1);", ""), 6, "changes `state`");
    assert_fault(
        &script("const kept = state;", "kept.seen.push(1);", ""),
        5,
        "changes `state`",
    );
}

#[test]
fn wrong_answers_are_errors_at_their_rule() {
    assert_fault(
        &script("", "if (state.moves === 2) return [];", ""),
        5,
        "red is to move, but has no choice",
    );
    assert_fault(&script("", "return ['a'];", ""), 5, "needs an `id`");
    assert_fault(&script("", "return;", ""), 5, "must return a list");
    assert_fault(
        &script("", "", "").replace("=> 'red'", "=> 'pink'"),
        4,
        "\"pink\", which is not a seat",
    );
    assert_fault(
        &script("", "", "").replace("=> 'red'", "=> null"),
        4,
        "gives no seat",
    );
    assert_fault(
        &script("", "", "").replace("apply(", "async apply("),
        9,
        "cannot be async",
    );
    assert_fault(
        &script("", "", "table.finish({ winners: ['pink'] });"),
        10,
        "no seat `pink`",
    );
    assert_fault(
        &script("", "", "table.measure('x', NaN);"),
        10,
        "expected a number",
    );
}

#[test]
fn an_endless_game_is_given_up_and_so_is_the_run() {
    let kit = kit(&script("", "", "return;"));
    let run = try_run(&kit, &plan(1_000_000, &[Random])).unwrap();
    assert_eq!(run.summary.unfinished, run.summary.games);
    assert!(run.summary.games < 100);
    assert_eq!(run.problems[0].kind, Kind::EndlessGame);
    assert_eq!(line_of(&run.problems[0]), "game.js:9");
}

#[test]
fn an_endless_loop_is_stopped_at_its_line() {
    assert_fault(
        &script("", "", "for (;;) table.count('deck');"),
        10,
        "ran for too long",
    );
}

#[test]
fn memory_outside_state_is_an_error_that_names_it() {
    let counted = script(
        "let turns = 0;",
        "",
        "if (++turns % 2 === 0) state.seen.push(id);",
    );
    assert_fault(&counted, 1, "`turns` changes during play");
    let reset = "const log = []; table.onStart(() => { log.length = 0; });";
    assert_fault(
        &script(reset, "", "state.seen.push(log.push(id));"),
        1,
        "`log` changes",
    );
    let enclosed = "const next = (() => { let n = 0; return () => ++n; })();";
    assert_fault(
        &script(enclosed, "", "state.seen.push(next());"),
        9,
        "outside `state`",
    );
    assert_fault(
        &script("const luck = Math.random();", "", "state.seen.push(luck);"),
        9,
        "outside `state`",
    );
    let in_hud = "ui.set('n', ui.get('n') + 1); state.seen.push(ui.get('n'));";
    assert_fault(&script("", "", in_hud), 9, "outside `state`");
}

#[test]
fn a_variable_that_seldom_changes_is_a_warning_and_a_cache_is_none() {
    let seldom = script("let rare = 0;", "", "if (table.roll(500) === 1) rare += 1;");
    let run = try_run(&kit(&seldom), &plan(1000, &[Random])).unwrap();
    assert!(run.problems[0].message().contains("`rare`") && !run.problems[0].is_error());
    let cached = script("const cache = new Map();", "cache.set(state.moves, 1);", "");
    assert_eq!(summary(&kit(&cached), &plan(50, &[Random])).unfinished, 0);
}

#[test]
fn a_simulation_has_no_clock_and_no_hud_and_shares_no_changes_to_cards() {
    let apply = "table.measure('time', Date.now() + new Date().getTime() + performance.now());
        const [card] = table.cards('deck');
        table.measure('marks', (card.mark ?? 0) + (card.fields['mark'] ?? 0));
        card.mark = card.fields['mark'] = 1;
        ui.show('banner'); ui.hide('banner'); ui.prompt('ask', seat); table.say('hello');
        ui.set('score', 2); ui.set('score', 3, 'red');
        table.measure('hud', ui.get('score', 'red') * ui.get('score', 'blue'));";
    let found = summary(&kit(&script("", "", apply)), &plan(20, &[Random]));
    let means: Vec<f64> = found.measures.iter().map(|measure| measure.mean).collect();
    assert_eq!(means, [6.0, 0.0, 0.0]);
}

#[test]
fn a_game_needs_rules_and_a_bot_for_each_seat() {
    assert_eq!(
        first_problem("table.onStart(() => {});").kind,
        Kind::NoRules
    );
    assert_fault(
        "\ntable.rules({ toMove() {} });",
        2,
        "needs a function `choices`",
    );
    let three = Plan {
        bots: vec![Random; 3],
        ..Plan::default()
    };
    let refused = try_run(&kit(&script("", "", "")), &three).unwrap_err();
    assert_eq!(refused.kind, Kind::Usage);
}
