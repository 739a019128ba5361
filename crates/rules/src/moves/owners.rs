//! The moves that depend on who owns a card: discarding, and untapping all of one's own.

use std::collections::{BTreeMap, BTreeSet};

use overhand_hud::Viewer;

use super::reach::MustSee;
use super::{Act, Destination, MOST_AT_ONCE, Planned};
use crate::board::Board;
use crate::play::{Piece, is_loose};
use crate::refusal::{Outcome, Refusal};
use crate::setup::Zone;

/// Cards that a viewer can reach, and the one discard pile that they belong on.
#[derive(Debug, Clone, PartialEq)]
pub struct Discard {
    zone: String,
    uids: Vec<u32>,
}

impl Board {
    /// The seat whose own deck a card came from, or else the one that last held it.
    fn owner_of<'a>(&'a self, piece: &'a Piece) -> Option<&'a str> {
        let home = self.kit.setup.zone(&piece.home);
        home.and_then(|zone| zone.seat.as_deref())
            .or(piece.owner.as_deref())
    }

    /// Sorts the cards with these handles, and all those of the loose `piles`, by the discard pile that each goes to.
    pub fn discards(
        &self,
        viewer: &Viewer,
        handles: &[String],
        piles: &[String],
    ) -> Outcome<Vec<Discard>> {
        if piles.len() > MOST_AT_ONCE || piles.iter().any(|id| !is_loose(id)) {
            return Err(Refusal::Malformed);
        }
        let mut uids = Vec::new();
        if !handles.is_empty() {
            uids = self.reach_all(viewer, handles, MustSee::EitherSide)?;
        }
        for id in BTreeSet::from_iter(piles) {
            uids.extend(self.play.uids(id));
        }
        if uids.is_empty() {
            return Err(Refusal::Gone);
        }
        let mut by_zone = BTreeMap::<String, Vec<u32>>::new();
        for uid in uids {
            let zone = self.discard_pile_for(viewer, uid)?;
            let cards = by_zone.entry(zone.id.clone()).or_default();
            if !cards.contains(&uid) {
                cards.push(uid);
            }
        }
        Ok(by_zone
            .into_iter()
            .map(|(zone, uids)| Discard { zone, uids })
            .collect())
    }

    /// A card goes to its owner's discard pile. One with no owner goes to that of whoever discards it.
    fn discard_pile_for(&self, viewer: &Viewer, uid: u32) -> Outcome<&Zone> {
        let setup = &self.kit.setup;
        let (pile, piece) = self.play.find(uid).ok_or(Refusal::Gone)?;
        // A card in a shared deck has no owner, whoever held it before it was shuffled in.
        let is_in_shared_deck = setup
            .zone(pile)
            .is_some_and(|zone| zone.seat.is_none() && zone.deck.is_some());
        let owner = if is_in_shared_deck {
            None
        } else {
            self.owner_of(piece)
        };
        setup
            .discard_of(owner.or(viewer.seat.as_deref()))
            .ok_or(Refusal::NotAllowed)
    }

    pub(super) fn plan_discard(&self, Discard { zone, uids }: &Discard) -> Outcome<Planned> {
        let (pile, _) = uids
            .iter()
            .find_map(|uid| self.play.find(*uid))
            .ok_or(Refusal::Gone)?;
        let act = Act::Carry {
            to: Destination::top_of(zone),
            side: None,
        };
        let mut planned = self.plan_from(pile.clone(), act, uids.clone());
        planned.to = Some(zone.clone());
        Ok(planned)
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
        Ok(self.plan_from(pile.clone(), Act::Turn { quarters: 0 }, cards))
    }
}
