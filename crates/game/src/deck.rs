//! A deck: the rows of one table, each with its id and its lasting identity.

use overhand_paint::Digest;
use overhand_project::settings::DeckSettings;
use overhand_sheet::{Part, Table, is_filler};
use serde::{Deserialize, Serialize};

/// The rows of one table, in every language.
#[derive(Clone)]
pub struct Deck {
    /// What reports and folders call it. No other deck of the game has it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// Its entry in `game.json`.
    pub settings: DeckSettings,
    /// Its columns and rows.
    pub table: Table,
    /// The identity of each row. A decklist's deck has none.
    pub identities: Vec<Identity>,
    /// What stays the same when it or its columns are renamed.
    pub lasting: Lasting,
    /// What it was read from.
    pub origin: Origin,
}

/// What a deck was read from.
#[derive(Clone, Default)]
pub struct Origin {
    /// The digest of the sheet's bytes.
    pub digest: Option<Digest>,
    /// For a pack's deck, how many of its cards were not packed as they have no copies.
    pub unpacked: usize,
}

/// What is lasting about one deck.
#[derive(Debug, Clone, Default)]
pub struct Lasting {
    /// Names the record of its sheet.
    pub source: String,
    /// What the keys of its cards start with.
    pub key: String,
    /// One for each of the sheet's own columns.
    pub columns: Vec<ColumnRecord>,
    /// The columns that the sheet has lost.
    pub gone_columns: Vec<ColumnRecord>,
}

/// One column.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ColumnRecord {
    /// Its lasting identity.
    pub number: u32,
    /// Its header, as it was last seen.
    pub header: String,
    /// Each key that it has had, with today's last.
    pub keys: Vec<String>,
    /// The name of the part that it last played, if it had a header and any values.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<String>,
}

/// What tells one row from the others.
#[derive(Debug, Clone, Default)]
pub struct Identity {
    /// What commands and cells call it today.
    pub id: String,
    /// The name of its files.
    pub stem: String,
    /// Its lasting key within its sheet, which is the id that it had when it was first seen.
    pub key: String,
    /// Its position among the sheet's cards.
    pub position: usize,
    /// The file in `art` that it is named after, or was before a rename.
    pub art: Option<String>,
    /// The id by which other cards name it as their back, which may be one that it had before a rename.
    pub back_id: Option<String>,
    /// What makes its stand-in picture differ from the others in its deck.
    pub stand_in: Option<GivenStandIn>,
    /// Set on a row that the studio shows though it is not printed.
    pub is_left_out: bool,
}

/// What makes one card's stand-in its own.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GivenStandIn {
    /// Counts the cards of its sheet that were seen before it.
    pub number: u32,
    /// The library icon that it shows, if any suits the card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
}

impl Deck {
    /// A deck of proxies, whose cards have their ids for keys.
    pub fn of_decklist(id: String, name: String, settings: DeckSettings, table: Table) -> Self {
        Self {
            id,
            name,
            settings,
            table,
            identities: Vec::new(),
            lasting: Lasting::default(),
            origin: Origin::default(),
        }
    }

    /// The position of the column that plays `part`.
    pub fn column(&self, part: Part) -> Option<usize> {
        self.table
            .columns
            .iter()
            .position(|column| column.part == part)
    }

    /// The cell of a row that plays a part, in the game's own language, unless it is empty or a filler such as `-`.
    pub(crate) fn own_text(&self, row: usize, part: Part) -> Option<&str> {
        let text = &*self.table.rows[row].cells[self.column(part)?].text;
        if is_filler(text) { None } else { Some(text) }
    }

    /// Whether `--sheet NAME` means this deck.
    pub fn is_called(&self, name: &str) -> bool {
        is_meant(name, &self.id, &self.table)
    }

    /// What the studio's page calls the column at this position.
    pub fn column_id(&self, at: usize) -> String {
        match self.lasting.columns.get(at) {
            Some(column) => format!("#{}", column.number),
            None => self.table.columns[at].key.clone(),
        }
    }

    /// What to tell a user that a column was called, when a page still asks for it by its id.
    pub fn name_of_gone_column<'a>(&'a self, id: &'a str) -> &'a str {
        let mut columns = self
            .lasting
            .columns
            .iter()
            .chain(&self.lasting.gone_columns);
        columns
            .find(|column| format!("#{}", column.number) == id)
            .map_or(id, |column| &column.header)
    }
}

/// Whether `name` is a deck's id or its worksheet's name, in any letter case.
pub(crate) fn is_meant(name: &str, id: &str, table: &Table) -> bool {
    let is_name = |own: &str| own.trim().to_lowercase() == name.trim().to_lowercase();
    is_name(id) || table.place.worksheet.as_deref().is_some_and(is_name)
}
