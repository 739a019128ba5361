//! One seed gives the same scripted game every time.
//!
//! At a table, `Date` gives the real time, so a script that uses it is not repeatable.

use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_rules::{
    Board, DeckFacts, Face, Kit, Move, Playtest, Referee, Ruling, Script, Setup, TokenMove,
};
use serde_json::{Value, json};

const CARDS: usize = 20;
const ROUNDS: usize = 15;
const SEATS: [&str; 2] = ["red", "blue"];
const SCRIPT: &str = "
    table.onStart(() => {
        state.turns = [];
        table.shuffle('deck');
    });
    table.beforeMove(({ type }) => type === 'draw' || 'You may only draw');
    table.onMove(({ seat }) => {
        const hand = table.cards(`${seat}.hand`);
        const lost = hand[table.roll(hand.length) - 1];
        table.move(lost, 'discard');
        table.say(`${seat} discards ${lost.name}`);
        state.turns.push(lost.id);
        if (table.count('deck') === 0) {
            table.move(table.cards('discard'), 'deck');
            table.shuffle('deck');
        }
    });
    table.onRoll(({ rolls }) => {
        state.score = (state.score ?? 0) + rolls[0] * table.roll(100) + Math.random();
    });
";

fn kit() -> Kit {
    let table = json!({ "seats": SEATS, "deal": 3 }).to_string();
    let table = overhand_json::parse("game.json", table.as_bytes()).unwrap();
    let deck = DeckFacts {
        id: "main".to_owned(),
        ..DeckFacts::default()
    };
    let mut kit = Kit {
        setup: Setup::read(Some(&table), &[deck], None).unwrap(),
        scripts: vec![Script {
            file: "game.js".to_owned(),
            source: SCRIPT.to_owned(),
        }],
        ..Kit::default()
    };
    for row in 0..CARDS {
        let face = Face {
            deck: "main".to_owned(),
            id: format!("card-{row}"),
            name: format!("Card {row}"),
            copies: 1,
            row,
            ..Face::default()
        };
        kit.faces.insert(format!("main/{row}"), face);
    }
    kit
}

/// Plays a whole game, and gives it as it would be saved, with its cards, handles, log and `state`.
fn play(seed: u8) -> Value {
    let board = Board::new(
        Arc::new(kit()),
        Playtest::default(),
        [seed; 32],
        Arc::new(|| 0),
    );
    let mut referee = Referee::deal(board);
    let draw = Move::Draw {
        pile: None,
        count: 1,
    };
    let cut = Move::Cut("deck".to_owned());
    let roll = TokenMove::RollDice { count: 1, sides: 6 };
    for _ in 0..ROUNDS {
        for seat in SEATS {
            let player = Viewer {
                seat: Some(seat.to_owned()),
                ..Viewer::default()
            };
            referee.renew_script_time();
            let forbidden = Ruling::Forbidden(Some("You may only draw".to_owned()));
            assert_eq!(referee.make_move(&player, &cut), Ok(forbidden));
            assert_eq!(referee.make_move(&player, &draw), Ok(Ruling::Made));
            assert_eq!(referee.use_token(&player, &roll), Ok(()));
        }
    }
    assert_eq!(referee.script_faults(), []);
    json!(referee.board.saved(None))
}

#[test]
fn one_seed_gives_the_same_scripted_game_twice() {
    let game = play(1);
    let turns = &game["play"]["state"]["turns"];
    assert_eq!(turns.as_array().unwrap().len(), ROUNDS * SEATS.len());
    assert_eq!(play(1), game);
    assert_ne!(play(2)["play"]["state"]["turns"], *turns);
}
