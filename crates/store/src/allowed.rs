//! The list of folders outside a game that the user lets games read.

use std::path::{Path, PathBuf};

use overhand_problem::Problem;

use crate::atomic::write;
use crate::errors::cannot_read;
use crate::places::library;
use crate::turn::turn_to_rewrite;

const ALLOWED: &str = "allowed-folders.txt";

/// The folders outside a game that its art may lie in.
pub fn allowed() -> Vec<PathBuf> {
    let list = std::fs::read_to_string(library().join(ALLOWED)).unwrap_or_default();
    list.lines()
        .map(PathBuf::from)
        .filter(|path| path.is_absolute())
        .collect()
}

/// Adds a folder to those allowed, and gives the file that lists them.
pub fn allow(folder: &Path) -> Result<PathBuf, Problem> {
    let real = folder
        .canonicalize()
        .map_err(|error| cannot_read(&folder.display().to_string(), &error))?;
    let _turn = turn_to_rewrite();
    let mut folders = allowed();
    if !folders.contains(&real) {
        folders.push(real);
    }
    let list: String = folders
        .iter()
        .map(|folder| format!("{}\n", folder.display()))
        .collect();
    let file = library().join(ALLOWED);
    write(&file, list.as_bytes())?;
    Ok(file)
}
