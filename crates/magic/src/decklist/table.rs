//! CSV exports: Moxfield, ManaBox, Archidekt, TappedOut, Deckbox and Scryfall.

use overhand_problem::{Kind, Place, Problem};

use super::{Entry, Section, count, is_commander_heading};
use crate::{Query, Result, language};

pub(super) const NAME: &[&str] = &["name", "cardname", "card", "front"];
pub(super) const COPIES: &[&str] = &["count", "quantity", "qty", "amount"];
pub(super) const SET: &[&str] = &["setcode", "editioncode", "edition", "printing", "set"];
pub(super) const NUMBER: &[&str] = &["collectornumber", "cardnumber"];
pub(super) const ID: &[&str] = &["scryfallid"];
const LANGUAGE: &[&str] = &["language", "lang"];
pub(super) const SECTION: &[&str] = &["section", "board"];

/// The names of the columns, in lower case and with only their letters and digits.
pub(super) struct Headers(pub Vec<String>);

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
        let squashed = |header: &str| {
            header
                .chars()
                .filter(char::is_ascii_alphanumeric)
                .collect::<String>()
                .to_lowercase()
        };
        Self(
            reader(text)
                .headers()
                .into_iter()
                .flatten()
                .map(squashed)
                .collect(),
        )
    }

    pub fn find(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .find_map(|name| self.0.iter().position(|header| header == name))
    }
}

/// A designer's own sheet has names and counts too, so this asks for a column that only those programs write.
pub(super) fn is_one(text: &str) -> bool {
    let headers = Headers::of(from_header(text).unwrap_or_default().1);
    let has = |names| headers.find(names).is_some();
    has(NAME)
        && (has(ID)
            || has(&["frontid"]) && has(COPIES) && has(&["front"]) && headers.0.len() <= 5
            || has(&["tradelistcount", "manaboxid", "multiverseid", "mtgoid"])
            || has(&["foil", "finish"]) && has(SET) && has(COPIES) && has(&["condition", "board"]))
}

/// How many lines, such as a title, come before the header, and the text from there.
pub(super) fn from_header(text: &str) -> Option<(u32, &str)> {
    const LATEST_ROW: u32 = 8;
    let rests = std::iter::successors(Some(text), |rest| Some(rest.split_once('\n')?.1));
    (0..LATEST_ROW).zip(rests).find(|(_, rest)| {
        let headers = Headers::of(rest.lines().next().unwrap_or_default());
        headers.0.len() > 1 && headers.find(NAME).is_some()
    })
}

pub(super) fn read(file: &Place, whole: &str) -> Result<Vec<Entry>> {
    let (header_row, text) = from_header(whole).unwrap_or((0, whole));
    let offset = whole.len() - text.len();
    let headers = Headers::of(text);
    let [name, copies, set, number, id, language, section] =
        [NAME, COPIES, SET, NUMBER, ID, LANGUAGE, SECTION].map(|names| headers.find(names));
    let mut entries = Vec::new();
    let mut reader = reader(text);
    let mut record = csv::StringRecord::new();
    let mut row = header_row;
    let mut last_end = text.lines().next().unwrap_or_default().len();
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = text[..reader.position().byte() as usize]
            .trim_end_matches(['\r', '\n'])
            .len();
        let start = end
            - text[last_end.min(end)..end]
                .trim_start_matches(['\r', '\n'])
                .len();
        // The reader skips blank lines, but a spreadsheet program shows each as a row.
        row += text[last_end.min(start)..start]
            .matches('\n')
            .count()
            .max(1) as u32;
        last_end = end;
        let cell = |column: Option<usize>| {
            column
                .and_then(|at| record.get(at))
                .unwrap_or_default()
                .trim()
        };
        let place = |column: Option<usize>| file.cell(row, column.unwrap_or(0) as u32);
        if cell(name).is_empty() {
            continue;
        }
        let bad_count = || {
            let problem = Problem::error(Kind::BadDecklist, "`{value}` is not a number of copies")
                .with("value", cell(copies));
            problem.hint("write a whole number").at(place(copies))
        };
        entries.push(Entry {
            copies: if cell(copies).is_empty() {
                1
            } else {
                count(cell(copies).trim_end_matches(".0")).ok_or_else(bad_count)?
            },
            query: Query::new(
                cell(name),
                Some(cell(set))
                    .filter(|set| !set.contains(' '))
                    .unwrap_or_default(),
                cell(number),
                cell(id),
            ),
            language: language::called(cell(language)),
            section: if cell(section) == "maybe" {
                Section::Outside
            } else {
                Section::called(cell(section)).unwrap_or(Section::Main)
            },
            is_commander: is_commander_heading(cell(section)),
            place: place(name),
            span: offset + start..offset + end,
        });
    }
    Ok(entries)
}

/// A list that says what these entries do and nothing more: no comment, tag, price or note.
pub fn bare_list<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let mut rows = vec![
        [
            "Count",
            "Name",
            "Set",
            "Collector Number",
            "Scryfall ID",
            "Language",
            "Section",
        ]
        .map(String::from),
    ];
    for Entry {
        copies,
        query,
        language,
        section,
        is_commander,
        ..
    } in entries
    {
        let section = if *is_commander {
            "commander"
        } else {
            section.name()
        };
        let language = language.unwrap_or_default();
        let cells = [
            &copies.to_string(),
            &*query.name,
            &query.set,
            &query.number,
            &query.id,
            language,
            section,
        ];
        rows.push(cells.map(String::from));
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row)
            .expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail"))
        .into_owned()
}
