//! Turns the page's edits into rewritten files, through the journal.

mod art;
mod cards;
mod columns;
mod converting;
mod decks;
mod designs;
mod documents;
mod draft;
mod layouts;
mod lists;
mod merging;
mod neighbours;
mod packs;
mod reading;
mod reshaping;
mod sheet_file;
mod sheets;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use overhand_game::identity::{self, Note, Record};
use overhand_game::loaded::{Loaded, is_broken_file};
use overhand_paint::Digest;
use overhand_problem::{Kind, Problem};
use overhand_project::files::GAME_FILE;
use overhand_store::{
    self as store, Attachments, Content, Direction, Journal, Receipt, Rewrite, Step,
};
use serde::{Deserialize, Serialize};

use crate::protocol::{Change, Edit, Edited, EditionName, History, ProblemView, Travel};
use crate::signals::Network;
use crate::{Result, Studio};
use draft::Draft;

/// How often an edit starts again because its sheet has changed under it, before the page is told to wait.
const ATTEMPTS: usize = 3;

/// What a receipt keeps of an edit's answer.
#[derive(Default, Serialize, Deserialize)]
struct Answer {
    added: Vec<String>,
    hashes: BTreeMap<String, String>,
}

/// Marks a fault that is likely to pass, such as a sheet that is being saved. The page keeps its edit and tries again.
fn as_temporary(problem: Problem) -> Problem {
    problem.with_fact("is_passing", true)
}

/// Whether an edit that was refused with this problem should wait, and be sent again.
pub fn should_wait(problem: &Problem) -> bool {
    problem.kind == Kind::FileLocked || problem.args.contains_key("is_passing")
}

/// The receipt by which a request that is sent again is known. A request without an id gets none.
fn receipt(id: Option<&String>, answer: &Answer) -> Option<Receipt> {
    Some(Receipt {
        id: id?.clone(),
        answer: serde_json::to_value(answer).ok()?,
    })
}

/// Writes the record of which card is which.
fn record_rewrite(record: &Record) -> Result<Rewrite> {
    Ok(Rewrite {
        file: identity::FILE.to_owned(),
        before: Content::Absent,
        after: Content::Bytes(record.to_bytes()?.into()),
    })
}

/// Saves a draft as one step of the history.
fn commit(draft: Draft<'_>, edit: &Edit, journal: &mut Journal<Note>) -> Result<Answer> {
    let mut answer = Answer {
        added: draft.added,
        hashes: BTreeMap::new(),
    };
    for rewrite in &draft.files {
        if let Content::Bytes(bytes) = &rewrite.after {
            let hash = Digest::of(bytes).to_string();
            answer.hashes.insert(rewrite.file.clone(), hash);
        }
    }
    let mut attachments = Attachments {
        receipt: receipt(edit.id.as_ref(), &answer),
        records: Vec::new(),
    };
    if let Some(record) = &draft.record {
        attachments.records.push(record_rewrite(record)?);
    }
    let step = Step {
        label: edit.label.clone(),
        merge: edit.merge.clone(),
        rewrites: draft.files,
        notes: draft.notes,
    };
    journal.commit(step, attachments, &merging::merged)?;
    Ok(answer)
}

fn changes_a_decklist(change: &Change) -> bool {
    matches!(change, Change::Line { .. } | Change::AddList { .. })
}

/// The keys of the cards that the game has gained, other than those that are `listed` already.
fn new_keys(before: &Loaded, after: &Loaded, listed: &[String]) -> Vec<String> {
    let known: HashSet<&String> = before.keys.iter().flatten().chain(listed).collect();
    let keys = after.keys.iter().flatten();
    keys.filter(|key| !known.contains(key)).cloned().collect()
}

