//! Decides what putting a job's files in place would do to each file that is there. It changes nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem, Text};
use overhand_project::files::{has_extension, shown};
use overhand_store::{self as store, Stamp};

use super::changes::{Changes, Move};
use super::ledger::{Entry, Job, Ledger};
use super::{CREDITS, KEPT_PRINTS, Made, Output};
use crate::messages;

/// The folder, beside a print's PDF, into which earlier ones are moved.
const EARLIER_PRINTS: &str = "prints";
/// The command line shows only this many problems of one kind, so the last of them lists all the other files.
const MOST_REFUSALS: usize = 3;

/// Whose the file at some path is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// There is no file, or an empty one, or it is about to be moved away.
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

/// What has been decided so far.
struct Planner<'a> {
    output: &'a Output,
    files: &'a BTreeMap<String, Made>,
    ledger: &'a Ledger,
    changes: Changes,
    /// The files that `changes` moves.
    moving: BTreeSet<String>,
    refusals: Vec<Problem>,
}

/// Gives the changes that make room for `files`, or problems that name every file in the way.
pub(super) fn plan(
    output: &Output,
    files: &BTreeMap<String, Made>,
    ledger: &Ledger,
) -> Result<Changes, Vec<Problem>> {
    let mut planner = Planner {
        output,
        files,
        ledger,
        changes: Changes::default(),
        moving: BTreeSet::new(),
        refusals: Vec::new(),
    };
    planner.clear_away();
    if let Some(problem) = planner.refusal_of_folder() {
        return Err(vec![problem]);
    }
    planner.make_room();
    for entry in ledger.entries() {
        if planner.is_stale(entry) {
            planner.retire(entry);
        }
    }
    planner.refuse_strays();
    if planner.refusals.is_empty() {
        Ok(planner.changes)
    } else {
        Err(shortened(planner.refusals))
    }
}

