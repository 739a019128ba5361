//! What a game brings to the table. A new kit replaces the old one whenever the designer saves.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::Hud;
use overhand_hud::view::Picture;
use serde::{Deserialize, Serialize};

use crate::setup::Setup;

/// The most cards that can be on a table.
pub const MOST_CARDS: usize = 5000;

/// Everything of a game that playing it does not change.
#[derive(Debug, Clone, Default)]
pub struct Kit {
    /// The game's name.
    pub name: String,
    /// The variant that is played, if any.
    pub variant: Option<String>,
    /// The seats, zones and tokens.
    pub setup: Setup,
    /// The number of seats that the host chose in place of the game's own.
    pub chosen_seats: Option<usize>,
    /// The game's cards, by their lasting keys.
    pub faces: BTreeMap<String, Face>,
    /// The attached layouts.
    pub hud: Hud,
    /// The attached scripts, in the order in which they are loaded.
    pub scripts: Vec<Script>,
}

/// A card of the game. All its copies on the table share this.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// The id of its deck.
    pub deck: String,
    /// Its id within that deck.
    pub id: String,
    /// The name that players read.
    pub name: String,
    /// How many copies of it the deck holds.
    pub copies: u32,
    /// Its position in the deck's list.
    pub row: usize,
    /// Its row of the sheet, for scripts to read.
    pub fields: Arc<serde_json::Map<String, serde_json::Value>>,
    /// Whether one copy starts in its seat's command zone.
    #[serde(default)]
    pub is_commander: bool,
    /// The picture of its front.
    pub front: Picture,
    /// The picture of its second face, if it has two.
    pub other_face: Option<Picture>,
    /// The picture of its back. Other cards have the same one, so it does not identify the card.
    pub back: Picture,
}

/// One of the game's JavaScript files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Script {
    /// Its path in the game.
    pub file: String,
    /// Its text.
    pub source: String,
}

impl Kit {
    /// How many copies of each card a deal puts on the table, by the card's key. Cards with none are left out.
    pub fn dealt(&self) -> impl Iterator<Item = (&str, usize)> {
        self.faces
            .iter()
            .map(|(key, face)| (key.as_str(), self.copies_dealt(face)))
            .filter(|(_, count)| *count > 0)
    }

    fn copies_dealt(&self, face: &Face) -> usize {
        let zones = self
            .setup
            .zones
            .iter()
            .filter(|zone| zone.starts_with(&face.deck));
        zones.count() * face.copies as usize
    }
}
