//! One line of a decklist, with what loading learns about it.

use std::collections::HashMap;

use overhand_magic::decklist::{Entry, Section};
use overhand_magic::{Query, Snapshot};
use overhand_problem::Place;

/// A line that is to be printed. Once lines are gathered into piles, the first line of each card stands for the card.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    /// Its deck's position in the settings.
    pub deck: usize,
    pub section: Section,
    pub copies: u32,
    pub query: Query,
    /// The name of its set, if the list gives that in place of a code.
    pub set_name: String,
    /// The language that its card is made in.
    pub language: &'static str,
    /// The language that the list itself gives, whatever the deck is shown in.
    pub listed_language: Option<&'static str>,
    /// Whether it is the deck's title, should no card have its name.
    pub may_be_title: bool,
    pub place: Place,
    /// The id of its card, once the lines have been gathered into cards.
    pub id: String,
    /// The lasting key of its card, once the roster has given it one.
    pub key: String,
    /// The positions of all the lines that its card was gathered from.
    pub sources: Vec<usize>,
    /// What it was when the list was last read.
    pub earlier: Option<Earlier>,
    /// The places of the later lines for the same card, once they have been merged into it.
    pub repeats: Vec<Place>,
    /// Whether it was added for something that a card makes, and so was never typed.
    pub is_added_token: bool,
    /// The position of its design, once it has one.
    pub design: Option<usize>,
}

/// What a line was when its list was last read.
#[derive(Debug, Clone)]
pub(crate) struct Earlier {
    /// The position of the design that it had.
    pub design: usize,
    /// If the line has stopped naming a printing, the one that it had before it named any.
    pub usual_printing: Option<Box<Snapshot>>,
}

impl Line {
    /// The line for an entry of the list of the deck at position `deck`.
    pub fn new(deck: usize, entry: Entry, language: &'static str) -> Self {
        Self {
            deck,
            section: entry.section,
            copies: entry.copies,
            query: entry.query,
            set_name: entry.set_name,
            language,
            listed_language: entry.language,
            may_be_title: entry.may_be_title,
            place: entry.place,
            id: String::new(),
            key: String::new(),
            sources: Vec::new(),
            earlier: None,
            repeats: Vec::new(),
            is_added_token: false,
            design: None,
        }
    }

    /// The line for a token that this line's card makes.
    pub fn token_line(&self, query: Query) -> Self {
        Self {
            section: Section::Tokens,
            copies: 1,
            query,
            is_added_token: true,
            design: None,
            earlier: None,
            ..self.clone()
        }
    }

    /// Whether it asks for a certain printing, by its set or its id.
    pub fn names_printing(&self) -> bool {
        !self.query.set.is_empty() || !self.query.id.is_empty()
    }

    /// The position of the design that it had when the list was last read.
    pub fn earlier_design(&self) -> Option<usize> {
        self.earlier.as_ref().map(|earlier| earlier.design)
    }

    /// What the line says of its card, which is the same in any section and with any number of copies.
    pub fn signature(&self) -> String {
        signature(&self.query, self.listed_language)
    }
}

fn signature(query: &Query, language: Option<&str>) -> String {
    format!(
        "{}|{}|{}|{}|{}",
        query.name_key(),
        query.set,
        query.number,
        query.id,
        language.unwrap_or_default()
    )
}

/// An id for each entry of a list. It comes from what the entry says and not from its position, so that an edit
/// cannot reach another card's line after the list has changed.
pub fn line_ids(entries: &[Entry]) -> Vec<String> {
    let mut counts = HashMap::<String, usize>::new();
    let mut ids = Vec::new();
    for entry in entries {
        let section = entry.section.name();
        let content = format!("{section}|{}", signature(&entry.query, entry.language));
        let count = counts.entry(content.clone()).or_default();
        *count += 1;
        ids.push(format!("{content}|{count}"));
    }
    ids
}
