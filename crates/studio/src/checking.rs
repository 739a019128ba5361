//! Checks every card in the background, and gives the page what has been found.

use std::sync::Arc;
use std::time::{Duration, Instant};

use overhand_game::loaded::Loaded;
use overhand_game::rulebook;
use overhand_jobs::{Checker, Report};
use rayon::prelude::*;

use crate::Studio;
use crate::editions::{Check, OpenEdition};
use crate::problems::placed_problem;
use crate::protocol::{Checked, EditionName, ProblemView};

/// Longer than the page takes from one request to the next, while it fills a screen.
const GIVE_WAY: Duration = Duration::from_millis(500);

impl Studio {
    /// Every problem of an edition. Until its cards have first been checked, these are only the problems of loading it.
    pub fn problems(&self, name: &EditionName) -> Checked {
        let edition = self.edition(name);
        let mut problems: Vec<ProblemView> = edition.faults.iter().map(ProblemView::from).collect();
        if let Some(check) = &edition.check {
            problems.extend_from_slice(&check.problems);
        } else if let Some(loaded) = &edition.loaded {
            for problem in &loaded.problems {
                problems.push(placed_problem(loaded, problem));
            }
        }
        Checked {
            is_current: !edition.needs_check(),
            problems,
        }
    }

    /// Notes that the page is waiting for something, which comes before any check.
    pub(crate) fn note_page_is_waiting(&self) {
        *self.last_asked.lock() = Some(Instant::now());
    }

    /// Sleeps until the page has stopped asking for things.
    fn give_way(&self) {
        loop {
            let last_asked = *self.last_asked.lock();
            if last_asked.is_none_or(|asked| asked.elapsed() >= GIVE_WAY) {
                return;
            }
            std::thread::sleep(GIVE_WAY / 8);
        }
    }

    /// Checks the most recently viewed edition that needs it, if any does.
    pub(crate) fn check_next(&self, checker: &Checker) {
        let editions = self.current_editions();
        let Some(edition) = editions.into_iter().rfind(OpenEdition::needs_check) else {
            return;
        };
        let Some(loaded) = &edition.loaded else {
            return;
        };
        if loaded.settle(&|| self.give_way()) {
            self.signals.raise_revision();
        }
        let Some(report) = self.check_game(loaded, checker) else {
            return;
        };
        loaded.game.assets.files.remember();
        let problems = report.problems.iter().chain(&report.notes);
        let problems = problems.map(|problem| placed_problem(loaded, problem));
        let check = Check {
            generation: edition.generation,
            problems: Arc::new(problems.collect()),
        };
        self.keep_check(&edition.name, check);
        self.signals.count_check();
    }

    /// Checks every card, the templates, the table and the rulebook. Gives up, with none, as soon as the game changes.
    fn check_game(&self, loaded: &Loaded, checker: &Checker) -> Option<Report> {
        let game = &loaded.game;
        let revision = self.signals.revision();
        let mut report = Report {
            problems: loaded.problems.clone(),
            ..Report::default()
        };
        for pile in &game.piles {
            let drafter = loaded.drafter(pile);
            let check_card = |card| {
                self.give_way();
                if self.signals.revision() != revision {
                    return None;
                }
                Some(checker.card(&drafter, card))
            };
            let found: Option<Vec<_>> = pile.cards.par_iter().map(check_card).collect();
            report.add_deck(pile);
            for (card, problems) in pile.cards.iter().zip(found?) {
                report.add_card(game, pile, card, Vec::new(), problems);
            }
        }
        report.problems.extend(game.catalog.problems());
        let table = overhand_kit::check(&loaded.project, game);
        report.problems.extend(table.problems);
        if rulebook::exists(game) {
            match self
                .typesetter
                .set_loaded(loaded, rulebook::SCREEN_PAGE, None)
            {
                Ok(rulebook) => report.problems.extend(rulebook.book.problems),
                Err(problem) => report.problems.push(problem),
            }
        }
        report.settle();
        Some(report)
    }

    fn keep_check(&self, name: &EditionName, check: Check) {
        let mut editions = self.editions.lock();
        if let Some(edition) = editions.open.iter_mut().find(|open| open.name == *name) {
            edition.check = Some(check);
        }
    }
}
