//! The cells of one table.

use std::sync::Arc;

use overhand_problem::{Problem, Spot};

use super::frames::Frames;
use super::styles::Styles;
use crate::detail::Style;
use crate::formats::archive::{Archive, Node, Tag, append};
use crate::formats::formula::{self, Area, ShownPicture};
use crate::formats::number::general;
use crate::formats::stale;
use crate::grid::{Address, Grid, GridBuilder, Look, Run, Usage};
use crate::limits::{Limit, MAX_CELL_CHARS, MAX_COLUMNS, MAX_ROWS};
use crate::text::whole_number;
use crate::tidy::tidy;

/// The comments and drawings whose text is not that of the cell which they are in.
pub(in crate::formats) const ASIDES: [&str; 10] = [
    "annotation",
    "frame",
    "custom-shape",
    "rect",
    "g",
    "ruby-text",
    "ellipse",
    "line",
    "caption",
    "control",
];

/// Where another style starts in a cell's text.
struct RunStart {
    at: usize,
    style: Style,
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
    formula: Option<String>,
    /// How many rows and columns its formula fills.
    rows_filled: u32,
    columns_filled: u32,
    /// What it showed before an edit put its result out of date.
    stale_text: Option<String>,
    look: Look,
    paragraphs: usize,
}

impl OpenCell {
    /// `look` is that of its row or its column, which it has unless it names a style.
    fn new(tag: &Tag<'_>, look: Look, styles: &Styles) -> Self {
        let mut cell = Self {
            look,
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
                "number-matrix-rows-spanned" => cell.rows_filled = count(),
                "number-matrix-columns-spanned" => cell.columns_filled = count(),
                "formula" => cell.formula = tag.text(name),
                "style-name" => cell.look = styles.look(&value),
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

pub(super) struct TableReader {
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
    in_frame: bool,
    /// Whether the drawings that belong to no cell are being read.
    in_shapes: bool,
    frames: Frames,
    /// The look of cells that name no style, by their row or else by their column.
    row_look: Option<Look>,
    column_looks: Vec<Look>,
    /// The styles of the open spans of text, with the innermost last.
    spans: Vec<Style>,
    starts: Vec<RunStart>,
}

impl TableReader {
    pub fn new(grid: GridBuilder) -> Self {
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
            in_frame: false,
            in_shapes: false,
            frames: Frames::new(),
            row_look: None,
            column_looks: Vec::new(),
            spans: Vec::new(),
            starts: Vec::new(),
        }
    }

    pub fn finish(mut self, archive: &mut Archive<'_>, usage: &mut Usage) -> Result<Grid, Problem> {
        self.frames.add_to(&mut self.grid, archive)?;
        self.grid.finish(usage)
    }

    fn address(&self) -> Address {
        Address {
            row: self.row,
            column: self.column,
        }
    }

    pub fn ends_at(&self, node: &Node<'_>) -> bool {
        self.aside_depth == 0 && matches!(node, Node::Close("table"))
    }

    pub fn follow(&mut self, node: &Node<'_>, styles: &Styles) -> Result<(), Problem> {
        match node {
            Node::Open(name, tag) if self.aside_depth > 0 => {
                if self.in_frame && self.aside_depth == 1 {
                    self.frames.add_content(name, tag);
                }
                self.aside_depth += 1;
            }
            Node::Close(_) if self.aside_depth > 0 => self.aside_depth -= 1,
            Node::Open("table-row", tag) => self.open_row(tag, styles),
            Node::Close("table-row") => {
                self.row = self.row.saturating_add(self.row_repeats);
                self.column = 0;
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                let column_look = self.column_looks.get(self.column as usize).copied();
                let look = self.row_look.or(column_look).unwrap_or_default();
                self.cell = OpenCell::new(tag, look, styles);
                self.text.clear();
                self.starts.clear();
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
            Node::Open("span", tag) => {
                let name = tag.text("style-name").unwrap_or_default();
                self.spans.push(styles.inside(&name, self.style()));
                self.start_run();
            }
            Node::Close("span") => {
                self.spans.pop();
                self.start_run();
            }
            Node::Open("table-column", tag) => self.declare_columns(tag, styles),
            Node::Open("shapes", _) => self.in_shapes = true,
            Node::Close("shapes") => self.in_shapes = false,
            Node::Open(name, tag) if ASIDES.contains(name) => {
                self.aside_depth = 1;
                self.in_frame = *name == "frame";
                if self.in_frame {
                    let host = if self.in_shapes {
                        None
                    } else {
                        Some(self.address())
                    };
                    self.frames.open(tag, host);
                }
            }
            Node::Comment(text) => self.cell.stale_text = stale::shown_before(text),
            Node::Open("tab", _) => append(&mut self.text, " "),
            Node::Open("line-break", _) => append(&mut self.text, "\n"),
            Node::Text(text) if self.in_paragraph && self.aside_depth == 0 => {
                append(&mut self.text, text)
            }
            _ => {}
        }
        Ok(())
    }

    /// The style of the text that comes next.
    fn style(&self) -> Style {
        self.spans.last().copied().unwrap_or(self.cell.look.style)
    }

    fn start_run(&mut self) {
        let at = self.text.len();
        let style = self.style();
        self.starts.pop_if(|empty| empty.at == at);
        self.starts.push(RunStart { at, style });
    }

    /// The parts of the cell's text, if it has spans.
    fn runs(&self) -> Option<Vec<Run>> {
        let mut runs = vec![Run {
            text: self.text[..self.starts.first()?.at].to_owned(),
            style: None,
        }];
        for (position, start) in self.starts.iter().enumerate() {
            let end = self
                .starts
                .get(position + 1)
                .map_or(self.text.len(), |next| next.at);
            runs.push(Run {
                text: self.text[start.at..end].to_owned(),
                style: Some(start.style),
            });
        }
        Some(runs)
    }

    fn open_row(&mut self, tag: &Tag<'_>, styles: &Styles) {
        self.row_repeats = tag.number("number-rows-repeated").unwrap_or(1).max(1);
        self.row_look = tag
            .text("default-cell-style-name")
            .map(|name| styles.look(&name));
        if let Some(height) = tag.text("style-name").and_then(|name| styles.size(&name)) {
            let last = self.row.saturating_add(self.row_repeats - 1);
            self.frames.rows.set(self.row, last, height);
        }
    }

    /// Marks the cells that the open cell's formula fills, and gives the picture that it shows.
    fn settle_formula(&mut self) -> Result<Option<ShownPicture>, Problem> {
        let Some(text) = &self.cell.formula else {
            return Ok(None);
        };
        let (text, syntax) = formula::without_prefix(text);
        let tokens = formula::tokens(text, syntax);
        let detail = self.grid.formula_detail(formula::facts(&tokens));
        let rows = self.cell.rows_filled.max(self.row_repeats);
        let columns = self.cell.columns_filled.max(self.cell.repeats);
        for cell in Area::sized(self.address(), rows, columns)
            .cells()
            .take(MAX_ROWS)
        {
            self.grid.mark_formula(cell, detail.clone())?;
        }
        Ok(formula::shown_picture(&tokens))
    }

    fn declare_columns(&mut self, tag: &Tag<'_>, styles: &Styles) {
        let first = self.declared_columns;
        let count = tag.number("number-columns-repeated").unwrap_or(1).max(1);
        self.declared_columns = first.saturating_add(count);
        let look = styles.look(&tag.text("default-cell-style-name").unwrap_or_default());
        self.column_looks
            .resize((self.declared_columns as usize).min(MAX_COLUMNS), look);
        if let Some(width) = tag.text("style-name").and_then(|name| styles.size(&name)) {
            self.frames
                .columns
                .set(first, self.declared_columns - 1, width);
        }
        if tag.text("visibility").as_deref() == Some("collapse") {
            self.grid.hide_columns(first..=self.declared_columns - 1);
        }
    }

    /// Stores the cell that has just closed, at every position that it is repeated in.
    fn store_cell(&mut self) -> Result<(), Problem> {
        if let Some(ShownPicture::Linked(pieces)) = self.settle_formula()? {
            return self.grid.link_picture(self.address(), pieces);
        }
        let runs = self.runs();
        let grid = &mut self.grid;
        let cell = &self.cell;
        let top = self.row;
        let left = self.column;
        let last = |first: u32, count: u32| first.saturating_add(count.saturating_sub(1));
        if cell.formula.is_some() && cell.stale_text.is_none() {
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
        if text.is_empty() && cell.stale_text.is_none() {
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
                if let Some(runs) = &runs {
                    grid.put_runs(row, column, runs, cell.look)?;
                    continue;
                }
                match &cell.stale_text {
                    Some(text) => grid.put_stale(row, column, text)?,
                    None => grid.put_tidied(row, column, Some(text.clone()))?,
                }
                grid.style_cell(row, column, cell.look);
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
