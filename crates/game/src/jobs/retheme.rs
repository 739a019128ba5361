//! Gives a whole deck of proxies new names, flavour and art from a spreadsheet.

use std::collections::BTreeMap;
use std::path::Path;

use overhand_magic::Query;
use overhand_paint::Digest;
use overhand_paint::image::{Header, is_svg};
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::{Cell, MAX_FILE_BYTES, Options, Row, Table};
use overhand_store::{self as store, Folder, Lookup};
use serde_json::Value;

use super::{each_edition, list_cards, run};
use crate::assets::{LARGEST_FILE, PICTURE_EXTENSIONS};
use crate::game::{Edition, Game};
use crate::project::{LARGEST_JSON, Project};
use crate::proxies::{Designs, Need, known_language};
use crate::report::shown;
use crate::{Report, Request, Result, names};

/// The keys of the columns that may name the real card, from the surest.
const ORIGINAL: &[&str] =
    &["original", "original_name", "original_card", "magic_card", "real_name", "card", "card_name", "id", "name"];
const COLUMNS: [(&str, &[&str]); 4] = [
    ("name", &["new_name", "custom_name", "proxy_name", "name", "title"]),
    ("flavor", &["flavor", "flavour", "flavor_text", "flavour_text", "new_flavor", "new_flavour"]),
    ("art", &["art", "artwork", "image", "picture", "new_art"]),
    ("artist", &["artist", "illustrator"]),
];

const BETWEEN_FACES: &str = "//";

/// Paths in a design, with their new values.
type Changes = Vec<(String, Value)>;

/// An empty cell leaves what the design has.
pub fn retheme(request: &Request, sheet: &Path) -> Report {
    let request = &request.needing(Need::Names);
    let written = run(request, |project, report| {
        if let Err(problem) = write(project, request, sheet, report) {
            report.problems.push(problem);
        }
    });
    let mut report = run(request, |project, report| {
        if !written.outputs.is_empty() {
            each_edition(project, request, report, list_cards);
        }
    });
    report.outputs = written.outputs;
    report.problems.extend(written.problems);
    report
}

fn write(project: &Project, request: &Request, sheet: &Path, report: &mut Report) -> Result<()> {
    let edition = Edition { language: request.language.clone(), variant: request.variant.clone() };
    let game =
        project.bare_file.is_none().then(|| Game::load(project, request, &edition, &mut Vec::new())).transpose()?;
    let language = game.iter().flat_map(Game::wanted_cards).find_map(|(_, card)| Some(card.proxy.as_ref()?.language));
    let language = language.ok_or_else(|| {
        let problem = Problem::error(Kind::NoCards, "there are no designs here to retheme");
        problem.hint("start a folder with: overhand new DIR --from deck.txt").at(Place::file(shown(&request.source)))
    })?;
    let designs = Designs::read(project, &mut report.problems);
    let name = shown(sheet);
    let options = Options { header_row: Some(1), ..Options::default() };
    let workbook = overhand_sheet::read(&name, &store::read(sheet, &name, MAX_FILE_BYTES as u64)?, &options)?;

    let mut changes = BTreeMap::<&str, Changes>::new();
    for table in &workbook.decks {
        let theme = Theme::new(project, sheet, table, language)?;
        for row in table.rows.iter().filter(|row| !row.cells[theme.original].text.is_empty()) {
            let found = theme.faces(row, &designs).and_then(|faces| {
                faces.into_iter().try_for_each(|(file, face)| {
                    theme.changes(row, face).map(|new| changes.entry(file).or_default().extend(new))
                })
            });
            report.problems.extend(found.err());
        }
    }
    for (file, changes) in changes {
        let _turn = store::turn_to_rewrite();
        let path = project.folder.root().join(file);
        let text = String::from_utf8_lossy(&store::read(&path, file, LARGEST_JSON)?).into_owned();
        let text = overhand_json::edited(&text, &changes).ok_or_else(|| {
            Problem::error(Kind::BadValue, "each of this design's `faces` must be an object").at(Place::file(file))
        })?;
        store::replace(&path, text.as_bytes())?;
        report.outputs.push(shown(&path));
    }
    Ok(())
}

struct Theme<'a> {
    project: &'a Project,
    /// Where the sheet's pictures are looked for.
    beside: Folder,
    table: &'a Table,
    original: usize,
    /// Each other column's position, what it sets, and in which language.
    columns: Vec<(usize, &'static str, &'static str)>,
}

