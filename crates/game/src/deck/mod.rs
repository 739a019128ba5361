//! The game's sheets, read into decks of rows that each have an id.

pub(crate) mod art;
mod combine;
mod ids;
mod images;
mod linked;
mod tables;

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_problem::{Kind, Problem};
use overhand_sheet::{EXTENSIONS, MAX_COPIES, MAX_FILE_BYTES, Options, Part, Table, Workbook, key_of};
use overhand_template::Fields;

pub(crate) use ids::Identity;

use crate::Result;
use crate::names::{self, Unique};
use crate::project::Project;
use crate::settings::{DeckSettings, Mention, Settings};

#[derive(Clone)]
pub(crate) struct Deck {
    pub id: String,
    pub name: String,
    pub settings: DeckSettings,
    pub table: Table,
    /// One for each row.
    pub identities: Vec<Identity>,
}

/// All that the game's sheets hold, in every language.
pub(crate) struct Sheets {
    pub decks: Vec<Deck>,
    /// The look-up tables.
    pub tables: Fields,
}

impl Deck {
    /// The position of the column that plays `part`.
    pub fn column(&self, part: Part) -> Option<usize> {
        self.table.columns.iter().position(|column| column.part == part)
    }

    /// Whether `--sheet NAME` means this deck.
    pub fn is_called(&self, name: &str) -> bool {
        is_meant(name, &self.id, &self.table)
    }
}

struct Reader<'a> {
    project: &'a Project,
    has_effects: bool,
    /// By the name typed, so that a linked sheet is fetched once.
    files: BTreeMap<String, (String, Arc<[u8]>)>,
    problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    fn file(&mut self, sheet: &Mention, options: Options) -> Result<Workbook> {
        if !self.files.contains_key(&sheet.text) {
            let (name, bytes) = if overhand_fetch::is_url(&sheet.text) {
                let cached = self.project.trusts_cache.then(|| overhand_fetch::cached_sheet(&sheet.text)).flatten();
                let linked = cached.map_or_else(|| overhand_fetch::sheet(&sheet.text), Ok)?;
                self.problems.extend(linked.stale);
                ("linked sheet".to_owned(), linked.bytes)
            } else {
                let path = self.project.find(&sheet.text, EXTENSIONS).map_err(|fault| fault.at(sheet.place.clone()))?;
                let name = self.project.folder.name_of(&path);
                let bytes = overhand_store::read(&path, &name, MAX_FILE_BYTES as u64)?;
                (name, bytes)
            };
            self.files.insert(sheet.text.clone(), (name, bytes.into()));
        }
        let (name, bytes) = &self.files[&sheet.text];
        overhand_sheet::read(name, bytes, &Options { has_effects: self.has_effects, ..options })
    }

    /// `wanted` reaches a worksheet that would be skipped otherwise.
    fn decks(&mut self, deck: &DeckSettings, wanted: Option<&str>) -> Result<Workbook> {
        if let Some(folder) = &deck.images {
            return Ok(Workbook { decks: vec![images::table(self.project, folder)?], ..Workbook::default() });
        }
        let Some(sheet) = &deck.sheet else {
            let axes = deck.combine.as_ref().ok_or_else(|| {
                let problem = Problem::error(Kind::MissingFile, "this deck has no spreadsheet");
                problem.hint("put cards.csv in the folder, or name the deck's `sheet`").at(deck.place.clone())
            })?;
            return Ok(Workbook { decks: vec![combine::table(None, axes, &deck.parts)?], ..Workbook::default() });
        };
        let is_axis =
            |name: &str| deck.combine.iter().flat_map(combine::columns).any(|column| key_of(column) == key_of(name));
        let parts = deck.parts.iter().filter(|choice| !is_axis(&choice.column)).cloned().collect();
        let worksheet = deck.worksheet.clone().or(wanted.map(str::to_owned));
        let options = Options { worksheet, header_row: deck.header_row, parts, ..Options::default() };
        let mut workbook = self.workbook(sheet, options)?;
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
        wanted: Option<&str>,
        has_effects: bool,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut reader = Reader { project, has_effects, files: BTreeMap::new(), problems };
        let (mut decks, mut others, mut ids) = (Vec::<Deck>::new(), Vec::new(), Unique::default());
        for entry in settings.decks.iter().filter(|deck| deck.decklist.is_none()) {
            let mut read = reader.decks(entry, None).map(|workbook| (workbook, false));
            if let Some(name) = wanted.filter(|_| settings.decks.len() == 1 && entry.worksheet.is_none())
                && let Ok((workbook, _)) = &read
                && !deck_ids(entry, workbook).zip(&workbook.decks).any(|(id, table)| is_meant(name, &id, table))
            {
                read = reader.decks(entry, wanted).map(|workbook| (workbook, true));
            }
            let (workbook, is_extra) = match read {
                Ok(read) => read,
                Err(problem) => {
                    reader.problems.push(problem.or_at(&entry.place));
                    continue;
                }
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
                        Problem::warning(Kind::DuplicateId, "another deck has the id `{id}`").with("id", wish);
                    reader.problems.push(problem.hint("give each deck its own").at(entry.place.clone()));
                }
                let own_name = table.place.worksheet.as_deref().filter(|_| !is_alone).map(str::to_owned);
                let name = own_name.or(entry.name.clone()).unwrap_or_else(|| names::title(&id));
                let identities = ids::assign(&table, reader.problems);
                decks.push(Deck { id, name, settings: entry.clone(), table, identities });
            }
        }
        reader.problems.extend(art::lay_over(project, &mut decks).err());
        let copies: u64 = decks.iter().flat_map(|deck| &deck.table.rows).map(|row| u64::from(row.copies)).sum();
        if copies > MAX_COPIES.into() {
            let problem = Problem::error(Kind::TooLarge, "the game has over {limit} copies in all");
            let problem = problem.with("limit", MAX_COPIES).hint("split it into several games");
            reader.problems.push(problem.at(settings.place()));
            decks.clear();
        }
        Self { tables: tables::all(&mut reader, settings, &others), decks }
    }
}

fn is_meant(name: &str, id: &str, table: &Table) -> bool {
    let own = [Some(id), table.place.worksheet.as_deref()];
    own.into_iter().flatten().any(|own| own.trim().to_lowercase() == name.trim().to_lowercase())
}

fn worksheet_id(table: &Table) -> String {
    Some(names::slug(table.place.worksheet.as_deref().unwrap_or_default()))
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
