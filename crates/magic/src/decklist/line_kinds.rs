//! Tells the headings and remarks of a text list from its cards.

use super::card_line::CardLine;
use super::counts::{after_count, before_bracketed_count, before_count};
use super::pasted::{after_lead, before_tail, is_decoration};
use super::{Section, is_commander_heading};
use crate::names::{fold, is_space};

/// The headings that only sort or count the cards of one part of the deck, with spaces between them. The last few head
/// a table in Markdown.
const GROUPS: &str = "creature creatures land lands instant instants sorcery sorceries artifact artifacts enchantment \
                      enchantments planeswalker planeswalkers battle battles spells other otherspells instantsandsorc \
                      instantsandsorceries instantssorceries criaturas tierras hechizos cards total totalcards \
                      cardstotal qtycard qtyname countcard countname quantitycard quantityname cardqty cardcount";
/// The headings of parts of the deck that may have a count beside them, since no card has such a name.
const COUNTED_HEADINGS: &str =
    "deck main maindeck mainboard side sideboard maybeboard commander commanders tokens banquillo";

/// What one line of a list is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    Blank,
    /// A rule, a link or a forum's tag, which says nothing of the deck.
    Decoration,
    /// The heading of a part of the deck.
    Heading(Section),
    /// The heading of the commanders, who are in the main deck.
    CommanderHeading,
    /// The heading of the list's own particulars, such as its name.
    AboutHeading,
    /// A comment, or a heading such as `Creatures` that does not change the part of the deck.
    Remark,
    Card,
}

/// What each line is.
///
/// `Ramp (10)` is a heading and `Negate (3)` is a card, which only the lines round them can show. Such lines are cards
/// if most cards are written so, or if they follow a card and head no others. The first one to be a heading straight
/// after a card must also count the cards beneath it.
pub(super) fn kinds_of(lines: &[&str]) -> Vec<Line> {
    let mut kinds: Vec<Line> = lines.iter().map(|line| kind_of(line)).collect();
    let mut doubtful = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if kinds[index] == Line::Card && may_be_group(words_of(line)) {
            kinds[index] = Line::Remark;
            doubtful.push(index);
        }
    }
    let plain_cards = kinds.iter().filter(|kind| **kind == Line::Card).count();
    let are_cards = doubtful.len() > plain_cards;
    let mut has_such_headings = false;
    for index in doubtful {
        let follows_card = index > 0 && kinds[index - 1] == Line::Card;
        let heads_cards = kinds.get(index + 1) == Some(&Line::Card)
            && (has_such_headings || counts_cards_beneath(&lines[index..], &kinds[index..]));
        if are_cards || follows_card && !heads_cards {
            kinds[index] = Line::Card;
        } else {
            has_such_headings = true;
        }
    }
    kinds
}

/// Whether the number on the first line is that of the copies in the run of cards that follows it.
fn counts_cards_beneath(lines: &[&str], kinds: &[Line]) -> bool {
    let copies_on = |line: &str| u64::from(CardLine::parse(line).copies());
    let mut copies = 0;
    for (line, kind) in lines.iter().zip(kinds).skip(1) {
        if *kind != Line::Card {
            break;
        }
        copies += copies_on(line);
    }
    copies == copies_on(lines[0])
}

fn words_of(line: &str) -> &str {
    before_tail(after_lead(line))
}

/// Whether a line has a number in round brackets at its end, and no other count.
fn may_be_group(words: &str) -> bool {
    let inside = words.rsplit('(').next().unwrap_or_default();
    let is_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
    after_count(words).is_none() && inside.strip_suffix(')').is_some_and(is_number)
}

fn kind_of(whole: &str) -> Line {
    let line = whole.trim_matches(is_space);
    if line.is_empty() {
        return Line::Blank;
    }
    let words = words_of(line);
    let is_comment = words.starts_with("//") || words.starts_with('#');
    if let Some(heading) = heading_of(words) {
        heading
    } else if is_comment {
        Line::Remark
    } else if is_decoration(line) || words.is_empty() {
        Line::Decoration
    } else if is_remark(words) {
        Line::Remark
    } else {
        Line::Card
    }
}

/// Whether a line is like `Ramp:` or `Ramp (10 cards)`, or is one of XMage's own.
fn is_remark(words: &str) -> bool {
    let is_of_xmage = ["LAYOUT ", "NAME:", "AUTHOR:"]
        .iter()
        .any(|start| words.starts_with(start));
    let is_label = words.ends_with(':') || words.ends_with(" cards)");
    is_of_xmage || is_label && !CardLine::parse(words).has_count()
}

/// The heading that a line such as `// Sideboard (15)`, `[Main]`, `== SB ==` or `24 Lands` is, if it is one.
fn heading_of(words: &str) -> Option<Line> {
    if words.starts_with("[[")
        || words
            .strip_prefix("SB:")
            .is_some_and(|card| !card.is_empty())
    {
        return None;
    }
    let bare = words.trim_start_matches(|c: char| !c.is_alphanumeric());
    let bare = bare.trim_end_matches(['=', '-', '*', '_', '~', ' ']);
    let uncounted = after_count(bare).or_else(|| match before_bracketed_count(bare) {
        Some(_) => None,
        None => before_count(bare),
    });
    let name = uncounted
        .unwrap_or(bare)
        .split(['(', ':', ']'])
        .next()?
        .trim();
    let key = fold(name);
    let is_among = |names: &str| names.split(' ').any(|name| name == key);
    if is_among(GROUPS) {
        Some(Line::Remark)
    } else if uncounted.is_some() && !is_among(COUNTED_HEADINGS) {
        None
    } else if is_commander_heading(name) {
        Some(Line::CommanderHeading)
    } else if is_among("about metadata") {
        Some(Line::AboutHeading)
    } else {
        Section::called(name).map(Line::Heading)
    }
}
