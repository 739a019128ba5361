//! Scripts: their rules, their faults and limits, and what outlives a reload.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::studio::Studio;
use crate::support::table::Table;

fn layout() -> Value {
    let actions = [
        "throw", "loop", "chain", "hoard", "recurse", "later", "count", "ask",
    ]
    .map(|id| json!({ "id": id }));
    json!({ "widgets": [{ "id": "do", "kind": "actions", "buttons": actions }, { "id": "sure", "kind": "prompt", "buttons": [{ "id": "yes" }] }] })
}

#[test]
fn a_script_enforces_turns_and_moves_cards() {
    let script = "table.onStart(() => { state.turn = 'red'; table.deal(2); });
        table.beforeMove(({ seat, type }) => (seat !== state.turn ? 'Wait your turn' : type === 'move'));
        table.onMove(({ seat, cards: [card], from, to }) => {
          table.setCounter(card, 'cost', Number(card.fields.cost));
          table.move(table.cards('deck')[0], 'field', { side: 'up' });
          table.say(`${seat}: ${card.name} from ${from} to ${to}, beside ${table.cards('field').map((one) => one.name)}`);
          state.turn = 'blue';
        });";
    let game = Game::scripted(json!({}), script);
    let table = Table::open(&game, "");
    let [mut red, mut blue, mut host] = ["red", "blue", "host"].map(|who| table.join(who));
    let play = |card: &Value| json!({ "type": "move", "cards": [card["handle"]], "to": { "pile": "red.row" } });
    assert_eq!(
        blue.attempt(play(blue.card("blue.hand", 0))).unwrap(),
        "Wait your turn"
    );
    assert_eq!(
        red.attempt(json!({ "type": "draw", "count": 1 })).unwrap(),
        "rule"
    );
    red.act(play(red.card("red.hand", 1)));
    assert_eq!(
        red.said(),
        ["red: Hare from red.hand to red.row, beside Bear"]
    );
    assert_eq!(red.card("red.row", 0)["counters"], json!({ "cost": 3 }));
    host.act(json!({ "type": "undo" }));
    blue.catch_up();
    assert_eq!(
        blue.attempt(play(blue.card("blue.hand", 0))).unwrap(),
        "Wait your turn"
    );
}

#[test]
fn a_fault_or_a_limit_is_shown_to_the_host_and_play_goes_on() {
    let script = "const deep = () => 1 + deep();
        const actions = {
          throw: () => ui.show('shure'),
          loop: () => { for (;;) try { table.count('deck'); } catch {} },
          chain: () => Promise.resolve().then(actions.chain),
          hoard: () => { for (const all = []; ; ) all.push(new ArrayBuffer(1 << 24)); },
          recurse: deep,
          later: () => void (async () => { await null; null.name; })(),
          count: () => table.say(state.count = (state.count ?? 0) + 1),
        };
        ui.onAction(({ action }) => actions[action]());
        table.say([typeof require, typeof fetch, typeof std, typeof os, typeof process, typeof XMLHttpRequest].every((kind) => kind === 'undefined'));";
    let game = Game::scripted(layout(), script);
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    assert_eq!(red.said(), ["true"]);
    let cases = [
        ("throw", "scripts/game.js:3:", "did you mean `sure`?"),
        ("loop", "scripts/game.js:4:", "never ends"),
        ("chain", "", "never ends"),
        ("hoard", "", "over 64 MB, and was stopped"),
        ("recurse", "scripts/game.js:1:", "stack size exceeded"),
        ("later", "scripts/game.js:8:", "of null"),
    ];
    for (count, (action, place, words)) in (1..).zip(cases) {
        assert_eq!(
            [
                red.press("do", action, &[]),
                red.press("do", "count", &[]),
                host.catch_up()
            ],
            [None, None, None]
        );
        assert_eq!(red.said().last(), Some(&&*count.to_string()));
        let fault = host.faults().pop().unwrap();
        assert!(
            fault.starts_with(place) && fault.ends_with(words),
            "{action}: {fault}"
        );
    }
    assert!(!red.has_heard("game.js"));
}

