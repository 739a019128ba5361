//! The seats, zones and tokens that a game starts with.
//!
//! `read` takes them from `table` in `game.json`, `usual` has those for a game that names none, and `arrange` finds
//! them their places.

mod arrange;
mod read;
mod usual;

pub use read::seat_count;

use overhand_problem::Text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Extent, Point};
use crate::messages;
use crate::token::Token;

/// The most seats that a table can have.
pub const MOST_SEATS: usize = 10;

/// How a game is set out.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Setup {
    /// The seats, in clockwise order.
    pub seats: Vec<Seat>,
    /// The zones, including each seat's hand.
    pub zones: Vec<Zone>,
    /// The tokens as they lie at the start.
    pub tokens: Vec<Token>,
    /// How many cards each seat starts with.
    pub deal: u32,
    /// The width and height of the felt, in millimetres.
    pub size: (f32, f32),
    /// The size of the largest card.
    pub card: Extent,
    /// Whether any deck is a Magic deck.
    pub is_magic: bool,
}

/// A place for one player.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seat {
    /// What scripts and links call it, such as `red`.
    pub id: String,
    /// Its colour, as #rrggbb.
    pub color: String,
    /// How far it is to the right of the table's middle.
    pub x: f32,
    /// How far it is below the table's middle. It is on the edge of the felt.
    pub y: f32,
    /// Whether it is on the edge opposite the first seat.
    pub is_far: bool,
}

/// A named place for cards.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Zone {
    /// What scripts call it. A seat's zone starts with the seat's id, as in `red.hand`.
    pub id: String,
    /// The name that players read.
    pub name: String,
    /// How its cards are laid out.
    pub shape: Shape,
    /// The seat that it belongs to, or none if it is shared.
    pub seat: Option<String>,
    /// The id of the deck that starts in it.
    pub deck: Option<String>,
    /// The side that cards take in it. With none, the move decides.
    pub side: Option<Side>,
    /// Whether its deck is shuffled at the start.
    pub shuffle: bool,
    /// Whether it holds a Magic deck's tokens, which never run out.
    pub is_supply: bool,
    /// How far its middle is to the right of the table's.
    pub x: f32,
    /// How far its middle is below the table's.
    pub y: f32,
    /// Its width in millimetres.
    pub width: f32,
    /// Its height in millimetres.
    pub height: f32,
}

/// How the cards of a pile are laid out. An area is an outline for loose cards to lie in. A hand is not on the felt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The cards lie on each other, and only the top one shows.
    #[default]
    Stack,
    /// The cards lie side by side.
    Row,
    /// The zone holds no cards itself, but loose piles lie in it.
    Area,
    /// Only the seat that holds the cards sees them.
    Hand,
}

/// Which way up a card lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Its face shows.
    Up,
    /// Its back shows.
    Down,
}

/// What setting a game out needs to know of one of its decks.
#[derive(Default)]
pub struct DeckFacts {
    /// The deck's id.
    pub id: String,
    /// The name that players read.
    pub name: String,
    /// Which part of a Magic deck it is: `main`, `side` or `tokens`. Any other deck has none.
    pub section: Option<&'static str>,
    /// Whether it is a Commander deck, whose player starts with 40 life.
    pub is_commander: bool,
    /// The width and height of its largest card, in millimetres.
    pub size: (f32, f32),
}

/// Makes a name of an id: its first letter becomes a capital, and its underscores become spaces.
pub fn capitalised(id: &str) -> String {
    let spaced = id.replace('_', " ");
    let mut letters = spaced.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// The id of the zone that is a seat's hand.
pub(crate) fn hand_of(seat: &str) -> String {
    format!("{seat}.hand")
}

/// The nearest coordinate to this one that is within `length`, whose middle is at 0.
fn clamp_to_length(coordinate: f32, length: f32) -> f32 {
    if coordinate.is_nan() {
        0.0
    } else {
        coordinate.clamp(-length / 2.0, length / 2.0)
    }
}

impl Setup {
    /// The ids of the seats, in clockwise order.
    pub fn seat_ids(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.id.clone()).collect()
    }

    /// The ids of all the zones.
    pub fn zone_ids(&self) -> Vec<String> {
        self.zones.iter().map(|zone| zone.id.clone()).collect()
    }

    /// The seat with this id.
    pub fn seat(&self, id: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// The position round the table of the seat with this id.
    pub fn seat_number(&self, id: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id)
    }

    /// Fails with an error for a script if there is no seat with this id.
    pub(crate) fn check_seat(&self, id: &str) -> Result<(), Text> {
        match self.seat(id) {
            Some(_) => Ok(()),
            None => Err(messages::call_names_no_seat(
                id,
                &self.seat_ids().join(", "),
            )),
        }
    }

    /// The size of the felt.
    pub fn felt(&self) -> Extent {
        let (width, height) = self.size;
        Extent { width, height }
    }

    /// The place on the felt that is nearest to this one.
    pub fn on_felt(&self, place: Point) -> Point {
        let felt = self.felt();
        Point::new(
            clamp_to_length(place.x, felt.width),
            clamp_to_length(place.y, felt.height),
        )
    }

    pub(crate) fn zone(&self, id: &str) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.id == id)
    }

    /// The seat's first zone of some sort, or else the first shared one.
    fn zone_for_seat(
        &self,
        seat: Option<&str>,
        is_of_sort: impl Fn(&Zone) -> bool,
    ) -> Option<&Zone> {
        let first_of = |seat| {
            self.zones
                .iter()
                .find(|zone| is_of_sort(zone) && zone.seat.as_deref() == seat)
        };
        first_of(seat).or_else(|| first_of(None))
    }

    /// The seat's own deck, or else the first shared one.
    pub(crate) fn deck_of(&self, seat: &str) -> Option<&Zone> {
        self.zone_for_seat(Some(seat), Zone::is_deck)
    }

    /// The seat's own discard pile, or else the shared one.
    pub(crate) fn discard_of(&self, seat: Option<&str>) -> Option<&Zone> {
        self.zone_for_seat(seat, Zone::is_discard)
    }

    /// The seat's own area, or else the first shared one.
    pub(crate) fn area_of(&self, seat: Option<&str>) -> Option<&Zone> {
        self.zone_for_seat(seat, |zone| zone.shape == Shape::Area)
    }

    /// The area that a place lies in. Where areas overlap, it is the last of them.
    pub(crate) fn area_at(&self, place: Point) -> Option<&Zone> {
        self.zones
            .iter()
            .rfind(|zone| zone.shape == Shape::Area && zone.contains(place))
    }
}

impl Zone {
    /// Its id without the seat's.
    pub(crate) fn short_id(&self) -> &str {
        self.id.rsplit('.').next().unwrap_or_default()
    }

    pub(crate) fn place(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub(crate) fn size(&self) -> Extent {
        Extent::new(self.width, self.height)
    }

    /// Whether the deck with this id starts in it.
    pub(crate) fn starts_with(&self, deck: &str) -> bool {
        self.deck.as_deref() == Some(deck)
    }

    /// Whether it is a stack that starts with cards, and so can be drawn from.
    pub(crate) fn is_deck(&self) -> bool {
        self.deck.is_some() && self.shape == Shape::Stack
    }

    pub(crate) fn is_discard(&self) -> bool {
        matches!(self.short_id(), "discard" | "discards" | "graveyard")
    }

    fn contains(&self, place: Point) -> bool {
        (place.x - self.x).abs() <= self.width / 2.0
            && (place.y - self.y).abs() <= self.height / 2.0
    }
}
