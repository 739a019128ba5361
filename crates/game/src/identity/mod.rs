//! The lasting identity of each card and column, which outlives renames, edits and sorting in any program.
//!
//! Nothing is added to the user's sheet. A record in the game's `state` folder has the sheet as it last looked, with a
//! key for each row, and each load matches the sheet against it. A card's key is its deck's key, a slash and its row's
//! key; both are the ids that they had when they were first seen.

mod following;
pub mod matching;
mod named_art;
mod notes;
mod record;
mod renames;
mod shown;
mod stand_ins;

use std::collections::{BTreeSet, HashMap, HashSet};

use overhand_problem::Problem;
use overhand_project::files::shown;
use overhand_project::settings::Settings;
use overhand_project::{Project, names};
use overhand_sheet::{Part, is_filler};
use overhand_store as store;

use crate::Result;
use crate::assets::Files;
use crate::deck::Deck;

pub use following::id_of_cells;
pub use notes::{Note, SheetChange};
pub use record::{FILE, GivenColor, Record, RowRecord, SheetRecord};

use named_art::NamedArt;
use record::DeckRecord;

const LARGEST_FILE: u64 = 1 << 30;

/// The record as it is on the disk, with the sheets that a loaded game has as that game saw them. None if the file
/// cannot be read.
pub fn record_for_editing(project: &Project, loaded: &Record) -> Option<Record> {
    let Some(bytes) = read_file(project).ok()? else {
        return Some(loaded.clone());
    };
    let mut record = Record::parse(FILE, &bytes).ok()?;
    for sheet in &loaded.sheets {
        match record.sheet(&sheet.source) {
            Some(known) => known.clone_from(sheet),
            None => record.sheets.push(sheet.clone()),
        }
    }
    Some(record)
}

/// The record, while a game is being loaded.
pub struct Identities {
    /// The record, with what this load has learnt so far.
    pub record: Record,
    /// The file as it was read, or none if there was none.
    bytes: Option<Vec<u8>>,
    is_changed: bool,
    /// False for a pack, which has its keys inside, and for a file that cannot be read, which must not be replaced.
    can_be_saved: bool,
}

/// How a load treats the sheets that it reads.
#[derive(Clone, Copy)]
pub struct Following {
    /// Whether these are the game's own decks, so that a sheet which is new here may be an old one renamed.
    pub are_own_decks: bool,
    /// Whether the rows that are not printed stay in their decks, for the studio to show.
    pub keeps_left_out: bool,
}

fn read_file(project: &Project) -> Result<Option<Vec<u8>>> {
    let path = project.home.join(FILE);
    if project.is_pack || !store::exists(&path) {
        return Ok(None);
    }
    store::read(&path, &shown(&path), LARGEST_FILE).map(Some)
}

impl Identities {
    /// Call this before the sheets are read, so that the record is never newer than they are.
    pub fn read(project: &Project, problems: &mut Vec<Problem>) -> Self {
        let mut identities = Self {
            record: Record::default(),
            bytes: None,
            is_changed: false,
            can_be_saved: !project.is_pack,
        };
        let outcome = read_file(project).and_then(|bytes| {
            if let Some(bytes) = &bytes {
                identities.record =
                    Record::parse(&project.folder.name_of(&project.home.join(FILE)), bytes)?;
            }
            identities.bytes = bytes;
            Ok(())
        });
        if let Err(problem) = outcome {
            identities.can_be_saved = false;
            problems.push(problem);
        }
        identities
    }

    /// Saves what has been learnt, unless another run has got there first or the sheets have moved on again.
    /// A folder that cannot be written to is no error: its cards then go by their ids.
    pub fn save(&self, project: &Project) {
        if !self.is_changed || !self.can_be_saved {
            return;
        }
        let _turn = store::turn_to_rewrite();
        let is_current = read_file(project).is_ok_and(|bytes| bytes == self.bytes)
            && !project.folder.has_changed();
        if is_current
            && let (Ok(path), Ok(bytes)) =
                (store::inside(&project.home, FILE), self.record.to_bytes())
        {
            _ = store::replace(&path, &bytes);
        }
    }

    /// Replaces the colours that the game's types have been given.
    pub fn set_colors(&mut self, colors: Vec<GivenColor>) {
        self.is_changed |= self.record.colors != colors;
        self.record.colors = colors;
    }

    /// Gives every deck, row and column its lasting identity.
    pub fn follow(
        &mut self,
        decks: &mut [Deck],
        settings: &Settings,
        how: Following,
        problems: &mut Vec<Problem>,
    ) {
        let before = self.record.sheets.clone();
        let variants = settings
            .base
            .get("variants")
            .map(|json| json.to_value().to_string())
            .unwrap_or_default();
        let mut sources: BTreeSet<String> = decks
            .iter()
            .map(|deck| deck.lasting.source.clone())
            .collect();
        // A deck that is switched off may come back, so no look-alike takes its record.
        for sheet in &self.record.sheets {
            let mut ids = settings.decks_off.iter().filter_map(|off| off.id.as_ref());
            if ids.any(|id| sheet.decks.iter().any(|known| known.id == *id)) {
                sources.insert(sheet.source.clone());
            }
        }
        for deck in decks.iter() {
            if self.record.sheet(&deck.lasting.source).is_none() {
                let earlier = if how.are_own_decks {
                    self.take_earlier(deck, &sources, &variants)
                } else {
                    None
                };
                let source = deck.lasting.source.clone();
                self.record.sheets.push(SheetRecord {
                    source,
                    ..earlier.unwrap_or_default()
                });
            }
        }
        self.give_deck_keys(decks, how.are_own_decks, &variants);
        for deck in decks {
            let Some(sheet) = self.record.sheet(&deck.lasting.source) else {
                continue;
            };
            sheet.pass_to_present_reader(&deck.table);
            let kept_rows = following::follow(sheet, deck);
            if !how.keeps_left_out {
                continue;
            }
            let reported: HashSet<Problem> = problems
                .iter()
                .filter(|problem| problem.is_error())
                .cloned()
                .collect();
            for kept in kept_rows {
                deck.table.rows.push(kept.row);
                deck.identities.push(kept.identity);
                if !reported.contains(&kept.problem) {
                    problems.push(kept.problem);
                }
            }
        }
        self.is_changed |= before != self.record.sheets;
    }

