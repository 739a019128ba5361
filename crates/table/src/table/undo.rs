//! Keeps earlier states of the game, and goes back to them.

use std::collections::VecDeque;

use overhand_hud::Viewer;
use overhand_rules::{Deed, Entry, Outcome, Play, Refusal};

use super::{Bots, Table};

const UNDO_STEPS: usize = 60;

/// The latest states that can be gone back to, oldest first.
#[derive(Default)]
pub(super) struct History(VecDeque<Step>);

struct Step {
    play: Play,
    /// When the game left this state, by the table's clock.
    time: u64,
    /// The seats that a game with rules was waiting for.
    waiting_for: Vec<String>,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn push(&mut self, step: Step) {
        if self.0.len() == UNDO_STEPS {
            self.0.pop_front();
        }
        self.0.push_back(step);
    }

    /// Takes the latest state that is not waiting for bots alone, since they would only move again at once.
    fn pop(&mut self, bots: &Bots) -> Option<Step> {
        let is_for_a_person = |step: &Step| {
            let seats = &step.waiting_for;
            seats.is_empty() || seats.iter().any(|seat| !bots.contains_key(seat))
        };
        if let Some(position) = self.0.iter().rposition(is_for_a_person) {
            self.0.truncate(position + 1);
        }
        self.0.pop_back()
    }
}

impl Table {
    /// Does something on a viewer's behalf. If it changes the game, it can be undone, and the game counts as played.
    pub(super) fn undoably(
        &mut self,
        viewer: &Viewer,
        act: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        let mut before = self.present_step();
        self.referee.board.actor = Some(viewer.party());
        let outcome = act(self);
        let board = &mut self.referee.board;
        board.actor = None;
        if outcome.is_ok() && board.play != before.play {
            if !board.play.is_counted {
                board.play.is_counted = true;
                board.playtest.games += 1;
            }
            // Undoing the first move must not let the same game be counted again.
            before.play.is_counted = true;
            self.history.push(before);
            self.is_saved = false;
        }
        outcome
    }

    /// Makes the game as it stands the next state to go back to.
    pub(super) fn add_undo_step(&mut self) {
        self.history.push(self.present_step());
    }

    fn present_step(&self) -> Step {
        let board = &self.referee.board;
        let waiting_for = self.referee.waiting_for();
        Step {
            play: board.play.clone(),
            time: board.now(),
            waiting_for: waiting_for.into_iter().map(str::to_owned).collect(),
        }
    }

    pub(super) fn undo(&mut self, host: &Viewer) -> Outcome<()> {
        let Step { play, time, .. } = self.history.pop(&self.bots).ok_or(Refusal::Empty)?;
        let board = &mut self.referee.board;
        let takes_back_result = self.has_ended
            && play.progress.ending.is_none()
            && play.deal_id() == board.play.deal_id();
        if takes_back_result {
            board.playtest.finished.remove(&play.deal_id());
        }
        self.is_saved = false;
        self.referee.return_to(play, time, |board| {
            board.write_log(Some(host), Deed::Undid, Entry::default())
        });
        self.start_following_afresh();
        Ok(())
    }
}
