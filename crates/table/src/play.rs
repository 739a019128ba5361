//! One game in progress. A copy shares all that has not changed since, so undo and updates are cheap.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_hud::HudState;
use serde::{Deserialize, Serialize};

use crate::protocol::Token;
use crate::script::Read;

pub(crate) type Piles = BTreeMap<Arc<str>, Arc<Pile>>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Play {
    /// Every card is in exactly one. A loose pile's id starts with `#`.
    pub piles: Piles,
    pub tokens: Arc<Vec<Token>>,
    pub hud: Arc<HudState>,
    /// The scripts' `state`.
    pub state: Arc<serde_json::Value>,
    /// The hidden cards whose names are in `state`.
    pub secrets: Arc<Vec<Read>>,
    /// How many mulligans each seat has taken.
    pub mulligans: BTreeMap<String, u32>,
    /// Tells this deal from the others.
    pub game: u32,
    /// Whether the scripts have heard that it started.
    pub is_started: bool,
    /// Whether anyone has done anything, so that it counts as a playtest.
    pub is_counted: bool,
    /// Numbers loose piles and tokens, and says which pile lies on top.
    pub serial: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pile {
    pub x: f32,
    pub y: f32,
    pub z: u32,
    /// From the bottom or the left.
    pub cards: Vec<Piece>,
}

/// One copy of a card.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Piece {
    /// Never leaves the server.
    pub uid: u32,
    /// Its face's key.
    pub card: Arc<str>,
    /// What viewers know it by. It is random, and renewed whenever following it would tell a secret.
    #[serde(with = "hex")]
    pub handle: u64,
    pub up: bool,
    pub shows_other_face: bool,
    pub quarters: u8,
    pub counters: BTreeMap<String, i32>,
    pub owner: Option<Arc<str>>,
    /// The zone that it started in.
    pub home: Arc<str>,
    #[serde(skip)]
    pub from: Option<Arc<str>>,
    pub drawn: u32,
    pub played: u32,
    /// Whether it was made during the game, as a Magic token is. It is gone once it enters a hand or a zone's stack.
    pub is_copy: bool,
}

/// Not every reader of JSON keeps 64 bits of a number.
mod hex {
    use serde::{Deserialize as _, Deserializer, Serializer, de::Error as _};

    pub fn serialize<S: Serializer>(handle: &u64, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&super::written(*handle))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
        u64::from_str_radix(&String::deserialize(input)?, 16).map_err(D::Error::custom)
    }
}

pub(crate) fn written(handle: u64) -> String {
    format!("{handle:016x}")
}

impl Piece {
    /// Loses all that would tell it from its neighbours in a deck.
    pub fn straighten(&mut self) {
        (self.shows_other_face, self.quarters) = (false, 0);
        self.counters.clear();
    }
}

impl Play {
    pub fn pieces(&self) -> impl Iterator<Item = (&Arc<str>, &Piece)> {
        self.piles
            .iter()
            .flat_map(|(id, pile)| pile.cards.iter().map(move |piece| (id, piece)))
    }

    pub fn find(&self, uid: u32) -> Option<(&Arc<str>, &Piece)> {
        self.pieces().find(|(_, piece)| piece.uid == uid)
    }

    pub fn cards(&self, pile: &str) -> &[Piece] {
        self.piles.get(pile).map_or(&[], |pile| &pile.cards)
    }

    /// The topmost comes last.
    pub fn top(&self, pile: &str, count: usize) -> Vec<u32> {
        let cards = self.cards(pile);
        cards[cards.len().saturating_sub(count)..]
            .iter()
            .map(|piece| piece.uid)
            .collect()
    }

    pub fn pile_mut(&mut self, id: &str) -> Option<&mut Pile> {
        self.piles.get_mut(id).map(Arc::make_mut)
    }

    /// Touches only the piles that hold a piece which `is_meant`.
    pub fn change(
        &mut self,
        is_meant: impl Fn(&Piece) -> bool,
        mut change: impl FnMut(&mut Piece),
    ) {
        for pile in self
            .piles
            .values_mut()
            .filter(|pile| pile.cards.iter().any(&is_meant))
        {
            Arc::make_mut(pile)
                .cards
                .iter_mut()
                .filter(|piece| is_meant(piece))
                .for_each(&mut change);
        }
    }

    /// Takes pieces off the table, in the order given, each with the id of its pile.
    pub fn lift(&mut self, uids: &[u32]) -> Vec<(Arc<str>, Piece)> {
        let order: BTreeMap<u32, usize> = uids.iter().copied().zip(0..).collect();
        let mut lifted = Vec::new();
        for (id, pile) in &mut self.piles {
            if pile
                .cards
                .iter()
                .any(|piece| order.contains_key(&piece.uid))
            {
                let taken = Arc::make_mut(pile)
                    .cards
                    .extract_if(.., |piece| order.contains_key(&piece.uid));
                lifted.extend(taken.map(|piece| (id.clone(), piece)));
            }
        }
        lifted.sort_by_key(|(_, piece)| order[&piece.uid]);
        lifted
    }

    pub fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    pub fn add_loose(&mut self, (x, y): (f32, f32), cards: Vec<Piece>) {
        let z = self.next_serial();
        self.piles
            .insert(format!("#{z}").into(), Arc::new(Pile { x, y, z, cards }));
    }

    pub fn drop_empty_loose_piles(&mut self) {
        self.piles
            .retain(|id, pile| !is_loose(id) || !pile.cards.is_empty());
    }
}

pub(crate) fn is_loose(pile: &str) -> bool {
    pile.starts_with('#')
}