impl Studio {
    /// Makes an edit, unless it has been made already.
    pub fn edit(&self, edit: &Edit) -> Result<Edited> {
        let mut journal = self.journal.lock();
        if let Some(id) = &edit.id
            && let Some(answer) = journal.answer_to(id)
        {
            let Answer { added, hashes } = Answer::deserialize(answer).unwrap_or_default();
            drop(journal);
            return Ok(Edited {
                added,
                hashes,
                ..self.edited()
            });
        }
        let edition = edit.edition.clone().unwrap_or_else(|| self.last_edition());
        let draft = self.draft(edit, &edition)?;
        let before = draft.game();
        let remarks = draft.remarks.iter().map(ProblemView::from).collect();
        let Answer { mut added, hashes } = commit(draft, edit, &mut journal)?;
        // The next edit must not be worked out from the game as it was.
        self.invalidate();
        drop(journal);

        if edit.changes.iter().any(changes_a_decklist) {
            self.signals.resume_look_ups();
            // Which cards the new lines stand for is known only once the game has been loaded again.
            if let Ok(before) = before {
                let after = self.loaded(&edition)?;
                added.extend(new_keys(&before, &after, &added));
            }
        }
        Ok(Edited {
            revision: self.signals.revision(),
            history: self.history(),
            added,
            hashes,
            remarks,
        })
    }

    /// The files as an edit would leave them, worked out from the game as it is at this moment.
    fn draft(&self, edit: &Edit, edition: &EditionName) -> Result<Draft<'_>> {
        let mut attempts_left = ATTEMPTS;
        loop {
            let loaded = self.current_game(edition);
            let mut draft = Draft::new(&self.root, loaded, self.request(Network::Deferred));
            let outcome = draft.apply_all(&edit.changes);
            attempts_left -= 1;
            if draft.is_outdated {
                self.invalidate();
            }
            if !draft.is_outdated || attempts_left == 0 {
                return outcome.map(|()| draft);
            }
        }
    }

    /// The game as its files have it now, or why they cannot be read.
    fn current_game(&self, name: &EditionName) -> Result<Arc<Loaded>> {
        self.notice_changes();
        let edition = self.edition(name);
        let broken_file = edition.faults.iter().find(|fault| is_broken_file(fault));
        if let Some(fault) = broken_file.or(edition.faults.first()) {
            return Err(as_temporary(fault.clone()));
        }
        edition.loaded.ok_or_else(|| store::conflict(GAME_FILE))
    }

    /// Undoes a step, or redoes one, unless this request has done so already.
    pub fn turn(&self, direction: Direction, travel: &Travel) -> Result<Edited> {
        let mut journal = self.journal.lock();
        let outcome = match &travel.id {
            Some(id) if journal.answer_to(id).is_some() => Ok(()),
            _ => self.turn_once(&mut journal, direction, travel),
        };
        self.invalidate();
        drop(journal);
        outcome?;
        Ok(self.edited())
    }

    fn turn_once(
        &self,
        journal: &mut Journal<Note>,
        direction: Direction,
        travel: &Travel,
    ) -> Result<()> {
        let mut attachments = Attachments {
            receipt: receipt(travel.id.as_ref(), &Answer::default()),
            records: Vec::new(),
        };
        let mut notes: Vec<&Note> = match journal.next(direction) {
            Some(step) => step.notes.iter().collect(),
            None => Vec::new(),
        };
        if direction == Direction::Undo {
            notes.reverse();
        }
        if !notes.is_empty() {
            let loaded = self.current_game(&self.last_edition())?;
            let record = identity::record_for_editing(&loaded.project, &loaded.game.record);
            if let Some(mut record) = record {
                for note in notes {
                    record.apply(note, direction);
                }
                attachments.records.push(record_rewrite(&record)?);
            }
        }
        journal.turn(direction, attachments, &merging::merged)
    }

    /// The labels of the steps that Undo and Redo would take.
    pub(crate) fn history(&self) -> History {
        let journal = self.journal.lock();
        let label = |direction| journal.next(direction).map(|step| step.label.clone());
        History {
            undo: label(Direction::Undo),
            redo: label(Direction::Redo),
        }
    }

    /// Notes that files have changed, and gives the answer to the request that changed them.
    pub(crate) fn edited(&self) -> Edited {
        self.invalidate();
        Edited {
            revision: self.signals.revision(),
            history: self.history(),
            added: Vec::new(),
            hashes: BTreeMap::new(),
            remarks: Vec::new(),
        }
    }
}
