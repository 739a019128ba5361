//! Edits to a game's files, each saved whole or not at all, and the history that takes them back.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};

use crate::errors::cannot_write;
use crate::files::{exists, read};
use crate::messages;
use crate::paths::inside;
use crate::receipts::{self, RECEIPTS, Receipt, Receipts};
use crate::transaction::{Replacement, replace_all};
use crate::turn::turn_to_rewrite;

const MOST_BYTES: usize = 96 << 20;
const MOST_STEPS: usize = 2000;
const LARGEST_FILE: u64 = 512 << 20;

/// What a file holds at one point of the history.
#[derive(Debug, Clone)]
pub enum Content {
    /// The file does not exist.
    Absent,
    /// The file holds these bytes.
    Bytes(Arc<[u8]>),
    /// The file holds the same as this other file, which never changes and is too large to keep in
    /// memory.
    Stored(PathBuf),
}

impl Content {
    /// What the file `name` in `root` holds now.
    pub fn of(root: &Path, name: &str) -> Result<Self, Problem> {
        let path = inside(root, name)?;
        if !exists(&path) {
            return Ok(Self::Absent);
        }
        Ok(Self::Bytes(read(&path, name, LARGEST_FILE)?.into()))
    }

    /// The bytes of the file, or `None` if it does not exist.
    pub fn bytes(&self) -> Result<Option<Cow<'_, [u8]>>, Problem> {
        Ok(match self {
            Self::Absent => None,
            Self::Bytes(bytes) => Some(Cow::Borrowed(&**bytes)),
            Self::Stored(path) => Some(read(path, "the upload", LARGEST_FILE)?.into()),
        })
    }

    fn is_same_as(&self, other: &Self) -> bool {
        matches!((self.bytes(), other.bytes()), (Ok(one), Ok(other)) if one == other)
    }

    fn in_memory(&self) -> &[u8] {
        if let Self::Bytes(bytes) = self {
            bytes
        } else {
            &[]
        }
    }
}

/// A change to one file.
#[derive(Debug, Clone)]
pub struct Rewrite {
    /// The file's path from the game's folder.
    pub file: String,
    /// What the file is expected to hold before the change.
    pub before: Content,
    /// What the file is to hold after the change.
    pub after: Content,
}

impl Rewrite {
    fn reversed(&self) -> Self {
        Self {
            file: self.file.clone(),
            before: self.after.clone(),
            after: self.before.clone(),
        }
    }
}

/// Decides what to write when a file does not hold a rewrite's `before`, given what it holds
/// instead. `None` makes it a conflict.
pub type Reconcile<'a> = &'a dyn Fn(&Rewrite, &Content) -> Option<Content>;

/// One step of the history.
pub struct Step<Note> {
    /// What Undo calls it.
    pub label: String,
    /// Consecutive steps that have the same key here are joined into one.
    pub merge: Option<String>,
    /// The files that it changed.
    pub rewrites: Vec<Rewrite>,
    /// What the caller needs to know when the step is undone or redone, in the order that it
    /// happened.
    pub notes: Vec<Note>,
}

impl<Note> Step<Note> {
    /// Whether `rewrite` starts from what this step left in the same file, if it touched that.
    fn leads_to(&self, rewrite: &Rewrite) -> bool {
        self.rewrites
            .iter()
            .all(|old| old.file != rewrite.file || old.after.is_same_as(&rewrite.before))
    }

    /// Adds a later step to this one, so that both are undone together.
    fn absorb(&mut self, later: Self) {
        self.notes.extend(later.notes);
        for new in later.rewrites {
            match self.rewrites.iter_mut().find(|old| old.file == new.file) {
                Some(old) => old.after = new.after,
                None => self.rewrites.push(new),
            }
        }
    }
}

/// What is saved together with a step, but is not taken back with it.
#[derive(Default)]
pub struct Attachments {
    /// Lets the same request be recognised if it comes again.
    pub receipt: Option<Receipt>,
    /// Files of Overhand's own, which are written whatever they hold by now.
    pub records: Vec<Rewrite>,
}

