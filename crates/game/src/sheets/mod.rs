//! The game's sheets, read into decks of rows that each have an id.

pub mod art;
mod combine;
mod ids;
mod images;
mod linked;
pub mod packed;
mod renamed;
mod tables;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::names::Unique;
use overhand_project::settings::keys::PACKED_CARDS;
use overhand_project::settings::{DeckSettings, Mention, Settings};
use overhand_project::{Project, names};
use overhand_sheet::{EXTENSIONS, MAX_COPIES, MAX_FILE_BYTES, Options, Table, Workbook, key_of};
use overhand_template::Fields;

use crate::Result;
use crate::deck::{Deck, Lasting, Origin, is_meant};
use crate::identity::{Following, Identities, Record};

pub use tables::is_pointer;

/// What a load asks of the sheets.
#[derive(Clone, Copy)]
pub struct Wishes<'a> {
    /// Reaches worksheets that would be skipped otherwise.
    pub worksheets: &'a [String],
    pub has_effects: bool,
    pub following: Following,
}

/// All that the game's sheets hold, in every language.
pub struct Sheets {
    pub decks: Vec<Deck>,
    /// The look-up tables.
    pub tables: Fields,
    /// The files that they were read from.
    pub files: Vec<PathBuf>,
    /// For a pack, the file of each picture by its [`packed::picture_key`].
    pub pictures: BTreeMap<String, String>,
}

struct Reader<'a> {
    project: &'a Project,
    settings: &'a Settings,
    /// How the sheets last looked. It is lent by the load's [`Identities`] while the decks are read.
    record: Record,
    has_effects: bool,
    /// By the name typed, so that a linked sheet is fetched once.
    files: BTreeMap<String, (String, Arc<[u8]>)>,
    paths: Vec<PathBuf>,
    problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    fn file(&mut self, sheet: &Mention, options: Options) -> Result<Workbook> {
        if !self.files.contains_key(&sheet.text) {
            let (name, bytes) = if overhand_fetch::is_url(&sheet.text) {
                let linked = self.project.links.sheet(&sheet.text)?;
                self.problems.extend(linked.stale);
                ("linked sheet".to_owned(), linked.bytes)
            } else {
                let path = self
                    .project
                    .find(&sheet.text, EXTENSIONS)
                    .map_err(|fault| fault.at(sheet.place.clone()))?;
                let name = self.project.folder.name_of(&path);
                let bytes = overhand_store::read(&path, &name, MAX_FILE_BYTES as u64)?;
                self.paths.push(path);
                (name, bytes)
            };
            self.files.insert(sheet.text.clone(), (name, bytes.into()));
        }
        let (name, bytes) = &self.files[&sheet.text];
        overhand_sheet::read(
            name,
            bytes,
            &Options {
                has_effects: self.has_effects,
                ..options
            },
        )
    }

    /// An entry's usual decks, and then each worksheet among `names` that is not one of them, marked as an extra.
    /// The usual decks are left out if only extras are named.
    fn usual_and_named(
        &mut self,
        entry: &DeckSettings,
        names: &[String],
    ) -> Vec<Result<(Workbook, bool)>> {
        let mut usual = match self.decks(entry, None) {
            Ok(workbook) => workbook,
            Err(problem) => return vec![Err(problem)],
        };
        let mut wants_usual = names.is_empty();
        let mut extras = BTreeMap::new();
        for name in names {
            if deck_ids(entry, &usual)
                .zip(&usual.decks)
                .any(|(id, table)| is_meant(name, &id, table))
            {
                wants_usual = true;
            } else {
                extras.insert(name.trim().to_lowercase(), name);
            }
        }
        let mut reads = Vec::new();
        if wants_usual {
            let is_extra = |place: &Place| {
                place
                    .worksheet
                    .as_ref()
                    .is_some_and(|own| extras.contains_key(&own.to_lowercase()))
            };
            usual
                .problems
                .retain(|problem| !problem.place.as_ref().is_some_and(is_extra));
            reads.push(Ok((usual, false)));
        }
        for name in extras.into_values() {
            reads.push(
                self.decks(entry, Some(name))
                    .map(|workbook| (workbook, true)),
            );
        }
        reads
    }

    /// `wanted` reaches a worksheet that would be skipped otherwise.
    fn decks(&mut self, deck: &DeckSettings, wanted: Option<&str>) -> Result<Workbook> {
        if let Some(folder) = &deck.images {
            return Ok(Workbook {
                decks: vec![images::table(self.project, folder)?],
                ..Workbook::default()
            });
        }
        let Some(sheet) = &deck.sheet else {
            let axes = deck.combine.as_ref().ok_or_else(|| {
                let problem = Problem::error(Kind::MissingFile, "this deck has no spreadsheet");
                problem
                    .hint("put cards.csv in the folder, or name the deck's `sheet`")
                    .at(deck.place.clone())
            })?;
            return Ok(Workbook {
                decks: vec![combine::table(None, axes, &deck.parts)?],
                ..Workbook::default()
            });
        };
        let is_axis = |name: &str| {
            deck.combine
                .iter()
                .flat_map(combine::columns)
                .any(|column| key_of(column) == key_of(name))
        };
        let parts = deck
            .parts
            .iter()
            .filter(|choice| !is_axis(&choice.column))
            .cloned()
            .collect();
        let worksheet = deck.worksheet.clone().or(wanted.map(str::to_owned));
        let options = Options {
            worksheet,
            header_row: deck.header_row,
            parts,
            ..Options::default()
        };
        let mut workbook = self.workbook_through_renames(deck, sheet, options)?;
        if let Some(axes) = &deck.combine {
            for table in &mut workbook.decks {
                *table = combine::table(Some(table), axes, &deck.parts)?;
            }
        }
        Ok(workbook)
    }
}

