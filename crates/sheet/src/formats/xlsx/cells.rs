//! The cells of one worksheet.

use overhand_problem::Problem;

use super::formulas::Formulas;
use super::links::Links;
use super::pictures::{CellPictures, read_floating};
use super::strings::{Content, SharedStrings, unescape_controls};
use super::styles::Theme;
use crate::formats::archive::{Archive, Node, Tag};
use crate::formats::errors::damaged;
use crate::formats::formula::ShownPicture;
use crate::formats::number::NumberStyles;
use crate::formats::pictures::Sizes;
use crate::formats::stale;
use crate::grid::{Address, GridBuilder, Look};
use crate::limits::{Limit, MAX_CELLS};
use crate::messages;
use crate::text::whole_number;

/// What all worksheets share.
#[derive(Default)]
pub(in crate::formats) struct Globals {
    pub(super) strings: SharedStrings,
    pub(super) theme: Theme,
    pub(super) pictures: CellPictures,
    /// The look of each style of cell.
    pub looks: Vec<Look>,
    pub styles: NumberStyles,
    /// Whether the writer left its formulas for a spreadsheet program to work out. Scripts store 0
    /// for each meanwhile.
    pub asks_for_calculation: bool,
}

impl Globals {
    pub fn look(&self, style: usize) -> Look {
        self.looks.get(style).copied().unwrap_or_default()
    }
}

/// Reads the worksheet at `path` into `grid`.
pub(super) fn read(
    archive: &mut Archive<'_>,
    path: &str,
    globals: &mut Globals,
    grid: &mut GridBuilder,
) -> Result<(), Problem> {
    let mut reader = CellReader {
        globals,
        grid,
        next: Address::default(),
        cell: OpenCell::default(),
        content: Content::default(),
        doubtful_zeros: Vec::new(),
        has_results: false,
        formulas: Formulas::default(),
        stale_text: None,
        rows: Sizes::of_rows(),
        columns: Sizes::of_columns(),
        has_drawings: false,
    };
    archive.walk(path, |node| reader.follow(&node))?;
    if reader.has_drawings
        && let Some(drawings) = Links::of(archive, path)?.path_of("drawing")
        && archive.has(drawings)
    {
        read_floating(
            archive,
            drawings,
            &reader.rows,
            &reader.columns,
            reader.grid,
        )?;
    }
    reader.settle_zeros()
}

struct CellReader<'a> {
    globals: &'a mut Globals,
    grid: &'a mut GridBuilder,
    /// Where a cell goes that does not give its own address.
    next: Address,
    cell: OpenCell,
    content: Content,
    /// The formulas whose result of 0 may only be what a script stored in place of one.
    doubtful_zeros: Vec<OpenCell>,
    /// Whether any other formula has a result.
    has_results: bool,
    formulas: Formulas,
    /// What the open cell showed before an edit put its result out of date.
    stale_text: Option<String>,
    rows: Sizes,
    columns: Sizes,
    has_drawings: bool,
}

