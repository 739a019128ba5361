//! Decklists, as deck-building programs export them.

mod card_line;
mod counts;
mod edit;
mod line_kinds;
mod order;
mod pasted;
mod table;
mod text;
mod xml;

use std::ops::Range;

use overhand_problem::{Kind, Place, Problem};

use crate::names::is_space;
use crate::{Query, Result, messages};
pub use edit::{Wanted, with_entry, with_list};
pub use order::{Order, OrderedPicture, is_order};
pub use table::{bare_list, has_only_list_columns};

/// The file extensions that only decklists have.
const EXTENSIONS: [&str; 5] = ["dek", "cod", "dck", "dec", "mwdeck"];
/// What stands in place of a section's name for a commander.
pub const COMMANDER: &str = "commander";
/// The size of the largest file that is read as a decklist.
pub const MAX_BYTES: u64 = 16 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_COPIES: u64 = 100_000;

/// A part of a deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Section {
    /// The main deck, with its commanders.
    Main,
    /// The sideboard.
    Side,
    /// The tokens that the list itself names.
    Tokens,
    /// Companions and cards being thought about, which are not printed.
    Outside,
}

/// One line of a list, or one row or element, that names a card.
#[derive(Debug, Clone)]
pub struct Entry {
    /// How many of the card the deck has.
    pub copies: u32,
    /// The card that it names.
    pub query: Query,
    /// The name of its set, if the list gives that in place of a code, which cannot be looked up.
    pub set_name: String,
    /// The language of the user's own copy, if the list says.
    pub language: Option<&'static str>,
    /// The part of the deck that it is in.
    pub section: Section,
    /// Whether the list names it as a commander, which is in the main section.
    pub is_commander: bool,
    /// Whether it is written as the deck's title is. A commander may be written so too, and only its name can tell.
    pub may_be_title: bool,
    /// Its line or cell.
    pub place: Place,
    /// The bytes of the list's text that it is written in, without the end of its line.
    span: Range<usize>,
}

enum Format {
    Text,
    Table,
    Xml,
    Order,
}

impl Format {
    fn of(text: &str) -> Self {
        if text.trim_start_matches(is_space).starts_with('<') {
            if is_order(text) {
                Self::Order
            } else {
                Self::Xml
            }
        } else if table::Table::find(&with_line_feeds(text)).is_some() {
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
    /// The word for it in files and in the studio's requests.
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Side => "side",
            Self::Tokens => "tokens",
            Self::Outside => "outside",
        }
    }

    /// The part that a heading stands for, in any of the ways that programs write it.
    pub fn called(heading: &str) -> Option<Self> {
        let heading = heading
            .to_lowercase()
            .replace(|c| is_space(c) || c == '-', "");
        match heading.as_str() {
            "deck" | "decklist" | "main" | "mainboard" | "maindeck" | "mazo" | "mazzo" => {
                Some(Self::Main)
            }
            "commander" | "commanders" | "planes" | "schemes" | "avatar" | "dungeon"
            | "attractions" | "stickers" => Some(Self::Main),
            "side" | "sideboard" | "sb" | "banquillo" | "réserve" | "reserva" => Some(Self::Side),
            "tokens" | "token" => Some(Self::Tokens),
            "companion" | "maybeboard" | "considering" | "outside" | "acquire" => {
                Some(Self::Outside)
            }
            _ => None,
        }
    }
}

/// Whether a file is a decklist rather than a spreadsheet of the user's own cards.
pub fn is_one(file: &str, text: &str) -> bool {
    let text = &*with_line_feeds(text);
    let extension = file.rsplit('.').next().unwrap_or_default().to_lowercase();
    EXTENSIONS.contains(&&*extension)
        || (extension == "xml" && is_order(text))
        || table::is_one(text)
        || (extension == "txt" && !text::is_tabular(text))
}

/// Reads a list in any of the formats. One that has no cards is an error.
pub fn read(file: &str, text: &str) -> Result<Vec<Entry>> {
    let entries = entries_of(file, text)?;
    if entries.is_empty() {
        return Err(Problem::error(Kind::NoCards, messages::list_has_no_cards())
            .hint(messages::write_card_lines())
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
        Format::Order => {
            let order = Order::read(&file, text)?;
            order.fronts.iter().map(OrderedPicture::entry).collect()
        }
        Format::Table => table::read(&file, text)?,
        Format::Text => text::read(&file, text),
    };
    let mut total_copies = 0;
    for (index, entry) in entries.iter_mut().enumerate() {
        entry.query.is_token = entry.section == Section::Tokens;
        total_copies += u64::from(entry.copies);
        if index >= MAX_ENTRIES || total_copies > MAX_COPIES {
            return Err(too_long(entry.place.clone()));
        }
    }
    Ok(entries)
}

/// The problem of a list that passes its limits at `place`.
fn too_long(place: Place) -> Problem {
    let wording = messages::list_too_long(MAX_ENTRIES, MAX_COPIES);
    Problem::error(Kind::TooLarge, wording)
        .hint(messages::split_the_list())
        .at(place)
}

/// Makes each lone carriage return a line feed. Every byte keeps its position.
fn with_line_feeds(text: &str) -> String {
    text.split("\r\n")
        .map(|part| part.replace('\r', "\n"))
        .collect::<Vec<_>>()
        .join("\r\n")
}

/// Reads a count that is all digits. One that is too great gives the greatest number, which the limits then refuse.
fn parse_count(digits: &str) -> Option<u32> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(u32::MAX))
}
