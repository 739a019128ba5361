//! Remembers which game was opened last.

use std::fs;
use std::path::{Path, PathBuf};

use crate::atomic::write;
use crate::paths::absolute;
use crate::places::user_cache;

const LAST_GAME: &str = "last-game.txt";

/// The game to open when none is named.
///
/// That is the one in the working folder, else the last one opened, else a new one among the
/// user's documents.
pub fn usual_game() -> PathBuf {
    let here = PathBuf::from(".");
    if holds_game(&here) {
        return here;
    }
    if let Ok(last) = fs::read_to_string(user_cache().join(LAST_GAME))
        && holds_game(Path::new(&last))
    {
        return last.into();
    }
    let documents = dirs::document_dir().or_else(dirs::home_dir);
    documents.unwrap_or_default().join("My game")
}

fn holds_game(folder: &Path) -> bool {
    folder.join("game.json").is_file()
}

/// Notes the game that has been opened, for [`usual_game`]. A failure is ignored.
pub fn remember_game(folder: &Path) {
    let folder = absolute(folder);
    _ = write(
        &user_cache().join(LAST_GAME),
        folder.to_string_lossy().as_bytes(),
    );
}
