//! What a simulation is asked to play.

use std::fmt;

use overhand_problem::{Kind, Problem};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Result, messages};

/// How many moves a `search` bot imagines for each choice, unless it is told otherwise.
pub const USUAL_EFFORT: u32 = 2000;
/// After how many moves a game is taken to be endless, unless the plan says otherwise.
pub const USUAL_MOST_MOVES: u32 = 10_000;
pub(crate) const USUAL_RANDOM_GAMES: u32 = 2000;
const USUAL_SEARCH_GAMES: u32 = 100;

/// A way of choosing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    /// Takes any choice, each as likely as the next.
    Random,
    /// Imagines many games from what its seat knows, and takes the choice that does best.
    Search,
}

impl Bot {
    /// Every bot, with its name.
    pub const ALL: [(&str, Self); 2] = [("random", Self::Random), ("search", Self::Search)];
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Random => "random",
            Self::Search => "search",
        })
    }
}

/// The games to play.
#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    /// How many games. With none it is 2,000, or 100 if any bot searches.
    pub games: Option<u32>,
    /// Decides the seed of each game. A longer run with the same seed starts with the same games.
    pub seed: u64,
    /// One bot for all the seats, or one for each in order.
    pub bots: Vec<Bot>,
    /// How many moves a `search` bot imagines for each choice.
    pub effort: u32,
    /// After how many moves a game is given up.
    pub most_moves: u32,
    /// How many further games measure skill against chance. With none, it is as many as take a few seconds.
    pub skill_games: Option<u32>,
    /// How many threads play. This never changes the result.
    pub threads: usize,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            games: None,
            seed: 1,
            bots: vec![Bot::Random],
            effort: USUAL_EFFORT,
            most_moves: USUAL_MOST_MOVES,
            skill_games: None,
            threads: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

/// Who plays a game. With the game's seed, this is all that is needed to play it again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Lineup {
    /// The bot of each seat, in order.
    pub bots: Vec<Bot>,
    /// How many moves a `search` bot imagines for each choice.
    pub effort: u32,
    /// After how many moves the game is given up.
    pub most_moves: u32,
}

impl Plan {
    /// Who plays at a table with so many seats. It fails if the number of bots does not fit.
    pub fn lineup(&self, seats: usize) -> Result<Lineup> {
        let bots = match self.bots[..] {
            [bot] => vec![bot; seats],
            _ if self.bots.len() == seats => self.bots.clone(),
            _ => {
                let wording = messages::wrong_number_of_bots(self.bots.len(), seats);
                let hint = messages::name_one_bot_or_one_each();
                return Err(Problem::error(Kind::Usage, wording).hint(hint));
            }
        };
        Ok(Lineup {
            bots,
            effort: self.effort,
            most_moves: self.most_moves,
        })
    }

    /// How many games are to be played.
    pub fn game_count(&self) -> u32 {
        match self.games {
            Some(games) => games,
            None if self.bots.contains(&Bot::Search) => USUAL_SEARCH_GAMES,
            None => USUAL_RANDOM_GAMES,
        }
    }

    /// The seed of the game with this number, counted from 0. It has at most twelve digits, so that people can copy it.
    pub fn seed_of_game(&self, number: u32) -> u64 {
        let scrambled = |seed| Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        scrambled(scrambled(self.seed) ^ u64::from(number)) % 1_000_000_000_000
    }
}

impl Lineup {
    /// Whether any seat searches.
    pub fn searches(&self) -> bool {
        self.bots.contains(&Bot::Search)
    }

    /// The options of the command line that replay the game with this seed.
    pub fn replay_options(&self, seed: u64) -> String {
        let mut options = format!("--replay {seed}");
        if self.searches() {
            let bots: Vec<String> = self.bots.iter().map(Bot::to_string).collect();
            options += &format!(" --bots {}", bots.join(","));
            if self.effort != USUAL_EFFORT {
                options += &format!(" --effort {}", self.effort);
            }
        }
        if self.most_moves != USUAL_MOST_MOVES {
            options += &format!(" --max-moves {}", self.most_moves);
        }
        options
    }
}
