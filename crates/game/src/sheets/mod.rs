//! The game's sheets, read into decks of rows that each have an id.

pub mod art;
mod combine;
mod ids;
mod images;
pub mod kept;
mod linked;
pub mod packed;
mod reader;
mod renamed;
mod tables;
mod unkept;

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::names::Unique;
use overhand_project::settings::keys::PACKED_CARDS;
use overhand_project::settings::{DeckSettings, Mention, Settings};
use overhand_project::{Project, names};
use overhand_sheet::{MAX_COPIES, Options, Table, TableName, Workbook};
use overhand_template::Fields;

use crate::deck::{Deck, Lasting, Origin};
use crate::identity::{Following, Identities};
use crate::{Result, messages};

use reader::{Reader, deck_ids};
pub(crate) use reader::{own_name, worksheet_id};
pub(crate) use renamed::is_called;
pub use tables::is_pointer;

/// What a load asks of the sheets.
#[derive(Clone, Copy)]
pub(crate) struct SheetOptions<'a> {
    /// The worksheets that `--sheet` names, which are read even if they would be skipped otherwise.
    pub worksheets: &'a [String],
    pub has_effects: bool,
    pub following: Following,
}

/// All that the game's sheets hold, in every language.
pub(crate) struct Sheets {
    pub decks: Vec<Deck>,
    /// The look-up tables.
    pub tables: Fields,
    /// The files that they were read from.
    pub files: Vec<PathBuf>,
    /// The cells whose formulas' results are out of date.
    pub stale_cells: HashSet<Place>,
    /// For a pack, the file of each picture by its [`crate::assets::picture_key`].
    pub pictures: BTreeMap<String, String>,
}

/// The decks that have been read so far.
#[derive(Default)]
struct Gathered {
    decks: Vec<Deck>,
    ids: Unique,
    /// The worksheets that are no decks.
    others: Vec<Table>,
}

impl Sheets {
    /// A sheet that cannot be read costs only its own decks.
    pub fn read(
        project: &Project,
        settings: &Settings,
        options: SheetOptions<'_>,
        identities: &mut Identities,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let mut reader = Reader::new(project, settings, options.has_effects, problems);
        let mut sheets = match Mention::under(&settings.json, PACKED_CARDS)? {
            Some(file) => Self::from_pack(&mut reader, &file, identities)?,
            None => Self::from_sheets(&mut reader, options, identities),
        };
        if let Err(problem) = art::lay_over(project, &mut sheets.decks, problems) {
            problems.push(problem);
        }

        let rows = sheets.decks.iter().flat_map(|deck| &deck.table.rows);
        let copies: u64 = rows.map(|row| u64::from(row.copies)).sum();
        if copies > MAX_COPIES.into() {
            let problem = Problem::error(Kind::TooLarge, messages::too_many_copies(MAX_COPIES))
                .hint(messages::split_the_game())
                .at(settings.place());
            problems.push(problem);
            sheets.decks.clear();
        }
        Ok(sheets)
    }

    fn from_pack(
        reader: &mut Reader<'_>,
        file: &Mention,
        identities: &mut Identities,
    ) -> Result<Self> {
        let unpacked = packed::read(reader.project, reader.settings, file)?;
        identities.record.colors = unpacked.colors;
        let written_out = tables::all(reader, &[]);
        let tables = unpacked.tables.iter().chain(written_out.iter());
        Ok(Self {
            decks: unpacked.decks,
            tables: tables.map(|(name, table)| (name, table.clone())).collect(),
            files: Vec::new(),
            stale_cells: HashSet::new(),
            pictures: unpacked.pictures,
        })
    }

