//! A game as one seat may know it, which is all that a bot is given.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom as _;
use serde_json::Value;

use crate::board::Board;
use crate::kit::Kit;
use crate::knowledge::{Belief, numbers_in};
use crate::play::{Piece, Play, is_loose};
use crate::progress::{Choice, Progress};
use crate::setup::{Shape, hand_of};

/// A copy of a game with rules, from which a [`Machine`](crate::Machine) can go on.
#[derive(Debug, Clone, PartialEq)]
pub struct Position {
    pub(crate) play: Play,
    /// The scripts' `state`, as JSON.
    pub(crate) state: Arc<str>,
}

/// What one seat knows when it has a choice to make. It can be sent to another thread.
///
/// The cards that the seat cannot tell apart have been taken out of their places and sorted, and the choices that other
/// seats have made unseen are left out. So it holds no secret that a bot could read.
#[derive(Clone)]
pub struct Outlook {
    /// The game that is played.
    pub kit: Arc<Kit>,
    /// The seat's position round the table.
    pub seat: usize,
    /// A name for each of the seat's choices, by which it is known again in an imagined game.
    pub choices: Vec<String>,
    position: Position,
    unknowns: Vec<Unknown>,
    rival_hands: Vec<String>,
}

/// Some cards that a seat cannot tell apart, and the places that they fill.
#[derive(Clone, Default)]
struct Unknown {
    places: Vec<Slot>,
    faces: Vec<Identity>,
    /// The uids that are dealt to the places which do not keep their own.
    uids: Vec<u32>,
}

#[derive(Clone)]
struct Slot {
    pile: Arc<str>,
    index: usize,
    /// Whether `state` or a choice points at this place by the uid that lies there.
    keeps_uid: bool,
}

/// What makes a piece one card rather than another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    card: Arc<str>,
    home: Arc<str>,
}

impl Position {
    /// Whether two copies have the same cards in the same places, the same `state` and the same progress.
    pub fn is_same_game_as(&self, other: &Self) -> bool {
        // The keys of an object may come in another order.
        let state = |position: &Self| serde_json::from_str::<Value>(&position.state).ok();
        let mut pairs = self.play.pieces().zip(other.play.pieces());
        self.play.progress == other.play.progress
            && self.play.pieces().count() == other.play.pieces().count()
            && (self.state == other.state || state(self) == state(other))
            && pairs.all(|((pile, piece), (other_pile, twin))| {
                pile == other_pile
                    && piece.uid == twin.uid
                    && piece.up == twin.up
                    && piece.counters == twin.counters
            })
    }
}

impl Outlook {
    /// Deals the unseen cards afresh, in one of the ways that agree with what the seat has seen.
    pub fn imagine(&self, chance: &mut impl Rng) -> Position {
        let mut position = self.position.clone();
        for unknown in &self.unknowns {
            let mut faces: Vec<&Identity> = unknown.faces.iter().collect();
            faces.shuffle(chance);
            let mut uids = unknown.uids.clone();
            uids.shuffle(chance);
            for (slot, face) in unknown.places.iter().zip(faces) {
                let Some(piece) = slot.piece_in(&mut position.play) else {
                    continue;
                };
                piece.card = face.card.clone();
                piece.home = face.home.clone();
                if !slot.keeps_uid {
                    piece.uid = uids.pop().unwrap_or_default();
                }
            }
        }
        for hand in &self.rival_hands {
            if let Some(pile) = position.play.pile_mut(hand) {
                pile.cards.shuffle(chance);
            }
        }
        position
    }
}

impl Slot {
    fn piece_in<'a>(&self, play: &'a mut Play) -> Option<&'a mut Piece> {
        play.pile_mut(&self.pile)?.cards.get_mut(self.index)
    }
}

impl Board {
    /// The game as a seat knows it. `choices` are that seat's, and `state` is the scripts' as JSON.
    pub(crate) fn outlook(&self, seat: usize, choices: &[Choice], state: Arc<str>) -> Outlook {
        let seats = &self.kit.setup.seats;
        let id = &seats[seat].id;
        let mut play = Play {
            piles: self.play.piles.clone(),
            tokens: self.play.tokens.clone(),
            serial: self.play.serial,
            is_started: true,
            progress: Progress {
                moves: self.play.progress.moves,
                ..Progress::default()
            },
            ..Play::default()
        };
        let mut unknowns = self.unknowns(id, choices, &state);
        for unknown in &mut unknowns {
            unknown.faces.sort();
            unknown.uids.sort_unstable();
            for slot in &unknown.places {
                if let Some(piece) = slot.piece_in(&mut play) {
                    *piece = blank_in_place_of(piece, slot);
                }
            }
        }
        let rivals = seats.iter().filter(|rival| rival.id != *id);
        Outlook {
            kit: self.kit.clone(),
            seat,
            choices: self.names_of_choices(id, choices),
            position: Position { play, state },
            unknowns,
            rival_hands: rivals.map(|rival| hand_of(&rival.id)).collect(),
        }
    }

    /// Sorts the cards that a seat does not know by what it believes of them.
    fn unknowns(&self, seat: &str, choices: &[Choice], state: &str) -> Vec<Unknown> {
        let mentions = numbers_in(state);
        let targets: BTreeSet<u32> = choices.iter().filter_map(|choice| choice.card).collect();
        let mut unknowns = BTreeMap::<Belief, Unknown>::new();
        for (id, pile) in &self.play.piles {
            let lies_on_felt = is_loose(id) || self.shape(id) == Shape::Row;
            for (index, piece) in pile.cards.iter().enumerate() {
                let belief = self.belief(seat, id, piece);
                if belief == Belief::Known {
                    continue;
                }
                // `state` may say something of a card that it named before the shuffle. A further mention may be only a
                // score that equals the uid, and must not tell where that card has gone.
                let is_newly_mentioned = mentions.contains(&piece.uid)
                    && !self.play.knowledge.mentioned.contains(&piece.uid);
                let keeps_uid =
                    is_newly_mentioned || (lies_on_felt && targets.contains(&piece.uid));
                let unknown = unknowns.entry(belief).or_default();
                unknown.places.push(Slot {
                    pile: id.clone(),
                    index,
                    keeps_uid,
                });
                unknown.faces.push(Identity {
                    card: piece.card.clone(),
                    home: piece.home.clone(),
                });
                if !keeps_uid {
                    unknown.uids.push(piece.uid);
                }
            }
        }
        unknowns.into_values().collect()
    }

    /// Names each choice by its key and its card. Copies of a card in the seat's own hand give the same name.
    pub(crate) fn names_of_choices(&self, seat: &str, choices: &[Choice]) -> Vec<String> {
        let hand = self.play.cards(&hand_of(seat));
        let name_of = |choice: &Choice| {
            let Some(uid) = choice.card else {
                return choice.key.clone();
            };
            match hand.iter().find(|piece| piece.uid == uid) {
                Some(piece) => format!("{} {}", choice.key, piece.card),
                None => format!("{} #{uid}", choice.key),
            }
        };
        choices.iter().map(name_of).collect()
    }
}

/// A piece with only what can be seen of a hidden one.
fn blank_in_place_of(piece: &Piece, slot: &Slot) -> Piece {
    Piece {
        uid: if slot.keeps_uid { piece.uid } else { 0 },
        quarters: piece.quarters,
        counters: piece.counters.clone(),
        owner: piece.owner.clone(),
        is_copy: piece.is_copy,
        ..Piece::default()
    }
}
