//! Carries out a plan: it moves and removes old files, puts the new ones in place, and keeps the ledger true.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use overhand_project::files::shown;
use overhand_store::{self as store, Stamp};

use super::Made;
use super::ledger::{Entry, Ledger};
use crate::{Report, Result};

/// What a run does to the files that are in its folder already.
#[derive(Default)]
pub(super) struct Changes {
    pub moves: Vec<Move>,
    /// The files to delete, and to strike from the ledger.
    pub removals: Vec<String>,
}

/// An old file that is kept under another path.
pub(super) struct Move {
    pub file: String,
    pub to: PathBuf,
    /// Its entry in the ledger at its new path. Only an earlier print has one.
    pub entry: Option<Entry>,
}

impl Changes {
    /// The ledger first says what is about to arrive, so a run that is killed half way leaves no file unaccounted for.
    pub fn carry_out(
        self,
        folder: &Path,
        files: &BTreeMap<String, Made>,
        ledger: &mut Ledger,
        report: &mut Report,
    ) -> Result<()> {
        ledger.arriving = self.arriving(files);
        if !ledger.arriving.is_empty() {
            ledger.save(folder)?;
        }
        let as_saved = ledger.clone();

        self.clear_old_files(folder, ledger, report)?;
        put_in_place(folder, files, ledger)?;

        ledger.arriving.clear();
        ledger.result = files.values().map(|made| made.entry.file.clone()).collect();
        if *ledger != as_saved {
            ledger.save(folder)?;
        }
        Ok(())
    }

    /// The entries of the files that are about to appear at a new path in the folder.
    fn arriving(&self, files: &BTreeMap<String, Made>) -> Vec<Entry> {
        let waiting = files.values().filter(|made| made.waiting.is_some());
        let mut entries: Vec<Entry> = waiting.map(|made| made.entry.clone()).collect();
        entries.extend(
            self.moves
                .iter()
                .filter_map(|planned| planned.entry.clone()),
        );
        entries
    }

    fn clear_old_files(
        self,
        folder: &Path,
        ledger: &mut Ledger,
        report: &mut Report,
    ) -> Result<()> {
        for Move { file, to, entry } in self.moves {
            store::move_file(&folder.join(&file), &to)?;
            ledger.forget(&file);
            match entry {
                Some(entry) => {
                    ledger.enter(entry);
                    report.kept.push(shown(&to));
                }
                None => report.moved_aside.push(shown(&to)),
            }
        }
        for file in self.removals {
            let path = folder.join(&file);
            if store::exists(&path) {
                store::discard(&path)?;
                report.removed.push(shown(&path));
            }
            ledger.forget(&file);
        }
        Ok(())
    }
}

fn put_in_place(folder: &Path, files: &BTreeMap<String, Made>, ledger: &mut Ledger) -> Result<()> {
    let mut subfolders = BTreeSet::new();
    for Made { entry, waiting } in files.values() {
        let path = folder.join(&entry.file);
        if let Some(waiting) = waiting {
            store::move_file(waiting, &path)?;
            ledger.enter(Entry {
                stamp: Stamp::of(&path),
                ..entry.clone()
            });
        } else if let Some(known) = ledger.get(&entry.file)
            && known.hash == entry.hash
        {
            // The file was reused, and no other run has replaced it in the meantime.
            ledger.enter(entry.clone());
        }
        if let Some(subfolder) = path.parent() {
            subfolders.insert(subfolder.to_owned());
        }
    }
    for subfolder in &subfolders {
        store::sweep(subfolder);
    }
    Ok(())
}
