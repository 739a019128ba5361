//! Finds the cards and piles that a viewer names, and refuses those that are out of their reach.

use std::sync::Arc;

use overhand_hud::Viewer;

use super::MOST_AT_ONCE;
use crate::board::Board;
use crate::refusal::{Outcome, Refusal};
use crate::setup::Shape;

/// The card that a viewer means by a handle.
#[derive(Debug, Clone, Copy)]
pub struct Reached {
    /// The card's uid.
    pub uid: u32,
    /// Whether the viewer sees its face.
    pub is_face_seen: bool,
}

/// How much of a card a viewer must see to do something to it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MustSee {
    EitherSide,
    Face,
}

impl Board {
    /// The card that a handle means to this viewer. It must be on their screen, or in their look.
    pub fn reach(&self, viewer: &Viewer, handle: &str) -> Outcome<Reached> {
        let handle = u64::from_str_radix(handle, 16).map_err(|_| Refusal::Gone)?;
        if let Some(look) = self.looks.get(&viewer.party())
            && let Some(ticket) = look.tickets.iter().find(|ticket| ticket.handle == handle)
        {
            return Ok(Reached {
                uid: ticket.uid,
                is_face_seen: true,
            });
        }
        let (pile, piece) = self
            .play
            .pieces()
            .find(|(_, piece)| piece.handle == handle)
            .ok_or(Refusal::Gone)?;
        if !self.is_in_view(pile, piece, viewer) {
            return Err(Refusal::Gone);
        }
        Ok(Reached {
            uid: piece.uid,
            is_face_seen: self.sees_face(pile, piece, viewer),
        })
    }

    /// The uids of the cards with these handles, each once. There is at least one.
    pub(super) fn reach_all(
        &self,
        viewer: &Viewer,
        handles: &[String],
        must_see: MustSee,
    ) -> Outcome<Vec<u32>> {
        if handles.is_empty() || handles.len() > MOST_AT_ONCE {
            return Err(Refusal::Malformed);
        }
        let mut uids = Vec::new();
        for handle in handles {
            let card = self.reach(viewer, handle)?;
            if must_see == MustSee::Face && !card.is_face_seen {
                return Err(Refusal::NotAllowed);
            }
            if !uids.contains(&card.uid) {
                uids.push(card.uid);
            }
        }
        Ok(uids)
    }

    /// Checks that the viewer may take from a pile, which is any but another's hand, and gives its id.
    pub(super) fn reach_pile(&self, viewer: &Viewer, id: &str) -> Outcome<Arc<str>> {
        let (id, _) = self.play.piles.get_key_value(id).ok_or(Refusal::Gone)?;
        if let Some(zone) = self.kit.setup.zone(id)
            && zone.shape == Shape::Hand
            && zone.seat != viewer.seat
        {
            return Err(Refusal::NotAllowed);
        }
        Ok(id.clone())
    }
}
