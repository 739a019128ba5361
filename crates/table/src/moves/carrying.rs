//! Carrying cards from pile to pile, and shuffling, for players and scripts alike.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::Rng as _;
use rand::seq::SliceRandom as _;

use crate::board::Board;
use crate::kit::MOST_CARDS;
use crate::play::{Piece, is_loose};
use crate::protocol::{Destination, Shape, Side};
use crate::setup::{Zone, hand_of};

impl Board {
    pub(crate) fn carry(&mut self, uids: &[u32], to: &Destination, side: Option<Side>) {
        let kit = self.kit.clone();
        let target = if let Destination::Pile { pile, .. } = to {
            Some(&**pile)
        } else {
            None
        };
        if target.is_some_and(|target| !self.play.piles.contains_key(target)) {
            return;
        }
        let zone = target.and_then(|target| kit.setup.zone(target));
        let shape = zone.map(|zone| zone.shape);
        let joined = target
            .and_then(|target| self.play.cards(target).last())
            .map(|top| top.up);
        let usual = zone
            .and_then(|zone| zone.side)
            .map(|side| side == Side::Up)
            .or(joined);
        let looked_at: BTreeSet<u32> = self
            .looks
            .values()
            .flat_map(|look| &look.cards)
            .map(|(_, uid)| *uid)
            .collect();
        let own_look = self.actor.as_ref().and_then(|actor| self.looks.get(actor));
        let picked: BTreeSet<u32> = own_look
            .into_iter()
            .flat_map(|look| &look.cards)
            .map(|(_, uid)| *uid)
            .collect();

        let mut pieces = Vec::new();
        for (from, mut piece) in self.play.lift(uids) {
            let (was_in, stays) = (self.shape(&from), Some(&*from) == target);
            // A card that was only put on the supply is no token.
            let is_token =
                piece.home == from && kit.setup.zone(&from).is_some_and(|zone| zone.is_supply);
            if is_token && !stays {
                self.restock(&from, &mut piece);
            }
            if piece.is_copy && matches!(shape, Some(Shape::Hand | Shape::Stack)) {
                continue;
            }
            if !stays && was_in == Shape::Hand || looked_at.contains(&piece.uid) && !piece.up {
                piece.handle = self.chance.next_u64();
            }
            let was_seen = piece.up || was_in == Shape::Hand || picked.contains(&piece.uid);
            let is_up = side
                .map(|side| side == Side::Up)
                .or(stays.then_some(piece.up))
                .or(usual)
                .unwrap_or(was_seen);
            piece.up = is_up && shape != Some(Shape::Hand);
            piece.shows_other_face &= piece.up;
            if matches!(shape, Some(Shape::Hand | Shape::Stack)) {
                piece.straighten();
            }
            match (was_in, shape) {
                (Shape::Stack, Some(Shape::Hand)) if !is_loose(&from) => piece.drawn += 1,
                (Shape::Hand, Some(Shape::Stack)) if !piece.up => {}
                (Shape::Hand, _)
                    if zone.is_some_and(|zone| zone.is_discard() || zone.own_id() == "exile") => {}
                (Shape::Hand, shape) if shape != Some(Shape::Hand) => piece.played += 1,
                _ => {}
            }
            if let Some(seat) = zone
                .filter(|zone| zone.shape == Shape::Hand)
                .and_then(|zone| zone.seat.as_deref())
            {
                piece.owner = Some(seat.into());
            }
            piece.from = Some(from);
            pieces.push(piece);
        }
        // In a pile of several, where each came from would tell them apart after they have been dealt out again.
        let is_mixed = pieces.windows(2).any(|pair| pair[0].from != pair[1].from);
        pieces
            .iter_mut()
            .filter(|piece| is_mixed && !piece.up)
            .for_each(|piece| piece.from = None);
        match (to, zone) {
            (Destination::Felt { x, y }, _) => {
                self.play.add_loose(kit.setup.on_felt(*x, *y), pieces)
            }
            (_, Some(area)) if area.shape == Shape::Area => {
                self.play.drop_empty_loose_piles();
                self.spread(pieces, area);
            }
            (Destination::Pile { pile, index }, _) => {
                let cards =
                    &mut Arc::make_mut(self.play.piles.entry(pile.as_str().into()).or_default())
                        .cards;
                let at = index.map_or(cards.len(), |index| cards.len().min(index as usize));
                cards.splice(at..at, pieces);
            }
        }
        self.play.drop_empty_loose_piles();
        self.trim_looks();
    }

