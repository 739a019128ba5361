//! Picks, from any number of cards shown to it one by one, the one that each line of a list means.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use overhand_problem::closest;
use serde::Deserialize;
use serde_json::Value;

use crate::Snapshot;
use crate::decklist::is_space;
use crate::snapshot::{Printed, is_extra, oracle_id};

/// Twice as many as there are cards.
const MOST_NAMES: usize = 100_000;

/// A card as a list names it. What the list does not say is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Query {
    pub name: String,
    pub set: String,
    pub number: String,
    /// Scryfall's.
    pub id: String,
    pub is_token: bool,
}

/// The same for any case, accents, apostrophes and spelling of `//`.
pub(crate) fn fold(name: &str) -> String {
    let ascii = if name.is_ascii() {
        name.into()
    } else {
        std::borrow::Cow::from(deunicode::deunicode(name))
    };
    let letters: String = ascii
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|c| c.to_ascii_lowercase())
        .collect();
    if letters.is_empty() {
        name.trim().to_owned()
    } else {
        letters
    }
}

impl Query {
    pub fn new(name: &str, set: &str, number: &str, id: &str) -> Self {
        let tidy = |text: &str| {
            text.split(is_space)
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let set = match &*tidy(set).to_lowercase() {
            // Arena's own codes.
            "dar" => "dom".to_owned(),
            "conf" => "con".to_owned(),
            other => other.to_owned(),
        };
        Self {
            name: tidy(name),
            set,
            number: tidy(number),
            id: tidy(id).to_lowercase(),
            is_token: false,
        }
    }

    /// The same for lines that ask for the same card.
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

    /// One of the [`Snapshot::keys`] of the cards that it may mean.
    pub fn name_key(&self) -> String {
        fold(&self.name)
    }

    /// The same for any printing of a card, named whole or by its front.
    pub fn card_key(&self) -> String {
        fold(self.front_name())
    }

    pub fn is_basic_land(&self) -> bool {
        let name = self.name_key();
        let lands = ["plains", "island", "swamp", "mountain", "forest", "wastes"];
        lands.contains(&name.strip_prefix("snowcovered").unwrap_or(&name))
    }

    pub fn is_half_of(&self, card: &Snapshot) -> bool {
        fold(&card.name) != self.name_key()
    }

    /// How well a card that has its name answers it, if at all. The greater is the better.
    pub fn is_answered_by(&self, card: &Snapshot) -> Option<[bool; 3]> {
        let is_remembered = card.answers.contains(&self.key());
        (is_remembered || self.is_plainly(card)).then(|| {
            [
                is_remembered,
                card.is_token() == self.is_token,
                !self.is_half_of(card),
            ]
        })
    }

    /// Whether the card is one that it means, with no need to look.
    pub(crate) fn is_plainly(&self, card: &Snapshot) -> bool {
        let names_printing = !self.id.is_empty() || !self.number.is_empty();
        self.allows(card) && (names_printing || card.is_token() == self.is_token)
    }

    /// Whether it says nothing that tells against this printing.
    pub fn allows(&self, card: &Snapshot) -> bool {
        let fits = |wanted: &str, own: &str| wanted.is_empty() || wanted.eq_ignore_ascii_case(own);
        self.id == card.id
            || (self.id.is_empty() || !self.number.is_empty())
                && (self.set.is_empty() || self.is_of_set(&card.set, card.is_token()))
                && fits(&self.number, &card.collector_number)
    }

    /// Lists give a token the code of its cards' set, to which Scryfall adds a `t`.
    fn is_of_set(&self, code: &str, is_token: bool) -> bool {
        self.set.eq_ignore_ascii_case(code) || is_token && code.strip_prefix('t') == Some(&self.set)
    }

    /// The name of its first face, which is what Scryfall knows a card by.
    pub fn front_name(&self) -> &str {
        self.name.split('/').next().unwrap_or_default().trim()
    }
}

/// As much of a card as it takes to tell whether it is wanted.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    id: String,
    name: String,
    printed_name: Option<String>,
    flavor_name: Option<String>,
    card_faces: Option<Vec<Head>>,
}

/// The greater is the better printing.
type Merit = ([bool; 3], u8, [bool; 4], String, String);

pub struct Search {
    queries: Vec<Query>,
    languages: Vec<&'static str>,
    /// Positions in `queries`, by folded name and by id.
    wanted: HashMap<String, Vec<usize>>,
    best: Vec<Option<(Merit, Snapshot)>>,
    /// By the card's Oracle id and the language.
    printings: BTreeMap<(String, String), (Merit, Vec<Printed>)>,
    names: BTreeSet<String>,
}

