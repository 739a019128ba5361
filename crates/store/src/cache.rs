//! Remembered results. Losing any of them only costs time.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use overhand_problem::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::names_in;

/// Some disks keep times only to two seconds, so a file younger than that may change again unnoticed.
const SETTLED: Duration = Duration::from_secs(2);

/// Tells whether a file has changed, without reading it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    size: u64,
    modified: Duration,
    /// Where the system keeps it: copying a file can preserve the other two, but not this.
    changed: (i64, i64),
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let facts = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt as _;
            (facts.ctime(), facts.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = (0, 0);
        Some(Self {
            size: facts.len(),
            modified: facts
                .modified()
                .ok()?
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default(),
            changed,
        })
    }

    /// Whether a later change is sure to give another stamp.
    pub fn is_settled(&self) -> bool {
        (UNIX_EPOCH + self.modified)
            .elapsed()
            .is_ok_and(|age| age > SETTLED)
    }

    /// Whether this is the file that `other` was, though perhaps moved or given other permissions since.
    pub fn is_same_file(&self, other: &Self) -> bool {
        (self.size, self.modified) == (other.size, other.modified)
    }
}

/// A folder of remembered files.
#[derive(Debug, Clone)]
pub struct Cache {
    folder: PathBuf,
    limit: u64,
}

impl Cache {
    /// Past `limit` bytes, the files written longest ago are removed.
    pub fn new(folder: PathBuf, limit: u64) -> Self {
        Self { folder, limit }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        crate::read(&self.path(name), name, self.limit).ok()
    }

    /// A cache that cannot be written is no error: the game may be on a read-only disk.
    pub fn put(&self, name: &str, bytes: &[u8]) {
        _ = self.try_put(name, bytes);
    }

    /// Like [`Self::put`] for each, and quicker.
    pub fn put_all(&self, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
        let written = files
            .into_iter()
            .filter(|(name, bytes)| crate::write(&self.path(name), bytes).is_ok());
        written
            .last()
            .into_iter()
            .for_each(|(name, _)| self.trim(&name));
    }

    /// How long ago a file was put.
    pub fn age(&self, name: &str) -> Option<Duration> {
        Some(
            fs::metadata(self.path(name))
                .ok()?
                .modified()
                .ok()?
                .elapsed()
                .unwrap_or_default(),
        )
    }

    pub fn try_put(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        crate::write(&self.path(name), bytes).map(|()| self.trim(name))
    }

    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.get(name)
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    pub fn save(&self, name: &str, value: &impl Serialize) {
        if let Ok(bytes) = serde_json::to_vec(value) {
            self.put(name, &bytes);
        }
    }

    fn trim(&self, newest: &str) {
        let facts = |name: String| {
            let facts = fs::symlink_metadata(self.path(&name))
                .ok()
                .filter(fs::Metadata::is_file)?;
            Some((
                facts.modified().unwrap_or(SystemTime::UNIX_EPOCH),
                facts.len(),
                name,
            ))
        };
        let mut files: Vec<_> = names_in(&self.folder)
            .into_iter()
            .filter_map(facts)
            .collect();
        files.sort();
        let mut total: u64 = files.iter().map(|(_, size, _)| size).sum();
        // A linked folder could be anywhere, and hold anything.
        let is_own = !self.folder.is_symlink();
        for (_, size, name) in files {
            if is_own
                && total > self.limit
                && name != newest
                && fs::remove_file(self.path(&name)).is_ok()
            {
                total -= size;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_drops_its_oldest_and_a_damaged_file_reads_as_empty() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned(), 25);
        ["a", "b", "c"]
            .into_iter()
            .for_each(|name| cache.put(name, b"0123456789"));
        assert_eq!(names_in(folder.path()), ["b", "c"]);
        assert_eq!(cache.load::<Vec<u8>>("c"), Vec::<u8>::new());
    }
}
