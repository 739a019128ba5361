//! Edits an Excel workbook.

mod drawings;
mod formulas;
mod ranges;
mod rows;
mod tables;
mod values;

use super::package::Package;
use super::plan::Plan;
use super::staleness::{Formulas, Written};
use super::xml::{Child, Element};
use super::{Result, WorksheetEdit};
use crate::formats::formula::{self, Syntax};
use crate::formats::stale::OTHER_RESULTS_ARE_GOOD;
use crate::formats::xlsx::{self, Links, Outline};
use crate::messages;
use values::Writer;

/// The kinds of part that are tied to cells in ways which cannot be followed here.
const FIXED_PARTS: [&str; 5] = [
    "pivotTable",
    "ctrlProp",
    "control",
    "oleObject",
    "queryTable",
];
/// What may come before the settings for calculation in the workbook's own part.
const BEFORE_CALCULATION: [&str; 4] = [
    "sheets",
    "functionGroups",
    "externalReferences",
    "definedNames",
];
const CONTENT_TYPES: &str = "[Content_Types].xml";

/// One worksheet that has been opened.
struct Worksheet {
    name: String,
    path: String,
    links: Links,
    document: Element,
}

pub(super) fn edit(package: &mut Package<'_>, edit: &WorksheetEdit) -> Result<()> {
    let grids = xlsx::read(&mut package.archive.clone())?;
    let plan = Plan::new(edit, &grids)?;
    let mut outline = Outline::read(&mut package.archive)?;
    let mut worksheets = open_worksheets(package, &outline)?;
    let edited = worksheets
        .iter()
        .position(|sheet| sheet.name == plan.worksheet());
    let edited = edited.ok_or_else(|| package.unusual())?;
    check(package, &outline, &worksheets[edited], &plan)?;

    let mut workbook = package.part(&outline.path)?;
    let mut all = Formulas::default();
    for name in workbook.all("definedName") {
        let meanings = all
            .names
            .entry(name.get("name").unwrap_or_default().to_lowercase());
        meanings.or_default().push(Written {
            text: name.text(),
            syntax: Syntax::Excel,
        });
    }
    for (position, worksheet) in worksheets.iter_mut().enumerate() {
        all.worksheets.push(worksheet.name.clone());
        formulas::gather(&mut worksheet.document, position, &mut all.cells);
        tables::gather(package, &worksheet.links, position, &mut all.tables)?;
    }
    let stale = all.stale(&plan);

    let mut writer = Writer::new(package, &mut outline)?;
    rows::give_addresses(&mut worksheets[edited].document);
    let new_rows = rows::new_rows(
        &worksheets[edited].document,
        &plan,
        &all,
        edited,
        &mut writer,
    );
    let headers = tables::edit(package, &worksheets[edited].links, &plan)?;
    for (position, worksheet) in worksheets.iter_mut().enumerate() {
        formulas::update(worksheet, position, &all, &stale, &plan)?;
        if position == edited {
            rows::type_cells(&mut worksheet.document, &plan, &headers.cells, &mut writer);
        }
        if plan.moves_cells() {
            ranges::move_in_worksheet(worksheet, &plan)?;
        }
    }
    writer.finish(package);
    if plan.moves_cells() {
        rows::move_cells(&mut worksheets[edited].document, &plan, new_rows);
        ranges::move_in_other_parts(package, &mut workbook, &worksheets, &plan)?;
        drawings::edit(package, &worksheets[edited].links, &plan)?;
        forget_order_of_calculation(package, &outline)?;
    }
    for worksheet in &mut worksheets {
        headers.follow(&mut worksheet.document, &plan)?;
        package.save(&worksheet.path, &worksheet.document);
        for path in worksheet.links.paths_of("table") {
            package.change(&path, |table| headers.follow(table, &plan))?;
        }
    }
    headers.follow(&mut workbook, &plan)?;
    if stale.contains(&true) || !plan.new_rows.is_empty() && !all.cells.is_empty() {
        ask_for_calculation(&mut workbook);
    }
    package.save(&outline.path, &workbook);
    Ok(())
}

