//! What each viewer may know of the cards. Every card that is shown to anyone goes through this module.

mod choices;
mod following;
mod surroundings;
mod views;

use std::collections::BTreeSet;

use overhand_hud::Viewer;

use crate::board::Board;
use crate::play::Piece;
use crate::setup::{Shape, Side};

pub use choices::OfferedChoice;
pub use views::{CardView, Look, PileView};

fn is_hand_of(pile: &str, viewer: &Viewer) -> bool {
    pile.strip_suffix(".hand")
        .is_some_and(|seat| Some(seat) == viewer.seat.as_deref())
}

impl Board {
    fn sees_hand(&self, pile: &str, viewer: &Viewer) -> bool {
        is_hand_of(pile, viewer) || (self.shows_hands_to_host && viewer.is_host)
    }

    /// The cards of a pile that the viewer is told of, whether by their faces or their backs.
    pub fn in_view(&self, pile: &str, viewer: &Viewer) -> &[Piece] {
        let cards = self.play.cards(pile);
        match self.shape(pile) {
            Shape::Stack => &cards[cards.len().saturating_sub(1)..],
            Shape::Hand if !self.sees_hand(pile, viewer) => &[],
            _ => cards,
        }
    }

    pub(crate) fn is_in_view(&self, pile: &str, piece: &Piece, viewer: &Viewer) -> bool {
        self.in_view(pile, viewer)
            .iter()
            .any(|shown| shown.uid == piece.uid)
    }

    /// Whether a card is turned towards the viewer: it is face up, or in their own hand. It may still be covered.
    pub fn sees_face(&self, pile: &str, piece: &Piece, viewer: &Viewer) -> bool {
        if self.shape(pile) == Shape::Hand {
            self.sees_hand(pile, viewer)
        } else {
            piece.up
        }
    }

    /// Whether the viewer may know which card this is. Anyone may leaf through a face-up zone, but a card that lies
    /// face up inside a deck stays hidden.
    pub(crate) fn is_open_to(&self, pile: &str, piece: &Piece, viewer: &Viewer) -> bool {
        if !self.sees_face(pile, piece, viewer) {
            return false;
        }
        let is_face_up_zone = self
            .kit
            .setup
            .zone(pile)
            .is_some_and(|zone| zone.side == Some(Side::Up));
        is_face_up_zone || self.is_in_view(pile, piece, viewer)
    }

    /// Whether everyone may know which card this is.
    pub(crate) fn is_public(&self, pile: &str, piece: &Piece) -> bool {
        self.is_open_to(pile, piece, &Viewer::default())
    }

    /// Whether the viewer may know which card has this uid.
    pub(crate) fn may_name(&self, uid: u32, viewer: &Viewer) -> bool {
        self.play
            .find(uid)
            .is_some_and(|(pile, piece)| self.is_open_to(pile, piece, viewer))
    }

    /// Those of the cards whose faces are on a spectator's screen.
    pub fn seen_by_all(&self, uids: &[u32]) -> BTreeSet<u32> {
        let wanted: BTreeSet<&u32> = uids.iter().collect();
        let spectator = Viewer::default();
        let mut seen = BTreeSet::new();
        for pile in self.play.piles.keys() {
            for piece in self.in_view(pile, &spectator) {
                if piece.up && wanted.contains(&piece.uid) {
                    seen.insert(piece.uid);
                }
            }
        }
        seen
    }
}
