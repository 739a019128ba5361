//! How a game's sheets are read, for its designer to confirm.

use serde::Serialize;
use ts_rs::TS;

/// A few words in each of the studio's languages.
#[derive(Serialize, TS)]
pub struct Phrase {
    /// In English.
    pub en: String,
    /// In Spanish.
    pub es: String,
}

/// One worksheet, or one of its tables, whether it is a deck or not.
#[derive(Serialize, TS)]
pub struct SheetTable {
    /// Names it in edits. It stays when the table is switched on or off.
    pub id: String,
    /// Its title, its worksheet's name, or else its file's.
    pub name: String,
    /// Its worksheet, where that is not its name.
    pub worksheet: Option<String>,
    /// The id of its deck, if it is one.
    pub deck: Option<String>,
    /// How many cards it has, or would have as a deck.
    pub card_count: usize,
    /// How many of its rows hold something but are no cards.
    pub skipped_rows: usize,
    /// Why it is a deck or is none, unless the user has overruled the guess.
    pub reason: Option<Phrase>,
    /// Whether the user is yet to confirm that it is a deck, or that it is none.
    pub is_doubtful: bool,
    /// Whether `game.json` has all that is needed to read it in the same way again.
    pub is_kept: bool,
    /// Its header's row, counted from 1, or 0 if it has none. None if it is on its side, or has no rows as such.
    pub header_row: Option<u32>,
    /// Whether its headers run down the side.
    pub is_sideways: bool,
    /// Its first rows as they are in the file, with long texts cut short.
    pub first_rows: Vec<SheetRow>,
    /// The columns of a deck.
    pub columns: Vec<SheetColumn>,
}

/// One row as it is in the file.
#[derive(Serialize, TS)]
pub struct SheetRow {
    /// Its number, counted from 1.
    pub number: u32,
    /// Its texts, from the table's first column on.
    pub cells: Vec<String>,
}

/// One column of a deck, with the grounds for its part.
#[derive(Serialize, TS)]
pub struct SheetColumn {
    /// Its id, key, header and part.
    pub column: super::ColumnView,
    /// A few of its values.
    pub samples: Vec<String>,
    /// Why it has its part, unless the user has overruled the guess.
    pub reason: Option<Phrase>,
    /// The part that it may have instead, while the user is yet to confirm its own.
    pub alternative: Option<&'static str>,
}
