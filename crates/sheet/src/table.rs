//! What reading a spreadsheet gives.

use std::sync::Arc;

use overhand_json::Json;
use overhand_problem::{Place, Problem, Spot, column_letters};

use crate::detail::{Detail, Formula, Stretch};
use crate::guess::{TableName, TableReading};
use crate::part::Part;
use crate::text::key_of;

/// What the user has settled, which reading then does not guess.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The one worksheet that holds cards, whatever it looks like.
    pub worksheet: Option<String>,
    /// The one table of that worksheet, or of a text file, that holds cards.
    pub table: Option<TableName>,
    /// Whether the headers run down the side.
    pub is_sideways: Option<bool>,
    /// The header's row, counted from 1. 0 says that there is none.
    pub header_row: Option<u32>,
    /// The parts that the user has given to columns.
    pub parts: Vec<PartChoice>,
    /// Whether the game defines effects. Otherwise a column called Effects is ordinary rules.
    pub has_effects: bool,
}

/// The part that the user has given to one column.
#[derive(Debug, Clone)]
pub struct PartChoice {
    /// A header, its key, or a column's letters.
    pub column: String,
    /// What the column is to do on the card.
    pub part: Part,
    /// Where the choice was written.
    pub place: Place,
}

/// All that was read from one file.
#[derive(Debug, Clone, Default)]
pub struct Workbook {
    /// The tables that hold cards, in the file's order.
    pub decks: Vec<Table>,
    /// The other worksheets and tables that hold anything, such as look-up tables.
    pub others: Vec<Table>,
    /// What is wrong with the decks, and what was decided while reading them.
    pub problems: Vec<Problem>,
}

/// One worksheet, or one of its tables, as columns and rows.
#[derive(Debug, Clone)]
pub struct Table {
    /// The file, and the worksheet if the file has them.
    pub place: Place,
    /// The columns, without those that have neither a header nor a value.
    pub columns: Vec<Column>,
    /// The cards, without title, blank, section and total rows.
    pub rows: Vec<Row>,
    /// The rows below the header that hold something but are no cards, in order.
    pub left_out: Vec<LeftOut>,
    /// How it came to be read like this.
    pub reading: TableReading,
}

/// A row that is not printed as it stands.
#[derive(Debug, Clone)]
pub struct LeftOut {
    /// Its cells, with no copies.
    pub row: Row,
    /// Set if it is meant for a card, and only a bad cell keeps it out.
    pub error: Option<Problem>,
}

/// One column of a table.
#[derive(Debug, Clone)]
pub struct Column {
    /// The header as it was typed, but trimmed. It is empty where there is none.
    pub header: String,
    /// The column's name in the model, unique in its table.
    pub key: String,
    /// What a card calls the column: the header tidied for print. Empty where there is none.
    pub label: String,
    /// What the column does on the card.
    pub part: Part,
    /// Set on `Name (es)`, whose part is [`Part::Translation`].
    pub translates: Option<Translation>,
    /// The header's cell, or the column's first.
    pub place: Place,
}

/// What a column is the translation of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Translation {
    /// The key of the column that this one replaces.
    pub key: String,
    /// The language's tag, such as `es` or `pt-BR`.
    pub language: String,
}

/// One card, or one entry of a look-up table.
#[derive(Debug, Clone)]
pub struct Row {
    /// One cell for each column of the table.
    pub cells: Vec<Cell>,
    /// How many of the card to print.
    pub copies: u32,
}

/// One value of a row.
#[derive(Debug, Clone)]
pub struct Cell {
    /// The text as the spreadsheet shows it, trimmed, with `\n` between lines.
    pub text: Arc<str>,
    /// The list or object that a JSON card holds here. `text` then has it in plain words.
    pub nested: Option<Box<Json>>,
    /// Where the cell is in its file.
    pub spot: Spot,
    /// Its emphasis, formula or picture, if it has any. Whoever replaces `text` must clear this.
    pub detail: Option<Arc<Detail>>,
}

