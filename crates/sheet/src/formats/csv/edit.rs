//! Changes a file of separated values in its own dialect. Rows that are not touched keep their
//! bytes.

use std::collections::BTreeSet;

use super::dialect::{self, Body};
use super::fields::Fields;
use crate::formats::encoding::{self, Piece};

const UTF_8_MARK: &str = "\u{feff}";

/// A file of separated values that is being edited. Rows and columns keep the numbers that they had
/// when it was opened, whatever has been added or removed since.
pub struct Csv {
    original: Vec<u8>,
    /// A line such as `sep=;`.
    preamble: String,
    separator: u8,
    line_end: String,
    quotes: Quotes,
    records: Vec<Record>,
    removed_columns: BTreeSet<usize>,
    /// Each added column that is not to stay at the right, with the column that it goes before.
    moved_columns: Vec<Move>,
    width: usize,
}

/// Which fields are written in quotes.
#[derive(Clone, Copy, PartialEq)]
enum Quotes {
    Always,
    WhereNeeded,
}

impl Quotes {
    /// The habit of a file, judged from its first rows.
    fn used_in(records: &[Record]) -> Self {
        let fields = records.iter().take(20).flat_map(|record| &record.fields);
        let filled: Vec<&String> = fields.filter(|field| !field.is_empty()).collect();
        if !filled.is_empty() && filled.iter().all(|field| field.starts_with('"')) {
            Self::Always
        } else {
            Self::WhereNeeded
        }
    }
}

struct Move {
    column: usize,
    before: usize,
}

/// One row of the file.
#[derive(Default)]
struct Record {
    /// The fields as they are written, quotes and all.
    fields: Vec<String>,
    /// The line end after it, which the last row may lack.
    end: String,
    /// The lines of the file that it lies on, until it is changed.
    lines: Option<std::ops::Range<usize>>,
    is_removed: bool,
    /// The rows that have been added right after it.
    followers: Vec<Record>,
}

impl Record {
    /// The row as it is to be written, with its fields in the given order of columns.
    fn to_piece(&self, order: &[usize], separator: u8) -> Piece {
        // A row that stops short of the last columns stays short.
        let last_used = order.iter().rposition(|&column| column < self.fields.len());
        let length = last_used.map_or(0, |last| last + 1);
        let mut text = String::new();
        for (position, &column) in order[..length].iter().enumerate() {
            if position > 0 {
                text.push(char::from(separator));
            }
            if let Some(field) = self.fields.get(column) {
                text.push_str(field);
            }
        }
        text.push_str(&self.end);
        let mut original_lines = self.lines.clone();
        // A last line with no end lies past the lines that were counted.
        if self.end.is_empty()
            && let Some(lines) = &mut original_lines
        {
            lines.end += 1;
        }
        Piece {
            text,
            original_lines,
        }
    }
}

/// Splits `body` into rows. `first_line` is the line of the file on which it starts.
fn read_records(body: &Body<'_>, first_line: usize) -> Vec<Record> {
    let mut records = Vec::new();
    let mut line = first_line;
    let mut record_start = line;
    for field in Fields::new(body.text, body.separator) {
        if field.column == 0 {
            records.push(Record::default());
            record_start = line;
        }
        line += count_lines(field.written) + count_lines(field.end);
        let record = records.last_mut().expect("every row starts in column 0");
        record.fields.push(field.written.to_owned());
        record.end = field.end.to_owned();
        record.lines = Some(record_start..line);
    }
    records
}

/// Counts `\r\n` as two lines, since the original's bytes are split after each of the two.
fn count_lines(text: &str) -> usize {
    text.matches(['\n', '\r']).count()
}

/// Whether a spreadsheet program would run the text as a formula.
fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@']) && text.len() > 1 && text.parse::<f64>().is_err()
}

impl Csv {
    /// Opens a file for editing. Gives `None` if the bytes are not text.
    pub fn open(bytes: &[u8]) -> Option<Self> {
        let whole = encoding::decode(bytes)?;
        let body = Body::of(&whole);
        let preamble = whole[..whole.len() - body.text.len()].to_owned();
        let records = read_records(&body, count_lines(&preamble));
        let line_end = match records.first() {
            Some(first) if !first.end.is_empty() => first.end.clone(),
            _ => "\n".to_owned(),
        };
        Some(Self {
            original: bytes.to_vec(),
            preamble,
            separator: body.separator,
            line_end,
            quotes: Quotes::used_in(&records),
            removed_columns: BTreeSet::new(),
            moved_columns: Vec::new(),
            width: records
                .iter()
                .map(|record| record.fields.len())
                .max()
                .unwrap_or(0),
            records,
        })
    }

