//! Moves all that names cells from outside them: merged ranges, validations, conditional formats,
//! links, names, charts and comments.

use super::Worksheet;
use crate::formats::editing::Result;
use crate::formats::editing::package::Package;
use crate::formats::editing::plan::{Growth, Plan};
use crate::formats::editing::xml::Element;
use crate::formats::formula::{self, Syntax, Token};

/// The elements whose text is a formula.
pub(super) const FORMULAS: [&str; 7] = [
    "f",
    "formula",
    "formula1",
    "formula2",
    "definedName",
    "calculatedColumnFormula",
    "totalsRowFormula",
];
/// The ranges that take in a card which is added at their end.
const GROWING: [&str; 4] = [
    "conditionalFormatting",
    "dataValidation",
    "autoFilter",
    "dimension",
];

/// Moves the references in a worksheet, but for those in its cells.
pub(super) fn move_in_worksheet(worksheet: &mut Worksheet, plan: &Plan<'_>) -> Result<()> {
    let home = &worksheet.name;
    let mut cells = Vec::new();
    if let Some(data) = worksheet.document.all_mut(&["sheetData"]).pop() {
        cells = std::mem::take(&mut data.children);
    }
    worksheet.document.revise(&mut |element| {
        if home == plan.worksheet() && !move_own_range(element, plan) {
            return Ok(false);
        }
        move_formulas(element, home, plan)?;
        Ok(true)
    })?;
    if let Some(data) = worksheet.document.all_mut(&["sheetData"]).pop() {
        data.children = cells;
    }
    Ok(())
}

/// Moves the references in an element's own text and attributes.
pub(super) fn move_formulas(element: &mut Element, home: &str, plan: &Plan<'_>) -> Result<()> {
    if FORMULAS.contains(&element.name()) && element.elements().next().is_none() {
        element.set_text(&plan.moved_formula(&element.text(), Syntax::Excel, home)?);
    }
    let attribute = match element.name() {
        "hyperlink" if element.get("id").is_none() => "location",
        "cfvo" => "val",
        _ => return Ok(()),
    };
    if let Some(text) = element.get(attribute) {
        element.set(attribute, plan.moved_formula(&text, Syntax::Excel, home)?);
    }
    Ok(())
}

/// Moves the cells that an element of the edited worksheet applies to. False if none is left.
pub(super) fn move_own_range(element: &mut Element, plan: &Plan<'_>) -> bool {
    match element.name() {
        "selection" => return true,
        "col" => return move_column_band(element, plan),
        "rowBreaks" | "colBreaks" => {
            let moves = if element.name() == "rowBreaks" {
                &plan.rows
            } else {
                &plan.columns
            };
            for page_break in element.elements_mut() {
                page_break.set("id", moves.moved(page_break.number("id").unwrap_or(0)));
            }
            return true;
        }
        _ => {}
    }
    let attribute = if element.get("ref").is_some() {
        "ref"
    } else {
        "sqref"
    };
    let Some(list) = element
        .get(attribute)
        .or(element.child("sqref").map(Element::text))
    else {
        return true;
    };
    let growth = if GROWING.contains(&element.name()) {
        Growth::Grows
    } else {
        Growth::Stays
    };
    let mut kept = Vec::new();
    let mut first_kept = None;
    for range in list.split_whitespace() {
        if let Some(moved) = plan.try_to_move(range, Syntax::Excel, plan.worksheet(), growth) {
            kept.push(moved);
            first_kept = first_kept.or(formula::area_named(range));
        }
    }
    // Its formulas are written for its first cell, so they follow if another becomes the first.
    if let (Some(old), Some(new)) = (formula::area_named(&list), first_kept) {
        for text in element.all_mut(&["formula", "formula1", "formula2", "f"]) {
            let text = if text.child("f").is_some() {
                text.all_mut(&["f"]).remove(0)
            } else {
                text
            };
            text.set_text(&formula::copied(
                &text.text(),
                Syntax::Excel,
                old.start(),
                plan.survivor(new.start()),
            ));
        }
    }
    let moved = kept.join(" ");
    match element.child_mut("sqref") {
        Some(child) => child.set_text(&moved),
        None => element.set(attribute, &moved),
    }
    let is_one_cell = formula::area_named(&moved).is_some_and(|area| area.cells().nth(1).is_none());
    !(kept.is_empty() || element.name() == "mergeCell" && is_one_cell)
}

fn move_column_band(band: &mut Element, plan: &Plan<'_>) -> bool {
    let (Some(first @ 1..), Some(last @ 1..)) = (band.number("min"), band.number("max")) else {
        return true;
    };
    let Some([first, last]) = plan.columns.range(first - 1, last - 1, Growth::Stays) else {
        return false;
    };
    band.set("min", first + 1);
    band.set("max", last + 1);
    true
}

/// Moves the references in the workbook's names, its charts, its pivot tables and its comments.
pub(super) fn move_in_other_parts(
    package: &mut Package<'_>,
    workbook: &mut Element,
    worksheets: &[Worksheet],
    plan: &Plan<'_>,
) -> Result<()> {
    for name in workbook.all_mut(&["definedName"]) {
        let text = name.text();
        // A loose reference in a name is a distance from the cell that uses it, and stays.
        let tokens = formula::tokens(&text, Syntax::Excel);
        if name.has("name", "_xlnm._FilterDatabase") {
            name.set_text(
                &plan
                    .try_to_move(&text, Syntax::Excel, "", Growth::Grows)
                    .unwrap_or(text),
            );
        } else if !tokens
            .iter()
            .any(|token| matches!(token, Token::Reference(cells) if !cells.is_fixed()))
        {
            move_formulas(name, "", plan)?;
        }
    }
    for path in package.paths(|path| path.contains("/charts/chart") && path.ends_with(".xml")) {
        package.change(&path, |chart| {
            chart.revise(&mut |element| move_formulas(element, "", plan).map(|()| true))
        })?;
    }
    for path in
        package.paths(|path| path.contains("/pivotCacheDefinition") && path.ends_with(".xml"))
    {
        package.change(&path, |cache| {
            for source in cache.all_mut(&["worksheetSource"]) {
                if let (Some(home), Some(range)) = (source.get("sheet"), source.get("ref")) {
                    source.set("ref", plan.moved_formula(&range, Syntax::Excel, &home)?);
                }
            }
            Ok(())
        })?;
    }
    for worksheet in worksheets
        .iter()
        .filter(|sheet| sheet.name == plan.worksheet())
    {
        for kind in ["comments", "threadedComment"] {
            for path in worksheet.links.paths_of(kind) {
                package.change(&path, |comments| {
                    comments.revise(&mut |comment| Ok(move_own_range(comment, plan)))
                })?;
            }
        }
    }
    Ok(())
}
