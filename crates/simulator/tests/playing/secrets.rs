//! A bot guesses what is hidden no better than chance, and remembers what it has been shown.

use std::sync::atomic::AtomicBool;

use overhand_simulator::Bot::{Random, Search};
use overhand_simulator::{Estimate, Plan, Player};
use serde_json::json;

use crate::support::{assert_holds, kit, kit_with, plan, summary, table};

/// How often a `search` bot wins a game in which it makes one guess. The deck starts with four cards, in order.
///
/// `setup` is the start of the game, `guesses` lists what can be guessed, and `answer` is the right guess.
fn guessing(setup: &str, guesses: &str, answer: &str) -> Estimate {
    let script = format!(
        "const IDS = ['c0', 'c1', 'c2', 'c3'];
        const held = () => table.cards('blue.hand')[0];
        table.onStart(() => {{ {setup} }});
        table.rules({{
            toMove: () => 'red',
            choices: () => ({guesses}).map((guess) => ({{ id: 'guess', guess }})),
            apply: (seat, {{ guess }}) => table.finish({{ winners: [guess === ({answer}) ? 'red' : 'blue'] }}),
        }});"
    );
    let zones = json!([
        { "id": "deck", "deck": "main", "shuffle": false },
        { "id": "discard" },
        { "id": "trap", "shape": "row" },
    ]);
    let table = json!({ "seats": ["red", "blue"], "deal": 0, "zones": zones });
    let plan = Plan {
        effort: 100,
        ..plan(300, &[Search, Random])
    };
    summary(&kit_with(&script, &table, &[1; 4], 1), &plan).seats["red"].win_rate
}

#[track_caller]
fn assert_guesses(percent: f64, setup: &str, guesses: &str, answer: &str) {
    let found = guessing(setup, guesses, answer);
    assert_holds(found.value, found.margin, percent);
}

const DEAL: &str = "table.shuffle('deck'); table.draw('blue');";

#[test]
fn a_hidden_card_cannot_be_guessed() {
    assert_guesses(25.0, DEAL, "IDS", "held().id");
    assert_guesses(25.0, DEAL, "IDS", "table.cards('deck')[0].id");
    let at_random = "table.move(table.cards('deck')[table.roll(4) - 1], 'blue.hand');";
    assert_guesses(25.0, at_random, "IDS", "held().id");
}

#[test]
fn uids_and_the_order_of_choices_tell_nothing() {
    assert_guesses(25.0, DEAL, "[1, 2, 3, 4]", "held().uid");
    let right_one_first = "[held(), ...table.cards('deck')].map((card) => card.id)";
    assert_guesses(25.0, DEAL, right_one_first, "held().id");
    let pointed_at = format!("{DEAL} state.secret = held().uid;");
    assert_guesses(25.0, &pointed_at, "IDS", "table.card(state.secret).id");
    let listed = format!(
        "state.all = table.cards('deck').map(({{ uid, id }}) => ({{ uid, id: id.replace('c', 'x') }})); {DEAL}"
    );
    let looked_up = "state.all.find(({ uid }) => uid === held().uid).id.replace('x', 'c')";
    assert_guesses(25.0, &listed, "IDS", looked_up);
}

#[test]
fn a_score_that_equals_a_uid_does_not_tell_where_that_card_went() {
    let setup = format!("state.cursed = 3; {DEAL} state.score = 3;");
    let place = "[held(), ...table.cards('deck')].findIndex((card) => card.uid === state.cursed)";
    assert_guesses(25.0, &setup, "[0, 1, 2, 3]", place);
}

#[test]
fn cards_that_were_seen_are_lost_when_they_are_mixed() {
    let shown = "table.move(table.cards('deck'), 'discard');";
    let shuffled = format!("{shown} table.move(table.cards('discard'), 'deck'); {DEAL}");
    assert_guesses(25.0, &shuffled, "IDS", "held().id");
    let one_by_one = format!(
        "{shown} for (let left = 4; left > 0; left--) table.move(table.cards('discard')[table.roll(left) - 1], 'deck');
        table.draw('blue');"
    );
    assert_guesses(25.0, &one_by_one, "IDS", "held().id");
    let played_face_down = "table.shuffle('deck'); table.reveal(table.draw('blue', 2));
        table.move(table.cards('blue.hand')[table.roll(2) - 1], 'trap', { side: 'down' });";
    assert_guesses(50.0, played_face_down, "IDS", "held().id");
}

