//! Tells the user which worksheets and tables are read as decks, where that could surprise them.

use overhand_problem::{Kind, Place, Problem, Spot, Text, Texts, column_letters};

use crate::guess::Guess;
use crate::messages;
use crate::reading::Reading;
use crate::text::key_of;

/// The first cell of a table that holds anything.
struct Corner {
    text: String,
    /// Such as `F2`.
    address: String,
    place: Place,
}

impl Corner {
    fn of(table: &Reading) -> Self {
        let mut corner = Self {
            text: String::new(),
            address: String::new(),
            place: table.place.clone(),
        };
        if let Some(row) = table.facts.first_rows.first()
            && let Some(column) = row.cells.iter().position(|text| !text.is_empty())
        {
            corner.text = row.cells[column].chars().take(40).collect();
            corner.address = format!("{}{}", column_letters(column as u32), row.number);
            corner.place.spot = Spot::Cell {
                row: row.number - 1,
                column: column as u32,
            };
        }
        corner
    }
}

fn worksheet_or_file(table: &Reading) -> &str {
    table.place.worksheet.as_ref().unwrap_or(&table.place.file)
}

fn reason_to_skip(verdict: &Guess<bool>) -> Text {
    if verdict.is_doubtful() {
        messages::may_hold_cards(verdict.reason.clone())
    } else {
        verdict.reason.clone()
    }
}

pub(crate) fn skipped_worksheet(sheet: &Reading, verdict: &Guess<bool>) -> Problem {
    let key = key_of(sheet.name());
    let hint = if key.contains("keyword") {
        messages::list_as_keywords()
    } else {
        messages::read_as_table_or_name_as_deck(&key)
    };
    let wording = messages::skipped_worksheet(sheet.name(), reason_to_skip(verdict));
    Problem::note(Kind::SkippedSheet, wording)
        .with_fact("key", key)
        .hint(hint)
        .at(sheet.place.clone())
}

/// The note on a table that shares its worksheet with a deck.
pub(crate) fn skipped_table(table: &Reading, verdict: &Guess<bool>) -> Problem {
    let corner = Corner::of(table);
    let wording = messages::skipped_table(&corner.text, &corner.address, reason_to_skip(verdict));
    let note = Problem::note(Kind::Arrangement, wording).at(corner.place);
    match &table.layout.name {
        Some(name) => note.hint(messages::name_the_table(name)),
        None => note,
    }
}

pub(crate) fn doubtful_deck(table: &Reading, verdict: &Guess<bool>) -> Option<Problem> {
    if !verdict.is_doubtful() {
        return None;
    }
    let name = table
        .layout
        .title
        .as_deref()
        .unwrap_or(worksheet_or_file(table));
    let wording = messages::guessed_deck(name, verdict.reason.clone());
    let note = Problem::note(Kind::DoubtfulGuess, wording)
        .hint(messages::keep_and_remove_deck())
        .at(table.place.clone());
    Some(note)
}

/// A note for each worksheet that has several decks.
pub(crate) fn notes_on_tables(tables: &[Reading], is_deck: &[bool]) -> Vec<Problem> {
    let decks: Vec<&Reading> = (0..tables.len())
        .filter(|&position| is_deck[position])
        .map(|position| &tables[position])
        .collect();
    let mut notes = Vec::new();
    for together in decks.chunk_by(|one, next| one.place == next.place) {
        let mut names = Vec::new();
        for table in together {
            if let Some(name) = &table.layout.name {
                names.push(messages::table_at(name, &Corner::of(table).address));
            }
        }
        if names.len() > 1 {
            let first = together[0];
            let header_row = first.facts.header_row.unwrap_or(1);
            let wording = messages::read_as_several_decks(worksheet_or_file(first), Texts(names));
            let note = Problem::note(Kind::Arrangement, wording)
                .hint(messages::set_header_row_for_one_table(header_row))
                .at(first.place.clone());
            notes.push(note);
        }
    }
    notes
}
