//! Which character separates the cells of a text file.

use super::fields::{Field, Fields, Quoting};
use crate::words::is_header_word;

/// Stands for the separator of a file with one column.
pub(super) const NONE: u8 = b'\n';
/// Where two fit alike, the one that is rarer in prose and numbers wins; it comes later here.
const CANDIDATES: [u8; 4] = *b",|;\t";
const SAMPLE_BYTES: usize = 1 << 18;
const SAMPLE_ROWS: usize = 60;
const HEADER_ROWS: usize = 8;

/// The rows of a text file, and what separates their cells.
pub(super) struct Body<'a> {
    pub separator: u8,
    /// The text after any first line such as `sep=;`, to which Excel gives no row.
    pub text: &'a str,
}

impl<'a> Body<'a> {
    /// Takes the separator that the file declares, and otherwise guesses it.
    pub fn of(text: &'a str) -> Self {
        Self::declared(text).unwrap_or_else(|| Self {
            separator: guess(text),
            text,
        })
    }

    fn declared(text: &'a str) -> Option<Self> {
        let (line, rest) = text.split_at(text.find(['\n', '\r'])?);
        let (word, value) = line.trim_start_matches('"').split_at_checked(4)?;
        if !word.eq_ignore_ascii_case("sep=") || value.contains(char::is_alphanumeric) {
            return None;
        }
        let separator = value.bytes().next()?;
        let can_separate =
            separator == b'\t' || (separator.is_ascii_punctuation() && separator != b'"');
        if !can_separate {
            return None;
        }
        Some(Self {
            separator,
            text: rest.strip_prefix("\r\n").unwrap_or(&rest[1..]),
        })
    }
}

fn guess(text: &str) -> u8 {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut best_separator = NONE;
    let mut best_fit = Fit::default();
    for separator in CANDIDATES {
        if start.as_bytes().contains(&separator)
            && let Some(fit) = Sample::new(start, separator).fit()
            && fit >= best_fit
        {
            best_separator = separator;
            best_fit = fit;
        }
    }
    best_separator
}

/// How well a separator makes a table of a text. The fields are compared in order.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The most known headers that one row splits into.
    header_words: usize,
    /// The share of rows that have the usual number of fields, in twentieths.
    evenness: usize,
    is_unlike_prose: bool,
}

#[derive(Default)]
struct SampleRow {
    fields: usize,
    has_text: bool,
    header_words: usize,
}

/// The first rows of a text, as one separator splits them.
#[derive(Default)]
struct Sample {
    separator: u8,
    /// The rows that hold any text.
    rows: Vec<SampleRow>,
    /// How many fields follow a separator.
    later_fields: usize,
    /// How many of those start with a space, as the words after a comma do in prose.
    spaced_fields: usize,
    stray_quotes: usize,
}

impl Sample {
    fn new(text: &str, separator: u8) -> Self {
        let mut sample = Self {
            separator,
            ..Self::default()
        };
        let mut row = SampleRow::default();
        for field in Fields::new(text, separator) {
            if field.column == 0 {
                sample.add_row(std::mem::take(&mut row));
                if sample.rows.len() == SAMPLE_ROWS {
                    break;
                }
            }
            sample.add_field(&field, &mut row);
        }
        sample.add_row(row);
        sample
    }

    fn add_row(&mut self, row: SampleRow) {
        if row.has_text {
            self.rows.push(row);
        }
    }

    fn add_field(&mut self, field: &Field<'_>, row: &mut SampleRow) {
        row.fields += 1;
        row.has_text |= !field.text.trim().is_empty();
        if self.rows.len() < HEADER_ROWS && is_header_word(&field.text) {
            row.header_words += 1;
        }
        if field.column > 0 {
            self.later_fields += 1;
            if field.quoting != Quoting::Quoted && field.text.starts_with(' ') {
                self.spaced_fields += 1;
            }
        }
        if matches!(field.quoting, Quoting::Literal | Quoting::Unclosed) {
            self.stray_quotes += 1;
        }
    }

    /// The rows that have the separator in them.
    fn split_rows(&self) -> impl Iterator<Item = &SampleRow> {
        self.rows.iter().filter(|row| row.fields > 1)
    }

    fn rows_of_width(&self, width: usize) -> usize {
        self.split_rows().filter(|row| row.fields == width).count()
    }

    /// Gives `None` if the separator is only punctuation in this text.
    fn fit(&self) -> Option<Fit> {
        let Some(first) = self.rows.first() else {
            return Some(Fit {
                is_unlike_prose: true,
                ..Fit::default()
            });
        };
        // The usual width is the commonest, and of two as common the greater.
        let width = self
            .split_rows()
            .map(|row| row.fields)
            .max_by_key(|&width| (self.rows_of_width(width), width))?;
        let even_rows = self.rows_of_width(width);
        let header_words = self
            .split_rows()
            .filter(|row| row.header_words > 1 && row.fields >= width.min(3))
            .map(|row| row.header_words)
            .max()
            .unwrap_or(0);

        let rows = self.rows.len();
        let reads_as_prose =
            self.separator != b'\t' && self.spaced_fields * 10 >= self.later_fields * 8;
        let starts_with_header = first.fields > 1 && first.header_words > 0;
        let is_table = if header_words > 0 {
            true
        } else if reads_as_prose {
            even_rows == rows
                || (width > 2 && even_rows * 10 >= rows * 8 && first.header_words == 0)
        } else {
            starts_with_header || self.split_rows().count() * 2 >= rows
        };
        if !is_table {
            return None;
        }
        Some(Fit {
            header_words,
            evenness: even_rows.saturating_sub(self.stray_quotes) * 20 / rows,
            is_unlike_prose: !reads_as_prose,
        })
    }
}
