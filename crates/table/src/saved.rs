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
    /// The table's clock when it was saved.
    pub(crate) now: u64,
    pub(crate) play: Play,
    /// Enough of each card to keep it on the table if the game loses it.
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
        self.play.pieces().for_each(|(_, piece)| *counts.entry(&*piece.card).or_insert(0) += 1);
        counts.into_iter().eq(kit.dealt()) && kit.setup.zones.iter().all(|zone| self.play.piles.contains_key(&*zone.id))
    }

    pub fn has_been_played(&self) -> bool {
        self.play.is_counted
    }
}

impl Board {
    pub(crate) fn saved(&self, host_seat: Option<String>) -> Saved {
        let keys: BTreeSet<&str> = self.play.pieces().map(|(_, piece)| &*piece.card).collect();
        let bare = |face: &Face| Face {
            deck: face.deck.clone(),
            id: face.id.clone(),
            name: face.name.clone(),
            front: face.front.clone(),
            back: face.back.clone(),
            ..Face::default()
        };
        let is_guest = |party: &str| party.strip_prefix('#').is_some_and(|number| number.parse::<u64>().is_ok());
        Saved {
            format: 1,
            now: (self.clock)(),
            play: self.play.clone(),
            cards: keys.into_iter().map(|key| (key.to_owned(), bare(self.face(key)))).collect(),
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
        (self.play, self.said) = (Play { serial, ..saved.play }, saved.said);
        for (key, mut face) in saved.cards.into_iter().filter(|(key, _)| !self.kit.faces.contains_key(key)) {
            // Its picture went with the run that drew it, and an old back would mark it in the deck.
            face.front.hash.clear();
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
            let mates = || self.kit.faces.values().filter(|face| face.deck == retired.deck);
            if let Some(mate) = mates().find(|face| face.back == retired.back).or(mates().next()) {
                retired.back = mate.back.clone();
            }
        }
    }
}
