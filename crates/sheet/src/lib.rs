//! The bytes of a spreadsheet, read into cards with cell addresses.
//!
//! A file becomes grids of text (`formats`); each grid is taken apart into its tables (`tables`);
//! each table is searched for its header and its cards (`rows`), and its columns are given their
//! parts (`columns`); then the tables that hold cards are told from the rest (`decks`). The words
//! and weights behind these guesses are data, in the `evidence` folder.

#![warn(missing_docs)]

mod alignment;
mod columns;
mod copies;
mod decks;
mod detail;
mod documents;
mod formats;
mod grid;
mod guess;
mod limits;
mod messages;
mod part;
mod picking;
mod reading;
mod rows;
mod table;
mod tables;
mod text;
mod tidy;
mod vocabulary;
mod weighing;
mod words;
mod workbook;

pub use alignment::carried_emphasis;
pub use columns::split_language;
pub use detail::{Detail, Embedded, Formula, Stretch, Style, stale_result};
pub use formats::{
    Csv, NewRow, NewValue, WorksheetEdit, decode, embedded_pictures, encoded_like, filled_cells,
    is_embedded_picture, merged_workbook,
};
pub use guess::{Confidence, Guess, RawRow, TableName, TableReading};
pub use limits::{
    MAX_CELL_CHARS, MAX_CELLS, MAX_COLUMNS, MAX_COPIES, MAX_FILE_BYTES, MAX_ROWS,
    MAX_UNPACKED_BYTES, MAX_WORKSHEETS,
};
pub use part::Part;
pub use table::{Cell, Column, LeftOut, Options, PartChoice, Row, Table, Translation, Workbook};
pub use text::key_of;
pub use tidy::as_read;
pub use words::{
    color_named, heads_wrong_answers, is_filler, is_known_header, is_yes, language_named,
    stat_meaning,
};
pub use workbook::{Worksheets, read};

/// The file extensions of what [`read`] understands, in lower case and without the dot.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "json"];
