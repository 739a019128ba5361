//! How much is read. Each limit is checked before memory is taken for what would pass it.

use overhand_problem::{Kind, Place, Problem};

pub const MAX_FILE_BYTES: usize = 200_000_000;
/// The XML inside an XLSX or ODS file, and the text of all cells together.
pub const MAX_UNPACKED_BYTES: usize = 400_000_000;
pub const MAX_WORKSHEETS: usize = 256;
/// Rows that hold anything, in one worksheet.
pub const MAX_ROWS: usize = 200_000;
/// Counted from column A, whether or not they hold anything.
pub const MAX_COLUMNS: usize = 1_024;
/// Used rows times columns, over all worksheets.
pub const MAX_CELLS: usize = 5_000_000;
/// Excel's own limit.
pub const MAX_CELL_CHARS: usize = 32_767;
/// Over all decks of a file.
pub const MAX_COPIES: u32 = 200_000;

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
    pub(crate) fn passed_at(self, place: Place) -> Problem {
        const MEGABYTE: usize = 1_000_000;
        const SPLIT: &str = "delete what is not needed, or split the cards over several files";
        let (wording, limit, hint) = match self {
            Self::FileBytes => (
                "the file is over the limit of {limit} MB",
                MAX_FILE_BYTES / MEGABYTE,
                SPLIT,
            ),
            Self::UnpackedBytes => (
                "the file unpacks to over the limit of {limit} MB",
                MAX_UNPACKED_BYTES / MEGABYTE,
                SPLIT,
            ),
            Self::Worksheets => (
                "the file has over the limit of {limit} worksheets",
                MAX_WORKSHEETS,
                SPLIT,
            ),
            Self::Rows => ("this is past the limit of {limit} rows", MAX_ROWS, SPLIT),
            Self::Columns => (
                "this is past the limit of {limit} columns",
                MAX_COLUMNS,
                "clear the cells that lie far to the right of the cards",
            ),
            Self::Cells => ("this is past the limit of {limit} cells", MAX_CELLS, SPLIT),
            Self::CellChars => (
                "a cell here is over the limit of {limit} characters",
                MAX_CELL_CHARS,
                "shorten it",
            ),
            Self::Copies => (
                "this is past the limit of {limit} copies in all",
                MAX_COPIES as usize,
                "lower the number, or give this column another part under `columns` in game.json",
            ),
        };
        Problem::error(Kind::TooLarge, wording)
            .with("limit", limit)
            .hint(hint)
            .at(place)
    }
}

/// Keeps a fault that repeats down a whole column from burying the other problems.
pub(crate) fn first_few(mut problems: Vec<Problem>) -> Vec<Problem> {
    const SHOWN: usize = 50;
    if problems.len() > SHOWN + 1 {
        let next = &problems[SHOWN];
        let mut rest = Problem::new(
            next.level,
            next.kind,
            "{count} more like these, from here on",
        )
        .with("count", problems.len() - SHOWN);
        rest.place = next.place.clone();
        problems.truncate(SHOWN);
        problems.push(rest);
    }
    problems
}