fn open_worksheets(package: &mut Package<'_>, outline: &Outline) -> Result<Vec<Worksheet>> {
    let mut worksheets = Vec::new();
    for worksheet in &outline.worksheets {
        if let Some(path) = outline.links.worksheet_path(&worksheet.link) {
            worksheets.push(Worksheet {
                name: worksheet.name.clone(),
                path: path.to_owned(),
                links: Links::of(&mut package.archive, path)?,
                document: package.part(path)?,
            });
        }
    }
    Ok(worksheets)
}

/// Refuses an edit that the worksheet forbids, or that would break something in it.
fn check(
    package: &mut Package<'_>,
    outline: &Outline,
    worksheet: &Worksheet,
    plan: &Plan<'_>,
) -> Result<()> {
    let root = worksheet
        .document
        .child("worksheet")
        .ok_or_else(|| package.unusual())?;
    if root.child("sheetData").is_none() {
        return Err(package.unusual());
    }
    let protection = root.child("sheetProtection");
    if protection.is_some_and(|lock| lock.has("sheet", "1") || lock.has("sheet", "true"))
        || !package
            .paths(|path| path.starts_with("_xmlsignatures/"))
            .is_empty()
    {
        return Err(plan.refuse(messages::worksheet_is_protected()));
    }
    let has_fixed_part = FIXED_PARTS
        .iter()
        .any(|kind| worksheet.links.path_of(kind).is_some())
        || outline.links.path_of("revisionHeaders").is_some();
    if has_fixed_part && plan.moves_cells() {
        return Err(plan.refuse(messages::has_parts_that_cannot_move()));
    }
    if !plan.columns.is_empty() && !root.all("filterColumn").is_empty() {
        return Err(plan.refuse(messages::has_active_filter()));
    }
    for merge in root.all("mergeCell") {
        if let Some(area) = merge.get("ref").and_then(|text| formula::area_named(&text)) {
            plan.check_merge(area)?;
        }
    }
    Ok(())
}

/// Has Excel work the formulas out when it opens the file.
fn ask_for_calculation(workbook: &mut Element) {
    let Some(root) = workbook.child_mut("workbook") else {
        return;
    };
    if root.child("calcPr").is_none() {
        let earlier = BEFORE_CALCULATION.map(|name| root.position(|child| child.name() == name));
        let position = earlier
            .into_iter()
            .flatten()
            .max()
            .map_or(0, |last| last + 1);
        root.children
            .insert(position, Child::Element(root.relative("calcPr")));
    }
    if let Some(settings) = root.child_mut("calcPr")
        && !(settings.has("fullCalcOnLoad", "1") || settings.has("fullCalcOnLoad", "true"))
    {
        settings.set("fullCalcOnLoad", 1);
        root.children
            .push(Child::Raw(format!("<!--{OTHER_RESULTS_ARE_GOOD}-->")));
    }
}

/// Removes Excel's list of the cells that have formulas. Excel makes it anew if it is missing, but
/// takes a wrong one for damage.
fn forget_order_of_calculation(package: &mut Package<'_>, outline: &Outline) -> Result<()> {
    let Some(path) = outline.links.path_of("calcChain") else {
        return Ok(());
    };
    package.remove(path);
    let mentions =
        |entry: &Element, name, ending| entry.get(name).is_some_and(|text| text.ends_with(ending));
    package.change(&Links::path_for(&outline.path), |links| {
        links.revise(&mut |link| Ok(!mentions(link, "Type", "/calcChain")))
    })?;
    package.change(CONTENT_TYPES, |types| {
        types.revise(&mut |entry| Ok(!mentions(entry, "ContentType", ".calcChain+xml")))
    })
}
