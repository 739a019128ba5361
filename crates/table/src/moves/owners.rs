//! The moves that depend on whose a card is: discarding, and untapping all of one's own.

use std::collections::BTreeMap;

use overhand_hud::Viewer;

use super::{Act, MOST_AT_ONCE, Outcome, Planned};
use crate::board::Board;
use crate::play::{Piece, is_loose};
use crate::protocol::{Destination, Refusal};

impl Board {
    /// The seat whose own deck a card came from, or else the one that last held it.
    fn owner_of<'a>(&'a self, piece: &'a Piece) -> Option<&'a str> {
        let home_seat = self
            .kit
            .setup
            .zone(&piece.home)
            .and_then(|zone| zone.seat.as_deref());
        home_seat.or(piece.owner.as_deref())
    }

    /// Sorts the cards with these handles, and all those of the loose `piles`, by the discard pile that each goes to.
    pub(crate) fn discards(
        &self,
        viewer: &Viewer,
        handles: &[String],
        piles: &[String],
    ) -> Outcome<BTreeMap<String, Vec<u32>>> {
        if piles.len() > MOST_AT_ONCE || piles.iter().any(|id| !is_loose(id)) {
            return Err(Refusal::Malformed);
        }
        let mut uids = if handles.is_empty() {
            Vec::new()
        } else {
            self.reach_all(viewer, handles, false)?
        };
        for id in piles.iter().collect::<std::collections::BTreeSet<_>>() {
            uids.extend(self.play.top(id, usize::MAX));
        }
        if uids.is_empty() {
            return Err(Refusal::Gone);
        }
        let mut discards = BTreeMap::<String, Vec<u32>>::new();
        for uid in uids {
            let (pile, piece) = self.play.find(uid).ok_or(Refusal::Gone)?;
            // The top card of a shared deck is nobody's, whoever held it before it was shuffled in.
            let is_shared = self
                .kit
                .setup
                .zone(pile)
                .is_some_and(|zone| zone.seat.is_none() && zone.deck.is_some());
            let owner = self
                .owner_of(piece)
                .filter(|_| !is_shared)
                .or(viewer.seat.as_deref());
            let zone = self
                .kit
                .setup
                .discard_of(owner)
                .ok_or(Refusal::NotAllowed)?;
            let cards = discards.entry(zone.id.clone()).or_default();
            if !cards.contains(&uid) {
                cards.push(uid);
            }
        }
        Ok(discards)
    }

    pub(crate) fn plan_discard(&self, cards: &[u32], zone: &str) -> Outcome<Planned> {
        let (pile, _) = cards
            .iter()
            .find_map(|uid| self.play.find(*uid))
            .ok_or(Refusal::Gone)?;
        Ok(Planned {
            act: Act::Move(
                Destination::Pile {
                    pile: zone.to_owned(),
                    index: None,
                },
                None,
            ),
            cards: cards.to_vec(),
            pile: pile.clone(),
            from: self.zone_of(pile).map(|zone| zone.id.clone()),
            to: Some(zone.to_owned()),
        })
    }

    /// A seat untaps the cards in its own zones, whoever owns them, and its own cards that lie in no seat's zone.
    pub(super) fn plan_untap(&self, viewer: &Viewer) -> Outcome<Planned> {
        let seat = viewer.seat.as_deref().ok_or(Refusal::NotAllowed)?;
        let mut cards = Vec::new();
        for (pile, piece) in self.play.pieces().filter(|(_, piece)| piece.quarters != 0) {
            let zone_seat = self.zone_of(pile).and_then(|zone| zone.seat.as_deref());
            if zone_seat.or(self.owner_of(piece)) == Some(seat) {
                cards.push(piece.uid);
            }
        }
        let (pile, _) = cards
            .first()
            .and_then(|uid| self.play.find(*uid))
            .ok_or(Refusal::Empty)?;
        let from = self.zone_of(pile).map(|zone| zone.id.clone());
        Ok(Planned {
            act: Act::Turn(0),
            pile: pile.clone(),
            cards,
            from,
            to: None,
        })
    }
}
