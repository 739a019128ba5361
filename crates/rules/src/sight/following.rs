//! Follows the cards as each seat would, and keeps the game's knowledge up to date.
//!
//! Where it is not certain that a player could follow a card, the seat is taken to have lost it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::board::Board;
use crate::knowledge::{Belief, Knowledge, numbers_in};
use crate::play::Piece;
use crate::setup::Shape;

/// A card that is about to be carried somewhere.
pub(crate) struct Departure {
    uid: u32,
    from: Arc<str>,
    /// Whether a card that stays in the pile lies over it.
    is_covered: bool,
}

impl Board {
    /// Whether a card is face up, or in this seat's hand.
    pub(crate) fn is_seen_by(&self, seat: &str, pile: &str, piece: &Piece) -> bool {
        piece.up || pile.strip_suffix(".hand") == Some(seat)
    }

    /// What a seat can tell of a card at present.
    pub(crate) fn belief(&self, seat: &str, pile: &str, piece: &Piece) -> Belief {
        if self.is_seen_by(seat, pile, piece) {
            return Belief::Known;
        }
        self.play.knowledge.belief(seat, piece.uid, &piece.home)
    }

    fn knowledge_mut(&mut self) -> &mut Knowledge {
        Arc::make_mut(&mut self.play.knowledge)
    }

    /// Has each seat remember the cards that it sees. This must come before anything that can hide a card.
    pub(crate) fn remember_seen_cards(&mut self) {
        if !self.follows_cards {
            return;
        }
        for seat in self.kit.setup.seat_ids() {
            let mut seen = Vec::new();
            for (pile, piece) in self.play.pieces() {
                if self.is_seen_by(&seat, pile, piece) {
                    seen.push(piece.uid);
                }
            }
            self.knowledge_mut().believe(&seat, seen, &Belief::Known);
        }
    }

    /// Has one seat, or with none every seat, remember cards that it has been shown.
    pub(crate) fn remember_shown_cards(&mut self, uids: &[u32], shown_to: Option<&str>) {
        if !self.follows_cards {
            return;
        }
        for seat in self.kit.setup.seat_ids() {
            if shown_to.is_none_or(|shown_to| shown_to == seat) {
                let knowledge = self.knowledge_mut();
                knowledge.believe(&seat, uids.iter().copied(), &Belief::Known);
            }
        }
    }

    /// Notes where cards lie before they are carried, for [`Self::follow_departures`].
    pub(crate) fn departures(&mut self, uids: &[u32]) -> Vec<Departure> {
        let mut departures = Vec::new();
        if !self.follows_cards {
            return departures;
        }
        self.remember_seen_cards();
        let leaving: BTreeSet<u32> = uids.iter().copied().collect();
        for (id, pile) in &self.play.piles {
            let mut is_covered = false;
            for piece in pile.cards.iter().rev() {
                if leaving.contains(&piece.uid) {
                    departures.push(Departure {
                        uid: piece.uid,
                        from: id.clone(),
                        is_covered,
                    });
                } else {
                    is_covered = true;
                }
            }
        }
        departures
    }

    /// Works out what each seat can tell of the cards that have been carried.
    pub(crate) fn follow_departures(&mut self, departures: &[Departure]) {
        if departures.is_empty() {
            return;
        }
        for seat in self.kit.setup.seat_ids() {
            for departure in departures {
                self.follow(&seat, departure);
            }
        }
    }

    fn follow(&mut self, seat: &str, departure: &Departure) {
        let Departure { uid, from, .. } = departure;
        let Some((pile, piece)) = self.play.find(*uid) else {
            return;
        };
        if from.strip_suffix(".hand") == Some(seat) {
            return;
        }
        let is_seen = self.is_seen_by(seat, pile, piece);
        let piece = piece.clone();
        let belief = self.play.knowledge.belief(seat, *uid, &piece.home);
        let shape = self.shape(from);
        if is_seen {
            if shape == Shape::Hand && belief != Belief::Known {
                self.take_for_known_twin(seat, &piece, from, &belief);
            }
            return;
        }

        // The seat cannot tell which card was taken from a rival's hand, or from inside a face-down stack.
        if shape == Shape::Hand || (shape == Shape::Stack && departure.is_covered) {
            let deck = &self.face(&piece.card).deck;
            let mut alike = BTreeSet::from([*uid]);
            for other in self.play.cards(from) {
                if !other.up && self.face(&other.card).deck == *deck {
                    alike.insert(other.uid);
                }
            }
            if alike.len() > 1 {
                self.mix(seat, &alike);
                return;
            }
        }
        if belief == Belief::Known {
            let concealed = Belief::Concealed {
                during: self.play.progress.moves,
                home: piece.home,
            };
            self.knowledge_mut().believe(seat, [*uid], &concealed);
        }
    }

    /// A seat that knew of a card in a rival's hand takes any copy that is played for that one.
    fn take_for_known_twin(&mut self, seat: &str, played: &Piece, hand: &str, belief: &Belief) {
        let twin = self.play.cards(hand).iter().find(|piece| {
            let held = self.belief(seat, hand, piece);
            piece.card == played.card && matches!(held, Belief::Known | Belief::Concealed { .. })
        });
        if let Some(uid) = twin.map(|twin| twin.uid) {
            self.knowledge_mut().believe(seat, [uid], belief);
        }
    }

    /// Has every seat lose the order of a pile that has been shuffled or cut.
    pub(crate) fn lose_order(&mut self, pile: &str) {
        if !self.follows_cards {
            return;
        }
        for seat in self.kit.setup.seat_ids() {
            let mut hidden = BTreeSet::new();
            for piece in self.play.cards(pile) {
                if !self.is_seen_by(&seat, pile, piece) {
                    hidden.insert(piece.uid);
                }
            }
            self.mix(&seat, &hidden);
        }
    }

    /// Notes which of a pile's cards `state` names as it is shuffled. Those mentions cannot say where a card lies.
    pub(crate) fn note_mentions(&mut self, pile: &str, state: &str) {
        let numbers = numbers_in(state);
        for uid in self.play.uids(pile) {
            let mentioned = &mut self.knowledge_mut().mentioned;
            if numbers.contains(&uid) {
                mentioned.insert(uid);
            } else {
                mentioned.remove(&uid);
            }
        }
    }

    /// Makes a seat unable to tell these cards from each other, or from any that it could not tell them from before.
    fn mix(&mut self, seat: &str, uids: &BTreeSet<u32>) {
        let mut beliefs = BTreeSet::new();
        for (pile, piece) in self.play.pieces() {
            if uids.contains(&piece.uid) {
                beliefs.insert(self.belief(seat, pile, piece));
            }
        }
        beliefs.remove(&Belief::Known);
        let mut mixed = Vec::new();
        for (pile, piece) in self.play.pieces() {
            if uids.contains(&piece.uid) || beliefs.contains(&self.belief(seat, pile, piece)) {
                mixed.push(piece.uid);
            }
        }
        let knowledge = self.knowledge_mut();
        knowledge.mixes = knowledge.mixes.wrapping_add(1);
        let belief = Belief::Mixed(knowledge.mixes);
        knowledge.believe(seat, mixed, &belief);
    }
}
