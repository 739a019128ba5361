//! The state of one game in progress. A copy shares all that has not changed since it was made, so copies are cheap.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use overhand_hud::HudState;
use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::knowledge::Knowledge;
use crate::progress::Progress;
use crate::secrets::Read;
use crate::token::Token;

/// The most characters in the name of a counter or the label of a token.
pub(crate) const LONGEST_LABEL: usize = 24;
const MOST_COUNTERS: usize = 12;
const LARGEST_COUNT: i32 = 999_999;

/// Piles by their ids. A zone's pile has the zone's id, and a loose pile's id starts with `#`.
pub type Piles = BTreeMap<Arc<str>, Arc<Pile>>;

/// Where every card and token is, and what the HUD and the scripts remember.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Play {
    /// The piles. Every card is in exactly one.
    pub piles: Piles,
    /// The markers, counters and dice.
    pub tokens: Arc<Vec<Token>>,
    /// The HUD's values, and the widgets that have been shown.
    pub hud: Arc<HudState>,
    /// The moves, measures and result of a game with rules.
    #[serde(skip_serializing_if = "Progress::is_blank")]
    pub progress: Progress,
    /// The seats for which a bot has made a choice at a table.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub seats_of_bots: BTreeSet<String>,
    /// What each seat has seen, in a game with rules.
    #[serde(skip_serializing_if = "Knowledge::is_blank")]
    pub(crate) knowledge: Arc<Knowledge>,
    /// The scripts' `state` object.
    pub(crate) state: Arc<serde_json::Value>,
    /// The hidden cards whose names are in `state`.
    pub(crate) secrets: Arc<Vec<Read>>,
    /// How many mulligans each seat has taken.
    pub(crate) mulligans: BTreeMap<String, u32>,
    /// A random number that tells this deal from the others.
    pub(crate) game: u32,
    /// Whether the scripts have been told that the game started.
    pub(crate) is_started: bool,
    /// Whether anyone has done anything, so that the game counts as a playtest.
    pub is_counted: bool,
    /// The last number that was given to a loose pile, a token or a copy of a card.
    pub(crate) serial: u32,
}

/// The cards of a zone, or some that lie loose on the felt.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pile {
    /// How far a loose pile is to the right of the table's middle.
    pub x: f32,
    /// How far a loose pile is below the table's middle.
    pub y: f32,
    /// A loose pile lies over those with a lower number.
    pub z: u32,
    /// Its cards, from the bottom or the left.
    pub cards: Vec<Piece>,
}

/// One copy of a card.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Piece {
    /// The number that identifies this copy for the whole game. Viewers are never sent it.
    pub uid: u32,
    /// The key of its [`Face`](crate::Face).
    pub card: Arc<str>,
    /// The random number that viewers know it by. It is renewed whenever following it would tell a secret.
    #[serde(with = "hex")]
    pub handle: u64,
    /// Whether it lies face up. A card in a hand does not.
    pub up: bool,
    /// Whether a card with two faces shows the second.
    pub shows_other_face: bool,
    /// How many quarter turns clockwise it lies at.
    pub quarters: u8,
    /// The counters on it, by name.
    pub counters: BTreeMap<String, i32>,
    /// The seat whose deck or hand it was last in.
    pub owner: Option<Arc<str>>,
    /// The zone that it started in.
    pub home: Arc<str>,
    /// The pile that it last came from, so that a page can show it moving.
    #[serde(skip)]
    pub from: Option<Arc<str>>,
    /// How often it has been drawn in this game.
    pub drawn: u32,
    /// How often it has been played from a hand in this game.
    pub played: u32,
    /// Whether it was made during the game, as a Magic token is. It is gone once it enters a hand or a zone's stack.
    pub is_copy: bool,
}

/// A piece that has been taken off the table, on its way to another pile.
pub(crate) struct Lifted {
    /// The id of the pile that it was in.
    pub from: Arc<str>,
    pub piece: Piece,
}

/// Stores a handle as hexadecimal text, since not every reader of JSON keeps 64 bits of a number.
mod hex {
    use serde::{Deserialize as _, Deserializer, Serializer, de::Error as _};

    pub fn serialize<S: Serializer>(handle: &u64, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&super::handle_text(*handle))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
        u64::from_str_radix(&String::deserialize(input)?, 16).map_err(D::Error::custom)
    }
}

/// A handle as viewers and saved games have it.
pub(crate) fn handle_text(handle: u64) -> String {
    format!("{handle:016x}")
}

/// Whether the pile with this id lies loose on the felt, rather than being a zone.
pub(crate) fn is_loose(pile: &str) -> bool {
    pile.starts_with('#')
}

