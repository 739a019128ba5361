//! What each viewer may know of the cards. Every card that is sent to anyone goes through here.

use overhand_hud::{CardFacts, CardName, SeatFacts, Surroundings, Viewer};

use crate::board::Board;
use crate::kit::Face;
use crate::play::{Piece, Pile, written};
use crate::protocol::{CardView, Look, PileView, Shape};
use crate::setup::hand_of;

/// The designer gets them all.
const NOTES_SHOWN: usize = 3;

impl Board {
    /// The cards of a pile that the viewer is told of at all.
    pub(crate) fn in_view(&self, pile: &str, viewer: &Viewer) -> &[Piece] {
        let cards = self.play.cards(pile);
        match self.shape(pile) {
            Shape::Stack => &cards[cards.len().saturating_sub(1)..],
            Shape::Hand if !self.is_hand_of(pile, viewer) => &[],
            _ => cards,
        }
    }

    fn is_hand_of(&self, pile: &str, viewer: &Viewer) -> bool {
        pile.strip_suffix(".hand")
            .is_some_and(|seat| Some(seat) == viewer.seat.as_deref())
    }

    pub(crate) fn sees_face(&self, pile: &str, piece: &Piece, viewer: &Viewer) -> bool {
        if self.shape(pile) == Shape::Hand {
            self.is_hand_of(pile, viewer)
        } else {
            piece.up
        }
    }

    fn back_view(&self, piece: &Piece) -> CardView {
        CardView {
            handle: written(piece.handle),
            picture: self.face(&piece.card).back.clone(),
            quarters: piece.quarters,
            counters: piece.counters.clone(),
            from: piece.from.as_deref().map(str::to_owned),
            ..CardView::default()
        }
    }

    pub(crate) fn face_view(&self, piece: &Piece, viewer: &Viewer) -> CardView {
        let face = self.face(&piece.card);
        let (picture, other_face) = match face.other_face.clone() {
            Some(other) if piece.shows_other_face => (other, Some(face.front.clone())),
            other => (face.front.clone(), other),
        };
        let notes = self
            .playtest
            .cards
            .get(&*piece.card)
            .into_iter()
            .flat_map(|record| record.notes.iter().rev());
        let notes = notes.filter(|note| {
            note.only_for
                .as_ref()
                .is_none_or(|party| *party == viewer.party())
        });
        let type_line = match face.fields.get("type_line") {
            Some(serde_json::Value::String(text)) if self.kit.setup.is_magic => Some(text.clone()),
            _ => None,
        };
        CardView {
            type_line,
            name: Some(face.name.clone()),
            key: Some(piece.card.to_string()),
            is_deleted: !self.kit.faces.contains_key(&*piece.card),
            notes: notes
                .take(NOTES_SHOWN)
                .map(|note| note.text.clone())
                .collect(),
            picture,
            other_face,
            ..self.back_view(piece)
        }
    }

    pub(crate) fn pile_view(&self, id: &str, pile: &Pile, viewer: &Viewer) -> PileView {
        let zone = self.kit.setup.zone(id);
        let card = |piece| {
            if self.sees_face(id, piece, viewer) {
                self.face_view(piece, viewer)
            } else {
                self.back_view(piece)
            }
        };
        let cards: Vec<CardView> = self.in_view(id, viewer).iter().map(card).collect();
        let size = cards.last().map_or(self.kit.setup.card, |card| {
            (card.picture.width, card.picture.height)
        });
        let (x, y, width, height) = zone.map_or((pile.x, pile.y, size.0, size.1), |zone| {
            (zone.x, zone.y, zone.width, zone.height)
        });
        PileView {
            id: id.to_owned(),
            name: zone.map(|zone| zone.name.clone()),
            shape: self.shape(id),
            seat: zone.and_then(|zone| zone.seat.clone()),
            z: pile.z,
            count: pile.cards.len() as u32,
            x,
            y,
            width,
            height,
            cards,
        }
    }

    pub(crate) fn look_view(&self, viewer: &Viewer) -> Option<Look> {
        let look = self.looks.get(&viewer.party())?;
        let by_uid: std::collections::BTreeMap<u32, &Piece> = self
            .play
            .cards(&look.pile)
            .iter()
            .map(|piece| (piece.uid, piece))
            .collect();
        let each = look.cards.iter().filter_map(|(ticket, uid)| {
            // Only the face: anything else might be matched with the top card's.
            let bare = Piece {
                card: by_uid.get(uid)?.card.clone(),
                handle: *ticket,
                ..Piece::default()
            };
            Some(self.face_view(&bare, viewer))
        });
        let mut cards: Vec<CardView> = each.collect();
        if look.is_search {
            cards.sort_by_cached_key(|card| card.name.as_deref().map(str::to_lowercase));
        }
        Some(Look {
            pile: look.pile.to_string(),
            is_search: look.is_search,
            cards,
        })
    }

    pub(crate) fn surroundings(&self) -> Around<'_> {
        let seats = self.kit.setup.seats.iter().map(|seat| SeatFacts {
            id: seat.id.clone(),
            name: self.seat_name(&seat.id),
            color: seat.color.clone(),
            hand: self.play.cards(&hand_of(&seat.id)).len(),
        });
        Around {
            board: self,
            seats: seats.collect(),
        }
    }
}

pub(crate) struct Around<'a> {
    board: &'a Board,
    seats: Vec<SeatFacts>,
}

impl Surroundings for Around<'_> {
    fn variant(&self) -> Option<&str> {
        self.board.kit.variant.as_deref()
    }

    fn seats(&self) -> &[SeatFacts] {
        &self.seats
    }

    fn said(&self, count: usize) -> Vec<String> {
        self.board
            .said
            .iter()
            .skip(self.board.said.len().saturating_sub(count))
            .cloned()
            .collect()
    }

    fn may_name(&self, uid: u32, viewer: &Viewer) -> bool {
        self.board.may_name(uid, viewer)
    }

    fn card(&self, name: &CardName, viewer: &Viewer) -> Option<CardFacts> {
        let board = self.board;
        let is_in_view = |pile: &str, piece: &Piece| {
            board
                .in_view(pile, viewer)
                .iter()
                .any(|own| own.uid == piece.uid)
        };
        let facts = |(pile, piece): (&std::sync::Arc<str>, &Piece)| {
            let CardView {
                handle,
                picture,
                counters,
                ..
            } = board.face_view(piece, viewer);
            CardFacts {
                picture,
                handle: is_in_view(pile, piece).then_some(handle),
                counters,
            }
        };
        match name {
            CardName::Uid(uid) => board
                .play
                .find(*uid)
                .filter(|(pile, piece)| board.is_open_to(pile, piece, viewer))
                .map(facts),
            CardName::Id(id) => {
                let is_named = |face: &Face| {
                    face.id == *id || id.split_once('/') == Some((&*face.deck, &*face.id))
                };
                let (key, face) = board.kit.faces.iter().find(|(_, face)| is_named(face))?;
                let mut copies = board.play.pieces().filter(|(pile, piece)| {
                    piece.up && *piece.card == **key && is_in_view(pile, piece)
                });
                let unplaced = || CardFacts {
                    picture: face.front.clone(),
                    handle: None,
                    counters: Default::default(),
                };
                Some(copies.next().map_or_else(unplaced, facts))
            }
        }
    }
}
