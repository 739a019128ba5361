//! The record of the pictures that Overhand wrote into one folder. It tells which need no repainting, and
//! which may be removed.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use overhand_paint::{Digest, Digester};
use overhand_store::{self as store, Cache, Stamp};
use serde::{Deserialize, Serialize};

use crate::project::Project;

pub(super) struct Ledger {
    pub folder: PathBuf,
    cache: Cache,
    name: String,
    /// By the path inside the folder.
    entries: BTreeMap<String, Entry>,
    is_changed: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// The render key.
    key: String,
    stamp: Stamp,
    /// The edition and format, of which a whole run makes every file.
    series: String,
}

impl Ledger {
    pub fn open(project: &Project, folder: PathBuf) -> Self {
        // A game that is moved takes the record of its own `out` along.
        let place = match folder.strip_prefix(&project.out) {
            Ok(inside) if project.bare_file.is_none() => inside.to_owned(),
            _ => store::absolute(&folder).join(project.key.to_string()),
        };
        let name = format!("pictures-in-{}.json", Digester::default().text(&place.to_string_lossy()).finish());
        Self { entries: project.cache.load(&name), cache: project.cache.clone(), folder, name, is_changed: false }
    }

    fn is_untouched(&self, file: &str, entry: &Entry) -> bool {
        Stamp::of(&self.folder.join(file)).is_some_and(|stamp| stamp.is_same_file(&entry.stamp))
    }

    pub fn is_fresh(&self, file: &str, key: Digest) -> bool {
        self.entries.get(file).is_some_and(|entry| entry.key == key.to_string() && self.is_untouched(file, entry))
    }

    /// For a file that has just been written.
    pub fn entry(&self, file: &str, key: Digest, series: &str) -> Option<Entry> {
        Some(Entry { key: key.to_string(), stamp: Stamp::of(&self.folder.join(file))?, series: series.to_owned() })
    }

    pub fn record(&mut self, file: String, entry: Entry) {
        self.entries.insert(file, entry);
        self.is_changed = true;
    }

    /// Removes the files of a series that are not `current`, unless someone has changed them. Gives their paths.
    pub fn remove_stale(&mut self, series: &str, is_current: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let stale: Vec<_> =
            self.entries.extract_if(.., |file, entry| entry.series == series && !is_current(file)).collect();
        self.is_changed |= !stale.is_empty();
        let is_inside = |file: &str| Path::new(file).components().all(|step| matches!(step, Component::Normal(_)));
        let own = stale.iter().filter(|(file, entry)| is_inside(file) && self.is_untouched(file, entry));
        own.map(|(file, _)| self.folder.join(file)).filter(|path| store::remove(path)).collect()
    }

    pub fn save(&mut self) {
        if std::mem::take(&mut self.is_changed) {
            self.cache.save(&self.name, &self.entries);
        }
    }
}
