//! CSV exports: Moxfield, ManaBox, Archidekt, TappedOut, Deckbox and Scryfall.

use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};

use super::card_line::TOKEN_PREFIX;
use super::{COMMANDER, Entry, Section, is_commander_heading, parse_count};
use crate::{Query, Result, language, messages};

/// The header must be among this many first rows.
const HEADER_ROWS: u32 = 8;

// The headers that each column may have, from the most wanted.
pub(super) const NAME: &[&str] = &["name", "cardname", "card", "front"];
pub(super) const COPIES: &[&str] = &["count", "quantity", "qty", "amount"];
pub(super) const SET: &[&str] = &["setcode", "editioncode", "edition", "printing", "set"];
pub(super) const NUMBER: &[&str] = &["collectornumber", "cardnumber"];
pub(super) const ID: &[&str] = &["scryfallid"];
const LANGUAGE: &[&str] = &["language", "lang"];
pub(super) const SECTION: &[&str] = &["section", "board"];

/// The names of the columns, in lower case and with only their letters and digits.
pub(super) struct Headers(pub Vec<String>);

/// The separator that is commonest in the first line.
pub(super) fn delimiter(text: &str) -> u8 {
    let first = text.lines().next().unwrap_or_default();
    let commonest = [b';', b'\t', b',']
        .into_iter()
        .max_by_key(|separator| first.matches(char::from(*separator)).count());
    commonest.unwrap_or(b',')
}

fn reader(text: &str) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .flexible(true)
        .delimiter(delimiter(text))
        .from_reader(text.as_bytes())
}

impl Headers {
    pub fn of(text: &str) -> Self {
        let mut reader = reader(text);
        let Ok(headers) = reader.headers() else {
            return Self(Vec::new());
        };
        Self(headers.iter().map(simplified).collect())
    }

    /// The position of the column that has the first of these names which any has.
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .find_map(|name| self.0.iter().position(|header| header == name))
    }
}

fn simplified(header: &str) -> String {
    let letters: String = header.chars().filter(char::is_ascii_alphanumeric).collect();
    letters.to_lowercase()
}

/// The table in a file, without any title above it.
pub(super) struct Table<'a> {
    /// How many lines come before the header.
    header_row: u32,
    /// The text from the header on.
    pub text: &'a str,
}

impl<'a> Table<'a> {
    /// Finds the first line that has several columns, one of which is for names.
    pub fn find(mut text: &'a str) -> Option<Self> {
        for header_row in 0..HEADER_ROWS {
            let table = Self { header_row, text };
            let headers = Headers::of(table.header());
            if headers.0.len() > 1 && headers.find(NAME).is_some() {
                return Some(table);
            }
            let (_, rest) = text.split_once('\n')?;
            text = rest;
        }
        None
    }

    pub fn header(&self) -> &'a str {
        self.text.lines().next().unwrap_or_default()
    }
}

/// Whether a text is a deck-building program's table. A designer's own sheet has names and counts too, so this asks for
/// columns that only those programs write.
pub(super) fn is_one(text: &str) -> bool {
    let Some(table) = Table::find(text) else {
        return false;
    };
    let headers = Headers::of(table.text);
    let has = |names| headers.find(names).is_some();
    let has_card_ids = has(ID) || has(&["tradelistcount", "manaboxid", "multiverseid", "mtgoid"]);
    let has_picture_ids = has(&["frontid"]) && (has(&["backid"]) || headers.0.len() <= 5);
    let is_print_order = has_picture_ids && has(COPIES) && has(&["front"]);
    let is_inventory =
        has(&["foil", "finish"]) && has(SET) && has(COPIES) && has(&["condition", "board"]);
    has(NAME) && (has_card_ids || is_print_order || is_inventory)
}

/// Whether a text is a table that says nothing but which cards there are. It is a decklist if Magic cards are expected.
pub fn has_only_list_columns(text: &str) -> bool {
    let Some(table) = Table::find(text) else {
        return false;
    };
    let of_orders: &[&str] = &["back", "frontid", "backid", ""];
    let known = [NAME, COPIES, SET, NUMBER, ID, LANGUAGE, SECTION, of_orders].concat();
    let headers = Headers::of(table.text);
    headers.0.iter().all(|header| known.contains(&&**header))
}

