//! Puts bots at a table: in its seats, or as the players of a simulated game that it shows.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc;

use overhand_problem::{Kind, Problem};
use overhand_rules::Kit;
use overhand_simulator::{Bot, Lineup, Plan, Replay, check_rules, replay};
use overhand_table::Bots;
use overhand_table::protocol::Refusal;

use crate::event::Event;
use crate::{Result, Room, messages};

/// The most moves that a bot may imagine for a choice, and that a game may have, when it is played again.
const MOST_MOVES: u32 = 1_000_000;

/// Names a simulated game.
#[derive(Debug, Clone)]
pub struct SimulatedGame {
    /// The game's own seed.
    pub seed: u64,
    /// Who played it.
    pub lineup: Lineup,
}

impl SimulatedGame {
    /// Plays the game again, to learn its steps.
    pub(crate) fn replay(&self, kit: &Kit) -> Result<Replay> {
        check_rules(kit)?;
        let plan = Plan {
            bots: self.lineup.bots.clone(),
            effort: self.lineup.effort.clamp(1, MOST_MOVES),
            most_moves: self.lineup.most_moves.min(MOST_MOVES),
            ..Plan::default()
        };
        let lineup = plan.lineup(kit.setup.seats.len())?;
        replay(kit, self.seed, &lineup, &AtomicBool::new(false))
    }
}

/// Gives each seat its player, in order. A single bot takes every seat but the first, and a single none takes all.
pub(crate) fn seated(players: &[Option<Bot>], kit: &Kit) -> Result<Bots> {
    let seats = kit.setup.seat_ids();
    let mut players = players.to_vec();
    if let [player] = players[..]
        && seats.len() > 1
    {
        players = vec![player; seats.len()];
        players[0] = None;
    }
    if players.len() != seats.len() {
        let wording = messages::wrong_number_of_players(players.len(), seats.len());
        return Err(Problem::error(Kind::Usage, wording).hint(messages::name_each_player()));
    }
    let mut bots = Bots::new();
    for (seat, player) in seats.into_iter().zip(players) {
        if let Some(bot) = player {
            bots.insert(seat, bot);
        }
    }
    if !bots.is_empty() {
        check_rules(kit)?;
    }
    Ok(bots)
}

impl Room {
    /// The bots at the table, or none if the game has no rules for them to play by.
    pub fn bots(&self) -> Option<Bots> {
        let (reply_to, reply) = mpsc::channel();
        self.send(Event::AskForBots(reply_to));
        reply.recv().unwrap_or_default()
    }

    /// Puts a bot in a seat for the host, or with none takes it out.
    pub fn seat_bot(&self, seat: &str, bot: Option<Bot>) -> Result<()> {
        let (reply_to, reply) = mpsc::channel();
        self.send(Event::SeatBot {
            seat: seat.to_owned(),
            bot,
            reply_to,
        });
        let wording = match reply.recv() {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(Refusal::NoRules)) => messages::bots_need_rules(),
            _ => messages::no_such_seat(seat),
        };
        Err(Problem::error(Kind::Usage, wording))
    }
}
