//! A game as it is kept in a file, and putting an earlier game or a changed kit on the board.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use rand::Rng as _;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::geometry::Point;
use crate::kit::{Face, Kit};
use crate::log::Entry;
use crate::play::{Play, is_loose};
use crate::setup::Shape;

/// A game in progress, with all that is needed to go on with it later.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// The version of the stored format.
    pub format: u32,
    /// The number of seats that the host chose in place of the game's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_seats: Option<usize>,
    /// The board's clock when it was saved.
    now: u64,
    play: Play,
    /// Each card in play by its key, so that it stays on the table if the designer deletes it.
    cards: BTreeMap<String, Face>,
    #[serde(default)]
    pub(crate) names: BTreeMap<String, String>,
    /// The seat that the host had taken, if any.
    #[serde(default)]
    pub host_seat: Option<String>,
    /// The name of the bot in each seat that has one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bots: BTreeMap<String, String>,
    #[serde(default)]
    pub(crate) log: VecDeque<Entry>,
    #[serde(default, rename = "said")]
    script_lines: VecDeque<String>,
}

impl Saved {
    /// Whether it is worth resuming with this kit. A game that has been played is, if any of its cards is still in the
    /// kit. One that nobody has played is only if a new deal would set out the same things.
    pub fn is_of(&self, kit: &Kit) -> bool {
        if self.has_been_played() {
            return self.cards.keys().any(|key| kit.faces.contains_key(key));
        }
        self.has_cards_of(kit)
            && self.has_zones_of(kit)
            && self.has_tokens_of(kit)
            && self.has_commanders_of(kit)
    }

    fn has_cards_of(&self, kit: &Kit) -> bool {
        let mut counts = BTreeMap::new();
        for (_, piece) in self.play.pieces() {
            *counts.entry(&*piece.card).or_insert(0) += 1;
        }
        counts.into_iter().eq(kit.dealt())
    }

    fn has_zones_of(&self, kit: &Kit) -> bool {
        kit.setup
            .zones
            .iter()
            .all(|zone| self.play.piles.contains_key(&*zone.id))
    }

    fn has_tokens_of(&self, kit: &Kit) -> bool {
        let saved_values = self.play.tokens.iter().map(|token| token.value);
        let starting_values = kit.setup.tokens.iter().map(|token| token.value);
        saved_values.eq(starting_values)
    }

    fn has_commanders_of(&self, kit: &Kit) -> bool {
        self.cards.iter().all(|(key, saved)| {
            kit.faces.get(key).map(|face| face.is_commander) == Some(saved.is_commander)
        })
    }

    /// Whether anyone has done anything since the deal.
    pub fn has_been_played(&self) -> bool {
        self.play.is_counted
    }

    /// The cards in play, by their keys.
    pub fn faces(&self) -> &BTreeMap<String, Face> {
        &self.cards
    }

    /// The cards in play, so that a server can take away the pictures that it does not have.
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

/// Whether a party is a spectator's. Such a party is `#` and a number, which means nothing once the table has closed.
fn is_spectator(party: &str) -> bool {
    party
        .strip_prefix('#')
        .is_some_and(|number| number.parse::<u64>().is_ok())
}

impl Board {
    /// The game as it stands, to be kept.
    pub fn saved(&self, host_seat: Option<String>) -> Saved {
        let keys: BTreeSet<&str> = self.play.pieces().map(|(_, piece)| &*piece.card).collect();
        let cards = keys
            .into_iter()
            .map(|key| (key.to_owned(), self.face(key).clone()));
        let mut names = self.names.clone();
        names.retain(|party, _| !is_spectator(party));
        Saved {
            format: 1,
            chosen_seats: self.kit.chosen_seats,
            now: self.now(),
            play: self.play.clone(),
            cards: cards.collect(),
            names,
            host_seat,
            bots: BTreeMap::new(),
            log: self.log.clone(),
            script_lines: self.script_lines.clone(),
        }
    }

