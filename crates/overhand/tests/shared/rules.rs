//! The reference games run as they stand, and give their exact results.

use serde_json::Value;

use crate::support::{Game, assert_near, in_repository};

fn simulation(name: &str, options: &str) -> Value {
    let game = Game::copy_of(&in_repository("../shared/rules").join(name));
    game.ok(&format!("simulate {options}")).report["simulation"].take()
}

fn figure(simulation: &Value, pointer: &str) -> f64 {
    simulation.pointer(pointer).unwrap().as_f64().unwrap()
}

#[test]
fn noughts_and_crosses() {
    let random = simulation("noughts", "--games 12600 --bots random");
    assert_near(figure(&random, "/seats/red/wins"), 7370.0, 200.0);
    assert_near(figure(&random, "/draws"), 1600.0, 140.0);
    assert_near(figure(&random, "/moves"), 7.6262, 0.04);
    let skilled = simulation("noughts", "--games 50 --bots search,random");
    assert!(figure(&skilled, "/seats/red/wins") >= 45.0);
}

#[test]
fn kuhn_poker() {
    let random = simulation("kuhn", "--games 16000 --bots random");
    assert_near(figure(&random, "/seats/red/wins"), 9000.0, 220.0);
    assert_near(figure(&random, "/seats/red/score"), 0.125, 0.04);
    let skilled = simulation("kuhn", "--games 1000 --bots random,search --effort 200");
    assert_near(figure(&skilled, "/seats/blue/score"), 0.3, 0.25);
}
