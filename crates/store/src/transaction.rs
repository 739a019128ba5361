//! Replaces several of a game's files all together or not at all, even if the program is killed
//! half way.
//!
//! What each file held is first saved in one rollback file. The files are then replaced one by one,
//! and the rollback file is removed. Whoever finds a rollback file later puts the old contents
//! back.

use std::fs::{OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use crate::atomic::{Closed, Pending, replace};
use crate::errors::{cannot_write, is_lock, locked};
use crate::files::{exists, read};
use crate::messages;
use crate::paths::inside;
use crate::receipts::RECEIPTS;
use crate::turn::{Turn, turn_to_rewrite};

/// One line of JSON that lists the files, followed by their old contents.
const ROLLBACK: &str = ".overhand-rollback";
const LARGEST_FILE: u64 = 2 << 30;

/// What one file is to become.
pub(crate) struct Replacement<'a> {
    /// Its path from the game's folder.
    pub file: &'a str,
    /// None removes the file.
    pub bytes: Option<&'a [u8]>,
}

/// One file, as the rollback file lists it.
#[derive(Serialize, Deserialize)]
struct Entry {
    file: String,
    /// The length of its old content, or none if it did not exist.
    old_length: Option<usize>,
    /// The hash of its new content, or none if it is being removed.
    new_hash: Option<String>,
}

/// A replacement whose new content is whole on the disk.
struct Staged {
    path: PathBuf,
    content: Option<Closed>,
}

/// Makes all the replacements, or fails and leaves every file as it was.
pub(crate) fn replace_all(
    root: &Path,
    replacements: &[Replacement<'_>],
    _turn: &Turn,
) -> Result<(), Problem> {
    roll_back(root)?;
    let mut staged = Vec::new();
    for replacement in replacements {
        staged.push(stage(root, replacement)?);
    }
    if staged.len() <= 1 {
        return staged.into_iter().try_for_each(Staged::commit);
    }
    save_rollback(root, replacements)?;
    let outcome = staged
        .into_iter()
        .try_for_each(Staged::commit)
        .and_then(|()| remove(&root.join(ROLLBACK)));
    if outcome.is_err() {
        // If this fails too, the rollback file stays, and the next run tries again.
        _ = roll_back(root);
    }
    outcome
}

/// Takes back an edit that an earlier run left half made in a game's folder, if there is one.
pub fn recover(root: &Path) -> Result<(), Problem> {
    if !exists(&root.join(ROLLBACK)) {
        return Ok(());
    }
    let _turn = turn_to_rewrite();
    roll_back(root)
}

fn path_of(root: &Path, file: &str) -> Result<PathBuf, Problem> {
    if file == RECEIPTS && crate::receipts::can_be_kept(root) {
        Ok(root.join(RECEIPTS))
    } else {
        inside(root, file)
    }
}

fn content_of(path: &Path, file: &str) -> Result<Option<Vec<u8>>, Problem> {
    if exists(path) {
        read(path, file, LARGEST_FILE).map(Some)
    } else {
        Ok(None)
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", XxHash3_128::oneshot(bytes))
}

fn remove(path: &Path) -> Result<(), Problem> {
    std::fs::remove_file(path).map_err(|error| cannot_write(path, &error))
}

fn stage(root: &Path, replacement: &Replacement<'_>) -> Result<Staged, Problem> {
    let path = path_of(root, replacement.file)?;
    if is_locked(&path) {
        return Err(locked(replacement.file));
    }
    if let Some(marker) = marker_of_open_workbook(&path) {
        return Err(locked(replacement.file).hint(crate::messages::close_it_or_delete(&marker)));
    }
    let content = match replacement.bytes {
        Some(bytes) => Some(Pending::filled(&path, bytes)?.closed()?),
        None => None,
    };
    Ok(Staged { path, content })
}

/// The name of the file by which Excel or LibreOffice says that it has this workbook open. Such a
/// program would write its own copy over any change, even where the system lets one be made.
fn marker_of_open_workbook(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_ascii_lowercase();
    if !["xlsx", "xlsm", "ods"].contains(&extension.to_str()?) {
        return None;
    }
    let name = path.file_name()?.to_str()?;
    let markers = [format!("~${name}"), format!(".~lock.{name}#")];
    markers
        .into_iter()
        .find(|marker| exists(&path.with_file_name(marker)))
}

/// Whether another program holds the file, as Excel does with a sheet that it has open.
fn is_locked(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    match OpenOptions::new().write(true).open(path) {
        Ok(file) => matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)),
        Err(error) => is_lock(&error),
    }
}

