//! The seats that bots play. The table says what they have to think about, and the server has them think.

use std::collections::BTreeMap;

use overhand_hud::Viewer;
use overhand_rules::{Deed, Entry, Outcome, Outlook, Refusal};
use overhand_simulator::Bot;

use super::Table;

/// The bot of each seat that has one, by the seat's id.
pub type Bots = BTreeMap<String, Bot>;

/// A choice that a bot has to make.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// The bot that is asked.
    pub bot: Bot,
    seat: String,
    offer: u64,
}

/// The bots as a saved game has them.
pub(super) fn names_of(bots: &Bots) -> BTreeMap<String, String> {
    bots.iter()
        .map(|(seat, bot)| (seat.clone(), bot.to_string()))
        .collect()
}

/// The bots of a saved game. A seat whose bot this version does not have is left to a person.
pub(super) fn named_in(names: &BTreeMap<String, String>) -> Bots {
    let mut bots = Bots::new();
    for (seat, name) in names {
        if let Some((_, bot)) = Bot::ALL.iter().find(|(known, _)| known == name) {
            bots.insert(seat.clone(), *bot);
        }
    }
    bots
}

impl Table {
    /// The bots at the table, or none if the game has no rules for them to play by.
    pub fn bots(&self) -> Option<&Bots> {
        self.referee.has_rules().then_some(&self.bots)
    }

    /// Gives these seats to bots and all the others to people. If one seat is left, the host takes it.
    pub fn start_with_bots(&mut self, bots: Bots) {
        self.bots = bots;
        let mut free_seats = self.referee.board.kit.setup.seat_ids();
        free_seats.retain(|seat| !self.bots.contains_key(seat));
        if let [seat] = &free_seats[..]
            && self.connections.host_seat.as_ref() != Some(seat)
        {
            _ = self.seat_host(Some(seat.clone()));
        }
    }

    /// Seats the bots of a saved game that could not go on, in those of its seats that this game has.
    pub fn inherit_bots(&mut self, names: &BTreeMap<String, String>) {
        let mut bots = named_in(names);
        bots.retain(|seat, _| self.referee.board.kit.setup.seat(seat).is_some());
        if !bots.is_empty() && self.referee.has_rules() {
            self.start_with_bots(bots);
        }
    }

    /// Puts a bot in a seat, or with none takes it out. The host may do either, and a player may take back their seat.
    pub fn seat_bot(&mut self, who: &Viewer, seat: String, bot: Option<Bot>) -> Outcome<()> {
        let takes_own_seat = bot.is_none() && who.seat.as_ref() == Some(&seat);
        if !who.is_host && !takes_own_seat {
            return Err(Refusal::NotAllowed);
        }
        if self.referee.board.kit.setup.seat(&seat).is_none() {
            return Err(Refusal::Gone);
        }
        if bot.is_some() && !self.referee.has_rules() {
            return Err(Refusal::NoRules);
        }
        if self.bots.get(&seat) == bot.as_ref() {
            return Ok(());
        }
        self.failed_offer = None;
        let deed = if let Some(bot) = bot {
            self.bots.insert(seat.clone(), bot);
            Deed::AddedBot
        } else {
            self.bots.remove(&seat);
            Deed::RemovedBot
        };
        self.referee
            .board
            .write_log(Some(who), deed, Entry::with_text(seat));
        Ok(())
    }

    /// Whether the script failed at the choice that this seat's bot made. The bot then waits for the game to change.
    pub(super) fn is_bot_stuck(&self, seat: &str) -> bool {
        self.failed_offer.is_some() && self.failed_offer == self.offers.number_of(seat)
    }

    /// The next choice that a bot has to make. Bots wait while nobody is there to watch.
    pub fn question_for_bot(&self) -> Option<Question> {
        if self.connections.is_empty() || self.replay.is_some() {
            return None;
        }
        for seat in self.referee.waiting_for() {
            if let Some(bot) = self.bots.get(seat)
                && !self.is_bot_stuck(seat)
            {
                return Some(Question {
                    bot: *bot,
                    seat: seat.to_owned(),
                    offer: self.offers.number_of(seat)?,
                });
            }
        }
        None
    }

    /// All that the bot may know in order to answer.
    pub fn outlook(&self, question: &Question) -> Option<Outlook> {
        self.referee.outlook(&question.seat)
    }

    /// Makes a bot's choice, unless the game has changed since it was asked. It is no step of its own for an undo.
    pub fn answer(&mut self, question: &Question, number: usize) {
        if self.question_for_bot().as_ref() != Some(question) {
            return;
        }
        let Question { seat, offer, .. } = question;
        if self.apply_choice(seat, *offer, number).is_ok() {
            self.referee.board.play.seats_of_bots.insert(seat.clone());
            self.is_saved = false;
        } else {
            self.failed_offer = Some(*offer);
        }
        self.follow_rules();
    }
}
