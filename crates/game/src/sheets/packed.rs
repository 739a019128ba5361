//! The cards of a game pack: the rows and columns that are in use, as they were read, with nothing left to guess.

use std::collections::BTreeMap;

use overhand_problem::{Place, Spot, Text};
use overhand_project::game_pack::bad_pack;
use overhand_project::settings::{Mention, Settings};
use overhand_project::{Project, names};
use overhand_sheet::{Cell, Column, MAX_UNPACKED_BYTES, Part, Row, Stretch, Table, Translation};
use overhand_template::{Datum, Fields};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::deck::{ColumnRecord, Deck, GivenStandIn, Identity, Lasting};
use crate::identity::GivenColor;
use crate::{Result, messages};

/// The cards of one variant. The pack's own format covers this file's.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct PackedCards {
    /// The decks that come from sheets.
    pub decks: Vec<PackedDeck>,
    /// The cells of look-up tables that the cards read.
    pub tables: Map<String, Value>,
    /// The colours that the game's types have been given.
    pub colors: Vec<GivenColor>,
    /// Each picture's file in the pack, by the [`crate::assets::picture_key`] of what the game calls it.
    pub pictures: BTreeMap<String, String>,
}

/// One deck.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct PackedDeck {
    /// The position of its entry among the decks of `game.json`.
    pub entry: usize,
    /// What reports and folders call it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// What its cards' keys start with.
    pub key: String,
    /// How many of its cards have no copies and are not here. `deck.count` still counts them.
    pub unpacked: usize,
    /// The columns that a card or a script reads.
    pub columns: Vec<PackedColumn>,
    /// Its cards.
    pub rows: Vec<PackedRow>,
}

/// One column.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct PackedColumn {
    /// Its header in the sheet.
    pub header: String,
    /// Each key that it has had, with today's last.
    pub keys: Vec<String>,
    /// What a card calls it.
    pub label: String,
    /// The name of the part that it plays.
    pub part: String,
    /// The key of the column that it translates, and its language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub translates: Option<[String; 2]>,
}

/// One card.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct PackedRow {
    /// What commands and cells call it.
    pub id: String,
    /// Its lasting key within its deck.
    pub key: String,
    /// Its position among the cards of the whole sheet.
    pub position: usize,
    /// How many of it the deck has.
    pub copies: u32,
    /// The file in `art` that it has by its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// The id by which other cards name it as their back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back_id: Option<String>,
    /// What it has been dealt for its stand-in picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<GivenStandIn>,
    /// Its text in each column.
    pub cells: Vec<String>,
    /// The lists and objects that a JSON card holds, by the position of their column.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub nested: BTreeMap<usize, Value>,
    /// The words that stand out in a workbook's cells, by the position of their column.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub emphasis: BTreeMap<usize, Vec<Stretch>>,
}

/// The cards of a pack, ready to use.
pub(super) struct Unpacked {
    pub decks: Vec<Deck>,
    pub tables: Fields,
    pub colors: Vec<GivenColor>,
    pub pictures: BTreeMap<String, String>,
}

/// Reads the file that `game.json` names.
pub(super) fn read(project: &Project, settings: &Settings, mention: &Mention) -> Result<Unpacked> {
    let file = &*mention.text;
    let bytes = project.read(file, MAX_UNPACKED_BYTES as u64)?;
    let cards: PackedCards =
        serde_json::from_slice(&bytes).map_err(|error| bad_pack(file, Text::verbatim(error)))?;
    let mut decks = Vec::new();
    let mut ids = names::Unique::default();
    for mut deck in cards.decks {
        deck.id = ids.take(&deck.id);
        decks.push(deck.unpack(file, settings)?);
    }
    let mut tables = Vec::new();
    for (name, table) in cards.tables {
        tables.push((
            name,
            Datum::from(&overhand_json::parse(file, table.to_string().as_bytes())?),
        ));
    }
    Ok(Unpacked {
        decks,
        tables: tables.into_iter().collect(),
        colors: cards.colors,
        pictures: cards.pictures,
    })
}

impl PackedDeck {
    fn unpack(self, file: &str, settings: &Settings) -> Result<Deck> {
        let place = Place::file(file).in_worksheet(self.id.clone());
        let entry = settings
            .decks
            .iter()
            .find(|entry| entry.index == self.entry && entry.decklist.is_none());
        let entry = entry.ok_or_else(|| bad_pack(file, messages::packed_deck_is_missing()))?;
        let mut lasting = Lasting {
            key: self.key,
            ..Lasting::default()
        };
        let mut columns = Vec::new();
        for (number, column) in (0..).zip(self.columns) {
            columns.push(Column {
                header: column.header.clone(),
                key: column.keys.last().cloned().unwrap_or_default(),
                label: column.label,
                part: Part::from_name(&column.part)
                    .ok_or_else(|| bad_pack(file, messages::packed_part_is_unknown()))?,
                translates: column
                    .translates
                    .map(|[key, language]| Translation { key, language }),
                place: place.cell(0, number),
            });
            lasting.columns.push(ColumnRecord {
                part: None,
                number,
                header: column.header,
                keys: column.keys,
            });
        }
        let mut rows = Vec::new();
        let mut identities = Vec::new();
        let mut stems = names::Unique::default();
        for (line, packed) in (1..).zip(self.rows) {
            if packed.cells.len() != columns.len() {
                return Err(bad_pack(file, messages::packed_cells_are_miscounted()));
            }
            let mut cells = Vec::new();
            for (column, text) in packed.cells.into_iter().enumerate() {
                let nested = packed
                    .nested
                    .get(&column)
                    .map(|value| overhand_json::parse(file, value.to_string().as_bytes()));
                let spot = Spot::Cell {
                    row: line,
                    column: column as u32,
                };
                cells.push(Cell {
                    detail: None,
                    text: text.into(),
                    nested: nested.transpose()?.map(Box::new),
                    spot,
                });
            }
            for (column, stretches) in packed.emphasis {
                let is_in_order = stretches
                    .iter()
                    .flat_map(|one| [one.start, one.end])
                    .is_sorted();
                if let Some(cell) = cells.get_mut(column).filter(|_| is_in_order) {
                    cell.detail_mut().emphasis = stretches;
                }
            }
            rows.push(Row {
                cells,
                copies: packed.copies,
            });
            identities.push(Identity {
                stem: stems.take(&names::file_stem(&packed.id)),
                id: packed.id,
                key: packed.key,
                position: packed.position,
                art: packed.art,
                back_id: packed.back_id,
                stand_in: packed.stand_in,
                is_left_out: false,
            });
        }
        let table = Table::new(place, columns, rows);
        let origin = crate::deck::Origin {
            digest: None,
            unpacked: self.unpacked,
        };
        Ok(Deck {
            id: self.id,
            name: self.name,
            settings: entry.clone(),
            table,
            identities,
            lasting,
            origin,
        })
    }
}
