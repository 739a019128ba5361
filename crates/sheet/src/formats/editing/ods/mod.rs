//! Edits an OpenDocument spreadsheet.

mod frames;
mod ranges;
mod repeats;
mod rows;
mod values;

use super::package::Package;
use super::plan::Plan;
use super::staleness::{FormulaCell, Formulas, Written};
use super::xml::Element;
use super::{Result, WorksheetEdit};
use crate::formats::formula::{self, Area, Syntax};
use crate::formats::ods::{self, CONTENT};
use crate::messages;
use repeats::cells_mut;

pub(super) fn edit(package: &mut Package<'_>, edit: &WorksheetEdit) -> Result<()> {
    let read = ods::read_with_styles(&mut package.archive.clone())?;
    let plan = Plan::new(edit, &read.grids)?;
    let mut document = package.part(CONTENT)?;
    let body = document
        .all_mut(&["spreadsheet"])
        .pop()
        .ok_or_else(|| package.unusual())?;
    check(package, body, &plan)?;

    let mut new_rows = rows::Rows::new();
    for table in tables_mut(body).filter(|table| table.has("name", plan.worksheet())) {
        rows::set_apart(table, &plan)?;
        if plan.moves_cells() {
            frames::bring_home(table, &plan)?;
        }
        new_rows = rows::new_rows(table, &plan, &read.styles)?;
    }
    let all = gather_formulas(body);
    let stale = all.stale(&plan);
    for (position, table) in tables_mut(body).enumerate() {
        update_formulas(table, position, &all, &stale, &plan)?;
        if table.has("name", plan.worksheet()) {
            rows::type_cells(table, &plan, &read.styles)?;
            if plan.moves_cells() {
                rows::move_cells(table, &plan, std::mem::take(&mut new_rows))?;
            }
        }
    }
    if plan.moves_cells() {
        ranges::move_all(&mut document, &plan)?;
        for path in package.paths(|path| path.ends_with("/content.xml")) {
            package.change(&path, |chart| ranges::move_all(chart, &plan))?;
        }
    }
    package.save(CONTENT, &document);
    Ok(())
}

fn tables_mut(body: &mut Element) -> impl Iterator<Item = &mut Element> {
    body.elements_mut()
        .filter(|element| element.name() == "table")
}

/// Refuses an edit that the table forbids, or that would break something in the document.
fn check(package: &mut Package<'_>, body: &mut Element, plan: &Plan<'_>) -> Result<()> {
    let has_tracked_changes = body
        .child("tracked-changes")
        .is_some_and(|all| all.elements().next().is_some());
    let has_pivot_table = body.all("data-pilot-table").iter().any(|pivot| {
        pivot
            .get("target-range-address")
            .is_some_and(|range| range.contains(plan.worksheet()))
    });
    if (has_tracked_changes || has_pivot_table) && plan.moves_cells() {
        return Err(plan.refuse(messages::has_parts_that_cannot_move()));
    }
    let is_filtered = body.all("database-range").iter().any(|range| {
        let is_own = range
            .get("target-range-address")
            .is_some_and(|range| range.contains(plan.worksheet()));
        is_own && range.child("filter").is_some()
    });
    if is_filtered && !plan.columns.is_empty() {
        return Err(plan.refuse(messages::has_active_filter()));
    }
    let table = tables_mut(body).find(|table| table.has("name", plan.worksheet()));
    let table = table
        .filter(|table| table.prefix() == "table:")
        .ok_or_else(|| package.unusual())?;
    if table.has("protected", "true")
        || !package
            .paths(|path| path.ends_with("documentsignatures.xml"))
            .is_empty()
    {
        return Err(plan.refuse(messages::worksheet_is_protected()));
    }
    for (area, cell) in cells_mut(table) {
        if let Some(merged) = rows::merged_area(cell, area.start()) {
            plan.check_merge(merged)?;
        }
    }
    Ok(())
}

fn written(formula: &str) -> Written {
    Written {
        text: formula.to_owned(),
        syntax: formula::without_prefix(formula).1,
    }
}

fn gather_formulas(body: &mut Element) -> Formulas {
    let mut all = Formulas::default();
    let bare = |formula: &str| Written {
        text: formula::without_prefix(formula).0.to_owned(),
        ..written(formula)
    };
    for name in body.all_mut(&["named-range", "named-expression"]) {
        let meaning = match name.get("cell-range-address") {
            Some(text) => Written {
                text,
                syntax: Syntax::OpenAddresses,
            },
            None => bare(&name.get("expression").unwrap_or_default()),
        };
        let key = name.get("name").unwrap_or_default().to_lowercase();
        all.names.entry(key).or_default().push(meaning);
    }
    for (worksheet, table) in tables_mut(body).enumerate() {
        all.worksheets.push(table.get("name").unwrap_or_default());
        for (mut results, cell) in cells_mut(table) {
            let Some(text) = cell.get("formula") else {
                continue;
            };
            if let Some(rows) = cell.number("number-matrix-rows-spanned") {
                let columns = cell.number("number-matrix-columns-spanned").unwrap_or(1);
                results = Area::sized(results.start(), rows, columns);
            }
            all.cells.push(FormulaCell {
                worksheet,
                results,
                formula: bare(&text),
            });
        }
    }
    all
}

/// Marks the table's stale results, and moves the references of its formulas.
fn update_formulas(
    table: &mut Element,
    position: usize,
    all: &Formulas,
    stale: &[bool],
    plan: &Plan<'_>,
) -> Result<()> {
    let name = &all.worksheets[position];
    let is_edited = name == plan.worksheet();
    let mut formulas = all
        .cells
        .iter()
        .zip(stale)
        .filter(|(cell, _)| cell.worksheet == position);
    // The stale formulas that fill several cells.
    let mut arrays: Vec<Area> = Vec::new();
    for (area, cell) in cells_mut(table) {
        let address = area.start();
        arrays.retain(|array| array.bottom >= address.row);
        let mut is_stale = arrays.iter().any(|array| array.contains(address));
        if let Some(text) = cell.get("formula")
            && let Some((found, &has_stale_result)) = formulas.next()
        {
            is_stale |= has_stale_result;
            if has_stale_result && found.results != area {
                arrays.push(found.results);
            }
            if is_edited {
                plan.check_results(found.results)?;
            }
            if plan.moves_cells() && !(is_edited && plan.removes(address)) {
                let moved = plan.moved_cell_formula(&text, written(&text).syntax, name, address)?;
                cell.set("table:formula", moved);
            }
        }
        if is_stale {
            values::mark_stale(cell, plan.shown(name, address));
        }
    }
    Ok(())
}
