//! Keeps each card's picture with its card while rows and columns come and go.

use std::collections::{BTreeMap, BTreeSet};

use super::repeats::{CELLS, ROWS, cells_mut};
use crate::formats::editing::plan::Plan;
use crate::formats::editing::xml::{Child, Element};
use crate::formats::editing::{NewRow, Result};
use crate::formats::formula::{self, Syntax};
use crate::formats::ods::ASIDES;
use crate::grid::Address;

/// Holds a picture's position among the drawings while the edit is being made.
const NUMBER: &str = "picture-number";
const END: &str = "end-cell-address";

fn home_of(frame: &Element, plan: &Plan<'_>) -> Option<Address> {
    plan.pictures
        .get(&(frame.number(NUMBER)? as usize))
        .copied()
}

/// Whether a row or a cell holds a drawing, other than a comment.
pub(super) fn has_drawing(element: &Element) -> bool {
    element.elements().any(|child| match child.name() {
        "annotation" | "p" => false,
        name => ASIDES.contains(&name) || has_drawing(child),
    })
}

/// Numbers the cards' pictures, and moves each that is tied to the page or to another row into
/// its card's row, so that it goes wherever that does.
pub(super) fn bring_home(table: &mut Element, plan: &Plan<'_>) -> Result<()> {
    let frames = table
        .all_mut(&ASIDES)
        .into_iter()
        .filter(|aside| aside.name() == "frame");
    for (number, frame) in frames.enumerate() {
        if plan.pictures.contains_key(&number) {
            frame.set(NUMBER, number);
        }
    }
    let mut strays: BTreeMap<Address, Vec<Element>> = BTreeMap::new();
    let mut take_strays = |parent: &mut Element, row: Option<u32>| {
        parent.replace_all(&ASIDES, &mut |mut frame| match home_of(&frame, plan) {
            Some(home) if Some(home.row) != row => {
                frame.set("svg:x", "0cm");
                frame.set("svg:y", "0cm");
                frame.remove(&[END, "end-x", "end-y"]);
                strays.entry(home).or_default().push(frame);
                Ok(Vec::new())
            }
            _ => Ok(vec![frame]),
        })
    };
    if let Some(shapes) = table.child_mut("shapes") {
        take_strays(shapes, None)?;
    }
    table.keep(|child| child.name() != "shapes" || child.elements().next().is_some());
    for (index, row) in ROWS.all(table) {
        take_strays(row, Some(index))?;
    }
    for (index, row) in ROWS.all(table) {
        let own = strays.range(
            Address {
                row: index,
                column: 0,
            }..=Address {
                row: index,
                column: u32::MAX,
            },
        );
        let columns: BTreeSet<u32> = own.map(|(home, _)| home.column).collect();
        if columns.is_empty() {
            continue;
        }
        CELLS.set_apart(row, &columns)?;
        for (column, cell) in CELLS.all(row) {
            let frames = strays
                .remove(&Address { row: index, column })
                .unwrap_or_default();
            cell.children.extend(frames.into_iter().map(Child::Element));
        }
    }
    Ok(())
}

/// Moves the cell at which a drawing ends by as much as lies between two others.
fn slide_end(drawing: &mut Element, from: Address, to: Address) {
    if let Some(end) = drawing.get(END) {
        drawing.set(END, formula::copied(&end, Syntax::OpenAddresses, from, to));
    }
}

/// Leaves in the copy of a row only the pictures that the new card is to have too.
pub(super) fn keep_copied(
    row: &mut Element,
    new: &NewRow,
    index: u32,
    plan: &Plan<'_>,
) -> Result<()> {
    row.replace_all(&ASIDES, &mut |mut frame| match home_of(&frame, plan) {
        Some(home) if plan.copies_picture(new, home) && !plan.columns.removes(home.column) => {
            frame.remove(&[NUMBER, "name", "id", "z-index"]);
            slide_end(
                &mut frame,
                home,
                Address {
                    row: index,
                    ..plan.moved(home)
                },
            );
            Ok(vec![frame])
        }
        _ => Ok(Vec::new()),
    })
}

/// Removes the pictures of deleted cards, and has every other drawing keep its size.
pub(super) fn move_and_remove(table: &mut Element, plan: &Plan<'_>) -> Result<()> {
    for (area, cell) in cells_mut(table) {
        cell.replace_all(&ASIDES, &mut |mut drawing| {
            if home_of(&drawing, plan).is_some_and(|home| plan.removes(home)) {
                return Ok(Vec::new());
            }
            drawing.remove(&[NUMBER]);
            slide_end(&mut drawing, area.start(), plan.moved(area.start()));
            Ok(vec![drawing])
        })?;
    }
    Ok(())
}
