//! Which character separates the cells of a text file.

use super::csv::{Fields, Quoting};
use crate::words::is_header_word;

/// Stands for the separator of a file with one column.
pub(super) const NONE: u8 = b'\n';
/// Where two fit alike, the one that is rarer in prose and numbers wins; it comes later here.
const CANDIDATES: [u8; 4] = *b",|;\t";
const SAMPLE_BYTES: usize = 1 << 18;
const SAMPLE_ROWS: usize = 60;
const HEADER_ROWS: usize = 8;

/// The separator that a first line such as `sep=;` names, and the text after it. Excel gives that line no row.
pub(super) fn declared(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_at(text.find(['\n', '\r'])?);
    let (word, named) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = named
        .bytes()
        .next()
        .filter(|&byte| byte == b'\t' || (byte.is_ascii_punctuation() && byte != b'"'))?;
    let is_declaration =
        word.eq_ignore_ascii_case("sep=") && !named.contains(char::is_alphanumeric);
    is_declaration.then(|| (separator, rest.strip_prefix("\r\n").unwrap_or(&rest[1..])))
}

pub(super) fn guess(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let present = CANDIDATES
        .into_iter()
        .filter(|separator| sample.as_bytes().contains(separator));
    let fits = present.filter_map(|separator| Some((fit(sample, separator)?, separator)));
    fits.max_by_key(|&(fit, _)| fit)
        .map_or(NONE, |(_, separator)| separator)
}

#[derive(Default)]
struct SampleRow {
    fields: usize,
    has_text: bool,
    header_words: usize,
}

/// How well `separator` makes a table of `sample`; `None` if it is only punctuation there.
fn fit(sample: &str, separator: u8) -> Option<(usize, usize, bool)> {
    let mut rows: Vec<SampleRow> = Vec::new();
    let mut row = SampleRow::default();
    let (mut later_fields, mut spaced_fields, mut stray_quotes) = (0, 0, 0);
    for field in Fields::new(sample, separator) {
        if field.column == 0 {
            rows.extend(Some(std::mem::take(&mut row)).filter(|row| row.has_text));
            if rows.len() == SAMPLE_ROWS {
                break;
            }
        } else {
            later_fields += 1;
            spaced_fields +=
                usize::from(field.quoting != Quoting::Quoted && field.text.starts_with(' '));
        }
        row.fields += 1;
        row.has_text |= !field.text.trim().is_empty();
        row.header_words += usize::from(rows.len() < HEADER_ROWS && is_header_word(&field.text));
        stray_quotes += usize::from(matches!(
            field.quoting,
            Quoting::Literal | Quoting::Unclosed
        ));
    }
    rows.extend(Some(row).filter(|row| row.has_text));

    if rows.is_empty() {
        return Some((0, 0, true));
    }
    let split = || rows.iter().filter(|row| row.fields > 1);
    let rows_as_wide = |width: usize| split().filter(|row| row.fields == width).count();
    let (even_rows, width) = split()
        .map(|row| (rows_as_wide(row.fields), row.fields))
        .max()?;
    let is_header = |row: &&SampleRow| row.header_words > 1 && row.fields >= width.min(3);
    let header_words = split()
        .filter(is_header)
        .map(|row| row.header_words)
        .max()
        .unwrap_or(0);

    let first = rows.first()?;
    let reads_as_prose = separator != b'\t' && spaced_fields * 10 >= later_fields * 8;
    let is_table =
        if header_words > 0 || (first.fields > 1 && first.header_words > 0 && !reads_as_prose) {
            true
        } else if reads_as_prose {
            even_rows == rows.len()
                || (width > 2 && even_rows * 10 >= rows.len() * 8 && first.header_words == 0)
        } else {
            split().count() * 2 >= rows.len()
        };
    let evenness = even_rows.saturating_sub(stray_quotes) * 20 / rows.len();
    is_table.then_some((header_words, evenness, !reads_as_prose))
}
