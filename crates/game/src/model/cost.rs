//! Costs in several resources: `energy: 2, gold: 1`, or `2 energy + 1 gold`.

use crate::assets::Files;

pub(super) struct Amount<'a> {
    pub number: &'a str,
    pub resource: &'a str,
}

/// The amounts that are not zero. There is no list unless the whole text is one.
pub(super) fn amounts(text: &str) -> Option<Vec<Amount<'_>>> {
    let mut amounts = Vec::new();
    for piece in text.trim_matches(['{', '}']).split([',', ';', '+', '\n']) {
        let amount = amount_in(piece)?;
        if amount.number != "0" {
            amounts.push(amount);
        }
    }
    Some(amounts)
}

/// Reads `gold: 2` or `2 gold`.
fn amount_in(piece: &str) -> Option<Amount<'_>> {
    let (number, resource) = match piece.split_once([':', '=']) {
        Some((resource, number)) => (number, resource),
        None => piece.trim().split_once(' ')?,
    };
    let number = number.trim();
    let resource = resource.trim().trim_matches('"');
    let is_number =
        number == "X" || !number.is_empty() && number.chars().all(|letter| letter.is_ascii_digit());
    let is_resource = resource.starts_with(char::is_alphabetic)
        && resource
            .chars()
            .all(|letter| letter.is_alphanumeric() || " _-".contains(letter));
    if !is_number || !is_resource {
        return None;
    }
    Some(Amount { number, resource })
}

/// The number that a cell holds, as in `3`, `1,000`, `1,5`, `$4.00` or `50%`. A cost in several resources is their sum.
pub fn number_in(text: &str) -> Option<f64> {
    let figure =
        text.trim_matches(|letter: char| "$€£%".contains(letter) || letter.is_whitespace());
    let digits = figure.trim_start_matches(['+', '-', '−']);
    let sign = if figure.starts_with(['-', '−']) {
        -1.0
    } else {
        1.0
    };
    if digits.starts_with(|letter: char| letter.is_ascii_digit())
        && digits
            .chars()
            .all(|letter| letter.is_ascii_digit() || ".,".contains(letter))
    {
        // A comma parts thousands if three digits follow each, and is the decimal mark otherwise.
        let whole = digits.split('.').next().unwrap_or_default();
        let has_thousands =
            !whole.starts_with('0') && whole.split(',').skip(1).all(|group| group.len() == 3);
        let plain = digits.replace(',', if has_thousands { "" } else { "." });
        return plain.parse::<f64>().ok().map(|number| sign * number);
    }
    let mut sum = 0.0;
    for amount in amounts(text)? {
        // "2 damage to any target" is a sentence.
        if amount.resource.contains(' ') && !text.contains([':', '=']) {
            return None;
        }
        sum += amount.number.parse::<f64>().ok()?;
    }
    Some(sum)
}

/// A number and an icon for each resource. One without an icon keeps its word.
pub(super) fn with_icons(text: &str, files: &Files) -> String {
    let Some(amounts) = amounts(text) else {
        return text.to_owned();
    };
    if amounts.is_empty() {
        return "0".to_owned();
    }
    if !text.contains([':', '=']) && !amounts.iter().all(|amount| files.has_icon(amount.resource)) {
        return text.to_owned();
    }
    let mut pieces = Vec::new();
    for Amount { number, resource } in amounts {
        if files.has_icon(resource) {
            pieces.push(format!("{number}{{icon:{}}}", resource.to_lowercase()));
        } else {
            pieces.push(format!("{number}\u{a0}{resource}"));
        }
    }
    pieces.join(" ")
}