    /// Writes a new comma-separated file, with the byte order mark by which Excel knows UTF-8.
    pub fn of_rows(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
        let mut file = UTF_8_MARK.to_owned();
        for row in rows {
            let fields: Vec<String> = row
                .iter()
                .map(|text| written(text, b',', Quotes::WhereNeeded))
                .collect();
            file.push_str(&fields.join(","));
            file.push_str("\r\n");
        }
        file.into_bytes()
    }

    /// The text of each cell of the rows that the file was opened with. Every row has the same
    /// length.
    pub fn texts(&self) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        for record in &self.records {
            let mut row: Vec<String> = record
                .fields
                .iter()
                .map(|field| self.text_of(field))
                .collect();
            row.resize(self.width, String::new());
            rows.push(row);
        }
        rows
    }

    /// How many columns it has, with those that have been added or removed.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// The text of a field, without its quotes.
    fn text_of(&self, written: &str) -> String {
        match Fields::new(written, self.separator).next() {
            Some(field) => field.text.into_owned(),
            None => String::new(),
        }
    }

    /// The record of a row. One past the end of the file is made, since empty last lines get
    /// dropped.
    fn record(&mut self, row: u32) -> &mut Record {
        while self.records.len() <= row as usize {
            self.records.push(Record {
                fields: vec![String::new()],
                end: self.line_end.clone(),
                ..Record::default()
            });
        }
        &mut self.records[row as usize]
    }

    /// Replaces the text of one cell.
    pub fn set(&mut self, row: u32, column: u32, text: &str) {
        let field = written(text, self.separator, self.quotes);
        let column = column as usize;
        let record = self.record(row);
        record
            .fields
            .resize(record.fields.len().max(column + 1), String::new());
        record.fields[column] = field;
        record.lines = None;
    }

    /// Adds a row below the row `after`, and below any that were added there before. Each cell
    /// comes with its column.
    pub fn add_row(&mut self, after: u32, cells: &[(u32, String)]) {
        let mut fields = vec![written("", self.separator, self.quotes); self.width];
        for (column, text) in cells {
            if let Some(field) = fields.get_mut(*column as usize) {
                *field = written(text, self.separator, self.quotes);
            }
        }
        let end = self.line_end.clone();
        self.record(after).followers.push(Record {
            fields,
            end,
            ..Record::default()
        });
    }

    /// Removes a row. Those that were added below it stay.
    pub fn remove_row(&mut self, row: u32) {
        if let Some(record) = self.records.get_mut(row as usize) {
            record.is_removed = true;
        }
    }

    /// Adds a column to the right of all others, and returns its number.
    pub fn add_column(&mut self, header_row: u32, header: &str) -> u32 {
        if self.separator == dialect::NONE {
            self.start_using_commas();
        }
        let column = self.width as u32;
        self.width += 1;
        self.set(header_row, column, header);
        column
    }

    /// Gives a file of one column a separator, and quotes the cells that have it in their text.
    fn start_using_commas(&mut self) {
        self.separator = b',';
        for record in &mut self.records {
            let field = &mut record.fields[0];
            if field.contains(',') && !field.trim_start().starts_with('"') {
                *field = written(field, b',', Quotes::Always);
                record.lines = None;
            }
        }
    }

    /// Puts a column that has been added to the left of another.
    pub fn move_column(&mut self, column: u32, before: u32) {
        self.moved_columns.push(Move {
            column: column as usize,
            before: before as usize,
        });
        for record in &mut self.records {
            record.lines = None;
        }
    }

    /// The columns that are to be written, from left to right.
    pub fn column_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.width).collect();
        for Move { column, before } in &self.moved_columns {
            order.retain(|other| other != column);
            let position = order
                .iter()
                .position(|other| other == before)
                .unwrap_or(order.len());
            order.insert(position, *column);
        }
        order.retain(|column| !self.removed_columns.contains(column));
        order
    }

    /// Removes a column from every row.
    pub fn remove_column(&mut self, column: u32) {
        self.removed_columns.insert(column as usize);
        for record in &mut self.records {
            if record.fields.len() > column as usize {
                record.lines = None;
            }
        }
    }

    /// The edited file in its own encoding, or in UTF-8 if that cannot hold the new text.
    pub fn bytes(&self) -> Vec<u8> {
        let mut records = Vec::new();
        for record in &self.records {
            if !record.is_removed {
                records.push(record);
            }
            records.extend(&record.followers);
        }
        let mut pieces = vec![Piece {
            text: self.preamble.clone(),
            original_lines: Some(0..count_lines(&self.preamble)),
        }];
        let order = self.column_order();
        for (index, record) in records.iter().enumerate() {
            pieces.push(record.to_piece(&order, self.separator));
            // The row that was last may lack a line end, and needs one if another follows it.
            if record.end.is_empty() && index + 1 < records.len() {
                pieces.push(Piece {
                    text: self.line_end.clone(),
                    original_lines: None,
                });
            }
        }
        encoding::join_like(&self.original, &pieces)
    }
}