impl Planner<'_> {
    fn owner(&self, file: &str) -> Owner {
        let path = self.output.path(file);
        if self.moving.contains(file) || !store::exists(&path) {
            return Owner::Nobody;
        }
        if self.output.inputs.has(&path) {
            return Owner::Game;
        }
        match self.ledger.get(file) {
            Some(entry) if entry.matches(&path) => Owner::Overhand,
            // A power cut can leave a new file empty, and nothing is lost with an empty one.
            _ if Stamp::of(&path).is_some() && store::size(&path) == 0 => Owner::Nobody,
            Some(_) => Owner::Editor,
            None => Owner::User,
        }
    }

    fn is_of_this_run(&self, file: &str) -> bool {
        self.files.contains_key(&file.to_lowercase())
    }

    /// Moves away the files that the job has picked. One that is older than the ledger is replaced instead, if it
    /// has a new file's name.
    fn clear_away(&mut self) {
        for (file, to) in &self.output.to_clear_away {
            let is_free = matches!(self.owner(file), Owner::Overhand | Owner::Editor);
            let is_unknown = self
                .ledger
                .get(file)
                .is_some_and(|entry| entry.job == Job::Unknown);
            let is_replaced = is_unknown && self.is_of_this_run(file);
            if is_free && !is_replaced && file != CREDITS {
                self.add_move(Move {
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
            let wording = messages::game_reads_folder(&folder);
            return Some(refusal(&folder, wording, messages::choose_another_place()));
        }
        if self.output.job == Job::Export && self.holds_export_of_another_game() {
            let wording = messages::export_of_another_game(&folder);
            return Some(refusal(
                &folder,
                wording,
                messages::empty_it_or_choose_another_place(),
            ));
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

    /// Deals with whatever has the name of one of the new files.
    fn make_room(&mut self) {
        let mut resolved_folders = BTreeMap::new();
        for made in self.files.values().filter(|made| made.waiting.is_some()) {
            let path = self.output.path(&made.entry.file);
            let folder = path.parent().unwrap_or(&self.output.folder).to_owned();
            let resolved_folder = resolved_folders
                .entry(folder)
                .or_insert_with_key(|folder| store::resolved(folder));
            match self.refusal_of_file(&made.entry, &path, resolved_folder) {
                Some(problem) => self.refusals.push(problem),
                None => self.give_way_to(&made.entry),
            }
        }
    }

    /// Why a new file cannot go to `path`, if it cannot. Replacing a file with the same bytes loses nothing.
    fn refusal_of_file(&self, new: &Entry, path: &Path, resolved_folder: &Path) -> Option<Problem> {
        let file = shown(path);
        let owner = self.owner(&new.file);
        if owner == Owner::Game {
            let wording = messages::game_reads_file(&file);
            return Some(refusal(&file, wording, messages::choose_another_place()));
        }
        if self.output.inputs.would_take(resolved_folder, &new.file) {
            let wording = messages::game_would_take_picture(&file);
            return Some(refusal(&file, wording, messages::choose_another_place()));
        }
        let wording = match owner {
            Owner::User if !new.matches(path) => messages::unrecorded_file_in_the_way(&file),
            Owner::Editor if !new.matches(path) => messages::changed_since_written(&file),
            _ => return None,
        };
        Some(refusal(
            &file,
            wording,
            messages::move_it_or_choose_another_place(),
        ))
    }

    /// Takes away Overhand's own file of the new one's name, if simply replacing it would not do: its name is in
    /// another letter case, or it holds a print that would be lost.
    fn give_way_to(&mut self, new: &Entry) {
        let Some(old) = self.ledger.get(&new.file) else {
            return;
        };
        let is_same_print = old.hash == new.hash && new.number.is_some();
        let would_lose_a_print = self.is_a_print(old) && !is_same_print;
        let must_go = old.file != new.file || would_lose_a_print;
        if must_go && self.owner(&old.file) == Owner::Overhand {
            self.take_away(old);
        }
    }

    /// Whether a file from an earlier run is superseded by this run, which has none of that name.
    fn is_stale(&self, entry: &Entry) -> bool {
        if self.is_of_this_run(&entry.file) {
            return false;
        }
        let is_this_games = entry.game == self.output.game;
        let is_series_whole = self.output.whole_series.contains(&entry.series);
        match (self.output.job, entry.job) {
            (Job::Export, Job::Export) => true,
            // The packs of several games may be gathered in one folder.
            (Job::Export | Job::Pack, Job::Export | Job::Pack) => is_this_games,
            (Job::Render, Job::Render) => is_this_games && is_series_whole,
            (Job::Print, Job::Print) => is_series_whole,
            _ => false,
        }
    }

    /// Takes a stale file away. One that must stay does no harm among pictures, but it would get into an order.
    fn retire(&mut self, entry: &Entry) {
        let must_go = self.output.job == Job::Export && entry.file != CREDITS;
        match self.owner(&entry.file) {
            Owner::Overhand => self.take_away(entry),
            Owner::Nobody => self.changes.removals.push(entry.file.clone()),
            _ if must_go => {
                let file = shown(&self.output.path(&entry.file));
                let wording = messages::left_from_earlier_export(&file);
                self.refusals.push(refusal(
                    &file,
                    wording,
                    messages::keep_it_out_of_this_export(),
                ));
            }
            _ => {}
        }
    }

    /// Refuses to leave anything beside an order that a shop could take for part of it.
    fn refuse_strays(&mut self) {
        let removed: BTreeSet<&String> = self.changes.removals.iter().collect();
        let mut strays = Vec::new();
        for file in &self.output.order_files {
            // An earlier export's files are dealt with as stale, and a print, a box or a calibration is no face.
            let may_be_a_face = match self.ledger.get(file) {
                Some(entry) => matches!(entry.job, Job::Unknown | Job::Render),
                None => true,
            };
            let is_leaving = removed.contains(file) || self.moving.contains(file);
            if may_be_a_face
                && !is_leaving
                && !self.is_of_this_run(file)
                && self.owner(file) != Owner::Game
            {
                strays.push(file.as_str());
            }
        }
        if !strays.is_empty() {
            let folder = shown(&self.output.folder);
            let wording = messages::strays_in_order(&folder, &strays.join(", "));
            let hint = messages::move_them_or_choose_another_place();
            self.refusals.insert(0, refusal(&folder, wording, hint));
        }
    }

    /// Whether the file is a PDF that may be waiting for the printer.
    fn is_a_print(&self, entry: &Entry) -> bool {
        let is_recorded_print = entry.job == Job::Print && entry.number.is_some();
        let may_be_one = entry.job == Job::Unknown && self.output.job == Job::Print;
        has_extension(&entry.file, &["pdf"]) && (is_recorded_print || may_be_one)
    }

    /// Removes a file of Overhand's own, unless it is a print.
    fn take_away(&mut self, old: &Entry) {
        if self.is_a_print(old) {
            self.keep_as_earlier_print(old);
        } else {
            self.changes.removals.push(old.file.clone());
        }
    }

    /// Moves a print aside under its number, and removes the oldest of those that were moved aside before it.
    fn keep_as_earlier_print(&mut self, old: &Entry) {
        let mut earlier: Vec<&Entry> = self.ledger.entries().collect();
        earlier.retain(|entry| entry.job == Job::EarlierPrint && entry.series == old.file);
        earlier.sort_by_key(|entry| Reverse(entry.number));
        let last_place = earlier.first().and_then(|entry| entry.number).unwrap_or(0);
        for oldest in earlier.iter().skip(KEPT_PRINTS - 1) {
            if matches!(self.owner(&oldest.file), Owner::Overhand | Owner::Nobody) {
                self.changes.removals.push(oldest.file.clone());
            }
        }

        let (stem, ending) = old.file.split_once('.').unwrap_or((&old.file, "pdf"));
        let wanted_name = format!("{stem}-{}.{ending}", old.number.unwrap_or(0));
        let to = free_path(&self.output.path(EARLIER_PRINTS).join(wanted_name));
        let name = to.file_name().unwrap_or_default().to_string_lossy();
        let entry = Entry {
            series: old.file.clone(),
            number: Some(last_place.saturating_add(1)),
            ..Entry::new(
                &format!("{EARLIER_PRINTS}/{name}"),
                Job::EarlierPrint,
                old.hash.clone(),
            )
        };
        self.add_move(Move {
            file: old.file.clone(),
            to,
            entry: Some(entry),
        });
    }

    fn add_move(&mut self, planned: Move) {
        self.moving.insert(planned.file.clone());
        self.changes.moves.push(planned);
    }
}

fn refusal(path: &str, wording: Text, hint: Text) -> Problem {
    Problem::error(Kind::CannotWrite, wording)
        .hint(hint)
        .at(Place::file(path))
}

/// Keeps the first refusals as they are, and names the files of all the others in one more.
fn shortened(mut refusals: Vec<Problem>) -> Vec<Problem> {
    if refusals.len() <= MOST_REFUSALS {
        return refusals;
    }
    let others = refusals.split_off(MOST_REFUSALS - 1);
    let places = others.iter().flat_map(|other| &other.place);
    let files: Vec<&str> = places.map(|place| &*place.file).collect();
    let wording = messages::more_in_the_way(&files.join(", "));
    refusals.push(refusal(
        files[0],
        wording,
        messages::move_them_or_choose_another_place(),
    ));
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