    /// The record of a sheet that is no longer read and has mostly this deck's cards, as after a file or a worksheet
    /// has been renamed. It stays where it is too if a variant may still read that sheet.
    fn take_earlier(
        &mut self,
        deck: &Deck,
        in_use: &BTreeSet<String>,
        variants: &str,
    ) -> Option<SheetRecord> {
        let mut best = None;
        let mut best_count = 0;
        for (at, sheet) in self.record.sheets.iter().enumerate() {
            if !in_use.contains(&sheet.source)
                && let Some(count) = sheet.cards_shared_with(&deck.table)
                && count >= best_count
            {
                best = Some(at);
                best_count = count;
            }
        }
        let best = best?;
        let file = self.record.sheets[best]
            .source
            .split('!')
            .next()
            .unwrap_or_default();
        if variants.contains(file) {
            return Some(self.record.sheets[best].clone());
        }
        Some(self.record.sheets.remove(best))
    }

    /// A deck keeps its key when its id changes, as when a workbook gains a second worksheet.
    fn give_deck_keys(&mut self, decks: &mut [Deck], are_own_decks: bool, variants: &str) {
        let readers: BTreeSet<[String; 2]> = decks
            .iter()
            .map(|deck| [deck.lasting.source.clone(), deck.id.clone()])
            .collect();
        let mut taken = names::Unique::default();
        for deck in decks.iter_mut() {
            let Some(sheet) = self.record.sheet(&deck.lasting.source) else {
                continue;
            };
            let is_abandoned = |known: &DeckRecord| {
                are_own_decks
                    && !readers.contains(&[deck.lasting.source.clone(), known.id.clone()])
                    && !variants.contains(&format!("\"id\":\"{}\"", known.id))
            };
            let own = sheet.decks.iter().position(|known| known.id == deck.id);
            if let Some(at) = own.or_else(|| sheet.decks.iter().position(is_abandoned)) {
                sheet.decks[at].id.clone_from(&deck.id);
                deck.lasting.key = taken.take(&sheet.decks[at].key);
            }
        }
        for deck in decks.iter_mut().filter(|deck| deck.lasting.key.is_empty()) {
            deck.lasting.key = taken.take(&deck.id);
            if let Some(sheet) = self.record.sheet(&deck.lasting.source) {
                sheet.decks.push(DeckRecord {
                    id: deck.id.clone(),
                    key: deck.lasting.key.clone(),
                });
            }
        }
    }

    /// Lets what was found by a card's name or id outlive a rename: its file in `art`, and its use as a back.
    /// `are_names_passing` is set in the studio, where a name may be half typed.
    pub fn follow_names(
        &mut self,
        decks: &mut [Deck],
        settings: &Settings,
        files: &Files,
        are_names_passing: bool,
    ) {
        let backs = names_of_backs(decks, settings);
        for deck in decks {
            let name_column = deck.column(Part::Name);
            let Some(sheet) = self.record.sheet(&deck.lasting.source) else {
                continue;
            };
            let named_art = NamedArt::new(sheet, files, are_names_passing);
            let mut records: HashMap<String, &mut RowRecord> = sheet
                .rows
                .iter_mut()
                .map(|row| (row.key.clone(), row))
                .collect();
            for (identity, row) in deck.identities.iter_mut().zip(&deck.table.rows) {
                let Some(record) = records.get_mut(&identity.key) else {
                    continue;
                };
                let name = name_column.map_or("", |at| &row.cells[at].text);
                let art = named_art.choose(&identity.id, name, record.art.as_deref());

                let own_id = Some(identity.id.to_lowercase()).filter(|id| backs.contains(id));
                let back_id =
                    own_id.or_else(|| record.back_id.clone().filter(|id| backs.contains(id)));

                self.is_changed |= record.art != art.kept || record.back_id != back_id;
                identity.art = art.shown;
                identity.back_id.clone_from(&back_id);
                record.art = art.kept;
                record.back_id = back_id;
            }
        }
    }
}

/// Everything that a cell or `game.json` names as a back, in the forms that an id may have.
fn names_of_backs(decks: &[Deck], settings: &Settings) -> HashSet<String> {
    let mut texts: BTreeSet<&str> = BTreeSet::new();
    let by_type = settings
        .layout("back_by_type")
        .into_iter()
        .flat_map(|json| json.members());
    for json in by_type
        .map(|member| &member.value)
        .chain(settings.layout("back_default"))
    {
        texts.extend(json.string().ok());
    }
    for deck in decks {
        texts.extend(deck.settings.back.as_ref().map(|back| &*back.text));
        if let Some(at) = deck.column(Part::Back) {
            texts.extend(deck.table.rows.iter().map(|row| &*row.cells[at].text));
        }
    }
    texts.retain(|text| !is_filler(text));
    texts
        .into_iter()
        .flat_map(|text| [text.to_lowercase(), names::slug(text)])
        .collect()
}
