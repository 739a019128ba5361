//! What a single value looks like.

use crate::text::{is_capitals, width};
use crate::words::{is_no, is_yes};

pub(super) fn is_picture(c: char) -> bool {
    matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Whether a value is a row of stars or pips.
pub(super) fn is_rating(value: &str) -> bool {
    value.chars().count() > 1 && value.chars().all(|c| "★☆⭐●○♥♦".contains(c))
}

/// Whether a value says yes or no, perhaps with a question mark after it.
pub(super) fn is_tick(value: &str) -> bool {
    let certain = value.trim_end_matches('?');
    is_yes(value) || is_no(value) || is_yes(certain) || is_no(certain)
}

pub(super) fn is_call(value: &str) -> bool {
    let Some((name, _)) = value.split_once('(') else {
        return false;
    };
    let is_identifier =
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_identifier && value.ends_with([')', ';'])
}

/// Splits a value into the whole number at its end, and what comes before that.
pub(super) fn split_number(value: &str) -> Option<(&str, u64)> {
    let front = value.trim_end_matches(|c: char| c.is_ascii_digit());
    let number: u32 = value[front.len()..].parse().ok()?;
    Some((front, number.into()))
}

/// Whether a value is one word with a digit in it, such as `A12`.
pub(super) fn is_serial_code(value: &str) -> bool {
    !value.contains(' ') && value.contains(|c: char| c.is_ascii_digit())
}

/// Whether a value is a sum to be worked out, as `7 x 8` and `9÷3` are, but `2-4` and `1/2` are not.
pub(super) fn is_sum(value: &str) -> bool {
    const OPERATORS: [&str; 10] = [
        " + ", " - ", " − ", " x ", " * ", " / ", " : ", "×", "÷", "=",
    ];
    let may_be_in_a_sum = |c: char| c.is_ascii_digit() || " +-−x*/:×÷=?_.,()".contains(c);
    value.chars().all(may_be_in_a_sum)
        && value.contains(|c: char| c.is_ascii_digit())
        && OPERATORS.iter().any(|operator| value.contains(operator))
}

/// Whether a value has a digit, has no letters, or is a short abbreviation.
pub(super) fn suits_a_badge(value: &str) -> bool {
    let longest_word = if is_capitals(value) { 3 } else { 2 };
    value.contains(char::is_numeric)
        || width(value) <= longest_word
        || !value.contains(char::is_alphabetic)
}

/// Whether a value fits a card's cost, as `3`, `{2}{R}` and `energy: 2, gold: 1` do.
pub(super) fn is_cost(value: &str) -> bool {
    let mut pieces = value.split([',', ';', '+']);
    let is_list_of_amounts = width(value) <= 48
        && value.contains(|c: char| c.is_numeric() || c == '{')
        && pieces.all(|piece| piece.split_whitespace().count() <= 4);
    width(value) <= 12 || is_list_of_amounts
}

/// Whether a value is a path, or is short enough for a file's name without its extension.
pub(super) fn may_name_a_file(value: &str) -> bool {
    value.contains(['/', '\\']) || value.split(' ').count() <= 3
}

pub(super) fn is_bare_hex(value: &str) -> bool {
    value.len() == 6 && value.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether a value is one word with a capital, as a German noun is.
pub(super) fn is_noun(value: &str) -> bool {
    value.starts_with(char::is_uppercase) && value.chars().all(char::is_alphabetic)
}

/// Whether a value names a point of a picture, as `top left` and `30% 60%` do.
pub(super) fn is_point(value: &str) -> bool {
    const SIDES: [&str; 6] = ["top", "bottom", "left", "right", "center", "centre"];
    let is_side = |word: &str| SIDES.contains(&word);
    value.to_lowercase().split(' ').all(is_side) || value.matches('%').count() == 2
}

pub(super) fn is_zoom(value: &str) -> bool {
    value
        .parse()
        .is_ok_and(|zoom: f64| (1.0..=5.0).contains(&zoom))
}