#[test]
fn chance_cannot_be_foreseen() {
    assert_guesses(25.0, "", "[1, 2, 3, 4]", "table.roll(4)");
    assert_guesses(25.0, "", "[0, 1, 2, 3]", "Math.floor(Math.random() * 4)");
    assert_guesses(
        25.0,
        "",
        "IDS",
        "table.shuffle('deck'), table.cards('deck')[0].id",
    );
}

#[test]
fn what_was_seen_is_remembered() {
    let knows = |setup: &str| guessing(setup, "IDS", "held().id").value == 100.0;
    assert!(knows(&format!("{DEAL} table.reveal(held(), 'red');")));
    assert!(!knows(&format!("{DEAL} table.reveal(held(), 'blue');")));
    assert!(knows(
        "table.shuffle('deck'); table.move(table.draw('red'), 'blue.hand');"
    ));
    assert!(knows(&format!(
        "{DEAL} table.move(table.cards('deck'), 'discard');"
    )));
    let seen_twice = format!(
        "{DEAL} table.move(table.cards('deck'), 'discard'); table.move(table.cards('discard'), 'deck'); table.shuffle('deck');"
    );
    assert!(knows(&seen_twice));
}

/// Both seats show a number at once, and blue wins if they match.
const MATCHING: &str = "table.rules({
    toMove: () => table.seats,
    choices: () => [1, 2, 3].map((number) => ({ id: 'show', number })),
    apply(seat, { number }) {
        if (seat === 'red') state.shown = number;
        else table.finish({ winners: [number === state.shown ? 'blue' : 'red'] });
    },
});";

#[test]
fn a_choice_that_was_made_unseen_cannot_be_guessed() {
    let plan = Plan {
        effort: 100,
        ..plan(300, &[Random, Search])
    };
    let blue = summary(&kit(MATCHING), &plan).seats["blue"].win_rate;
    assert_holds(blue.value, blue.margin, 100.0 / 3.0);

    let replies_to = |shown: usize| -> Vec<Option<usize>> {
        let mut referee = table(&kit(MATCHING));
        referee.choose("red", shown).unwrap();
        let outlook = referee.outlook("blue").unwrap();
        let think = move || {
            let reply =
                |seed| Player::new(Search, 100, seed).choose(&outlook, &AtomicBool::new(false));
            (0..8).map(reply).collect()
        };
        std::thread::spawn(think).join().unwrap()
    };
    assert_eq!(replies_to(0), replies_to(2));
}

#[test]
fn a_fault_in_an_imagined_deal_does_not_end_the_real_game() {
    let script = "table.onStart(() => {
        table.move([...table.cards('red.hand'), ...table.cards('blue.hand')], 'deck');
        table.move(table.cards('deck').find((card) => card.id === 'c0'), 'blue.hand');
        table.shuffle('deck');
    });
    table.rules({
        toMove: () => 'red',
        choices: () => [{ id: 'win' }, { id: 'lose' }],
        apply(seat, { id }) {
            if (table.cards('blue.hand')[0].id !== 'c0') throw new Error('that cannot be');
            table.finish({ winners: [id === 'win' ? 'red' : 'blue'] });
        },
    });";
    let found = summary(&kit(script), &plan(6, &[Search]));
    assert_eq!((found.unfinished, found.seats["red"].wins), (0, 6));
}

#[test]
fn a_bot_can_be_stopped() {
    let outlook = table(&kit(MATCHING)).outlook("red").unwrap();
    let mut player = Player::new(Search, u32::MAX, 1);
    assert_eq!(player.choose(&outlook, &AtomicBool::new(true)), None);
}
