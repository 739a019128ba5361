//! Builds games, and plays them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use overhand_problem::Problem;
use overhand_rules::{Board, DeckFacts, Face, Kit, Playtest, Referee, Script, Setup};
use overhand_simulator::{Bot, Plan, Run, Summary, simulate};
use serde_json::{Value, json};

pub const NOUGHTS: &str = include_str!("games/noughts.js");
pub const KUHN: &str = include_str!("games/kuhn.js");

/// A game with one card for each of the `powers`, whose ids are `c0`, `c1` and so on.
pub fn kit_with(script: &str, table: &Value, powers: &[i32], copies: u32) -> Kit {
    let table = overhand_json::parse("game.json", table.to_string().as_bytes()).unwrap();
    let deck = DeckFacts {
        id: "main".to_owned(),
        size: (63.5, 88.9),
        ..DeckFacts::default()
    };
    let mut kit = Kit {
        setup: Setup::read(Some(&table), &[deck], None).unwrap(),
        scripts: vec![Script {
            file: "game.js".to_owned(),
            source: script.to_owned(),
        }],
        ..Kit::default()
    };
    for (row, power) in powers.iter().enumerate() {
        let face = Face {
            deck: "main".to_owned(),
            id: format!("c{row}"),
            name: format!("Card {row}"),
            copies,
            row,
            fields: serde_json::from_value(json!({ "power": power.to_string() })).unwrap(),
            ..Face::default()
        };
        kit.faces.insert(format!("main/{row}"), face);
    }
    kit
}

/// Two seats, each dealt so many cards from one deck, and a discard pile.
pub fn two_seats(deal: u32) -> Value {
    json!({
        "seats": ["red", "blue"],
        "deal": deal,
        "zones": [{ "id": "deck", "deck": "main" }, { "id": "discard" }],
    })
}

/// A game for two with three cards, of which each seat is dealt one.
pub fn kit(script: &str) -> Kit {
    kit_with(script, &two_seats(1), &[1, 2, 3], 1)
}

pub fn plan(games: u32, bots: &[Bot]) -> Plan {
    Plan {
        games: Some(games),
        bots: bots.to_vec(),
        skill_games: Some(0),
        ..Plan::default()
    }
}

pub fn try_run(kit: &Kit, plan: &Plan) -> Result<Run, Problem> {
    simulate(kit, plan, &AtomicBool::new(false), &|_| {})
}

/// Runs a simulation that must meet no problem at all.
#[track_caller]
pub fn summary(kit: &Kit, plan: &Plan) -> Summary {
    let run = try_run(kit, plan).unwrap();
    assert_eq!(run.problems, []);
    run.summary
}

pub fn board(kit: &Kit) -> Board {
    let kit = Arc::new(kit.clone());
    Board::new(kit, Playtest::default(), [7; 32], Arc::new(|| 0))
}

pub fn table(kit: &Kit) -> Referee {
    Referee::deal(board(kit))
}

/// A problem's file and line, such as `game.js:3`.
pub fn line_of(problem: &Problem) -> String {
    let place = problem.place.as_ref().unwrap().to_string();
    place.rsplit_once(':').unwrap().0.to_owned()
}

/// Asserts that the truth is within twice a figure's margin, which luck breaks once in ten thousand times.
#[track_caller]
pub fn assert_holds(found: f64, margin: f64, truth: f64) {
    assert!(
        (found - truth).abs() <= 2.0 * margin,
        "found {found} ± {margin}, expected {truth}"
    );
}
