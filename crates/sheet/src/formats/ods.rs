//! OpenDocument spreadsheets, which store each cell's text as it is shown.

use std::collections::BTreeSet;
use std::sync::Arc;

use overhand_problem::{Problem, Spot};

use super::archive::{Archive, Node, Tag, append, whole_number};
use super::number::general;
use super::{has_password, not_a_spreadsheet};
use crate::grid::{Grid, GridBuilder, Usage, tidy};
use crate::limits::{Limit, MAX_CELL_CHARS, MAX_WORKSHEETS};

pub(super) const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Vec<Grid>, Problem> {
    let file = archive.file.clone();
    if archive.has(MANIFEST) {
        archive.walk(MANIFEST, |node| match node {
            Node::Open("encryption-data", _) => Err(has_password(&file)),
            _ => Ok(()),
        })?;
    }
    let mut grids = Vec::new();
    let mut usage = Usage::default();
    let mut table: Option<TableReader> = None;
    let mut style = String::new();
    let mut hidden_styles = BTreeSet::new();
    let mut is_spreadsheet = false;
    archive.walk(CONTENT, |node| {
        if let Some(reader) = &mut table {
            if !reader.follow(&node)?
                && let Some(TableReader { grid, hidden, .. }) = table.take()
            {
                grids.push(grid.finish(hidden, &mut usage)?);
            }
            return Ok(());
        }
        match node {
            Node::Open("spreadsheet", _) => is_spreadsheet = true,
            Node::Open("style", tag) => style = tag.text("name").unwrap_or_default(),
            Node::Open("table-properties", tag)
                if tag.text("display").as_deref() == Some("false")
                    && hidden_styles.len() < MAX_WORKSHEETS =>
            {
                hidden_styles.insert(style.clone());
            }
            // A table without a name is the cache of a link to another program.
            Node::Open("table", tag) if is_spreadsheet => {
                if let Some(name) = tag.text("name") {
                    let hidden = tag
                        .text("style-name")
                        .is_some_and(|style| hidden_styles.contains(&style));
                    table = Some(TableReader::new(
                        GridBuilder::new(file.in_worksheet(name), usage)?,
                        hidden,
                    ));
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    if is_spreadsheet {
        Ok(grids)
    } else {
        Err(not_a_spreadsheet(&file))
    }
}

#[derive(Default)]
struct OpenCell {
    repeats: u32,
    rows_spanned: u32,
    columns_spanned: u32,
    /// The value behind the text, as written.
    value: Option<String>,
    is_number: bool,
    has_type: bool,
    is_error: bool,
    has_formula: bool,
    paragraphs: usize,
}

impl OpenCell {
    fn new(tag: &Tag<'_>) -> Self {
        let mut cell = Self {
            repeats: 1,
            rows_spanned: 1,
            columns_spanned: 1,
            ..Self::default()
        };
        for (name, value) in tag.attributes() {
            let count = || whole_number(&value).unwrap_or(1).max(1);
            match name {
                "number-columns-repeated" => cell.repeats = count(),
                "number-rows-spanned" => cell.rows_spanned = count(),
                "number-columns-spanned" => cell.columns_spanned = count(),
                "formula" => cell.has_formula = true,
                "value-type" => {
                    (cell.has_type, cell.is_error) = (true, cell.is_error || value == "error")
                }
                "value" => (cell.value, cell.is_number) = (Some(value.into_owned()), true),
                "boolean-value" => cell.value = Some(value.to_uppercase()),
                "string-value" | "date-value" => cell.value = tag.text(name),
                _ => {}
            }
        }
        cell
    }

    /// A script writes a number's text as its raw value, or none at all.
    fn shown(&self, text: &str) -> Option<Arc<str>> {
        match self
            .value
            .as_deref()
            .filter(|&value| self.paragraphs == 0 || value == text)
        {
            Some(value) if self.is_number => {
                tidy(&value.parse().map_or_else(|_| value.to_owned(), general))
            }
            Some(value) => tidy(value),
            None => tidy(text),
        }
    }
}

struct TableReader {
    grid: GridBuilder,
    hidden: bool,
    row: u32,
    row_repeats: u32,
    column: u32,
    declared_columns: u32,
    cell: OpenCell,
    text: String,
    in_paragraph: bool,
    /// How far inside a comment or a drawing, whose text is not the cell's.
    aside_depth: usize,
}

impl TableReader {
    fn new(grid: GridBuilder, hidden: bool) -> Self {
        Self {
            grid,
            hidden,
            row: 0,
            row_repeats: 1,
            column: 0,
            declared_columns: 0,
            cell: OpenCell::default(),
            text: String::new(),
            in_paragraph: false,
            aside_depth: 0,
        }
    }

    /// Says whether the table goes on.
    fn follow(&mut self, node: &Node<'_>) -> Result<bool, Problem> {
        match node {
            Node::Open(..) if self.aside_depth > 0 => self.aside_depth += 1,
            Node::Close(_) if self.aside_depth > 0 => self.aside_depth -= 1,
            Node::Open(
                "annotation" | "frame" | "shapes" | "custom-shape" | "rect" | "g" | "ruby-text",
                _,
            ) => {
                self.aside_depth = 1;
            }
            Node::Close("table") => return Ok(false),
            Node::Open("table-column", tag) => {
                let first = self.declared_columns;
                self.declared_columns =
                    first.saturating_add(tag.number("number-columns-repeated").unwrap_or(1).max(1));
                if tag.text("visibility").as_deref() == Some("collapse") {
                    self.grid.hide_columns(first..=self.declared_columns - 1);
                }
            }
            Node::Open("table-row", tag) => {
                self.row_repeats = tag.number("number-rows-repeated").unwrap_or(1).max(1)
            }
            Node::Close("table-row") => {
                (self.row, self.column) = (self.row.saturating_add(self.row_repeats), 0)
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                self.cell = OpenCell::new(tag);
                self.text.clear();
            }
            Node::Close(name @ ("table-cell" | "covered-table-cell")) => {
                if *name == "table-cell" {
                    self.store_cell()?;
                }
                self.column = self.column.saturating_add(self.cell.repeats);
            }
            Node::Open("p" | "h", _) => {
                append(
                    &mut self.text,
                    if self.cell.paragraphs > 0 { "\n" } else { "" },
                );
                self.cell.paragraphs += 1;
                self.in_paragraph = true;
            }
            Node::Close("p" | "h") => self.in_paragraph = false,
            Node::Open("s", tag) => {
                let spaces = (tag.number("c").unwrap_or(1) as usize).min(MAX_CELL_CHARS);
                append(&mut self.text, &" ".repeat(spaces));
            }
            Node::Open("tab", _) => append(&mut self.text, " "),
            Node::Open("line-break", _) => append(&mut self.text, "\n"),
            Node::Text(text) if self.in_paragraph && self.aside_depth == 0 => {
                append(&mut self.text, text)
            }
            _ => {}
        }
        Ok(true)
    }

    fn store_cell(&mut self) -> Result<(), Problem> {
        let Self {
            grid,
            cell,
            row,
            column,
            ..
        } = self;
        let (top, left) = (*row, *column);
        let last = |first: u32, count: u32| first.saturating_add(count.saturating_sub(1));
        if cell.has_formula {
            grid.count_formula(left);
            if cell.is_error || self.text.starts_with("Err:") {
                return grid.formula_error(top, left, &self.text);
            }
            if cell.paragraphs == 0 && cell.value.is_none() && !cell.has_type {
                return grid.formula_without_value(top, left);
            }
        }
        let text = cell
            .shown(&self.text)
            .ok_or_else(|| Limit::CellChars.passed_at(grid.place.cell(top, left)))?;
        if text.is_empty() {
            return Ok(());
        }
        let (bottom, right) = (last(top, self.row_repeats), last(left, cell.repeats));
        let new_rows = if grid.has_row(top) {
            0
        } else {
            self.row_repeats as usize
        };
        grid.check_room(
            new_rows,
            right,
            Spot::Cell {
                row: top,
                column: left,
            },
        )?;
        for row in top..=bottom {
            (left..=right).try_for_each(|column| grid.put_tidy(row, column, text.clone()))?;
        }
        if cell.rows_spanned > 1 || cell.columns_spanned > 1 {
            grid.merge(
                top..=last(top, cell.rows_spanned),
                left..=last(left, cell.columns_spanned),
            )?;
        }
        Ok(())
    }
}
