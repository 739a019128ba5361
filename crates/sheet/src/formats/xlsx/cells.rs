//! The cells of one worksheet.

use overhand_problem::Problem;

use super::strings::{Content, SharedStrings, unescape_controls};
use crate::formats::archive::{Archive, Node, Tag};
use crate::formats::errors::damaged;
use crate::formats::number::NumberStyles;
use crate::grid::{Address, GridBuilder};
use crate::limits::{Limit, MAX_CELLS};
use crate::messages;
use crate::text::whole_number;

/// What all worksheets share.
#[derive(Default)]
pub(super) struct Globals {
    pub strings: SharedStrings,
    pub styles: NumberStyles,
    /// Whether the writer left its formulas for a spreadsheet program to work out. Scripts store 0
    /// for each meanwhile.
    pub asks_for_calculation: bool,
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
    };
    archive.walk(path, |node| reader.follow(&node))?;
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
}

impl CellReader<'_> {
    fn follow(&mut self, node: &Node<'_>) -> Result<(), Problem> {
        self.content.follow(node);
        match node {
            Node::Open("row", tag) => {
                if let Some(number) = tag.number("r") {
                    self.next.row = number.saturating_sub(1);
                }
            }
            Node::Close("row") => {
                self.next.row = self.next.row.saturating_add(1);
                self.next.column = 0;
            }
            Node::Open("c", tag) => {
                self.cell = OpenCell::new(tag, self.next);
                self.next.column = self.cell.address.column.saturating_add(1);
                self.content.text.clear();
            }
            Node::Open("f", _) => self.cell.has_formula = true,
            Node::Open("v" | "is", _) => self.cell.has_value = true,
            Node::Close("c") => self.close_cell()?,
            Node::Open("col", tag) if tag.is_set("hidden") => {
                if let Some(first @ 1..) = tag.number("min")
                    && let Some(last @ 1..) = tag.number("max")
                {
                    self.grid.hide_columns(first - 1..=last - 1);
                }
            }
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

    fn close_cell(&mut self) -> Result<(), Problem> {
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
        if self.has_formula {
            grid.count_formula(column);
        }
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
                    && let Some(text) = globals.strings.get(index)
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
fn parse_address(address: &str) -> Option<Address> {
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
