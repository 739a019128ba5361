//! Lets one program at a time own something for as long as it runs, such as the file that a table
//! saves itself to.

use std::fs::{self, File, TryLockError};
use std::path::Path;

/// A lock on a file. The system frees it when this is dropped or the program ends, even by a kill.
pub struct Claim {
    _file: Option<File>,
}

impl Claim {
    /// Locks the file at `path`, making it if need be. Gives none if someone else holds it.
    ///
    /// Where no lock can be had, as in a read-only folder, the claim is granted: writing there
    /// reports its own problem.
    pub fn take(path: &Path) -> Option<Self> {
        if let Some(folder) = path.parent() {
            _ = fs::create_dir_all(folder);
        }
        if path.is_symlink() {
            return Some(Self { _file: None });
        }
        let file = File::options().append(true).create(true).open(path).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }
}
