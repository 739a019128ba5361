//! Makes paths absolute, and keeps a named file inside its game's folder.

use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};

use crate::messages;

/// The path of a file that a web page has named.
///
/// The file must lie in `root`, must not be hidden, and must not be reached through a link.
pub fn inside(root: &Path, name: &str) -> Result<PathBuf, Problem> {
    let mut path = root.to_owned();
    for step in name.split('/') {
        let is_plain =
            !step.is_empty() && !step.starts_with('.') && !step.contains(['\\', ':', '\0']);
        path.push(step);
        if !is_plain || path.is_symlink() {
            return Err(
                Problem::error(Kind::NotAllowed, messages::not_in_game_folder(name))
                    .hint(messages::move_it_there())
                    .at(Place::file(name)),
            );
        }
    }
    Ok(path)
}

/// A path that names the same file from any working folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(here_if_empty(path)).unwrap_or_else(|_| path.to_owned())
}

/// An absolute path with its links and its `..` followed, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let path = absolute(path);
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    let Some(parent) = path.parent() else {
        return path;
    };
    let mut real = resolved(parent);
    if let Some(name) = path.file_name() {
        real.push(name);
    } else {
        // The path ends in `..`.
        real.pop();
    }
    real
}

/// The parent of a bare file name is the empty path, which the system does not take for `.`.
pub(crate) fn here_if_empty(path: &Path) -> &Path {
    if path.as_os_str().is_empty() {
        Path::new(".")
    } else {
        path
    }
}
