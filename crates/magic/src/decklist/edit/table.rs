//! Edits to a CSV export. A list that lacks a column for the change gets one.

use super::{Edit, Splice, Wanted, spliced};
use crate::decklist::table::{COPIES, Headers, ID, NAME, NUMBER, SECTION, SET, Table, delimiter};
use crate::decklist::{COMMANDER, Entry, Section, with_line_feeds};

/// Columns that describe one printing, and so would be wrong for another.
const OF_PRINTING: &[&str] = &[
    "setname",
    "editionname",
    "scryfalluri",
    "manaboxid",
    "multiverseid",
    "mtgoid",
];

pub(super) fn offers(edit: &Edit<'_>) -> Vec<String> {
    let text = edit.text;
    let old = edit.old;
    let Some(new) = edit.new else {
        return vec![spliced(text, old.map(|old| Splice::remove(text, old)))];
    };
    let plain_text = with_line_feeds(text);
    let Some(table) = Table::find(&plain_text) else {
        return Vec::new();
    };
    let header = table.header();

    let mut row = Row::new(header, old.map(|old| &text[old.span.clone()]));
    row.fill(old, new);
    let header_end = text.len() - table.text.len() + header.len();
    let new_columns = Splice::insert(header_end, row.added_headers.clone());
    let line = match old {
        Some(old) => Splice::replace(old, row.text()),
        None => Splice::append(text, &row.text()),
    };
    vec![spliced(text, [new_columns, line])]
}

/// One row of the list, whose cells are kept as they were written until they are set.
struct Row {
    headers: Headers,
    delimiter: char,
    quotes_all: bool,
    cells: Vec<String>,
    /// What the header line needs at its end.
    added_headers: String,
}

impl Row {
    fn new(header: &str, written: Option<&str>) -> Self {
        let mut row = Self {
            headers: Headers::of(header),
            delimiter: char::from(delimiter(header)),
            quotes_all: header.starts_with('"'),
            cells: Vec::new(),
            added_headers: String::new(),
        };
        match written {
            Some(written) => row.cells = split_cells(written, row.delimiter),
            None => row.cells = vec![row.quoted(""); row.headers.0.len()],
        }
        row
    }

    fn text(&self) -> String {
        self.cells.join(&self.delimiter.to_string())
    }

    fn quoted(&self, value: &str) -> String {
        if self.quotes_all || value.contains(['"', self.delimiter]) {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value.to_owned()
        }
    }

    /// Sets the cell of the column that has one of `names`. If there is none, it adds one called `header`.
    fn set(&mut self, names: &[&str], header: &str, value: &str) {
        if self.headers.find(names).is_none() && !value.is_empty() {
            self.added_headers += &format!("{}{}", self.delimiter, self.quoted(header));
            self.headers.0.extend(Headers::of(header).0);
        }
        if let Some(column) = self.headers.find(names) {
            if self.cells.len() <= column {
                self.cells.resize(column + 1, String::new());
            }
            self.cells[column] = self.quoted(value);
        }
    }

    /// Sets the cells in which `new` differs from `old`.
    fn fill(&mut self, old: Option<&Entry>, new: &Wanted) {
        if old.is_none_or(|old| old.query.name != new.query.name) {
            self.set(NAME, "Name", &new.query.name);
        }
        let needs_count = self.headers.find(COPIES).is_some() || new.copies != 1;
        if needs_count && old.is_none_or(|old| old.copies != new.copies) {
            self.set(COPIES, "Count", &new.copies.to_string());
        }
        if old.is_none_or(|old| !new.is_same_printing(old)) {
            self.set(SET, "Set code", &new.query.set);
            self.set(NUMBER, "Collector number", &new.query.number);
            for &name in ID.iter().chain(OF_PRINTING) {
                self.set(&[name], "", "");
            }
        }
        let needs_section = self.headers.find(SECTION).is_some()
            || new.section != Section::Main
            || new.is_commander;
        if needs_section && old.is_none_or(|old| !new.is_same_part(old)) {
            let part = if new.is_commander {
                COMMANDER
            } else {
                new.section.name()
            };
            self.set(SECTION, "Board", part);
        }
    }
}

/// The cells of a row as they are written, quotes and all.
fn split_cells(row: &str, delimiter: char) -> Vec<String> {
    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut is_in_quotes = false;
    for c in row.chars() {
        if c == delimiter && !is_in_quotes {
            cells.push(std::mem::take(&mut cell));
            continue;
        }
        cell.push(c);
        if c == '"' && cell.starts_with('"') {
            is_in_quotes = !is_in_quotes;
        }
    }
    cells.push(cell);
    cells
}
