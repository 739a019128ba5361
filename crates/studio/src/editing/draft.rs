//! The files as an edit has them so far. Nothing is written until every change has been made here.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use overhand_game::deck::Deck;
use overhand_game::identity::{self, Note, Record, SheetChange, SheetRecord};
use overhand_game::loaded::{Loaded, is_broken_file};
use overhand_game::reading::confirming::Answer;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Request;
use overhand_store::{self as store, Content, Direction, Rewrite};

use super::art::ArtChange;
use super::as_temporary;
use super::documents::steps;
use super::sheets::OpenWorksheet;
use crate::Result;
use crate::files::{WaitingUpload, numbered_names};
use crate::protocol::Change;

/// The files as an edit has them so far.
pub(super) struct Draft<'a> {
    pub root: &'a Path,
    /// An error while the game cannot be read, which keeps only its JSON files editable.
    loaded: Result<Arc<Loaded>>,
    /// Every file that has been read or written.
    pub files: Vec<Rewrite>,
    /// The sheets that are being changed, by file and worksheet. They join `files` at the end.
    pub sheets: BTreeMap<Place, OpenWorksheet>,
    /// What there is to tell the user of an edit that succeeds.
    pub remarks: Vec<Problem>,
    /// Loads the game's other variants.
    pub request: Request,
    /// The record of which card is which, once a change has needed it, with the `notes` applied.
    pub record: Option<Record>,
    /// What has been done to sheets, by which Undo can turn the record back.
    pub notes: Vec<Note>,
    /// The keys of the cards that have been added to sheets.
    pub added: Vec<String>,
    /// Set if a sheet is no longer what the game was loaded from.
    pub is_outdated: bool,
}

impl<'a> Draft<'a> {
    pub fn new(root: &'a Path, loaded: Result<Arc<Loaded>>, request: Request) -> Self {
        Self {
            root,
            loaded,
            files: Vec::new(),
            sheets: BTreeMap::new(),
            remarks: Vec::new(),
            request,
            record: None,
            notes: Vec::new(),
            added: Vec::new(),
            is_outdated: false,
        }
    }

    /// The game as it was before the edit, or why it cannot be read.
    pub fn game(&self) -> Result<Arc<Loaded>> {
        self.loaded.clone()
    }

    pub fn apply_all(&mut self, changes: &[Change]) -> Result<()> {
        for change in changes {
            if let Err(problem) = self.apply(change.clone()) {
                return Err(self.blame_unread_file(problem));
            }
        }
        self.close_sheets()?;
        self.check_layout_limits()
    }

    /// A card or deck that seems to have gone may only be in a file that cannot be read just now. Gives that file's
    /// problem if so, and else the same problem.
    fn blame_unread_file(&self, problem: Problem) -> Problem {
        let is_of_card_or_deck =
            problem.args.contains_key("card") || problem.args.contains_key("deck");
        if problem.kind == Kind::Conflict
            && is_of_card_or_deck
            && let Ok(loaded) = &self.loaded
        {
            for other in &loaded.problems {
                if other.is_error() && is_broken_file(other) {
                    return as_temporary(other.clone());
                }
            }
        }
        problem
    }

    fn apply(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Cell {
                card,
                column,
                value,
                was,
            } => self.change_cell(&card, &column, &value, was.as_deref()),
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
            Change::AddDeck { name, values, rows } => self.add_deck(&name, values, rows),
            Change::ChangeDeck { deck, values } => self.change_deck(&deck, values),
            Change::RemoveDeck { deck } => self.remove_deck(&deck),
            Change::SetPart {
                table,
                column,
                part,
            } => self.give_part(&table, &column, &part),
            Change::SetHeader { table, row } => self.answer(&Answer::Header { table: &table, row }),
            Change::SetDeck { table, is_deck } => self.answer(&Answer::Deck {
                table: &table,
                is_deck,
            }),
            Change::AcceptReading => self.answer(&Answer::Accepted),
            Change::ConvertToCsv { deck } => self.convert_to_csv(&deck),
            Change::Art {
                card,
                face,
                image,
                focus,
                zoom,
            } => self.change_art(&card, face.unwrap_or(0), ArtChange::new(image, focus, zoom)),
            Change::Set {
                file,
                path,
                value,
                was,
            } => self.change_json(&file, &steps(path), Some(&value), was),
            Change::Remove { file, path, was } => self.change_json(&file, &steps(path), None, was),
            Change::Text { file, text, was } => self.replace_text(&file, text, was.as_deref()),
            Change::Layout {
                id,
                text,
                source,
                was,
            } => self.replace_layout(&id, text, source.as_deref(), was.as_deref()),
            Change::Place { upload } => {
                let upload = WaitingUpload::find(&upload)?;
                self.write(upload.file, Content::Stored(upload.path))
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
            } => self.change_line(&deck, line.as_deref(), was, entry),
            Change::AddList { deck, text } => self.add_list(&deck, &text),
            Change::Retheme {
                upload,
                empty_cells_clear,
            } => self.retheme(&upload, empty_cells_clear.unwrap_or_default()),
            Change::DeleteCollection { id } => self.delete_collection(&id),
        }
    }

    /// The record of a deck's sheet, as this edit has left it so far.
    pub fn sheet_record(&mut self, deck: &Deck) -> Option<&SheetRecord> {
        if self.record.is_none() {
            let loaded = self.loaded.as_ref().ok()?;
            self.record = identity::record_for_editing(&loaded.project, &loaded.game.record);
        }
        Some(self.record.as_mut()?.sheet(&deck.lasting.source)?)
    }

    /// Tells the record what has been done to a deck's sheet.
    pub fn note(&mut self, deck: &Deck, change: SheetChange) {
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

    /// A file's entry in the draft. The first call for a file reads it from the disk.
    fn rewrite_of(&mut self, file: &str) -> Result<&mut Rewrite> {
        if let Some(index) = self.files.iter().position(|rewrite| rewrite.file == file) {
            return Ok(&mut self.files[index]);
        }
        let before = Content::of(self.root, file)?;
        let index = self.files.len();
        self.files.push(Rewrite {
            file: file.to_owned(),
            after: before.clone(),
            before,
        });
        Ok(&mut self.files[index])
    }

    /// A file as this edit has left it so far, or none if there is no such file.
    pub fn read(&mut self, file: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.rewrite_of(file)?.after.bytes()?.map(Into::into))
    }

    /// The text of all these files, joined, for a search of what they mention.
    pub fn joined_text<'f>(&mut self, files: impl Iterator<Item = &'f str>) -> Result<String> {
        let mut text = String::new();
        for file in files {
            text += &String::from_utf8_lossy(&self.read(file)?.unwrap_or_default());
        }
        Ok(text)
    }

    pub fn write(&mut self, file: &str, content: Content) -> Result<()> {
        self.rewrite_of(file)?.after = content;
        Ok(())
    }

    pub fn write_bytes(&mut self, file: &str, bytes: impl Into<Vec<u8>>) -> Result<()> {
        self.write(file, Content::Bytes(bytes.into().into()))
    }

    /// The first of `cards.csv`, `cards-2.csv` and so on that is not there.
    pub fn free_name(&mut self, file: &str) -> Result<String> {
        for name in numbered_names(file) {
            if let Ok(None) = self.read(&name) {
                return Ok(name);
            }
        }
        Err(store::conflict(file))
    }
}