    /// Lays each piece on the emptiest place in an area's grid, starting from its seat's top left.
    pub(super) fn spread(&mut self, pieces: Vec<Piece>, area: &Zone) {
        const MOST_ACROSS: f32 = 16.0;
        let (setup, card) = (&self.kit.setup, self.kit.setup.card);
        let is_far = setup
            .seats
            .iter()
            .any(|seat| seat.is_far && Some(&seat.id) == area.seat.as_ref());
        let line = |middle: f32, length: f32, step: f32| {
            let count = (length / (step + 4.0)).floor().clamp(1.0, MOST_ACROSS);
            let length = if is_far { -length } else { length };
            (0..count as u32).map(move |at| middle + ((at as f32 + 0.5) / count - 0.5) * length)
        };
        let rows: Vec<f32> = line(area.y, area.height, card.1).collect();
        let columns: Vec<f32> = line(area.x, area.width, card.0).collect();
        // Where a card lies may matter in another game, so only Magic's are pushed aside.
        let can_fan = setup.is_magic && columns.len() > 1;
        let spots = line(area.y, area.height, card.1)
            .flat_map(|y| line(area.x, area.width, card.0).map(move |x| (x, y)));
        let loose = || {
            self.play
                .piles
                .iter()
                .filter(|(id, _)| is_loose(id))
                .map(|(_, pile)| pile)
        };
        let crowd = |(x, y): (f32, f32)| {
            loose()
                .filter(|pile| {
                    (pile.x - x).abs() < card.0 * 0.8 && (pile.y - y).abs() < card.1 * 0.8
                })
                .count()
        };
        let mut crowds: Vec<(usize, (f32, f32))> = spots.map(|spot| (crowd(spot), spot)).collect();
        for piece in pieces {
            let Some((under, (x, y))) = crowds.iter_mut().min_by_key(|(crowd, _)| *crowd) else {
                return;
            };
            if can_fan && *under > 0 {
                self.fan_in(piece, area, &rows, columns[0], columns[columns.len() - 1]);
                continue;
            }
            let aside = (*under % 4) as f32 * card.0.min(card.1) * 0.16;
            self.play.add_loose((*x + aside, *y + aside), vec![piece]);
            *under += 1;
        }
    }

    /// Gives the cards drawn, in the order that they were.
    pub(crate) fn draw(&mut self, seat: &str, from: &str, count: usize) -> Vec<u32> {
        let mut cards = self.play.top(from, count);
        cards.reverse();
        self.carry(
            &cards,
            &Destination::Pile {
                pile: hand_of(seat),
                index: None,
            },
            None,
        );
        cards
    }

    /// One at a time round the table; with no pile, from each seat's own deck.
    pub(crate) fn deal_round(&mut self, from: Option<&str>, count: u32) {
        let kit = self.kit.clone();
        // A supply of tokens never runs out.
        for _ in 0..count.min(MOST_CARDS as u32) {
            let each = kit.setup.seats.iter().filter_map(|seat| {
                let from = from
                    .or(kit.setup.deck_of(&seat.id).map(|zone| &*zone.id))
                    .filter(|from| *from != hand_of(&seat.id))?;
                self.draw(&seat.id, from, 1).pop()
            });
            if each.count() == 0 {
                break;
            }
        }
    }

    pub(crate) fn shuffle(&mut self, id: &str) {
        self.shuffle_around(id, &[]);
    }

    /// Shuffles a pile, but leaves those of the `placed` cards that lie on its top or its bottom where they are.
    pub(super) fn shuffle_around(&mut self, id: &str, placed: &[u32]) {
        let is_up = self
            .kit
            .setup
            .zone(id)
            .is_some_and(|zone| zone.side == Some(Side::Up));
        let Some(pile) = self.play.pile_mut(id) else {
            return;
        };
        let is_free = |piece: &Piece| !placed.contains(&piece.uid);
        if let Some(first) = pile.cards.iter().position(is_free)
            && let Some(last) = pile.cards.iter().rposition(is_free)
        {
            pile.cards[first..=last].shuffle(&mut self.chance);
        }
        for piece in &mut pile.cards {
            piece.straighten();
            (piece.handle, piece.from) = (self.chance.next_u64(), None);
            piece.up &= is_up;
        }
        self.looks.retain(|_, look| *look.pile != *id);
    }

    /// Cards in hands have no side.
    pub(crate) fn flip(&mut self, uids: &[u32], side: Option<Side>) {
        let on_felt = self
            .play
            .pieces()
            .filter(|(pile, piece)| uids.contains(&piece.uid) && self.shape(pile) != Shape::Hand);
        let uids: BTreeSet<u32> = on_felt.map(|(_, piece)| piece.uid).collect();
        self.play.change(
            |piece| uids.contains(&piece.uid),
            |piece| {
                (piece.up, piece.shows_other_face) =
                    (side.map_or(!piece.up, |side| side == Side::Up), false)
            },
        );
    }
}