impl<'a> Theme<'a> {
    fn new(project: &'a Project, sheet: &Path, table: &'a Table, language: &'static str) -> Result<Self> {
        let original = ORIGINAL.iter().find_map(|key| table.columns.iter().position(|column| column.key == *key));
        let columns =
            table.columns.iter().enumerate().filter(|(at, _)| Some(*at) != original).filter_map(|(at, column)| {
                let (key, language) = match &column.translates {
                    Some(of) => (&of.key, known_language(&of.language).ok()?),
                    None => (&column.key, language),
                };
                Some((at, COLUMNS.iter().find(|(_, keys)| keys.contains(&&**key))?.0, language))
            });
        let columns: Vec<_> = columns.collect();
        let original = original.filter(|_| !columns.is_empty()).ok_or_else(|| {
            let problem = Problem::error(Kind::UnknownColumn, "this sheet does not say which card gets what");
            problem.hint("give it the headers Original, Name, Flavor and Art").at(table.place.clone())
        })?;
        let beside = Folder::new(sheet.parent().unwrap_or(sheet), &store::allowed());
        Ok(Self { project, beside, table, original, columns })
    }

    /// The file and face of each printing of the card that a row names.
    fn faces<'d>(&self, row: &Row, designs: &'d Designs<'_>) -> Result<Vec<(&'d str, usize)>> {
        let cell = &row.cells[self.original];
        let key = |name: &str| Query::new(name, "", "", "").name_key();
        let each = designs.all.iter().filter_map(|kept| {
            let data = &kept.design.data;
            let face =
                data.with_meld().flat_map(|card| &card.faces).position(|face| key(&face.name) == key(&cell.text));
            let is_whole = || kept.id == *cell.text || data.keys().contains(&key(&cell.text));
            Some((kept.file.as_deref()?, face.or_else(|| is_whole().then_some(0))?))
        });
        Some(each.collect::<Vec<_>>()).filter(|faces| !faces.is_empty()).ok_or_else(|| {
            let known = designs.all.iter().flat_map(|kept| &kept.design.data.faces).map(|face| &*face.name);
            let problem = Problem::error(Kind::UnknownCard, "the deck has no card `{name}`").with("name", &cell.text);
            problem.hint("add it to the decklist first").suggest(&cell.text, known).at(self.table.place_of(cell))
        })
    }

    fn changes(&self, row: &Row, face: usize) -> Result<Changes> {
        let filled = self.columns.iter().map(|&(at, what, language)| (&row.cells[at], what, language));
        let each = filled.filter(|(cell, ..)| !cell.text.is_empty()).map(|(cell, what, language)| match what {
            "art" => Ok(vec![(format!("faces/{face}/art/image"), self.art(cell)?.into())]),
            "artist" => Ok(vec![("footer/artist".to_owned(), (*cell.text).into())]),
            _ => {
                // `Day // Night` is for two faces, where the real card is named so too.
                let faces = if row.cells[self.original].text.contains(BETWEEN_FACES) { 2 } else { 1 };
                let texts = (face..).zip(cell.text.splitn(faces, BETWEEN_FACES));
                Ok(texts
                    .map(|(face, text)| (format!("faces/{face}/texts/{language}/{what}"), text.trim().into()))
                    .collect())
            }
        });
        Ok(each.collect::<Result<Vec<Changes>>>()?.concat())
    }

    /// The picture's name in the game, which takes a copy of one from elsewhere.
    fn art(&self, cell: &Cell) -> Result<String> {
        let (typed, place) = (&*cell.text, self.table.place_of(cell));
        let find = |folder: &Folder| {
            [typed.to_owned(), format!("art/{typed}")].iter().find_map(|path| {
                match folder.find(path, PICTURE_EXTENSIONS) {
                    Lookup::Found(path) => Some(path),
                    _ => None,
                }
            })
        };
        if overhand_fetch::is_url(typed) {
            return Ok(typed.to_owned());
        }
        if let Some(own) = find(&self.project.folder) {
            return Ok(self.project.folder.name_of(&own));
        }
        let path = find(&self.beside).ok_or_else(|| {
            let problem = Problem::error(Kind::MissingImage, "there is no picture `{file}`").with("file", typed);
            problem.hint("put it beside the sheet, or in the game's art folder").at(place.clone())
        })?;
        let bytes = store::read(&path, typed, LARGEST_FILE)?;
        if !is_svg(&bytes) {
            Header::read(typed, &bytes).map_err(|problem| problem.at(place))?;
        }
        let [stem, extension] =
            [path.file_stem(), path.extension()].map(|part| names::slug(&part.unwrap_or_default().to_string_lossy()));
        let file = format!("art/{stem}-{}.{extension}", names::short(Digest::of(&bytes)));
        store::write(&self.project.folder.root().join(&file), &bytes).map(|()| file)
    }
}
