//! A table as it is kept in a file.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::kit::{Face, Kit};
use crate::play::Play;
use crate::protocol::Entry;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub format: u32,
    /// The number of seats that the host chose in place of the game's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_seats: Option<usize>,
    /// The table's clock when it was saved.
    pub(crate) now: u64,
    pub(crate) play: Play,
    /// Each card in play by its key, so that it stays on the table if the game loses it.
    pub(crate) cards: BTreeMap<String, Face>,
    #[serde(default)]
    pub(crate) names: BTreeMap<String, String>,
    #[serde(default)]
    pub(crate) host_seat: Option<String>,
    #[serde(default)]
    pub(crate) log: VecDeque<Entry>,
    #[serde(default)]
    pub(crate) said: VecDeque<String>,
}

impl Saved {
    /// Whether it is worth resuming with this kit. One that nobody has played is not, once the cards have changed.
    pub fn is_of(&self, kit: &Kit) -> bool {
        if self.has_been_played() {
            return self.cards.keys().any(|key| kit.faces.contains_key(key));
        }
        let mut counts = BTreeMap::new();
        self.play
            .pieces()
            .for_each(|(_, piece)| *counts.entry(&*piece.card).or_insert(0) += 1);
        let leads_alike = |(key, face): (&String, &Face)| {
            kit.faces
                .get(key)
                .is_some_and(|now| now.is_commander == face.is_commander)
        };
        counts.into_iter().eq(kit.dealt())
            && kit
                .setup
                .zones
                .iter()
                .all(|zone| self.play.piles.contains_key(&*zone.id))
            && self.play.tokens.iter().map(|token| token.value).eq(kit
                .setup
                .tokens
                .iter()
                .map(|token| token.value))
            && self.cards.iter().all(leads_alike)
    }

    pub fn has_been_played(&self) -> bool {
        self.play.is_counted
    }

    /// The cards in play, by their keys.
    pub fn faces(&self) -> &BTreeMap<String, Face> {
        &self.cards
    }

    /// Lets the server take away the pictures that it does not have any more.
    pub fn faces_mut(&mut self) -> &mut BTreeMap<String, Face> {
        &mut self.cards
    }

    /// The keys of the cards that have a copy outside the zone where it started.
    pub fn keys_in_use(&self) -> BTreeSet<&str> {
        let moved = self
            .play
            .pieces()
            .filter(|(pile, piece)| **pile != piece.home);
        moved.map(|(_, piece)| &*piece.card).collect()
    }
}

impl Board {
    pub(crate) fn saved(&self, host_seat: Option<String>) -> Saved {
        let keys: BTreeSet<&str> = self.play.pieces().map(|(_, piece)| &*piece.card).collect();
        let is_guest = |party: &str| {
            party
                .strip_prefix('#')
                .is_some_and(|number| number.parse::<u64>().is_ok())
        };
        Saved {
            format: 1,
            chosen_seats: self.kit.chosen_seats,
            now: (self.clock)(),
            play: self.play.clone(),
            cards: keys
                .into_iter()
                .map(|key| (key.to_owned(), self.face(key).clone()))
                .collect(),
            names: self
                .names
                .iter()
                .filter(|(party, _)| !is_guest(party))
                .map(|(party, name)| (party.clone(), name.clone()))
                .collect(),
            log: self.log.clone(),
            said: self.said.clone(),
            host_seat,
        }
    }

    /// Puts a saved game on the table. The players and the log stay as they are.
    pub(crate) fn restore(&mut self, saved: Saved) {
        self.bank();
        let serial = self.play.serial.max(saved.play.serial);
        (self.play, self.said) = (
            Play {
                serial,
                ..saved.play
            },
            saved.said,
        );
        for (key, mut face) in saved
            .cards
            .into_iter()
            .filter(|(key, _)| !self.kit.faces.contains_key(key))
        {
            // An old back would mark it in the deck.
            face.back.hash.clear();
            self.retired.entry(key).or_insert(face);
        }
        Arc::make_mut(&mut self.play.hud).carry(saved.now, (self.clock)());
        self.match_retired_backs();
        self.fit_to_kit();
        self.renew_hidden_handles();
        self.banked = self.tally();
    }

    pub(crate) fn match_retired_backs(&mut self) {
        for retired in self.retired.values_mut() {
            let mates = || {
                self.kit
                    .faces
                    .values()
                    .filter(|face| face.deck == retired.deck)
            };
            if let Some(mate) = mates()
                .find(|face| face.back == retired.back)
                .or(mates().next())
            {
                retired.back = mate.back.clone();
            }
        }
    }
}
