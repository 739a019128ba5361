//! The rows and cells of a table: typing in them, adding them and removing them.

use std::collections::{BTreeMap, BTreeSet};

use super::frames;
use super::repeats::{CELLS, COLUMNS, ROWS, cells_mut};
use super::values::{clear, mark_stale, write};
use crate::formats::editing::Result;
use crate::formats::editing::plan::{Filling, Growth, Plan};
use crate::formats::editing::xml::Element;
use crate::formats::formula::{self, Area, LAST_ROW, Syntax};
use crate::formats::ods::Styles;
use crate::grid::Address;
use crate::messages;

const ROWS_SPANNED: &str = "number-rows-spanned";
const COLUMNS_SPANNED: &str = "number-columns-spanned";

/// The new rows, by the old row that they go below.
pub(super) type Rows = BTreeMap<u32, Vec<Element>>;

/// The cells that are merged with the one at this address, if any are.
pub(super) fn merged_area(cell: &Element, address: Address) -> Option<Area> {
    let rows = cell.number(ROWS_SPANNED).unwrap_or(1);
    let columns = cell.number(COLUMNS_SPANNED).unwrap_or(1);
    if rows > 1 || columns > 1 {
        Some(Area::sized(address, rows, columns))
    } else {
        None
    }
}

fn merged_areas(table: &mut Element) -> Vec<Area> {
    let cells = cells_mut(table).into_iter();
    cells
        .filter_map(|(area, cell)| merged_area(cell, area.start()))
        .collect()
}

/// Gives each row that the edit touches an element of its own.
pub(super) fn set_apart(table: &mut Element, plan: &Plan<'_>) -> Result<()> {
    let mut wanted = plan.edit.removed_rows.clone();
    wanted.extend(plan.edit.cells.keys());
    for row in &plan.edit.added_rows {
        wanted.insert(row.after);
        wanted.extend(row.like);
    }
    if plan.moves_cells() {
        wanted.extend(plan.pictures.values().map(|home| home.row));
    }
    ROWS.set_apart(table, &wanted)?;
    if !plan.columns.is_empty() {
        for (_, row) in ROWS.all(table) {
            if row
                .elements()
                .any(|cell| CELLS.count(cell) > 1 && cell.get("formula").is_some())
            {
                CELLS.set_apart(row, &plan.edit.removed_columns)?;
            }
        }
    }
    Ok(())
}

/// The name of the style that the cells of each of the deck's columns have unless they name one.
fn column_styles(table: &mut Element, plan: &Plan<'_>) -> BTreeMap<u32, String> {
    let mut styles = BTreeMap::new();
    for (first, band) in COLUMNS.all(table) {
        for &column in plan
            .edit
            .own_columns
            .range(first..first.saturating_add(COLUMNS.count(band)))
        {
            styles.insert(
                column,
                band.get("default-cell-style-name").unwrap_or_default(),
            );
        }
    }
    styles
}

pub(super) fn type_cells(table: &mut Element, plan: &Plan<'_>, styles: &Styles) -> Result<()> {
    let usual = column_styles(table, plan);
    if let Some(&last) = plan.edit.added_columns.keys().last() {
        let declared: u64 = COLUMNS
            .all(table)
            .iter()
            .map(|(_, band)| u64::from(COLUMNS.count(band)))
            .sum();
        if declared > 0 && declared <= u64::from(last) {
            COLUMNS.set_apart(table, &BTreeSet::from([last]))?;
        }
    }
    for (index, row) in ROWS.all(table) {
        let Some(texts) = plan.edit.cells.get(&index) else {
            continue;
        };
        CELLS.set_apart(row, &texts.keys().copied().collect())?;
        let mut style_on_left = None;
        for (column, cell) in CELLS.all(row) {
            if plan.edit.added_columns.get(&column) == Some(&index)
                && let Some(style) = &style_on_left
            {
                cell.set("table:style-name", style);
            }
            if let Some(text) = texts.get(&column) {
                write(cell, text, usual.get(&column), styles);
            }
            style_on_left = cell.get("style-name");
        }
    }
    Ok(())
}

