//! Reads a whole file, and sorts its worksheets into decks and other tables.

use std::collections::HashSet;

use overhand_problem::{Kind, Place, Problem, Text};

use crate::grid::Grid;
use crate::limits::{Limit, MAX_COPIES};
use crate::part::Part;
use crate::reading::{Reading, is_called};
use crate::table::{Options, PartChoice, Table, Workbook};
use crate::text::key_of;
use crate::{decks, formats, messages};

/// Reads a spreadsheet, whose format is told from its bytes. `file` is what problems call it.
///
/// An error means that nothing could be read. Otherwise there is at least one deck, though it may
/// have no cards.
pub fn read(file: &str, bytes: &[u8], options: &Options) -> Result<Workbook, Problem> {
    let file = Place::file(file);
    let mut grids = formats::read(&file, bytes)?;
    if let Some(name) = &options.worksheet {
        check_worksheet(name, &grids, &file)?;
    }
    grids.retain(|grid| {
        !grid.lines.is_empty() || !grid.problems.is_empty() || is_chosen(&grid.place, options)
    });
    if grids.is_empty() {
        return Err(Problem::error(Kind::NoCards, messages::empty_sheet_file())
            .hint(messages::write_headers_and_cards())
            .at(file));
    }
    let sheets: Vec<Reading> = grids
        .into_iter()
        .map(|grid| Reading::new(grid, options))
        .collect();
    let reasons = match options.worksheet {
        Some(_) => vec![None; sheets.len()],
        None => decks::reasons_to_skip(&sheets),
    };

    let mut workbook = Workbook::default();
    let mut unmatched_choices: Vec<&PartChoice> = options.parts.iter().collect();
    for (sheet, reason) in sheets.into_iter().zip(reasons) {
        // When the user names a worksheet, the first of that name is the only deck.
        let may_be_deck = options.worksheet.is_none()
            || (is_chosen(&sheet.place, options) && workbook.decks.is_empty());
        if let Some(reason) = reason {
            workbook.problems.push(skipped_worksheet(&sheet, reason));
            workbook.others.push(sheet.into_other());
        } else if may_be_deck {
            unmatched_choices.retain(|choice| sheet.columns.find(&choice.column).is_none());
            workbook.decks.push(sheet.into_deck(&mut workbook.problems));
        } else {
            workbook.others.push(sheet.into_other());
        }
    }
    check_copies(&workbook.decks)?;
    for choice in unmatched_choices {
        workbook
            .problems
            .push(unknown_column(choice, &workbook.decks));
    }
    Ok(workbook)
}

fn is_chosen(worksheet: &Place, options: &Options) -> bool {
    options
        .worksheet
        .as_deref()
        .is_some_and(|name| is_called(worksheet, name))
}

/// Refuses a name that none of the file's worksheets has.
fn check_worksheet(name: &str, grids: &[Grid], file: &Place) -> Result<(), Problem> {
    let has_name = |grid: &Grid| grid.place.worksheet.is_some() && is_called(&grid.place, name);
    if grids.iter().any(has_name) {
        return Ok(());
    }
    let known = grids
        .iter()
        .filter_map(|grid| grid.place.worksheet.as_deref());
    Err(
        Problem::error(Kind::UnknownSheet, messages::no_worksheet(name))
            .hint(messages::format_has_no_worksheets())
            .among(name, known)
            .at(file.clone()),
    )
}

/// Refuses the file at the card whose copies pass the limit for all decks together.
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
                let place = match row.cells.get(column) {
                    Some(cell) => deck.place_of(cell),
                    None => deck.place.clone(),
                };
                return Err(Limit::Copies.passed_at(place));
            }
        }
    }
    Ok(())
}

fn skipped_worksheet(sheet: &Reading, reason: Text) -> Problem {
    let key = key_of(sheet.name());
    let hint = if key.contains("keyword") {
        messages::list_as_keywords()
    } else {
        messages::read_as_table_or_name_as_deck(&key)
    };
    Problem::note(
        Kind::SkippedSheet,
        messages::skipped_worksheet(sheet.name(), reason),
    )
    .with_fact("key", key)
    .hint(hint)
    .at(sheet.place.clone())
}

fn unknown_column(choice: &PartChoice, decks: &[Table]) -> Problem {
    let mut seen = HashSet::new();
    let mut known = Vec::new();
    for column in decks.iter().flat_map(|deck| &deck.columns) {
        if seen.insert(column.header_or_key()) {
            known.push(column.header_or_key());
        }
    }
    Problem::warning(Kind::UnknownColumn, messages::no_column(&choice.column))
        .among(&choice.column, known)
        .at(choice.place.clone())
}
