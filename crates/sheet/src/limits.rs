//! How much is read. Each limit is checked before memory is taken for what would pass it.

use overhand_problem::{Kind, Place, Problem, Text};

use crate::messages;

/// The most bytes in a file.
pub const MAX_FILE_BYTES: usize = 200_000_000;
/// The most bytes of XML inside an XLSX or ODS file, and of text in all cells together.
pub const MAX_UNPACKED_BYTES: usize = 400_000_000;
/// The most worksheets in a file.
pub const MAX_WORKSHEETS: usize = 256;
/// The most rows that hold anything, in one worksheet.
pub const MAX_ROWS: usize = 200_000;
/// The most columns, counted from column A whether or not they hold anything.
pub const MAX_COLUMNS: usize = 1_024;
/// The most cells, counted as used rows times columns over all worksheets.
pub const MAX_CELLS: usize = 5_000_000;
/// The most characters in a cell, which is Excel's own limit.
pub const MAX_CELL_CHARS: usize = 32_767;
/// The most copies of cards, over all decks of a file.
pub const MAX_COPIES: u32 = 200_000;

/// One of the limits above.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Limit {
    FileBytes,
    UnpackedBytes,
    Worksheets,
    Rows,
    Columns,
    Cells,
    CellChars,
    Copies,
}

impl Limit {
    /// The error for passing this limit at `place`.
    pub(crate) fn passed_at(self, place: Place) -> Problem {
        Problem::error(Kind::TooLarge, self.wording())
            .hint(self.advice())
            .at(place)
    }

    fn wording(self) -> Text {
        const MEGABYTE: usize = 1_000_000;
        match self {
            Self::FileBytes => messages::over_file_limit(MAX_FILE_BYTES / MEGABYTE),
            Self::UnpackedBytes => messages::over_unpacked_limit(MAX_UNPACKED_BYTES / MEGABYTE),
            Self::Worksheets => messages::over_worksheet_limit(MAX_WORKSHEETS),
            Self::Rows => messages::over_row_limit(MAX_ROWS),
            Self::Columns => messages::over_column_limit(MAX_COLUMNS),
            Self::Cells => messages::over_cell_limit(MAX_CELLS),
            Self::CellChars => messages::over_character_limit(MAX_CELL_CHARS),
            Self::Copies => messages::over_copies_limit(MAX_COPIES),
        }
    }

    fn advice(self) -> Text {
        match self {
            Self::Columns => messages::clear_far_cells(),
            Self::CellChars => messages::shorten_cell(),
            Self::Copies => messages::lower_copies(),
            Self::FileBytes | Self::UnpackedBytes | Self::Worksheets | Self::Rows | Self::Cells => {
                messages::delete_or_split()
            }
        }
    }
}

/// Keeps the first problems and counts the rest, so that a fault which repeats down a whole column
/// does not bury the others.
pub(crate) fn first_few(mut problems: Vec<Problem>) -> Vec<Problem> {
    const SHOWN: usize = 50;
    if problems.len() > SHOWN + 1 {
        let next = &problems[SHOWN];
        let wording = messages::more_like_these(problems.len() - SHOWN);
        let mut rest = Problem::new(next.level, next.kind, wording);
        rest.place = next.place.clone();
        problems.truncate(SHOWN);
        problems.push(rest);
    }
    problems
}
