//! Moves all that names cells from outside them: names, validations, conditional formats, filters,
//! print ranges and charts.

use crate::formats::editing::Result;
use crate::formats::editing::plan::{Growth, Plan};
use crate::formats::editing::xml::Element;
use crate::formats::formula::{self, Syntax, Token};

const BASE: &str = "base-cell-address";
/// The attributes that list addresses, besides those whose names end in `-address`.
const ADDRESS_LISTS: [&str; 5] = [
    "print-ranges",
    "notify-on-update-of-ranges",
    "source-cell-range",
    "linked-cell",
    "data-range",
];

pub(super) fn move_all(document: &mut Element, plan: &Plan<'_>) -> Result<()> {
    document.revise(&mut |element| {
        if is_rule_of_deleted_column(element, plan) {
            return Ok(false);
        }
        move_from_base(element, plan)?;
        for name in element.attribute_names() {
            let is_list = name.ends_with("-address") || ADDRESS_LISTS.contains(&name.as_str());
            if !is_list || name == BASE || name == "end-cell-address" {
                continue;
            }
            let list = element.get(&name).unwrap_or_default();
            let moved = match element.name() {
                "conditional-format" | "database-range" => remaining(&list, plan),
                _ => plan.moved_formula(&list, Syntax::OpenAddresses, "")?,
            };
            if moved.is_empty() && !list.is_empty() {
                return Ok(false);
            }
            element.set(&name, moved);
        }
        Ok(true)
    })
}

/// Whether an element is a conditional format, in the form that styles hold, which was made for
/// a deleted column and reads it.
fn is_rule_of_deleted_column(element: &Element, plan: &Plan<'_>) -> bool {
    if element.name() != "map" {
        return false;
    }
    let base_text = element.get(BASE).unwrap_or_default();
    let Some(Token::Reference(base)) = formula::tokens(&base_text, Syntax::OpenAddresses).pop()
    else {
        return false;
    };
    let is_deleted = plan.concerns(&base, "") && plan.columns.removes(base.area().left);
    is_deleted && move_from_base(&mut element.clone(), plan).is_err()
}

/// What is left of a list of ranges, which take in the cards that are added at their ends.
fn remaining(list: &str, plan: &Plan<'_>) -> String {
    let mut kept = Vec::new();
    let mut start = 0;
    for token in formula::tokens(list, Syntax::OpenAddresses) {
        if let Token::Reference(reference) = token {
            let range = list[start..reference.last.bytes.end].trim();
            kept.extend(plan.try_to_move(range, Syntax::OpenAddresses, "", Growth::Grows));
            start = reference.last.bytes.end;
        }
    }
    kept.join(" ")
}

/// Moves the formulas of an element, which are written for its base cell, and that cell too.
fn move_from_base(element: &mut Element, plan: &Plan<'_>) -> Result<()> {
    let base_text = element.get(BASE).unwrap_or_default();
    let Some(Token::Reference(base)) = formula::tokens(&base_text, Syntax::OpenAddresses).pop()
    else {
        return Ok(());
    };
    let old = base.area().start();
    let is_own = plan.concerns(&base, "");
    let survivor = if is_own { plan.survivor(old) } else { old };
    let home = base.worksheet.unwrap_or_default();
    for name in ["condition", "expression", "value"] {
        if let Some(text) = element.get(name) {
            let text = formula::copied(&text, Syntax::Open, old, survivor);
            element.set(name, plan.moved_formula(&text, Syntax::Open, &home)?);
        }
    }
    if is_own {
        let moved = formula::Area::cell(plan.moved(survivor));
        element.set(
            BASE,
            formula::with_references(&base_text, Syntax::OpenAddresses, |cell| {
                cell.set_area(moved)
            }),
        );
    }
    Ok(())
}
