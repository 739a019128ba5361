//! What goes on while the studio is open: watching its files and linked sheets, looking cards up, and checking every card.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use overhand_jobs::{Checker, Report};
use overhand_problem::Problem;
use overhand_project::{Need, Project};
use overhand_proxies::load_game;
use overhand_store as store;
use rayon::prelude::*;

use super::protocol::EditionName;
use super::{Slot, Studio};
use crate::problems::placed_problem;

const WATCH_INTERVAL: Duration = Duration::from_millis(200);
const LOOK_UP_INTERVAL: Duration = Duration::from_millis(50);
const LINK_INTERVAL: Duration = Duration::from_secs(5);
/// A check waits for such a lull in the edits.
const LULL: Duration = Duration::from_millis(150);
/// Longer than the page takes from one request to the next, while it fills a screen.
const GIVE_WAY: Duration = Duration::from_millis(500);
const STACK_BYTES: usize = 16 << 20;

pub(super) fn start(studio: &Arc<Studio>) {
    // The game is ready by the time that the page has started.
    let early = studio.clone();
    early.attend();
    _ = std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || early.slot(&EditionName::default()));

    let mut names = store::names_in(&studio.root);
    repeat(studio, WATCH_INTERVAL, move |studio| {
        let is_new = !studio.notice_changes()
            && studio
                .state
                .lock()
                .editions
                .iter()
                .all(|slot| slot.project.is_none());
        // With no game to say which files matter, any may.
        if is_new && std::mem::replace(&mut names, store::names_in(&studio.root)) != names {
            studio.invalidate();
        }
    });
    let playtest = studio.root.join(overhand_host::PLAYTEST);
    let mut stamp = store::Stamp::of(&playtest);
    repeat(studio, WATCH_INTERVAL, move |studio| {
        if std::mem::replace(&mut stamp, store::Stamp::of(&playtest)) != stamp {
            studio.signals.change(|pulse| pulse.revision += 1);
        }
    });
    repeat(studio, LINK_INTERVAL, |studio| _ = studio.refresh_links());
    repeat(studio, LOOK_UP_INTERVAL, Studio::look_up);

    // Half the cores at most, so that pictures come first.
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads((rayon::current_num_threads() / 2).max(1));
    let Ok(pool) = threads.stack_size(STACK_BYTES).build() else {
        return;
    };
    let (checker, mut seen) = (Checker::default(), None);
    repeat(studio, LULL, move |studio| {
        let generation = studio.state.lock().generation;
        if seen.replace(generation) == Some(generation) {
            pool.install(|| studio.check_next(&checker));
        }
    });
}

fn repeat(
    studio: &Arc<Studio>,
    interval: Duration,
    mut work: impl FnMut(&Studio) + Send + 'static,
) {
    let studio: Weak<Studio> = Arc::downgrade(studio);
    std::thread::spawn(move || {
        while let Some(studio) = studio.upgrade() {
            _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&studio)));
            drop(studio);
            std::thread::sleep(interval);
        }
    });
}

impl Studio {
    fn current_slots(&self) -> Vec<Slot> {
        let state = self.state.lock();
        state
            .editions
            .iter()
            .filter(|slot| slot.generation == state.generation)
            .cloned()
            .collect()
    }

    /// Gives whether a file has changed since the game was loaded.
    pub(super) fn notice_changes(&self) -> bool {
        let slots = self.current_slots();
        let has_changed = slots.iter().any(|slot| match &slot.project {
            Some(project) => project.folder.has_changed(),
            None => self.has_game(),
        });
        if has_changed {
            self.invalidate();
        }
        has_changed
    }

    /// Fetches the game's linked sheets again, and gives a warning for each of which only an older copy can be had.
    pub(super) fn refresh_links(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        // One fetch serves every edition that reads the same links.
        if let Some(project) = self.slot(&self.last_edition()).project {
            let refreshed = project.links.refresh();
            if refreshed.has_changed {
                self.invalidate();
            }
            warnings = refreshed.warnings;
        }
        warnings
    }

    /// Loads the game once more, this time with the network, if the last load lacked cards or pictures.
    fn look_up(&self) {
        if self.signals.pause().is_some() || !self.signals.is_wanted.swap(false, Ordering::Relaxed)
        {
            return;
        }
        let (request, edition) = (
            self.request(true).needing(Need::Missing),
            self.last_edition(),
        );
        let before = self.load_problems(&edition);
        _ = Project::open(&request)
            .and_then(|project| load_game(&project, &request, &(&edition).into(), &mut Vec::new()));
        self.invalidate();
        // What could not be kept, as on a full disk, must not be asked for without end.
        if self.load_problems(&edition) == before && self.signals.pause().is_none() {
            self.signals.is_wanted.store(false, Ordering::Relaxed);
        }
        self.signals.end("look_up");
    }

    /// These change as long as looking up gets anywhere.
    fn load_problems(&self, edition: &EditionName) -> Option<Vec<Problem>> {
        self.slot(edition)
            .loaded
            .map(|loaded| loaded.problems.clone())
    }

    /// Notes that the page is waiting for something, which comes before any check.
    pub(super) fn attend(&self) {
        *self.last_asked.lock() = Some(Instant::now());
    }

    fn give_way(&self) {
        while self
            .last_asked
            .lock()
            .is_some_and(|asked| asked.elapsed() < GIVE_WAY)
        {
            std::thread::sleep(GIVE_WAY / 8);
        }
    }

    /// Gives up as soon as the game changes.
    fn check_next(&self, checker: &Checker) {
        let is_due = |slot: &Slot| {
            slot.loaded.is_some()
                && slot
                    .checked
                    .as_ref()
                    .is_none_or(|(checked, _)| *checked != slot.generation)
        };
        let Some(Slot {
            name,
            generation,
            loaded: Some(loaded),
            ..
        }) = self.current_slots().into_iter().rfind(is_due)
        else {
            return;
        };
        if loaded.settle(&|| self.give_way()) {
            self.signals.change(|pulse| pulse.revision += 1);
        }
        let (game, revision) = (&loaded.game, self.signals.pulse().revision);
        let mut report = Report {
            problems: loaded.problems.clone(),
            ..Report::default()
        };
        for pile in &game.piles {
            let drafter = loaded.drafter(pile);
            let each = pile.cards.par_iter().map(|card| {
                self.give_way();
                (self.signals.pulse().revision == revision).then(|| checker.card(&drafter, card))
            });
            let Some(found) = each.collect::<Option<Vec<_>>>() else {
                return;
            };
            report.add_deck(pile);
            pile.cards.iter().zip(found).for_each(|(card, problems)| {
                _ = report.add_card(game, pile, card, Vec::new(), problems)
            });
        }
        report.problems.extend(game.catalog.problems());
        report
            .problems
            .extend(overhand_kit::check(&loaded.project, game).problems);
        report.settle();
        game.assets.files.remember();
        let problems = Arc::new(
            report
                .problems
                .iter()
                .chain(&report.notes)
                .map(|problem| placed_problem(&loaded, problem))
                .collect(),
        );
        if let Some(slot) = self
            .state
            .lock()
            .editions
            .iter_mut()
            .find(|slot| slot.name == name)
        {
            slot.checked = Some((generation, problems));
        }
        self.signals.change(|pulse| pulse.checks += 1);
    }
}
