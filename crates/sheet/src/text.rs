//! Words and numbers in a cell's text.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// A column's name in the model: the header in lower case, with `_` for each run of other
/// characters than letters and digits, and none at the ends.
pub fn key_of(header: &str) -> String {
    let lower: String = header.nfc().collect::<String>().to_lowercase();
    // A vowel sign or an accent that has no composed form is part of its letter.
    let is_gap = |c: char| !c.is_alphanumeric() && !is_combining_mark(c);
    let words = lower
        .split(is_gap)
        .filter(|word| word.contains(char::is_alphanumeric));
    words.collect::<Vec<_>>().join("_")
}

/// The text in lower case, without accents, and with full-width forms made plain.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        let has_capitals = text.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capitals {
            text.to_ascii_lowercase().into()
        } else {
            text.into()
        };
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
            'ß' => folded.push_str("ss"),
            'ł' | 'Ł' => folded.push('l'),
            // Kana and Hangul would come apart into pieces that are no accents.
            '\u{3040}'..='\u{d7af}' => folded.push(c),
            _ => decompose_compatible(c, |piece| {
                if !matches!(piece, '\u{300}'..='\u{36f}' | '\u{fe0e}' | '\u{fe0f}') {
                    folded.extend(piece.to_lowercase());
                }
            }),
        }
    }
    folded.into()
}

/// The text as [`fold`] gives it, with only the letters and digits kept.
pub(crate) fn squash(text: &str) -> Cow<'_, str> {
    let folded = fold(text);
    if folded.chars().all(char::is_alphanumeric) {
        folded
    } else {
        folded.replace(|c: char| !c.is_alphanumeric(), "").into()
    }
}

/// Splits at punctuation, between letters and digits, and at the capitals of camelCase.
pub(crate) fn words_of(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for run in text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|run| !run.is_empty())
    {
        let chars: Vec<(usize, char)> = run.char_indices().collect();
        let mut start = 0;
        for (index, pair) in chars.windows(2).enumerate() {
            let (_, before) = pair[0];
            let (at, this) = pair[1];
            let after = chars[index + 2..].iter().map(|&(_, c)| c);
            if before.is_numeric() != this.is_numeric() || starts_hump(before, this, after) {
                words.push(&run[start..at]);
                start = at;
            }
        }
        words.push(&run[start..]);
    }
    words
}

/// Whether a capital starts a word, as the `N` of `cardName` and the `C` of `HPCost` do, but the
/// `P` of `VPs` does not.
fn starts_hump(before: char, this: char, after: impl Iterator<Item = char>) -> bool {
    this.is_uppercase()
        && (before.is_lowercase() || after.take(2).filter(|c| c.is_lowercase()).count() == 2)
}

/// Roughly how many Latin letters would take the same room.
pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.chars()
            .map(|c| if is_east_asian(c) { 2 } else { 1 })
            .sum()
    }
}

pub(crate) fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff60}')
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads plain digits. A number too large to hold becomes the largest, so that it is past every
/// limit and does not pass for a missing one.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    if !is_digits(text) {
        return None;
    }
    Some(text.parse().unwrap_or(u32::MAX))
}

/// Digits with signs and punctuation only: `3`, `-1`, `50%`, `1/2`, `$4.00`, `2026-01-09`.
pub(crate) fn is_figure(text: &str) -> bool {
    !text.contains(char::is_alphabetic) && text.contains(char::is_numeric)
}

pub(crate) fn is_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 2 && !text.contains(char::is_lowercase)
}

pub(crate) fn is_link(text: &str) -> bool {
    ["http://", "https://", "www."]
        .iter()
        .any(|start| text.starts_with(start))
}

pub(crate) fn is_image_file(text: &str) -> bool {
    const EXTENSIONS: [&str; 12] = [
        "png", "jpg", "jpeg", "webp", "svg", "gif", "bmp", "tif", "tiff", "psd", "avif", "jfif",
    ];
    let path = if is_link(text) {
        text.split('?').next().unwrap_or(text)
    } else {
        text
    };
    let Some((_, extension)) = path.rsplit_once('.') else {
        return false;
    };
    EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

pub(crate) fn is_hex_color(text: &str) -> bool {
    let is_hex = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    match text.strip_prefix('#') {
        // `#001` is a card's number.
        Some(digits) if digits.len() == 3 => is_hex(digits) && !is_digits(digits),
        Some(digits) => matches!(digits.len(), 6 | 8) && is_hex(digits),
        None => text.starts_with("rgb(") || text.starts_with("rgba("),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_letters_and_digits_of_any_script() {
        for (header, key) in [
            (" Rules text ", "rules_text"),
            ("@count", "count"),
            ("Happy Trees?", "happy_trees"),
            ("费用（普通）", "费用_普通"),
            ("Cou\u{302}t", "coût"),
            ("Name (es)", "name_es"),
            ("#", ""),
        ] {
            assert_eq!(key_of(header), key);
        }
    }

    #[test]
    fn headers_split_into_words() {
        assert_eq!(
            words_of("HPCost_cardName STEP12 VPs"),
            ["HP", "Cost", "card", "Name", "STEP", "12", "VPs"]
        );
    }
}