/// Which way to go through the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// Takes the last step back.
    Undo,
    /// Makes the step that was last undone again.
    Redo,
}

/// Saves edits, and keeps them for undo and redo.
pub struct Journal<Note> {
    root: PathBuf,
    done: VecDeque<Step<Note>>,
    undone: VecDeque<Step<Note>>,
    receipts: Receipts,
}

/// The problem for an edit to a file that has been changed somewhere else.
pub fn conflict(file: &str) -> Problem {
    Problem::error(Kind::Conflict, messages::changed_elsewhere(file))
        .hint(messages::make_change_anew())
        .at(Place::file(file))
}

impl<Note> Journal<Note> {
    /// An empty history, which knows the receipts of earlier runs.
    pub fn new(root: &Path) -> Self {
        // A half-made edit must not leave its receipt behind. If this fails, so does opening the
        // game, which says why.
        _ = crate::recover(root);
        Self {
            root: root.to_owned(),
            done: VecDeque::new(),
            undone: VecDeque::new(),
            receipts: Receipts::read(root),
        }
    }

    /// The step that an undo or a redo would take.
    pub fn next(&self, direction: Direction) -> Option<&Step<Note>> {
        match direction {
            Direction::Undo => self.done.back(),
            Direction::Redo => self.undone.back(),
        }
    }

    /// What the request with this id was answered with, if it has been carried out already.
    pub fn answer_to(&self, id: &str) -> Option<&serde_json::Value> {
        self.receipts.answer_to(id)
    }

    /// Each file that any step touches, with each of its states that is held in memory.
    pub fn contents(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let mut contents = Vec::new();
        for step in self.done.iter().chain(&self.undone) {
            for rewrite in &step.rewrites {
                contents.push((&*rewrite.file, rewrite.before.in_memory()));
                contents.push((&*rewrite.file, rewrite.after.in_memory()));
            }
        }
        contents.into_iter()
    }

    /// Saves a step's files and adds it to the history. It joins the last step if that has the same
    /// `merge` and nothing has come between them.
    pub fn commit(
        &mut self,
        mut step: Step<Note>,
        attachments: Attachments,
        reconcile: Reconcile<'_>,
    ) -> Result<(), Problem> {
        step.rewrites
            .retain(|rewrite| !rewrite.before.is_same_as(&rewrite.after));
        step.rewrites = self.write(step.rewrites, attachments, reconcile)?;
        if step.rewrites.is_empty() {
            return Ok(());
        }
        if !self.continues_last_step(&step) {
            self.done.push_back(Step {
                label: step.label.clone(),
                merge: step.merge.clone(),
                rewrites: Vec::new(),
                notes: Vec::new(),
            });
        }
        let last = self.done.back_mut().expect("there is a step to join");
        last.absorb(step);
        self.undone.clear();
        while self.done.len() > 1 && self.is_over_limit() {
            self.done.pop_front();
        }
        Ok(())
    }

    fn continues_last_step(&self, step: &Step<Note>) -> bool {
        let Some(last) = self.done.back() else {
            return false;
        };
        step.merge.is_some()
            && last.merge == step.merge
            && self.undone.is_empty()
            && step.rewrites.iter().all(|rewrite| last.leads_to(rewrite))
    }

    fn is_over_limit(&self) -> bool {
        let held_bytes: usize = self.contents().map(|(_, bytes)| bytes.len()).sum();
        self.done.len() > MOST_STEPS || held_bytes > MOST_BYTES
    }

    /// The steps that an undo or a redo takes from.
    fn stack(&mut self, direction: Direction) -> &mut VecDeque<Step<Note>> {
        match direction {
            Direction::Undo => &mut self.done,
            Direction::Redo => &mut self.undone,
        }
    }

