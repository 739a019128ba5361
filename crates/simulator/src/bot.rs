//! A bot that makes choices for a seat.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use overhand_rules::{Kit, Machine, Outlook};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt as _, SeedableRng as _};

use crate::plan::Bot;
use crate::search::Search;

/// Sets a bot's chance apart from that of a game with the same seed.
const BOT_STREAM: u64 = 0x6f76_6572_6861_6e64;

/// A bot with its own source of chance, and its own engine to imagine games in. So its thinking never changes a real
/// game, and tells it nothing of the shuffles and rolls to come.
///
/// It stays on the thread that made it, and may choose for any seat of any game.
pub struct Player {
    bot: Bot,
    effort: u32,
    pub(crate) chance: Xoshiro256PlusPlus,
    imagination: Option<Imagination>,
    /// How many moves it has imagined since it was last seeded.
    pub(crate) work: u64,
}

/// An engine, and the game whose scripts it has loaded.
struct Imagination {
    kit: Arc<Kit>,
    machine: Machine,
}

impl Player {
    /// A bot that imagines about `effort` moves for each choice, if it searches.
    pub fn new(bot: Bot, effort: u32, seed: u64) -> Self {
        Self {
            bot,
            effort,
            chance: Xoshiro256PlusPlus::seed_from_u64(seed ^ BOT_STREAM),
            imagination: None,
            work: 0,
        }
    }

    /// Makes it as new, but for its engine.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.chance = Xoshiro256PlusPlus::seed_from_u64(seed ^ BOT_STREAM);
        self.work = 0;
    }

    /// Gives the position of its choice in the seat's list, or none if `stop` was set while it was thinking.
    ///
    /// A fault of the scripts in an imagined game only costs the bot that game.
    pub fn choose(&mut self, outlook: &Outlook, stop: &AtomicBool) -> Option<usize> {
        let choices = &outlook.choices;
        let has_a_real_choice = choices.iter().any(|name| *name != choices[0]);
        if self.bot == Bot::Search
            && has_a_real_choice
            && let Some(mut imagination) = self.take_imagination(&outlook.kit)
        {
            let mut search = Search::new(outlook, &mut imagination.machine, &mut self.chance);
            let choice = search.run(self.effort, stop);
            self.work += search.work;
            if !search.has_met_limit {
                self.imagination = Some(imagination);
            }
            return choice;
        }
        Some(self.any_of(choices.len()))
    }

    /// Picks one of so many choices at random.
    pub(crate) fn any_of(&mut self, choices: usize) -> usize {
        self.chance.random_range(0..choices.max(1) as u32) as usize
    }

    fn take_imagination(&mut self, kit: &Arc<Kit>) -> Option<Imagination> {
        match self.imagination.take() {
            Some(imagination) if Arc::ptr_eq(&imagination.kit, kit) => Some(imagination),
            _ => Some(Imagination {
                kit: kit.clone(),
                machine: Machine::new(kit).ok()?,
            }),
        }
    }
}
