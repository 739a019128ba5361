//! Answers the HUD's questions about the seats and the cards.

use std::collections::BTreeMap;

use overhand_hud::{CardFacts, CardName, SeatFacts, Surroundings, Viewer};

use crate::board::Board;
use crate::kit::Face;
use crate::play::Piece;
use crate::setup::hand_of;

struct BoardSurroundings<'a> {
    board: &'a Board,
    seats: Vec<SeatFacts>,
}

/// Whether a layout means this card by `id`, which is the card's own id or `DECK/ID`.
fn has_id(face: &Face, id: &str) -> bool {
    face.id == id || id.split_once('/') == Some((&*face.deck, &*face.id))
}

impl Board {
    /// The game as a HUD reads it.
    pub fn surroundings(&self) -> impl Surroundings + '_ {
        let seats = self.kit.setup.seats.iter().map(|seat| SeatFacts {
            id: seat.id.clone(),
            name: self.seat_name(&seat.id),
            color: seat.color.clone(),
            hand: self.play.cards(&hand_of(&seat.id)).len(),
        });
        BoardSurroundings {
            board: self,
            seats: seats.collect(),
        }
    }

    fn facts_of_copy(&self, pile: &str, piece: &Piece, viewer: &Viewer) -> CardFacts {
        let view = self.face_view(piece, viewer);
        let handle = if self.is_in_view(pile, piece, viewer) {
            Some(view.handle)
        } else {
            None
        };
        CardFacts {
            picture: view.picture,
            handle,
            counters: view.counters,
        }
    }

    /// The facts of the first copy of a card that the viewer sees face up, or else those of the card itself.
    fn facts_by_id(&self, id: &str, viewer: &Viewer) -> Option<CardFacts> {
        let (key, face) = self.kit.faces.iter().find(|(_, face)| has_id(face, id))?;
        for (pile, piece) in self.play.pieces() {
            if piece.up && *piece.card == **key && self.is_in_view(pile, piece, viewer) {
                return Some(self.facts_of_copy(pile, piece, viewer));
            }
        }
        Some(CardFacts {
            picture: face.front.clone(),
            handle: None,
            counters: BTreeMap::new(),
        })
    }

    fn facts_by_uid(&self, uid: u32, viewer: &Viewer) -> Option<CardFacts> {
        let (pile, piece) = self.play.find(uid)?;
        if !self.is_open_to(pile, piece, viewer) {
            return None;
        }
        Some(self.facts_of_copy(pile, piece, viewer))
    }
}

impl Surroundings for BoardSurroundings<'_> {
    fn variant(&self) -> Option<&str> {
        self.board.kit.variant.as_deref()
    }

    fn seats(&self) -> &[SeatFacts] {
        &self.seats
    }

    fn said(&self, count: usize) -> Vec<String> {
        let lines = &self.board.script_lines;
        lines
            .iter()
            .skip(lines.len().saturating_sub(count))
            .cloned()
            .collect()
    }

    fn may_name(&self, uid: u32, viewer: &Viewer) -> bool {
        self.board.may_name(uid, viewer)
    }

    fn card(&self, name: &CardName, viewer: &Viewer) -> Option<CardFacts> {
        match name {
            CardName::Uid(uid) => self.board.facts_by_uid(*uid, viewer),
            CardName::Id(id) => self.board.facts_by_id(id, viewer),
        }
    }
}
