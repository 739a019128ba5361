//! Plays a run of games in a fresh engine.
//!
//! Which games share an engine depends only on their numbers. So even a script that remembers something from one game
//! to the next gives the same result on any number of threads.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use overhand_problem::{Kind, Problem};
use overhand_rules::{ChoiceTally, Kit};

use crate::Result;
use crate::game::{Played, Room};
use crate::plan::{Lineup, Plan};

/// The rules are checked for changing `state` while they are asked in one of so many games.
const GAMES_BETWEEN_CHECKS: u32 = 32;
/// A run ends once a batch has spent this many moves on games that could not be finished, if most of its games are such.
const MOST_WASTED_MOVES: u64 = 300_000;

/// Some games to play, numbered from 0.
pub(crate) struct Fixtures<'a> {
    pub kit: &'a Kit,
    pub plan: &'a Plan,
    pub games: u32,
    pub games_in_a_batch: u32,
    /// Who plays. The games take these in turn.
    pub lineups: Vec<Lineup>,
    pub stop: &'a AtomicBool,
}

/// What came of some consecutive games.
#[derive(Default)]
pub(crate) struct Batch {
    pub games: Vec<Played>,
    pub choices: Vec<ChoiceTally>,
    pub warnings: Vec<Problem>,
    /// Whether it was stopped or given up, so that no later game is to be counted.
    pub is_last: bool,
}

impl Fixtures<'_> {
    pub fn lineup_of(&self, game: u32) -> &Lineup {
        &self.lineups[game as usize % self.lineups.len()]
    }

    /// The numbers of the games of a batch. There are none after the last.
    pub fn games_of(&self, batch: u32) -> Range<u32> {
        let start = batch.saturating_mul(self.games_in_a_batch);
        start..start.saturating_add(self.games_in_a_batch).min(self.games)
    }

    pub fn play(&self, games: Range<u32>) -> Result<Batch> {
        let mut batch = Batch::default();
        let mut room = self.new_room()?;
        let mut failures = 0;
        let mut wasted_moves = 0;
        for game in games {
            let seed = self.plan.seed_of_game(game);
            let checks_purity = game % GAMES_BETWEEN_CHECKS == 0;
            let lineup = self.lineup_of(game);
            let Some(played) = room.play(seed, lineup, checks_purity, &mut |_, _| Ok(())) else {
                batch.is_last = true;
                break;
            };
            if let Err(fault) = &played.ending {
                failures += 1;
                wasted_moves += u64::from(played.moves) + played.work;
                if fault.kind == Kind::TooLarge {
                    batch.add_findings_of(&room);
                    room = self.new_room()?;
                    wasted_moves += MOST_WASTED_MOVES / 2;
                }
            }
            batch.games.push(played);
            if wasted_moves >= MOST_WASTED_MOVES && 2 * failures > batch.games.len() {
                batch.is_last = true;
                break;
            }
        }
        batch.add_findings_of(&room);
        Ok(batch)
    }

    fn new_room(&self) -> Result<Room<'_>> {
        let room = Room::new(self.kit, self.lineups[0].effort, self.stop)?;
        room.machine.remember_variables()?;
        Ok(room)
    }
}

impl Batch {
    /// An engine that has run out of memory may be unable to tell, and then its game's fault says enough.
    fn add_findings_of(&mut self, room: &Room<'_>) {
        self.choices
            .extend(room.machine.tallies().unwrap_or_default());
        self.warnings
            .extend(room.machine.changed_variables().unwrap_or_default());
    }
}
