//! Tells the studio and a table when to look again for changes to a game's files.
//!
//! The system's notices only say when to look. Whether a file has changed is for the game's `Folder` to say, so a
//! notice too many costs little, and one too few only delays the news until the next slow look.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use overhand_store as store;

/// How often linked sheets are fetched again, since nothing announces their changes.
pub const LINK_INTERVAL: Duration = Duration::from_secs(5);

/// The longest time between two looks. Some changes come with no notice: those that another computer makes on a
/// network drive, those to the target of a symbolic link, and all of them once the system refuses more watches.
const SLOW_LOOK: Duration = Duration::from_secs(1);
/// Programs save in several steps, so a look waits until there has been no notice for this long.
const QUIET: Duration = Duration::from_millis(50);
/// A look does not wait longer than this for quiet.
const LONGEST_BURST: Duration = Duration::from_millis(200);

/// What the system has said of a watched folder.
enum Notice {
    /// Something in it may be different.
    Changed,
    /// These paths have been deleted or renamed, which ends any watch on them.
    Displaced(Vec<PathBuf>),
}

impl Notice {
    /// Gives none for a file that has only been read, since every look would then cause another.
    fn of(event: notify::Result<Event>) -> Option<Self> {
        let Ok(event) = event else {
            return Some(Self::Changed);
        };
        match event.kind {
            EventKind::Access(_) => None,
            EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)) => {
                Some(Self::Displaced(event.paths))
            }
            _ => Some(Self::Changed),
        }
    }
}

/// Waits for files to change. It watches folders and not files, since many programs save by replacing the file.
pub struct Watcher {
    /// None if the system has refused to watch anything.
    system: Option<RecommendedWatcher>,
    notices: Receiver<Notice>,
    watched: BTreeSet<PathBuf>,
    slow_look: Duration,
}

impl Default for Watcher {
    fn default() -> Self {
        let (sender, notices) = mpsc::channel();
        let system = notify::recommended_watcher(move |event| {
            if let Some(notice) = Notice::of(event) {
                _ = sender.send(notice);
            }
        });
        Self {
            system: system.ok(),
            notices,
            watched: BTreeSet::new(),
            slow_look: SLOW_LOOK,
        }
    }
}

impl Watcher {
    /// Returns when something directly inside one of these folders may have changed, and after a second at the latest.
    pub fn wait(&mut self, folders: BTreeSet<PathBuf>) {
        if self.system.is_none() {
            std::thread::sleep(self.slow_look);
            return;
        }
        // A folder may have changed between the last look and the start of its watch.
        if self.watch_new(folders) {
            return;
        }
        let Ok(first) = self.notices.recv_timeout(self.slow_look) else {
            return;
        };
        self.take_note(first);
        let started = Instant::now();
        while started.elapsed() < LONGEST_BURST
            && let Ok(notice) = self.notices.recv_timeout(QUIET)
        {
            self.take_note(notice);
        }
    }

    /// Gives whether any watch has begun. A folder that is missing, or is refused, is tried again the next time.
    fn watch_new(&mut self, folders: BTreeSet<PathBuf>) -> bool {
        let Some(system) = &mut self.system else {
            return false;
        };
        let mut has_begun = false;
        for folder in folders {
            // Notices name the real path, and one folder must not be watched under two names.
            let Ok(folder) = store::absolute(&folder).canonicalize() else {
                continue;
            };
            if !self.watched.contains(&folder)
                && system.watch(&folder, RecursiveMode::NonRecursive).is_ok()
            {
                self.watched.insert(folder);
                has_begun = true;
            }
        }
        has_begun
    }

    /// Forgets the watches on folders that have gone, so that a new folder of the same name gets its own.
    fn take_note(&mut self, notice: Notice) {
        let Notice::Displaced(paths) = notice else {
            return;
        };
        let Some(system) = &mut self.system else {
            return;
        };
        self.watched.retain(|folder| {
            let has_gone = paths.iter().any(|path| folder.starts_with(path));
            if has_gone {
                _ = system.unwatch(folder);
            }
            !has_gone
        });
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Long enough that only a notice can end a wait in time.
    const NEVER: Duration = Duration::from_secs(30);

    fn watcher() -> Watcher {
        Watcher {
            slow_look: NEVER,
            ..Watcher::default()
        }
    }

    /// Waits, and fails unless something other than the slow look ends the wait.
    fn assert_wakes(watcher: &mut Watcher, folders: &[&Path]) {
        let started = Instant::now();
        watcher.wait(folders.iter().map(PathBuf::from).collect());
        assert!(started.elapsed() < NEVER / 2);
    }

    #[test]
    fn a_save_by_renaming_is_noticed_each_time_and_reading_is_not() {
        let game = tempfile::tempdir().unwrap();
        let sheet = game.path().join("cards.csv");
        let mut watcher = watcher();
        assert_wakes(&mut watcher, &[game.path()]);
        for text in ["Fox", "Owl"] {
            store::replace(&sheet, text.as_bytes()).unwrap();
            assert_wakes(&mut watcher, &[game.path()]);
        }
        while watcher.notices.recv_timeout(LONGEST_BURST).is_ok() {}
        fs::read(&sheet).unwrap();
        store::names_in(game.path());
        assert!(watcher.notices.recv_timeout(LONGEST_BURST).is_err());
    }

    #[test]
    fn a_folder_that_appears_later_or_is_made_again_is_watched() {
        let game = tempfile::tempdir().unwrap();
        let art = game.path().join("art");
        let folders = [game.path(), &art];
        let mut watcher = watcher();
        assert_wakes(&mut watcher, &folders);
        for _ in 0..2 {
            fs::create_dir(&art).unwrap();
            assert_wakes(&mut watcher, &folders);
            while watcher.notices.recv_timeout(LONGEST_BURST).is_ok() {}
            fs::write(art.join("fox.png"), "").unwrap();
            assert_wakes(&mut watcher, &folders);
            fs::remove_dir_all(&art).unwrap();
            assert_wakes(&mut watcher, &folders);
        }
    }

    #[test]
    fn a_system_that_refuses_to_watch_still_gets_the_slow_look() {
        let mut watcher = Watcher {
            system: None,
            slow_look: QUIET,
            ..Watcher::default()
        };
        let started = Instant::now();
        assert_wakes(&mut watcher, &[Path::new(".")]);
        assert!(started.elapsed() >= QUIET);
    }
}
