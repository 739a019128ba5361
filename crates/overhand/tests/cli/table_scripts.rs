//! Scripts: their rules, their faults and limits, and what outlives a reload.

use serde_json::{Value, json};

use crate::support::Game;
use crate::support::table::Table;

fn layout() -> Value {
    let actions = ["throw", "loop", "chain", "hoard", "recurse", "later", "count", "ask"].map(|id| json!({ "id": id }));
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
    assert_eq!(blue.attempt(play(blue.card("blue.hand", 0))).unwrap(), "Wait your turn");
    assert_eq!(red.attempt(json!({ "type": "draw", "count": 1 })).unwrap(), "rule");
    red.act(play(red.card("red.hand", 1)));
    assert_eq!(red.said(), ["red: Hare from red.hand to red.row, beside Bear"]);
    assert_eq!(red.card("red.row", 0)["counters"], json!({ "cost": 3 }));
    host.act(json!({ "type": "undo" }));
    blue.catch_up();
    assert_eq!(blue.attempt(play(blue.card("blue.hand", 0))).unwrap(), "Wait your turn");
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
        assert_eq!([red.press("do", action, &[]), red.press("do", "count", &[]), host.catch_up()], [None, None, None]);
        assert_eq!(red.said().last(), Some(&&*count.to_string()));
        let fault = host.faults().pop().unwrap();
        assert!(fault.starts_with(place) && fault.ends_with(words), "{action}: {fault}");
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
    red.until(|red| red.heard.iter().filter(|text| text.contains(r#""whole":true"#)).count() > 1);
    red.press("sure", "yes", &[]);
    game.write("scripts/game.js", "\n\n)");
    host.until(|host| host.faults().iter().any(|fault| fault.starts_with("scripts/game.js:3")));
    red.press("do", "ask", &[]);
    game.write("scripts/game.js", script.replace("version one", "version two"));
    host.until(|host| host.faults().is_empty());
    red.press("sure", "yes", &[]);
    assert_eq!(red.said(), ["version one", "1", "awaited yes", "version two", "late, after 1 start"]);
}
