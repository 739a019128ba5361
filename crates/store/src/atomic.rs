//! A file is written beside its place and then renamed into it, so it is always either old or
//! whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use overhand_problem::{Kind, Place, Problem};
use tempfile::NamedTempFile;

use crate::errors::{cannot_write, is_lock};
use crate::files::check_replaceable;
use crate::messages;
use crate::parts::{self, PREFIX, SUFFIX};
use crate::paths::here_if_empty;

/// A refused rename is tried again this often, with this pause, which comes to about a second.
const RETRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

/// The operating system, as far as it decides what a refused rename means.
#[derive(Clone, Copy, PartialEq)]
enum System {
    Windows,
    Other,
}

const THIS_SYSTEM: System = if cfg!(windows) {
    System::Windows
} else {
    System::Other
};

/// A file being written. Dropping it leaves the old one as it was.
pub struct Pending {
    file: NamedTempFile,
    path: PathBuf,
}

impl Pending {
    /// Starts a file that is to take the place of `path`, making its folder if need be.
    pub fn new(path: &Path) -> Result<Self, Problem> {
        let start = || {
            check_replaceable(path)?;
            let folder = here_if_empty(path.parent().unwrap_or(path));
            fs::create_dir_all(folder)?;
            tempfile::Builder::new()
                .prefix(PREFIX)
                .suffix(SUFFIX)
                .make_in(folder, parts::create_locked)
        };
        Ok(Self {
            file: start().map_err(|error| cannot_write(path, &error))?,
            path: path.to_owned(),
        })
    }

    /// Starts a file as [`Self::new`] does, and writes `bytes` to it.
    pub fn filled(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        Self::new(path)?.with_bytes(bytes)
    }

    /// Adds bytes to the end of the file.
    pub fn with_bytes(mut self, bytes: &[u8]) -> Result<Self, Problem> {
        self.write_all(bytes)
            .map_err(|error| cannot_write(&self.path, &error))?;
        Ok(self)
    }

    /// Puts the file in its place, without waiting for the disk.
    pub fn commit(self) -> Result<(), Problem> {
        // The file stays open, and so locked against a sweep, until it has its place.
        let (_open, file) = self.file.into_parts();
        let closed = Closed {
            file,
            path: self.path,
        };
        closed.commit()
    }

    /// Flushes the file to the disk and closes it. It gets the permissions of the file that it is
    /// to replace.
    ///
    /// A closed file has no lock, so the caller holds the turn to rewrite, which keeps sweeps away
    /// from it.
    pub fn closed(self) -> Result<Closed, Problem> {
        self.sync()?;
        Ok(Closed {
            file: self.file.into_temp_path(),
            path: self.path,
        })
    }

    fn sync(&self) -> Result<(), Problem> {
        if let Ok(old) = fs::metadata(&self.path) {
            _ = self.file.as_file().set_permissions(old.permissions());
        }
        self.file
            .as_file()
            .sync_all()
            .map_err(|error| cannot_write(&self.path, &error))
    }
}

/// A whole file that is yet to take its place.
pub struct Closed {
    file: tempfile::TempPath,
    path: PathBuf,
}

impl Closed {
    /// Puts the file in its place.
    pub fn commit(mut self) -> Result<(), Problem> {
        retry_while_held(|| fs::rename(&self.file, &self.path))
            .map_err(|error| cannot_replace(&self.path, &error, THIS_SYSTEM))?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file_mut().flush()
    }
}

/// Writes a whole file, without waiting for the disk.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    Pending::filled(path, bytes)?.commit()
}

/// Replaces one of the user's own files, and waits until the disk has it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let pending = Pending::filled(path, bytes)?;
    pending.sync()?;
    pending.commit()
}

/// Creates one of the user's own files, and waits until the disk has it. It is an error if the file
/// exists.
pub fn create_new(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let Pending { file, .. } = Pending::filled(path, bytes)?;
    file.as_file()
        .sync_all()
        .map_err(|error| cannot_write(path, &error))?;
    file.persist_noclobber(path)
        .map_err(|failure| cannot_write(path, &failure.error))?;
    Ok(())
}

