//! Decides what putting a job's files in place would do to each file that is there, and then does it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{has_extension, shown};
use overhand_store::{self as store, Stamp};

use super::ledger::{Entry, Job, Ledger};
use super::{CREDITS, Made, Output};
use crate::print::KEPT_PRINTS;
use crate::{Report, Result, messages};

/// The folder, beside a print's PDF, into which earlier ones are moved.
const EARLIER_PRINTS: &str = "prints";
/// The command line shows only this many problems of one kind, so the last of them lists all the other files.
const MOST_REFUSALS: usize = 3;

/// Whose the file at some path is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// There is no file, or an empty one.
    Nobody,
    /// Overhand wrote it, and it is unchanged.
    Overhand,
    /// Overhand wrote it, and someone has changed it.
    Editor,
    /// Overhand did not write it.
    User,
    /// The game reads it, whoever wrote it.
    Game,
}

/// A file that gives up its place and lives on.
struct Move {
    file: String,
    to: PathBuf,
    /// What the ledger is to know of it in its new place.
    entry: Option<Entry>,
}

/// All that one run will do to its folder.
pub(super) struct Plan<'a> {
    output: &'a Output,
    files: &'a BTreeMap<String, Made>,
    ledger: Ledger,
    moves: Vec<Move>,
    removals: Vec<String>,
    refusals: Vec<Problem>,
}

impl<'a> Plan<'a> {
    /// Changes nothing. It fails with a problem for each file that is in the way.
    pub fn new(
        output: &'a Output,
        files: &'a BTreeMap<String, Made>,
        ledger: Ledger,
    ) -> std::result::Result<Self, Vec<Problem>> {
        let mut plan = Self {
            output,
            files,
            ledger,
            moves: Vec::new(),
            removals: Vec::new(),
            refusals: Vec::new(),
        };
        plan.clear_away();
        if let Some(problem) = plan.refusal_of_folder() {
            return Err(vec![problem]);
        }
        let mut real_folders = BTreeMap::new();
        for made in files.values().filter(|made| made.waiting.is_some()) {
            let folder = output
                .path(&made.entry.file)
                .parent()
                .unwrap_or(&output.folder)
                .to_owned();
            let real_folder = real_folders
                .entry(folder)
                .or_insert_with_key(|folder| store::resolved(folder));
            plan.make_room_for(&made.entry, real_folder);
        }
        let stale: Vec<Entry> = plan
            .ledger
            .entries()
            .filter(|entry| plan.is_stale(entry))
            .cloned()
            .collect();
        for entry in &stale {
            plan.retire(entry);
        }
        plan.refuse_strays();
        if plan.refusals.is_empty() {
            Ok(plan)
        } else {
            Err(shortened(plan.refusals))
        }
    }

    /// Moves away the files that the job has picked. One that is older than the ledger is replaced if it has a
    /// new file's name.
    fn clear_away(&mut self) {
        for (file, to) in &self.output.to_clear_away {
            let is_free = matches!(self.owner(file), Owner::Overhand | Owner::Editor);
            let is_unknown = self
                .ledger
                .get(file)
                .is_some_and(|entry| entry.job == Job::Unknown);
            let is_replaced = is_unknown && self.files.contains_key(&file.to_lowercase());
            if is_free && !is_replaced && file != CREDITS {
                self.moves.push(Move {
                    file: file.clone(),
                    to: free_path(to),
                    entry: None,
                });
            }
        }
    }

    /// Why the job cannot write into this folder at all, if it cannot.
    fn refusal_of_folder(&self) -> Option<Problem> {
        let folder = shown(&self.output.folder);
        if self.output.inputs.is_game_folder(&self.output.folder) {
            let problem = Problem::error(Kind::CannotWrite, messages::game_reads_folder(&folder))
                .hint(messages::choose_another_place());
            return Some(problem.at(Place::file(folder)));
        }
        if self.output.job == Job::Export && self.holds_export_of_another_game() {
            let problem =
                Problem::error(Kind::CannotWrite, messages::export_of_another_game(&folder))
                    .hint(messages::empty_it_or_choose_another_place());
            return Some(problem.at(Place::file(folder)));
        }
        None
    }

    fn holds_export_of_another_game(&self) -> bool {
        self.ledger.entries().any(|entry| {
            entry.is_export_of_other_than(&self.output.game)
                && entry.file != CREDITS
                && self.owner(&entry.file) != Owner::Nobody
        })
    }

