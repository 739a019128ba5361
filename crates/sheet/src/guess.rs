//! How a table came to be read as it is: each guess, with its reason and its alternative.

use std::fmt;
use std::sync::Arc;

use overhand_problem::Text;
use serde::Serialize;

use crate::part::Part;

/// How sure a guess is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Confidence {
    /// The alternative is nearly as likely.
    Unsure,
    /// The alternative is possible.
    Likely,
    /// Nothing else comes close.
    Sure,
    /// It is no guess, since the user has chosen it.
    Chosen,
}

/// One decision about a table or a column.
#[derive(Debug, Clone)]
pub struct Guess<T> {
    /// What was decided.
    pub chosen: T,
    /// Why, in a few words.
    pub reason: Text,
    /// The next best, if there is one.
    pub alternative: Option<T>,
    /// How sure it is.
    pub confidence: Confidence,
}

/// Tells a table from the others on its worksheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TableName {
    /// Its position among them, counted from 1.
    Number(u32),
    /// The title above it.
    Title(String),
}

/// One row as it is in the file, whatever was made of it.
#[derive(Debug, Clone)]
pub struct RawRow {
    /// Its number in the worksheet, counted from 1.
    pub number: u32,
    /// Its texts, from column A on.
    pub cells: Vec<Arc<str>>,
}

/// How a table was read. A table that comes from no spreadsheet has the default.
#[derive(Debug, Clone, Default)]
pub struct TableReading {
    /// Set if its worksheet holds several tables.
    pub name: Option<TableName>,
    /// Whether it is a deck.
    pub is_deck: Option<Guess<bool>>,
    /// The header's row, counted from 1, or 0 if there is no header. It is none where the question
    /// does not arise, as in a JSON file or a table on its side.
    pub header_row: Option<u32>,
    /// Whether its headers run down the side, with a card in each column.
    pub is_sideways: bool,
    /// Whether another table stands beside it, so that deleting a whole row would harm that one.
    pub shares_rows: bool,
    /// Whether another table stands above or below it, so that deleting a whole column would harm
    /// that one.
    pub shares_columns: bool,
    /// Whether some of its cells were joined from several of the file's.
    pub has_joined_cells: bool,
    /// How many rows that hold anything are not cards, apart from its header and its own title.
    pub skipped_rows: usize,
    /// The part of each of its columns, in their order.
    pub parts: Vec<Guess<Part>>,
    /// Its first rows, among which its header is.
    pub first_rows: Vec<RawRow>,
}

impl<T> Guess<T> {
    /// A decision that has no alternative.
    pub(crate) fn settled(chosen: T, reason: Text, confidence: Confidence) -> Self {
        Self {
            chosen,
            reason,
            alternative: None,
            confidence,
        }
    }

    /// Whether the user should be asked about it.
    pub fn is_doubtful(&self) -> bool {
        self.confidence < Confidence::Sure
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Title(title) => f.write_str(title),
        }
    }
}