impl Search {
    pub fn new(queries: Vec<Query>, languages: Vec<&'static str>) -> Self {
        let mut wanted = HashMap::<_, Vec<_>>::new();
        for (at, query) in queries.iter().enumerate() {
            [fold(&query.name), query.id.clone()]
                .into_iter()
                .filter(|key| !key.is_empty())
                .for_each(|key| wanted.entry(key).or_default().push(at));
        }
        Self {
            best: vec![None; queries.len()],
            queries,
            languages,
            wanted,
            printings: BTreeMap::new(),
            names: BTreeSet::new(),
        }
    }

    /// Takes one card object.
    pub fn offer(&mut self, json: &[u8]) -> serde_json::Result<()> {
        let head: Head = serde_json::from_slice(json)?;
        let faces = || head.card_faces.iter().flatten();
        let others = [&head]
            .into_iter()
            .chain(faces())
            .flat_map(|face| face.printed_name.iter().chain(&face.flavor_name));
        let names = [(&head.name, 3)]
            .into_iter()
            .chain(faces().map(|face| (&face.name, 2)))
            .chain(others.map(|name| (name, 1)));
        let keys = names
            .map(|(name, rank)| (fold(name), rank))
            .chain([(head.id.clone(), 3)]);
        let matches: Vec<(usize, u8)> = keys
            .flat_map(|(key, rank)| {
                self.wanted
                    .get(&key)
                    .into_iter()
                    .flatten()
                    .map(move |&at| (at, rank))
            })
            .collect();
        for name in [&head].into_iter().chain(faces()).map(|face| &face.name) {
            if self.names.len() < MOST_NAMES && name.len() < 200 && !self.names.contains(name) {
                self.names.insert(name.clone());
            }
        }
        if matches.is_empty() {
            return Ok(());
        }
        let card: Value = serde_json::from_slice(json)?;
        for (at, rank) in matches {
            let merit = merit(&self.queries[at], rank, &card);
            if let Some(language) = card["lang"]
                .as_str()
                .filter(|language| self.languages.contains(language))
            {
                // Scryfall has the picture of many a printing, but not its words.
                let faces = Snapshot::new(&card).printed(language);
                let mut merit = merit.clone();
                merit.0[0] = faces.iter().any(|face| !face.text.is_empty());
                let key = (oracle_id(&card), language.to_owned());
                if self
                    .printings
                    .get(&key)
                    .is_none_or(|(known, _)| merit > *known)
                {
                    self.printings.insert(key, (merit, faces));
                }
            }
            if self.best[at]
                .as_ref()
                .is_none_or(|(known, _)| merit > *known)
            {
                self.best[at] = Some((merit, Snapshot::new(&card)));
            }
        }
        Ok(())
    }

    /// The best so far, with the printings seen of it.
    pub fn found(&self, at: usize) -> Option<Snapshot> {
        let mut card = self.best[at].as_ref()?.1.clone();
        for language in self.languages.iter().map(|code| code.to_string()) {
            if let Some((_, faces)) = self
                .printings
                .get(&(card.oracle_id.clone(), language.clone()))
            {
                card.printings.insert(language, faces.clone());
            }
        }
        Some(card)
    }

    /// The name seen that is most like the one that was not found.
    pub fn suggestion(&self, at: usize) -> Option<String> {
        let (typed, names) = (&self.queries[at].name, || {
            self.names.iter().map(String::as_str)
        });
        let start = fold(typed);
        closest(typed, names())
            .or_else(|| names().find(|name| start.len() > 3 && fold(name).starts_with(&start)))
            .map(str::to_owned)
    }
}

fn merit(query: &Query, rank: u8, card: &Value) -> Merit {
    let text = |key: &str| card[key].as_str().unwrap_or_default();
    let is_in_set = query.is_of_set(text("set"), is_extra(text("layout")));
    let is_printing = is_in_set && text("collector_number").eq_ignore_ascii_case(&query.number);
    let is_odd = ["digital", "promo", "full_art", "textless"]
        .iter()
        .any(|key| card[key] == true)
        || ["funny", "memorabilia", "box", "masterpiece"].contains(&text("set_type"))
        || text("layout") == "reversible_card";
    (
        [
            text("id") == query.id,
            is_printing,
            is_extra(text("layout")) == query.is_token,
        ],
        rank,
        [
            is_in_set,
            text("lang") == "en",
            !is_odd,
            text("border_color") != "borderless",
        ],
        text("released_at").to_owned(),
        text("id").to_owned(),
    )
}