#[test]
fn a_reload_keeps_the_state_and_an_open_prompt() {
    let script = "table.say('version one');
        table.onStart(() => table.say(state.starts = (state.starts ?? 0) + 1));
        ui.onAction(async ({ widget, seat }) => {
          if (widget === 'sure') return table.say(`late, after ${state.starts} start`);
          table.say(`awaited ${(await ui.prompt('sure', seat)).action}`);
        });";
    let game = Game::scripted(layout(), script);
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    red.press("do", "ask", &[]);
    // Neither an edited card nor a script that cannot load ends the wait.
    game.edit("cards.csv", "Fox", "Vixen");
    red.until(|red| {
        red.heard
            .iter()
            .filter(|text| text.contains(r#""whole":true"#))
            .count()
            > 1
    });
    red.press("sure", "yes", &[]);
    game.write("scripts/game.js", "\n\n)");
    host.until(|host| {
        host.faults()
            .iter()
            .any(|fault| fault.starts_with("scripts/game.js:3"))
    });
    red.press("do", "ask", &[]);
    game.write(
        "scripts/game.js",
        script.replace("version one", "version two"),
    );
    host.until(|host| host.faults().is_empty());
    red.press("sure", "yes", &[]);
    assert_eq!(
        red.said(),
        [
            "version one",
            "1",
            "awaited yes",
            "version two",
            "late, after 1 start"
        ]
    );
}

#[test]
fn a_script_is_stopped_inside_long_calls_and_its_event_then_rests() {
    let loops = [
        "const all = Array.from({ length: 20000 }, (_, i) => ({ i })); for (;;) JSON.stringify(all);",
        "const all = Array.from({ length: 20000 }, Math.random); for (;;) all.sort();",
        "/(a+)+b/.test('a'.repeat(99));",
        // The engine cannot be interrupted in this one call, which would take many minutes.
        "'a'.repeat(1e7).indexOf('a'.repeat(1e5) + 'b');",
    ];
    for endless in loops {
        let script = format!(
            "table.onChat(async () => {{ table.say('heard'); {endless} }}); table.onMove(() => table.say('moved'));"
        );
        let game = Game::scripted(layout(), &script);
        let table = Table::open(&game, "");
        let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
        for _ in 0..5 {
            red.send(&json!({ "type": "chat", "text": "hello" }));
        }
        red.act(json!({ "type": "draw", "count": 1 }));
        host.catch_up();
        assert_eq!(host.said(), ["heard", "moved"]);
        assert_eq!(
            host.log
                .iter()
                .filter(|entry| entry["deed"] == "chat")
                .count(),
            5
        );
        assert!(
            host.faults()[0].ends_with("never ends"),
            "{:?}",
            host.faults()
        );
    }
}

#[test]
fn a_rule_that_throws_waits_or_is_stopped_refuses_the_move() {
    let cases = [
        ("() => null.name", "of null"),
        ("async () => true", "it cannot be async"),
        ("() => { for (;;); }", "never ends"),
    ];
    for (rule, words) in cases {
        let game = Game::scripted(layout(), &format!("\ntable.beforeMove({rule});"));
        let table = Table::open(&game, "");
        let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
        for _ in 0..2 {
            assert_eq!(
                red.attempt(json!({ "type": "draw", "count": 1 }))
                    .as_deref(),
                Some("broken_script"),
                "{rule}"
            );
        }
        host.catch_up();
        assert_eq!(host.piles["red.hand"]["count"], 0);
        let fault = &host.faults()[0];
        assert!(
            fault.starts_with("scripts/game.js:2:") && fault.ends_with(words),
            "{rule}: {fault}"
        );
    }
}

#[test]
fn a_host_with_no_seat_presses_only_the_hosts_buttons_and_null_is_no_seat() {
    let layout = json!({ "state": { "score": { "type": "number", "scope": "seat", "default": 1 } }, "widgets": [
        { "id": "score", "kind": "status", "text": "{seat.score}" },
        { "id": "note", "kind": "banner", "timing": { "until": "script" } },
        { "id": "players", "kind": "actions", "buttons": [{ "id": "go" }] },
        { "id": "hosts", "kind": "actions", "audience": "host", "buttons": [{ "id": "go" }] }] });
    let game = Game::scripted(
        layout,
        "ui.onAction(({ seat }) => { ui.show('note', { seat }); ui.set('score', 9, seat); });",
    );
    let table = Table::open(&game, "");
    let [mut red, mut host] = ["red", "host"].map(|who| table.join(who));
    assert_eq!(host.widget("players")["buttons"][0]["enabled"], false);
    assert_eq!(host.press("players", "go", &[]).unwrap(), "not_allowed");
    assert_eq!(
        (host.press("hosts", "go", &[]), red.catch_up()),
        (None, None)
    );
    assert_eq!(red.text("score"), "1");
    assert_eq!(
        [&host, &red].map(|viewer| viewer.widgets().contains(&"note")),
        [true, false]
    );
    assert!(
        host.faults()[0].contains("the seat is null"),
        "{:?}",
        host.faults()
    );
}

#[test]
fn a_key_or_widget_that_no_layout_has_is_a_problem_at_its_line() {
    let layout = json!({ "state": { "points": { "type": "number" } }, "widgets": [
        { "id": "status", "kind": "status", "text": "{points}" }, { "id": "winner", "kind": "banner" }] });
    let script = "// ui.set('old', 1) is a comment, and so is /* this */\n\
        ui.set('points', \"ui.show('quoted')\".length);\n\
        table.onChat(() => ui.set('point', 1));\n\
        table.onRoll(() => ui.show(`winer`));\n\
        table.onJoin(({ seat }) => ui.set('turn-' + seat, 1));";
    let game = Game::scripted(layout, script);
    let run = game.run("check --strict");
    let found = run.report["problems"].as_array().unwrap();
    let places: Vec<&str> = found
        .iter()
        .map(|problem| problem["at"].as_str().unwrap())
        .collect();
    assert_eq!(
        (run.code, places),
        (1, vec!["scripts/game.js:3:27", "scripts/game.js:4:28"])
    );
    assert!(
        found[0]["message"]
            .as_str()
            .unwrap()
            .contains("did you mean `points`?"),
        "{found:?}"
    );
    Studio::open(&game).until("problems", |problems| {
        problems.to_string().contains("scripts/game.js:4:28")
    });

    // A key that is put together as the script runs can only be noticed at the table.
    let table = Table::open(&game, "");
    let [_red, host] = ["red", "host"].map(|who| table.join(who));
    let faults = host.faults();
    assert!(
        faults[0].starts_with("scripts/game.js:5:") && faults[0].contains("`turn-red`"),
        "{faults:?}"
    );
}
