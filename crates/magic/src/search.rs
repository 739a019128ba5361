//! Picks, from any number of cards shown to it one by one, the one that each line of a list means.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use overhand_problem::closest;
use serde::Deserialize;
use serde_json::Value;

use crate::names::fold;
use crate::scryfall::oracle_id;
use crate::snapshot::{Printed, is_extra};
use crate::{Query, Snapshot};

/// How many names are kept for suggestions, which is twice as many as there are cards.
const MAX_NAMES: usize = 100_000;
const MAX_NAME_BYTES: usize = 200;

/// As much of a card, or of one of its faces, as it takes to tell whether it is wanted.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CardNames {
    id: String,
    name: String,
    printed_name: Option<String>,
    flavor_name: Option<String>,
    card_faces: Option<Vec<CardNames>>,
}

impl CardNames {
    fn faces(&self) -> &[Self] {
        self.card_faces.as_deref().unwrap_or_default()
    }

    fn with_faces(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.faces())
    }
}

/// What a query named a card by, from the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum NamedBy {
    TranslatedOrFlavorName,
    FaceName,
    NameOrId,
}

/// A query that a card may be the answer to.
struct Match {
    /// Its position among the search's queries.
    query: usize,
    named_by: NamedBy,
}

/// How good a printing is as the answer to a query. The greater is the better, and the earlier fields count most.
#[derive(Clone, PartialEq, PartialOrd)]
struct Merit {
    /// For a card, whether it has the query's id. For a translation, whether it has any rules.
    is_preferred: bool,
    has_set_and_number: bool,
    /// Whether it is a token just if a token is wanted.
    is_same_kind: bool,
    named_by: NamedBy,
    is_in_set: bool,
    is_english: bool,
    is_ordinary: bool,
    has_border: bool,
    released_at: String,
    /// The id settles ties, so that the order of the cards does not matter.
    id: String,
}

impl Merit {
    fn new(query: &Query, named_by: NamedBy, card: &Value) -> Self {
        let text = |key: &str| card[key].as_str().unwrap_or_default();
        let is_token = is_extra(text("layout"));
        let is_in_set = query.is_of_set(text("set"), is_token);
        let is_special = ["digital", "promo", "full_art", "textless"]
            .iter()
            .any(|key| card[key] == true)
            || ["funny", "memorabilia", "box", "masterpiece"].contains(&text("set_type"))
            || text("layout") == "reversible_card";
        Self {
            is_preferred: text("id") == query.id,
            has_set_and_number: (is_in_set || query.set.is_empty() && !query.number.is_empty())
                && text("collector_number").eq_ignore_ascii_case(&query.number),
            is_same_kind: is_token == query.is_token,
            named_by,
            is_in_set,
            is_english: text("lang") == "en",
            is_ordinary: !is_special,
            has_border: text("border_color") != "borderless",
            released_at: text("released_at").to_owned(),
            id: text("id").to_owned(),
        }
    }
}

/// The best of its kind that has been seen so far.
#[derive(Clone)]
struct Best<T> {
    merit: Merit,
    value: T,
}

/// A look for several cards at once, among cards that are offered one by one.
pub struct Search {
    queries: Vec<Query>,
    languages: Vec<&'static str>,
    /// Positions in `queries`, by folded name and by id.
    wanted: HashMap<String, Vec<usize>>,
    /// The best card for each query.
    cards: Vec<Option<Best<Snapshot>>>,
    /// The best translated faces, by the card's Oracle id and then by language.
    translations: BTreeMap<String, BTreeMap<String, Best<Vec<Printed>>>>,
    /// The names of the cards that were offered, for suggestions.
    names: BTreeSet<String>,
}

