//! The bytes of a spreadsheet, read into cards with cell addresses.
//!
//! A file becomes grids of text (`formats`); each grid is searched for its header and its cards (`rows`), and its
//! columns are given their parts (`columns`); then the worksheets that hold cards are told from the rest (`decks`).

mod columns;
mod decks;
mod formats;
mod grid;
mod limits;
mod reading;
mod rows;
mod table;
mod text;
mod words;

use overhand_problem::{Kind, Place, Problem};

pub use columns::split_language;
pub use formats::edit::Csv;
pub use formats::encoding::{decode, encoded_like};
use limits::Limit;
pub use limits::{
    MAX_CELL_CHARS, MAX_CELLS, MAX_COLUMNS, MAX_COPIES, MAX_FILE_BYTES, MAX_ROWS,
    MAX_UNPACKED_BYTES, MAX_WORKSHEETS,
};
use reading::{Reading, is_called};
pub use table::{
    Cell, Column, LeftOut, Options, Part, PartChoice, Row, Table, Translation, Workbook,
};
pub use text::key_of;
pub use words::{color_named, is_filler, is_known_header, is_yes, language_named, stat_meaning};

/// The file extensions of what [`read`] understands, in lower case and without the dot.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "json"];

/// Reads a spreadsheet, whose format is told from its bytes. `file` is what problems call it.
///
/// An error means that nothing could be read. Otherwise there is at least one deck, though it may have no cards.
pub fn read(file: &str, bytes: &[u8], options: &Options) -> Result<Workbook, Problem> {
    let file = Place::file(file);
    let mut grids = formats::read(&file, bytes)?;
    if let Some(name) = &options.worksheet {
        check_worksheet(name, &grids, &file)?;
    }
    let is_chosen = |place: &Place| {
        options
            .worksheet
            .as_deref()
            .is_some_and(|name| is_called(place, name))
    };
    grids.retain(|grid| {
        !grid.lines.is_empty() || !grid.problems.is_empty() || is_chosen(&grid.place)
    });
    if grids.is_empty() {
        let problem = Problem::error(Kind::NoCards, "the file is empty");
        return Err(problem
            .hint("write a row of headers, such as Name and Text, and a row for each card")
            .at(file));
    }
    let sheets: Vec<Reading> = grids
        .into_iter()
        .map(|grid| Reading::new(grid, options))
        .collect();
    let reasons = if options.worksheet.is_some() {
        vec![None; sheets.len()]
    } else {
        decks::reasons_to_skip(&sheets)
    };

    let mut workbook = Workbook::default();
    let mut unmet: Vec<&PartChoice> = options.parts.iter().collect();
    for (sheet, reason) in sheets.into_iter().zip(reasons) {
        let is_passed_over =
            options.worksheet.is_some() && (!is_chosen(&sheet.place) || !workbook.decks.is_empty());
        if is_passed_over || reason.is_some() {
            workbook
                .problems
                .extend(reason.map(|reason| skipped_worksheet(&sheet, reason)));
            workbook.others.push(sheet.into_other());
        } else {
            unmet.retain(|choice| sheet.columns.find(&choice.column).is_none());
            workbook.decks.push(sheet.into_deck(&mut workbook.problems));
        }
    }
    check_copies(&workbook.decks)?;
    workbook.problems.extend(
        unmet
            .into_iter()
            .map(|choice| unknown_column(choice, &workbook.decks)),
    );
    Ok(workbook)
}

fn check_worksheet(name: &str, grids: &[grid::Grid], file: &Place) -> Result<(), Problem> {
    let known = || {
        grids
            .iter()
            .filter_map(|grid| grid.place.worksheet.as_deref())
    };
    if grids
        .iter()
        .any(|grid| grid.place.worksheet.is_some() && is_called(&grid.place, name))
    {
        return Ok(());
    }
    let problem =
        Problem::error(Kind::UnknownSheet, "there is no worksheet `{name}`").with("name", name);
    Err(problem
        .hint("this kind of file has no worksheets, so name none")
        .among(name, known())
        .at(file.clone()))
}

fn check_copies(decks: &[Table]) -> Result<(), Problem> {
    let mut total = 0;
    for deck in decks {
        let column = deck
            .columns
            .iter()
            .position(|column| column.part == Part::Copies)
            .unwrap_or(0);
        for row in &deck.rows {
            total += row.copies;
            if total > MAX_COPIES {
                let place = row
                    .cells
                    .get(column)
                    .map_or_else(|| deck.place.clone(), |cell| deck.place_of(cell));
                return Err(Limit::Copies.passed_at(place));
            }
        }
    }
    Ok(())
}

fn skipped_worksheet(sheet: &Reading, reason: &str) -> Problem {
    let hint = match key_of(sheet.name()).contains("keyword") {
        true => {
            "to set these in bold with their reminders, list them as `keywords` in game.json or in the studio's Layout"
        }
        false => {
            "templates can read it as tables.{key}; if it holds cards, name it as a deck's `worksheet` in game.json"
        }
    };
    Problem::note(
        Kind::SkippedSheet,
        "skipped the worksheet `{name}`: {reason}",
    )
    .with("name", sheet.name())
    .with("reason", reason)
    .with("key", key_of(sheet.name()))
    .hint(hint)
    .at(sheet.place.clone())
}

fn unknown_column(choice: &PartChoice, decks: &[Table]) -> Problem {
    let mut seen = std::collections::HashSet::new();
    let columns = decks.iter().flat_map(|deck| &deck.columns);
    let names = columns.map(|column| {
        if column.header.is_empty() {
            &*column.key
        } else {
            &*column.header
        }
    });
    Problem::warning(Kind::UnknownColumn, "no column `{name}`")
        .with("name", &choice.column)
        .among(&choice.column, names.filter(|&name| seen.insert(name)))
        .at(choice.place.clone())
}

/// What a cell of a CSV is read as once `text` has been written in it.
pub fn as_read(text: &str) -> String {
    grid::tidy(text).as_deref().unwrap_or_default().to_owned()
}
