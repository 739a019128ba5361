//! The options of `overhand simulate`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use overhand_host::MOST_SEATS;
use overhand_jobs::simulate::SimulateOptions;
use overhand_simulator::{Bot, Plan, USUAL_EFFORT, USUAL_MOST_MOVES};

use super::Cards;
use super::parsers::one_of;

/// A reader of JSON keeps no larger number exactly.
const LARGEST_SEED: u64 = (1 << 53) - 1;

#[derive(Args)]
pub struct Simulate {
    /// How many games to play [default: 2000, or 100 with a search bot]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    games: Option<u32>,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(..=LARGEST_SEED))]
    seed: u64,
    /// One bot for all the seats, or one for each in order [default: random]
    #[arg(long, value_name = "BOT,…", value_delimiter = ',', value_parser = one_of(Bot::ALL))]
    bots: Vec<Bot>,
    /// Play this variant on the same seeds too, and show what differs
    #[arg(long, value_name = "VARIANT")]
    against: Option<String>,
    /// How many seats [default: the game's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MOST_SEATS as i64))]
    seats: Option<u8>,
    /// How many moves a search bot imagines for each choice
    #[arg(long, value_name = "N", default_value_t = USUAL_EFFORT, value_parser = value_parser!(u32).range(1..=1_000_000))]
    effort: u32,
    /// How many further games set a search bot against random ones [default: a few seconds' worth, or 0 with --bots]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    skill: Option<u32>,
    /// Give a game up as endless after this many moves
    #[arg(long, value_name = "N", default_value_t = USUAL_MOST_MOVES, value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_moves: u32,
    /// List the steps of the one game that has this seed in a report
    #[arg(long, value_name = "SEED", conflicts_with = "against", value_parser = value_parser!(u64).range(..=LARGEST_SEED))]
    pub replay: Option<u64>,
    /// Write the report as one web page, with the cards and charts in it
    #[arg(long, short, value_name = "FILE.html", conflicts_with = "replay")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub cards: Cards,
}

impl Simulate {
    /// The options as the job takes them.
    pub fn options(&self) -> SimulateOptions {
        let mut plan = Plan {
            games: self.games,
            seed: self.seed,
            effort: self.effort,
            most_moves: self.max_moves,
            skill_games: self.skill,
            threads: rayon::current_num_threads(),
            ..Plan::default()
        };
        if !self.bots.is_empty() {
            plan.bots.clone_from(&self.bots);
            plan.skill_games = self.skill.or(Some(0));
        }
        SimulateOptions {
            plan,
            seats: self.seats.map(usize::from),
            against: self.against.clone(),
        }
    }
}
