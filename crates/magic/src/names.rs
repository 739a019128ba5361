//! Makes the names that people type comparable with those of Scryfall.

use std::borrow::Cow;

/// Whether a character is a space. Text that is copied from a web page has no-break spaces, and some that have no
/// width at all.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Gives `text` with one plain space between its words, and none round them.
pub(crate) fn with_single_spaces(text: &str) -> String {
    let words: Vec<&str> = text
        .split(is_space)
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

/// A key for a name that is the same for any case, accents, apostrophes and spelling of `//`.
pub(crate) fn fold(name: &str) -> String {
    let ascii = if name.is_ascii() {
        Cow::from(name)
    } else {
        Cow::from(deunicode::deunicode(name))
    };
    let letters: String = ascii
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|c| c.to_ascii_lowercase())
        .collect();
    if letters.is_empty() {
        name.trim().to_owned()
    } else {
        letters
    }
}
