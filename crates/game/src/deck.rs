//! A deck: the rows of one table, each with its id and its lasting identity.

use overhand_paint::Digest;
use overhand_project::settings::DeckSettings;
use overhand_sheet::{Part, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone)]
pub struct Deck {
    pub id: String,
    pub name: String,
    pub settings: DeckSettings,
    pub table: Table,
    /// One for each row.
    pub identities: Vec<Identity>,
    pub lasting: Lasting,
    pub origin: Origin,
}

/// What a deck was read from.
#[derive(Clone, Default)]
pub struct Origin {
    /// Of the sheet's bytes.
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
    pub header: String,
    /// Each key that it has had, with today's last.
    pub keys: Vec<String>,
    /// The name of the part that it last played, if it had a header and any values.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Identity {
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
    /// Set on a row that the studio shows though it is not printed.
    pub is_left_out: bool,
}

impl Deck {
    /// A deck of proxies, whose cards have their ids for keys.
    pub fn of_decklist(id: String, name: String, settings: DeckSettings, table: Table) -> Self {
        let lasting = Lasting::default();
        Self {
            id,
            name,
            settings,
            table,
            identities: Vec::new(),
            lasting,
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

pub fn is_meant(name: &str, id: &str, table: &Table) -> bool {
    let own = [Some(id), table.place.worksheet.as_deref()];
    own.into_iter()
        .flatten()
        .any(|own| own.trim().to_lowercase() == name.trim().to_lowercase())
}
