//! OpenDocument spreadsheets, which store each cell's text as it is shown.

use std::collections::BTreeSet;
use std::sync::Arc;

use overhand_problem::{Place, Problem, Spot};

use super::archive::{Archive, Node, Tag, append};
use super::errors::{has_password, not_a_spreadsheet};
use super::number::general;
use crate::grid::{Grid, GridBuilder, Usage};
use crate::limits::{Limit, MAX_CELL_CHARS, MAX_WORKSHEETS};
use crate::text::whole_number;
use crate::tidy::tidy;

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
    let mut reader = DocumentReader::default();
    archive.walk(CONTENT, |node| reader.follow(&node, &file))?;
    if !reader.is_spreadsheet {
        return Err(not_a_spreadsheet(&file));
    }
    Ok(reader.grids)
}

/// Follows the whole document, and hands the inside of each table to a [`TableReader`].
#[derive(Default)]
struct DocumentReader {
    grids: Vec<Grid>,
    usage: Usage,
    /// The table that is being read, if any is.
    table: Option<TableReader>,
    /// The name of the style that is being defined.
    style: String,
    /// The styles that hide a table.
    hidden_styles: BTreeSet<String>,
    is_spreadsheet: bool,
}

impl DocumentReader {
    fn follow(&mut self, node: &Node<'_>, file: &Place) -> Result<(), Problem> {
        if let Some(table) = &mut self.table {
            if table.ends_at(node) {
                return self.close_table();
            }
            return table.follow(node);
        }
        match node {
            Node::Open("spreadsheet", _) => self.is_spreadsheet = true,
            Node::Open("style", tag) => self.style = tag.text("name").unwrap_or_default(),
            Node::Open("table-properties", tag) => {
                let hides = tag.text("display").as_deref() == Some("false");
                if hides && self.hidden_styles.len() < MAX_WORKSHEETS {
                    self.hidden_styles.insert(self.style.clone());
                }
            }
            Node::Open("table", tag) if self.is_spreadsheet => self.open_table(tag, file)?,
            _ => {}
        }
        Ok(())
    }

    fn open_table(&mut self, tag: &Tag<'_>, file: &Place) -> Result<(), Problem> {
        // A table without a name is the cache of a link to another program.
        let Some(name) = tag.text("name") else {
            return Ok(());
        };
        let mut grid = GridBuilder::new(file.in_worksheet(name), self.usage)?;
        grid.hidden = tag
            .text("style-name")
            .is_some_and(|style| self.hidden_styles.contains(&style));
        self.table = Some(TableReader::new(grid));
        Ok(())
    }

    fn close_table(&mut self) -> Result<(), Problem> {
        if let Some(table) = self.table.take() {
            self.grids.push(table.grid.finish(&mut self.usage)?);
        }
        Ok(())
    }
}

/// A cell whose closing tag has not come yet.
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
                    cell.has_type = true;
                    cell.is_error |= value == "error";
                }
                "value" => {
                    cell.value = Some(value.into_owned());
                    cell.is_number = true;
                }
                "boolean-value" => cell.value = Some(value.to_uppercase()),
                "string-value" | "date-value" => cell.value = tag.text(name),
                _ => {}
            }
        }
        cell
    }

    /// What a spreadsheet program would show, given the text of the cell's paragraphs.
    fn shown(&self, text: &str) -> Option<Arc<str>> {
        let Some(value) = &self.value else {
            return tidy(text);
        };
        // A script writes the raw value as the text, or no text at all. Any other text is as shown.
        if self.paragraphs > 0 && value != text {
            return tidy(text);
        }
        if self.is_number
            && let Ok(number) = value.parse()
        {
            return tidy(&general(number));
        }
        tidy(value)
    }
}

struct TableReader {
    grid: GridBuilder,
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
    fn new(grid: GridBuilder) -> Self {
        Self {
            grid,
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

    fn ends_at(&self, node: &Node<'_>) -> bool {
        self.aside_depth == 0 && matches!(node, Node::Close("table"))
    }

    fn follow(&mut self, node: &Node<'_>) -> Result<(), Problem> {
        match node {
            Node::Open(..) if self.aside_depth > 0 => self.aside_depth += 1,
            Node::Close(_) if self.aside_depth > 0 => self.aside_depth -= 1,
            Node::Open(
                "annotation" | "frame" | "shapes" | "custom-shape" | "rect" | "g" | "ruby-text",
                _,
            ) => {
                self.aside_depth = 1;
            }
            Node::Open("table-column", tag) => self.declare_columns(tag),
            Node::Open("table-row", tag) => {
                self.row_repeats = tag.number("number-rows-repeated").unwrap_or(1).max(1)
            }
            Node::Close("table-row") => {
                self.row = self.row.saturating_add(self.row_repeats);
                self.column = 0;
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
                if self.cell.paragraphs > 0 {
                    append(&mut self.text, "\n");
                }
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
        Ok(())
    }

    fn declare_columns(&mut self, tag: &Tag<'_>) {
        let first = self.declared_columns;
        let count = tag.number("number-columns-repeated").unwrap_or(1).max(1);
        self.declared_columns = first.saturating_add(count);
        if tag.text("visibility").as_deref() == Some("collapse") {
            self.grid.hide_columns(first..=self.declared_columns - 1);
        }
    }

    /// Stores the cell that has just closed, at every position that it is repeated in.
    fn store_cell(&mut self) -> Result<(), Problem> {
        let grid = &mut self.grid;
        let cell = &self.cell;
        let top = self.row;
        let left = self.column;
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
        let bottom = last(top, self.row_repeats);
        let right = last(left, cell.repeats);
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
            for column in left..=right {
                grid.put_tidied(row, column, Some(text.clone()))?;
            }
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