    /// Puts a saved game on the board. The players' names and the log stay as they are.
    pub(crate) fn restore(&mut self, saved: Saved) {
        self.update_playtest();
        let serial = self.play.serial.max(saved.play.serial);
        self.play = Play {
            serial,
            ..saved.play
        };
        self.script_lines = saved.script_lines;
        for (key, mut face) in saved.cards {
            if !self.kit.faces.contains_key(&key) {
                // A back that the rest of the deck does not have any more would mark the card.
                face.back.hash.clear();
                self.retired.entry(key).or_insert(face);
            }
        }
        self.resume_countdowns(saved.now);
        self.match_retired_backs();
        self.fit_to_kit();
        self.disguise_hidden_cards();
        self.recorded = self.tally();
    }

    /// Puts a copy of the game that was made at the time `then` back on the board.
    pub(crate) fn return_to(&mut self, play: Play, then: u64) {
        let is_same_deal = play.game == self.play.game;
        self.update_playtest();
        self.play = Play {
            serial: self.play.serial,
            ..play
        };
        if !is_same_deal {
            self.recorded = self.tally();
        }
        self.resume_countdowns(then);
        self.fit_to_kit();
        self.disguise_hidden_cards();
    }

    /// Goes on with the same game under a new kit, and gives the old kit.
    pub(crate) fn replace_kit(&mut self, kit: Kit) -> Arc<Kit> {
        self.update_playtest();
        let old = std::mem::replace(&mut self.kit, Arc::new(kit));
        for (key, face) in &old.faces {
            if !self.kit.faces.contains_key(key) {
                self.retired.insert(key.clone(), face.clone());
            }
        }
        self.retired
            .retain(|key, _| !self.kit.faces.contains_key(key));
        self.match_retired_backs();
        self.fit_to_kit();
        old
    }

    fn resume_countdowns(&mut self, then: u64) {
        let now = self.now();
        self.hud_mut().resume_countdowns(then, now);
    }

    /// Gives each deleted card a back that its deck still uses, so that it does not stand out.
    fn match_retired_backs(&mut self) {
        for retired in self.retired.values_mut() {
            let mut same_deck = self
                .kit
                .faces
                .values()
                .filter(|face| face.deck == retired.deck);
            let is_back_in_use = same_deck.clone().any(|face| face.back == retired.back);
            if !is_back_in_use && let Some(first) = same_deck.next() {
                retired.back = first.back.clone();
            }
        }
    }

    /// Makes a game that began under another kit fit this one. The cards of a zone that is gone are laid on the felt.
    fn fit_to_kit(&mut self) {
        let kit = self.kit.clone();
        let setup = &kit.setup;
        let holds_cards = |id: &str| setup.zone(id).is_some_and(|zone| zone.shape != Shape::Area);
        let mut homeless: Vec<_> = self
            .play
            .piles
            .extract_if(.., |id, _| !is_loose(id) && !holds_cards(id))
            .collect();
        homeless.retain(|(_, pile)| !pile.cards.is_empty());
        let left_edge = -setup.felt().width / 2.0;
        for (index, (_, pile)) in homeless.iter().enumerate() {
            let x = left_edge + (index + 1) as f32 * setup.card.width * 1.2;
            self.play
                .add_loose(setup.on_felt(Point::new(x, 0.0)), pile.cards.clone());
        }
        for zone in &setup.zones {
            self.play.piles.entry(zone.id.as_str().into()).or_default();
        }
        kit.hud.write_defaults(self.hud_mut(), &setup.seat_ids());
    }

    /// Renews the handles of all hidden cards. After a step back in time, viewers have seen some of those cards' faces.
    fn disguise_hidden_cards(&mut self) {
        self.looks.clear();
        self.play.change(
            |piece| !piece.up,
            |piece| piece.disguise(self.handles.next_u64()),
        );
    }
}
