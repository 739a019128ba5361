//! Turns the page's edits into rewritten files, through the journal.

mod art;
mod columns;
mod converting;
mod designs;
mod documents;
mod layouts;
mod lists;
mod merging;
mod sheets;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use overhand_game::deck::Deck;
use overhand_game::identity;
use overhand_game::identity::{Note, Record, SheetChange, SheetRecord};
use overhand_game::loaded::{Loaded, is_broken_file};
use overhand_paint::Digest;
use overhand_problem::{Kind, Problem};
use overhand_project::Request;
use overhand_store::{
    self as store, Attachments, Content, Direction, Journal, Receipt, Rewrite, Step,
};
use serde::{Deserialize, Serialize};

use super::protocol::{Change, Edit, Edited, EditionName, History, Travel};
use super::{Studio, files};
use crate::Result;
use crate::signals::Network;

/// How often an edit starts again because its sheet has changed under it, before the page is told to wait.
const ATTEMPTS: usize = 3;

/// What a receipt keeps of an edit's answer.
#[derive(Default, Serialize, Deserialize)]
struct Answer {
    added: Vec<String>,
    hashes: BTreeMap<String, String>,
}

/// Marks a fault that is likely to pass, such as a sheet that is being saved. The page keeps its edit and tries again.
fn passing(problem: Problem) -> Problem {
    problem.with("is_passing", true)
}

/// Whether an edit that was refused with this problem should wait, and be sent again.
pub fn should_wait(problem: &Problem) -> bool {
    problem.kind == Kind::FileLocked || problem.args.contains_key("is_passing")
}

fn receipt(id: Option<&String>, answer: &Answer) -> Option<Receipt> {
    Some(Receipt {
        id: id?.clone(),
        answer: serde_json::to_value(answer).ok()?,
    })
}

fn record_file(record: &Record) -> Result<Rewrite> {
    let after = Content::Bytes(record.to_bytes()?.into());
    Ok(Rewrite {
        file: identity::FILE.to_owned(),
        before: Content::Absent,
        after,
    })
}

/// The files as an edit has them so far.
struct Draft<'a> {
    root: &'a Path,
    /// An error while the game cannot be read, which keeps only its JSON files editable.
    loaded: Result<Arc<Loaded>>,
    files: Vec<Rewrite>,
    sheets: BTreeMap<String, sheets::OpenSheet>,
    remarks: Vec<Problem>,
    /// Loads the game's other variants.
    request: Request,
    /// The record of which card is which, once a change has needed it, with the `notes` applied.
    record: Option<Record>,
    notes: Vec<Note>,
    /// The keys of the cards that have been added to sheets.
    added: Vec<String>,
    /// Set if a sheet is no longer what the game was loaded from.
    is_outdated: bool,
}