/// Makes the new rows from their models. Their formulas are as they will be once the cells have moved.
pub(super) fn new_rows(table: &mut Element, plan: &Plan<'_>, styles: &Styles) -> Result<Rows> {
    let mut rows = Rows::new();
    let usual = column_styles(table, plan);
    let merges = merged_areas(table);
    let models: BTreeMap<u32, &mut Element> = ROWS.all(table).into_iter().collect();
    for (&index, new) in &plan.new_rows {
        let model = new.like.and_then(|like| models.get(&like));
        let mut row = model.map_or(Element::new("table:table-row"), |model| (**model).clone());
        row.remove(&["visibility", "id"]);
        let like = new.like.unwrap_or_default();
        frames::keep_copied(&mut row, new, index, plan)?;
        let around: Vec<&Area> = merges
            .iter()
            .filter(|area| (area.top..area.bottom).contains(&new.after))
            .collect();
        let mut wanted = plan.columns_of(new);
        wanted.extend(around.iter().flat_map(|area| [area.left, area.right]));
        CELLS.set_apart(&mut row, &wanted)?;
        for (column, cell) in CELLS.all(&mut row) {
            let is_covered = around
                .iter()
                .any(|area| (area.left..=area.right).contains(&column));
            cell.rename(if is_covered {
                "covered-table-cell"
            } else {
                "table-cell"
            });
            cell.remove(&[ROWS_SPANNED, COLUMNS_SPANNED, "id"]);
            let fills_more = [
                "number-matrix-rows-spanned",
                "number-matrix-columns-spanned",
            ]
            .iter()
            .any(|name| cell.number(name).is_some_and(|count| count > 1));
            let formula = cell.get("formula").filter(|_| !fills_more);
            let syntax = formula
                .as_deref()
                .map_or(Syntax::Open, |text| formula::without_prefix(text).1);
            match plan.filling(index, column, formula.as_deref(), syntax) {
                _ if is_covered => clear(cell),
                Filling::Copy if fills_more => clear(cell),
                Filling::Copy => {}
                Filling::Formula(text) => {
                    cell.set("table:formula", text);
                    mark_stale(
                        cell,
                        plan.shown(plan.worksheet(), Address { row: like, column }),
                    );
                }
                Filling::Text(text) => {
                    cell.children
                        .retain(|child| !super::values::is_styled_paragraph(child));
                    write(cell, text, usual.get(&column), styles);
                }
            }
        }
        rows.entry(new.after).or_default().push(row);
    }
    Ok(rows)
}

/// Removes and adds the rows and the columns.
pub(super) fn move_cells(table: &mut Element, plan: &Plan<'_>, mut new_rows: Rows) -> Result<()> {
    frames::move_and_remove(table, plan)?;
    resize_merges(table, plan)?;
    let has_no_drawing = |element: &Element| match frames::has_drawing(element) {
        true => Err(plan.refuse(messages::would_delete_drawing())),
        false => Ok(()),
    };
    let mut next: u32 = 0;
    table.replace_all(ROWS.names, &mut |mut row| {
        let index = next;
        let count = ROWS.count(&row);
        next = next.saturating_add(count);
        let mut rows = Vec::new();
        // Empty rows that only have a style may reach to the end of the worksheet.
        let excess = plan.rows.moved(next).saturating_sub(LAST_ROW + 1);
        let is_empty = row.elements().all(|cell| cell.children.is_empty());
        if excess > 0 && excess < count && is_empty {
            ROWS.set_count(&mut row, count - excess);
        }
        if plan.rows.removes(index) {
            has_no_drawing(&row)?;
        } else if excess < count || !is_empty {
            rows.push(row);
        }
        rows.extend(new_rows.remove(&index).unwrap_or_default());
        Ok(rows)
    })?;
    if !plan.columns.is_empty() {
        COLUMNS.remove(table, &plan.edit.removed_columns, &|_| Ok(()))?;
        for (_, row) in ROWS.all(table) {
            CELLS.remove(row, &plan.edit.removed_columns, &has_no_drawing)?;
            if row.elements().next().is_none() {
                row.push(row.relative("table-cell"));
            }
        }
    }
    // A group may not be empty.
    let groups = [
        "table-row-group",
        "table-header-rows",
        "table-rows",
        "table-column-group",
        "table-header-columns",
        "table-columns",
    ];
    table.keep(|child| !groups.contains(&child.name()) || child.elements().next().is_some());
    Ok(())
}

/// Gives each block of merged cells its new size, in the cell that will be its first.
fn resize_merges(table: &mut Element, plan: &Plan<'_>) -> Result<()> {
    let mut sizes: BTreeMap<u32, BTreeMap<u32, Area>> = BTreeMap::new();
    for area in merged_areas(table) {
        if plan.disturbs(area, Growth::Stays)
            && let Some(moved) = plan.moved_area(area, Growth::Stays)
        {
            let first = plan.survivor(area.start());
            sizes
                .entry(first.row)
                .or_default()
                .insert(first.column, moved);
        }
    }
    ROWS.set_apart(table, &sizes.keys().copied().collect())?;
    for (index, row) in ROWS.all(table) {
        let Some(sizes) = sizes.get(&index) else {
            continue;
        };
        CELLS.set_apart(row, &sizes.keys().copied().collect())?;
        for (column, cell) in CELLS.all(row) {
            if let Some(area) = sizes.get(&column) {
                cell.rename("table-cell");
                cell.set(&format!("table:{ROWS_SPANNED}"), area.bottom - area.top + 1);
                cell.set(
                    &format!("table:{COLUMNS_SPANNED}"),
                    area.right - area.left + 1,
                );
            }
        }
    }
    Ok(())
}
