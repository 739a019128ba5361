//! The one way that jobs write their results.
//!
//! A job's files wait in a hidden folder until all of them are whole. They then take their places together, unless
//! that would replace or remove a file that Overhand did not write, that someone has changed, or that the game reads.

mod changes;
mod credits_file;
mod inputs;
mod ledger;
mod plan;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use overhand_game::edition::Game;
use overhand_paint::{Digest, Digester};
use overhand_problem::Problem;
use overhand_project::Project;
use overhand_project::files::shown;
use overhand_store::{self as store, Staging, Turn};
use parking_lot::Mutex;

use crate::{Download, Report, Result};

pub(crate) use credits_file::Coverage;
use inputs::Inputs;
pub(crate) use ledger::Job;
use ledger::{Entry, Ledger, hash_of, hash_of_file};

/// How many prints before the last one are kept, both as PDFs and as records.
pub(crate) const KEPT_PRINTS: usize = 20;
const CREDITS: &str = "credits.txt";

/// One run of one job, writing into one folder. Dropping it leaves the folder as it was.
pub(crate) struct Output {
    folder: PathBuf,
    job: Job,
    /// Tells this game's files from those of others that share the folder.
    game: String,
    inputs: Inputs,
    /// The folder's ledger as it was when the job began.
    ledger: Ledger,
    staging: Staging,
    /// The files of this run, by path in lower case.
    files: Mutex<BTreeMap<String, Made>>,
    /// The series of which this run has made every file that there should be.
    whole_series: BTreeSet<String>,
    /// The files to move out of the folder, each with the path that it is to get.
    to_clear_away: BTreeMap<String, PathBuf>,
    /// The files in the folder that look like part of an order.
    order_files: Vec<String>,
}

/// One file of a run.
struct Made {
    entry: Entry,
    /// Where it waits. It is none for a file that is already in its place.
    waiting: Option<PathBuf>,
}

/// A file that is being written bit by bit. It counts once it has been given to [`Output::add`].
pub(crate) struct Unfinished {
    file: String,
    waiting: PathBuf,
}

impl Output {
    /// Starts a run on a game. It also removes whatever interrupted runs have left unfinished in any of the game's usual places.
    pub fn open(project: &Project, folder: &Path, job: Job) -> Self {
        store::sweep(&project.cache.path(""));
        store::sweep(&project.home.join("state"));
        store::sweep(&project.home.join("state/prints"));
        Self {
            game: name_of_game(project, folder),
            inputs: Inputs::of(project),
            ..Self::without_game(&project.out, folder, job)
        }
    }

    /// Starts a run that reads no game. `out` is the folder where results go unless the user names another.
    pub fn without_game(out: &Path, folder: &Path, job: Job) -> Self {
        store::sweep(folder);
        for name in store::names_in(out) {
            store::sweep(&out.join(name));
        }
        store::sweep(out);
        let ledger = match Ledger::read(folder) {
            Some(ledger) => ledger,
            None if store::resolved(folder).starts_with(store::resolved(out)) => {
                Ledger::of_what_is_there(folder)
            }
            None => Ledger::default(),
        };
        Self {
            folder: folder.to_owned(),
            job,
            game: String::new(),
            inputs: Inputs::default(),
            ledger,
            staging: Staging::new(folder),
            files: Mutex::default(),
            whole_series: BTreeSet::new(),
            to_clear_away: BTreeMap::new(),
            order_files: Vec::new(),
        }
    }

    /// Keeps the job away from what an edition reads, even for the cards that the job leaves out.
    pub fn protect(&mut self, game: &Game) {
        self.inputs.add(game);
    }

    /// Where a file will be once the job is done.
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    /// Adds a file that belongs to no series.
    pub fn write(&self, file: &str, bytes: &[u8]) -> Result<()> {
        self.write_in_series(file, bytes, "", None)
    }

    /// Adds a file. A picture's render key lets a later run [reuse](Self::reuse) it.
    pub fn write_in_series(
        &self,
        file: &str,
        bytes: &[u8],
        series: &str,
        key: Option<Digest>,
    ) -> Result<()> {
        let (mut handle, waiting) = self.staging.create(&self.path(file))?;
        handle
            .write_all(bytes)
            .map_err(|error| store::cannot_write(&self.path(file), &error))?;
        let entry = Entry {
            key: key.map(|key| key.to_string()),
            ..self.entry(file, series, hash_of(bytes))
        };
        self.enter(entry, Some(waiting));
        Ok(())
    }

    /// Starts a file that is too large to hold in memory.
    pub fn create(&self, file: &str) -> Result<(File, Unfinished)> {
        let (handle, waiting) = self.staging.create(&self.path(file))?;
        let unfinished = Unfinished {
            file: file.to_owned(),
            waiting,
        };
        Ok((handle, unfinished))
    }

    /// Adds a file that [`Self::create`] started, and that has been closed.
    pub fn add(&self, unfinished: Unfinished, series: &str) -> Result<()> {
        self.add_with_key(unfinished, series, None)
    }

    /// Like [`Self::add`], for a file that [`Self::reuse`] may find again by `key`.
    pub fn add_with_key(
        &self,
        unfinished: Unfinished,
        series: &str,
        key: Option<Digest>,
    ) -> Result<()> {
        let hash = hash_of_file(&unfinished.waiting)?;
        let entry = Entry {
            key: key.map(|key| key.to_string()),
            ..self.entry(&unfinished.file, series, hash)
        };
        self.enter(entry, Some(unfinished.waiting));
        Ok(())
    }

