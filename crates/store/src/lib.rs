//! Files. All that Overhand reads or writes on disk goes through here.

mod atomic;
mod cache;
mod claim;
mod folder;
mod journal;
mod pace;
mod parts;
mod places;
mod receipts;
mod transaction;
mod turn;

use std::fs::{self, File};
use std::io::{self, Read as _};
use std::path::Path;

use overhand_problem::{Kind, Place, Problem};
use time::UtcDateTime;

pub use atomic::{Closed, Pending, cannot_write, create_new, discard, move_file, replace, write};
pub use cache::{Cache, Stamp};
pub use claim::Claim;
pub use folder::{Folder, Lookup};
pub use journal::{Attachments, Content, Direction, Journal, Rewrite, Step, conflict};
pub use pace::paced;
pub use parts::{Staging, sweep};
pub use places::{
    allow, allowed, font_files, kept_secret, library, remember_game, secret, user_cache, usual_game,
};
pub use receipts::Receipt;
pub use transaction::recover;
pub use turn::{Turn, turn_to_rewrite};

/// Reads a whole file, unless it is over `limit` bytes. `name` is what problems call it.
///
/// The file is opened for sharing, so a sheet can be read while Excel has it open.
pub fn read(path: &Path, name: &str, limit: u64) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| cannot_read(name, &error);
    // Opening a pipe would wait for ever.
    let facts = fs::metadata(path).map_err(failed)?;
    if !facts.is_file() {
        return Err(failed(io::Error::other("it is not a file")));
    }
    if facts.len() > limit {
        let problem = Problem::error(Kind::TooLarge, "`{file}` is over the limit of {limit} MB")
            .with("file", name);
        return Err(problem.with("limit", limit >> 20).at(Place::file(name)));
    }
    let mut bytes = Vec::with_capacity(facts.len() as usize + 1);
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(failed)?;
    Ok(bytes)
}

/// For a file too large to read whole.
pub fn open(path: &Path, name: &str) -> Result<impl io::BufRead + use<>, Problem> {
    File::open(path)
        .map(|file| io::BufReader::with_capacity(1 << 18, file))
        .map_err(|error| cannot_read(name, &error))
}

pub fn cannot_read(name: &str, error: &io::Error) -> Problem {
    let problem = match error.kind() {
        io::ErrorKind::NotFound => Problem::error(Kind::MissingFile, "there is no file `{file}`"),
        _ if is_lock(error) => {
            Problem::error(Kind::FileLocked, "another program has `{file}` locked")
                .hint("close it there")
        }
        _ => Problem::error(Kind::CannotRead, "cannot read `{file}`: {reason}")
            .with("reason", reason(error)),
    };
    problem.with("file", name).at(Place::file(name))
}

/// Windows's sharing violation, lock violation, and file mapped by another program.
fn is_lock(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ResourceBusy
        || cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33 | 1224))
}

fn reason(error: &io::Error) -> String {
    let words = error.to_string();
    words
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_lowercase()
}

/// The names in a folder, in order; none if it cannot be listed.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(here_if_empty(folder))
        .into_iter()
        .flatten()
        .flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

pub fn is_folder(path: &Path) -> bool {
    here_if_empty(path).is_dir()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The path of a file that a page has named, which must lie in `root`, not be hidden, and be reached by no link.
pub fn inside(root: &Path, name: &str) -> Result<std::path::PathBuf, Problem> {
    let is_plain = |step: &str| {
        !step.is_empty() && !step.starts_with('.') && !step.contains(['\\', ':', '\0'])
    };
    let path = name.split('/').try_fold(root.to_owned(), |path, step| {
        Some(path.join(step)).filter(|path| is_plain(step) && !path.is_symlink())
    });
    path.ok_or_else(|| {
        let problem = Problem::error(
            Kind::NotAllowed,
            "`{file}` is not a file in the game's own folder",
        )
        .with("file", name);
        problem
            .hint("move it there, and use no links")
            .at(Place::file(name))
    })
}

/// Every file and link under a folder that is not hidden, as paths from it with `/`, in order. Links are not followed.
pub fn tree(folder: &Path) -> Vec<String> {
    let each = names_in(folder)
        .into_iter()
        .filter(|name| !name.starts_with('.'))
        .flat_map(|name| match folder.join(&name) {
            path if path.is_dir() && !path.is_symlink() => tree(&path)
                .iter()
                .map(|inner| format!("{name}/{inner}"))
                .collect(),
            _ => vec![name],
        });
    each.collect()
}

pub fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |facts| facts.len())
}

pub fn remove_file(path: &Path) {
    _ = fs::remove_file(path);
}

pub fn remove_folder(path: &Path) {
    _ = fs::remove_dir_all(path);
}

/// Removes a file, and its folder if that leaves it empty.
pub fn remove(path: &Path) -> bool {
    let removed = fs::remove_file(path).is_ok();
    if removed && let Some(folder) = path.parent() {
        _ = fs::remove_dir(folder);
    }
    removed
}

/// The year, month and day in UTC, or those of `SOURCE_DATE_EPOCH`, for files that can be made again exactly.
pub fn today() -> (u16, u8, u8) {
    let fixed = std::env::var("SOURCE_DATE_EPOCH")
        .ok()
        .and_then(|seconds| seconds.parse().ok());
    let now = fixed
        .and_then(|seconds| UtcDateTime::from_unix_timestamp(seconds).ok())
        .unwrap_or_else(UtcDateTime::now);
    (now.year() as u16, now.month().into(), now.day())
}

/// A path that names the same file from any working folder.
pub fn absolute(path: &Path) -> std::path::PathBuf {
    std::path::absolute(here_if_empty(path)).unwrap_or_else(|_| path.to_owned())
}

/// An absolute path with its links and its `..` followed, as far as it exists.
pub fn resolved(path: &Path) -> std::path::PathBuf {
    let path = absolute(path);
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    let Some(parent) = path.parent() else {
        return path;
    };
    let mut real = resolved(parent);
    match path.file_name() {
        Some(name) => real.push(name),
        None => _ = real.pop(),
    }
    real
}

fn here_if_empty(path: &Path) -> &Path {
    if path.as_os_str().is_empty() {
        Path::new(".")
    } else {
        path
    }
}