impl Staged {
    fn commit(self) -> Result<(), Problem> {
        match self.content {
            Some(content) => content.commit(),
            None if exists(&self.path) && !crate::remove(&self.path) => Err(cannot_write(
                &self.path,
                &io::ErrorKind::PermissionDenied.into(),
            )),
            None => Ok(()),
        }
    }
}

fn save_rollback(root: &Path, replacements: &[Replacement<'_>]) -> Result<(), Problem> {
    let mut entries = Vec::new();
    let mut contents = Vec::new();
    for Replacement { file, bytes } in replacements {
        let old = content_of(&path_of(root, file)?, file)?;
        entries.push(Entry {
            file: (*file).to_owned(),
            old_length: old.as_ref().map(Vec::len),
            new_hash: bytes.map(hash),
        });
        contents.extend(old.unwrap_or_default());
    }
    let path = root.join(ROLLBACK);
    let mut bytes =
        serde_json::to_vec(&entries).map_err(|error| cannot_write(&path, &error.into()))?;
    bytes.push(b'\n');
    bytes.extend(contents);
    replace(&path, &bytes)
}

/// Restores each file that holds what the edit wrote. One that somebody has changed since is
/// theirs, and stays.
fn roll_back(root: &Path) -> Result<(), Problem> {
    let rollback = root.join(ROLLBACK);
    let Some(bytes) = content_of(&rollback, ROLLBACK)? else {
        return Ok(());
    };
    let damaged = || {
        Problem::error(
            Kind::CannotRead,
            messages::cannot_read(ROLLBACK, messages::it_is_damaged()),
        )
        .hint(messages::delete_it())
        .at(Place::file(ROLLBACK))
    };
    let line_end = bytes
        .iter()
        .position(|&byte| byte == b'\n')
        .ok_or_else(damaged)?;
    let entries: Vec<Entry> = serde_json::from_slice(&bytes[..line_end]).map_err(|_| damaged())?;
    let mut rest = &bytes[line_end + 1..];
    for entry in entries {
        let (old, later) = rest
            .split_at_checked(entry.old_length.unwrap_or(0))
            .ok_or_else(damaged)?;
        rest = later;
        let path = path_of(root, &entry.file)?;
        if content_of(&path, &entry.file)?.as_deref().map(hash) != entry.new_hash {
            continue;
        }
        if entry.old_length.is_some() {
            replace(&path, old)?;
        } else if exists(&path) {
            remove(&path)?;
        }
    }
    remove(&rollback)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const EDIT: [Replacement<'static>; 4] = [
        Replacement {
            file: "cards.csv",
            bytes: Some(b"new cards"),
        },
        Replacement {
            file: "art/new.png",
            bytes: Some(b"new art"),
        },
        Replacement {
            file: "old.json",
            bytes: None,
        },
        Replacement {
            file: "game.json",
            bytes: Some(b"new game"),
        },
    ];

    fn game() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for file in ["cards.csv", "old.json", "game.json"] {
            fs::write(folder.path().join(file), file).unwrap();
        }
        folder
    }

    fn contents(root: &Path) -> Vec<Option<String>> {
        EDIT.iter()
            .map(|replacement| fs::read_to_string(root.join(replacement.file)).ok())
            .collect()
    }

    fn stop_after(root: &Path, count: usize) {
        save_rollback(root, &EDIT).unwrap();
        for replacement in &EDIT[..count] {
            stage(root, replacement).unwrap().commit().unwrap();
        }
    }

    #[test]
    fn an_edit_that_stops_after_any_file_is_taken_back_whole() {
        for count in 0..=EDIT.len() {
            let folder = game();
            let before = contents(folder.path());
            stop_after(folder.path(), count);
            recover(folder.path()).unwrap();
            assert_eq!(contents(folder.path()), before, "after {count} files");
            assert!(!folder.path().join(ROLLBACK).exists());
        }
    }

    #[test]
    fn recovery_keeps_what_the_user_has_written_since() {
        let folder = game();
        stop_after(folder.path(), 3);
        fs::write(folder.path().join("cards.csv"), "mine").unwrap();
        recover(folder.path()).unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("cards.csv")).unwrap(),
            "mine"
        );
        assert!(folder.path().join("old.json").exists());
    }

    #[test]
    fn a_rollback_file_cannot_reach_outside_the_game() {
        let top = tempfile::tempdir().unwrap();
        let root = top.path().join("game");
        let planted = "[{\"file\":\"../outside.txt\",\"old_length\":2,\"new_hash\":null}]\nhi";
        crate::write(&root.join(ROLLBACK), planted.as_bytes()).unwrap();
        assert_eq!(recover(&root).unwrap_err().kind, Kind::NotAllowed);
        assert!(!top.path().join("outside.txt").exists());
    }
}
