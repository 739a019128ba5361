//! Remembered results. Losing any of them only costs time.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use overhand_problem::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::atomic::write;
use crate::files::{names_in, read};

/// One file of a cache. The order of the fields sorts the oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CachedFile {
    modified: SystemTime,
    size: u64,
    name: String,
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

    /// Where the file of this name is kept, whether or not it exists.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The content of a file, if it is in the cache.
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        read(&self.path(name), name, self.limit).ok()
    }

    /// Stores a file. A failure is ignored, since the game may be on a read-only disk.
    pub fn put(&self, name: &str, bytes: &[u8]) {
        _ = self.try_put(name, bytes);
    }

    /// Stores several files as [`Self::put`] does, but trims the cache only once.
    pub fn put_all(&self, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
        let mut newest = None;
        for (name, bytes) in files {
            if write(&self.path(&name), &bytes).is_ok() {
                newest = Some(name);
            }
        }
        if let Some(newest) = newest {
            self.trim(&newest);
        }
    }

    /// How long ago a file was stored.
    pub fn age(&self, name: &str) -> Option<Duration> {
        let modified = fs::metadata(self.path(name)).ok()?.modified().ok()?;
        Some(modified.elapsed().unwrap_or_default())
    }

    /// Stores a file, and reports a failure.
    pub fn try_put(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        write(&self.path(name), bytes)?;
        self.trim(name);
        Ok(())
    }

    /// Reads a value that [`Self::save`] stored. A missing or damaged file gives the default.
    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.get(name)
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    /// Stores a value as JSON. A failure is ignored.
    pub fn save(&self, name: &str, value: &impl Serialize) {
        if let Ok(bytes) = serde_json::to_vec(value) {
            self.put(name, &bytes);
        }
    }

    /// Removes the oldest files, but never `newest`, until the cache is within its limit.
    fn trim(&self, newest: &str) {
        // A linked folder could be anywhere, and hold anything.
        if self.folder.is_symlink() {
            return;
        }
        let files = self.files_oldest_first();
        let mut total: u64 = files.iter().map(|file| file.size).sum();
        for file in files {
            if total <= self.limit {
                break;
            }
            if file.name != newest && fs::remove_file(self.path(&file.name)).is_ok() {
                total -= file.size;
            }
        }
    }

    fn files_oldest_first(&self) -> Vec<CachedFile> {
        let mut files = Vec::new();
        for name in names_in(&self.folder) {
            if let Ok(metadata) = fs::symlink_metadata(self.path(&name))
                && metadata.is_file()
            {
                files.push(CachedFile {
                    modified: metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH),
                    size: metadata.len(),
                    name,
                });
            }
        }
        files.sort();
        files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_drops_its_oldest_and_a_damaged_file_reads_as_empty() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned(), 25);
        for name in ["a", "b", "c"] {
            cache.put(name, b"0123456789");
        }
        assert_eq!(names_in(folder.path()), ["b", "c"]);
        assert_eq!(cache.load::<Vec<u8>>("c"), Vec::<u8>::new());
    }
}
