//! Reading, listing and removing files.

use std::fs::{self, File};
use std::io::{self, Read as _};
use std::path::Path;

use overhand_problem::{Kind, Place, Problem};

use crate::errors::{cannot_read, io_error};
use crate::messages;
use crate::paths::here_if_empty;

/// Reads a whole file, unless it is over `limit` bytes. `name` is what problems call it.
///
/// The file is opened for sharing, so a sheet can be read while Excel has it open.
pub fn read(path: &Path, name: &str, limit: u64) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| cannot_read(name, &error);
    // Opening a pipe would wait for ever, so the kind of file is checked first.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(failed(io_error(messages::not_a_file())));
    }
    if metadata.len() > limit {
        let problem = Problem::error(Kind::TooLarge, messages::file_too_large(name, limit >> 20));
        return Err(problem.at(Place::file(name)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    let file = File::open(path).map_err(failed)?;
    file.take(limit).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// Opens a file that is too large to read whole. `name` is what problems call it.
pub fn open(path: &Path, name: &str) -> Result<impl io::BufRead + use<>, Problem> {
    let file = File::open(path).map_err(|error| cannot_read(name, &error))?;
    Ok(io::BufReader::with_capacity(1 << 18, file))
}

/// The names in a folder, in order. A folder that cannot be listed has none.
pub fn names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(here_if_empty(folder)) else {
        return Vec::new();
    };
    let mut names: Vec<String> = entries
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

/// Whether there is a folder at `path`. An empty path is the working folder.
pub fn is_folder(path: &Path) -> bool {
    here_if_empty(path).is_dir()
}

/// Whether there is a file or a folder at `path`.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Every file and link under a folder that is not hidden, in order, as paths from it with `/`.
/// Links are not followed.
pub fn tree(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for name in names_in(folder) {
        if name.starts_with('.') {
            continue;
        }
        let path = folder.join(&name);
        if path.is_dir() && !path.is_symlink() {
            for inner in tree(&path) {
                files.push(format!("{name}/{inner}"));
            }
        } else {
            files.push(name);
        }
    }
    files
}

/// The size of a file in bytes, or 0 if it cannot be found.
pub fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// Removes a file, and ignores a failure.
pub fn remove_file(path: &Path) {
    _ = fs::remove_file(path);
}

/// Removes a folder with all that it holds, and ignores a failure.
pub fn remove_folder(path: &Path) {
    _ = fs::remove_dir_all(path);
}

/// Removes a file, and its folder if that leaves it empty. Tells whether the file was removed.
pub fn remove(path: &Path) -> bool {
    let removed = fs::remove_file(path).is_ok();
    if removed && let Some(folder) = path.parent() {
        _ = fs::remove_dir(folder);
    }
    removed
}

/// Refuses a folder, a device or a pipe, which a rename would replace and not write to.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(io_error(messages::folder_or_device()));
    }
    Ok(())
}
