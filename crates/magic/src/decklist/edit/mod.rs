//! Changes one entry of a list in the list's own format, and leaves every other line as it was.
//!
//! Where a card belongs can depend on other lines, so each format offers one or more new texts, from the least
//! changed. The first that reads back as the wanted deck is taken.

mod table;
mod text;
mod xml;

use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};

use super::{Entry, Format, Section, entries_of};
use crate::{Query, Result, messages};

/// What an entry is to say. Whatever else its line holds, such as tags or a language, is kept.
#[derive(Debug, Clone)]
pub struct Wanted {
    /// How many of the card the deck is to have.
    pub copies: u32,
    /// The card. Only its name, set and number are written.
    pub query: Query,
    /// The part of the deck that it is to be in.
    pub section: Section,
    /// Whether it is a commander, which is in the main section.
    pub is_commander: bool,
}

impl Wanted {
    /// Whether an entry is in the wanted part of the deck. The commanders count as a part of their own.
    fn is_same_part(&self, entry: &Entry) -> bool {
        self.section == entry.section && self.is_commander == entry.is_commander
    }

    fn is_same_card(&self, old: &Entry) -> bool {
        self.query.name == old.query.name && self.is_same_printing(old)
    }

    fn is_same_printing(&self, old: &Entry) -> bool {
        self.query.set == old.query.set && self.query.number == old.query.number
    }
}

/// A list, and what is to happen to it.
struct Edit<'a> {
    text: &'a str,
    entries: &'a [Entry],
    /// The entry to change or remove, unless one is being added.
    old: Option<&'a Entry>,
    /// What is to be written, unless an entry is being removed.
    new: Option<&'a Wanted>,
}

/// Gives `text` with the entry at position `old` replaced by `new`. Without `old` it adds an entry, and without `new`
/// it removes one.
pub fn with_entry(
    file: &str,
    text: &str,
    old: Option<usize>,
    new: Option<&Wanted>,
) -> Result<String> {
    let entries = entries_of(file, text)?;
    let edit = Edit {
        text,
        entries: &entries,
        old: old.map(|at| &entries[at]),
        new,
    };
    let offers = match Format::of(text) {
        Format::Xml => xml::offers(&edit),
        // An order ties its cards to numbered slots and to pictures, which a change of cards would leave wrong.
        Format::Order => Vec::new(),
        Format::Table => table::offers(&edit),
        Format::Text => text::offers(&edit),
    };
    let mut wanted: Vec<Meaning> = entries.iter().map(Meaning::of).collect();
    let replaced = old.map(|at| wanted.remove(at));
    if let Some(new) = new {
        wanted.push(Meaning {
            section: new.section,
            card: Meaning::card(&new.query),
            copies: new.copies,
            is_commander: new.is_commander,
            language: replaced.and_then(|old| old.language),
        });
    }
    first_that_means(file, offers, wanted)
}

/// Gives a text list with the lines of another after its own. Each card stays in its part of the deck.
pub fn with_list(file: &str, text: &str, added: &str) -> Result<String> {
    let added = added.trim();
    let entries = entries_of(file, text)?;
    let added_entries = entries_of(file, added)?;
    let offers = text::joined(text, &entries, added, &added_entries);
    let wanted = entries.iter().chain(&added_entries).map(Meaning::of);
    first_that_means(file, offers, wanted.collect())
}

/// The first of the offered texts that reads back as the `wanted` entries, in any order.
fn first_that_means(file: &str, offers: Vec<String>, mut wanted: Vec<Meaning>) -> Result<String> {
    wanted.sort();
    for offer in offers {
        let mut found: Vec<Meaning> = entries_of(file, &offer)?.iter().map(Meaning::of).collect();
        found.sort();
        if found == wanted {
            return Ok(offer);
        }
    }
    Err(
        Problem::error(Kind::BadDecklist, messages::list_cannot_hold_change())
            .hint(messages::check_name_or_edit_text())
            .at(Place::file(file)),
    )
}

/// What an entry says, apart from where and how it is written.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Meaning {
    section: Section,
    card: String,
    copies: u32,
    is_commander: bool,
    language: Option<&'static str>,
}

impl Meaning {
    fn of(entry: &Entry) -> Self {
        Self {
            section: entry.section,
            card: Self::card(&entry.query),
            copies: entry.copies,
            is_commander: entry.is_commander,
            language: entry.language,
        }
    }

    fn card(query: &Query) -> String {
        format!("{}|{}|{}", query.name, query.set, query.number)
    }
}

/// The characters that end the lines of `text`.
fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// Widens `span` to its whole line with that line's end, unless something else is on the line too.
fn whole_line(text: &str, span: &Range<usize>) -> Range<usize> {
    let before = text[..span.start].trim_end_matches([' ', '\t']);
    let after = text[span.end..].trim_start_matches([' ', '\t']);
    let next_line = after
        .strip_prefix("\r\n")
        .or(after.strip_prefix(['\r', '\n']));
    let starts_line = before.is_empty() || before.ends_with(['\r', '\n']);
    if starts_line && (next_line.is_some() || after.is_empty()) {
        before.len()..text.len() - next_line.unwrap_or_default().len()
    } else {
        span.clone()
    }
}

/// Some text to put in place of a part of a list. With an empty `span`, it is inserted.
#[derive(Clone)]
struct Splice {
    span: Range<usize>,
    text: String,
}

impl Splice {
    fn insert(at: usize, text: String) -> Self {
        Self { span: at..at, text }
    }

    /// Writes `text` in place of an entry.
    fn replace(entry: &Entry, text: String) -> Self {
        Self {
            span: entry.span.clone(),
            text,
        }
    }

    /// Removes an entry with its line.
    fn remove(text: &str, entry: &Entry) -> Self {
        Self {
            span: whole_line(text, &entry.span),
            text: String::new(),
        }
    }

    /// Adds `lines` at the end of the list.
    fn append(text: &str, lines: &str) -> Self {
        let end = line_end(text);
        let gap = if text.is_empty() || text.ends_with(['\r', '\n']) {
            ""
        } else {
            end
        };
        Self::insert(text.len(), format!("{gap}{lines}{end}"))
    }
}

/// Gives `text` with the splices made. They must not overlap. Insertions at one place keep their order.
fn spliced(text: &str, splices: impl IntoIterator<Item = Splice>) -> String {
    let mut splices: Vec<Splice> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
    let mut result = String::new();
    let mut done = 0;
    for splice in splices {
        result += &text[done..splice.span.start];
        result += &splice.text;
        done = splice.span.end;
    }
    result + &text[done..]
}

#[cfg(test)]
mod tests;
