//! What a chat, a forum or a word processor leaves round the lines of a list: bullets, times, links and bold type.

use std::ops::Range;

use super::counts::after_count;
use super::parse_count;
use crate::names::is_space;

/// The signs that start an item of a list or a quoted line, if a space follows them.
const BULLETS: [char; 14] = [
    '-', '*', '+', '•', '·', '◦', '▪', '●', '‣', '–', '—', '☐', '|', ',',
];
/// The tags with which forums link a card's name or make it stand out.
const TAGS: [&str; 8] = ["c", "card", "cards", "mtg", "mtg_card", "b", "i", "url"];
/// The tags that forums put on a line of their own, round a whole list.
const BLOCK_TAGS: [&str; 6] = ["deck", "cards", "spoiler", "quote", "code", "list"];

/// A line from where its own words start, after any indent, bullet, item number, or time and writer of a message.
pub(super) fn after_lead(line: &str) -> &str {
    let mut rest = after_writer(line.trim_start_matches(is_space));
    loop {
        rest = rest.trim_start_matches(is_space);
        let after_bullet = rest
            .strip_prefix(BULLETS)
            .filter(|after| after.starts_with(is_space));
        let after_sign = [">", "•", "**", "`", "[*]", "[ ]", "[x]", "[b]"]
            .iter()
            .find_map(|sign| rest.strip_prefix(sign));
        let after_number = split_item_number(rest).map(|(_, after)| after);
        match after_bullet.or(after_sign).or(after_number) {
            Some(after) => rest = after,
            None => return rest,
        }
    }
}

/// A line without the `[12:03] Ann:` that a chat starts a copied message with.
fn after_writer(line: &str) -> &str {
    if let Some(unopened) = line.strip_prefix('[')
        && let Some((time, message)) = unopened.split_once(']')
        && time.contains(':')
        && time
            .chars()
            .all(|c| c.is_ascii_digit() || is_space(c) || ":/.,-APMapm".contains(c))
        && let Some((_, words)) = message.split_once(": ")
    {
        return words;
    }
    line
}

/// The number of a line that starts like `12. ` or `12) `, and the rest of the line.
pub(super) fn split_item_number(line: &str) -> Option<(u32, &str)> {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = parse_count(&line[..line.len() - after_digits.len()])?;
    let rest = after_digits.strip_prefix(['.', ')'])?;
    rest.starts_with(is_space).then_some((number, rest))
}

/// A line without the punctuation, the end of bold type and the price that it ends in.
pub(super) fn before_tail(line: &str) -> &str {
    let mut rest = line;
    loop {
        rest = rest.trim_end_matches(|c| is_space(c) || ",;|`\\".contains(c));
        let before_sign = rest.strip_suffix("**").or(rest.strip_suffix("[/b]"));
        match before_sign.or_else(|| before_price(rest)) {
            Some(before) => rest = before,
            None => return rest,
        }
    }
}

fn before_price(line: &str) -> Option<&str> {
    let (before, word) = line.rsplit_once(is_space)?;
    let price = word.trim_matches(['(', ')']);
    let amount = price.trim_matches(['$', '€', '£']);
    let is_amount = amount.starts_with(|c: char| c.is_ascii_digit())
        && amount
            .chars()
            .all(|c| c.is_ascii_digit() || ".,".contains(c));
    (is_amount && amount != price).then(|| before.trim_end_matches([' ', '-', '–']))
}

/// A card's name without the marks that link it or make it bold, such as `[[Name]]`, `[c]Name[/c]` and `[Name](link)`.
pub(super) fn without_links(card: &str) -> String {
    let mut text = card.to_owned();
    if let Some(unopened) = card.strip_prefix('[')
        && let Some((name, link)) = unopened.split_once("](http")
    {
        let (_, rest) = link.split_once(')').unwrap_or_default();
        text = format!("{name}{rest}");
    }
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some((tag, rest)) if is_tag(tag, &TAGS) => plain += rest,
            _ => plain += &format!("[{piece}"),
        }
    }
    for mark in ["[[", "]]", "**", "`"] {
        plain = plain.replace(mark, "");
    }
    plain.trim_matches('*').to_owned()
}

/// Whether what stands between square brackets opens or closes one of these tags.
fn is_tag(inside: &str, tags: &[&str]) -> bool {
    let name = inside.trim_start_matches('/').split('=').next();
    // In capitals, it is the code of a set.
    let is_code = inside.len() == 3 && inside.chars().all(|c| c.is_ascii_uppercase());
    !is_code && name.is_some_and(|name| tags.contains(&&*name.to_lowercase()))
}

/// Whether a line is only a rule, a fence of code, a link or a forum's tag.
pub(super) fn is_decoration(line: &str) -> bool {
    let is_block_tag = line
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .is_some_and(|inside| !inside.contains(']') && is_tag(inside, &BLOCK_TAGS));
    let is_fence = line.starts_with("```") && !line.contains(is_space);
    let is_link = line.starts_with("http://") || line.starts_with("https://");
    is_block_tag || is_fence || is_link || !line.contains(char::is_alphanumeric)
}

/// Where each card lies in a line. There are several in one such as `4 Negate, 2 Opt; 20 Island`.
pub(super) fn cards_in(line: &str) -> Vec<Range<usize>> {
    let mut cards = Vec::new();
    let mut start = 0;
    let before_remark = line.split('#').next().unwrap_or_default();
    let counts_come_first = after_count(after_lead(line)).is_some();
    for (at, separator) in before_remark.match_indices([',', ';']) {
        let after = &line[at + separator.len()..];
        let next = after.trim_start_matches(is_space);
        let card = &line[start..at];
        let ends_card = if counts_come_first {
            after_count(next).is_some()
        } else {
            ends_in_times(card)
        };
        if ends_card && next.len() < after.len() && !next.is_empty() {
            // A card that is removed from such a line leaves its comma behind.
            if card.contains(char::is_alphabetic) {
                cards.push(start..at);
            }
            start = line.len() - next.len();
        }
    }
    cards.push(start..line.len());
    cards
}

/// Whether a text ends in a count such as ` x4`.
fn ends_in_times(text: &str) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    before.len() < text.len() && (before.ends_with(" x") || before.ends_with(" ×"))
}
