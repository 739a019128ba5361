//! What goes on while the studio is open: watching its files and linked sheets, looking cards up, and checking cards.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use overhand_game::edition::Edition;
use overhand_jobs::Checker;
use overhand_problem::Problem;
use overhand_project::watch::{LINK_INTERVAL, Watcher};
use overhand_project::{Need, Project};
use overhand_proxies::load_game;
use overhand_store::{self as store, Stamp};

use crate::Studio;
use crate::protocol::{ActivityKind, EditionName};
use crate::signals::Network;

const LOOK_UP_INTERVAL: Duration = Duration::from_millis(50);
/// A check waits until there has been no edit for this long.
const LULL: Duration = Duration::from_millis(150);
const STACK_BYTES: usize = 16 << 20;

/// Starts the studio's threads. They end once the studio has been dropped.
pub(crate) fn start(studio: &Arc<Studio>) {
    load_early(studio.clone());
    watch_files(studio);
    repeat(studio, LINK_INTERVAL, |studio| {
        studio.refresh_links();
    });
    repeat(studio, LOOK_UP_INTERVAL, Studio::look_up);
    check_in_lulls(studio);
}

/// Loads the game at once, so that it is ready by the time that the page has started.
fn load_early(studio: Arc<Studio>) {
    studio.note_page_is_waiting();
    _ = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || studio.edition(&EditionName::default()));
}

fn watch_files(studio: &Arc<Studio>) {
    let mut seen = SeenFiles::new(studio);
    let mut watcher = Watcher::default();
    repeat(studio, Duration::ZERO, move |studio| {
        let mut folders = studio.folders_in_use();
        if let Some(state) = seen.playtest_file.parent() {
            folders.insert(state.to_owned());
        }
        watcher.wait(folders);
        seen.look_again(studio);
    });
}

/// What is remembered of the files that no load of the game keeps track of.
struct SeenFiles {
    /// The names at the top of the folder, which matter only while it has no game.
    names: Vec<String>,
    playtest_file: PathBuf,
    playtest_stamp: Option<Stamp>,
}

impl SeenFiles {
    fn new(studio: &Studio) -> Self {
        let playtest_file = studio.root.join(overhand_host::PLAYTEST);
        Self {
            names: store::names_in(&studio.root),
            playtest_stamp: Stamp::of(&playtest_file),
            playtest_file,
        }
    }

    fn look_again(&mut self, studio: &Studio) {
        // With no game to say which files matter, any may.
        if !studio.notice_changes() && !studio.has_project() {
            let names = store::names_in(&studio.root);
            if names != self.names {
                self.names = names;
                studio.invalidate();
            }
        }
        let stamp = Stamp::of(&self.playtest_file);
        if stamp != self.playtest_stamp {
            self.playtest_stamp = stamp;
            studio.signals.raise_revision();
        }
    }
}

fn check_in_lulls(studio: &Arc<Studio>) {
    // Checks get half of the cores at most, so that pictures come first.
    let builder = rayon::ThreadPoolBuilder::new()
        .num_threads((rayon::current_num_threads() / 2).max(1))
        .stack_size(STACK_BYTES);
    let Ok(pool) = builder.build() else {
        return;
    };
    let checker = Checker::default();
    let mut last_generation = None;
    repeat(studio, LULL, move |studio| {
        let generation = studio.editions.lock().generation;
        if last_generation == Some(generation) {
            pool.install(|| studio.check_next(&checker));
        }
        last_generation = Some(generation);
    });
}

/// Does some work again and again on a thread of its own, with a pause after each round. A panic ends only that round.
fn repeat(studio: &Arc<Studio>, pause: Duration, mut work: impl FnMut(&Studio) + Send + 'static) {
    let studio = Arc::downgrade(studio);
    thread::spawn(move || {
        while let Some(studio) = studio.upgrade() {
            _ = catch_unwind(AssertUnwindSafe(|| work(&studio)));
            drop(studio);
            thread::sleep(pause);
        }
    });
}

impl Studio {
    /// The game's folder, and every other that an edition has read from.
    fn folders_in_use(&self) -> BTreeSet<PathBuf> {
        let mut folders = BTreeSet::from([self.root.clone()]);
        for edition in &self.editions.lock().open {
            if let Some(project) = &edition.project {
                folders.extend(project.folder.folders_in_use());
            }
        }
        folders
    }

    fn has_project(&self) -> bool {
        let editions = self.editions.lock();
        editions.open.iter().any(|open| open.project.is_some())
    }

    /// Loads the game once more, this time with the network, if the last load lacked cards or pictures.
    fn look_up(&self) {
        if self.signals.pause_reason().is_some() || !self.signals.take_wanted_look_up() {
            return;
        }
        let request = self.request(Network::Allowed).needing(Need::Missing);
        let name = self.last_edition();
        let problems_before = self.load_problems(&name);
        // This load is made only for what it fetches. The next one reports any problem.
        if let Ok(project) = Project::open(&request) {
            _ = load_game(&project, &request, &Edition::from(&name), &mut Vec::new());
        }
        self.invalidate();
        // What could not be kept, as on a full disk, must not be asked for without end.
        let has_got_nowhere = self.load_problems(&name) == problems_before;
        if has_got_nowhere && self.signals.pause_reason().is_none() {
            self.signals.take_wanted_look_up();
        }
        self.signals.end_activity(ActivityKind::LookUp);
    }

    /// The problems of loading an edition, which change as long as looking up gets anywhere.
    fn load_problems(&self, name: &EditionName) -> Option<Vec<Problem>> {
        let loaded = self.edition(name).loaded?;
        Some(loaded.problems.clone())
    }
}
