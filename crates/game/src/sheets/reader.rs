//! Reads the tables that one entry of `decks` stands for.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::settings::{DeckSettings, Mention, Settings};
use overhand_project::{Project, names};
use overhand_sheet::{EXTENSIONS, MAX_FILE_BYTES, Options, Table, TableName, Workbook, Worksheets};

use super::{combine, images};
use crate::assets::EmbeddedPictures;
use crate::deck::is_meant;
use crate::identity::Record;
use crate::{Result, messages};

/// Reads one game's sheets, each file only once.
pub(super) struct Reader<'a> {
    pub project: &'a Project,
    pub settings: &'a Settings,
    /// How the sheets last looked. The load's identities lend it while the decks are read.
    pub record: Record,
    pub has_effects: bool,
    /// The files that have been read, by the name or link that `game.json` has for each.
    pub files: BTreeMap<String, SheetFile>,
    /// Where those are that lie on the disk.
    pub paths: Vec<PathBuf>,
    /// The cells in them whose formulas' results are out of date.
    pub stale_cells: HashSet<Place>,
    pub problems: &'a mut Vec<Problem>,
}

pub(super) struct SheetFile {
    /// What problems call it.
    name: String,
    bytes: Arc<[u8]>,
    /// The worksheets that have been read together with all the others, in lower case.
    read_in_full: HashSet<String>,
    unpacked: Option<Worksheets>,
}

impl SheetFile {
    fn new(name: String, bytes: Arc<[u8]>) -> Self {
        Self {
            name,
            bytes,
            read_in_full: HashSet::new(),
            unpacked: None,
        }
    }

    /// Reading one worksheet gives all the others as look-up tables, so two readings give every one. After those, a
    /// table whose place is settled is read alone, and a workbook of many decks is not read whole for each.
    fn read(&mut self, options: &Options) -> Result<Workbook> {
        let is_settled = options.header_row.is_some() || options.table.is_some();
        if options.worksheet.is_some() && is_settled && self.read_in_full.len() >= 2 {
            let unpacked = match &self.unpacked {
                Some(unpacked) => unpacked,
                None => self
                    .unpacked
                    .insert(Worksheets::open(&self.name, &self.bytes)?),
            };
            return unpacked.read_alone(options);
        }
        let workbook = overhand_sheet::read(&self.name, &self.bytes, options)?;
        if let Some(name) = &options.worksheet {
            self.read_in_full.insert(name.trim().to_lowercase());
        }
        Ok(workbook)
    }
}

