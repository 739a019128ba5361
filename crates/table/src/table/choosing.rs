//! Plays a game that has rules: it offers each seat its choices, takes them, and records the result.

use std::collections::BTreeMap;

use overhand_hud::Viewer;
use overhand_rules::{
    Choice, Deed, Destination, Entry, FinishedGame, FinishedSeat, Move, Outcome, Referee, Refusal,
};

use super::Table;
use crate::protocol::RulesView;

/// Gives each list of choices a number of its own. A choice names the list that it was made from, so one that comes late
/// or twice cannot be taken for a choice of a later list.
#[derive(Default)]
pub(super) struct Offers {
    by_seat: BTreeMap<String, Offer>,
    last_number: u64,
}

struct Offer {
    number: u64,
    choices: Vec<Choice>,
}

impl Offers {
    /// The number of the list that a seat has to choose from, if it has one.
    pub fn number_of(&self, seat: &str) -> Option<u64> {
        self.by_seat.get(seat).map(|offer| offer.number)
    }

    /// Makes every list out of date, even if the same choices are offered again.
    pub fn withdraw(&mut self) {
        self.by_seat.clear();
    }

    /// Numbers the lists that are new or have changed.
    fn follow(&mut self, referee: &Referee) {
        self.by_seat
            .retain(|seat, offer| offer.choices == referee.choices(seat));
        for seat in referee.waiting_for() {
            if !self.by_seat.contains_key(seat) {
                self.last_number += 1;
                let offer = Offer {
                    number: self.last_number,
                    choices: referee.choices(seat).to_vec(),
                };
                self.by_seat.insert(seat.to_owned(), offer);
            }
        }
    }
}

impl Table {
    /// Makes a person's choice.
    pub(super) fn choose(&mut self, viewer: &Viewer, offer: u64, number: usize) -> Outcome<()> {
        let seat = viewer.seat.as_deref().ok_or(Refusal::NotAllowed)?;
        if self.bots.contains_key(seat) {
            return Err(Refusal::NotAllowed);
        }
        self.undoably(viewer, |table| table.apply_choice(seat, offer, number))
    }

    /// Makes a choice from the list with the number `offer`, if that is still the seat's list.
    pub(super) fn apply_choice(&mut self, seat: &str, offer: u64, number: usize) -> Outcome<()> {
        if self.offers.number_of(seat) != Some(offer) {
            return Err(Refusal::TooLate);
        }
        let moves_before = self.referee.board.play.progress.moves;
        self.referee.choose(seat, number)?;
        if self.referee.board.play.progress.moves != moves_before {
            self.offers.withdraw();
        }
        Ok(())
    }

    /// Deals a new game for any player, once the last one has ended.
    pub(super) fn play_again(&mut self, viewer: &Viewer) -> Outcome<()> {
        if !self.has_ended {
            return Err(Refusal::TooLate);
        }
        self.add_undo_step();
        self.restart(Some(viewer));
        Ok(())
    }

    /// Whether a move only changes the order of the viewer's own hand, which breaks no rule.
    pub(super) fn only_arranges_hand(&self, viewer: &Viewer, wanted: &Move) -> bool {
        let Move::Carry {
            cards,
            to: Destination::Pile { pile, .. },
            side: None,
        } = wanted
        else {
            return false;
        };
        let board = &self.referee.board;
        let hand = board.play.cards(pile);
        let is_in_hand = |handle: &String| {
            let card = board.reach(viewer, handle);
            card.is_ok_and(|card| hand.iter().any(|piece| piece.uid == card.uid))
        };
        let holder = pile.strip_suffix(".hand");
        holder.is_some() && holder == viewer.seat.as_deref() && cards.iter().all(is_in_hand)
    }

    /// Catches up with the game after anything that may have changed it.
    pub(super) fn follow_rules(&mut self) {
        self.offers.follow(&self.referee);
        let has_ended = self.referee.board.play.progress.ending.is_some();
        if has_ended && !self.has_ended && self.replay.is_none() {
            self.record_result();
        }
        self.has_ended = has_ended;
    }

    /// Takes note that another game, or an earlier state of this one, has been put on the table.
    pub(super) fn start_following_afresh(&mut self) {
        self.offers.withdraw();
        self.has_ended = self.referee.board.play.progress.ending.is_some();
    }

    /// Logs the result, and keeps it if a person took part. One deal has one record, however often it is finished.
    fn record_result(&mut self) {
        let board = &mut self.referee.board;
        let Some(ending) = board.play.progress.ending.clone() else {
            return;
        };
        let entry = Entry::with_text(ending.winners.join(" "));
        board.write_log(None, Deed::Finished, entry);
        if !board.play.is_counted {
            return;
        }
        let mut seats = Vec::new();
        for id in board.kit.setup.seat_ids() {
            let is_bot = board.play.seats_of_bots.contains(&id);
            seats.push(FinishedSeat { id, is_bot });
        }
        let game = FinishedGame {
            variant: board.kit.variant.clone(),
            seats,
            winners: ending.winners,
            scores: ending.scores,
            moves: board.play.progress.moves,
        };
        board.playtest.finished.insert(board.play.deal_id(), game);
    }

    /// What a viewer is told of a game with rules. Only a seat's own player is sent its choices.
    pub(super) fn rules_view(&self, viewer: &Viewer) -> Option<RulesView> {
        if !self.referee.has_rules() {
            return None;
        }
        let board = &self.referee.board;
        let progress = &board.play.progress;
        let waiting_for = self.referee.waiting_for();
        let has_no_mover = waiting_for.is_empty() && progress.ending.is_none();
        let mut view = RulesView {
            is_stuck: has_no_mover || waiting_for.iter().any(|seat| self.is_bot_stuck(seat)),
            waiting_for: waiting_for.into_iter().map(str::to_owned).collect(),
            ending: progress.ending.clone(),
            ..RulesView::default()
        };
        if let Some(seat) = &viewer.seat
            && !self.bots.contains_key(seat)
            && self.replay.is_none()
        {
            view.has_chosen = progress.has_chosen(seat);
            view.offer = self.offers.number_of(seat).unwrap_or_default();
            view.choices = board.offered_choices(seat, self.referee.choices(seat));
        }
        Some(view)
    }
}