    /// Counts a file that is already there as one of this run's, if it was made with `key` and is unchanged.
    pub fn reuse(&self, file: &str, series: &str, key: Option<Digest>) -> bool {
        let key = key.map(|key| key.to_string());
        let Some(known) = self.ledger.get(file) else {
            return false;
        };
        if known.file != file || known.key != key {
            return false;
        }
        let Some(stamp) = known.stamp_if_unchanged(&self.path(file)) else {
            return false;
        };
        let entry = Entry {
            key,
            stamp: Some(stamp),
            ..self.entry(file, series, known.hash.clone())
        };
        self.enter(entry, None);
        true
    }

    /// Says that this run has made all of a series, so that its other files are stale.
    pub fn finish_series(&mut self, series: &str) {
        self.whole_series.insert(series.to_owned());
    }

    /// Marks a PDF as holding the print with this number, so that a later print moves it aside and does not replace it.
    pub fn mark_as_print(&self, file: &str, number: u32) {
        if let Some(made) = self.files.lock().get_mut(&file.to_lowercase()) {
            made.entry.number = Some(number);
        }
    }

    /// Has the files that are older than the ledger, and that `is_stale` picks, moved into another folder.
    ///
    /// They are known only by their names, so they are never removed.
    pub fn clear_away_unknown(&mut self, into: &Path, is_stale: impl Fn(&Path, &str) -> bool) {
        for entry in self.ledger.entries() {
            if entry.job == Job::Unknown && is_stale(&self.folder, &entry.file) {
                self.to_clear_away
                    .insert(entry.file.clone(), into.join(&entry.file));
            }
        }
    }

    /// Has the files that another game has exported here moved into another folder. Otherwise they stop this export.
    pub fn clear_away_other_games(&mut self, into: &Path) {
        for entry in self.ledger.entries() {
            if entry.is_export_of_other_than(&self.game) {
                self.to_clear_away
                    .insert(entry.file.clone(), into.join(&entry.file));
            }
        }
    }

    /// Whether this run has a file in the subfolder with this name.
    pub fn writes_into(&self, subfolder: &str) -> bool {
        let start = format!("{}/", subfolder.to_lowercase());
        let files = self.files.lock();
        files.keys().any(|file| file.starts_with(&start))
    }

    /// Whether the folder's ledger lists a file.
    pub fn has_record_of(&self, file: &str) -> bool {
        self.ledger.get(file).is_some()
    }

    /// Makes the commit fail if any of these files would stay in the folder without being one of this run's.
    pub fn keep_out_of_order(&mut self, files: Vec<String>) {
        self.order_files = files;
    }

    /// Puts the files in their places. If it cannot, the report says why and stops naming them.
    pub fn commit(self, report: &mut Report) {
        self.commit_in_turn(&store::turn_to_rewrite(), report);
    }

    /// Does as [`Self::commit`] for a caller that has more to write in the same turn, and gives whether it succeeded.
    pub fn commit_in_turn(self, _turn: &Turn, report: &mut Report) -> bool {
        let files = std::mem::take(&mut *self.files.lock());
        if files.is_empty() {
            return true;
        }
        match self.put_in_place(&files, report) {
            Ok(ledger) => {
                report.download = Some(Download {
                    folder: shown(&self.folder),
                    id: ledger.result_id(),
                });
                true
            }
            Err(problems) => {
                report.withdraw_results();
                report.problems.extend(problems);
                false
            }
        }
    }

    /// Gives the folder's new ledger.
    fn put_in_place(
        &self,
        files: &BTreeMap<String, Made>,
        report: &mut Report,
    ) -> std::result::Result<Ledger, Vec<Problem>> {
        // Another run may have written here since this one began.
        let mut ledger = Ledger::read(&self.folder).unwrap_or_else(|| self.ledger.clone());
        let changes = plan::plan(self, files, &ledger)?;
        changes
            .carry_out(&self.folder, files, &mut ledger, report)
            .map_err(|problem| vec![problem])?;
        Ok(ledger)
    }

    fn entry(&self, file: &str, series: &str, hash: String) -> Entry {
        Entry {
            game: self.game.clone(),
            series: series.to_owned(),
            ..Entry::new(file, self.job, hash)
        }
    }

    fn enter(&self, entry: Entry, waiting: Option<PathBuf>) {
        self.files
            .lock()
            .insert(entry.file.to_lowercase(), Made { entry, waiting });
    }
}

/// The files that the last job gave in a folder, unless `id` says that the caller means an earlier job's.
pub fn last_result(folder: &Path, id: &str) -> Option<Vec<String>> {
    let ledger = Ledger::read(folder)?;
    if id.is_empty() || ledger.result_id() == id {
        Some(ledger.result)
    } else {
        None
    }
}

/// A digest of the relative path from the output folder to the game, which stays the same when both are moved or copied.
fn name_of_game(project: &Project, folder: &Path) -> String {
    if project.is_pack {
        return project.key.to_string();
    }
    let from = store::resolved(folder);
    let to = store::resolved(project.folder.root());
    let shared = from
        .iter()
        .zip(&to)
        .take_while(|(one, other)| one == other)
        .count();
    let mut digester = Digester::default();
    for _ in from.iter().skip(shared) {
        digester.text("..");
    }
    for step in to.iter().skip(shared) {
        digester.text(&step.to_string_lossy());
    }
    digester.text(project.bare_file.as_deref().unwrap_or_default());
    digester.finish().to_string()
}
