//! Decklists, as deck-building programs export them.

mod card_line;
mod edit;
mod table;
mod text;
mod xml;

use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};

use crate::{Query, Result};
pub(crate) use card_line::is_space;
pub use edit::{Wanted, with_entry, with_list};
pub use table::bare_list;

/// Those that only decklists have.
const EXTENSIONS: [&str; 5] = ["dek", "cod", "dck", "dec", "mwdeck"];
/// What stands in place of a section's name for a commander.
pub const COMMANDER: &str = "commander";
pub const MAX_BYTES: u64 = 16 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_COPIES: u64 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Section {
    /// With the commanders.
    Main,
    Side,
    Tokens,
    /// Companions and cards being thought about, which are not printed.
    Outside,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub copies: u32,
    pub query: Query,
    /// That of the copy that the user has, if the list says.
    pub language: Option<&'static str>,
    pub section: Section,
    /// Whether the list names it as a commander, which is in the main section.
    pub is_commander: bool,
    pub place: Place,
    /// The bytes of the list's text that it is written in, without the end of its line.
    span: Range<usize>,
}

enum Format {
    Text,
    Table,
    Xml,
}

impl Format {
    fn of(text: &str) -> Self {
        if text.trim_start_matches(is_space).starts_with('<') {
            Self::Xml
        } else if table::from_header(&with_line_feeds(text)).is_some() {
            Self::Table
        } else {
            Self::Text
        }
    }
}

fn is_commander_heading(heading: &str) -> bool {
    ["commander", "commanders"].contains(&&*heading.to_lowercase())
}

impl Section {
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Side => "side",
            Self::Tokens => "tokens",
            Self::Outside => "outside",
        }
    }

    pub fn called(heading: &str) -> Option<Self> {
        Some(
            match &*heading
                .to_lowercase()
                .replace(|c| is_space(c) || c == '-', "")
            {
                "deck" | "decklist" | "main" | "mainboard" | "maindeck" | "commander"
                | "commanders" => Self::Main,
                "planes" | "schemes" | "avatar" | "dungeon" | "attractions" | "stickers"
                | "mazo" | "mazzo" => Self::Main,
                "side" | "sideboard" | "banquillo" | "réserve" | "reserva" => Self::Side,
                "tokens" | "token" => Self::Tokens,
                "companion" | "maybeboard" | "considering" | "outside" | "acquire" => Self::Outside,
                _ => return None,
            },
        )
    }
}

/// Whether a file is a decklist rather than a spreadsheet of the user's own cards.
pub fn is_one(file: &str, text: &str) -> bool {
    let text = &*with_line_feeds(text);
    let extension = file.rsplit('.').next().unwrap_or_default().to_lowercase();
    EXTENSIONS.contains(&&*extension)
        || table::is_one(text)
        || extension == "txt" && !text::is_tabular(text)
}

/// Reads a list in any of the formats. One that has no cards is an error.
pub fn read(file: &str, text: &str) -> Result<Vec<Entry>> {
    let entries = entries_of(file, text)?;
    if entries.is_empty() {
        return Err(Problem::error(Kind::NoCards, "this list has no cards")
            .hint("write lines such as `4 Lightning Bolt`")
            .at(Place::file(file)));
    }
    Ok(entries)
}

/// Reads a list in any of the formats, which may have no cards yet.
pub fn entries_of(file: &str, text: &str) -> Result<Vec<Entry>> {
    let file = Place::file(file);
    let text = &*with_line_feeds(text);
    let mut entries = match Format::of(text) {
        Format::Xml => xml::read(&file, text)?,
        Format::Table => table::read(&file, text)?,
        Format::Text => text::read(&file, text),
    };
    entries
        .iter_mut()
        .for_each(|entry| entry.query.is_token = entry.section == Section::Tokens);
    let mut total = 0;
    let past_limit = entries.iter().enumerate().find(|(index, entry)| {
        total += u64::from(entry.copies);
        *index >= MAX_ENTRIES || total > MAX_COPIES
    });
    if let Some((_, entry)) = past_limit {
        let problem = Problem::error(
            Kind::TooLarge,
            "this list has over {lines} lines or {copies} copies",
        );
        return Err(problem
            .with("lines", MAX_ENTRIES)
            .with("copies", MAX_COPIES)
            .hint("split it")
            .at(entry.place.clone()));
    }
    Ok(entries)
}

/// Makes each lone carriage return a line feed. Every byte keeps its position.
fn with_line_feeds(text: &str) -> String {
    text.split("\r\n")
        .map(|part| part.replace('\r', "\n"))
        .collect::<Vec<_>>()
        .join("\r\n")
}

fn count(digits: &str) -> Option<u32> {
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(u32::MAX))
}
