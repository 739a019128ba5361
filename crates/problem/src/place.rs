//! Positions in the user's files.

use std::fmt;
use std::sync::Arc;

/// Where in the user's files a problem lies.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    /// The file, relative to the game's folder.
    pub file: Arc<str>,
    /// The worksheet, in a file that has them.
    pub worksheet: Option<Arc<str>>,
    /// The position inside the file or the worksheet.
    pub spot: Spot,
}

/// A position inside a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Spot {
    /// The file or the worksheet as a whole.
    Whole,
    /// A spreadsheet cell.
    Cell {
        /// The row, counted from 0.
        row: u32,
        /// The column, counted from 0.
        column: u32,
    },
    /// A character of a text file.
    Text {
        /// The line, counted from 1.
        line: u32,
        /// The character in the line, counted from 1.
        column: u32,
    },
}

impl Place {
    /// The whole of a file.
    pub fn file(file: impl Into<Arc<str>>) -> Self {
        Self {
            file: file.into(),
            worksheet: None,
            spot: Spot::Whole,
        }
    }

    /// The same place in one of the file's worksheets.
    pub fn in_worksheet(&self, name: impl Into<Arc<str>>) -> Self {
        Self {
            worksheet: Some(name.into()),
            ..self.clone()
        }
    }

    /// A cell of the same file and worksheet. Rows and columns are counted from 0.
    pub fn cell(&self, row: u32, column: u32) -> Self {
        self.with_spot(Spot::Cell { row, column })
    }

    /// A character of the same file. Lines and columns are counted from 1.
    pub fn text(&self, line: u32, column: u32) -> Self {
        self.with_spot(Spot::Text { line, column })
    }

    /// Another position in the same file and worksheet.
    pub fn with_spot(&self, spot: Spot) -> Self {
        Self {
            spot,
            ..self.clone()
        }
    }
}

/// `cards.csv!F3`, `cards.xlsx!Units!F3` or `game.json:4:12`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(worksheet) = &self.worksheet {
            write!(f, "!{worksheet}")?;
        }
        match self.spot {
            Spot::Whole => Ok(()),
            Spot::Cell { row, column } => {
                write!(f, "!{}{}", column_letters(column), u64::from(row) + 1)
            }
            Spot::Text { line, column } => write!(f, ":{line}:{column}"),
        }
    }
}

/// The letters that a spreadsheet shows above a column counted from 0.
pub fn column_letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", column_letters(rest - 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        assert_eq!(
            [0, 25, 26, 701, 702, 16383].map(column_letters),
            ["A", "Z", "AA", "ZZ", "AAA", "XFD"]
        );
    }

    #[test]
    fn places_read_as_users_would_write_them() {
        assert_eq!(
            Place::file("cards.csv").cell(2, 5).to_string(),
            "cards.csv!F3"
        );
        assert_eq!(
            Place::file("a.xlsx")
                .in_worksheet("Units")
                .cell(0, 0)
                .to_string(),
            "a.xlsx!Units!A1"
        );
        assert_eq!(
            Place::file("game.json").text(4, 12).to_string(),
            "game.json:4:12"
        );
    }
}
