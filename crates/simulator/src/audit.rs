//! Checks before a simulation that the rules are one state machine, whose copies play as the original does.
//!
//! A few games are each played twice with the same choices. The first time is straight through. The second time, every
//! move is made on a copy, by turns in two engines that have played other games. Whatever a script remembers outside
//! `state` then makes the two differ.

use overhand_problem::{Kind, Problem};
use overhand_rules::{Kit, Machine, Position, Watch};

use crate::bot::Player;
use crate::plan::{Bot, Plan};
use crate::{Result, messages};

const MOST_GAMES: u32 = 12;
/// No further game is started after this many moves in all, and no game is followed for longer.
const MOST_MOVES: usize = 500;

/// A game that was played straight through.
#[derive(Default)]
struct Original {
    /// The choices of each round.
    rounds: Vec<Vec<usize>>,
    /// The game at its start, and after each round.
    positions: Vec<Position>,
}

/// Fails if the rules cannot be copied, or change the game when they are only asked. Gives the usual length of a game.
pub(crate) fn audit(kit: &Kit, plan: &Plan) -> Result<u32> {
    let mut machine = Machine::new(kit)?;
    machine.remember_variables()?;
    let mut others = [Machine::loaded_on(kit, 1)?, Machine::loaded_on(kit, 2)?];
    for other in &mut others {
        // A fault of this game is met again and reported when the simulation plays it.
        if play_straight(other, plan.seed_of_game(MOST_GAMES), false).is_err() {
            break;
        }
    }

    let mut games = 0;
    let mut moves = 0;
    while games < MOST_GAMES && moves < MOST_MOVES {
        let seed = plan.seed_of_game(games);
        let original = match play_straight(&mut machine, seed, true) {
            Ok(original) => original,
            Err(fault) if is_impurity(kit, seed, &fault) => return Err(with_seed(fault, seed)),
            Err(_) => break,
        };
        if !copies_agree(&mut others, seed, &original).unwrap_or(false) {
            return Err(copy_differs(&machine, seed));
        }
        games += 1;
        moves += original.rounds.len();
    }
    Ok(moves as u32 / games.max(1))
}

/// Each round has a seed of its own, so that a copy can be given the same chance.
fn seed_of_round(seed: u64, round: usize) -> u64 {
    seed.wrapping_add(round as u64 + 1)
}

fn play_straight(machine: &mut Machine, seed: u64, checks_purity: bool) -> Result<Original> {
    let watch = Watch {
        purity: checks_purity,
        ..Watch::default()
    };
    let mut player = Player::new(Bot::Random, 0, seed);
    let mut original = Original::default();
    machine.deal(seed, watch)?;
    original.positions.push(machine.position()?);
    while !machine.movers().is_empty() && original.rounds.len() < MOST_MOVES {
        let movers = machine.movers().iter();
        let numbers: Vec<usize> = movers.map(|mover| player.any_of(mover.choices)).collect();
        machine.reseed(seed_of_round(seed, original.rounds.len()));
        machine.apply(&numbers)?;
        original.rounds.push(numbers);
        original.positions.push(machine.position()?);
    }
    Ok(original)
}

/// Whether a fault is one that only the check for changes finds.
fn is_impurity(kit: &Kit, seed: u64, fault: &Problem) -> bool {
    if fault.kind == Kind::TooLarge {
        return false;
    }
    let unchecked =
        Machine::new(kit).and_then(|mut machine| play_straight(&mut machine, seed, false));
    unchecked.err().as_ref() != Some(fault)
}

fn copies_agree(machines: &mut [Machine; 2], seed: u64, original: &Original) -> Result<bool> {
    machines[0].deal(seed, Watch::default())?;
    let mut copy = machines[0].position()?;
    for (round, numbers) in original.rounds.iter().enumerate() {
        if !copy.is_same_game_as(&original.positions[round]) {
            return Ok(false);
        }
        let machine = &mut machines[(round + 1) % 2];
        machine.resume(copy, seed_of_round(seed, round))?;
        let movers = machine.movers();
        let mut pairs = movers.iter().zip(numbers);
        if movers.len() != numbers.len() || pairs.any(|(mover, number)| *number >= mover.choices) {
            return Ok(false);
        }
        machine.apply(numbers)?;
        copy = machine.position()?;
    }
    Ok(copy.is_same_game_as(&original.positions[original.rounds.len()]))
}

fn with_seed(fault: Problem, seed: u64) -> Problem {
    fault.with_fact("seed", seed)
}

/// The error for rules that cannot be copied. It names a variable that has changed, if there is one.
fn copy_differs(machine: &Machine, seed: u64) -> Problem {
    let variables = machine.changed_variables().unwrap_or_default();
    if let Some(warning) = variables.into_iter().next() {
        return with_seed(warning.into_error(), seed);
    }
    let mut error = Problem::error(Kind::BadScript, messages::copy_plays_differently())
        .hint(messages::keep_only_plain_data_in_state());
    error.place = machine.place_of("apply");
    with_seed(error, seed)
}
