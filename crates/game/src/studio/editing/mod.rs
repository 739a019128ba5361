//! Turns the page's edits into rewritten files, through the journal.

mod designs;
mod documents;
mod layouts;
mod lists;
mod sheets;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use overhand_paint::Digest;
use overhand_problem::Problem;
use overhand_store::{self as store, Content, Rewrite};

use super::protocol::{Change, Edit, Edited, History};
use super::{Studio, files, lock};
use crate::Result;
use crate::loaded::Loaded;

/// The files as an edit has them so far.
struct Draft<'a> {
    root: &'a Path,
    /// An error while the game cannot be read, which keeps only its JSON files editable.
    loaded: Result<Arc<Loaded>>,
    files: Vec<Rewrite>,
    sheets: BTreeMap<String, sheets::OpenSheet>,
    remarks: Vec<Problem>,
}

impl Studio {
    pub fn edit(&self, edit: Edit) -> Result<Edited> {
        let mut journal = lock(&self.journal);
        self.notice_changes();
        let edition = edit.edition.unwrap_or_else(|| self.last_edition());
        let slot = self.slot(&edition);
        let loaded = match (slot.faults.into_iter().next(), slot.loaded) {
            (None, Some(loaded)) => Ok(loaded),
            (fault, _) => Err(fault.unwrap_or_else(|| store::conflict(crate::project::GAME_FILE))),
        };
        let adds_cards = edit
            .changes
            .iter()
            .any(|change| matches!(change, Change::AddCards { .. } | Change::Line { .. } | Change::AddList { .. }));
        let mut draft = Draft {
            root: &self.root,
            loaded: loaded.clone(),
            files: Vec::new(),
            sheets: BTreeMap::new(),
            remarks: Vec::new(),
        };
        edit.changes.into_iter().try_for_each(|change| draft.apply(change))?;
        draft.close_sheets()?;
        draft.check_layout_limits()?;
        let written = draft.files.iter().filter_map(|rewrite| match &rewrite.after {
            Content::Bytes(bytes) => Some((rewrite.file.clone(), Digest::of(bytes).to_string())),
            _ => None,
        });
        let hashes = written.collect();
        journal.commit(&edit.label, edit.merge, draft.files, &documents::reconcile)?;
        drop(journal);

        if adds_cards {
            self.signals.set_stopped(false);
        }
        let mut edited = Edited { hashes, remarks: draft.remarks.iter().map(Into::into).collect(), ..self.edited() };
        if let (true, Ok(before)) = (adds_cards, loaded) {
            let known: HashSet<&String> = before.keys.iter().flatten().collect();
            edited.added =
                self.loaded(&edition)?.keys.iter().flatten().filter(|key| !known.contains(key)).cloned().collect();
        }
        Ok(edited)
    }

    /// Undoes a step, or redoes one.
    pub fn turn(&self, is_undo: bool) -> Result<Edited> {
        let turned = lock(&self.journal).turn(is_undo, &documents::reconcile);
        let edited = self.edited();
        turned.map(|()| edited)
    }

    pub(super) fn history(&self) -> History {
        let [undo, redo] = lock(&self.journal).next().map(|label| label.map(str::to_owned));
        History { undo, redo }
    }

    /// For after any change to the files.
    pub(super) fn edited(&self) -> Edited {
        self.invalidate();
        let (revision, history) = (self.signals.pulse().revision, self.history());
        Edited { revision, history, added: Vec::new(), hashes: BTreeMap::new(), remarks: Vec::new() }
    }
}

impl Draft<'_> {
    fn apply(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Cell { card, column, value, was } => self.cell(&card, &column, &value, was.as_deref()),
            Change::AddCards { deck, after, rows } => self.add_cards(&deck, after.as_deref(), rows),
            Change::DeleteCards { cards } => cards.iter().try_for_each(|card| self.delete_card(card)),
            Change::AddColumn { deck, header, copy_of } => self.add_column(&deck, &header, copy_of.as_deref()),
            Change::RenameColumn { deck, column, header } => self.change_column(&deck, &column, Some(&header)),
            Change::DeleteColumn { deck, column } => self.change_column(&deck, &column, None),
            Change::ConvertToCsv { deck } => self.convert(&deck),
            Change::Art { card, face, image, focus, zoom } => self.art(&card, face.unwrap_or(0), image, focus, zoom),
            Change::Set { file, path, value, was } => self.json(&file, &documents::steps(path), Some(&value), was),
            Change::Remove { file, path, was } => self.json(&file, &documents::steps(path), None, was),
            Change::Text { file, text, was } => self.text(&file, text, was.as_deref()),
            Change::Layout { id, text, source, was } => self.layout(&id, text, source.as_deref(), was.as_deref()),
            Change::Place { upload } => {
                let (path, file) = files::waiting(&upload)?;
                self.write(file, Content::Stored(path))
            }
            Change::Delete { file } => self.write(&file, Content::Absent),
            Change::CopyTemplate { id } => self.copy_template(&id),
            Change::AddFrames { upload, from, id } => {
                self.add_frames(upload.as_deref(), from.as_deref(), id.as_deref())
            }
            Change::Line { deck, line, was, entry } => self.line(&deck, line.as_deref(), was, entry),
            Change::AddList { deck, text } => self.add_list(&deck, &text),
            Change::Retheme { upload, empty_cells_clear } => self.retheme(&upload, empty_cells_clear == Some(true)),
            Change::DeleteCollection { id } => self.delete_collection(&id),
        }
    }

    fn rewrite(&mut self, file: &str) -> Result<&mut Rewrite> {
        let at = self.files.iter().position(|rewrite| rewrite.file == file).unwrap_or(self.files.len());
        if at == self.files.len() {
            let before = Content::of(self.root, file)?;
            self.files.push(Rewrite { file: file.to_owned(), after: before.clone(), before });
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
        files::numbered(file)
            .find(|name| self.read(name).is_ok_and(|bytes| bytes.is_none()))
            .ok_or_else(|| store::conflict(file))
    }
}
