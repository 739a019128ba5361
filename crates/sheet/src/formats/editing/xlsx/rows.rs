//! The rows and cells of a worksheet: typing in them, adding them and moving them.

use std::collections::{BTreeMap, BTreeSet};

use overhand_problem::column_letters;

use super::formulas::{mark_stale, spell_out};
use super::values::{Writer, clear};
use crate::formats::editing::plan::{Filling, Plan};
use crate::formats::editing::staleness::Formulas;
use crate::formats::editing::xml::{Child, Element};
use crate::formats::formula::{Area, Syntax};
use crate::formats::xlsx::parse_address;
use crate::grid::Address;

/// Rows by their numbers, counted from 0.
pub(super) type Rows = BTreeMap<u32, Element>;

pub(super) fn address_text(address: Address) -> String {
    format!(
        "{}{}",
        column_letters(address.column),
        u64::from(address.row) + 1
    )
}

fn address_of(cell: &Element) -> Option<Address> {
    parse_address(&cell.get("r")?)
}

fn index_of(row: &Element) -> Option<u32> {
    row.number("r")?.checked_sub(1)
}

fn data_mut(document: &mut Element) -> Option<&mut Element> {
    document.child_mut("worksheet")?.child_mut("sheetData")
}

/// Each cell with its address, which it need not give itself.
pub(super) fn cells_mut(document: &mut Element) -> Vec<(Address, &mut Element)> {
    let mut cells = Vec::new();
    let mut next = Address::default();
    for row in data_mut(document)
        .into_iter()
        .flat_map(Element::elements_mut)
    {
        next.row = index_of(row).unwrap_or(next.row);
        next.column = 0;
        for cell in row.elements_mut().filter(|cell| cell.name() == "c") {
            let address = address_of(cell).unwrap_or(next);
            next.column = address.column.saturating_add(1);
            cells.push((address, cell));
        }
        next.row = next.row.saturating_add(1);
    }
    cells
}

/// Has each row and each cell say where it is, which all else here relies on.
pub(super) fn give_addresses(document: &mut Element) {
    for (address, cell) in cells_mut(document) {
        cell.set("r", address_text(address));
    }
    let mut next = 0;
    for row in data_mut(document)
        .into_iter()
        .flat_map(Element::elements_mut)
    {
        next = index_of(row).unwrap_or(next).saturating_add(1);
        row.set("r", next);
    }
}

/// The row's cell at an address. A new one gets the style that the sheet shows there.
fn cell_mut(row: &mut Element, address: Address, style: Option<u32>) -> Option<&mut Element> {
    let is_there =
        |cell: &Element| address_of(cell).is_some_and(|own| own.column == address.column);
    if row.position(is_there).is_none() {
        let mut cell = row.relative("c");
        cell.set("r", address_text(address));
        if let Some(style) = row.number("s").or(style) {
            cell.set("s", style);
        }
        let later =
            row.position(|other| address_of(other).is_none_or(|own| own.column > address.column));
        row.children
            .insert(later.unwrap_or(row.children.len()), Child::Element(cell));
        row.remove(&["spans"]);
    }
    row.elements_mut().find(|cell| is_there(cell))
}

/// The style of each of the deck's columns that has one.
fn column_styles(document: &Element, plan: &Plan<'_>) -> BTreeMap<u32, u32> {
    let mut styles = BTreeMap::new();
    for band in document.all("col") {
        if let (Some(first), Some(last), Some(style)) =
            (band.number("min"), band.number("max"), band.number("style"))
        {
            let inside = plan
                .edit
                .own_columns
                .iter()
                .filter(|column| (first..=last).contains(&(**column + 1)));
            styles.extend(inside.map(|column| (*column, style)));
        }
    }
    styles
}

/// Puts rows among the others, in the order of their numbers.
fn insert_rows(data: &mut Element, mut rows: Rows) {
    for child in std::mem::take(&mut data.children) {
        if let Child::Element(row) = &child {
            while let Some(first) = rows
                .first_entry()
                .filter(|first| Some(*first.key()) < index_of(row))
            {
                data.push(first.remove());
            }
        }
        data.children.push(child);
    }
    data.children.extend(rows.into_values().map(Child::Element));
}