/// The field that holds `text`, as it is written in a file.
fn written(text: &str, separator: u8, quotes: Quotes) -> String {
    let needs_quotes = text.contains(['"', '\n', '\r', char::from(separator)]);
    // With one column, any of these could pass for the separator.
    let is_ambiguous = separator == dialect::NONE && text.contains([',', ';', '\t', '|']);
    let escaped = text.replace('"', "\"\"");
    if is_formula(text) {
        // The space keeps a spreadsheet program from running it, and is trimmed on reading.
        format!("\" {escaped}\"")
    } else if quotes == Quotes::Always || needs_quotes || is_ambiguous {
        format!("\"{escaped}\"")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(bytes: &[u8], edit: impl FnOnce(&mut Csv)) -> Vec<u8> {
        let mut csv = Csv::open(bytes).unwrap();
        edit(&mut csv);
        csv.bytes()
    }

    #[test]
    fn only_the_touched_cell_changes() {
        let file = b"\xef\xbb\xbfsep=;\r\nName;Text\r\n Fox ;\"a\nb\"\n\r\nOwl;\"x\"\r\nCat;3.0";
        assert_eq!(edited(file, |_| {}), file);
        let expected =
            b"\xef\xbb\xbfsep=;\r\nName;Text\r\n Fox ;\"a\nb\"\n\r\n\"O;\"\"wl\";\"x\"\r\nCat;3.0\r\n;\" =1+1\"\r\n";
        let new = edited(file, |csv| {
            csv.set(3, 0, "O;\"wl");
            csv.add_row(4, &[(1, "=1+1".to_owned())]);
        });
        assert_eq!(new, expected);
    }

    #[test]
    fn a_code_page_is_kept_while_it_can_hold_the_text() {
        let file = b"Nom,Texte\nF\xe9e,l\xe9g\xe8re\nOgre,lourd\n";
        assert_eq!(
            edited(file, |csv| csv.set(2, 1, "bête")),
            b"Nom,Texte\nF\xe9e,l\xe9g\xe8re\nOgre,b\xeate\n"
        );
        assert_eq!(
            edited(file, |csv| csv.set(2, 1, "鬼")),
            "\u{feff}Nom,Texte\nFée,légère\nOgre,鬼\n".as_bytes()
        );
        let wide = |text: &str| {
            text.encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<u8>>()
        };
        assert_eq!(
            edited(&wide("\u{feff}Name\tText\nFox\ta\n"), |csv| csv
                .set(1, 1, "é")),
            wide("\u{feff}Name\tText\nFox\té\n")
        );
    }

    #[test]
    fn columns_and_rows_keep_their_old_numbers_while_others_come_and_go() {
        let new = edited(b"Name,Cost,Text\nFox,1,a\nOwl,2,b\n", |csv| {
            csv.remove_column(1);
            csv.remove_row(1);
            let art = csv.add_column(0, "Art");
            csv.set(2, art, "owl.png");
        });
        assert_eq!(new, b"Name,Text,Art\nOwl,b,owl.png\n");
        assert_eq!(
            edited(b"Name\nFox\nOwl, old\nCat\n", |csv| {
                csv.add_column(0, "Art");
            }),
            b"Name,Art\nFox\n\"Owl, old\"\nCat\n"
        );
    }
}
