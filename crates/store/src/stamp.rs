//! Notices that a file has changed, without reading it.

use std::fs;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// Some disks keep times only to two seconds, so a file younger than that may change again
/// unnoticed.
const SETTLED: Duration = Duration::from_secs(2);

/// Tells whether a file has changed, without reading it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    size: u64,
    modified: Duration,

    /// The time of the last change of status in seconds and nanoseconds, where the system keeps
    /// one. Copying a file can preserve the other two fields, but not this one.
    changed: (i64, i64),
}

impl Stamp {
    /// The stamp of the file at `path`, or `None` if there is no file there.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        if !metadata.is_file() {
            return None;
        }
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt as _;
            (metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = (0, 0);
        let modified = metadata.modified().ok()?;
        Some(Self {
            size: metadata.len(),
            modified: modified.duration_since(UNIX_EPOCH).unwrap_or_default(),
            changed,
        })
    }

    /// Whether a later change is sure to give another stamp.
    pub fn is_settled(&self) -> bool {
        (UNIX_EPOCH + self.modified)
            .elapsed()
            .is_ok_and(|age| age > SETTLED)
    }

    /// Whether this is the file that `other` was, though perhaps moved or given other permissions
    /// since.
    pub fn is_same_file(&self, other: &Self) -> bool {
        self.size == other.size && self.modified == other.modified
    }
}
