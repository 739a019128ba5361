//! Keeps earlier states of the game, and goes back to them.

use std::collections::VecDeque;

use overhand_hud::Viewer;
use overhand_rules::{Deed, Entry, Outcome, Play, Refusal};

use super::Table;

const UNDO_STEPS: usize = 60;

/// The latest states that can be gone back to, oldest first.
#[derive(Default)]
pub(super) struct History(VecDeque<Step>);

struct Step {
    play: Play,
    /// When the game left this state, by the table's clock.
    time: u64,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn push(&mut self, play: Play, time: u64) {
        if self.0.len() == UNDO_STEPS {
            self.0.pop_front();
        }
        self.0.push_back(Step { play, time });
    }
}

impl Table {
    /// Does something on a viewer's behalf. If it changes the game, it can be undone, and the game counts as played.
    pub(super) fn undoably(
        &mut self,
        viewer: &Viewer,
        act: impl FnOnce(&mut Self) -> Outcome<()>,
    ) -> Outcome<()> {
        let mut before = self.referee.board.play.clone();
        self.referee.board.actor = Some(viewer.party());
        let outcome = act(self);
        let board = &mut self.referee.board;
        board.actor = None;
        if outcome.is_ok() && board.play != before {
            if !board.play.is_counted {
                board.play.is_counted = true;
                board.playtest.games += 1;
            }
            // Undoing the first move must not let the same game be counted again.
            before.is_counted = true;
            self.history.push(before, board.now());
            self.is_saved = false;
        }
        outcome
    }

    /// Makes the game as it stands the next state to go back to.
    pub(super) fn add_undo_step(&mut self) {
        let board = &self.referee.board;
        self.history.push(board.play.clone(), board.now());
    }

    pub(super) fn undo(&mut self, host: &Viewer) -> Outcome<()> {
        let Step { play, time } = self.history.0.pop_back().ok_or(Refusal::Empty)?;
        self.is_saved = false;
        self.referee.return_to(play, time, |board| {
            board.write_log(Some(host), Deed::Undid, Entry::default())
        });
        Ok(())
    }
}
