//! Writes `credits.txt`, unless the user has made that file their own.

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::shown;
use overhand_store as store;

use super::ledger::hash_of;
use super::{CREDITS, Output};
use crate::credits::Credits;
use crate::{Report, messages};

const LARGEST: u64 = 16 << 20;

/// How much of the game a job has drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    EveryCard,
    SomeCards,
}

impl Output {
    /// Adds the credits. Those already there stay if they are the user's, or if these cover only some cards.
    pub fn write_credits(&self, credits: &Credits, coverage: Coverage, report: &mut Report) {
        let Some(text) = credits.text() else { return };
        let path = self.path(CREDITS);
        let file = shown(&path);
        if let Ok(old) = store::read(&path, CREDITS, LARGEST) {
            let is_unchanged = old == text.as_bytes();
            let is_ours = match self.ledger.get(CREDITS) {
                Some(entry) => entry.hash == hash_of(&old) && Credits::have_our_heading(&old),
                None => is_unchanged,
            };
            if !is_ours {
                let note = Problem::note(Kind::CannotWrite, messages::credits_are_the_users(&file))
                    .hint(messages::move_credits_away())
                    .at(Place::file(file));
                report.problems.push(note);
                return;
            }
            let is_good_enough = is_unchanged || coverage == Coverage::SomeCards;
            if is_good_enough && self.reuse(CREDITS, "", None) {
                report.credits = Some(file);
                return;
            }
        }
        match self.write(CREDITS, text.as_bytes()) {
            Ok(()) => report.credits = Some(file),
            Err(problem) => report.problems.push(problem),
        }
    }
}
