//! Plays one game again from its seed, and lists its steps.

use std::sync::atomic::AtomicBool;

use overhand_problem::Problem;
use overhand_rules::{Ending, Kit, Machine};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::game::Room;
use crate::plan::Lineup;

/// One simulated game, step by step.
///
/// A table that is dealt from the same seed, and is given each step's choice in turn, plays the same game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "GameReplay")]
pub struct Replay {
    /// The game's own seed.
    #[ts(type = "number")]
    pub seed: u64,
    /// Who played.
    pub lineup: Lineup,
    /// What the script said or printed before the first choice.
    pub opening: Vec<String>,
    /// The choices, in the order in which they were applied. If a choice met a fault, it is the last.
    pub steps: Vec<Step>,
    /// The result, unless the game could not be finished.
    pub ending: Option<Ending>,
    /// What kept it from being finished.
    #[serde(skip)]
    pub fault: Option<Problem>,
}

/// One choice of a replayed game. No card's name is masked.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ReplayStep")]
pub struct Step {
    /// The id of the seat that chose.
    pub seat: String,
    /// The choice's position in that seat's list.
    pub number: usize,
    /// The choice's id.
    pub id: String,
    /// Its label, if it has one.
    pub label: Option<String>,
    /// The name of its card, if it has one.
    pub card: Option<String>,
    /// What the script said or printed while it was applied.
    pub lines: Vec<String>,
}

/// Plays the game of a seed as a simulation with this lineup did. If `stop` is set, it gives the steps so far.
pub fn replay(kit: &Kit, seed: u64, lineup: &Lineup, stop: &AtomicBool) -> Result<Replay> {
    let mut replay = Replay {
        seed,
        lineup: lineup.clone(),
        opening: Vec::new(),
        steps: Vec::new(),
        ending: None,
        fault: None,
    };
    let mut room = Room::new(kit, lineup.effort, stop)?;
    room.machine.keep_lines(true)?;
    let played = room.play(seed, lineup, true, &mut |machine, numbers| {
        replay.add_round(kit, machine, numbers)
    });
    replay.add_lines(&mut room.machine);
    match played.map(|played| played.ending) {
        Some(Ok(ending)) => replay.ending = Some(ending),
        Some(Err(fault)) => replay.fault = Some(fault),
        None => {}
    }
    Ok(replay)
}

impl Replay {
    fn add_lines(&mut self, machine: &mut Machine) {
        let lines = match self.steps.last_mut() {
            Some(step) => &mut step.lines,
            None => &mut self.opening,
        };
        lines.extend(machine.take_lines());
    }

    fn add_round(&mut self, kit: &Kit, machine: &mut Machine, numbers: &[usize]) -> Result<()> {
        self.add_lines(machine);
        for (index, &number) in numbers.iter().enumerate() {
            let Some(choice) = machine.choices(index)?.into_iter().nth(number) else {
                continue;
            };
            self.steps.push(Step {
                seat: kit.setup.seats[machine.movers()[index].seat].id.clone(),
                number,
                id: choice.id,
                label: choice.label,
                card: choice.card.and_then(|uid| machine.name_of_card(uid)),
                lines: Vec::new(),
            });
        }
        Ok(())
    }
}
