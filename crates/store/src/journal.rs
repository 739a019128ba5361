//! Edits to a game's files, each saved whole or not at all, and the history that takes them back.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};

use crate::receipts::{self, RECEIPTS, Receipt, Receipts};
use crate::transaction::{Replacement, replace_all};
use crate::{cannot_write, exists, inside, read, turn_to_rewrite};

const MOST_BYTES: usize = 96 << 20;
const MOST_STEPS: usize = 2000;
const LARGEST_FILE: u64 = 512 << 20;

#[derive(Debug, Clone)]
pub enum Content {
    Absent,
    Bytes(Arc<[u8]>),
    /// Those of a file elsewhere that never changes, which are too many to hold.
    Stored(PathBuf),
}

impl Content {
    /// What the file `name` in `root` holds now.
    pub fn of(root: &Path, name: &str) -> Result<Self, Problem> {
        let path = inside(root, name)?;
        Ok(if exists(&path) {
            Self::Bytes(read(&path, name, LARGEST_FILE)?.into())
        } else {
            Self::Absent
        })
    }

    pub fn bytes(&self) -> Result<Option<Cow<'_, [u8]>>, Problem> {
        Ok(match self {
            Self::Absent => None,
            Self::Bytes(bytes) => Some(Cow::Borrowed(&**bytes)),
            Self::Stored(path) => Some(read(path, "the upload", LARGEST_FILE)?.into()),
        })
    }

    fn is(&self, other: &Self) -> bool {
        matches!((self.bytes(), other.bytes()), (Ok(one), Ok(other)) if one == other)
    }

    fn held(&self) -> &[u8] {
        if let Self::Bytes(bytes) = self {
            bytes
        } else {
            &[]
        }
    }
}

#[derive(Debug, Clone)]
pub struct Rewrite {
    pub file: String,
    pub before: Content,
    pub after: Content,
}

/// Given a rewrite and what its file holds instead of its `before`, what to write, if the difference does not matter.
pub type Reconcile<'a> = &'a dyn Fn(&Rewrite, &Content) -> Option<Content>;

/// One step of the history.
pub struct Step<Note> {
    /// What Undo calls it.
    pub label: String,
    /// Steps in a row that have the same one are joined.
    pub merge: Option<String>,
    /// The files that it changed.
    pub rewrites: Vec<Rewrite>,
    /// What the caller needs to know when the step is undone or redone, in the order that it happened.
    pub notes: Vec<Note>,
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

pub fn conflict(file: &str) -> Problem {
    let problem = Problem::error(
        Kind::Conflict,
        "`{file}` has been changed somewhere else in the meantime",
    )
    .with("file", file);
    problem
        .hint("look at it again, and make your change anew")
        .at(Place::file(file))
}

impl<Note> Journal<Note> {
    /// An empty history, which knows the receipts of earlier runs.
    pub fn new(root: &Path) -> Self {
        // A half-made edit must not leave its receipt behind. If this fails, so does opening the game, which says why.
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
        let rewrites = self
            .done
            .iter()
            .chain(&self.undone)
            .flat_map(|step| &step.rewrites);
        rewrites.flat_map(|rewrite| {
            [&rewrite.before, &rewrite.after].map(|content| (&*rewrite.file, content.held()))
        })
    }

    /// Joins the last step if that has the same `merge`, and nothing has come between.
    pub fn commit(
        &mut self,
        step: Step<Note>,
        attachments: Attachments,
        reconcile: Reconcile<'_>,
    ) -> Result<(), Problem> {
        let Step {
            label,
            merge,
            mut rewrites,
            notes,
        } = step;
        rewrites.retain(|rewrite| !rewrite.before.is(&rewrite.after));
        let rewrites = self.write(rewrites, attachments, reconcile)?;
        if rewrites.is_empty() {
            return Ok(());
        }
        let follows = |last: &Step<Note>| {
            let is_next = |new: &Rewrite| {
                last.rewrites
                    .iter()
                    .all(|old| old.file != new.file || old.after.is(&new.before))
            };
            merge.is_some()
                && last.merge == merge
                && self.undone.is_empty()
                && rewrites.iter().all(is_next)
        };
        if !self.done.back().is_some_and(follows) {
            self.done.push_back(Step {
                label,
                merge,
                rewrites: Vec::new(),
                notes: Vec::new(),
            });
        }
        let step = self.done.back_mut().expect("one was just added");
        step.notes.extend(notes);
        for new in rewrites {
            match step.rewrites.iter_mut().find(|old| old.file == new.file) {
                Some(old) => old.after = new.after,
                None => step.rewrites.push(new),
            }
        }
        self.undone.clear();
        while self.done.len() > 1
            && (self.done.len() > MOST_STEPS
                || self.contents().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_BYTES)
        {
            self.done.pop_front();
        }
        Ok(())
    }

    /// Undoes a step, or redoes one. A step that clashes with a change made elsewhere is refused, and forgotten.
    pub fn turn(
        &mut self,
        direction: Direction,
        attachments: Attachments,
        reconcile: Reconcile<'_>,
    ) -> Result<(), Problem> {
        let is_undo = direction == Direction::Undo;
        let Some(step) = if is_undo {
            &mut self.done
        } else {
            &mut self.undone
        }
        .pop_back() else {
            return self.write(Vec::new(), attachments, reconcile).map(drop);
        };
        let back = |old: &Rewrite| Rewrite {
            file: old.file.clone(),
            before: old.after.clone(),
            after: old.before.clone(),
        };
        let written = self.write(
            step.rewrites.iter().rev().map(back).collect(),
            attachments,
            reconcile,
        );
        let (from, to) = if is_undo {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        match written {
            Ok(rewrites) => to.push_back(Step {
                merge: None,
                rewrites,
                ..step
            }),
            Err(problem) if problem.kind == Kind::Conflict => {
                return Err(problem.hint("this step can no longer be taken back"));
            }
            Err(problem) => {
                from.push_back(step);
                return Err(problem);
            }
        }
        self.done
            .back_mut()
            .into_iter()
            .for_each(|step| step.merge = None);
        Ok(())
    }

    /// Saves the rewrites and their attachments all together, and gives the rewrites as they were really made.
    fn write(
        &mut self,
        mut rewrites: Vec<Rewrite>,
        attachments: Attachments,
        reconcile: Reconcile<'_>,
    ) -> Result<Vec<Rewrite>, Problem> {
        let turn = turn_to_rewrite();
        for rewrite in &mut rewrites {
            let now = Content::of(&self.root, &rewrite.file)?;
            if !now.is(&rewrite.before) {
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
        let (mut journal, path) = (Journal::new(folder.path()), folder.path().join("a.txt"));
        for (merge, text) in [(None, "one"), (Some("word"), "t"), (Some("word"), "two")] {
            change(&mut journal, merge, text).unwrap();
        }
        turn(&mut journal, Direction::Undo).unwrap();
        let labels = [Direction::Undo, Direction::Redo]
            .map(|way| journal.next(way).map(|step| &*step.label));
        assert_eq!(
            (std::fs::read(&path).unwrap(), labels),
            (b"one".to_vec(), [Some("one"), Some("t")])
        );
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
