//! What a table with Magic decks adds: commanders, mulligans, and tokens that never run out.

use std::collections::BTreeSet;
use std::sync::Arc;

use overhand_hud::Viewer;
use rand::Rng as _;

use super::{Act, Outcome, Planned};
use crate::board::Board;
use crate::kit::MOST_CARDS;
use crate::play::Piece;
use crate::protocol::{Destination, Refusal, Shape};
use crate::setup::{Zone, hand_of};

const OPENING_HAND: u32 = 7;
const MOST_COPIES_AT_ONCE: u32 = 50;

impl Board {
    /// Takes each seat's commanders from its library to its command zone, which becomes their home.
    pub(crate) fn seat_commanders(&mut self) {
        let kit = self.kit.clone();
        for zone in kit
            .setup
            .zones
            .iter()
            .filter(|zone| zone.own_id() == "command" && zone.seat.is_some())
        {
            let mut seen = BTreeSet::new();
            let mut commanders = Vec::new();
            for (_, piece) in self.play.pieces() {
                let is_seats = piece.owner.as_deref() == zone.seat.as_deref();
                if is_seats && self.face(&piece.card).is_commander && seen.insert(&piece.card) {
                    commanders.push(piece.uid);
                }
            }
            self.carry(
                &commanders,
                &Destination::Pile {
                    pile: zone.id.clone(),
                    index: None,
                },
                None,
            );
            self.play.change(
                |piece| commanders.contains(&piece.uid),
                |piece| piece.home = zone.id.as_str().into(),
            );
        }
    }

    fn library_of(&self, seat: &str) -> Option<&Zone> {
        self.kit
            .setup
            .deck_of(seat)
            .filter(|_| self.kit.setup.is_magic)
    }

    pub(super) fn plan_mulligan(&self, viewer: &Viewer) -> Outcome<Planned> {
        let seat = viewer.seat.as_deref().ok_or(Refusal::NotAllowed)?;
        let library = self.library_of(seat).ok_or(Refusal::NotAllowed)?;
        let hand = hand_of(seat);
        let cards = self.play.top(&hand, usize::MAX);
        if cards.is_empty() {
            return Err(Refusal::Empty);
        }
        let to = Some(library.id.clone());
        Ok(Planned {
            act: Act::Mulligan(seat.to_owned()),
            cards,
            pile: hand.as_str().into(),
            from: Some(hand),
            to,
        })
    }

    /// Shuffles a seat's hand away and draws a whole new one. Gives how many mulligans the seat has now taken.
    pub(super) fn mulligan(&mut self, seat: &str) -> u32 {
        let Some(library) = self.library_of(seat).map(|zone| zone.id.clone()) else {
            return 0;
        };
        let hand = self.play.top(&hand_of(seat), usize::MAX);
        self.carry(
            &hand,
            &Destination::Pile {
                pile: library.clone(),
                index: None,
            },
            None,
        );
        self.shuffle(&library);
        let size = if self.kit.setup.deal > 0 {
            self.kit.setup.deal
        } else {
            OPENING_HAND
        };
        self.draw(seat, &library, size as usize);
        let taken = self.play.mulligans.entry(seat.to_owned()).or_default();
        *taken += 1;
        *taken
    }

    /// The area that a seat's copies go to.
    fn battlefield_of(&self, seat: Option<&str>) -> Option<&Zone> {
        let areas = || {
            self.kit
                .setup
                .zones
                .iter()
                .filter(|zone| zone.shape == Shape::Area)
        };
        areas()
            .find(|zone| zone.seat.as_deref() == seat)
            .or_else(|| areas().find(|zone| zone.seat.is_none()))
    }

    pub(super) fn plan_copy(
        &self,
        viewer: &Viewer,
        handle: String,
        count: u32,
    ) -> Outcome<Planned> {
        if !self.kit.setup.is_magic || viewer.seat.is_none() {
            return Err(Refusal::NotAllowed);
        }
        if !(1..=MOST_COPIES_AT_ONCE).contains(&count)
            || self.play.pieces().count() + count as usize > MOST_CARDS
        {
            return Err(Refusal::Malformed);
        }
        let cards = self.reach_all(viewer, &[handle], true)?;
        let (pile, _) = self.play.find(cards[0]).ok_or(Refusal::Gone)?;
        let from = self.zone_of(pile).map(|zone| zone.id.clone());
        let to = self
            .battlefield_of(viewer.seat.as_deref())
            .map(|zone| zone.id.clone());
        Ok(Planned {
            act: Act::Copy(count),
            cards,
            pile: pile.clone(),
            from,
            to,
        })
    }

    /// Puts face-up copies of a card on a seat's battlefield, or in the middle of a table that has none.
    pub(super) fn copy(&mut self, uid: u32, count: u32, seat: Option<&str>) {
        let Some((pile, original)) = self.play.find(uid) else {
            return;
        };
        let model = Piece {
            card: original.card.clone(),
            shows_other_face: original.shows_other_face,
            from: Some(pile.clone()),
            owner: seat.map(Arc::from),
            up: true,
            is_copy: true,
            ..Piece::default()
        };
        let copies: Vec<Piece> = (0..count).map(|_| self.another(&model)).collect();
        match self.battlefield_of(seat).cloned() {
            Some(area) => self.spread(copies, &area),
            None => self.play.add_loose((0.0, 0.0), copies),
        }
    }

    /// Puts another token in the place of one that is being taken from its supply, and makes the taken one a copy.
    pub(super) fn restock(&mut self, supply: &str, taken: &mut Piece) {
        if self.play.pieces().count() >= MOST_CARDS {
            return;
        }
        let fresh = self.another(taken);
        taken.is_copy = true;
        // A search of the supply goes on showing that token.
        for (_, uid) in self.looks.values_mut().flat_map(|look| &mut look.cards) {
            if *uid == taken.uid {
                *uid = fresh.uid;
            }
        }
        if let Some(pile) = self.play.pile_mut(supply) {
            pile.cards.push(fresh);
        }
    }

    /// A piece like this one, with a uid that no dealt card has.
    fn another(&mut self, like: &Piece) -> Piece {
        let uid = self.play.next_serial().saturating_add(MOST_CARDS as u32);
        Piece {
            uid,
            handle: self.chance.next_u64(),
            ..like.clone()
        }
    }
}
