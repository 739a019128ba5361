//! One line of a text list that names a card, taken apart so that any piece can change while the rest stays as typed.

use super::counts::{after_count, before_count};
use super::pasted::{after_lead, before_tail, without_links};
use super::{Section, parse_count};
use crate::Query;
use crate::names::is_space;

/// What MPC Autofill puts before the name of a token.
pub(super) const TOKEN_PREFIX: &str = "t:";
/// What starts and ends a mark, such as `*F*`, `[Ramp]`, `^Owned^` or `<borderless>`.
const MARK_BRACKETS: [(char, char); 4] = [('*', '*'), ('[', ']'), ('^', '^'), ('<', '>')];

/// The pieces of a line. Together, and in this order, they are the whole line.
#[derive(Debug, Clone, Default)]
pub(super) struct CardLine {
    /// Any indent, bullet or item number.
    indent: String,
    /// `SB: `, or nothing.
    side_prefix: String,
    /// Such as `4x `, or nothing.
    count_before: String,
    /// `t:`, or nothing.
    token_prefix: String,
    /// The name, with its printing.
    card: String,
    /// Such as ` x4`, or nothing.
    count_after: String,
    /// Such as ` *F*` and ` [Ramp]`, each with the space before it.
    marks: Vec<String>,
    /// Any closing punctuation or price, and the tags or comment that start with `#`.
    remark: String,
}

/// Each position where `sign` stands after spaces, counted from the first of those spaces.
fn cuts_before(text: &str, sign: char) -> impl DoubleEndedIterator<Item = usize> {
    text.match_indices(sign)
        .map(|(at, _)| &text[..at])
        .filter(|before| before.ends_with(is_space))
        .map(|before| before.trim_end_matches(is_space).len())
}

/// Where a mark starts, if `text` ends in one.
fn last_mark_start(text: &str) -> Option<usize> {
    for (open, close) in MARK_BRACKETS {
        if let Some(unclosed) = text.strip_suffix(close) {
            return cuts_before(unclosed, open).next_back();
        }
    }
    None
}

/// The code of a set, if a mark is one such as `[M21]`.
fn set_in(mark: &str) -> Option<&str> {
    let code = mark.trim_start().strip_prefix('[')?.strip_suffix(']')?;
    let is_capitals = code
        .chars()
        .all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    ((3..=4).contains(&code.len()) && is_capitals).then_some(code)
}

/// What a mark says of where its card belongs.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Commander,
    In(Section),
}

fn role_of(mark: &str) -> Option<Role> {
    let mark = mark.trim_start_matches(is_space);
    if mark == "*CMDR*" {
        return Some(Role::Commander);
    }
    let first_category = mark.strip_prefix('[')?.split([',', ']']).next()?;
    match first_category.split('{').next()? {
        "Sideboard" => Some(Role::In(Section::Side)),
        "Maybeboard" => Some(Role::In(Section::Outside)),
        _ if first_category.contains("{noDeck}") => Some(Role::In(Section::Outside)),
        "Commander" => Some(Role::Commander),
        _ => None,
    }
}

/// Reads `Name (SET) 12`, `Name (SET)` or `Name (SET:12)`. A code is all in one case, so "Hazmat Suit (Used)" is only a
/// name.
pub(super) fn with_printing(text: &str) -> Option<Query> {
    let (name, rest) = text.split_at(cuts_before(text, '(').next_back()?);
    let (_, after_bracket) = rest.split_once('(')?;
    let (inside, after) = after_bracket.split_once(')')?;
    let (set, number) = inside.split_once(':').unwrap_or((inside, after));
    let set = set.trim_matches(is_space);
    let number = number.trim_matches(is_space);
    let is_one_case = set == set.to_uppercase() || set == set.to_lowercase();
    let is_code = set.len() <= 6 && set.chars().all(|c| c.is_ascii_alphanumeric()) && is_one_case;
    if !is_code || number.contains(is_space) {
        return None;
    }
    Some(Query::new(name, set, number, ""))
}

/// Splits `[SET:12] Name` into what is in the brackets and the rest, if the card is written so.
fn bracketed(card: &str) -> Option<(&str, &str)> {
    let (printing, name) = card.strip_prefix('[')?.split_once(']')?;
    (!name.is_empty()).then_some((printing, name))
}

impl CardLine {
    pub fn parse(whole: &str) -> Self {
        let before = |text: &str, rest: &str| text[..text.len() - rest.len()].to_owned();
        let mut line = Self::default();
        let text = after_lead(whole);
        line.indent = before(whole, text);
        let counted = text
            .strip_prefix("SB:")
            .map_or(text, |rest| rest.trim_start_matches(is_space));
        line.side_prefix = before(text, counted);
        let rest = after_count(counted).unwrap_or(counted);
        line.count_before = before(counted, rest);

        let named = rest.strip_prefix(TOKEN_PREFIX).unwrap_or(rest);
        line.token_prefix = before(rest, named);

        let remark_start = cuts_before(named, '#').next().unwrap_or(named.len());
        let mut card = before_tail(&named[..remark_start]);
        line.remark = named[card.len()..].to_owned();
        loop {
            if line.count_before.is_empty()
                && let Some(name) = before_count(card)
            {
                line.count_after = card[name.len()..].to_owned();
                card = name;
                break;
            }
            let Some(start) = last_mark_start(card) else {
                break;
            };
            line.marks.push(card[start..].to_owned());
            card = &card[..start];
        }
        line.marks.reverse();
        line.card = card.to_owned();
        line
    }

