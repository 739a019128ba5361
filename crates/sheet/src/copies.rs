//! How many of a card to print.

use overhand_problem::{Kind, Place, Problem};

use crate::limits::{Limit, MAX_COPIES};
use crate::messages;
use crate::text::{fold, whole_number};

/// The sign in `2x` or `x2`: a Latin letter, a multiplication sign, or a Cyrillic letter.
const TIMES_SIGNS: [char; 3] = ['x', '×', 'х'];
/// The words that may follow a count, as in `2 copies`.
const UNIT_WORDS: &str =
    "copies copy cards card pcs pcs. stk stk. stuck ex ex. uds szt szt. шт. шт 枚 张 張 장 개";

/// The count in a copies cell, which is at `place`.
pub(crate) fn copies_in(text: &str, place: impl Fn() -> Place) -> Result<u32, Problem> {
    match parse_copies(text) {
        Some(copies) if copies > MAX_COPIES => Err(Limit::Copies.passed_at(place())),
        Some(copies) => Ok(copies),
        None => {
            let excerpt: String = text.chars().take(40).collect();
            Err(
                Problem::error(Kind::BadCell, messages::not_a_number_of_copies(&excerpt))
                    .hint(messages::write_whole_number())
                    .at(place()),
            )
        }
    }
}

/// Reads a count as people write it. An empty cell means one.
pub(crate) fn parse_copies(text: &str) -> Option<u32> {
    if text.is_empty() {
        return Some(1);
    }
    let text = fold(text);
    let number = without_unit(&text).trim();
    if number.contains("e+") {
        let count: f64 = number.parse().ok()?;
        let is_whole = count >= 0.0 && count.fract() == 0.0;
        return if is_whole { Some(count as u32) } else { None };
    }
    let digits = match number.split_once(['.', ',', ' ']) {
        None => number.to_owned(),
        // `1.000` is one in some countries and a thousand in others, so it is no count.
        Some((thousands, units)) if units.len() == 3 && !number.contains('.') => {
            format!("{thousands}{units}")
        }
        Some((whole, "0" | "00")) if !number.contains(' ') => whole.to_owned(),
        Some(_) => return None,
    };
    whole_number(&digits)
}

fn without_unit(text: &str) -> &str {
    text.strip_prefix(TIMES_SIGNS)
        .or_else(|| text.strip_suffix(TIMES_SIGNS))
        .or_else(|| {
            UNIT_WORDS
                .split(' ')
                .find_map(|word| text.strip_suffix(word))
        })
        .unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_as_people_write_them() {
        for two in [
            "2", "02", "2x", "x2", "X 2", "×2", "2.0", "2,00", "2E+00", "２", "2枚", "2 copies",
            "2 Stk.",
        ] {
            assert_eq!(parse_copies(two), Some(2), "{two}");
        }
        assert_eq!(
            ["", "0", "1,000"].map(parse_copies),
            [Some(1), Some(0), Some(1000)]
        );
        for no_count in ["-1", "2.5", "1.000", "many", "x", "2-3", "2 0", "?"] {
            assert_eq!(parse_copies(no_count), None, "{no_count}");
        }
    }
}