impl CellReader<'_> {
    fn follow(&mut self, node: &Node<'_>) -> Result<(), Problem> {
        self.content.follow(node, &self.globals.theme);
        self.formulas.follow(node);
        match node {
            Node::Open("row", tag) => {
                if let Some(number) = tag.number("r") {
                    self.next.row = number.saturating_sub(1);
                }
                if let Some(height) = tag.decimal("ht") {
                    self.rows.set(self.next.row, self.next.row, height);
                }
            }
            Node::Open("sheetFormatPr", tag) => {
                self.rows.usual = tag.decimal("defaultRowHeight").unwrap_or(self.rows.usual)
            }
            Node::Open("drawing", _) => self.has_drawings = true,
            Node::Comment(text) => self.stale_text = stale::shown_before(text),
            Node::Close("row") => {
                self.next.row = self.next.row.saturating_add(1);
                self.next.column = 0;
            }
            Node::Open("c", tag) => {
                self.cell = OpenCell::new(tag, self.next);
                self.next.column = self.cell.address.column.saturating_add(1);
                self.content.clear();
                self.stale_text = None;
            }
            Node::Open("f", _) => self.cell.has_formula = true,
            Node::Open("v" | "is", _) => self.cell.has_value = true,
            Node::Close("c") => self.close_cell()?,
            Node::Open("col", tag) => self.declare_columns(tag),
            Node::Open("mergeCell", tag) => {
                let range = tag.text("ref").unwrap_or_default();
                if let Some((from, to)) = range.split_once(':')
                    && let Some(from) = parse_address(from)
                    && let Some(to) = parse_address(to)
                {
                    self.grid
                        .merge(from.row..=to.row, from.column..=to.column)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn declare_columns(&mut self, tag: &Tag<'_>) {
        // A width is given in figures of the usual font.
        const POINTS_PER_FIGURE: f64 = 5.25;
        let (Some(first @ 1..), Some(last @ 1..)) = (tag.number("min"), tag.number("max")) else {
            return;
        };
        if tag.is_set("hidden") {
            self.grid.hide_columns(first - 1..=last - 1);
        }
        if let Some(width) = tag.decimal("width") {
            self.columns
                .set(first - 1, last - 1, width * POINTS_PER_FIGURE);
        }
    }

    fn close_cell(&mut self) -> Result<(), Problem> {
        let address = self.cell.address;
        let Address { row, column } = address;
        let mut shown = None;
        if self.cell.has_formula {
            shown = self.formulas.settle(address, self.grid)?;
        }
        let pictures = &self.globals.pictures;
        let picture = match shown {
            Some(ShownPicture::Linked(pieces)) => return self.grid.link_picture(address, pieces),
            Some(ShownPicture::Kept(id)) => Some(pictures.by_id.get(&id).unwrap_or(&None)),
            None => self
                .cell
                .rich_value
                .and_then(|number| pictures.by_number.get(&number)),
        };
        let look = self.globals.look(self.cell.style);
        if let Some(text) = self.stale_text.take() {
            self.has_results |= !text.is_empty();
            self.grid.put_stale(row, column, &text)?;
            self.grid.style_cell(row, column, look);
            return Ok(());
        }
        if let Some(name) = picture {
            return self.grid.put_picture(address, name.as_deref());
        }
        if let Some(runs) = self.content.runs() {
            return self.grid.put_runs(row, column, &runs, look);
        }
        let value = &self.content.text;
        if self.globals.asks_for_calculation && self.cell.has_formula && value == "0" {
            if self.doubtful_zeros.len() == MAX_CELLS {
                let Address { row, column } = self.cell.address;
                return Err(Limit::Cells.passed_at(self.grid.place.cell(row, column)));
            }
            self.doubtful_zeros.push(self.cell);
            return Ok(());
        }
        self.has_results |= self.cell.has_formula && !value.is_empty();
        self.cell.store(value, self.globals, self.grid)
    }

    /// The zeros are only believed if some other formula gives anything else.
    fn settle_zeros(self) -> Result<(), Problem> {
        for mut zero in self.doubtful_zeros {
            if self.has_results {
                zero.store("0", self.globals, self.grid)?;
            } else {
                zero.has_value = false;
                zero.store("", self.globals, self.grid)?;
            }
        }
        Ok(())
    }
}

#[derive(Default, Clone, Copy, PartialEq)]
enum ValueKind {
    #[default]
    Number,
    Shared,
    Text,
    Boolean,
    Error,
    Date,
}

/// A cell whose closing tag has not come yet.
#[derive(Default, Clone, Copy)]
struct OpenCell {
    address: Address,
    style: usize,
    kind: ValueKind,
    has_formula: bool,
    has_value: bool,
    /// The number of its value among those that are more than text, as a picture is.
    rich_value: Option<u32>,
}

impl OpenCell {
    /// A cell that gives no address of its own is at `next`.
    fn new(tag: &Tag<'_>, next: Address) -> Self {
        let mut cell = Self {
            address: next,
            ..Self::default()
        };
        for (name, value) in tag.attributes() {
            match (name, &*value) {
                ("r", address) => cell.address = parse_address(address).unwrap_or(next),
                ("s", style) => cell.style = style.parse().unwrap_or(0),
                ("vm", number) => cell.rich_value = number.parse().ok(),
                ("t", "s") => cell.kind = ValueKind::Shared,
                ("t", "str" | "inlineStr") => cell.kind = ValueKind::Text,
                ("t", "b") => cell.kind = ValueKind::Boolean,
                ("t", "e") => cell.kind = ValueKind::Error,
                ("t", "d") => cell.kind = ValueKind::Date,
                _ => {}
            }
        }
        cell
    }

    fn store(
        &self,
        value: &str,
        globals: &mut Globals,
        grid: &mut GridBuilder,
    ) -> Result<(), Problem> {
        let Address { row, column } = self.address;
        let look = globals.look(self.style);
        if self.kind == ValueKind::Shared
            && !globals.strings.runs.is_empty()
            && let Ok(index) = value.trim().parse()
            && let Some(runs) = globals.strings.runs.get(&index)
        {
            return grid.put_runs(row, column, runs, look);
        }
        self.store_text(value, globals, grid)?;
        grid.style_cell(row, column, look);
        Ok(())
    }

    fn store_text(
        &self,
        value: &str,
        globals: &mut Globals,
        grid: &mut GridBuilder,
    ) -> Result<(), Problem> {
        let Address { row, column } = self.address;
        if value.is_empty() {
            let gave_empty_text = self.kind == ValueKind::Text && self.has_value;
            return if self.has_formula && !gave_empty_text {
                grid.formula_without_value(row, column)
            } else {
                Ok(())
            };
        }
        match self.kind {
            ValueKind::Shared => {
                if let Ok(index) = value.trim().parse::<usize>()
                    && let Some(text) = globals.strings.texts.get(index)
                {
                    return grid.put_tidied(row, column, text.clone());
                }
                Err(damaged(
                    &grid.place.cell(row, column),
                    messages::cell_text_missing(),
                ))
            }
            ValueKind::Text => grid.put(row, column, &unescape_controls(value)),
            ValueKind::Boolean => match value {
                "0" | "false" => grid.put(row, column, "FALSE"),
                _ => grid.put(row, column, "TRUE"),
            },
            ValueKind::Error => grid.formula_error(row, column, value),
            ValueKind::Date => match value.split_once("T00:00:00") {
                Some((day, _)) => grid.put(row, column, day),
                None => grid.put(row, column, value),
            },
            ValueKind::Number => match value.trim().parse() {
                Ok(number) => grid.put(row, column, &globals.styles.show(number, self.style)),
                Err(_) => grid.put(row, column, value),
            },
        }
    }
}

/// Reads an address such as `C2`, which is row 1 and column 2.
pub(in crate::formats) fn parse_address(address: &str) -> Option<Address> {
    let letter_count = address.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (letters, digits) = address.split_at(letter_count);
    let mut column_number: u32 = 0;
    for letter in letters.bytes() {
        let value = u32::from(letter.to_ascii_uppercase() - b'A') + 1;
        column_number = column_number.saturating_mul(26).saturating_add(value);
    }
    Some(Address {
        row: whole_number(digits)?.checked_sub(1)?,
        column: column_number.checked_sub(1)?,
    })
}
