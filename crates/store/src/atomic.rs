//! A file is written beside its place and then renamed into it, so it is always either old or whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use overhand_problem::{Kind, Place, Problem};
use tempfile::NamedTempFile;

use crate::{here_if_empty, is_lock, names_in, reason};

const PREFIX: &str = ".overhand-";
const SUFFIX: &str = ".part";
/// A part file this old belongs to no run that is still going.
const ABANDONED: Duration = Duration::from_secs(3600);

/// A file being written. Dropping it leaves the old one as it was.
pub struct Pending {
    file: NamedTempFile,
    path: PathBuf,
}

impl Pending {
    pub fn new(path: &Path) -> Result<Self, Problem> {
        let start = || {
            // Renaming would replace a device or a pipe rather than write to it.
            if fs::metadata(path).is_ok_and(|facts| !facts.is_file()) {
                return Err(io::Error::other("it is a folder or a device"));
            }
            let folder = here_if_empty(path.parent().unwrap_or(path));
            fs::create_dir_all(folder)?;
            // Opened as any file is, since a temporary one would be private to its owner.
            let create = |path: &Path| fs::OpenOptions::new().write(true).create_new(true).open(path);
            tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create)
        };
        Ok(Self { file: start().map_err(|error| cannot_write(path, &error))?, path: path.to_owned() })
    }

    pub fn filled(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        Self::new(path)?.with(bytes)
    }

    pub fn with(mut self, bytes: &[u8]) -> Result<Self, Problem> {
        self.write_all(bytes).map_err(|error| cannot_write(&self.path, &error))?;
        Ok(self)
    }

    pub fn commit(self) -> Result<(), Problem> {
        Closed { file: self.file.into_temp_path(), path: self.path }.commit()
    }

    /// Right through to the disk, with the permissions of the file that it is to replace.
    pub fn closed(self) -> Result<Closed, Problem> {
        if let Ok(old) = fs::metadata(&self.path) {
            _ = self.file.as_file().set_permissions(old.permissions());
        }
        self.file.as_file().sync_all().map_err(|error| cannot_write(&self.path, &error))?;
        Ok(Closed { file: self.file.into_temp_path(), path: self.path })
    }
}

/// A whole file that is yet to take its place.
pub struct Closed {
    file: tempfile::TempPath,
    path: PathBuf,
}

impl Closed {
    pub fn commit(self) -> Result<(), Problem> {
        self.file.persist(&self.path).map_err(|failure| cannot_replace(&self.path, &failure.error, cfg!(windows)))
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
    Pending::filled(path, bytes)?.closed()?.commit()
}

/// Writes one of the user's own files, right through to the disk, and never over another.
pub fn create_new(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let Pending { file, .. } = Pending::filled(path, bytes)?;
    let synced = file.as_file().sync_all();
    synced
        .and_then(|()| file.persist_noclobber(path).map(drop).map_err(|failure| failure.error))
        .map_err(|error| cannot_write(path, &error))
}

/// Removes the part files that interrupted runs left in a folder.
pub fn sweep(folder: &Path) {
    for name in names_in(folder).into_iter().filter(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX)) {
        let path = folder.join(name);
        let age = fs::metadata(&path).and_then(|facts| facts.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED) {
            _ = fs::remove_file(path);
        }
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let problem = Problem::error(Kind::CannotWrite, "cannot write `{file}`: {reason}").with("reason", reason(error));
    let hint = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "free some room on the disk"
        }
        io::ErrorKind::AlreadyExists => "move the file that is in the way",
        _ => "choose another place with -o",
    };
    problem.hint(hint).with("file", path.display()).at(Place::file(path.display().to_string()))
}

/// Windows answers "access denied" to replacing a file that a viewer has open.
fn cannot_replace(path: &Path, error: &io::Error, on_windows: bool) -> Problem {
    if !(is_lock(error) || on_windows && error.kind() == io::ErrorKind::PermissionDenied) {
        return cannot_write(path, error);
    }
    Problem::error(Kind::FileLocked, "`{file}` is open in another program, so it cannot be replaced")
        .hint("close it in your viewer and run this again, or choose another name with -o")
        .with("file", path.display())
        .at(Place::file(path.display().to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(create_new(&path, b"other").unwrap_err().kind, Kind::CannotWrite);
        assert_eq!(fs::read(&path).unwrap(), b"mine");
    }

    #[test]
    fn a_refused_rename_on_windows_is_a_viewers_lock() {
        let denied = io::Error::from(io::ErrorKind::PermissionDenied);
        let problem = cannot_replace(Path::new("print.pdf"), &denied, true);
        assert_eq!(problem.kind, Kind::FileLocked);
        assert!(problem.message().contains("close it in your viewer"));
        assert_eq!(cannot_replace(Path::new("print.pdf"), &denied, false).kind, Kind::CannotWrite);
    }
}
