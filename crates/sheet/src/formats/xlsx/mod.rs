//! Excel workbooks since 2007.

mod cells;
mod links;
mod strings;

use overhand_problem::Problem;

use super::archive::{Archive, Node};
use super::errors::not_a_spreadsheet;
use super::number::NumberStyles;
use crate::grid::{Grid, GridBuilder, Usage};
use crate::limits::{Limit, MAX_WORKSHEETS};
use cells::Globals;
use links::Links;

struct Worksheet {
    name: String,
    /// The id of the link to the part that holds its cells.
    link: String,
    hidden: bool,
}

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Vec<Grid>, Problem> {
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
    if let Some(path) = links.path_of("styles")
        && archive.has(path)
    {
        read_styles(archive, path, &mut globals.styles)?;
    }
    if let Some(path) = links.path_of("sharedStrings")
        && archive.has(path)
    {
        globals.strings = strings::read(archive, path)?;
    }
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

fn read_styles(
    archive: &mut Archive<'_>,
    path: &str,
    styles: &mut NumberStyles,
) -> Result<(), Problem> {
    // Named styles and conditional formats use the same elements in lists of their own.
    let mut in_wanted_list = false;
    archive.walk(path, |node| {
        match node {
            Node::Open("numFmts" | "cellXfs", _) => in_wanted_list = true,
            Node::Close("numFmts" | "cellXfs") => in_wanted_list = false,
            Node::Open("numFmt", tag) if in_wanted_list => {
                if let (Some(id), Some(code)) = (tag.number("numFmtId"), tag.text("formatCode")) {
                    styles.define_format(id, code);
                }
            }
            Node::Open("xf", tag) if in_wanted_list => {
                styles.add_style(tag.number("numFmtId").unwrap_or(0))
            }
            _ => {}
        }
        Ok(())
    })
}