impl Sheets {
    /// A sheet that cannot be read costs only its own decks.
    pub fn read(
        project: &Project,
        settings: &Settings,
        wishes: Wishes<'_>,
        identities: &mut Identities,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let has_effects = wishes.has_effects;
        let mut reader = Reader {
            project,
            settings,
            record: Record::default(),
            has_effects,
            files: BTreeMap::new(),
            paths: Vec::new(),
            problems,
        };
        let mut sheets = match Mention::under(&settings.json, PACKED_CARDS)? {
            Some(file) => {
                let unpacked = packed::read(project, settings, &file)?;
                identities.record.colors = unpacked.colors;
                let written_out = tables::all(&mut reader, settings, &[]);
                let tables = unpacked.tables.iter().chain(written_out.iter());
                let tables = tables.map(|(name, table)| (name, table.clone())).collect();
                Self {
                    decks: unpacked.decks,
                    tables,
                    files: Vec::new(),
                    pictures: unpacked.pictures,
                }
            }
            None => Self::from_sheets(&mut reader, settings, wishes, identities),
        };
        if let Err(problem) = art::lay_over(project, &mut sheets.decks, reader.problems) {
            reader.problems.push(problem);
        }
        let copies: u64 = sheets
            .decks
            .iter()
            .flat_map(|deck| &deck.table.rows)
            .map(|row| u64::from(row.copies))
            .sum();
        if copies > MAX_COPIES.into() {
            let problem = Problem::error(Kind::TooLarge, "the game has over {limit} copies in all");
            let problem = problem
                .with("limit", MAX_COPIES)
                .hint("split it into several games");
            reader.problems.push(problem.at(settings.place()));
            sheets.decks.clear();
        }
        Ok(sheets)
    }

