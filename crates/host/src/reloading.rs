//! The thread that loads the game again when its files or linked sheets change.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use std::time::Instant;

use overhand_kit::{Drawing, Loader};
use overhand_project::Project;
use overhand_project::watch::{LINK_INTERVAL, Watcher};
use overhand_rules::Kit;

use crate::Room;
use crate::event::Event;
use crate::rulebook::Rulebook;

impl Room {
    /// Runs until the room is closed.
    pub(crate) fn reload_on_changes(&self, mut loader: Loader) {
        let mut watcher = Watcher::default();
        let mut links_fetched_at = Instant::now();
        while !self.is_closed.load(Ordering::Relaxed) {
            let Some(project) = &loader.project else {
                return;
            };
            watcher.wait(project.folder.folders_in_use());
            let mut has_changed = project.folder.has_changed();
            if links_fetched_at.elapsed() > LINK_INTERVAL {
                has_changed |= project.links.refresh().has_changed;
                links_fetched_at = Instant::now();
            }
            if has_changed {
                self.reload(&mut loader);
            }
        }
    }

    fn reload(&self, loader: &mut Loader) {
        let event = match loader.load() {
            Ok(load) => {
                if let Some(project) = &loader.project {
                    self.restock(project, &load.kit, load.drawings);
                }
                *self.rulebook.lock() = loader.loaded.as_ref().and_then(Rulebook::of);
                Event::Reloaded {
                    kit: Some(Box::new(load.kit)),
                    problems: load.problems,
                }
            }
            Err(problems) => Event::Reloaded {
                kit: None,
                problems,
            },
        };
        self.send(event);
    }

    /// Makes ready the pictures and links that a kit needs.
    pub(crate) fn restock(
        &self,
        project: &Project,
        kit: &Kit,
        drawings: BTreeMap<String, Drawing>,
    ) {
        self.pictures.restock(kit, drawings);
        let mut hud_files = BTreeMap::new();
        for name in kit.hud.pictures.paths() {
            if let Ok(path) = project.find(name, &[]) {
                hud_files.insert(name.to_owned(), path);
            }
        }
        *self.hud_files.lock() = hud_files;
        self.links.set_seats(kit.setup.seat_ids());
    }
}
