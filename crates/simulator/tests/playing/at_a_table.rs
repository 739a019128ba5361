//! A table plays the same rules as the simulator, and keeps them through saves, undo and reloads.

use std::sync::atomic::AtomicBool;

use overhand_rules::{Kit, Referee, Refusal};
use overhand_simulator::Bot::{Random, Search};
use overhand_simulator::{Plan, replay};
use serde_json::json;

use crate::support::{board, kit, kit_with, line_of, plan, table, two_seats};

const TRICKS: &str = include_str!("games/tricks.js");

fn tricks() -> Kit {
    kit_with(TRICKS, &two_seats(3), &[1, 2, 2, 2, 3, 3], 1)
}

fn reopened(referee: &Referee, kit: &Kit) -> Referee {
    let stored = serde_json::to_string(&referee.board.saved(None)).unwrap();
    Referee::resume(board(kit), serde_json::from_str(&stored).unwrap())
}

fn labels(referee: &Referee, seat: &str) -> Vec<String> {
    let choices = referee.choices(seat).iter();
    choices
        .map(|choice| choice.label.clone().unwrap())
        .collect()
}

#[test]
fn a_simulated_game_is_played_again_at_a_table() {
    let race = kit_with(include_str!("games/race.js"), &two_seats(3), &[1, 2, 3], 3);
    for kit in [race, tricks()] {
        let plan = Plan {
            effort: 30,
            ..plan(1, &[Search, Random])
        };
        let mut referee = table(&kit);
        for seed in 0..5 {
            let lineup = plan.lineup(2).unwrap();
            let game = replay(&kit, seed, &lineup, &AtomicBool::new(false)).unwrap();
            referee.deal_from_seed(seed, None);
            for step in &game.steps {
                referee.renew_script_time();
                assert_eq!(referee.choices(&step.seat)[step.number].label, step.label);
                referee.choose(&step.seat, step.number).unwrap();
            }
            let progress = &referee.board.play.progress;
            assert!(game.ending.is_some());
            assert_eq!(progress.ending, game.ending);
            assert_eq!(progress.moves as usize, game.steps.len());
            assert_eq!(referee.script_faults(), []);
        }
    }
}

#[test]
fn a_choice_waits_unseen_through_a_save_an_undo_and_a_reload() {
    let kit = tricks();
    let mut referee = table(&kit);
    assert_eq!(referee.waiting_for(), ["red", "blue"]);
    let chosen = referee.choices("blue")[0].card.unwrap();
    referee.choose("blue", 0).unwrap();
    assert_eq!(referee.choose("blue", 1), Err(Refusal::NotAllowed));
    assert_eq!(referee.choose("red", 3), Err(Refusal::Gone));
    assert!(referee.board.play.cards("discard").is_empty());

    let mut referee = reopened(&referee, &kit);
    assert_eq!(referee.waiting_for(), ["red"]);
    let waiting = referee.board.play.clone();
    referee.choose("red", 0).unwrap();
    assert_eq!(referee.waiting_for(), ["red", "blue"]);
    referee.return_to(waiting, 0, |_| {});
    assert_eq!(referee.waiting_for(), ["red"]);

    let mut reversed = kit.clone();
    reversed.scripts[0].source = TRICKS.replace(".hand`).map(", ".hand`).reverse().map(");
    referee.replace_kit(reversed);
    referee.choose("red", 0).unwrap();
    assert_eq!(referee.board.play.cards("discard")[1].uid, chosen);

    for seat in ["red", "blue", "blue", "red"] {
        referee.choose(seat, 0).unwrap();
    }
    let ending = referee.board.play.progress.ending.clone();
    let referee = reopened(&referee, &kit);
    assert!(ending.is_some() && referee.has_rules() && referee.waiting_for().is_empty());
    assert_eq!(referee.board.play.progress.ending, ending);
    assert_eq!(referee.script_faults(), []);
}

#[test]
fn choices_follow_a_change_to_the_sheet() {
    let mut kit = tricks();
    let mut referee = table(&kit);
    for face in kit.faces.values_mut() {
        face.name = "Otter".to_owned();
    }
    referee.replace_kit(kit);
    assert_eq!(labels(&referee, "red"), ["Play Otter"; 3]);
}

#[test]
fn a_choice_that_fails_leaves_the_game_as_it_was() {
    let script = "table.rules({
        toMove: () => 'red',
        choices: () => [{ id: 'break', label: `Tried ${state.tries ?? 0}` }],
        apply() {
            state.tries = 1;
            table.draw('red');
            table.say('half done');
            null.boom;
        },
    });";
    let mut referee = table(&kit(script));
    let play = referee.board.play.clone();
    let log = referee.board.log.clone();
    assert_eq!(referee.choose("red", 0), Err(Refusal::BrokenScript));
    assert_eq!((&referee.board.play, &referee.board.log), (&play, &log));
    assert_eq!(labels(&referee, "red"), ["Tried 0"]);
    assert_eq!(line_of(&referee.script_faults()[0]), "game.js:8");
}

#[test]
fn a_label_does_not_name_a_card_that_the_seat_cannot_know() {
    let script = "table.onStart(() => table.move(table.cards('blue.hand'), 'blue.camp', { side: 'down' }));
    table.rules({
        toMove: () => table.seats,
        choices: () => table.cards('blue.camp').map((card) => ({ id: 'hit', card, label: `Hit ${card.name}` })),
        apply() {},
    });";
    let mut setup = two_seats(1);
    setup["zones"][1] = json!({ "id": "camp", "shape": "row", "per_seat": true });
    let referee = table(&kit_with(script, &setup, &[1, 2, 3], 1));
    assert_eq!(labels(&referee, "red"), ["Hit ???"]);
    assert!(labels(&referee, "blue")[0].starts_with("Hit Card"));
}

#[test]
fn the_host_is_told_of_a_variable_outside_state_and_of_choices_that_change_it() {
    let script = "let turns = 0;
    table.rules({
        toMove: () => 'red',
        choices() {
            if (turns === 2) state.asked = true;
            return [{ id: 'go' }];
        },
        apply: () => void turns++,
    });";
    let mut referee = table(&kit(script));
    referee.choose("red", 0).unwrap();
    referee.choose("red", 0).unwrap();
    let lines: Vec<String> = referee.script_faults().iter().map(line_of).collect();
    assert_eq!(lines, ["game.js:1", "game.js:5"]);
}
