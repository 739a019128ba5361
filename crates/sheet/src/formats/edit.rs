//! Changes a file of separated values in its own dialect. Rows that are not touched keep their bytes.

use std::collections::BTreeSet;

use super::csv::Fields;
use super::{dialect, encoding};

const UTF_8_MARK: &str = "\u{feff}";

/// Rows and columns go by where they were when the file was opened, whatever has been added or removed since.
pub struct Csv {
    original: Vec<u8>,
    /// A line such as `sep=;`.
    preamble: String,
    separator: u8,
    line_end: String,
    quotes_all: bool,
    records: Vec<Record>,
    removed_columns: BTreeSet<usize>,
    /// Each added column that is not to stay at the right, with the column that it goes before.
    moved_columns: Vec<Move>,
    width: usize,
}

struct Move {
    column: usize,
    before: usize,
}

#[derive(Default)]
struct Record {
    /// As written, quotes and all.
    fields: Vec<String>,
    end: String,
    /// The lines of the file that it lies on, until it is changed.
    lines: Option<std::ops::Range<usize>>,
    is_removed: bool,
    followers: Vec<Record>,
}

fn count_lines(text: &str) -> usize {
    text.matches(['\n', '\r']).count()
}

/// A spreadsheet program would run it. A space before it prevents that, and is trimmed when the file is read.
fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@']) && text.len() > 1 && text.parse::<f64>().is_err()
}

