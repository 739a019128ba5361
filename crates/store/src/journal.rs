//! Edits to a game's files, each saved whole or not at all, and the history that takes them back.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use overhand_problem::{Kind, Place, Problem};

use crate::{Pending, cannot_write, exists, inside, read, turn_to_rewrite};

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
        Ok(if exists(&path) { Self::Bytes(read(&path, name, LARGEST_FILE)?.into()) } else { Self::Absent })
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
        if let Self::Bytes(bytes) = self { bytes } else { &[] }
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

struct Step {
    label: String,
    merge: Option<String>,
    rewrites: Vec<Rewrite>,
}

pub struct Journal {
    root: PathBuf,
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
}

pub fn conflict(file: &str) -> Problem {
    let problem =
        Problem::error(Kind::Conflict, "`{file}` has been changed somewhere else in the meantime").with("file", file);
    problem.hint("look at it again, and make your change anew").at(Place::file(file))
}

impl Journal {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), done: VecDeque::new(), undone: VecDeque::new() }
    }

    /// The labels of the steps that undo and redo would take.
    pub fn next(&self) -> [Option<&str>; 2] {
        [&self.done, &self.undone].map(|steps| steps.back().map(|step| &*step.label))
    }

    /// Each file that any step touches, with each of its states that is held in memory.
    pub fn contents(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let rewrites = self.done.iter().chain(&self.undone).flat_map(|step| &step.rewrites);
        rewrites.flat_map(|rewrite| [&rewrite.before, &rewrite.after].map(|content| (&*rewrite.file, content.held())))
    }

    /// Joins the last step if that has the same `merge`, and nothing has come between.
    pub fn commit(
        &mut self,
        label: &str,
        merge: Option<String>,
        mut rewrites: Vec<Rewrite>,
        reconcile: Reconcile<'_>,
    ) -> Result<(), Problem> {
        rewrites.retain(|rewrite| !rewrite.before.is(&rewrite.after));
        if rewrites.is_empty() {
            return Ok(());
        }
        let rewrites = self.write(rewrites, reconcile)?;
        let follows = |last: &Step| {
            let is_next =
                |new: &Rewrite| last.rewrites.iter().all(|old| old.file != new.file || old.after.is(&new.before));
            merge.is_some() && last.merge == merge && self.undone.is_empty() && rewrites.iter().all(is_next)
        };
        if !self.done.back().is_some_and(follows) {
            self.done.push_back(Step { label: label.to_owned(), merge, rewrites: Vec::new() });
        }
        let step = self.done.back_mut().expect("one was just added");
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

    /// Undoes a step, or redoes one. A step whose files have been changed elsewhere is refused, and forgotten.
    pub fn turn(&mut self, is_undo: bool, reconcile: Reconcile<'_>) -> Result<(), Problem> {
        let Some(step) = if is_undo { &mut self.done } else { &mut self.undone }.pop_back() else { return Ok(()) };
        let back =
            |old: &Rewrite| Rewrite { file: old.file.clone(), before: old.after.clone(), after: old.before.clone() };
        let written = self.write(step.rewrites.iter().rev().map(back).collect(), reconcile);
        let (from, to) = if is_undo { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        match written {
            Ok(rewrites) => to.push_back(Step { label: step.label, merge: None, rewrites }),
            Err(problem) if problem.kind == Kind::Conflict => {
                return Err(problem.hint("this step can no longer be taken back"));
            }
            Err(problem) => {
                from.push_back(step);
                return Err(problem);
            }
        }
        self.done.back_mut().into_iter().for_each(|step| step.merge = None);
        Ok(())
    }

    /// No file is replaced until all the new ones are whole on the disk.
    fn write(&self, mut rewrites: Vec<Rewrite>, reconcile: Reconcile<'_>) -> Result<Vec<Rewrite>, Problem> {
        let (mut ready, _turn) = (Vec::new(), turn_to_rewrite());
        for rewrite in &mut rewrites {
            let (path, now) = (inside(&self.root, &rewrite.file)?, Content::of(&self.root, &rewrite.file)?);
            if !now.is(&rewrite.before) {
                rewrite.after = reconcile(rewrite, &now).ok_or_else(|| conflict(&rewrite.file))?;
                rewrite.before = now;
            }
            let pending = rewrite.after.bytes()?.map(|bytes| Pending::filled(&path, &bytes)?.closed());
            ready.push((pending.transpose()?, path));
        }
        for (pending, path) in ready {
            match pending {
                Some(pending) => pending.commit()?,
                None if exists(&path) && !crate::remove(&path) => {
                    return Err(cannot_write(&path, &std::io::ErrorKind::PermissionDenied.into()));
                }
                None => {}
            }
        }
        Ok(rewrites)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(journal: &mut Journal, merge: Option<&str>, text: &str) -> Result<(), Problem> {
        let before = Content::of(&journal.root, "a.txt")?;
        let rewrite = Rewrite { file: "a.txt".to_owned(), before, after: Content::Bytes(text.as_bytes().into()) };
        journal.commit(text, merge.map(str::to_owned), vec![rewrite], &|_, _| None)
    }

    #[test]
    fn merged_edits_are_one_step_and_a_change_elsewhere_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let (mut journal, path) = (Journal::new(folder.path()), folder.path().join("a.txt"));
        for (merge, text) in [(None, "one"), (Some("word"), "t"), (Some("word"), "two")] {
            change(&mut journal, merge, text).unwrap();
        }
        journal.turn(true, &|_, _| None).unwrap();
        assert_eq!((std::fs::read(&path).unwrap(), journal.next()), (b"one".to_vec(), [Some("one"), Some("t")]));
        journal.turn(false, &|_, _| None).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"two");
        std::fs::write(&path, "theirs").unwrap();
        assert_eq!(journal.turn(true, &|_, _| None).unwrap_err().kind, Kind::Conflict);
        assert_eq!(std::fs::read(&path).unwrap(), b"theirs");
    }
}
