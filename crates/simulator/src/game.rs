//! Has bots play one game.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use overhand_problem::{Kind, Problem};
use overhand_rules::{Ending, Kit, Machine, Measure, Watch};

use crate::bot::Player;
use crate::exposure::{Exposure, Recorder};
use crate::plan::{Bot, Lineup};
use crate::{Result, messages};

/// The bots of one game think about at most this many choices. After that they choose at random, so that an endless game
/// is found soon.
const MOST_THOUGHTS: u64 = 1000;

/// A game that has been played.
pub(crate) struct Played {
    pub seed: u64,
    /// Its result, or the fault that kept it from having one.
    pub ending: Result<Ending>,
    pub moves: u32,
    /// How many moves the bots imagined.
    pub work: u64,
    pub measures: BTreeMap<String, Measure>,
    pub exposure: Exposure,
}

/// Is shown each round of choices just before it is applied.
pub(crate) type Onlooker<'a> = &'a mut dyn FnMut(&mut Machine, &[usize]) -> Result<()>;

/// A machine and a bot that play games on one thread.
pub(crate) struct Room<'a> {
    kit: &'a Kit,
    stop: &'a AtomicBool,
    pub machine: Machine,
    player: Player,
}

impl<'a> Room<'a> {
    pub fn new(kit: &'a Kit, effort: u32, stop: &'a AtomicBool) -> Result<Self> {
        Ok(Self {
            kit,
            stop,
            machine: Machine::new(kit)?,
            player: Player::new(Bot::Search, effort, 0),
        })
    }

    /// Plays the game of a seed. Gives none if it was stopped.
    pub fn play(
        &mut self,
        seed: u64,
        lineup: &Lineup,
        checks_purity: bool,
        onlooker: Onlooker<'_>,
    ) -> Option<Played> {
        if self.stop.load(Ordering::Relaxed) {
            return None;
        }
        let watch = Watch {
            knowledge: lineup.searches(),
            figures: true,
            purity: checks_purity,
        };
        self.player.reseed(seed);
        let mut recorder = Recorder::new(self.kit.faces.len(), lineup.bots.len());
        let outcome = match self.machine.deal(seed, watch) {
            Ok(()) => self.play_to_end(lineup, &mut recorder, onlooker),
            Err(fault) => Err(fault),
        };
        let progress = self.machine.progress(Clone::clone);
        let ending = match outcome {
            Ok(()) => Ok(progress.ending?),
            Err(fault) => Err(fault),
        };
        Some(Played {
            seed,
            ending,
            moves: progress.moves,
            work: self.player.work,
            measures: progress.measures,
            exposure: recorder.exposure,
        })
    }

    /// Plays until the game ends, has a fault, or is stopped.
    fn play_to_end(
        &mut self,
        lineup: &Lineup,
        recorder: &mut Recorder,
        onlooker: Onlooker<'_>,
    ) -> Result<()> {
        let mut moves = 0;
        let mut numbers = Vec::new();
        loop {
            recorder.note_draws(&mut self.machine);
            if self.machine.movers().is_empty() {
                return Ok(());
            }
            if moves >= lineup.most_moves {
                let mut fault =
                    Problem::error(Kind::EndlessGame, messages::game_does_not_end(moves));
                fault.place = self.machine.place_of("apply");
                return Err(fault);
            }
            numbers.clear();
            for index in 0..self.machine.movers().len() {
                let Some(number) = self.choose(index, lineup)? else {
                    return Ok(());
                };
                let mover = self.machine.movers()[index];
                if mover.has_cards {
                    let offered = self.machine.cards_offered(index)?;
                    let taken = offered.get(number).copied().unwrap_or(0);
                    recorder.note_choice(&self.machine, mover.seat, &offered, taken);
                }
                numbers.push(number);
            }
            moves += numbers.len() as u32;
            onlooker(&mut self.machine, &numbers)?;
            self.machine.apply(&numbers)?;
        }
    }

    /// The choice of the mover at this index, or none if its bot was stopped.
    fn choose(&mut self, index: usize, lineup: &Lineup) -> Result<Option<usize>> {
        let mover = self.machine.movers()[index];
        let thinks = lineup.bots[mover.seat] == Bot::Search
            && mover.choices > 1
            && self.player.work < MOST_THOUGHTS * u64::from(lineup.effort);
        if !thinks {
            return Ok(Some(self.player.any_of(mover.choices)));
        }
        let outlook = self.machine.outlook(index)?;
        Ok(self.player.choose(&outlook, self.stop))
    }
}
