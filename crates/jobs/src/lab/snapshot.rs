//! All of a game that can decide how it plays, kept so that two runs can say what changed between them.

use std::collections::BTreeMap;

use overhand_game::edition::Pile;
use overhand_game::loaded::Loaded;
use overhand_game::model::{Card, number_in};
use overhand_paint::Digest;
use overhand_project::files::LARGEST_JSON;
use overhand_sheet::Part;
use serde::{Deserialize, Serialize};

/// A longer cell is kept only as a digest, since a change to it could not be shown in a line.
const LONGEST_SHOWN: usize = 32;

/// A game at one moment.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    /// The cards that have copies, by their lasting keys.
    pub(super) cards: BTreeMap<String, CardSnapshot>,
    /// The digest of each script, by its file.
    pub(super) scripts: BTreeMap<String, String>,
    /// The digest of the table's set-up.
    pub(super) setup: String,
    /// The digest of the look-up tables and the effects.
    pub(super) definitions: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct CardSnapshot {
    pub name: String,
    pub copies: u32,
    /// The cells that are filled in, by their columns' lasting ids.
    pub cells: BTreeMap<String, CellSnapshot>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct CellSnapshot {
    pub header: String,
    /// What it holds, or the digest of that.
    pub text: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_digest: bool,
}

impl Snapshot {
    /// The game as it was loaded, with its scripts as they are on disk.
    pub fn of(loaded: &Loaded) -> Self {
        let game = &loaded.game;
        let mut cards = BTreeMap::new();
        for (pile, card) in game.wanted_cards() {
            if card.copies > 0 && !pile.is_left_out(card) {
                cards.insert(pile.key(card).to_owned(), CardSnapshot::of(pile, card));
            }
        }
        let read = |file: &str| loaded.project.read(file, LARGEST_JSON).unwrap_or_default();
        let settings = &game.settings.json;
        let mut scripts = BTreeMap::new();
        let listed = settings.get("scripts").and_then(|list| list.array().ok());
        for file in listed.unwrap_or_default() {
            if let Ok(file) = file.string() {
                scripts.insert(file.to_owned(), digest_of(&read(file)));
            }
        }
        let setup = settings.get("table").map(|table| table.to_value());
        let mut definitions = serde_json::to_vec(game.tables()).unwrap_or_default();
        definitions.extend(read("effects.json"));
        Self {
            cards,
            scripts,
            setup: digest_of(setup.unwrap_or_default().to_string().as_bytes()),
            definitions: digest_of(&definitions),
        }
    }

    /// The file of one of its scripts, if it has any.
    pub fn first_script(&self) -> Option<&str> {
        self.scripts.keys().next().map(String::as_str)
    }
}

impl CardSnapshot {
    fn of(pile: &Pile, card: &Card) -> Self {
        use Part::{Art, Back, Copies, Flavor, Focus, Icon, Name, Translation, Zoom};
        let deck = &pile.deck;
        let row = &deck.table.rows[card.row];
        let mut cells = BTreeMap::new();
        for (position, (column, cell)) in deck.table.columns.iter().zip(&row.cells).enumerate() {
            let has_no_bearing = [Art, Back, Flavor, Focus, Icon, Translation, Zoom];
            let is_kept_apart = [Name, Copies].contains(&column.part);
            if cell.text.is_empty() || is_kept_apart || has_no_bearing.contains(&column.part) {
                continue;
            }
            // The designer's own notes must not turn up in a report that is sent round.
            let is_note = column.part == Part::Ignore && number_in(&cell.text).is_none();
            let is_digest = is_note || cell.text.chars().count() > LONGEST_SHOWN;
            let text = if is_digest {
                digest_of(cell.text.as_bytes())
            } else {
                cell.text.to_string()
            };
            let snapshot = CellSnapshot {
                header: column.header.clone(),
                text,
                is_digest,
            };
            cells.insert(deck.column_id(position), snapshot);
        }
        // The sheet's own name is the same in every language of the cards.
        let name = match deck.column(Part::Name) {
            Some(position) if card.proxy.is_none() => row.cells[position].text.to_string(),
            _ => card.words("name"),
        };
        Self {
            name: if name.is_empty() {
                card.id.clone()
            } else {
                name
            },
            copies: card.copies,
            cells,
        }
    }
}

fn digest_of(bytes: &[u8]) -> String {
    Digest::of(bytes).to_string()
}