    pub fn text(&self) -> String {
        let Self {
            indent,
            side_prefix,
            count_before,
            token_prefix,
            card,
            count_after,
            marks,
            remark,
        } = self;
        format!(
            "{indent}{side_prefix}{count_before}{token_prefix}{card}{count_after}{}{remark}",
            marks.concat()
        )
    }

    fn digits(&self) -> &str {
        let written = if self.count_after.is_empty() {
            &self.count_before
        } else {
            &self.count_after
        };
        written.trim_matches(|c: char| !c.is_ascii_digit())
    }

    pub fn has_count(&self) -> bool {
        !self.digits().is_empty()
    }

    pub fn copies(&self) -> u32 {
        parse_count(self.digits()).unwrap_or(1)
    }

    pub fn set_copies(&mut self, copies: u32) {
        let old = self.digits().to_owned();
        let new = copies.to_string();
        if old.is_empty() {
            self.count_before = format!("{new} ");
        } else if self.count_after.is_empty() {
            self.count_before = self.count_before.replacen(&old, &new, 1);
        } else {
            self.count_after = self.count_after.replacen(&old, &new, 1);
        }
    }

    pub fn query(&self) -> Query {
        let card = without_links(&self.card);
        let marked_set = self.marks.iter().find_map(|mark| set_in(mark));
        let (printing, rest) = bracketed(&card).unwrap_or((marked_set.unwrap_or(""), &card));
        if let Some((name, more)) = rest.split_once('|') {
            // Forge's third field counts a card's pictures, and is no collector's number.
            return Query::new(name, more.split('|').next().unwrap_or_default(), "", "");
        }
        with_printing(rest).unwrap_or_else(|| {
            let (set, number) = printing.split_once([':', '#']).unwrap_or((printing, ""));
            Query::new(rest, set, number, "")
        })
    }

    /// Writes the printing in the form that the line has it in, where that form can say it.
    pub fn set_card(&mut self, query: &Query) {
        let Query { name, number, .. } = query;
        let set = query.set.to_uppercase();
        self.marks.retain(|mark| set_in(mark).is_none());
        self.card = match bracketed(&without_links(&self.card)) {
            _ if set.is_empty() => name.clone(),
            Some(_) if number.is_empty() => format!("[{set}] {name}"),
            Some((old, _)) if old.contains(':') => format!("[{set}:{number}] {name}"),
            Some(_) => format!("[{set}#{number}] {name}"),
            None if self.card.contains('|') && number.is_empty() => format!("{name}|{set}"),
            None => format!("{name} ({set}) {number}").trim_end().to_owned(),
        };
    }

    fn has_role(&self, role: Role) -> bool {
        self.marks.iter().any(|mark| role_of(mark) == Some(role))
    }

    pub fn is_commander(&self) -> bool {
        self.remark.contains("!Commander") || self.has_role(Role::Commander)
    }

    /// The part of the deck that the line itself names, which stands over any heading.
    pub fn section(&self) -> Option<Section> {
        match self.marks.iter().find_map(|mark| role_of(mark)) {
            Some(Role::In(section)) => Some(section),
            _ if self.is_commander() => Some(Section::Main),
            _ if !self.side_prefix.is_empty() => Some(Section::Side),
            _ if !self.token_prefix.is_empty() => Some(Section::Tokens),
            _ => None,
        }
    }

    /// Takes away all that names a part of the deck. A card's other categories stay.
    pub fn clear_section(&mut self) {
        self.side_prefix.clear();
        self.token_prefix.clear();
        for mark in std::mem::take(&mut self.marks) {
            if role_of(&mark).is_none() {
                self.marks.push(mark);
            } else if let Some((_, others)) = mark.split_once(',') {
                self.marks.push(format!(" [{others}"));
            }
        }
        if self.remark.contains("!Commander") {
            self.remark = self
                .remark
                .replace(" !Commander", "")
                .replace("!Commander", "");
            if self.remark.trim_matches(is_space) == "#" {
                self.remark.clear();
            }
        }
    }

    /// Marks the line as one of the sideboard in the way that `other` is marked, if it is.
    pub fn copy_side_mark(&mut self, other: &Self) {
        self.side_prefix.clone_from(&other.side_prefix);
        if other.has_role(Role::In(Section::Side)) {
            self.add_first_category("Sideboard");
        }
    }

    /// This line marked as a commander in the manner of the list that `other` is from, if `other` shows a manner.
    pub fn as_commander_beside(&self, other: &Self) -> Option<Self> {
        let mut line = self.clone();
        let has_categories = other.marks.iter().any(|mark| mark.ends_with(']'));
        if other.remark.contains("!Commander") {
            line.remark += if line.remark.contains('#') {
                " !Commander"
            } else {
                " # !Commander"
            };
        } else if other.marks.iter().any(|mark| mark.ends_with("*CMDR*")) {
            line.marks.push(" *CMDR*".to_owned());
        } else if has_categories && (other.is_commander() || other.count_before.contains('x')) {
            // Archidekt counts with an `x`. Other programs put a card's set in the brackets.
            line.add_first_category("Commander{top}");
        } else {
            return None;
        }
        Some(line)
    }

    fn add_first_category(&mut self, category: &str) {
        match self.marks.iter_mut().find(|mark| mark.ends_with(']')) {
            Some(categories) => *categories = categories.replacen('[', &format!("[{category},"), 1),
            None => self.marks.push(format!(" [{category}]")),
        }
    }
}
