//! Moves pictures, charts and the boxes of comments with their cells. A card's picture is deleted
//! and copied with the card.

use crate::formats::editing::Result;
use crate::formats::editing::package::Package;
use crate::formats::editing::plan::Plan;
use crate::formats::editing::xml::Element;
use crate::formats::xlsx::{ANCHORS, Links};
use crate::grid::Address;
use crate::messages;

pub(super) fn edit(package: &mut Package<'_>, links: &Links, plan: &Plan<'_>) -> Result<()> {
    for path in links.paths_of("drawing") {
        package.change(&path, |document| move_drawings(document, plan))?;
    }
    for path in links.paths_of("vmlDrawing") {
        package.change(&path, |document| {
            document.revise(&mut |shape| Ok(move_comment_box(shape, plan)))
        })?;
    }
    Ok(())
}

fn number_in(parent: &Element, name: &str) -> Option<u32> {
    parent.child(name)?.text().trim().parse().ok()
}

fn set_number(parent: &mut Element, name: &str, number: u32) {
    if let Some(child) = parent.child_mut(name) {
        child.set_text(&number.to_string());
    }
}

fn corner(anchor: &Element, name: &str) -> Option<Address> {
    let corner = anchor.child(name)?;
    Some(Address {
        row: number_in(corner, "row")?,
        column: number_in(corner, "col")?,
    })
}

/// Moves a drawing by as much as lies between two cells, so that it keeps its size.
fn slide(anchor: &mut Element, from: Address, to: Address) {
    for name in ["from", "to"] {
        if let Some(old) = corner(anchor, name)
            && let Some(element) = anchor.child_mut(name)
        {
            set_number(
                element,
                "row",
                old.row.saturating_add(to.row).saturating_sub(from.row),
            );
            set_number(
                element,
                "col",
                old.column
                    .saturating_add(to.column)
                    .saturating_sub(from.column),
            );
        }
    }
}

/// Has a picture that reaches back into the row above its own start in its own, since the row
/// above may become another.
fn pull_into_row(anchor: &mut Element, row: u32) {
    if let Some(start) = anchor.child_mut("from")
        && number_in(start, "row") != Some(row)
    {
        set_number(start, "row", row);
        set_number(start, "rowOff", 0);
    }
}

fn move_drawings(document: &mut Element, plan: &Plan<'_>) -> Result<()> {
    let ids = document
        .all("cNvPr")
        .into_iter()
        .filter_map(|shape| shape.number("id"));
    let mut last_id = ids.max().unwrap_or(0);
    let mut numbers = 0..;
    document.replace_all(&ANCHORS, &mut |mut anchor| {
        let home = numbers.next().and_then(|number| plan.pictures.get(&number));
        let Some(mut start) = corner(&anchor, "from") else {
            return match home {
                Some(_) => Err(plan.refuse(messages::has_parts_that_cannot_move())),
                None => Ok(vec![anchor]),
            };
        };
        let mut anchors = Vec::new();
        if let Some(&home) = home {
            for (&row, _) in plan
                .new_rows
                .iter()
                .filter(|(_, new)| plan.copies_picture(new, home))
            {
                let mut copy = anchor.clone();
                pull_into_row(&mut copy, home.row);
                slide(
                    &mut copy,
                    Address {
                        row: home.row,
                        ..start
                    },
                    Address {
                        row,
                        ..plan.moved(start)
                    },
                );
                for shape in copy.all_mut(&["cNvPr"]) {
                    last_id = last_id.saturating_add(1);
                    shape.set("id", last_id);
                }
                anchors.push(copy);
            }
            if plan.removes(home) {
                return Ok(anchors);
            }
            if plan.rows.removes(start.row)
                || plan.rows.moved(start.row) + 1 != plan.rows.moved(home.row)
            {
                pull_into_row(&mut anchor, home.row);
                start.row = home.row;
            }
        }
        slide(&mut anchor, start, plan.moved(start));
        anchors.insert(0, anchor);
        Ok(anchors)
    })
}

/// Moves a shape if it is the box of a comment. False if its cell is deleted.
fn move_comment_box(shape: &mut Element, plan: &Plan<'_>) -> bool {
    let Some(data) = shape.child_mut("ClientData") else {
        return true;
    };
    let (Some(row), Some(column)) = (number_in(data, "Row"), number_in(data, "Column")) else {
        return true;
    };
    let old = Address { row, column };
    let new = plan.moved(old);
    set_number(data, "Row", new.row);
    set_number(data, "Column", new.column);
    if let Some(anchor) = data.child_mut("Anchor")
        && new != old
    {
        // It lists a column and a row for each of two corners, each followed by an offset.
        let across = i64::from(new.column) - i64::from(old.column);
        let down = i64::from(new.row) - i64::from(old.row);
        let mut moved = Vec::new();
        for (text, steps) in anchor.text().split(',').zip([across, 0, down, 0].repeat(2)) {
            let number: u32 = text.trim().parse().unwrap_or(0);
            moved.push((i64::from(number) + steps).max(0).to_string());
        }
        anchor.set_text(&moved.join(", "));
    }
    !plan.removes(old)
}
