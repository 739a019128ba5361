//! What a game with Magic decks adds: commanders, mulligans, and tokens that never run out.

use std::collections::BTreeSet;
use std::sync::Arc;

use overhand_hud::Viewer;
use rand::Rng as _;

use super::reach::MustSee;
use super::{Act, Destination, Planned};
use crate::board::Board;
use crate::geometry::Point;
use crate::kit::MOST_CARDS;
use crate::play::Piece;
use crate::refusal::{Outcome, Refusal};
use crate::setup::hand_of;

/// The size of the hand after a mulligan, unless the game deals some other number.
const OPENING_HAND: u32 = 7;
const MOST_COPIES_AT_ONCE: u32 = 50;

impl Board {
    /// Takes each seat's commanders from its library to its command zone, which becomes their home.
    pub(super) fn seat_commanders(&mut self) {
        let kit = self.kit.clone();
        for zone in &kit.setup.zones {
            if zone.short_id() == "command"
                && let Some(seat) = &zone.seat
            {
                let commanders = self.commanders_of(seat);
                self.carry(&commanders, &Destination::top_of(&zone.id), None);
                self.play.change(
                    |piece| commanders.contains(&piece.uid),
                    |piece| piece.home = zone.id.as_str().into(),
                );
            }
        }
    }

    /// The uid of one copy of each of a seat's commanders.
    fn commanders_of(&self, seat: &str) -> Vec<u32> {
        let mut keys = BTreeSet::new();
        let mut commanders = Vec::new();
        for (_, piece) in self.play.pieces() {
            let is_owned = piece.owner.as_deref() == Some(seat);
            if is_owned && self.face(&piece.card).is_commander && keys.insert(&piece.card) {
                commanders.push(piece.uid);
            }
        }
        commanders
    }

    /// The id of a seat's library. Only a game with Magic decks has one.
    fn library_of(&self, seat: &str) -> Option<String> {
        if !self.kit.setup.is_magic {
            return None;
        }
        self.kit.setup.deck_of(seat).map(|zone| zone.id.clone())
    }

    pub(super) fn plan_mulligan(&self, viewer: &Viewer) -> Outcome<Planned> {
        let seat = viewer.seat.as_deref().ok_or(Refusal::NotAllowed)?;
        let library = self.library_of(seat).ok_or(Refusal::NotAllowed)?;
        let hand = hand_of(seat);
        let cards = self.play.uids(&hand);
        if cards.is_empty() {
            return Err(Refusal::Empty);
        }
        Ok(Planned {
            act: Act::Mulligan {
                seat: seat.to_owned(),
            },
            cards,
            pile: hand.as_str().into(),
            from: Some(hand),
            to: Some(library),
        })
    }

    /// Shuffles a seat's hand away and draws a whole new one. Gives how many mulligans the seat has taken.
    pub(super) fn mulligan(&mut self, seat: &str) -> u32 {
        let Some(library) = self.library_of(seat) else {
            return 0;
        };
        let hand = self.play.uids(&hand_of(seat));
        self.carry(&hand, &Destination::top_of(&library), None);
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

    pub(super) fn plan_copy(&self, viewer: &Viewer, handle: &str, count: u32) -> Outcome<Planned> {
        if !self.kit.setup.is_magic || viewer.seat.is_none() {
            return Err(Refusal::NotAllowed);
        }
        if !(1..=MOST_COPIES_AT_ONCE).contains(&count)
            || self.play.pieces().count() + count as usize > MOST_CARDS
        {
            return Err(Refusal::Malformed);
        }
        let mut planned = self.plan_on_cards(
            viewer,
            Act::Copy { count },
            &[handle.to_owned()],
            MustSee::Face,
        )?;
        let battlefield = self.kit.setup.area_of(viewer.seat.as_deref());
        planned.to = battlefield.map(|zone| zone.id.clone());
        Ok(planned)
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
        let copies: Vec<Piece> = (0..count).map(|_| self.duplicate(&model)).collect();
        match self.kit.setup.area_of(seat).cloned() {
            Some(battlefield) => self.spread(copies, &battlefield),
            None => self.play.add_loose(Point::default(), copies),
        }
    }

    /// Puts another token in the place of one that is being taken from its supply, and makes the taken one a copy.
    pub(super) fn restock(&mut self, supply: &str, taken: &mut Piece) {
        if self.play.pieces().count() >= MOST_CARDS {
            return;
        }
        let replacement = self.duplicate(taken);
        taken.is_copy = true;
        // A search of the supply goes on showing that token.
        for ticket in self.looks.values_mut().flat_map(|look| &mut look.tickets) {
            if ticket.uid == taken.uid {
                ticket.uid = replacement.uid;
            }
        }
        if let Some(pile) = self.play.pile_mut(supply) {
            pile.cards.push(replacement);
        }
    }

    /// A piece like this one, with its own handle, and a uid that no dealt card has.
    fn duplicate(&mut self, original: &Piece) -> Piece {
        Piece {
            uid: self.play.next_serial().saturating_add(MOST_CARDS as u32),
            handle: self.handles.next_u64(),
            ..original.clone()
        }
    }
}