impl Column {
    /// What a problem calls the column.
    pub(crate) fn header_or_key(&self) -> &str {
        if self.header.is_empty() {
            &self.key
        } else {
            &self.header
        }
    }
}

impl Cell {
    /// A cell that has only text.
    pub fn plain(text: Arc<str>, spot: Spot) -> Self {
        Self {
            text,
            nested: None,
            spot,
            detail: None,
        }
    }

    /// The formula whose result the cell shows, if it has one.
    pub fn formula(&self) -> Option<&Formula> {
        self.detail.as_ref()?.formula.as_deref()
    }

    /// The words of the cell that stand out.
    pub fn emphasis(&self) -> &[Stretch] {
        self.detail.as_ref().map_or(&[], |detail| &detail.emphasis)
    }

    /// Whether the cell shows a formula's result that an edit has put out of date.
    pub fn is_stale(&self) -> bool {
        self.detail.as_ref().is_some_and(|detail| detail.is_stale)
    }

    /// The cell's own detail, to be changed.
    pub fn detail_mut(&mut self) -> &mut Detail {
        Arc::make_mut(self.detail.get_or_insert_default())
    }

    /// Whether the cell stands for a picture that lies in it or over it.
    pub fn is_picture(&self) -> bool {
        self.detail
            .as_ref()
            .is_some_and(|detail| detail.picture.is_some())
    }
}

impl Row {
    /// Its row in the worksheet, counted from 0, where the format has rows.
    pub fn line(&self) -> Option<u32> {
        match self.cells.first()?.spot {
            Spot::Cell { row, .. } => Some(row),
            _ => None,
        }
    }
}

impl Table {
    /// A table in which every row is a card.
    pub fn new(place: Place, columns: Vec<Column>, rows: Vec<Row>) -> Self {
        Self {
            place,
            columns,
            rows,
            left_out: Vec::new(),
            reading: TableReading::default(),
        }
    }

    /// The row of its headers in the worksheet, counted from 0. None if it has none.
    pub fn header_line(&self) -> Option<u32> {
        let column = self
            .columns
            .iter()
            .find(|column| !column.header.is_empty())?;
        match column.place.spot {
            Spot::Cell { row, .. } => Some(row),
            _ => None,
        }
    }

    /// The position of the column that a user means by its header, its key or its letters.
    pub fn find_column(&self, name: &str) -> Option<usize> {
        let mut names = Vec::new();
        for (position, column) in self.columns.iter().enumerate() {
            let index = match column.place.spot {
                Spot::Cell { column, .. } => column as usize,
                _ => position,
            };
            names.push(ColumnNames {
                header: &column.header,
                key: &column.key,
                index,
            });
        }
        find_column(name, &names)
    }

    /// Whether any card has something in the column at this position.
    pub fn has_values(&self, column: usize) -> bool {
        self.rows
            .iter()
            .any(|row| !row.cells[column].text.is_empty())
    }

    /// The file, worksheet and position of one of this table's cells.
    pub fn place_of(&self, cell: &Cell) -> Place {
        self.place.with_spot(cell.spot)
    }
}

/// The three ways in which a user can name a column.
pub(crate) struct ColumnNames<'a> {
    pub header: &'a str,
    pub key: &'a str,
    /// Its position in the worksheet, which gives its letters.
    pub index: usize,
}

/// The position of the column that `name` means. A header comes before a key, and that before
/// letters.
pub(crate) fn find_column(name: &str, columns: &[ColumnNames<'_>]) -> Option<usize> {
    let name = name.trim();
    if !name.is_empty()
        && let Some(position) = columns.iter().position(|column| column.header == name)
    {
        return Some(position);
    }
    let key = key_of(name);
    if let Some(position) = columns.iter().position(|column| column.key == key) {
        return Some(position);
    }
    columns
        .iter()
        .position(|column| column_letters(column.index as u32).eq_ignore_ascii_case(name))
}
