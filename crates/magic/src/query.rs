//! A card as a decklist names it, and whether a snapshot is the card that is meant.

use std::collections::BTreeSet;

use crate::Snapshot;
use crate::names::{fold, with_single_spaces};

const BASIC_LANDS: [&str; 6] = ["plains", "island", "swamp", "mountain", "forest", "wastes"];

/// A card as a list names it. What the list does not say is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Query {
    /// The name of the card, or of one of its faces.
    pub name: String,
    /// The code of its set, in lower case.
    pub set: String,
    /// Its collector's number in that set.
    pub number: String,
    /// Scryfall's id for the printing.
    pub id: String,
    /// Whether a token is meant, rather than a card of the same name.
    pub is_token: bool,
}

/// How well a card answers a [`Query`]. The greater is the better, and the earlier fields count most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Closeness {
    /// Whether an earlier look-up of the same query gave this card.
    is_remembered: bool,
    /// Whether it is a token just if a token is wanted.
    is_same_kind: bool,
    /// Whether the query gives its whole name, and not only one face's.
    is_named_in_full: bool,
}

impl Query {
    /// Makes a query for a card that is no token, with its spaces and case tidied.
    pub fn new(name: &str, set: &str, number: &str, id: &str) -> Self {
        let set = match &*with_single_spaces(set).to_lowercase() {
            // Arena has codes of its own for these two sets.
            "dar" => "dom".to_owned(),
            "conf" => "con".to_owned(),
            other => other.to_owned(),
        };
        Self {
            name: with_single_spaces(name),
            set,
            number: with_single_spaces(number),
            id: with_single_spaces(id).to_lowercase(),
            is_token: false,
        }
    }

    /// A key that is the same for all lines that ask for the same card in the same way.
    pub fn key(&self) -> String {
        format!(
            "{}|{}|{}|{}|{}",
            fold(&self.name),
            self.set,
            self.number.to_lowercase(),
            self.id,
            self.is_token
        )
    }

    /// A key for its name, which is among the [`Snapshot::keys`] of each card that it may mean.
    pub fn name_key(&self) -> String {
        fold(&self.name)
    }

    /// A key that is the same for any printing of a card, whether it is named in full or by its front.
    pub fn card_key(&self) -> String {
        fold(self.front_name())
    }

    /// Whether it names a basic land, snow-covered or not.
    pub fn is_basic_land(&self) -> bool {
        let name = self.name_key();
        BASIC_LANDS.contains(&name.strip_prefix("snowcovered").unwrap_or(&name))
    }

    /// Whether it calls a card that it found by something other than its whole name, such as one face's.
    pub fn is_half_of(&self, card: &Snapshot) -> bool {
        fold(&card.name) != self.name_key()
    }

    /// How well a card that has its name answers it, if at all.
    pub fn is_answered_by(&self, card: &Snapshot) -> Option<Closeness> {
        let is_remembered = card.answers.contains(&self.key());
        if !is_remembered && !self.matches_exactly(card) {
            return None;
        }
        Some(Closeness {
            is_remembered,
            is_same_kind: card.is_token() == self.is_token,
            is_named_in_full: !self.is_half_of(card),
        })
    }

    /// Whether a card that has its name is one that it means, so that no look-up is needed.
    fn matches_exactly(&self, card: &Snapshot) -> bool {
        let names_printing = !self.id.is_empty() || !self.number.is_empty();
        self.allows(card) && (names_printing || card.is_token() == self.is_token)
    }

    /// Whether it says nothing that tells against this printing.
    pub fn allows(&self, card: &Snapshot) -> bool {
        if self.id == card.id {
            return true;
        }
        // Another id rules the printing out, unless a collector's number says which one is meant.
        if !self.id.is_empty() && self.number.is_empty() {
            return false;
        }
        let set_fits = self.set.is_empty() || self.is_of_set(&card.set, card.is_token());
        let number_fits =
            self.number.is_empty() || self.number.eq_ignore_ascii_case(&card.collector_number);
        set_fits && number_fits
    }

    /// Whether it names the set with this code. Lists give a token the code of its cards' set, to which Scryfall adds a
    /// `t`.
    pub(crate) fn is_of_set(&self, code: &str, is_token: bool) -> bool {
        self.set.eq_ignore_ascii_case(code)
            || (is_token && code.strip_prefix('t') == Some(&self.set))
    }

    /// The name of its first face, which is what Scryfall knows a card by.
    pub fn front_name(&self) -> &str {
        self.name.split('/').next().unwrap_or_default().trim()
    }
}

impl Snapshot {
    /// The query that finds this very printing.
    pub fn query(&self) -> Query {
        Query::new(&self.name, &self.set, &self.collector_number, &self.id)
    }

    /// The tokens, emblems and dungeons that it makes. A token makes none: its record names the other tokens of the
    /// cards that make it.
    pub fn tokens(&self) -> impl Iterator<Item = Query> {
        let mut tokens = Vec::new();
        if !self.is_token() {
            for mut query in self.related_as("token") {
                query.is_token = true;
                tokens.push(query);
            }
        }
        tokens.into_iter()
    }

    /// The card that it melds into, if it melds.
    pub fn meld_result(&self) -> Option<Query> {
        if self.layout != "meld" {
            return None;
        }
        self.related_as("meld_result").next()
    }

    fn related_as(&self, kind: &'static str) -> impl Iterator<Item = Query> {
        self.related
            .iter()
            .filter(move |part| part.kind == kind)
            .map(|part| Query::new(&part.name, "", "", &part.id))
    }

    /// Each name that a list may call it by, as [`Query::name_key`] has it.
    pub fn keys(&self) -> BTreeSet<String> {
        let mut keys = BTreeSet::from([fold(&self.name)]);
        for face in &self.faces {
            keys.insert(fold(&face.name));
        }
        for face in self.printings.values().flatten() {
            keys.insert(fold(&face.name));
        }
        for answered in &self.answers {
            let name = answered.split('|').next().unwrap_or_default();
            keys.insert(fold(name));
        }
        keys
    }

    /// A copy of the card as the answer to `query`. If it is no exact match, the copy remembers the query.
    pub fn answering(&self, query: &Query) -> Self {
        let mut card = self.clone();
        if !query.matches_exactly(self) || !self.keys().contains(&query.name_key()) {
            card.answers.push(query.key());
        }
        card
    }
}
