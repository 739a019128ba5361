//! One line of a text list that names a card, taken apart so that any piece can change while the rest stays as typed.

use super::{Section, count};
use crate::Query;

/// The pieces of a line. Together, and in this order, they are the whole line.
#[derive(Debug, Clone, Default)]
pub(super) struct CardLine {
    /// Any indent.
    indent: String,
    /// `SB: `, or nothing.
    side_prefix: String,
    /// Such as `4x `, or nothing.
    count_before: String,
    /// The name, with its printing.
    card: String,
    /// Such as ` x4`, or nothing.
    count_after: String,
    /// Such as ` *F*` and ` [Ramp]`, each with the space before it.
    marks: Vec<String>,
    /// Tags or a comment, from the space before the first `#`.
    remark: String,
}

/// Text that is copied from a web page has no-break spaces, and some that have no width at all.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Splits `text` before the spaces that precede one of the places where `open` stands after a space.
fn split_before(text: &str, open: char, is_last: bool) -> Option<(&str, &str)> {
    let mut places = text
        .match_indices(open)
        .map(|(at, _)| at)
        .filter(|&at| text[..at].ends_with(is_space));
    let at = if is_last {
        places.next_back()
    } else {
        places.next()
    }?;
    Some(text.split_at(text[..at].trim_end_matches(is_space).len()))
}

/// Gives the count that starts a line, and what follows it.
pub(super) fn split_count(line: &str) -> Option<(u32, &str)> {
    let (first, rest) = line.split_once(is_space)?;
    // "1996 World Champion" is a name.
    if matches!(first.as_bytes(), [b'1', b'9', _, _] | [b'2', b'0', _, _]) {
        return None;
    }
    let copies = count(first.trim_end_matches(['x', 'X', '×']))?;
    let rest = rest.trim_start_matches(is_space);
    let after_times = rest
        .strip_prefix('x')
        .filter(|after| after.starts_with(is_space));
    Some((
        copies,
        after_times.unwrap_or(rest).trim_start_matches(is_space),
    ))
}

/// Takes a count such as ` x4` off the end.
fn split_last_count(text: &str) -> Option<(&str, &str)> {
    let (card, last) = ['x', 'X', '×'].into_iter().find_map(|times| {
        split_before(text, times, true).filter(|(_, last)| {
            count(&last.trim_start_matches(is_space)[times.len_utf8()..]).is_some()
        })
    })?;
    Some((card, last))
}

/// Takes `*F*`, `[Ramp]`, `^Owned^` or `<borderless>` off the end.
fn split_last_mark(text: &str) -> Option<(&str, &str)> {
    [('*', '*'), ('[', ']'), ('^', '^'), ('<', '>')]
        .into_iter()
        .find_map(|(open, close)| {
            let (card, _) = split_before(text.strip_suffix(close)?, open, true)?;
            Some(text.split_at(card.len()))
        })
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

/// `Name (SET) 12`, `Name (SET)` or `Name (SET:12)`. "Hazmat Suit (Used)" is a name.
fn with_printing(text: &str) -> Option<Query> {
    let (name, rest) = split_before(text, '(', true)?;
    let (inside, after) = rest.split_once('(')?.1.split_once(')')?;
    let (set, number) = inside.split_once(':').unwrap_or((inside, after));
    let set = set.trim_matches(is_space);
    let number = number.trim_matches(is_space);
    let is_one_case = set == set.to_uppercase() || set == set.to_lowercase();
    let is_code = set.len() <= 6 && set.chars().all(|c| c.is_ascii_alphanumeric()) && is_one_case;
    (is_code && !number.contains(is_space)).then(|| Query::new(name, set, number, ""))
}

impl CardLine {
    pub fn parse(whole: &str) -> Self {
        let before = |text: &str, rest: &str| text[..text.len() - rest.len()].to_owned();
        let mut line = Self::default();
        let text = whole.trim_start_matches(is_space);
        line.indent = before(whole, text);
        let counted = text
            .strip_prefix("SB:")
            .map_or(text, |rest| rest.trim_start_matches(is_space));
        line.side_prefix = before(text, counted);
        let rest = split_count(counted).map_or(counted, |(_, rest)| rest);
        line.count_before = before(counted, rest);

        let without_remark = split_before(rest, '#', false).map_or(rest, |(card, _)| card);
        let mut card = without_remark.trim_end_matches(is_space);
        line.remark = rest[card.len()..].to_owned();
        while let Some((start, mark)) = split_last_mark(card) {
            line.marks.insert(0, mark.to_owned());
            card = start;
        }
        if let Some((start, count)) =
            split_last_count(card).filter(|_| line.count_before.is_empty())
        {
            line.count_after = count.to_owned();
            card = start;
        }
        line.card = card.to_owned();
        line
    }

    pub fn text(&self) -> String {
        let Self {
            indent,
            side_prefix,
            count_before,
            card,
            count_after,
            marks,
            remark,
        } = self;
        format!(
            "{indent}{side_prefix}{count_before}{card}{count_after}{}{remark}",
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

    pub fn copies(&self) -> u32 {
        count(self.digits()).unwrap_or(1)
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

    /// The printing of `[SET:12] Name`, and the rest.
    fn bracketed(&self) -> Option<(&str, &str)> {
        self.card.strip_prefix('[')?.split_once(']')
    }

    pub fn query(&self) -> Query {
        let (printing, rest) = self.bracketed().unwrap_or(("", &self.card));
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
        self.card = match self.bracketed() {
            _ if set.is_empty() => name.clone(),
            Some(_) if number.is_empty() => format!("[{set}] {name}"),
            Some((old, _)) if old.contains(':') => format!("[{set}:{number}] {name}"),
            Some(_) => format!("[{set}#{number}] {name}"),
            None if self.card.contains('|') && number.is_empty() => format!("{name}|{set}"),
            None => format!("{name} ({set}) {number}").trim_end().to_owned(),
        };
    }

    pub fn is_commander(&self) -> bool {
        self.remark.contains("!Commander")
            || self
                .marks
                .iter()
                .any(|mark| role_of(mark) == Some(Role::Commander))
    }

    /// The part of the deck that the line itself names, which stands over any heading.
    pub fn section(&self) -> Option<Section> {
        match self.marks.iter().find_map(|mark| role_of(mark)) {
            Some(Role::In(section)) => Some(section),
            _ if self.is_commander() => Some(Section::Main),
            _ if !self.side_prefix.is_empty() => Some(Section::Side),
            _ => None,
        }
    }

    /// Takes away all that names a part of the deck. A card's other categories stay.
    pub fn clear_section(&mut self) {
        self.side_prefix.clear();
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
        if other
            .marks
            .iter()
            .any(|mark| role_of(mark) == Some(Role::In(Section::Side)))
        {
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
