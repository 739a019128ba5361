//! What a HUD needs to know of the game that it is drawn over.

use std::collections::BTreeMap;

use crate::view::Picture;
use crate::viewer::Viewer;

/// What everyone may know of a seat.
pub struct SeatFacts {
    /// The seat's id.
    pub id: String,
    /// The player's name, or else the seat's.
    pub name: String,
    /// Its colour, as #rrggbb.
    pub color: String,
    /// How many cards are in its hand.
    pub hand: usize,
}

/// How a widget names a card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CardName {
    /// A card of the game, by its id.
    Id(String),
    /// One copy on the table, by its uid.
    Uid(u32),
}

/// What a widget shows of a card.
pub struct CardFacts {
    /// The picture of its face.
    pub picture: Picture,
    /// The handle of a copy that is on the viewer's screen, if there is one.
    pub handle: Option<String>,
    /// The counters on that copy, by name.
    pub counters: BTreeMap<String, i32>,
}

/// The game as a HUD reads it. A real table implements this, and so does the editor's preview.
pub trait Surroundings {
    /// The variant that is played, if any.
    fn variant(&self) -> Option<&str>;

    /// The seats, in their order round the table.
    fn seats(&self) -> &[SeatFacts];

    /// The last `count` lines that scripts have said, oldest first.
    fn said(&self, count: usize) -> Vec<String>;

    /// The facts of a card, or none if there is no such card or the viewer may not see its face.
    fn card(&self, name: &CardName, viewer: &Viewer) -> Option<CardFacts>;

    /// Whether a script's text may tell the viewer which card this copy is.
    fn may_name(&self, uid: u32, viewer: &Viewer) -> bool {
        self.card(&CardName::Uid(uid), viewer).is_some()
    }
}
