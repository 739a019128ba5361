//! The ways in which people write how many of a card they have, before its name or after it.

use super::parse_count;
use crate::names::is_space;

/// The signs that mean "times".
const TIMES: [char; 5] = ['x', 'X', '×', '✕', '*'];
/// What may stand between a count and a name.
const SEPARATORS: [char; 8] = ['-', '–', '—', ':', ',', ';', '|', '='];
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];
/// The words that may follow a count, with the longer before any that it starts with.
const COPY_WORDS: [&str; 5] = ["copies of ", "copy of ", "copias de ", "copies ", "of "];
/// A longer number with no sign beside it may be part of a name, as in "Pip-Boy 3000".
const MOST_PLAIN_DIGITS: usize = 2;

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// What follows the count that starts a line, if one does: `4`, `4x`, `x4`, `4 x`, `(4)`, `4 -` or `4 copies of`.
pub(super) fn after_count(line: &str) -> Option<&str> {
    let rest = after_bracketed_count(line).or_else(|| after_open_count(line))?;
    let mut name = rest.trim_start_matches(is_space);
    if let Some(after) = name.strip_prefix(TIMES).or(name.strip_prefix(SEPARATORS))
        && after.starts_with(is_space)
        // One card is called X.
        && !after.trim_start_matches(is_space).starts_with(['(', '[', '*', '#'])
    {
        name = after.trim_start_matches(is_space);
    }
    if let Some(after) = COPY_WORDS.iter().find_map(|word| name.strip_prefix(word))
        && (!name.starts_with("of ") || after.starts_with(char::is_uppercase))
    {
        name = after;
    }
    if name.is_empty() { None } else { Some(name) }
}

fn after_bracketed_count(line: &str) -> Option<&str> {
    for (open, close) in BRACKETS {
        if let Some(unopened) = line.strip_prefix(open) {
            let (inside, rest) = unopened.split_once(close)?;
            return is_bracketed_count(inside).then_some(rest);
        }
    }
    None
}

/// Whether the text between two brackets is a count. Three digits alone may be the code of a set.
fn is_bracketed_count(inside: &str) -> bool {
    let digits = inside.trim_matches(|c| TIMES.contains(&c) || is_space(c));
    parse_count(digits).is_some() && (digits != inside || digits.len() <= MOST_PLAIN_DIGITS)
}

fn after_open_count(line: &str) -> Option<&str> {
    let number = line.strip_prefix(['x', 'X', '×']).unwrap_or(line);
    let after_digits = number.trim_start_matches(is_digit);
    let digits = &number[..number.len() - after_digits.len()];
    parse_count(digits)?;
    if let Some(rest) = after_digits.strip_prefix(TIMES) {
        // The stars close a count that is in bold.
        let rest = rest.trim_start_matches('*');
        return (!rest.starts_with(char::is_lowercase)).then_some(rest);
    }
    // A year is no count, since "1996 World Champion" is a name.
    if matches!(digits.as_bytes(), [b'1', b'9', _, _] | [b'2', b'0', _, _]) {
        return None;
    }
    if let Some(rest) = after_digits.strip_prefix([':', ',', ';', '|']) {
        return (!rest.starts_with(is_digit)).then_some(rest);
    }
    let rest = after_digits.strip_prefix('-').unwrap_or(after_digits);
    rest.starts_with(is_space).then_some(rest)
}

/// What stands before the count that ends a text, if one does: `x4`, `x 4`, `4x`, `(4)`, `(x4)`, `- 4`, `: 4` or `4`.
pub(super) fn before_count(text: &str) -> Option<&str> {
    let before = before_bracketed_count(text).or_else(|| before_open_count(text))?;
    let name = before.trim_end_matches(|c| is_space(c) || SEPARATORS.contains(&c));
    let is_set_apart = name.len() < before.len();
    if is_set_apart && !name.is_empty() {
        Some(name)
    } else {
        None
    }
}

/// What stands before a count in brackets that ends a text, if one does.
pub(super) fn before_bracketed_count(text: &str) -> Option<&str> {
    for (open, close) in BRACKETS {
        if let Some(unclosed) = text.strip_suffix(close) {
            let (before, inside) = unclosed.rsplit_once(open)?;
            return is_bracketed_count(inside).then_some(before);
        }
    }
    None
}

fn before_open_count(text: &str) -> Option<&str> {
    let number = text.strip_suffix(['x', 'X', '×']).unwrap_or(text);
    let before = number.trim_end_matches(is_digit);
    let digits = &number[before.len()..];
    parse_count(digits)?;
    if number.len() < text.len() {
        return Some(before);
    }
    let words = before.trim_end_matches(is_space);
    if let Some(name) = words.strip_suffix(TIMES)
        && name.ends_with(is_space)
    {
        return Some(name);
    }
    // A collector's number follows its set's bracket, and may have a hyphen in it.
    let is_printing = words.ends_with(')') || before.ends_with('-') && !before.ends_with(" -");
    let is_forge_line = before.ends_with('|');
    let is_plain = !words.ends_with(SEPARATORS) && !before.ends_with('\t');
    if is_printing || is_forge_line || is_plain && digits.len() > MOST_PLAIN_DIGITS {
        return None;
    }
    Some(before)
}