    /// Undoes a step, or redoes one. A step that clashes with a change made elsewhere is refused,
    /// and forgotten.
    pub fn turn(
        &mut self,
        direction: Direction,
        attachments: Attachments,
        reconcile: Reconcile<'_>,
    ) -> Result<(), Problem> {
        let Some(mut step) = self.stack(direction).pop_back() else {
            // There is nothing to take back, but the attachments are still saved.
            self.write(Vec::new(), attachments, reconcile)?;
            return Ok(());
        };
        let reversed = step.rewrites.iter().rev().map(Rewrite::reversed).collect();
        match self.write(reversed, attachments, reconcile) {
            Ok(written) => step.rewrites = written,
            Err(problem) if problem.kind == Kind::Conflict => {
                return Err(problem.hint(messages::step_cannot_be_undone()));
            }
            Err(problem) => {
                self.stack(direction).push_back(step);
                return Err(problem);
            }
        }
        step.merge = None;
        match direction {
            Direction::Undo => self.undone.push_back(step),
            Direction::Redo => self.done.push_back(step),
        }
        // The next edit starts a step of its own.
        if let Some(last) = self.done.back_mut() {
            last.merge = None;
        }
        Ok(())
    }

    /// Saves the rewrites and their attachments all together, and gives the rewrites as they were
    /// really made.
    fn write(
        &mut self,
        mut rewrites: Vec<Rewrite>,
        attachments: Attachments,
        reconcile: Reconcile<'_>,
    ) -> Result<Vec<Rewrite>, Problem> {
        let turn = turn_to_rewrite();
        for rewrite in &mut rewrites {
            let now = Content::of(&self.root, &rewrite.file)?;
            if !now.is_same_as(&rewrite.before) {
                rewrite.after = reconcile(rewrite, &now).ok_or_else(|| conflict(&rewrite.file))?;
                rewrite.before = now;
            }
        }
        let mut contents = Vec::new();
        for rewrite in rewrites.iter().chain(&attachments.records) {
            contents.push((&*rewrite.file, rewrite.after.bytes()?));
        }
        let mut receipts = None;
        if let Some(receipt) = attachments.receipt {
            let receipts = receipts.insert(self.receipts.clone());
            receipts.add(receipt);
            if receipts::can_be_kept(&self.root) {
                let bytes = serde_json::to_vec(receipts);
                let bytes = bytes
                    .map_err(|error| cannot_write(&self.root.join(RECEIPTS), &error.into()))?;
                contents.push((RECEIPTS, Some(bytes.into())));
            }
        }
        let replacements: Vec<Replacement<'_>> = contents
            .iter()
            .map(|(file, bytes)| Replacement {
                file,
                bytes: bytes.as_deref(),
            })
            .collect();
        replace_all(&self.root, &replacements, &turn)?;
        if let Some(receipts) = receipts {
            self.receipts = receipts;
        }
        Ok(rewrites)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(journal: &mut Journal<()>, merge: Option<&str>, text: &str) -> Result<(), Problem> {
        let before = Content::of(&journal.root, "a.txt")?;
        let rewrite = Rewrite {
            file: "a.txt".to_owned(),
            before,
            after: Content::Bytes(text.as_bytes().into()),
        };
        let merge = merge.map(str::to_owned);
        let step = Step {
            label: text.to_owned(),
            merge,
            rewrites: vec![rewrite],
            notes: Vec::new(),
        };
        journal.commit(step, Attachments::default(), &|_, _| None)
    }

    fn turn(journal: &mut Journal<()>, direction: Direction) -> Result<(), Problem> {
        journal.turn(direction, Attachments::default(), &|_, _| None)
    }

    #[test]
    fn merged_edits_are_one_step_and_a_change_elsewhere_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = Journal::new(folder.path());
        let path = folder.path().join("a.txt");
        for (merge, text) in [(None, "one"), (Some("word"), "t"), (Some("word"), "two")] {
            change(&mut journal, merge, text).unwrap();
        }
        turn(&mut journal, Direction::Undo).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"one");
        assert_eq!(journal.next(Direction::Undo).unwrap().label, "one");
        assert_eq!(journal.next(Direction::Redo).unwrap().label, "t");
        turn(&mut journal, Direction::Redo).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"two");
        std::fs::write(&path, "theirs").unwrap();
        assert_eq!(
            turn(&mut journal, Direction::Undo).unwrap_err().kind,
            Kind::Conflict
        );
        assert_eq!(std::fs::read(&path).unwrap(), b"theirs");
    }
}