pub(super) fn read(file: &Place, whole: &str) -> Result<Vec<Entry>> {
    let table = Table::find(whole).unwrap_or(Table {
        header_row: 0,
        text: whole,
    });
    let text = table.text;
    let offset = whole.len() - text.len();
    let headers = Headers::of(text);
    let mut entries = Vec::new();
    let mut reader = reader(text);
    let mut record = csv::StringRecord::new();
    let mut number = table.header_row;
    let mut previous_end = table.header().len();
    while reader.read_record(&mut record).unwrap_or(false) {
        let read_so_far = &text[..reader.position().byte() as usize];
        let end = read_so_far.trim_end_matches(['\r', '\n']).len();
        let written = text[previous_end.min(end)..end].trim_start_matches(['\r', '\n']);
        let start = end - written.len();
        // The reader skips blank lines, but a spreadsheet program shows each as a row.
        let line_ends = text[previous_end.min(start)..start].matches('\n').count();
        number += line_ends.max(1) as u32;
        previous_end = end;

        let row = Row {
            file,
            headers: &headers,
            record: &record,
            number,
        };
        if !row.cell(NAME).is_empty() {
            entries.push(row.entry(offset + start..offset + end)?);
        }
    }
    Ok(entries)
}

struct Row<'a> {
    file: &'a Place,
    headers: &'a Headers,
    record: &'a csv::StringRecord,
    /// Its position in the file, from 0.
    number: u32,
}

impl Row<'_> {
    /// The cell of the column that has one of `names`. It is empty if there is none.
    fn cell(&self, names: &[&str]) -> &str {
        let cell = self
            .headers
            .find(names)
            .and_then(|column| self.record.get(column));
        cell.unwrap_or_default().trim()
    }

    fn place(&self, names: &[&str]) -> Place {
        let column = self.headers.find(names).unwrap_or(0);
        self.file.cell(self.number, column as u32)
    }

    fn copies(&self) -> Result<u32> {
        let typed = self.cell(COPIES);
        if typed.is_empty() {
            return Ok(1);
        }
        parse_count(typed.trim_end_matches(".0")).ok_or_else(|| {
            Problem::error(Kind::BadDecklist, messages::bad_copies_in_list(typed))
                .hint(messages::write_whole_number())
                .at(self.place(COPIES))
        })
    }

    fn entry(&self, span: Range<usize>) -> Result<Entry> {
        // Some programs give the set's name and not its code, and a name cannot be looked up.
        let (set, set_name) = match self.cell(SET) {
            name if name.contains(' ') => ("", name),
            code => (code, ""),
        };
        let token = self.cell(NAME).strip_prefix(TOKEN_PREFIX);
        let name = token.unwrap_or(self.cell(NAME));
        let section = match self.cell(SECTION) {
            "" if token.is_some() => Section::Tokens,
            "maybe" => Section::Outside,
            heading => Section::called(heading).unwrap_or(Section::Main),
        };
        Ok(Entry {
            copies: self.copies()?,
            query: Query::new(name, set, self.cell(NUMBER), self.cell(ID)),
            set_name: set_name.to_owned(),
            language: language::called(self.cell(LANGUAGE)),
            section,
            is_commander: is_commander_heading(self.cell(SECTION)),
            place: self.place(NAME),
            may_be_title: false,
            span,
        })
    }
}

/// A list that says what these entries do and nothing more: no comment, tag, price or note.
pub fn bare_list<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    const CANNOT_FAIL: &str = "writing to memory cannot fail";
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = [
        "Count",
        "Name",
        "Set",
        "Collector Number",
        "Scryfall ID",
        "Language",
        "Section",
    ];
    writer.write_record(header).expect(CANNOT_FAIL);
    for entry in entries {
        let query = &entry.query;
        let copies = entry.copies.to_string();
        let language = entry.language.unwrap_or_default();
        let section = if entry.is_commander {
            COMMANDER
        } else {
            entry.section.name()
        };
        let cells = [
            copies.as_str(),
            &query.name,
            &query.set,
            &query.number,
            &query.id,
            language,
            section,
        ];
        writer.write_record(cells).expect(CANNOT_FAIL);
    }
    let bytes = writer.into_inner().expect(CANNOT_FAIL);
    String::from_utf8_lossy(&bytes).into_owned()
}