impl Csv {
    /// None if the bytes are no such file.
    pub fn open(bytes: &[u8]) -> Option<Self> {
        let whole = encoding::decode(bytes)?;
        let (separator, text) =
            dialect::declared(&whole).unwrap_or_else(|| (dialect::guess(&whole), &whole));
        let preamble = whole[..whole.len() - text.len()].to_owned();
        let (mut records, mut line) = (Vec::<Record>::new(), count_lines(&preamble));
        for field in Fields::new(text, separator) {
            if field.column == 0 {
                records.push(Record {
                    lines: Some(line..line),
                    ..Record::default()
                });
            }
            let record = records.last_mut()?;
            line += count_lines(field.written) + count_lines(field.end);
            record.fields.push(field.written.to_owned());
            (record.end, record.lines) = (
                field.end.to_owned(),
                record.lines.take().map(|lines| lines.start..line),
            );
        }
        let filled = || {
            records
                .iter()
                .take(20)
                .flat_map(|record| &record.fields)
                .filter(|field| !field.is_empty())
        };
        let line_end = records
            .first()
            .map(|record| record.end.clone())
            .filter(|end| !end.is_empty());
        Some(Self {
            original: bytes.to_vec(),
            preamble,
            separator,
            line_end: line_end.unwrap_or_else(|| "\n".to_owned()),
            quotes_all: filled().next().is_some() && filled().all(|field| field.starts_with('"')),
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

    /// With the mark by which Excel knows UTF-8.
    pub fn of_rows(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
        let line = |row: Vec<String>| {
            row.iter()
                .map(|text| written(text, b',', false))
                .collect::<Vec<_>>()
                .join(",")
                + "\r\n"
        };
        [UTF_8_MARK.to_owned()]
            .into_iter()
            .chain(rows.map(line))
            .collect::<String>()
            .into_bytes()
    }

    /// The text of each cell of the rows that the file was opened with. Every row has the same length.
    pub fn texts(&self) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        for record in &self.records {
            let text_of = |field: &String| {
                Fields::new(field, self.separator)
                    .next()
                    .map(|field| field.text.into_owned())
                    .unwrap_or_default()
            };
            let mut row: Vec<String> = record.fields.iter().map(text_of).collect();
            row.resize(self.width, String::new());
            rows.push(row);
        }
        rows
    }

    /// The record of a row. One past the end of the file is made, since empty last lines get dropped.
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

    pub fn set(&mut self, row: u32, column: u32, text: &str) {
        let field = written(text, self.separator, self.quotes_all);
        let column = column as usize;
        let record = self.record(row);
        record
            .fields
            .resize(record.fields.len().max(column + 1), String::new());
        record.fields[column] = field;
        record.lines = None;
    }

    /// After those already added there.
    pub fn add_row(&mut self, after: u32, cells: &[(u32, String)]) {
        let mut fields = vec![written("", self.separator, self.quotes_all); self.width];
        for (column, text) in cells
            .iter()
            .filter(|(column, _)| (*column as usize) < self.width)
        {
            fields[*column as usize] = written(text, self.separator, self.quotes_all);
        }
        let end = self.line_end.clone();
        self.record(after).followers.push(Record {
            fields,
            end,
            ..Record::default()
        });
    }

    pub fn remove_row(&mut self, row: u32) {
        self.records
            .get_mut(row as usize)
            .into_iter()
            .for_each(|record| record.is_removed = true);
    }

    /// Gives the new column, which lies right of all others.
    pub fn add_column(&mut self, header_row: u32, header: &str) -> u32 {
        if self.separator == dialect::NONE {
            self.separator = b',';
            for record in self
                .records
                .iter_mut()
                .filter(|record| record.fields[0].contains(','))
            {
                if !record.fields[0].trim_start().starts_with('"') {
                    (record.fields[0], record.lines) =
                        (written(&record.fields[0], b',', true), None);
                }
            }
        }
        self.width += 1;
        self.set(header_row, self.width as u32 - 1, header);
        self.width as u32 - 1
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

    pub fn remove_column(&mut self, column: u32) {
        self.removed_columns.insert(column as usize);
        self.records
            .iter_mut()
            .filter(|record| record.fields.len() > column as usize)
            .for_each(|record| record.lines = None);
    }

    /// In the file's own encoding, unless that cannot hold the new text; then in UTF-8.
    pub fn bytes(&self) -> Vec<u8> {
        let records = self
            .records
            .iter()
            .flat_map(|record| [record].into_iter().chain(&record.followers));
        let records: Vec<&Record> = records.filter(|record| !record.is_removed).collect();
        let mut pieces = vec![(self.preamble.clone(), Some(0..count_lines(&self.preamble)))];
        let order = self.column_order();
        for (index, record) in records.iter().enumerate() {
            // A row that stops short of the last columns stays short.
            let length = order
                .iter()
                .rposition(|&column| column < record.fields.len())
                .map_or(0, |last| last + 1);
            let kept = order[..length]
                .iter()
                .map(|&column| record.fields.get(column).map_or("", String::as_str));
            let line = kept
                .collect::<Vec<_>>()
                .join(&char::from(self.separator).to_string());
            // A last line with no end lies past the lines that were counted.
            let lines = record
                .lines
                .clone()
                .map(|lines| lines.start..lines.end + usize::from(record.end.is_empty()));
            pieces.push((line + &record.end, lines));
            if record.end.is_empty() && index + 1 < records.len() {
                pieces.push((self.line_end.clone(), None));
            }
        }
        let text: String = pieces.iter().map(|(text, _)| &**text).collect();
        let own = encoding::encode_like(&self.original, &pieces);
        own.filter(|bytes| encoding::decode(bytes).is_some_and(|read| read == text))
            .unwrap_or_else(|| format!("{UTF_8_MARK}{text}").into_bytes())
    }
}

fn written(text: &str, separator: u8, always_quoted: bool) -> String {
    let needs_quotes = always_quoted || text.contains(['"', '\n', '\r', char::from(separator)]);
    // With one column, any of these could pass for the separator.
    let is_ambiguous = separator == dialect::NONE && text.contains([',', ';', '\t', '|']);
    match text.replace('"', "\"\"") {
        inside if is_formula(text) => format!("\" {inside}\""),
        inside if needs_quotes || is_ambiguous => format!("\"{inside}\""),
        _ => text.to_owned(),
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
            edited(b"Name\nFox\nOwl, old\nCat\n", |csv| _ =
                csv.add_column(0, "Art")),
            b"Name,Art\nFox\n\"Owl, old\"\nCat\n"
        );
    }
}