/// Moves a file, replacing any that has the new name. A lock is reported for the destination if
/// that exists, and for the source otherwise.
pub fn move_file(from: &Path, to: &Path) -> Result<(), Problem> {
    fs::create_dir_all(here_if_empty(to.parent().unwrap_or(to)))
        .map_err(|error| cannot_write(to, &error))?;
    match retry_while_held(|| fs::rename(from, to)) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => move_to_other_disk(from, to),
        Err(error) if is_held(&error, THIS_SYSTEM) && !to.exists() => {
            Err(cannot_replace(from, &error, THIS_SYSTEM))
        }
        Err(error) => Err(cannot_replace(to, &error, THIS_SYSTEM)),
    }
}

fn move_to_other_disk(from: &Path, to: &Path) -> Result<(), Problem> {
    let mut pending = Pending::new(to)?;
    let copied = fs::File::open(from).and_then(|mut file| io::copy(&mut file, &mut pending));
    copied.map_err(|error| cannot_write(to, &error))?;
    pending.commit()?;
    fs::remove_file(from).map_err(|error| cannot_write(from, &error))
}

/// Removes a file, and its folder if that leaves it empty. A file that is already gone is no error.
pub fn discard(path: &Path) -> Result<(), Problem> {
    match retry_while_held(|| fs::remove_file(path)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(cannot_replace(path, &error, THIS_SYSTEM))
        }
        _ => {
            _ = fs::remove_dir(path.parent().unwrap_or(path));
            Ok(())
        }
    }
}

/// Virus scanners and indexers hold a new file for a moment, and Windows refuses to rename or
/// replace it meanwhile.
fn retry_while_held(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if is_held(&error, THIS_SYSTEM) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Windows answers "access denied" to replacing a file that a viewer has open.
fn is_held(error: &io::Error, system: System) -> bool {
    is_lock(error) || (system == System::Windows && error.kind() == io::ErrorKind::PermissionDenied)
}

fn cannot_replace(path: &Path, error: &io::Error, system: System) -> Problem {
    if !is_held(error, system) {
        return cannot_write(path, error);
    }
    let file = path.display().to_string();
    Problem::error(Kind::FileLocked, messages::open_in_another_program(&file))
        .hint(messages::close_it_and_try_again())
        .at(Place::file(file))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names_in;

    #[test]
    fn a_refused_rename_is_tried_again_but_not_for_ever() {
        let attempts_when = |kind: io::ErrorKind, refusals: u32| {
            let mut attempts = 0;
            let outcome = retry_while_held(|| {
                attempts += 1;
                if attempts <= refusals {
                    Err(kind.into())
                } else {
                    Ok(())
                }
            });
            (attempts, outcome.is_ok())
        };
        assert_eq!(attempts_when(io::ErrorKind::ResourceBusy, 2), (3, true));
        assert_eq!(
            attempts_when(io::ErrorKind::ResourceBusy, u32::MAX),
            (RETRIES + 1, false)
        );
        assert_eq!(
            attempts_when(io::ErrorKind::StorageFull, u32::MAX),
            (1, false)
        );
    }

    #[test]
    fn an_unfinished_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("print.pdf");
        write(&path, b"old").unwrap();
        let mut pending = Pending::new(&path).unwrap();
        pending.write_all(b"half of the new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        drop(pending);
        assert_eq!(names_in(folder.path()), ["print.pdf"]);
    }

    #[test]
    fn a_users_file_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        create_new(&path, b"mine").unwrap();
        assert_eq!(
            create_new(&path, b"other").unwrap_err().kind,
            Kind::CannotWrite
        );
        assert_eq!(fs::read(&path).unwrap(), b"mine");
    }

    #[test]
    fn a_refused_rename_on_windows_is_a_viewers_lock() {
        let denied = io::Error::from(io::ErrorKind::PermissionDenied);
        let problem = cannot_replace(Path::new("print.pdf"), &denied, System::Windows);
        assert_eq!(problem.kind, Kind::FileLocked);
        assert!(problem.message().contains("close it in your viewer"));
        assert_eq!(
            cannot_replace(Path::new("print.pdf"), &denied, System::Other).kind,
            Kind::CannotWrite
        );
    }
}
