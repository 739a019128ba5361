//! Excel's tables, which repeat their headers in a part of their own and lend them to formulas.

use std::collections::BTreeSet;

use super::ranges::{FORMULAS, move_formulas, move_own_range};
use super::rows::address_text;
use crate::formats::editing::Result;
use crate::formats::editing::package::Package;
use crate::formats::editing::plan::{Growth, Plan};
use crate::formats::editing::staleness::NamedTable;
use crate::formats::editing::xml::Element;
use crate::formats::formula::{self, Area, Syntax, Token};
use crate::formats::xlsx::Links;
use crate::grid::Address;
use crate::messages;

/// A column of a table that has been renamed, or deleted if it has no new name.
struct ColumnChange {
    table: String,
    old: String,
    new: Option<String>,
}

/// What an edit does to the headers of tables.
#[derive(Default)]
pub(super) struct Headers {
    /// The typed cells that head a table's column.
    pub cells: BTreeSet<Address>,
    changes: Vec<ColumnChange>,
}

fn name_of(table: &Element) -> String {
    table
        .get("displayName")
        .or(table.get("name"))
        .unwrap_or_default()
}

fn area_of(element: &Element) -> Option<Area> {
    formula::area_named(&element.get("ref")?)
}

fn set_area(element: &mut Element, area: Area) {
    let end = Address {
        row: area.bottom,
        column: area.right,
    };
    element.set(
        "ref",
        format!("{}:{}", address_text(area.start()), address_text(end)),
    );
}

/// Adds the tables of a worksheet to `found`.
pub(super) fn gather(
    package: &mut Package<'_>,
    links: &Links,
    worksheet: usize,
    found: &mut Vec<NamedTable>,
) -> Result<()> {
    for path in links.paths_of("table") {
        let document = package.part(&path)?;
        if let Some(table) = document.child("table")
            && let Some(area) = area_of(table)
        {
            let columns = table.all("tableColumn");
            let names = columns
                .iter()
                .map(|column| column.get("name").unwrap_or_default().to_lowercase());
            found.push(NamedTable {
                name: name_of(table).to_lowercase(),
                worksheet,
                area,
                columns: names.collect(),
            });
        }
    }
    Ok(())
}

/// Brings the tables of the edited worksheet into line with it.
pub(super) fn edit(package: &mut Package<'_>, links: &Links, plan: &Plan<'_>) -> Result<Headers> {
    let mut headers = Headers::default();
    for path in links.paths_of("table") {
        package.change(&path, |document| match document.child_mut("table") {
            Some(table) => headers.edit_table(table, plan),
            None => Ok(()),
        })?;
    }
    Ok(headers)
}

impl Headers {
    fn edit_table(&mut self, table: &mut Element, plan: &Plan<'_>) -> Result<()> {
        let name = name_of(table);
        let broken = || plan.refuse(messages::would_break_table(&name));
        let old_area = area_of(table).ok_or_else(broken)?;
        let header_rows = table.number("headerRowCount").unwrap_or(1).min(1);
        let total_rows = table.number("totalsRowCount").unwrap_or(0).min(1);
        let mut area = old_area;
        let list = table.child_mut("tableColumns").ok_or_else(broken)?;
        while header_rows == 1 && plan.edit.added_columns.get(&(area.right + 1)) == Some(&area.top)
        {
            area.right += 1;
            let last_id = list
                .elements()
                .filter_map(|column| column.number("id"))
                .max();
            let mut column = list.relative("tableColumn");
            column.set("id", last_id.unwrap_or(0).saturating_add(1));
            list.push(column);
        }
        let typed = plan.edit.cells.get(&area.top).filter(|_| header_rows == 1);
        for (index, column) in (area.left..).zip(list.elements_mut()) {
            let is_removed = plan.columns.removes(index);
            let new = typed
                .and_then(|cells| cells.get(&index))
                .filter(|_| !is_removed);
            if let Some(old) = column.get("name")
                && (is_removed || new.is_some())
            {
                self.changes.push(ColumnChange {
                    table: name.clone(),
                    old,
                    new: new.cloned(),
                });
            }
            if let Some(new) = new {
                if new.is_empty() || new.contains('\n') {
                    return Err(broken());
                }
                column.set("name", new);
                self.cells.insert(Address {
                    row: area.top,
                    column: index,
                });
            }
        }
        let mut indexes = area.left..;
        list.keep(|_| {
            indexes
                .next()
                .is_some_and(|index| !plan.columns.removes(index))
        });
        let names: BTreeSet<_> = list
            .elements()
            .filter_map(|column| column.get("name"))
            .map(|name| name.to_lowercase())
            .collect();
        if names.len() < list.elements().count() {
            return Err(broken());
        }
        list.set("count", names.len());

        let growth = if total_rows == 0 {
            Growth::Grows
        } else {
            Growth::Stays
        };
        let moved = plan.moved_area(area, growth).ok_or_else(broken)?;
        if moved.bottom - moved.top < header_rows + total_rows
            || header_rows == 1 && plan.rows.removes(area.top)
        {
            return Err(broken());
        }
        if !plan.columns.is_empty() && !table.all("filterColumn").is_empty() {
            return Err(plan.refuse(messages::has_active_filter()));
        }
        if plan.moves_cells() {
            table.revise(&mut |element| {
                move_formulas(element, plan.worksheet(), plan)?;
                Ok(move_own_range(element, plan))
            })?;
        }
        if moved != old_area {
            set_area(table, moved);
            if let Some(filter) = table.child_mut("autoFilter") {
                set_area(
                    filter,
                    Area {
                        bottom: moved.bottom - total_rows,
                        ..moved
                    },
                );
            }
        }
        Ok(())
    }

    /// Has the formulas in a part use the new names of columns. Refuses if one needs a deleted column.
    pub fn follow(&self, document: &mut Element, plan: &Plan<'_>) -> Result<()> {
        if self.changes.is_empty() {
            return Ok(());
        }
        for element in document.all_mut(&FORMULAS) {
            let mut text = element.text();
            for token in formula::tokens(&text, Syntax::Excel).into_iter().rev() {
                if let Token::Table { name, brackets } = token {
                    let renamed = self.renamed(&name, &text[brackets.clone()], plan)?;
                    text.replace_range(brackets, &renamed);
                }
            }
            element.set_text(&text);
        }
        Ok(())
    }

    fn renamed(&self, table: &str, brackets: &str, plan: &Plan<'_>) -> Result<String> {
        let is_simple = |name: &str| {
            name.chars()
                .all(|c| c.is_alphanumeric() || " _".contains(c))
        };
        let mut text = String::new();
        for piece in brackets.split_inclusive(['[', ']']) {
            let column = piece.trim_end_matches(']').to_lowercase();
            let change = self.changes.iter().find(|change| {
                let may_be_meant = change.old.to_lowercase() == column
                    || !is_simple(&change.old) && brackets.contains('\'');
                may_be_meant && (table.is_empty() || change.table.to_lowercase() == table)
            });
            match change {
                None => text += piece,
                Some(ColumnChange {
                    new: Some(new),
                    old,
                    ..
                }) if is_simple(new) && !brackets.contains('\'') && !old.is_empty() => {
                    text += &format!("{new}]")
                }
                Some(change) => return Err(plan.refuse(messages::would_break_table(&change.table))),
            }
        }
        Ok(text)
    }
}
