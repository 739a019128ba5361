//! Decklists, as deck-building programs export them.

mod table;
mod text;
mod write;
mod xml;

use overhand_problem::{Kind, Place, Problem};

use crate::{Query, Result};
pub use write::{with_entry, written};

/// Those that only decklists have.
const EXTENSIONS: [&str; 5] = ["dek", "cod", "dck", "dec", "mwdeck"];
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
    pub place: Place,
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
        Some(match &*heading.to_lowercase().replace([' ', '-'], "") {
            "deck" | "decklist" | "main" | "mainboard" | "maindeck" | "commander" | "commanders" => Self::Main,
            "planes" | "schemes" | "avatar" | "dungeon" | "attractions" | "stickers" | "mazo" | "mazzo" => Self::Main,
            "side" | "sideboard" | "banquillo" | "réserve" | "reserva" => Self::Side,
            "tokens" | "token" => Self::Tokens,
            "companion" | "maybeboard" | "considering" | "outside" | "acquire" => Self::Outside,
            _ => return None,
        })
    }
}

/// Whether a file is a decklist rather than a spreadsheet of the user's own cards.
pub fn is_one(file: &str, text: &str) -> bool {
    let text = &*with_line_feeds(text);
    let extension = file.rsplit('.').next().unwrap_or_default().to_lowercase();
    EXTENSIONS.contains(&&*extension) || table::is_one(text) || extension == "txt" && !text::is_tabular(text)
}

pub fn read(file: &str, text: &str) -> Result<Vec<Entry>> {
    let (file, text) = (Place::file(file), &*with_line_feeds(text));
    let mut entries = match text.trim_start() {
        start if start.starts_with('<') => xml::read(&file, text)?,
        _ if let Some(table) = table::from_header(text) => table::read(&file, table)?,
        _ => text::read(&file, text),
    };
    entries.iter_mut().for_each(|entry| entry.query.is_token = entry.section == Section::Tokens);
    let mut total = 0;
    let past_limit = entries.iter().enumerate().find(|(index, entry)| {
        total += u64::from(entry.copies);
        *index >= MAX_ENTRIES || total > MAX_COPIES
    });
    if let Some((_, entry)) = past_limit {
        let problem = Problem::error(Kind::TooLarge, "this list has over {lines} lines or {copies} copies");
        return Err(problem
            .with("lines", MAX_ENTRIES)
            .with("copies", MAX_COPIES)
            .hint("split it")
            .at(entry.place.clone()));
    }
    if entries.is_empty() {
        return Err(Problem::error(Kind::NoCards, "this list has no cards")
            .hint("write lines such as `4 Lightning Bolt`")
            .at(file));
    }
    Ok(entries)
}

fn with_line_feeds(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn count(digits: &str) -> Option<u32> {
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().unwrap_or(u32::MAX))
}
