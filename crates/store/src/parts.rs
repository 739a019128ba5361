//! Hidden files and folders that hold unfinished work. A run keeps a lock on each of its own, which
//! the system releases however the run ends, so the next run can tell which ones have been
//! abandoned.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use overhand_problem::Problem;
use parking_lot::Mutex;
use tempfile::NamedTempFile;

use crate::errors::cannot_write;
use crate::files::{check_replaceable, names_in};
use crate::paths::here_if_empty;
use crate::turn::is_anyones_turn;

pub(crate) const PREFIX: &str = ".overhand-";
pub(crate) const SUFFIX: &str = ".part";
/// The file that bears the lock of a part that is a folder.
const LOCK: &str = "lock";
/// Where the disk has no locks, a part this old belongs to no run that is still going.
const ABANDONED: Duration = Duration::from_secs(3600);

/// A hidden folder in which new files wait until all of them are whole. Dropping it removes those
/// still there.
pub struct Staging {
    parent: PathBuf,
    /// The folder with its lock, once a file has been asked for.
    folder: Mutex<Option<NamedTempFile<File>>>,
    count: AtomicUsize,
}

impl Staging {
    /// Prepares a hidden folder in `parent`. Nothing is made on disk until the first file is
    /// created.
    pub fn new(parent: &Path) -> Self {
        Self {
            parent: here_if_empty(parent).to_owned(),
            folder: Mutex::default(),
            count: AtomicUsize::new(0),
        }
    }

    /// Starts the file that is to become `destination`, and gives it with the path where it waits.
    pub fn create(&self, destination: &Path) -> Result<(File, PathBuf), Problem> {
        let start = || -> io::Result<(File, PathBuf)> {
            check_replaceable(destination)?;
            let number = self.count.fetch_add(1, Ordering::Relaxed);
            let path = self.folder()?.join(number.to_string());
            Ok((File::create_new(&path)?, path))
        };
        start().map_err(|error| cannot_write(destination, &error))
    }

    fn folder(&self) -> io::Result<PathBuf> {
        let mut folder = self.folder.lock();
        if let Some(folder) = &*folder {
            return Ok(folder.path().to_owned());
        }
        fs::create_dir_all(&self.parent)?;
        let made = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(&self.parent, |path| {
                fs::create_dir(path)?;
                create_locked(&path.join(LOCK))
            })?;
        Ok(folder.insert(made).path().to_owned())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        if let Some(folder) = self.folder.get_mut().take() {
            let (lock, path) = folder.into_parts();
            drop(lock);
            _ = fs::remove_dir_all(&path);
        }
    }
}

/// Opens a new file as any file is opened, since a temporary one would be private to its owner.
pub(crate) fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // A disk that has no locks can still be written to.
    _ = file.lock();
    if !path.exists() {
        // A sweep came between the two steps. This error has the caller try another name.
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes the parts that interrupted runs left in a folder.
pub fn sweep(folder: &Path) {
    for name in names_in(folder) {
        let path = folder.join(&name);
        if name.starts_with(PREFIX) && name.ends_with(SUFFIX) && !path.is_symlink() {
            remove_if_abandoned(&path);
        }
    }
}

fn remove_if_abandoned(part: &Path) {
    let is_folder = part.is_dir();
    let lock_path = if is_folder {
        part.join(LOCK)
    } else {
        part.to_owned()
    };
    if lock_path.is_symlink() || check_replaceable(&lock_path).is_err() {
        return;
    }
    let Ok(lock) = OpenOptions::new()
        .append(true)
        .create(is_folder)
        .open(lock_path)
    else {
        return;
    };
    let is_abandoned = match lock.try_lock() {
        // A closed file has no lock, but may belong to whoever has the turn to rewrite.
        Ok(()) => is_folder || !is_anyones_turn() || is_old(part),
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => is_old(part),
    };
    if !is_abandoned {
        return;
    }
    if is_folder {
        _ = fs::remove_dir_all(part);
    } else {
        _ = fs::remove_file(part);
    }
}

fn is_old(path: &Path) -> bool {
    let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pending;

    #[test]
    fn a_sweep_spares_the_parts_of_a_run_that_is_still_going() {
        let folder = tempfile::tempdir().unwrap();
        let pending = Pending::filled(&folder.path().join("a.txt"), b"a").unwrap();
        let staging = Staging::new(folder.path());
        let (_, waiting) = staging.create(&folder.path().join("b.txt")).unwrap();
        fs::create_dir(folder.path().join(".overhand-left.part")).unwrap();

        sweep(folder.path());
        pending.commit().unwrap();
        crate::move_file(&waiting, &folder.path().join("b.txt")).unwrap();
        drop(staging);
        assert_eq!(names_in(folder.path()), ["a.txt", "b.txt"]);
    }
}