    fn from_sheets(
        reader: &mut Reader<'_>,
        settings: &Settings,
        wishes: Wishes<'_>,
        identities: &mut Identities,
    ) -> Self {
        let mut reads = Vec::new();
        reader.record = std::mem::take(&mut identities.record);
        for entry in settings.decks.iter().filter(|deck| deck.decklist.is_none()) {
            let names = if settings.decks.len() == 1 && entry.worksheet.is_none() {
                wishes.worksheets
            } else {
                &[]
            };
            reads.extend(
                reader
                    .usual_and_named(entry, names)
                    .into_iter()
                    .map(|read| (entry, read)),
            );
        }
        identities.record = std::mem::take(&mut reader.record);
        let mut following = wishes.following;
        let (mut decks, mut others, mut ids) = (Vec::<Deck>::new(), Vec::new(), Unique::default());
        for (entry, read) in reads {
            let (workbook, is_extra) = match read {
                Ok(read) => read,
                Err(problem) => {
                    reader.problems.push(problem.or_at(&entry.place));
                    continue;
                }
            };
            following.are_own_decks &= !is_extra;
            let file = entry
                .sheet
                .as_ref()
                .and_then(|sheet| reader.files.get(&sheet.text));
            let origin = Origin {
                digest: file.map(|(_, bytes)| Digest::of(bytes)),
                unpacked: 0,
            };
            let wishes: Vec<String> = deck_ids(entry, &workbook).collect();
            let is_alone = wishes.len() == 1 && !is_extra;
            reader.problems.extend(workbook.problems);
            others.extend(workbook.others);
            for (wish, table) in wishes.into_iter().zip(workbook.decks) {
                let wish = if is_extra { worksheet_id(&table) } else { wish };
                let id = ids.take(&wish);
                if id != wish && entry.id.is_some() && is_alone {
                    let problem =
                        Problem::warning(Kind::DuplicateId, "another deck has the id `{id}`")
                            .with("id", wish);
                    reader.problems.push(
                        problem
                            .hint("give each deck its own")
                            .at(entry.place.clone()),
                    );
                }
                let own_name = table
                    .place
                    .worksheet
                    .as_deref()
                    .filter(|_| !is_alone)
                    .map(str::to_owned);
                let name = own_name
                    .or(entry.name.clone())
                    .unwrap_or_else(|| names::title(&id));
                let identities = ids::assign(&table, reader.problems);
                let lasting = Lasting {
                    source: source_of(entry, &id, &table),
                    ..Lasting::default()
                };
                let origin = origin.clone();
                decks.push(Deck {
                    id,
                    name,
                    settings: entry.clone(),
                    table,
                    identities,
                    lasting,
                    origin,
                });
            }
        }
        identities.follow(&mut decks, settings, following, reader.problems);
        let read: Vec<&Table> = decks.iter().map(|deck| &deck.table).collect();
        reader.note_unlisted_worksheets(&read);
        let tables = tables::all(reader, settings, &others);
        Self {
            decks,
            tables,
            files: std::mem::take(&mut reader.paths),
            pictures: BTreeMap::new(),
        }
    }
}

/// Names a table in the record of identities. A renamed worksheet goes by the name that its deck has for it.
fn source_of_table(entry: &DeckSettings, table: &Table) -> String {
    let file = match &entry.sheet {
        // Only a digest, as the link is the key to the sheet.
        Some(link) if overhand_fetch::is_url(&link.text) => {
            Digest::of(link.text.as_bytes()).to_string()
        }
        _ => table.place.file.to_string(),
    };
    match (&entry.worksheet, &table.place.worksheet) {
        (Some(named), Some(_)) if !renamed::is_called(table, named) => format!("{file}!{named}"),
        (_, Some(own)) => format!("{file}!{own}"),
        (_, None) => file,
    }
}

/// Names a deck's table in the record of identities. Decks that filter the same rows have the same one.
fn source_of(entry: &DeckSettings, id: &str, table: &Table) -> String {
    let mut source = source_of_table(entry, table);
    if let Some(axes) = &entry.combine {
        source = format!(
            "{source}!{id}!{}",
            names::short(Digest::of(axes.to_value().to_string().as_bytes()))
        );
    }
    source
}

fn worksheet_id(table: &Table) -> String {
    Some(names::slug(
        table.place.worksheet.as_deref().unwrap_or_default(),
    ))
    .filter(|slug| !slug.is_empty())
    .unwrap_or_else(|| "main".to_owned())
}

/// Several worksheets each go by their own name.
fn deck_ids(entry: &DeckSettings, workbook: &Workbook) -> impl Iterator<Item = String> {
    workbook.decks.iter().map(|table| match &entry.id {
        _ if workbook.decks.len() > 1 => worksheet_id(table),
        Some(id) => id.clone(),
        None if entry.worksheet.is_some() => worksheet_id(table),
        None => "main".to_owned(),
    })
}
