//! Where cards come from: a bulk file, or Scryfall by way of the user's cache.

mod answer;
mod bulk_file;
mod cache;
mod scryfall;

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use overhand_fetch::scryfall::Scryfall;
use overhand_problem::Problem;
use overhand_project::{Live, Need, Project, Request};

pub(crate) use answer::{Answer, Question};

use crate::Result;

/// Looks cards up for one load of a game.
pub(crate) struct Source {
    origin: Origin,
    /// Whether every card is to be looked up again, even one that is known.
    pub is_refreshing: bool,
    live: Option<Arc<dyn Live>>,
    on_look_up: Option<fn(usize, usize)>,
    /// The first failure. Once there is one, nothing more is tried.
    failure: RefCell<Option<Problem>>,
}

enum Origin {
    Bulk(PathBuf),
    Online(Scryfall),
    /// The job needs only the names that a bare decklist gives, so nothing is looked up.
    Absent,
}

impl Source {
    pub fn new(project: &Project, request: &Request) -> Self {
        let origin = match &request.proxies.cards {
            Some(file) => Origin::Bulk(file.clone()),
            None if project.bare_file.is_some() && request.need == Need::Names => Origin::Absent,
            None => Origin::Online(Scryfall::default()),
        };
        Self {
            origin,
            is_refreshing: request.need == Need::Fresh,
            live: request.live.clone(),
            on_look_up: request.proxies.on_look_up,
            failure: RefCell::default(),
        }
    }

    /// Whether no card is looked up in this load.
    pub fn is_absent(&self) -> bool {
        matches!(self.origin, Origin::Absent)
    }

    pub fn is_bulk(&self) -> bool {
        matches!(self.origin, Origin::Bulk(_))
    }

    fn is_online(&self) -> bool {
        matches!(self.origin, Origin::Online(_))
    }

    pub fn may_go_online(&self) -> bool {
        self.is_online() && !self.has_failed() && self.refusal().is_none()
    }

    pub fn failure(&self) -> Option<Problem> {
        self.failure.borrow().clone()
    }

    pub fn has_failed(&self) -> bool {
        self.failure.borrow().is_some()
    }

    /// The studio's reason for not using the network at the moment.
    fn refusal(&self) -> Option<Problem> {
        self.live.as_ref()?.refusal()
    }

    /// Does `work` unless the source has failed or is refused, and remembers a failure.
    fn attempt(&self, work: impl FnOnce() -> Result<()>) {
        if self.has_failed() {
            return;
        }
        if let Some(refusal) = self.refusal() {
            self.failure.replace(Some(refusal));
        } else if let Err(failure) = work() {
            if let Some(live) = &self.live {
                live.note_failure(&failure);
            }
            self.failure.replace(Some(failure));
        }
    }

    /// Tells the user how far the work online has come. A total of 0 means that it has ended.
    pub fn report_progress(&self, done: usize, total: usize) {
        if self.has_failed() || !self.is_online() {
            return;
        }
        if let Some(live) = &self.live {
            live.show(done, total);
        }
        if let Some(on_look_up) = self.on_look_up {
            on_look_up(done, total);
        }
    }

    /// Answers each question, and gives each card that melds the card that it melds into.
    ///
    /// A question has no answer if the source failed before reaching it.
    pub fn ask(&self, questions: &[Question]) -> Vec<Option<Answer>> {
        let mut answers = self.ask_origin(questions);
        let mut half_positions = Vec::new();
        let mut meld_questions = Vec::new();
        for (index, answer) in answers.iter().enumerate() {
            if let Some(Answer::Found(card)) = answer
                && let Some(query) = card.meld_result()
            {
                let language = questions[index].language;
                half_positions.push(index);
                meld_questions.push(Question { query, language });
            }
        }
        let meld_answers = self.ask_origin(&meld_questions);
        for (index, meld_answer) in half_positions.into_iter().zip(meld_answers) {
            match meld_answer {
                Some(Answer::Found(result)) => {
                    if let Some(Answer::Found(half)) = &mut answers[index] {
                        half.melds_into(*result);
                    }
                }
                Some(Answer::Unknown(_)) => {}
                // The half is incomplete without its result, so it must be asked for again.
                None => answers[index] = None,
            }
        }
        answers
    }

    fn ask_origin(&self, questions: &[Question]) -> Vec<Option<Answer>> {
        if questions.is_empty() {
            return Vec::new();
        }
        let mut answers = vec![None; questions.len()];
        match &self.origin {
            Origin::Bulk(file) => self.attempt(|| {
                answers = bulk_file::look_up(file, questions)?;
                Ok(())
            }),
            Origin::Online(api) => answers = self.ask_through_cache(api, questions),
            Origin::Absent => {}
        }
        answers
    }
}
