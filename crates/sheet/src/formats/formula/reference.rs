//! The addresses by which formulas name cells.

use std::ops::Range;

use overhand_problem::column_letters;

use crate::grid::Address;
use crate::text::whole_number;

/// The last row of a worksheet, counted from 0.
pub(in crate::formats) const LAST_ROW: u32 = 1_048_575;
/// The last column of a worksheet, counted from 0.
pub(in crate::formats) const LAST_COLUMN: u32 = 16_383;

/// A row or a column in an address.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::formats) struct Coordinate {
    pub index: u32,
    /// Whether it has a `$`, and so stays when the formula is copied.
    pub is_fixed: bool,
}

/// One end of a reference, such as `$B4`. That of whole columns has no row, and the reverse.
#[derive(Clone, PartialEq)]
pub(in crate::formats) struct Corner {
    pub column: Option<Coordinate>,
    pub row: Option<Coordinate>,
    /// Where it is written in the formula.
    pub bytes: Range<usize>,
}

/// A cell or a block of cells that a formula names.
#[derive(Clone, PartialEq)]
pub(in crate::formats) struct Reference {
    /// None for the formula's own worksheet.
    pub worksheet: Option<String>,
    /// Whether it leads to another file, or through several worksheets.
    pub is_foreign: bool,
    pub first: Corner,
    /// The same as `first` for a single cell.
    pub last: Corner,
}

/// A block of cells. All four bounds are inside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) struct Area {
    pub top: u32,
    pub bottom: u32,
    pub left: u32,
    pub right: u32,
}

impl Area {
    pub fn cell(address: Address) -> Self {
        Self::sized(address, 1, 1)
    }

    /// The block that starts at a cell and has so many rows and columns.
    pub fn sized(start: Address, rows: u32, columns: u32) -> Self {
        Self {
            top: start.row,
            bottom: start.row.saturating_add(rows.saturating_sub(1)),
            left: start.column,
            right: start.column.saturating_add(columns.saturating_sub(1)),
        }
    }

    pub fn start(&self) -> Address {
        Address {
            row: self.top,
            column: self.left,
        }
    }

    pub fn contains(&self, address: Address) -> bool {
        (self.top..=self.bottom).contains(&address.row)
            && (self.left..=self.right).contains(&address.column)
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Address> {
        (self.top..=self.bottom).flat_map(move |row| {
            (self.left..=self.right).map(move |column| Address { row, column })
        })
    }
}

impl Corner {
    /// Reads the corner that these bytes of a formula hold, if they hold one and nothing else.
    pub fn read(formula: &str, bytes: Range<usize>) -> Option<Self> {
        let text = formula.get(bytes.clone())?;
        let (column_part, row_part) = match text.rfind(|c: char| c.is_ascii_alphabetic()) {
            Some(last_letter) => text.split_at(last_letter + 1),
            None => ("", text),
        };
        let mut corner = Self {
            column: None,
            row: None,
            bytes,
        };
        if !column_part.is_empty() {
            let letters = column_part.strip_prefix('$').unwrap_or(column_part);
            corner.column = Some(Coordinate {
                index: column_index(letters)?,
                is_fixed: column_part.starts_with('$'),
            });
        }
        if !row_part.is_empty() || column_part.is_empty() {
            let digits = row_part.strip_prefix('$').unwrap_or(row_part);
            corner.row = Some(Coordinate {
                index: whole_number(digits)?
                    .checked_sub(1)
                    .filter(|row| *row <= LAST_ROW)?,
                is_fixed: row_part.starts_with('$'),
            });
        }
        Some(corner)
    }

    pub fn is_cell(&self) -> bool {
        self.row.is_some() && self.column.is_some()
    }

    pub fn written(&self) -> String {
        let sign = |coordinate: Coordinate| if coordinate.is_fixed { "$" } else { "" };
        let mut text = String::new();
        if let Some(column) = self.column {
            text += sign(column);
            text += &column_letters(column.index);
        }
        if let Some(row) = self.row {
            text += sign(row);
            text += &(u64::from(row.index) + 1).to_string();
        }
        text
    }
}

fn column_index(letters: &str) -> Option<u32> {
    if letters.len() > 3 || !letters.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let mut number = 0;
    for letter in letters.bytes() {
        number = number * 26 + u32::from(letter.to_ascii_uppercase() - b'A') + 1;
    }
    number.checked_sub(1).filter(|index| *index <= LAST_COLUMN)
}

impl Reference {
    pub fn area(&self) -> Area {
        let index = |coordinate: Option<Coordinate>, usual| coordinate.map_or(usual, |c| c.index);
        let rows = [index(self.first.row, 0), index(self.last.row, LAST_ROW)];
        let columns = [
            index(self.first.column, 0),
            index(self.last.column, LAST_COLUMN),
        ];
        Area {
            top: rows[0].min(rows[1]),
            bottom: rows[0].max(rows[1]),
            left: columns[0].min(columns[1]),
            right: columns[0].max(columns[1]),
        }
    }

    /// Whether every row and column in it has a `$`.
    pub fn is_fixed(&self) -> bool {
        let coordinates = [
            self.first.row,
            self.first.column,
            self.last.row,
            self.last.column,
        ];
        coordinates
            .iter()
            .flatten()
            .all(|coordinate| coordinate.is_fixed)
    }

    /// Makes it name another block, with the same `$` signs.
    pub fn set_area(&mut self, area: Area) {
        for (coordinate, index) in [
            (&mut self.first.row, area.top),
            (&mut self.last.row, area.bottom),
            (&mut self.first.column, area.left),
            (&mut self.last.column, area.right),
        ] {
            if let Some(coordinate) = coordinate {
                coordinate.index = index;
            }
        }
    }

    /// Changes it as copying its formula from one cell to another does. As in Excel, what passes
    /// an edge of the worksheet comes in at the other.
    pub fn copy(&mut self, from: Address, to: Address) {
        let down = i64::from(to.row) - i64::from(from.row);
        let across = i64::from(to.column) - i64::from(from.column);
        for (coordinate, steps, last) in [
            (&mut self.first.row, down, LAST_ROW),
            (&mut self.last.row, down, LAST_ROW),
            (&mut self.first.column, across, LAST_COLUMN),
            (&mut self.last.column, across, LAST_COLUMN),
        ] {
            if let Some(coordinate) = coordinate
                && !coordinate.is_fixed
            {
                let index = i64::from(coordinate.index) + steps;
                coordinate.index = index.rem_euclid(i64::from(last) + 1) as u32;
            }
        }
    }
}
