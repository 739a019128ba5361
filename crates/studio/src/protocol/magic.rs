//! What the page knows of Magic decks.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// What the page knows of a Magic proxy.
#[derive(Serialize, TS)]
pub struct ProxyView {
    /// The file of its design.
    pub file: String,
    /// The user's part of that file: all but its `data`.
    pub design: Value,
    /// The name of the real card.
    pub original_name: String,
    /// The names of its faces, and then of what it melds into.
    pub face_names: Vec<String>,
    /// Scryfall's id for the card, whatever its printing.
    pub oracle_id: String,
    /// The set of its printing.
    pub set: String,
    /// The collector number of its printing.
    pub number: String,
    /// Its cost, in Scryfall's symbols.
    pub mana_cost: String,
    /// Its cost as a number.
    pub mana_value: f64,
    /// Its colours, as letters of WUBRG.
    pub colors: String,
    /// The language that it is drawn in.
    pub language: String,
    /// Whether its back is a second face.
    pub is_two_sided: bool,
}

/// One line of a decklist.
#[derive(Serialize, TS)]
pub struct ListLine {
    /// Names it in an edit, by what it says and not by where it is.
    pub id: String,
    /// Counts the list's entries, from 0.
    pub line: u32,
    /// What it says.
    pub entry: ListEntry,
    /// The key of its card; none if that is unknown, or left out.
    pub card: Option<String>,
    /// Why it has no card.
    pub problem: Option<super::ProblemView>,
}

/// What a line of a decklist says.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ListEntry {
    /// How many copies.
    pub copies: u32,
    /// The card's name.
    pub name: String,
    /// The set's code, or empty for any printing.
    pub set: String,
    /// The collector number, or empty for any.
    pub number: String,
    /// The part of the list that it is in.
    #[ts(type = r#""commander" | "main" | "side" | "tokens""#)]
    pub section: String,
}

/// One printing of a Magic card, to choose from.
#[derive(Serialize, TS)]
pub struct Printing {
    /// The same for every printing of a card.
    pub oracle_id: String,
    /// The card's name.
    pub name: String,
    /// The set's code.
    pub set: String,
    /// The set's name.
    pub set_name: String,
    /// The collector number.
    pub number: String,
    /// The type lines of its faces.
    pub type_line: String,
    /// The artist of its first face.
    pub artist: String,
    /// The address on this server of each face's scan, which is only large enough to choose by.
    pub scans: Vec<String>,
    /// The address on this server of each face's art.
    pub arts: Vec<String>,
}

/// A frame pack.
#[derive(Serialize, TS)]
pub struct PackView {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Whether the game has its files, under `frames/ID`.
    pub is_own: bool,
    /// The styles that it adds to the built-in ones.
    pub styles: Vec<String>,
    /// The variants of its frames.
    pub variants: Vec<String>,
    /// The card layouts that it can draw.
    pub layouts: Vec<String>,
    /// The card layouts that it leaves to the built-in frames.
    pub lacking: Vec<String>,
}

/// The pictures that no design, original or step of the history needs, with their sizes in bytes.
#[derive(Serialize, Deserialize, TS)]
pub struct Unused {
    /// Each picture's file and size.
    pub files: Vec<(String, u64)>,
}
