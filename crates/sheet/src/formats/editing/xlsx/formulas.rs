//! Keeps the formulas in cells true to an edit: their references, and which results still hold.

use std::collections::BTreeMap;

use super::Worksheet;
use super::rows::{address_text, cells_mut};
use crate::formats::editing::Result;
use crate::formats::editing::plan::Plan;
use crate::formats::editing::staleness::{FormulaCell, Formulas, Written};
use crate::formats::editing::xml::{Child, Element};
use crate::formats::formula::{self, Area, Syntax, Token};
use crate::formats::stale;
use crate::grid::Address;

/// Adds the worksheet's formulas to `found`, with those that cells share spelled out for each.
pub(super) fn gather(document: &mut Element, worksheet: usize, found: &mut Vec<FormulaCell>) {
    let mut shared: BTreeMap<u32, (Address, String)> = BTreeMap::new();
    for (address, cell) in cells_mut(document) {
        let Some(element) = cell.child("f") else {
            continue;
        };
        let mut text = element.text();
        let mut results = Area::cell(address);
        match element.number("si") {
            Some(number) if !text.is_empty() => _ = shared.insert(number, (address, text.clone())),
            Some(number) => {
                if let Some((origin, original)) = shared.get(&number) {
                    text = formula::copied(original, Syntax::Excel, *origin, address);
                }
            }
            None => {
                let filled = element
                    .get("ref")
                    .and_then(|text| formula::area_named(&text));
                results = filled
                    .filter(|area| area.start() == address)
                    .unwrap_or(results);
            }
        }
        let formula = Written {
            text,
            syntax: Syntax::Excel,
        };
        found.push(FormulaCell {
            worksheet,
            results,
            formula,
        });
    }
}

/// Gives a cell a formula of its own in place of a shared one.
pub(super) fn spell_out(element: &mut Element, text: &str) {
    if element.get("si").is_some() {
        element.remove(&["t", "si", "ref"]);
    }
    element.set_text(text);
}

/// Takes a cell's result out, and leaves the mark that says what it showed.
pub(super) fn mark_stale(cell: &mut Element, shown: &str) {
    cell.remove(&["t", "vm"]);
    cell.children.retain(|child| match child {
        Child::Element(element) => !["v", "is"].contains(&element.name()),
        Child::Raw(_) => false,
    });
    cell.children.push(Child::Raw(stale::mark(shown)));
}

/// Marks the worksheet's stale results, and moves the references of its formulas.
pub(super) fn update(
    worksheet: &mut Worksheet,
    position: usize,
    all: &Formulas,
    stale: &[bool],
    plan: &Plan<'_>,
) -> Result<()> {
    let name = &worksheet.name;
    let is_edited = name == plan.worksheet();
    let mut formulas = all
        .cells
        .iter()
        .zip(stale)
        .filter(|(cell, _)| cell.worksheet == position);
    // The stale formulas that fill several cells.
    let mut arrays: Vec<Area> = Vec::new();
    for (address, cell) in cells_mut(&mut worksheet.document) {
        arrays.retain(|area| area.bottom >= address.row);
        let mut is_stale = arrays.iter().any(|area| area.contains(address));
        if let Some(element) = cell.child_mut("f")
            && let Some((found, &has_stale_result)) = formulas.next()
        {
            is_stale |= has_stale_result;
            if has_stale_result && found.results != Area::cell(address) {
                arrays.push(found.results);
            }
            if is_edited {
                plan.check_results(found.results)?;
            }
            if plan.moves_cells() && !(is_edited && plan.removes(address)) {
                move_formula(element, found, name, plan)?;
            }
        }
        if is_stale {
            mark_stale(cell, plan.shown(name, address));
        }
    }
    Ok(())
}

fn move_formula(
    element: &mut Element,
    found: &FormulaCell,
    home: &str,
    plan: &Plan<'_>,
) -> Result<()> {
    let text = &found.formula.text;
    let is_edited = home == plan.worksheet();
    if is_edited && element.has("t", "dataTable") {
        return Err(plan.refuse(crate::messages::has_parts_that_cannot_move()));
    }
    // The cells that share a formula all get the same answer here, so none is left without its text.
    let is_concerned = formula::tokens(text, Syntax::Excel).iter().any(
        |token| matches!(token, Token::Reference(reference) if plan.concerns(reference, home)),
    );
    if is_edited || is_concerned {
        let start = found.results.start();
        spell_out(
            element,
            &plan.moved_cell_formula(text, Syntax::Excel, home, start)?,
        );
    }
    if is_edited && let Some(filled) = element.get("ref") {
        let start = found.results.start();
        let moved = plan.moved_cell_formula(&filled, Syntax::Excel, home, start);
        element.set(
            "ref",
            moved.unwrap_or_else(|_| address_text(plan.moved(start))),
        );
    }
    Ok(())
}