impl Search {
    /// Starts to look for `queries`, and for their words in each of `languages`.
    pub fn new(queries: Vec<Query>, languages: Vec<&'static str>) -> Self {
        let mut wanted = HashMap::<_, Vec<_>>::new();
        for (at, query) in queries.iter().enumerate() {
            for key in [fold(&query.name), query.id.clone()] {
                if !key.is_empty() {
                    wanted.entry(key).or_default().push(at);
                }
            }
        }
        Self {
            cards: vec![None; queries.len()],
            queries,
            languages,
            wanted,
            translations: BTreeMap::new(),
            names: BTreeSet::new(),
        }
    }

    /// Considers one of Scryfall's card objects. Only its names are parsed, unless a query may mean it.
    pub fn offer(&mut self, json: &[u8]) -> serde_json::Result<()> {
        let names: CardNames = serde_json::from_slice(json)?;
        for CardNames { name, .. } in names.with_faces() {
            if self.names.len() < MAX_NAMES
                && name.len() < MAX_NAME_BYTES
                && !self.names.contains(name)
            {
                self.names.insert(name.clone());
            }
        }
        let matches = self.matches(&names);
        if matches.is_empty() {
            return Ok(());
        }
        let card: Value = serde_json::from_slice(json)?;
        for Match { query, named_by } in matches {
            let merit = Merit::new(&self.queries[query], named_by, &card);
            self.offer_translation(&card, &merit);
            let best = &mut self.cards[query];
            if best.as_ref().is_none_or(|best| merit > best.merit) {
                *best = Some(Best {
                    merit,
                    value: Snapshot::new(&card),
                });
            }
        }
        Ok(())
    }

    /// The queries that give any of a card's names, or its id.
    fn matches(&self, card: &CardNames) -> Vec<Match> {
        let mut matches = Vec::new();
        let mut add = |key: &str, named_by: NamedBy| {
            for &query in self.wanted.get(key).into_iter().flatten() {
                matches.push(Match { query, named_by });
            }
        };
        add(&fold(&card.name), NamedBy::NameOrId);
        for face in card.faces() {
            add(&fold(&face.name), NamedBy::FaceName);
        }
        for face in card.with_faces() {
            for name in face.printed_name.iter().chain(&face.flavor_name) {
                add(&fold(name), NamedBy::TranslatedOrFlavorName);
            }
        }
        add(&card.id, NamedBy::NameOrId);
        matches
    }

    /// Keeps a card's words, if it is in a wanted language and is the best printing in that so far.
    fn offer_translation(&mut self, card: &Value, merit: &Merit) {
        let Some(language) = card["lang"].as_str() else {
            return;
        };
        if !self.languages.contains(&language) {
            return;
        }
        let faces = Snapshot::new(card).printed(language);
        // Scryfall has the pictures of many printings without their words, so having words counts most.
        let merit = Merit {
            is_preferred: faces.iter().any(|face| !face.text.is_empty()),
            ..merit.clone()
        };
        let by_language = self.translations.entry(oracle_id(card)).or_default();
        if by_language
            .get(language)
            .is_none_or(|best| merit > best.merit)
        {
            by_language.insert(
                language.to_owned(),
                Best {
                    merit,
                    value: faces,
                },
            );
        }
    }

    /// The best card so far for the query at a position, with the translations that have been seen of it.
    pub fn found(&self, at: usize) -> Option<Snapshot> {
        let mut card = self.cards[at].as_ref()?.value.clone();
        if let Some(by_language) = self.translations.get(&card.oracle_id) {
            for (language, best) in by_language {
                card.printings.insert(language.clone(), best.value.clone());
            }
        }
        Some(card)
    }

    /// The name seen that is most like that of the query at a position, or else one that starts with it.
    pub fn suggestion(&self, at: usize) -> Option<String> {
        let typed = &self.queries[at].name;
        if let Some(name) = closest(typed, self.names.iter().map(String::as_str)) {
            return Some(name.to_owned());
        }
        let start = fold(typed);
        if start.len() <= 3 {
            return None;
        }
        self.names
            .iter()
            .find(|name| fold(name).starts_with(&start))
            .cloned()
    }
}
