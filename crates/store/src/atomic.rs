//! A file is written beside its place and then renamed into it, so it is always either old or whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use overhand_problem::{Kind, Place, Problem};
use tempfile::NamedTempFile;

use crate::parts::{self, PREFIX, SUFFIX};
use crate::{here_if_empty, is_lock, reason};

/// A refused rename is tried again this often, with this pause, which comes to about a second.
const RETRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

/// A file being written. Dropping it leaves the old one as it was.
pub struct Pending {
    file: NamedTempFile,
    path: PathBuf,
}

impl Pending {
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

    pub fn filled(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        Self::new(path)?.with(bytes)
    }

    pub fn with(mut self, bytes: &[u8]) -> Result<Self, Problem> {
        self.write_all(bytes)
            .map_err(|error| cannot_write(&self.path, &error))?;
        Ok(self)
    }

    pub fn commit(self) -> Result<(), Problem> {
        // The file stays open, and so locked against a sweep, until it has its place.
        let (_open, file) = self.file.into_parts();
        Closed {
            file,
            path: self.path,
        }
        .commit()
    }

    /// Right through to the disk, with the permissions of the file that it is to replace.
    ///
    /// A closed file has no lock, so the caller holds the turn to rewrite, which keeps sweeps away from it.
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
    pub fn commit(mut self) -> Result<(), Problem> {
        patiently(|| fs::rename(&self.file, &self.path))
            .map_err(|error| cannot_replace(&self.path, &error, cfg!(windows)))?;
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

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    Pending::filled(path, bytes)?.commit()
}

/// Replaces one of the user's own files, right through to the disk.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let pending = Pending::filled(path, bytes)?;
    pending.sync()?;
    pending.commit()
}

/// Writes one of the user's own files, right through to the disk, and never over another.
pub fn create_new(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let Pending { file, .. } = Pending::filled(path, bytes)?;
    let synced = file.as_file().sync_all();
    synced
        .and_then(|()| {
            file.persist_noclobber(path)
                .map(drop)
                .map_err(|failure| failure.error)
        })
        .map_err(|error| cannot_write(path, &error))
}

/// Moves a file, in place of any other of the new name. A lock is reported of the one that the user can see.
pub fn move_file(from: &Path, to: &Path) -> Result<(), Problem> {
    fs::create_dir_all(here_if_empty(to.parent().unwrap_or(to)))
        .map_err(|error| cannot_write(to, &error))?;
    match patiently(|| fs::rename(from, to)) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            let mut pending = Pending::new(to)?;
            let copied =
                fs::File::open(from).and_then(|mut file| io::copy(&mut file, &mut pending));
            copied.map_err(|error| cannot_write(to, &error))?;
            pending.commit()?;
            fs::remove_file(from).map_err(|error| cannot_write(from, &error))
        }
        Err(error) if is_held(&error, cfg!(windows)) && !to.exists() => {
            Err(cannot_replace(from, &error, cfg!(windows)))
        }
        Err(error) => Err(cannot_replace(to, &error, cfg!(windows))),
    }
}

/// Removes a file, and its folder if that leaves it empty. A file that is already gone is no error.
pub fn discard(path: &Path) -> Result<(), Problem> {
    match patiently(|| fs::remove_file(path)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(cannot_replace(path, &error, cfg!(windows)))
        }
        _ => {
            _ = fs::remove_dir(path.parent().unwrap_or(path));
            Ok(())
        }
    }
}

/// Renaming would replace a device or a pipe rather than write to it.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|facts| !facts.is_file()) {
        return Err(io::Error::other("it is a folder or a device"));
    }
    Ok(())
}

/// Virus scanners and indexers hold a new file for a moment, and Windows refuses to rename or replace it meanwhile.
fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if is_held(&error, cfg!(windows)) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Windows answers "access denied" to replacing a file that a viewer has open.
fn is_held(error: &io::Error, on_windows: bool) -> bool {
    is_lock(error) || on_windows && error.kind() == io::ErrorKind::PermissionDenied
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let problem = Problem::error(Kind::CannotWrite, "cannot write `{file}`: {reason}")
        .with("reason", reason(error));
    let hint = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "free some room on the disk"
        }
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
            "move the file that is in the way"
        }
        _ => "check its name, and that you may write to its folder",
    };
    problem
        .hint(hint)
        .with("file", path.display())
        .at(Place::file(path.display().to_string()))
}

fn cannot_replace(path: &Path, error: &io::Error, on_windows: bool) -> Problem {
    if !is_held(error, on_windows) {
        return cannot_write(path, error);
    }
    Problem::error(
        Kind::FileLocked,
        "`{file}` is open in another program, so it cannot be replaced",
    )
    .hint("close it in your viewer or editor, and try again")
    .with("file", path.display())
    .at(Place::file(path.display().to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names_in;

    #[test]
    fn a_refused_rename_is_tried_again_but_not_for_ever() {
        let attempts_when = |kind: io::ErrorKind, refusals: u32| {
            let mut attempts = 0;
            let outcome = patiently(|| {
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
        let problem = cannot_replace(Path::new("print.pdf"), &denied, true);
        assert_eq!(problem.kind, Kind::FileLocked);
        assert!(problem.message().contains("close it in your viewer"));
        assert_eq!(
            cannot_replace(Path::new("print.pdf"), &denied, false).kind,
            Kind::CannotWrite
        );
    }
}
