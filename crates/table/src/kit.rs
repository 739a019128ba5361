//! What a game brings to the table. A new one replaces it whenever the designer saves.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::Hud;
use overhand_hud::view::Picture;
use serde::{Deserialize, Serialize};

use crate::setup::Setup;

pub const MOST_CARDS: usize = 5000;

#[derive(Debug, Clone, Default)]
pub struct Kit {
    pub name: String,
    pub variant: Option<String>,
    pub setup: Setup,
    /// The number of seats that the host chose in place of the game's own.
    pub chosen_seats: Option<usize>,
    /// By each card's lasting key.
    pub faces: BTreeMap<String, Face>,
    pub hud: Hud,
    pub scripts: Vec<Script>,
}

/// A card of the game, which all its copies share.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Face {
    pub deck: String,
    pub id: String,
    pub name: String,
    pub copies: u32,
    /// Its place in its deck.
    pub row: usize,
    pub fields: Arc<serde_json::Map<String, serde_json::Value>>,
    /// Whether one copy starts in its seat's command zone.
    #[serde(default)]
    pub is_commander: bool,
    pub front: Picture,
    pub other_face: Option<Picture>,
    /// Shared with other cards, so that it tells nothing.
    pub back: Picture,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Script {
    pub file: String,
    pub source: String,
}

impl Kit {
    /// How many of each card a deal puts on the table.
    pub fn dealt(&self) -> impl Iterator<Item = (&str, usize)> {
        let each = self.faces.iter().map(|(key, face)| {
            let zones = self
                .setup
                .zones
                .iter()
                .filter(|zone| zone.deck.as_ref() == Some(&face.deck));
            (key.as_str(), zones.count() * face.copies as usize)
        });
        each.filter(|(_, count)| *count > 0)
    }
}
