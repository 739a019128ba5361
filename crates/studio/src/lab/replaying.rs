//! Plays one simulated game again, to list its steps.

use std::sync::atomic::AtomicBool;

use overhand_simulator::{self as simulator, Plan};

use crate::protocol::{GameStep, GameSteps, LabGame, ProblemView, WhichGame};
use crate::{Result, Studio};

/// Of a longer game only the last steps are listed, which show how it ended.
const MOST_STEPS: usize = 500;

impl Studio {
    /// The steps of one game.
    pub fn lab_game(&self, game: &LabGame) -> Result<GameSteps> {
        let seed = match game.which {
            WhichGame::Seed { seed } => seed,
            WhichGame::Number { run_seed, number } => {
                let plan = Plan {
                    seed: run_seed,
                    ..Plan::default()
                };
                plan.seed_of_game(number.saturating_sub(1))
            }
        };
        let kit = self.kit(&game.edition)?;
        let replay = simulator::replay(&kit, seed, &game.lineup, &AtomicBool::new(false))?;
        let skipped = replay.steps.len().saturating_sub(MOST_STEPS);
        let mut steps = Vec::new();
        for step in replay.steps.into_iter().skip(skipped) {
            let seat = kit.setup.seats.iter().find(|seat| seat.id == step.seat);
            let choice = step.label.unwrap_or(step.id);
            steps.push(GameStep {
                color: seat.map(|seat| seat.color.clone()).unwrap_or_default(),
                seat: step.seat,
                card: step.card.filter(|card| !choice.contains(card)),
                choice,
                said: step.lines,
            });
        }
        Ok(GameSteps {
            seed,
            skipped,
            steps,
            winners: replay.ending.map(|ending| ending.winners),
            fault: replay.fault.as_ref().map(ProblemView::from),
        })
    }
}