impl Studio {
    /// Makes an edit, unless it has been made already.
    pub fn edit(&self, edit: &Edit) -> Result<Edited> {
        let mut journal = self.journal.lock();
        if let Some(answer) = edit.id.as_ref().and_then(|id| journal.answer_to(id)) {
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
        let before = draft.loaded.clone();
        let remarks = draft.remarks.iter().map(Into::into).collect();
        let Answer { mut added, hashes } = draft.commit(edit, &mut journal)?;
        // The next edit must not be worked out from the game as it was.
        self.invalidate();
        drop(journal);

        if edit
            .changes
            .iter()
            .any(|change| matches!(change, Change::Line { .. } | Change::AddList { .. }))
        {
            self.signals.resume_look_ups();
            if let Ok(before) = before {
                let known: HashSet<&String> = before.keys.iter().flatten().chain(&added).collect();
                let loaded = self.loaded(&edition)?;
                let new_keys: Vec<String> = loaded
                    .keys
                    .iter()
                    .flatten()
                    .filter(|key| !known.contains(key))
                    .cloned()
                    .collect();
                added.extend(new_keys);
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
            let mut draft = Draft {
                root: &self.root,
                loaded: self.current(edition),
                files: Vec::new(),
                sheets: BTreeMap::new(),
                remarks: Vec::new(),
                request: self.request(Network::Deferred),
                record: None,
                notes: Vec::new(),
                added: Vec::new(),
                is_outdated: false,
            };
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
    fn current(&self, edition: &EditionName) -> Result<Arc<Loaded>> {
        self.notice_changes();
        let slot = self.edition(edition);
        match slot
            .faults
            .iter()
            .find(|fault| is_broken_file(fault))
            .or(slot.faults.first())
        {
            Some(fault) => Err(passing(fault.clone())),
            None => slot
                .loaded
                .ok_or_else(|| store::conflict(overhand_project::files::GAME_FILE)),
        }
    }

    /// Undoes a step, or redoes one, unless this request has done so already.
    pub fn turn(&self, direction: Direction, travel: &Travel) -> Result<Edited> {
        let mut journal = self.journal.lock();
        let mut outcome = Ok(());
        if travel
            .id
            .as_ref()
            .is_none_or(|id| journal.answer_to(id).is_none())
        {
            outcome = self.turn_once(&mut journal, direction, travel);
        }
        self.invalidate();
        drop(journal);
        outcome.map(|()| self.edited())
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
        let mut notes: Vec<&Note> = journal
            .next(direction)
            .iter()
            .flat_map(|step| &step.notes)
            .collect();
        if direction == Direction::Undo {
            notes.reverse();
        }
        if !notes.is_empty() {
            let loaded = self.current(&self.last_edition())?;
            if let Some(mut record) =
                identity::record_for_editing(&loaded.project, &loaded.game.record)
            {
                for note in notes {
                    record.apply(note, direction);
                }
                attachments.records.push(record_file(&record)?);
            }
        }
        journal.turn(direction, attachments, &merging::merged)
    }

    pub(super) fn history(&self) -> History {
        let journal = self.journal.lock();
        let label = |direction| journal.next(direction).map(|step| step.label.clone());
        History {
            undo: label(Direction::Undo),
            redo: label(Direction::Redo),
        }
    }

    /// For after any change to the files.
    pub(super) fn edited(&self) -> Edited {
        self.invalidate();
        let (revision, history) = (self.signals.revision(), self.history());
        Edited {
            revision,
            history,
            added: Vec::new(),
            hashes: BTreeMap::new(),
            remarks: Vec::new(),
        }
    }
}

impl Draft<'_> {
    fn apply_all(&mut self, changes: &[Change]) -> Result<()> {
        for change in changes {
            self.apply(change.clone())
                .map_err(|problem| self.or_unread_file(problem))?;
        }
        self.close_sheets()?;
        self.check_layout_limits()
    }

    /// A card or deck that seems to have gone may only be in a file that cannot be read just now.
    fn or_unread_file(&self, problem: Problem) -> Problem {
        let seems_gone = problem.kind == Kind::Conflict
            && ["card", "deck"]
                .iter()
                .any(|name| problem.args.contains_key(name));
        let problems = self.loaded.iter().flat_map(|loaded| &loaded.problems);
        match problems
            .filter(|_| seems_gone)
            .find(|other| other.is_error() && is_broken_file(other))
        {
            Some(unread) => passing(unread.clone()),
            None => problem,
        }
    }

    fn commit(self, edit: &Edit, journal: &mut Journal<Note>) -> Result<Answer> {
        let mut answer = Answer {
            added: self.added,
            hashes: BTreeMap::new(),
        };
        for rewrite in &self.files {
            if let Content::Bytes(bytes) = &rewrite.after {
                answer
                    .hashes
                    .insert(rewrite.file.clone(), Digest::of(bytes).to_string());
            }
        }
        let records = self.record.iter().map(record_file).collect::<Result<_>>()?;
        let attachments = Attachments {
            receipt: receipt(edit.id.as_ref(), &answer),
            records,
        };
        let step = Step {
            label: edit.label.clone(),
            merge: edit.merge.clone(),
            rewrites: self.files,
            notes: self.notes,
        };
        journal.commit(step, attachments, &merging::merged)?;
        Ok(answer)
    }

    /// The record of a deck's sheet, as this edit has left it so far.
    fn sheet_record(&mut self, deck: &Deck) -> Option<&SheetRecord> {
        if self.record.is_none() {
            let loaded = self.loaded.as_ref().ok()?;
            self.record = identity::record_for_editing(&loaded.project, &loaded.game.record);
        }
        Some(self.record.as_mut()?.sheet(&deck.lasting.source)?)
    }

    /// Tells the record what has been done to a deck's sheet.
    fn note(&mut self, deck: &Deck, change: SheetChange) {
        if self.sheet_record(deck).is_some()
            && let Some(record) = &mut self.record
        {
            let note = Note {
                sheet: deck.lasting.source.clone(),
                change,
            };
            record.apply(&note, Direction::Redo);
            self.notes.push(note);
        }
    }

    fn apply(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Cell {
                card,
                column,
                value,
                was,
            } => self.cell(&card, &column, &value, was.as_deref()),
            Change::AddCards { deck, after, rows } => self.add_cards(&deck, after.as_deref(), rows),
            Change::DeleteCards { cards } => {
                cards.iter().try_for_each(|card| self.delete_card(card))
            }
            Change::AddColumn {
                deck,
                header,
                copy_of,
            } => self.add_column(&deck, &header, copy_of.as_deref()),
            Change::RenameColumn {
                deck,
                column,
                header,
            } => self.change_column(&deck, &column, Some(&header)),
            Change::DeleteColumn { deck, column } => self.change_column(&deck, &column, None),
            Change::ConvertToCsv { deck } => self.convert(&deck),
            Change::Art {
                card,
                face,
                image,
                focus,
                zoom,
            } => self.art(&card, face.unwrap_or(0), image, focus, zoom),
            Change::Set {
                file,
                path,
                value,
                was,
            } => self.json(&file, &documents::steps(path), Some(&value), was),
            Change::Remove { file, path, was } => {
                self.json(&file, &documents::steps(path), None, was)
            }
            Change::Text { file, text, was } => self.text(&file, text, was.as_deref()),
            Change::Layout {
                id,
                text,
                source,
                was,
            } => self.layout(&id, text, source.as_deref(), was.as_deref()),
            Change::Place { upload } => {
                let files::WaitingUpload { path, file } = files::WaitingUpload::find(&upload)?;
                self.write(file, Content::Stored(path))
            }
            Change::Delete { file } => self.write(&file, Content::Absent),
            Change::CopyTemplate { id } => self.copy_template(&id),
            Change::AddFrames { upload, from, id } => {
                self.add_frames(upload.as_deref(), from.as_deref(), id.as_deref())
            }
            Change::Line {
                deck,
                line,
                was,
                entry,
            } => self.line(&deck, line.as_deref(), was, entry),
            Change::AddList { deck, text } => self.add_list(&deck, &text),
            Change::Retheme {
                upload,
                empty_cells_clear,
            } => self.retheme(&upload, empty_cells_clear == Some(true)),
            Change::DeleteCollection { id } => self.delete_collection(&id),
        }
    }

    fn rewrite(&mut self, file: &str) -> Result<&mut Rewrite> {
        let at = self
            .files
            .iter()
            .position(|rewrite| rewrite.file == file)
            .unwrap_or(self.files.len());
        if at == self.files.len() {
            let before = Content::of(self.root, file)?;
            self.files.push(Rewrite {
                file: file.to_owned(),
                after: before.clone(),
                before,
            });
        }
        Ok(&mut self.files[at])
    }

    fn read(&mut self, file: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.rewrite(file)?.after.bytes()?.map(Into::into))
    }

    fn write(&mut self, file: &str, content: Content) -> Result<()> {
        self.rewrite(file).map(|rewrite| rewrite.after = content)
    }

    fn write_bytes(&mut self, file: &str, bytes: impl Into<Vec<u8>>) -> Result<()> {
        self.write(file, Content::Bytes(bytes.into().into()))
    }

    /// The first of `cards.csv`, `cards-2.csv` and so on that is not there.
    fn free_name(&mut self, file: &str) -> Result<String> {
        files::numbered_names(file)
            .find(|name| self.read(name).is_ok_and(|bytes| bytes.is_none()))
            .ok_or_else(|| store::conflict(file))
    }
}