    /// Refuses to leave anything beside an order that a shop could take for part of it.
    fn refuse_strays(&mut self) {
        let mut leaving: BTreeSet<&String> = self.removals.iter().collect();
        leaving.extend(self.moves.iter().map(|moved| &moved.file));
        let mut strays = Vec::new();
        for file in &self.output.order_files {
            let is_of_this_run = self.files.contains_key(&file.to_lowercase());
            // An earlier export's files are seen to as stale, and a print, a box or a calibration sheet is no face.
            let may_be_a_face = match self.ledger.get(file) {
                Some(entry) => matches!(entry.job, Job::Unknown | Job::Render),
                None => true,
            };
            if may_be_a_face
                && !is_of_this_run
                && !leaving.contains(file)
                && self.owner(file) != Owner::Game
            {
                strays.push(file.as_str());
            }
        }
        if strays.is_empty() {
            return;
        }
        let folder = shown(&self.output.folder);
        let wording = messages::strays_in_order(&folder, &strays.join(", "));
        let problem = Problem::error(Kind::CannotWrite, wording)
            .hint(messages::move_them_or_choose_another_place())
            .at(Place::file(folder));
        self.refusals.insert(0, problem);
    }

    fn owner(&self, file: &str) -> Owner {
        let path = self.output.path(file);
        let is_moving = self.moves.iter().any(|moved| moved.file == file);
        if is_moving || !store::exists(&path) {
            return Owner::Nobody;
        }
        if self.output.inputs.has(&path) {
            return Owner::Game;
        }
        match self.ledger.get(file) {
            Some(entry) if entry.stamp_if_unchanged(&path).is_some() => Owner::Overhand,
            // A power cut can leave a new file empty, and nothing is lost with an empty one.
            _ if Stamp::of(&path).is_some() && store::size(&path) == 0 => Owner::Nobody,
            Some(_) => Owner::Editor,
            None => Owner::User,
        }
    }

    fn make_room_for(&mut self, new: &Entry, real_folder: &Path) {
        let is_the_same = || {
            new.stamp_if_unchanged(&self.output.path(&new.file))
                .is_some()
        };
        let problem = match self.owner(&new.file) {
            Owner::Game => Problem::error(
                Kind::CannotWrite,
                "the game reads `{file}`, so it cannot be replaced",
            )
            .hint("choose another place with -o"),
            _ if self.output.inputs.would_take(real_folder, &new.file) => Problem::error(
                Kind::CannotWrite,
                "the game would take `{file}` for one of its own pictures",
            )
            .hint("choose another place with -o"),
            Owner::User if !is_the_same() => Problem::error(
                Kind::CannotWrite,
                "`{file}` is in the way, and Overhand has no record of writing it",
            )
            .hint("move or delete it, or choose another place with -o"),
            Owner::Editor if !is_the_same() => Problem::error(
                Kind::CannotWrite,
                "`{file}` has been changed since Overhand wrote it",
            )
            .hint("move or delete it, or choose another place with -o"),
            _ => return self.give_way_to(new),
        };
        self.refuse(&new.file, problem);
    }

    /// Sees to a file of Overhand's own that has the new one's name, perhaps in another letter case.
    fn give_way_to(&mut self, new: &Entry) {
        let Some(old) = self.ledger.get(&new.file).cloned() else {
            return;
        };
        let is_lost = old.hash != new.hash || new.number.is_none();
        let must_go = old.file != new.file || is_lost && self.is_a_print(&old);
        if must_go && self.owner(&old.file) == Owner::Overhand {
            self.take_away(&old);
        }
    }

    fn is_stale(&self, entry: &Entry) -> bool {
        if self.files.contains_key(&entry.file.to_lowercase()) {
            return false;
        }
        let output = self.output;
        let is_this_games = entry.game == output.game;
        match (output.job, entry.job) {
            (Job::Export, Job::Export) => true,
            // The packs of several games may be gathered in one folder.
            (Job::Export | Job::Pack, Job::Export | Job::Pack) => is_this_games,
            (Job::Render, Job::Render) => {
                is_this_games && output.whole_series.contains(&entry.series)
            }
            (Job::Print, Job::Print) => output.whole_series.contains(&entry.series),
            _ => false,
        }
    }

    /// A stale file that cannot be removed does no harm among pictures, but it would get into an order.
    fn retire(&mut self, entry: &Entry) {
        let must_go = self.output.job == Job::Export && entry.file != CREDITS;
        match self.owner(&entry.file) {
            Owner::Overhand => self.take_away(entry),
            Owner::Nobody => self.removals.push(entry.file.clone()),
            _ if must_go => {
                let problem = Problem::error(
                    Kind::CannotWrite,
                    "`{file}` is left from an earlier export, but has been changed or is used by the game",
                );
                self.refuse(
                    &entry.file,
                    problem.hint("move or delete it, so that it does not get into this one"),
                );
            }
            _ => {}
        }
    }

    /// Whether the file is a PDF that may be waiting for the printer.
    fn is_a_print(&self, entry: &Entry) -> bool {
        let may_be_one = entry.job == Job::Unknown && self.output.job == Job::Print;
        has_extension(&entry.file, &["pdf"])
            && (may_be_one || entry.job == Job::Print && entry.number.is_some())
    }

