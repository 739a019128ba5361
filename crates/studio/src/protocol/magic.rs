//! What the page knows of Magic decks.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct ProxyView {
    pub file: String,
    /// The user's part of that file: all but its `data`.
    pub design: Value,
    pub original_name: String,
    /// Those of its faces, and then of what it melds into.
    pub face_names: Vec<String>,
    pub oracle_id: String,
    /// The printing that it has.
    pub set: String,
    pub number: String,
    pub mana_cost: String,
    pub mana_value: f64,
    /// Letters of WUBRG.
    pub colors: String,
    pub language: String,
    pub is_two_sided: bool,
}

#[derive(Serialize, TS)]
pub struct ListLine {
    /// Names it in an edit, by what it says and not by where it is.
    pub id: String,
    /// Counts the list's entries, from 0.
    pub line: u32,
    pub entry: ListEntry,
    /// The key of its card; none if that is unknown, or left out.
    pub card: Option<String>,
    /// Why it has no card.
    pub problem: Option<super::ProblemView>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ListEntry {
    pub copies: u32,
    pub name: String,
    /// Empty for any printing.
    pub set: String,
    pub number: String,
    #[ts(type = r#""commander" | "main" | "side" | "tokens""#)]
    pub section: String,
}

#[derive(Serialize, TS)]
pub struct Printing {
    /// The same for every printing of a card.
    pub oracle_id: String,
    pub name: String,
    pub set: String,
    pub set_name: String,
    pub number: String,
    pub type_line: String,
    pub artist: String,
    /// For each face that has them, addresses on this server. The scans are only large enough to choose by.
    pub scans: Vec<String>,
    pub arts: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct PackView {
    pub id: String,
    pub name: String,
    /// Whether the game has its files, under `frames/ID`.
    pub is_own: bool,
    /// Those besides the built-in ones.
    pub styles: Vec<String>,
    pub variants: Vec<String>,
    pub layouts: Vec<String>,
    pub lacking: Vec<String>,
}

/// The pictures that no design, original or step of the history needs, with their sizes in bytes.
#[derive(Serialize, Deserialize, TS)]
pub struct Unused {
    pub files: Vec<(String, u64)>,
}
