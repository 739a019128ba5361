//! Reads a whole file, and sorts its tables into decks and other tables.

use std::collections::HashSet;
use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};

use crate::decks::notes::{doubtful_deck, notes_on_tables, skipped_table, skipped_worksheet};
use crate::grid::Grid;
use crate::guess::{Confidence, Guess};
use crate::limits::{Limit, MAX_COPIES};
use crate::part::Part;
use crate::reading::{Reading, is_called};
use crate::table::{Options, PartChoice, Table, Workbook};
use crate::tables::{self, Found, Layout};
use crate::{decks, documents, formats, messages, picking};

/// Reads a spreadsheet, whose format is told from its bytes. `file` is what problems call it.
///
/// An error means that nothing could be read. Otherwise there is at least one deck, though it may
/// have no cards.
pub fn read(file: &str, bytes: &[u8], options: &Options) -> Result<Workbook, Problem> {
    let file = Place::file(file);
    let grids = formats::read(&file, bytes)?;
    read_grids(file, grids, options)
}

/// A file that has been unpacked once, so that each of its worksheets can be read by itself.
pub struct Worksheets {
    file: Place,
    grids: Vec<Grid>,
}

impl Worksheets {
    /// Unpacks a spreadsheet. `file` is what problems call it.
    pub fn open(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let file = Place::file(file);
        let grids = formats::read(&file, bytes)?;
        Ok(Self { file, grids })
    }

    /// As [`read`], but it gives nothing of the worksheets that the options do not name.
    pub fn read_alone(&self, options: &Options) -> Result<Workbook, Problem> {
        if let Some(name) = &options.worksheet {
            check_worksheet(name, &self.grids, &self.file)?;
        }
        let grids = self.grids.iter();
        let chosen = grids.filter(|grid| is_chosen(&grid.place, options));
        read_grids(self.file.clone(), chosen.cloned().collect(), options)
    }
}

fn read_grids(file: Place, mut grids: Vec<Grid>, options: &Options) -> Result<Workbook, Problem> {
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
    let mut workbook = Workbook::default();
    let mut readings = Vec::new();
    // Each worksheet that has been taken apart, whole.
    let mut wholes = Vec::new();
    let mut chosen = None;
    for grid in grids {
        documents::refuse(&grid)?;
        let first = readings.len();
        // When the user names a worksheet, the first of that name has the only decks.
        let is_named = chosen.is_none() && is_chosen(&grid.place, options);
        if options.worksheet.is_some() && !is_named {
            readings.push(Reading::new(grid, Layout::default(), &for_others(options)));
            continue;
        }
        let found = tables::find(&grid, options);
        if found.is_empty() {
            readings.push(Reading::new(grid, Layout::default(), options));
        } else {
            readings.extend(read_tables(found, options));
            wholes.push(grid);
        }
        if let Some(wanted) = &options.table
            && chosen.is_none()
        {
            let own = &readings[first..];
            let position = first + picking::pick(own, wanted, options, &mut workbook.problems)?;
            chosen = Some(position..position + 1);
        } else if is_named {
            chosen = Some(first..readings.len());
        }
    }
    let mut verdicts = decks::judge(&readings, options);
    let is_deck = settle(&mut verdicts, chosen.as_ref());
    if options.table.is_none() {
        workbook
            .problems
            .extend(notes_on_tables(&readings, &is_deck));
    }

    let mut unmatched_choices: Vec<&PartChoice> = options.parts.iter().collect();
    let places_of_decks: Vec<Place> = (0..readings.len())
        .filter(|&position| is_deck[position])
        .map(|position| readings[position].place.clone())
        .collect();
    for ((reading, verdict), is_deck) in readings.into_iter().zip(verdicts).zip(is_deck) {
        let has_deck_beside = places_of_decks.contains(&reading.place);
        if is_deck {
            unmatched_choices.retain(|choice| reading.columns.find(&choice.column).is_none());
            workbook.problems.extend(doubtful_deck(&reading, &verdict));
            let deck = reading.into_deck(verdict, &mut workbook.problems);
            workbook.decks.push(deck);
        } else if reading.layout.name.is_some() && has_deck_beside {
            if !verdict.chosen && (options.table.is_none() || reading.layout.is_summary) {
                workbook.problems.push(skipped_table(&reading, &verdict));
            }
            workbook.others.push(reading.into_other(verdict));
        } else if let Some(reading) = as_a_whole(reading, &mut wholes, options) {
            if chosen.is_none() {
                workbook
                    .problems
                    .push(skipped_worksheet(&reading, &verdict));
            }
            workbook.others.push(reading.into_other(verdict));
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

/// Reads each table. A header row that the user has given is never that of a summary.
fn read_tables(found: Vec<Found>, options: &Options) -> Vec<Reading> {
    let without_row = Options {
        header_row: None,
        ..options.clone()
    };
    let mut readings = Vec::new();
    for Found { grid, layout } in found {
        let own = if layout.is_summary {
            &without_row
        } else {
            options
        };
        readings.push(Reading::new(grid, layout, own));
    }
    readings
}

/// What the user has settled for one worksheet says nothing of the others.
fn for_others(options: &Options) -> Options {
    Options {
        has_effects: options.has_effects,
        ..Options::default()
    }
}

/// Whether each table is read as a deck. Of the tables that the user has `chosen`, those are that
/// look like cards, or else the first. The others keep their verdicts, but are not read as decks.
fn settle(verdicts: &mut [Guess<bool>], chosen: Option<&Range<usize>>) -> Vec<bool> {
    let Some(chosen) = chosen else {
        return verdicts.iter().map(|verdict| verdict.chosen).collect();
    };
    let own = &mut verdicts[chosen.clone()];
    if own.len() == 1 || own.iter().all(|verdict| !verdict.chosen) {
        own[0] = Guess::settled(true, messages::you_chose_it(), Confidence::Chosen);
    }
    let verdicts = verdicts.iter().enumerate();
    verdicts
        .map(|(position, verdict)| verdict.chosen && chosen.contains(&position))
        .collect()
}

/// A worksheet with no deck is one look-up table, however many tables it seems to have. This gives
/// it for the first of them, and nothing for the others.
fn as_a_whole(table: Reading, wholes: &mut Vec<Grid>, options: &Options) -> Option<Reading> {
    if table.layout.name.is_none() {
        return Some(table);
    }
    let position = wholes.iter().position(|grid| grid.place == table.place)?;
    let grid = wholes.remove(position);
    Some(Reading::new(grid, Layout::default(), &for_others(options)))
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
