//! The tables that commands print: the cards that were read, and those to take out of a deck.

use std::fmt::Write as _;
use std::io::Write as _;

use overhand_jobs::{CardReport, ColumnReport, Report, TakeOut};

use super::counts::cards_and_copies;
use crate::problems::{BOLD, DIM, printable};

/// A cell is cut off after this many characters.
const WIDEST_CELL: usize = 40;

/// Writes each deck's columns and cards to stdout.
pub fn list(report: &Report) {
    let mut text = String::new();
    for deck in &report.decks {
        let cards: Vec<&CardReport> = report
            .cards
            .iter()
            .filter(|card| card.deck == deck.id)
            .collect();
        let id = printable(&deck.id);
        let count = cards_and_copies(cards.iter().map(|card| card.copies));
        let source = match &deck.worksheet {
            Some(worksheet) => printable(&format!("{}, worksheet {worksheet}", deck.sheet)),
            None => printable(&deck.sheet),
        };
        _ = writeln!(text, "{BOLD}Deck {id}{BOLD:#}: {count} from {source}\n");
        if !deck.columns.is_empty() {
            let headers = ["", "Column", "Part", "In templates"];
            text += &table(headers, deck.columns.iter().map(column_row));
        }
        let headers = ["Id", "Copies", "Name", "Type", "Template"];
        text += &table(headers, cards.into_iter().map(card_row));
    }
    _ = anstream::stdout().write_all(text.as_bytes());
}

fn column_row(column: &ColumnReport) -> [String; 4] {
    let part = match column.part {
        "ignore" => "left off",
        part => part,
    };
    [
        column.letters.clone(),
        column.header.clone(),
        part.to_owned(),
        format!("card.{}", column.key),
    ]
}

fn card_row(card: &CardReport) -> [String; 5] {
    let field = |key| card.card.get(key).map_or("", |datum| datum.text());
    [
        card.id.clone(),
        card.copies.to_string(),
        field("name").to_owned(),
        field("type").to_owned(),
        card.template.clone().unwrap_or_default(),
    ]
}

/// Writes the cards to remove after a print of the changes to stderr.
pub fn take_out(report: &Report) {
    if report.take_out.is_empty() {
        return;
    }
    let mut text = format!("{BOLD}Take these out of your decks:{BOLD:#}\n");
    let headers = ["Deck", "Copies", "Card", "Version", "Why"];
    text += &table(headers, report.take_out.iter().map(take_out_row));
    _ = anstream::stderr().write_all(text.as_bytes());
}

fn take_out_row(card: &TakeOut) -> [String; 5] {
    let name = if card.name.is_empty() {
        &card.id
    } else {
        &card.name
    };
    [
        card.deck.clone(),
        card.copies.to_string(),
        name.clone(),
        format!("v{}", card.version),
        card.reason.replace('_', " "),
    ]
}

/// Lines up rows under their headers, and ends with an empty line.
pub(super) fn table<const N: usize>(
    headers: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let mut rows: Vec<[String; N]> = std::iter::once(headers.map(str::to_owned))
        .chain(rows)
        .collect();
    let mut widths = [0; N];
    for row in &mut rows {
        for (column, cell) in row.iter_mut().enumerate() {
            // The first column has the ids, which are of use only whole.
            *cell = if column == 0 {
                printable(cell)
            } else {
                printable(&shortened(cell))
            };
            widths[column] = widths[column].max(cell.chars().count());
        }
    }
    let mut text = String::new();
    for (position, row) in rows.iter().enumerate() {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(widths) {
            _ = write!(line, "  {cell:width$}");
        }
        let line = line.trim_end();
        if position == 0 {
            _ = writeln!(text, "{DIM}{line}{DIM:#}");
        } else {
            _ = writeln!(text, "{line}");
        }
    }
    text + "\n"
}

fn shortened(cell: &str) -> String {
    match cell.char_indices().nth(WIDEST_CELL) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell.to_owned(),
    }
}
