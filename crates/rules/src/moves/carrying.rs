//! Carrying cards from pile to pile, shuffling and flipping, for players and scripts alike.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::Rng as _;
use rand::seq::SliceRandom as _;

use super::Destination;
use crate::board::{Board, Looking};
use crate::geometry::Point;
use crate::play::{Lifted, Piece, is_loose};
use crate::setup::{Shape, Side, Zone, hand_of};

/// What decides how cards land at a destination. It is worked out before any of them is lifted.
struct Landing<'a> {
    /// The id of the pile that they join, or none for the felt.
    pile: Option<&'a str>,
    zone: Option<&'a Zone>,
    /// The side that the move asks for.
    asked_side: Option<Side>,
    /// Whether cards lie face up there, as the zone or else the pile's top card has it.
    is_usually_up: Option<bool>,
    /// The cards that are in anyone's look.
    in_any_look: BTreeSet<u32>,
    /// The cards that are in the look of whoever is acting.
    in_actors_look: BTreeSet<u32>,
}

impl Landing<'_> {
    fn is(&self, shape: Shape) -> bool {
        self.zone.is_some_and(|zone| zone.shape == shape)
    }

    /// Whether a card that comes here from a hand counts as played, rather than passed on, put back or discarded.
    fn counts_as_play(&self, piece: &Piece) -> bool {
        let is_put_back = self.is(Shape::Stack) && !piece.up;
        let is_discarded = self
            .zone
            .is_some_and(|zone| zone.is_discard() || zone.short_id() == "exile");
        !self.is(Shape::Hand) && !is_put_back && !is_discarded
    }
}

impl Board {
    /// Carries cards to a destination, where the last of them ends on top. With no `side`, the destination decides it.
    pub(crate) fn carry(&mut self, uids: &[u32], to: &Destination, side: Option<Side>) {
        if to
            .pile()
            .is_some_and(|pile| !self.play.piles.contains_key(pile))
        {
            return;
        }
        let kit = self.kit.clone();
        let zone = to.pile().and_then(|pile| kit.setup.zone(pile));
        let landing = self.landing(to.pile(), zone, side);
        let departures = self.departures(uids);
        self.note_luck(uids, zone);

        let mut pieces = Vec::new();
        for lifted in self.play.lift(uids) {
            if let Some(piece) = self.prepare_to_land(lifted, &landing) {
                pieces.push(piece);
            }
        }
        forget_mixed_origins(&mut pieces);

        match (to, zone) {
            (Destination::Felt { x, y }, _) => self
                .play
                .add_loose(kit.setup.on_felt(Point::new(*x, *y)), pieces),
            (_, Some(area)) if area.shape == Shape::Area => {
                self.play.drop_empty_loose_piles();
                self.spread(pieces, area);
            }
            (Destination::Pile { pile, index }, _) => {
                let pile = self.play.piles.entry(pile.as_str().into()).or_default();
                let cards = &mut Arc::make_mut(pile).cards;
                let position = index.map_or(cards.len(), |index| cards.len().min(index as usize));
                cards.splice(position..position, pieces);
            }
        }
        self.play.drop_empty_loose_piles();
        self.trim_looks();
        self.follow_departures(&departures);
    }

    /// Records the draws among cards that are about to be carried to a zone, if draws are being recorded.
    fn note_luck(&mut self, uids: &[u32], to: Option<&Zone>) {
        let Some(luck) = &mut self.luck else {
            return;
        };
        let setup = &self.kit.setup;
        if let Some(to) = to
            && to.shape != Shape::Stack
            && let Some(seat) = to.seat.as_ref().and_then(|seat| setup.seat_number(seat))
            && let Some((from, _)) = uids.first().and_then(|uid| self.play.find(*uid))
            && setup
                .zone(from)
                .is_some_and(|zone| zone.shape == Shape::Stack)
        {
            luck.note_taking(seat, self.play.cards(from), uids);
        }
        luck.note_handling(uids);
    }