    /// Removes a file of Overhand's own, unless it is a print, which is moved aside under its number.
    fn take_away(&mut self, old: &Entry) {
        if !self.is_a_print(old) {
            return self.removals.push(old.file.clone());
        }
        let (stem, ending) = old.file.split_once('.').unwrap_or((&old.file, "pdf"));
        let folder = self.output.path(EARLIER_PRINTS);
        let to = free_path(&folder.join(format!("{stem}-{}.{ending}", old.number.unwrap_or(0))));

        let is_of_this_name =
            |entry: &&Entry| entry.job == Job::EarlierPrint && entry.series == old.file;
        let mut earlier: Vec<Entry> = self
            .ledger
            .entries()
            .filter(is_of_this_name)
            .cloned()
            .collect();
        earlier.sort_by_key(|entry| std::cmp::Reverse(entry.number));
        let last_place = earlier.first().and_then(|entry| entry.number).unwrap_or(0);
        for oldest in earlier.iter().skip(KEPT_PRINTS - 1) {
            if matches!(self.owner(&oldest.file), Owner::Overhand | Owner::Nobody) {
                self.removals.push(oldest.file.clone());
            }
        }

        let file = format!(
            "{EARLIER_PRINTS}/{}",
            to.file_name().unwrap_or_default().to_string_lossy()
        );
        let entry = Entry {
            series: old.file.clone(),
            number: Some(last_place.saturating_add(1)),
            ..Entry::new(&file, Job::EarlierPrint, old.hash.clone())
        };
        self.moves.push(Move {
            file: old.file.clone(),
            to,
            entry: Some(entry),
        });
    }

    fn refuse(&mut self, file: &str, problem: Problem) {
        let path = shown(&self.output.path(file));
        self.refusals
            .push(problem.with("file", &path).at(Place::file(path)));
    }

    /// The ledger first says what is about to arrive, so a run that is killed half way leaves no file unaccounted for.
    pub fn carry_out(self, report: &mut Report) -> Result<Ledger> {
        let Self {
            output,
            files,
            mut ledger,
            moves,
            removals,
            ..
        } = self;
        let new_files = files
            .values()
            .filter(|made| made.waiting.is_some())
            .map(|made| made.entry.clone());
        ledger.arriving = new_files
            .chain(moves.iter().filter_map(|moved| moved.entry.clone()))
            .collect();
        if !ledger.arriving.is_empty() {
            ledger.save(&output.folder)?;
        }
        let as_saved = ledger.clone();

        for Move { file, to, entry } in moves {
            store::move_file(&output.path(&file), &to)?;
            ledger.forget(&file);
            match entry {
                Some(entry) => {
                    ledger.enter(entry);
                    report.kept.push(shown(&to));
                }
                None => report.moved_aside.push(shown(&to)),
            }
        }
        for file in removals {
            let path = output.path(&file);
            if store::exists(&path) {
                store::discard(&path)?;
                report.removed.push(shown(&path));
            }
            ledger.forget(&file);
        }
        let mut folders = BTreeSet::new();
        for Made { entry, waiting } in files.values() {
            let path = output.path(&entry.file);
            if let Some(waiting) = waiting {
                store::move_file(waiting, &path)?;
                ledger.enter(Entry {
                    stamp: Stamp::of(&path),
                    ..entry.clone()
                });
            } else if ledger
                .get(&entry.file)
                .is_some_and(|known| known.hash == entry.hash)
            {
                ledger.enter(entry.clone());
            }
            folders.extend(path.parent().map(Path::to_owned));
        }
        for folder in &folders {
            store::sweep(folder);
        }

        ledger.arriving.clear();
        ledger.result = files.values().map(|made| made.entry.file.clone()).collect();
        if ledger != as_saved {
            ledger.save(&output.folder)?;
        }
        Ok(ledger)
    }
}

/// Keeps the first refusals as they are, and names the files of all the others in one more.
fn shortened(mut refusals: Vec<Problem>) -> Vec<Problem> {
    if refusals.len() <= MOST_REFUSALS {
        return refusals;
    }
    let others = refusals.split_off(MOST_REFUSALS - 1);
    let places: Vec<&Place> = others.iter().flat_map(|other| &other.place).collect();
    let files: Vec<&str> = places.iter().map(|place| &*place.file).collect();
    let mut problem = Problem::error(
        Kind::CannotWrite,
        messages::more_in_the_way(&files.join(", ")),
    )
    .hint(messages::move_them_or_choose_another_place());
    problem.place = others[0].place.clone();
    refusals.push(problem);
    refusals
}

/// The path that is wanted, or if a file has that, one like it: `print-3 (2).pdf`.
fn free_path(wanted: &Path) -> PathBuf {
    let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let extension = wanted.extension().unwrap_or_default().to_string_lossy();
    let mut path = wanted.to_owned();
    let mut number = 1;
    while store::exists(&path) {
        number += 1;
        path = wanted.with_file_name(format!("{stem} ({number}).{extension}"));
    }
    path
}