/// Tables that were read for one entry.
pub(super) struct Reading {
    pub workbook: Result<Workbook>,
    /// Set for a worksheet that is no deck of the game, and is read only because `--sheet` names it.
    pub is_extra: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        project: &'a Project,
        settings: &'a Settings,
        has_effects: bool,
        problems: &'a mut Vec<Problem>,
    ) -> Self {
        Self {
            project,
            settings,
            record: Record::default(),
            has_effects,
            files: BTreeMap::new(),
            paths: Vec::new(),
            stale_cells: HashSet::new(),
            problems,
        }
    }

    /// Reads a file or a link as a workbook.
    pub fn file(&mut self, sheet: &Mention, mut options: Options) -> Result<Workbook> {
        let file = match self.files.remove(&sheet.text) {
            Some(file) => file,
            None => self.fetch_or_read(sheet)?,
        };
        let file = self.files.entry(sheet.text.clone()).or_insert(file);
        options.has_effects = self.has_effects;
        let workbook = file.read(&options)?;
        EmbeddedPictures::of(self.project).unpack(&workbook, &file.bytes);
        self.stale_cells.extend(stale_cells(&workbook));
        Ok(workbook)
    }

    fn fetch_or_read(&mut self, sheet: &Mention) -> Result<SheetFile> {
        if overhand_fetch::is_url(&sheet.text) {
            let linked = self.project.links.sheet(&sheet.text)?;
            if let Some(warning) = linked.stale {
                self.problems.push(warning);
            }
            return Ok(SheetFile::new(
                "linked sheet".to_owned(),
                linked.bytes.into(),
            ));
        }
        let path = self
            .project
            .find(&sheet.text, EXTENSIONS)
            .map_err(|problem| problem.at(sheet.place.clone()))?;
        let name = self.project.folder.name_of(&path);
        let bytes = overhand_store::read(&path, &name, MAX_FILE_BYTES as u64)?;
        self.paths.push(path);
        Ok(SheetFile::new(name, bytes.into()))
    }

    /// The digest of an entry's sheet, once that has been read.
    pub fn digest_of(&self, entry: &DeckSettings) -> Option<Digest> {
        let file = self.files.get(&entry.sheet.as_ref()?.text)?;
        Some(Digest::of(&file.bytes))
    }

    /// An entry's usual decks, and then each worksheet among `names` that is not one of them. The usual decks are left
    /// out if only other worksheets are named.
    pub fn usual_and_named(&mut self, entry: &DeckSettings, names: &[String]) -> Vec<Reading> {
        let mut usual = match self.decks(entry, None) {
            Ok(workbook) => workbook,
            Err(problem) => {
                return vec![Reading {
                    workbook: Err(problem),
                    is_extra: false,
                }];
            }
        };
        let ids = deck_ids(entry, &usual);
        let mut wants_usual = names.is_empty();
        let mut extras = BTreeMap::new();
        for name in names {
            if ids
                .iter()
                .zip(&usual.decks)
                .any(|(id, table)| is_meant(name, id, table))
            {
                wants_usual = true;
            } else {
                extras.insert(name.trim().to_lowercase(), name);
            }
        }

        let mut readings = Vec::new();
        if wants_usual {
            // A worksheet that is read after all is not reported as skipped.
            usual.problems.retain(|problem| {
                let worksheet = problem
                    .place
                    .as_ref()
                    .and_then(|place| place.worksheet.as_ref());
                worksheet.is_none_or(|name| !extras.contains_key(&name.to_lowercase()))
            });
            readings.push(Reading {
                workbook: Ok(usual),
                is_extra: false,
            });
        }
        for name in extras.into_values() {
            readings.push(Reading {
                workbook: self.decks(entry, Some(name)),
                is_extra: true,
            });
        }
        readings
    }

    /// An entry's tables. `wanted` reaches a worksheet that would be skipped otherwise.
    fn decks(&mut self, entry: &DeckSettings, wanted: Option<&str>) -> Result<Workbook> {
        if let Some(folder) = &entry.images {
            return Ok(workbook_of(images::table(
                self.project,
                folder,
                self.problems,
            )?));
        }
        let Some(sheet) = &entry.sheet else {
            let Some(axes) = &entry.combine else {
                return Err(
                    Problem::error(Kind::MissingFile, messages::deck_has_no_sheet())
                        .hint(messages::name_a_sheet())
                        .at(entry.place.clone()),
                );
            };
            return Ok(workbook_of(combine::table(None, axes, &entry.parts)?));
        };

        let mut parts = entry.parts.clone();
        if let Some(axes) = &entry.combine {
            parts.retain(|choice| !combine::adds_column(axes, &choice.column));
        }
        let options = Options {
            worksheet: entry.worksheet.clone().or(wanted.map(str::to_owned)),
            table: entry.table.clone(),
            is_sideways: entry.is_sideways,
            header_row: entry.header_row,
            parts,
            ..Options::default()
        };
        let mut workbook = self.workbook_through_renames(entry, sheet, options)?;
        if let Some(axes) = &entry.combine {
            for table in &mut workbook.decks {
                *table = combine::table(Some(table), axes, &entry.parts)?;
            }
        }
        Ok(workbook)
    }
}

fn stale_cells(workbook: &Workbook) -> Vec<Place> {
    let mut places = Vec::new();
    for table in workbook.decks.iter().chain(&workbook.others) {
        let cells = table.rows.iter().flat_map(|row| &row.cells);
        places.extend(
            cells
                .filter(|cell| cell.is_stale())
                .map(|cell| table.place_of(cell)),
        );
    }
    places
}

fn workbook_of(table: Table) -> Workbook {
    Workbook {
        decks: vec![table],
        ..Workbook::default()
    }
}

/// A table's title, or else its worksheet's name.
pub(crate) fn own_name(table: &Table) -> Option<&str> {
    match &table.reading.name {
        Some(TableName::Title(title)) => Some(title),
        _ => table.place.worksheet.as_deref(),
    }
}

/// The id of a deck that goes by its table's title or its worksheet's name.
pub(crate) fn worksheet_id(table: &Table) -> String {
    let slug = names::slug(own_name(table).unwrap_or_default());
    if slug.is_empty() {
        "main".to_owned()
    } else {
        slug
    }
}

/// The id that each of an entry's decks asks for. Several worksheets each go by their own name.
pub(super) fn deck_ids(entry: &DeckSettings, workbook: &Workbook) -> Vec<String> {
    let mut ids = Vec::new();
    for table in &workbook.decks {
        ids.push(match &entry.id {
            _ if workbook.decks.len() > 1 => worksheet_id(table),
            Some(id) => id.clone(),
            None if entry.worksheet.is_some() || entry.table.is_some() => worksheet_id(table),
            None => "main".to_owned(),
        });
    }
    ids
}