    fn landing<'a>(
        &self,
        pile: Option<&'a str>,
        zone: Option<&'a Zone>,
        asked_side: Option<Side>,
    ) -> Landing<'a> {
        let top_card = pile.and_then(|pile| self.play.cards(pile).last());
        let is_usually_up = match zone.and_then(|zone| zone.side) {
            Some(side) => Some(side == Side::Up),
            None => top_card.map(|top| top.up),
        };
        let actors_look = self.actor.as_ref().and_then(|actor| self.looks.get(actor));
        Landing {
            pile,
            zone,
            asked_side,
            is_usually_up,
            in_any_look: self.looks.values().flat_map(Looking::uids).collect(),
            in_actors_look: actors_look
                .map(|look| look.uids().collect())
                .unwrap_or_default(),
        }
    }

    /// Gives a lifted card its side, handle, owner and counts for where it is going. A copy may vanish instead.
    fn prepare_to_land(
        &mut self,
        Lifted { from, mut piece }: Lifted,
        landing: &Landing<'_>,
    ) -> Option<Piece> {
        let old_shape = self.shape(&from);
        let was_in_hand = old_shape == Shape::Hand;
        let stays_in_pile = landing.pile == Some(&*from);
        let enters_hand = landing.is(Shape::Hand);
        let enters_hand_or_stack = enters_hand || landing.is(Shape::Stack);

        // A card that was only put on a supply is not one of its tokens.
        let is_from_supply = self
            .kit
            .setup
            .zone(&from)
            .is_some_and(|zone| zone.is_supply);
        if is_from_supply && piece.home == from && !stays_in_pile {
            self.restock(&from, &mut piece);
        }
        if piece.is_copy && enters_hand_or_stack {
            return None;
        }

        // Someone who knows a hidden card's face must not be able to follow it by its handle.
        let leaves_hand = was_in_hand && !stays_in_pile;
        let was_looked_at = landing.in_any_look.contains(&piece.uid) && !piece.up;
        if leaves_hand || was_looked_at {
            piece.handle = self.handles.next_u64();
        }

        let was_seen = piece.up || was_in_hand || landing.in_actors_look.contains(&piece.uid);
        piece.up = match landing.asked_side {
            _ if enters_hand => false,
            Some(side) => side == Side::Up,
            None if stays_in_pile => piece.up,
            None => landing.is_usually_up.unwrap_or(was_seen),
        };
        if !piece.up {
            piece.shows_other_face = false;
        }
        if enters_hand_or_stack {
            piece.straighten();
        }

        if enters_hand && old_shape == Shape::Stack && !is_loose(&from) {
            piece.drawn += 1;
        }
        if was_in_hand && landing.counts_as_play(&piece) {
            piece.played += 1;
        }
        if enters_hand && let Some(seat) = landing.zone.and_then(|zone| zone.seat.as_deref()) {
            piece.owner = Some(seat.into());
        }
        piece.from = Some(from);
        Some(piece)
    }

    /// Draws cards into a seat's hand, and gives their uids in the order in which they were drawn.
    pub(crate) fn draw(&mut self, seat: &str, from: &str, count: usize) -> Vec<u32> {
        let mut cards = self.play.top(from, count);
        cards.reverse();
        self.carry(&cards, &Destination::top_of(hand_of(seat)), None);
        cards
    }

    pub(crate) fn shuffle(&mut self, id: &str) {
        self.shuffle_around(id, &[]);
    }

    /// Shuffles a pile, but leaves those of the `placed` cards that lie on its top or its bottom where they are.
    pub(super) fn shuffle_around(&mut self, id: &str, placed: &[u32]) {
        let is_face_up_zone = self
            .kit
            .setup
            .zone(id)
            .is_some_and(|zone| zone.side == Some(Side::Up));
        self.remember_seen_cards();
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
            piece.disguise(self.handles.next_u64());
            if !is_face_up_zone {
                piece.up = false;
            }
        }
        if let Some(luck) = &mut self.luck {
            luck.note_shuffle(&pile.cards);
        }
        self.looks.retain(|_, look| *look.pile != *id);
        self.lose_order(id);
    }

    /// Lays cards on one side, or with none turns each over. Cards in hands have no side, and stay as they are.
    pub(crate) fn flip(&mut self, uids: &[u32], side: Option<Side>) {
        self.remember_seen_cards();
        if let Some(luck) = &mut self.luck {
            luck.note_handling(uids);
        }
        let mut on_felt = BTreeSet::new();
        for (pile, piece) in self.play.pieces() {
            if uids.contains(&piece.uid) && self.shape(pile) != Shape::Hand {
                on_felt.insert(piece.uid);
            }
        }
        self.play.change(
            |piece| on_felt.contains(&piece.uid),
            |piece| {
                piece.up = side.map_or(!piece.up, |side| side == Side::Up);
                piece.shows_other_face = false;
            },
        );
    }
}

/// Makes face-down cards from several piles forget where each came from, which would tell them apart later.
fn forget_mixed_origins(pieces: &mut [Piece]) {
    if pieces.windows(2).all(|pair| pair[0].from == pair[1].from) {
        return;
    }
    for piece in pieces {
        if !piece.up {
            piece.from = None;
        }
    }
}
