//! Cards, piles and looks as one viewer sees them.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::Viewer;
use overhand_hud::view::Picture;
use serde::Serialize;
use ts_rs::TS;

use crate::board::Board;
use crate::geometry::Extent;
use crate::play::{Piece, Pile, handle_text};
use crate::setup::{Shape, Zone};

/// How many of a card's latest notes players see. The designer gets them all.
const NOTES_SHOWN: usize = 3;

/// A zone or a loose pile, as one viewer sees it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PileView {
    /// Its id. A zone's pile has the zone's id, such as `deck` or `red.hand`.
    pub id: String,
    /// A zone's name. Zones stay, and cannot be moved. A loose pile has no name, and goes when it is empty.
    pub name: Option<String>,
    /// How its cards are laid out.
    pub shape: Shape,
    /// The seat that a zone belongs to.
    pub seat: Option<String>,
    /// How far its middle is to the right of the table's.
    pub x: f32,
    /// How far its middle is below the table's.
    pub y: f32,
    /// The width of the zone, or of a loose pile's top card.
    pub width: f32,
    /// The height of the zone, or of a loose pile's top card.
    pub height: f32,
    /// It lies over the piles with a lower number.
    pub z: u32,
    /// How many cards it holds.
    pub count: u32,
    /// Its cards, from the bottom or the left. A stack gives only its top card, and another's hand gives none.
    pub cards: Vec<CardView>,
}

/// One copy of a card, as one viewer sees it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct CardView {
    /// What requests name it by. It changes whenever following it would tell a secret.
    pub handle: String,
    /// Its name, or none while it is face down.
    pub name: Option<String>,
    /// Which card of the game it is, for a note to name. It has none while it is face down.
    pub key: Option<String>,
    /// The type line of a face-up Magic card, for a search to look in.
    pub type_line: Option<String>,
    /// The side that shows. A picture with no hash is drawn as a plain back.
    pub picture: Picture,
    /// The other face of a face-up card that has two.
    pub other_face: Option<Picture>,
    /// How many quarter turns clockwise it lies at.
    pub quarters: u8,
    /// The counters on it, by name.
    pub counters: BTreeMap<String, i32>,
    /// The pile that it last came from, for a card with a new handle to move in from.
    pub from: Option<String>,
    /// Whether the designer has taken it out of the game. It stays on the table until the next deal.
    pub is_deleted: bool,
    /// The latest notes on a face-up card.
    pub notes: Vec<String>,
}

/// The hidden cards that a viewer is looking at. They can be moved by their handles, which are this viewer's alone.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Look {
    /// The id of the pile that the cards are in.
    pub pile: String,
    /// Whether it is a search of the whole pile, rather than a peek.
    pub is_search: bool,
    /// The cards. A search has them by name, and a peek has the top card first.
    pub cards: Vec<CardView>,
}

impl Board {
    fn back_view(&self, piece: &Piece) -> CardView {
        CardView {
            handle: handle_text(piece.handle),
            picture: self.face(&piece.card).back.clone(),
            quarters: piece.quarters,
            counters: piece.counters.clone(),
            from: piece.from.as_deref().map(str::to_owned),
            ..CardView::default()
        }
    }

    pub(super) fn face_view(&self, piece: &Piece, viewer: &Viewer) -> CardView {
        let face = self.face(&piece.card);
        let mut picture = face.front.clone();
        let mut other_face = face.other_face.clone();
        if piece.shows_other_face
            && let Some(other_face) = &mut other_face
        {
            std::mem::swap(&mut picture, other_face);
        }
        let type_line = match face.fields.get("type_line") {
            Some(serde_json::Value::String(text)) if self.kit.setup.is_magic => Some(text.clone()),
            _ => None,
        };
        CardView {
            type_line,
            name: Some(face.name.clone()),
            key: Some(piece.card.to_string()),
            is_deleted: !self.kit.faces.contains_key(&*piece.card),
            notes: self.latest_notes(&piece.card, viewer),
            picture,
            other_face,
            ..self.back_view(piece)
        }
    }

    /// A card's face with nothing of any one copy, such as its counters, which could be matched with a card in view.
    fn bare_view(&self, key: &Arc<str>, handle: String, viewer: &Viewer) -> CardView {
        let bare = Piece {
            card: key.clone(),
            ..Piece::default()
        };
        CardView {
            handle,
            ..self.face_view(&bare, viewer)
        }
    }

    fn latest_notes(&self, key: &str, viewer: &Viewer) -> Vec<String> {
        let Some(record) = self.playtest.cards.get(key) else {
            return Vec::new();
        };
        let may_read = |only_for: &Option<String>| {
            only_for
                .as_ref()
                .is_none_or(|party| *party == viewer.party())
        };
        let readable = record
            .notes
            .iter()
            .rev()
            .filter(|note| may_read(&note.only_for));
        readable
            .take(NOTES_SHOWN)
            .map(|note| note.text.clone())
            .collect()
    }

    /// The faces of cards that a player shows to others.
    pub(crate) fn revealed_views(&self, uids: &[u32]) -> Vec<CardView> {
        let pieces = uids.iter().filter_map(|uid| self.play.find(*uid));
        pieces
            .map(|(_, piece)| self.bare_view(&piece.card, String::new(), &Viewer::default()))
            .collect()
    }

    /// The pile with this id as the viewer sees it.
    pub fn pile_view(&self, id: &str, pile: &Pile, viewer: &Viewer) -> PileView {
        let mut cards = Vec::new();
        for piece in self.in_view(id, viewer) {
            if self.sees_face(id, piece, viewer) {
                cards.push(self.face_view(piece, viewer));
            } else {
                cards.push(self.back_view(piece));
            }
        }
        let zone = self.kit.setup.zone(id);
        let place = zone.map_or(pile.place(), Zone::place);
        let size = match (zone, cards.last()) {
            (Some(zone), _) => zone.size(),
            (None, Some(top)) => Extent::new(top.picture.width, top.picture.height),
            (None, None) => self.kit.setup.card,
        };
        PileView {
            id: id.to_owned(),
            name: zone.map(|zone| zone.name.clone()),
            shape: self.shape(id),
            seat: zone.and_then(|zone| zone.seat.clone()),
            x: place.x,
            y: place.y,
            width: size.width,
            height: size.height,
            z: pile.z,
            count: pile.cards.len() as u32,
            cards,
        }
    }

    /// The search or peek that the viewer has open, if any.
    pub fn look_view(&self, viewer: &Viewer) -> Option<Look> {
        let look = self.looks.get(&viewer.party())?;
        let in_pile = self.play.cards(&look.pile);
        let by_uid: BTreeMap<u32, &Piece> =
            in_pile.iter().map(|piece| (piece.uid, piece)).collect();
        let mut cards = Vec::new();
        for ticket in &look.tickets {
            if let Some(piece) = by_uid.get(&ticket.uid) {
                cards.push(self.bare_view(&piece.card, handle_text(ticket.handle), viewer));
            }
        }
        if look.is_search {
            cards.sort_by_cached_key(|card| card.name.as_deref().map(str::to_lowercase));
        }
        Some(Look {
            pile: look.pile.to_string(),
            is_search: look.is_search,
            cards,
        })
    }
}
