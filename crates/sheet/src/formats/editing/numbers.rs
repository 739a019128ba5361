//! The number in a text that has been typed in a cell.

use crate::formats::number::general;

/// A number with whatever is written round it, as in `$4.00` or `50%`.
pub(super) struct Figure<'a> {
    pub before: &'a str,
    pub after: &'a str,
    pub value: f64,
}

impl<'a> Figure<'a> {
    /// Reads a text that holds one number, whose decimals follow `point`.
    pub fn read(text: &'a str, point: char) -> Option<Self> {
        let start = text.find(|c: char| c.is_ascii_digit())?;
        let end = text.rfind(|c: char| c.is_ascii_digit())? + 1;
        let between_thousands = if point == '.' { ',' } else { '.' };
        let mut groups = text[start..end].split(between_thousands);
        let mut digits = groups.next()?.to_owned();
        for group in groups {
            if group.split(point).next()?.len() != 3 {
                return None;
            }
            digits += group;
        }
        if digits.len() > 16 || digits.contains(char::is_alphabetic) {
            return None;
        }
        let mut value: f64 = digits.replace(point, ".").parse().ok()?;
        let before = &text[..start];
        let after = &text[end..];
        if before.contains('-') {
            value = -value;
        }
        if after.contains('%') {
            value /= 100.0;
        }
        let before = before.trim_matches('-');
        Some(Self {
            before,
            after,
            value,
        })
    }
}

/// The number that a text is, if a spreadsheet would show it just so. `007` and `+2` are none.
pub(super) fn plain_number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    let is_plain = number.abs() < 1e15 && general(number) == text;
    if is_plain { Some(number) } else { None }
}

/// The same, but `2.50` counts too.
pub(super) fn decimal_number(text: &str) -> Option<f64> {
    if text.contains('.') {
        plain_number(text.trim_end_matches('0').trim_end_matches('.'))
    } else {
        plain_number(text)
    }
}
