//! One deck's cards in one edition.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use overhand_project::settings::Settings;
use overhand_template::{Datum, Fields};
use rayon::prelude::*;

use crate::assets::Files;
use crate::deck::Deck;
use crate::model::{Card, Effects, Genre, Modeler, Parts};

/// A deck's cards in this edition.
pub struct Pile {
    /// The rows that the cards are made of.
    pub deck: Deck,
    /// The cards that are in the deck, in the sheet's order.
    pub cards: Vec<Card>,
    /// The cards that the deck's `where` leaves out. They can still be backs.
    pub filtered_out: Vec<Card>,
    /// The rows that are named as backs, by the id that they are named by.
    pub backs: HashMap<String, usize>,
    /// The positions of the cards that the job is for.
    pub wanted: Vec<usize>,
    /// Whether the job is for this deck at all.
    pub is_wanted: bool,
    /// What a bare sheet's deck is of, which chooses its theme. A game's decks have the themes that the game names.
    pub genre: Option<Genre>,
    /// Whether any of its cards is taller than it is wide, once that has been asked.
    pub(crate) has_upright_cards: OnceLock<bool>,
    /// The lasting key of each row of the deck.
    keys: Vec<String>,
    /// In another language, each row as the game's own language has it, which is what conditions test.
    pub(super) untranslated: BTreeMap<usize, Fields>,
    pub(super) parts: Parts,
    /// What templates read as `deck`.
    pub(super) context: Datum,
}

impl Pile {
    /// Whether a card has an answer for its back.
    pub(crate) fn has_answer(&self, card: &Card) -> bool {
        self.parts.has_answer(card, &self.deck)
    }

    pub(super) fn new(
        deck: Deck,
        mut cards: Vec<Card>,
        settings: &Settings,
        language: &str,
    ) -> Self {
        let mut keys = vec![String::new(); deck.table.rows.len()];
        let mut backs = HashMap::new();
        for card in &cards {
            let Some(identity) = deck.identities.get(card.row) else {
                keys[card.row] = card
                    .proxy_key(&deck)
                    .map_or_else(|| format!("{}/{}", deck.id, card.id), str::to_owned);
                continue;
            };
            keys[card.row] = format!("{}/{}", deck.lasting.key, identity.key);
            if let Some(id) = &identity.back_id {
                backs.insert(id.clone(), card.row);
            }
        }
        // The rows that are not printed were added last, and go back to their places.
        if deck
            .identities
            .last()
            .is_some_and(|identity| identity.is_left_out)
        {
            cards.sort_by_key(|card| deck.table.rows[card.row].line());
        }
        let mut pile = Self {
            parts: Parts::new(&deck, settings.layout("labels"), language),
            deck,
            cards,
            filtered_out: Vec::new(),
            backs,
            wanted: Vec::new(),
            is_wanted: true,
            genre: None,
            has_upright_cards: OnceLock::new(),
            keys,
            untranslated: BTreeMap::new(),
            context: Datum::default(),
        };
        pile.count_cards();
        pile
    }

    /// Sets what templates read as `deck`.
    pub(super) fn count_cards(&mut self) {
        let printed = self
            .cards
            .iter()
            .filter(|card| !self.is_left_out(card))
            .count();
        let count = printed
            .saturating_add(self.deck.origin.unpacked)
            .to_string();
        self.context = text_fields([
            ("id", &self.deck.id),
            ("name", &self.deck.name),
            ("count", &count),
        ]);
    }

    /// Whether a card is a row that only the studio shows, as it has an error or holds too little.
    pub fn is_left_out(&self, card: &Card) -> bool {
        self.deck
            .identities
            .get(card.row)
            .is_some_and(|identity| identity.is_left_out)
    }

    /// Keeps each card as the game's own language has it.
    pub(super) fn add_untranslated(&mut self, effects: &Effects, files: &Files) {
        if self
            .deck
            .table
            .columns
            .iter()
            .any(|column| column.translates.is_some())
        {
            let modeler = Modeler::new(&self.deck, None, effects, files);
            self.untranslated = self
                .cards
                .par_iter()
                .map(|card| (card.row, modeler.card(card.row).fields))
                .collect();
        }
    }

    /// What a script reads of a card: its fields in the game's own language, so that its rules hold in any other, with
    /// those that are shown under `translated`. A column that has been renamed answers to its earlier keys too.
    pub fn fields_for_scripts(&self, card: &Card) -> Fields {
        let own = self.untranslated.get(&card.row).unwrap_or(&card.fields);
        let mut fields: Vec<(&str, Datum)> = own
            .iter()
            .map(|(key, datum)| (key, datum.clone()))
            .collect();
        if self.untranslated.contains_key(&card.row) && own.get("translated").is_none() {
            fields.push(("translated", card.fields.clone().into()));
        }
        for column in &self.deck.lasting.columns {
            let Some((key, earlier)) = column.keys.split_last() else {
                continue;
            };
            let Some(datum) = own.get("attributes").and_then(|cells| cells.field(key)) else {
                continue;
            };
            for old in earlier.iter().filter(|old| own.get(old).is_none()) {
                fields.push((old, datum.clone()));
            }
        }
        fields.into_iter().collect()
    }

    /// A card's lasting identity, which is unique in the game and outlives renames, edits and sorting.
    pub fn key(&self, card: &Card) -> &str {
        &self.keys[card.row]
    }

    /// The cards that the job is for, to be worked on in parallel.
    pub fn wanted_cards(&self) -> impl IndexedParallelIterator<Item = &Card> {
        self.wanted.par_iter().map(|&at| &self.cards[at])
    }
}

/// An object of texts, as a template reads it.
pub(super) fn text_fields<const N: usize>(pairs: [(&str, &str); N]) -> Datum {
    Fields::from_iter(pairs.map(|(key, text)| (key, Datum::from(text)))).into()
}
