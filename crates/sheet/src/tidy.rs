//! Cleans the text of a cell as it is read.

use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::limits::MAX_CELL_CHARS;

/// What a cell of a CSV is read as once `text` has been written in it.
pub fn as_read(text: &str) -> String {
    tidy(text).as_deref().unwrap_or_default().to_owned()
}

/// Trims the text, composes its accents, and drops control characters other than `\n`.
///
/// Gives `None` if the text is too long for a cell.
pub(crate) fn tidy(text: &str) -> Option<Arc<str>> {
    let is_blank =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}');
    let text = text.trim_matches(is_blank);
    if text.len() > MAX_CELL_CHARS && text.chars().nth(MAX_CELL_CHARS).is_some() {
        return None;
    }
    if text.is_empty() {
        return Some(Arc::default());
    }
    // Text pasted from a web page may have no other spaces than no-break ones, and would never
    // wrap.
    if !text.is_ascii() && !text.contains(' ') && text.matches('\u{a0}').nth(2).is_some() {
        return tidy(&text.replace('\u{a0}', " "));
    }
    let is_plain_ascii = text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if is_plain_ascii || (!text.contains(|c: char| c.is_control() && c != '\n') && is_nfc(text)) {
        return Some(text.into());
    }
    let text = text.replace("\r\n", "\n");
    let kept = text.chars().filter_map(|c| match c {
        '\n' | '\r' | '\u{b}' => Some('\n'),
        '\t' => Some(' '),
        _ if c.is_control() => None,
        _ => Some(c),
    });
    Some(kept.nfc().collect::<String>().into())
}
