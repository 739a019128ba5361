//! Costs in several resources: `energy: 2, gold: 1`, or `2 energy + 1 gold`.

use crate::assets::Files;

pub(super) struct Amount<'a> {
    pub number: &'a str,
    pub resource: &'a str,
}

/// None unless the whole text is a list of amounts.
pub(super) fn amounts(text: &str) -> Option<Vec<Amount<'_>>> {
    let is_number =
        |text: &str| text == "X" || !text.is_empty() && text.chars().all(|c| c.is_ascii_digit());
    let is_resource = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text
                .chars()
                .all(|c| c.is_alphanumeric() || " _-".contains(c))
    };
    let pieces = text
        .trim_matches(['{', '}'])
        .split([',', ';', '+', '\n'])
        .map(|piece| {
            let labelled = piece
                .split_once([':', '='])
                .map(|(resource, number)| (number, resource));
            let (number, resource) = labelled.or_else(|| piece.trim().split_once(' '))?;
            let (number, resource) = (number.trim(), resource.trim().trim_matches('"'));
            (is_number(number) && is_resource(resource)).then_some(Amount { number, resource })
        });
    let mut amounts: Vec<Amount<'_>> = pieces.collect::<Option<_>>()?;
    amounts.retain(|amount| amount.number != "0");
    Some(amounts)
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
    let each = amounts.iter().map(
        |Amount { number, resource }| match files.has_icon(resource) {
            true => format!("{number}{{icon:{}}}", resource.to_lowercase()),
            false => format!("{number}\u{a0}{resource}"),
        },
    );
    each.collect::<Vec<_>>().join(" ")
}