/// Writes the edit's texts. Those in the cells `headers` head a table, and are never numbers.
pub(super) fn type_cells(
    document: &mut Element,
    plan: &Plan<'_>,
    headers: &BTreeSet<Address>,
    writer: &mut Writer,
) {
    let styles = column_styles(document, plan);
    let Some(data) = data_mut(document) else {
        return;
    };
    let present: BTreeSet<u32> = data.elements().filter_map(index_of).collect();
    let mut missing = Rows::new();
    for &index in plan
        .edit
        .cells
        .keys()
        .filter(|index| !present.contains(index))
    {
        missing
            .entry(index)
            .or_insert(data.relative("row"))
            .set("r", index + 1);
    }
    insert_rows(data, missing);
    for row in data.elements_mut() {
        let index = index_of(row).unwrap_or_default();
        for (&column, text) in plan.edit.cells.get(&index).into_iter().flatten() {
            let address = Address { row: index, column };
            let mut style = styles.get(&column).copied();
            if plan.edit.added_columns.get(&column) == Some(&index) {
                let neighbour = Address {
                    row: index,
                    column: column.saturating_sub(1),
                };
                let mut cells = row.elements();
                style = cells
                    .find(|cell| address_of(cell) == Some(neighbour))
                    .and_then(|cell| cell.number("s"));
            }
            match cell_mut(row, address, style) {
                Some(cell) if headers.contains(&address) => writer.write_text(cell, text),
                Some(cell) => writer.write(cell, text),
                None => {}
            }
        }
    }
}

/// Makes the new rows from their models, as they will be once the cells have moved.
pub(super) fn new_rows(
    document: &Element,
    plan: &Plan<'_>,
    all: &Formulas,
    worksheet: usize,
    writer: &mut Writer,
) -> Rows {
    let mut rows = Rows::new();
    let Some(&data) = document.all("sheetData").first() else {
        return rows;
    };
    let models: BTreeMap<Option<u32>, &Element> =
        data.elements().map(|row| (index_of(row), row)).collect();
    let mut formulas = BTreeMap::new();
    for cell in all.cells.iter().filter(|cell| cell.worksheet == worksheet) {
        if cell.results == Area::cell(cell.results.start()) {
            formulas.insert(cell.results.start(), cell.formula.text.as_str());
        }
    }
    let styles = column_styles(document, plan);
    for (&index, new) in &plan.new_rows {
        let mut row = models
            .get(&new.like)
            .map_or(data.relative("row"), |model| (*model).clone());
        row.remove(&["hidden", "collapsed", "spans"]);
        for &column in new.cells.keys() {
            cell_mut(
                &mut row,
                Address { row: index, column },
                styles.get(&column).copied(),
            );
        }
        for cell in row.elements_mut() {
            let Some(Address { column, .. }) = address_of(cell) else {
                continue;
            };
            let model = Address {
                row: new.like.unwrap_or_default(),
                column,
            };
            let formula = formulas
                .get(&model)
                .copied()
                .filter(|_| cell.child("f").is_some());
            let shown = plan.shown(plan.worksheet(), model);
            match (
                plan.filling(index, column, formula, Syntax::Excel),
                cell.child_mut("f"),
            ) {
                (Filling::Formula(text), Some(element)) => {
                    spell_out(element, &text);
                    if element.get("ref").is_some() {
                        element.set(
                            "ref",
                            address_text(Address {
                                row: index,
                                column: plan.columns.moved(column),
                            }),
                        );
                    }
                    mark_stale(cell, shown);
                }
                (Filling::Copy, Some(element)) => match formula {
                    Some(text) => spell_out(element, text),
                    None => clear(cell),
                },
                (Filling::Text(text), _) => {
                    clear(cell);
                    writer.write(cell, text);
                }
                (Filling::Copy | Filling::Formula(_), None) => {}
            }
        }
        move_row(&mut row, index, plan);
        rows.insert(index, row);
    }
    rows
}

/// Gives a row its new number, and its cells their new addresses.
fn move_row(row: &mut Element, index: u32, plan: &Plan<'_>) {
    row.set("r", u64::from(index) + 1);
    if !plan.columns.is_empty() {
        row.remove(&["spans"]);
        row.keep(|cell| address_of(cell).is_none_or(|own| !plan.columns.removes(own.column)));
    }
    for cell in row.elements_mut() {
        if let Some(old) = address_of(cell) {
            cell.set(
                "r",
                address_text(Address {
                    row: index,
                    column: plan.columns.moved(old.column),
                }),
            );
        }
    }
}

/// Removes, moves and adds the rows and the cells.
pub(super) fn move_cells(document: &mut Element, plan: &Plan<'_>, new_rows: Rows) {
    let Some(data) = data_mut(document) else {
        return;
    };
    data.keep(|row| index_of(row).is_none_or(|index| !plan.rows.removes(index)));
    // Empty rows that only have a style may reach to the end of the worksheet.
    data.keep(|row| {
        let is_pushed_off = index_of(row)
            .is_some_and(|index| plan.rows.moved(index) > crate::formats::formula::LAST_ROW);
        !is_pushed_off || row.elements().any(|cell| !cell.children.is_empty())
    });
    for row in data.elements_mut() {
        if let Some(index) = index_of(row) {
            move_row(row, plan.rows.moved(index), plan);
        }
    }
    insert_rows(data, new_rows);
}
