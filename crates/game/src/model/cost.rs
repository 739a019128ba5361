//! Costs in several resources: `energy: 2, gold: 1`, or `2 energy + 1 gold`.

use crate::assets::Files;

pub(super) struct Amount<'a> {
    pub number: &'a str,
    pub resource: &'a str,
}

/// None unless the whole text is a list of amounts.
pub(super) fn amounts(text: &str) -> Option<Vec<Amount<'_>>> {
    let is_number = |text: &str| text == "X" || !text.is_empty() && text.chars().all(|c| c.is_ascii_digit());
    let is_resource = |text: &str| {
        text.starts_with(char::is_alphabetic) && text.chars().all(|c| c.is_alphanumeric() || " _-".contains(c))
    };
    let pieces = text.trim_matches(['{', '}']).split([',', ';', '+', '\n']).map(|piece| {
        let labelled = piece.split_once([':', '=']).map(|(resource, number)| (number, resource));
        let (number, resource) = labelled.or_else(|| piece.trim().split_once(' '))?;
        let (number, resource) = (number.trim(), resource.trim().trim_matches('"'));
        (is_number(number) && is_resource(resource)).then_some(Amount { number, resource })
    });
    let mut amounts: Vec<Amount<'_>> = pieces.collect::<Option<_>>()?;
    amounts.retain(|amount| amount.number != "0");
    Some(amounts)
}

/// A number and an icon for each resource. One without an icon keeps its word.
pub(super) fn with_icons(text: &str, files: &Files) -> String {
    let Some(amounts) = amounts(text) else { return text.to_owned() };
    if amounts.is_empty() {
        return "0".to_owned();
    }
    if !text.contains([':', '=']) && !amounts.iter().all(|amount| files.has_icon(amount.resource)) {
        return text.to_owned();
    }
    let each = amounts.iter().map(|Amount { number, resource }| match files.has_icon(resource) {
        true => format!("{number}{{icon:{}}}", resource.to_lowercase()),
        false => format!("{number}\u{a0}{resource}"),
    });
    each.collect::<Vec<_>>().join(" ")
}