impl Pile {
    pub(crate) fn place(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

impl Piece {
    /// Removes everything that would tell it from its neighbours in a deck.
    pub(crate) fn straighten(&mut self) {
        self.shows_other_face = false;
        self.quarters = 0;
        self.counters.clear();
    }

    /// Gives it a new handle and forgets where it came from, so that no viewer can follow it.
    pub(crate) fn disguise(&mut self, handle: u64) {
        self.handle = handle;
        self.from = None;
    }

    /// Sets a counter, or at 0 removes it. A card that has the most counters takes no new one.
    pub(crate) fn set_counter(&mut self, name: &str, count: i32) {
        self.counters.remove(name);
        if count != 0 && self.counters.len() < MOST_COUNTERS {
            self.counters
                .insert(name.to_owned(), count.clamp(-LARGEST_COUNT, LARGEST_COUNT));
        }
    }

    pub(crate) fn add_to_counter(&mut self, name: &str, amount: i32) {
        let count = self.counters.get(name).copied().unwrap_or(0);
        self.set_counter(name, count.saturating_add(amount));
    }
}

impl Play {
    /// A name that tells this deal from the others.
    pub fn deal_id(&self) -> String {
        format!("{:08x}", self.game)
    }

    /// Every piece on the table, each with the id of its pile.
    pub fn pieces(&self) -> impl Iterator<Item = (&Arc<str>, &Piece)> {
        self.piles
            .iter()
            .flat_map(|(id, pile)| pile.cards.iter().map(move |piece| (id, piece)))
    }

    /// The piece with this uid, and the id of its pile.
    pub fn find(&self, uid: u32) -> Option<(&Arc<str>, &Piece)> {
        self.pieces().find(|(_, piece)| piece.uid == uid)
    }

    /// The cards of a pile, from the bottom or the left. A pile that does not exist has none.
    pub fn cards(&self, pile: &str) -> &[Piece] {
        self.piles.get(pile).map_or(&[], |pile| &pile.cards)
    }

    /// The uids of a pile's top `count` cards. The topmost comes last.
    pub(crate) fn top(&self, pile: &str, count: usize) -> Vec<u32> {
        let cards = self.cards(pile);
        let first = cards.len().saturating_sub(count);
        cards[first..].iter().map(|piece| piece.uid).collect()
    }

    /// The uids of all of a pile's cards. The topmost comes last.
    pub(crate) fn uids(&self, pile: &str) -> Vec<u32> {
        self.top(pile, usize::MAX)
    }

    pub(crate) fn loose_piles(&self) -> impl Iterator<Item = &Pile> {
        self.piles
            .iter()
            .filter(|(id, _)| is_loose(id))
            .map(|(_, pile)| &**pile)
    }

    pub(crate) fn pile_mut(&mut self, id: &str) -> Option<&mut Pile> {
        self.piles.get_mut(id).map(Arc::make_mut)
    }

    /// Changes the pieces that are chosen. The piles that hold none stay shared with earlier copies of the game.
    pub(crate) fn change(
        &mut self,
        is_chosen: impl Fn(&Piece) -> bool,
        mut change: impl FnMut(&mut Piece),
    ) {
        for pile in self.piles.values_mut() {
            if !pile.cards.iter().any(&is_chosen) {
                continue;
            }
            for piece in &mut Arc::make_mut(pile).cards {
                if is_chosen(piece) {
                    change(piece);
                }
            }
        }
    }

    /// Takes pieces off the table, and gives them in the order of `uids`.
    pub(crate) fn lift(&mut self, uids: &[u32]) -> Vec<Lifted> {
        let positions: BTreeMap<u32, usize> = uids.iter().copied().zip(0..).collect();
        let is_wanted = |piece: &Piece| positions.contains_key(&piece.uid);
        let mut lifted = Vec::new();
        for (id, pile) in &mut self.piles {
            if !pile.cards.iter().any(is_wanted) {
                continue;
            }
            for piece in Arc::make_mut(pile)
                .cards
                .extract_if(.., |piece| is_wanted(piece))
            {
                lifted.push(Lifted {
                    from: id.clone(),
                    piece,
                });
            }
        }
        lifted.sort_by_key(|lifted| positions[&lifted.piece.uid]);
        lifted
    }

    pub(crate) fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    /// Makes a loose pile that lies over all the others.
    pub(crate) fn add_loose(&mut self, Point { x, y }: Point, cards: Vec<Piece>) {
        let z = self.next_serial();
        self.piles
            .insert(format!("#{z}").into(), Arc::new(Pile { x, y, z, cards }));
    }

    pub(crate) fn drop_empty_loose_piles(&mut self) {
        self.piles
            .retain(|id, pile| !is_loose(id) || !pile.cards.is_empty());
    }
}