    fn from_sheets(
        reader: &mut Reader<'_>,
        options: SheetOptions<'_>,
        identities: &mut Identities,
    ) -> Self {
        let settings = reader.settings;
        let mut following = options.following;
        let mut gathered = Gathered::default();
        reader.record = std::mem::take(&mut identities.record);
        for entry in settings.decks.iter().filter(|deck| deck.decklist.is_none()) {
            let reads_whole_workbook = settings.decks.len() == 1 && entry.worksheet.is_none();
            let names = if reads_whole_workbook {
                options.worksheets
            } else {
                &[]
            };
            for reading in reader.usual_and_named(entry, names) {
                match reading.workbook {
                    Ok(workbook) => {
                        following.are_own_decks &= !reading.is_extra;
                        gathered.add(reader, entry, workbook, reading.is_extra);
                    }
                    Err(problem) => reader.problems.push(problem.or_at(&entry.place)),
                }
            }
        }
        if reader.project.bare_file.is_none() {
            for deck in &gathered.decks {
                reader.note_guessed_parts(deck, following.keeps_left_out);
            }
            reader.warn_of_former_decks(&gathered.others);
        }
        identities.record = std::mem::take(&mut reader.record);

        let mut decks = gathered.decks;
        identities.follow(&mut decks, settings, following, reader.problems);
        if options.worksheets.is_empty() {
            reader.note_unlisted_tables(&decks, &gathered.others);
        }
        Self {
            decks,
            tables: tables::all(reader, &gathered.others),
            files: std::mem::take(&mut reader.paths),
            stale_cells: std::mem::take(&mut reader.stale_cells),
            pictures: BTreeMap::new(),
        }
    }
}

impl Gathered {
    /// Makes a deck of each of the workbook's tables of cards.
    fn add(
        &mut self,
        reader: &mut Reader<'_>,
        entry: &DeckSettings,
        workbook: Workbook,
        is_extra: bool,
    ) {
        let origin = Origin {
            digest: reader.digest_of(entry),
            unpacked: 0,
        };
        let wanted_ids = deck_ids(entry, &workbook);
        let is_only_deck = wanted_ids.len() == 1 && !is_extra;
        reader.problems.extend(workbook.problems);
        self.others.extend(workbook.others);
        for (wanted_id, table) in wanted_ids.into_iter().zip(workbook.decks) {
            let wanted_id = if is_extra {
                worksheet_id(&table)
            } else {
                wanted_id
            };
            let id = self.ids.take(&wanted_id);
            if id != wanted_id && entry.id.is_some() && is_only_deck {
                let problem =
                    Problem::warning(Kind::DuplicateId, messages::duplicate_deck_id(&wanted_id))
                        .hint(messages::give_each_deck_an_id())
                        .at(entry.place.clone());
                reader.problems.push(problem);
            }
            let name = match own_name(&table) {
                Some(name) if !is_only_deck => name.to_owned(),
                _ => entry.name.clone().unwrap_or_else(|| names::title(&id)),
            };
            self.decks.push(Deck {
                identities: ids::assign(&table, reader.problems),
                lasting: Lasting {
                    source: source_of(entry, &id, &table),
                    ..Lasting::default()
                },
                origin: origin.clone(),
                settings: entry.clone(),
                id,
                name,
                table,
            });
        }
    }
}

/// Reads one file or link by itself, apart from any load.
pub(crate) fn read_one(
    project: &Project,
    settings: &Settings,
    sheet: &Mention,
    options: Options,
) -> Result<Workbook> {
    let mut problems = Vec::new();
    Reader::new(project, settings, options.has_effects, &mut problems).workbook(sheet, options)
}

/// Names a table in the record of identities. A renamed worksheet goes by the name that its deck has for it.
fn source_of_table(entry: &DeckSettings, table: &Table) -> String {
    let file = match &entry.sheet {
        // The record has only a digest of a link, since the link gives access to the sheet.
        Some(link) if overhand_fetch::is_url(&link.text) => {
            Digest::of(link.text.as_bytes()).to_string()
        }
        _ => table.place.file.to_string(),
    };
    let worksheet = match (&entry.worksheet, &table.place.worksheet) {
        (Some(named), Some(_)) if !renamed::is_called(table, named) => format!("{file}!{named}"),
        (_, Some(own)) => format!("{file}!{own}"),
        (_, None) => file,
    };
    match entry.table.as_ref().or(table.reading.name.as_ref()) {
        None | Some(TableName::Number(1)) => worksheet,
        Some(name) => format!("{worksheet}!{name}"),
    }
}

/// Names a deck's rows in the record of identities. Decks that filter the same rows have the same name.
fn source_of(entry: &DeckSettings, id: &str, table: &Table) -> String {
    let source = source_of_table(entry, table);
    let Some(axes) = &entry.combine else {
        return source;
    };
    let lists = names::short(Digest::of(axes.to_value().to_string().as_bytes()));
    format!("{source}!{id}!{lists}")
}
