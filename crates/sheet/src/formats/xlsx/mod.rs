//! Excel workbooks since 2007.

mod cells;
mod formulas;
mod links;
mod pictures;
mod strings;
mod styles;

use overhand_problem::Problem;

use super::archive::{Archive, Node};
use super::errors::not_a_spreadsheet;
use super::stale::OTHER_RESULTS_ARE_GOOD;
use crate::grid::{Grid, GridBuilder, Usage};
use crate::limits::{Limit, MAX_WORKSHEETS};
pub(super) use cells::{Globals, parse_address};
pub(super) use links::Links;
pub(super) use pictures::ANCHORS;
pub(super) use strings::unescape_controls;

pub(super) struct Worksheet {
    pub name: String,
    /// The id of the link to the part that holds its cells.
    pub link: String,
    hidden: bool,
}

/// What a workbook says of itself, before any of its cells are read.
pub(super) struct Outline {
    /// The path of the part that lists the worksheets.
    pub path: String,
    pub links: Links,
    pub worksheets: Vec<Worksheet>,
    pub globals: Globals,
}

impl Outline {
    pub fn read(archive: &mut Archive<'_>) -> Result<Self, Problem> {
        let file = archive.file.clone();
        let package_links = Links::of(archive, "")?;
        let workbook = package_links
            .path_of("officeDocument")
            .unwrap_or("xl/workbook.xml");
        if !workbook.ends_with(".xml") || !archive.has(workbook) {
            return Err(not_a_spreadsheet(&file));
        }
        let mut globals = Globals::default();
        let worksheets = read_workbook(archive, workbook, &mut globals)?;
        if worksheets.is_empty() {
            return Err(not_a_spreadsheet(&file));
        }
        let links = Links::of(archive, workbook)?;
        if let Some(path) = links.path_of("theme")
            && archive.has(path)
        {
            globals.theme = styles::Theme::read(archive, path)?;
        }
        if let Some(path) = links.path_of("styles")
            && archive.has(path)
        {
            globals.looks = styles::read(archive, path, &globals.theme, &mut globals.styles)?;
        }
        Ok(Self {
            path: workbook.to_owned(),
            links,
            worksheets,
            globals,
        })
    }
}

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Vec<Grid>, Problem> {
    let file = archive.file.clone();
    let Outline {
        links,
        worksheets,
        mut globals,
        ..
    } = Outline::read(archive)?;
    if let Some(path) = links.path_of("sharedStrings")
        && archive.has(path)
    {
        globals.strings = strings::read(archive, path, &globals.theme)?;
    }
    globals.pictures = pictures::CellPictures::read(archive)?;
    let mut usage = Usage::default();
    let mut grids = Vec::new();
    for worksheet in worksheets {
        let Some(path) = links.worksheet_path(&worksheet.link) else {
            continue;
        };
        let mut grid = GridBuilder::new(file.in_worksheet(worksheet.name), usage)?;
        grid.hidden = worksheet.hidden;
        cells::read(archive, path, &mut globals, &mut grid)?;
        grids.push(grid.finish(&mut usage)?);
    }
    Ok(grids)
}

/// Lists the worksheets, and notes the workbook's settings in `globals`.
fn read_workbook(
    archive: &mut Archive<'_>,
    path: &str,
    globals: &mut Globals,
) -> Result<Vec<Worksheet>, Problem> {
    let file = archive.file.clone();
    let mut worksheets = Vec::new();
    archive.walk(path, |node| {
        match node {
            Node::Open("workbookPr", tag) if tag.is_set("date1904") => {
                globals.styles.count_days_from_1904()
            }
            Node::Open("calcPr", tag) => {
                globals.asks_for_calculation = tag.is_set("fullCalcOnLoad")
            }
            Node::Comment(OTHER_RESULTS_ARE_GOOD) => globals.asks_for_calculation = false,
            Node::Open("sheet", _) if worksheets.len() == MAX_WORKSHEETS => {
                return Err(Limit::Worksheets.passed_at(file.clone()));
            }
            Node::Open("sheet", tag) => worksheets.push(Worksheet {
                name: tag.text("name").unwrap_or_default(),
                link: tag.text("id").unwrap_or_default(),
                hidden: tag.text("state").is_some_and(|state| state != "visible"),
            }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(worksheets)
}
