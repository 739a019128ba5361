//! Finds cards with Scryfall's API, trying the most exact way to name each one first.

use std::ops::RangeInclusive;

use overhand_fetch::scryfall::Scryfall;
use overhand_magic::{Query, Search, Snapshot};
use serde_json::{Value, json};

use super::answer::Answer;
use crate::Result;

/// Guessing stops after this many unknown names in a row: the file is then hardly a decklist, and each guess takes
/// half a second.
const MOST_GUESSES: usize = 12;
/// The length of a Scryfall id, which is a UUID.
const ID_LENGTH: usize = 36;
const SET_CODE_LENGTHS: RangeInclusive<usize> = 3..=6;

/// One way to name a card in a request for a collection of cards.
struct Identifier {
    json: Value,
    names_printing: bool,
}

impl Identifier {
    fn of_printing(json: Value) -> Self {
        Self {
            json,
            names_printing: true,
        }
    }

    fn of_name(name: &str) -> Self {
        Self {
            json: json!({ "name": name }),
            names_printing: false,
        }
    }

    /// Scryfall refuses a whole batch if one identifier in it is malformed.
    fn is_well_formed(&self) -> bool {
        let id = self.json["id"].as_str();
        let set = self.json["set"].as_str();
        id.is_none_or(|id| id.len() == ID_LENGTH)
            && set.is_none_or(|set| SET_CODE_LENGTHS.contains(&set.len()))
    }

    /// Whether `card`, the best match so far for `query`, is what this identifier asked for.
    fn accepts(&self, query: &Query, card: &Snapshot) -> bool {
        let is_named_in_its_set =
            self.json["name"].is_string() && self.json["set"].as_str() == Some(&card.set);
        !self.names_printing || query.allows(card) || is_named_in_its_set
    }
}

/// The ways to ask for a card, from the most exact to the least.
fn identifiers(query: &Query) -> Vec<Identifier> {
    let Query {
        name,
        set,
        number,
        id,
        ..
    } = query;
    let mut identifiers = Vec::new();
    if !id.is_empty() {
        identifiers.push(Identifier::of_printing(json!({ "id": id })));
    }
    // Lists give a token the code of its cards' set, to which Scryfall adds a `t`, and need not say that it is a token.
    let mut sets = Vec::new();
    if !set.is_empty() {
        sets = vec![set.clone(), format!("t{set}")];
    }
    if !number.is_empty() {
        for set in &sets {
            let numbered = json!({ "set": set, "collector_number": number });
            identifiers.push(Identifier::of_printing(numbered));
        }
    }
    if query.is_token {
        sets.reverse();
    }
    for set in &sets {
        identifiers.push(Identifier::of_printing(json!({ "name": name, "set": set })));
    }
    if !name.is_empty() {
        identifiers.push(Identifier::of_name(name));
    }
    let front_name = query.front_name();
    if !front_name.is_empty() && front_name != name {
        identifiers.push(Identifier::of_name(front_name));
    }
    identifiers.retain(Identifier::is_well_formed);
    identifiers
}

/// Fills in `answers` as they come, so that a failure keeps those before it.
pub(super) fn look_up(
    api: &Scryfall,
    queries: &[Query],
    answers: &mut [Option<Answer>],
) -> Result<()> {
    let mut batch = Batch {
        api,
        queries,
        answers,
        search: Search::new(queries.to_vec(), Vec::new()),
        received: Vec::new(),
    };
    batch.ask_by_identifiers()?;
    batch.guess_the_rest()
}

/// Queries that are being looked up together.
struct Batch<'a> {
    api: &'a Scryfall,
    queries: &'a [Query],
    answers: &'a mut [Option<Answer>],
    /// Keeps the best match for each query among the cards that Scryfall has sent.
    search: Search,
    /// Every card that an identifier brought, whether or not its name matched a query.
    received: Vec<Snapshot>,
}

impl Batch<'_> {
    /// Asks in rounds. Each round is one request, with the next identifier of every query that has no answer yet.
    fn ask_by_identifiers(&mut self) -> Result<()> {
        let all_identifiers: Vec<Vec<Identifier>> = self.queries.iter().map(identifiers).collect();
        for round in 0.. {
            let mut asked = Vec::new();
            let mut request = Vec::new();
            for (index, identifiers) in all_identifiers.iter().enumerate() {
                if self.answers[index].is_none()
                    && let Some(identifier) = identifiers.get(round)
                {
                    asked.push(index);
                    request.push(identifier.json.clone());
                }
            }
            if asked.is_empty() {
                break;
            }
            let cards = self.api.collection(&request)?;
            offer(&mut self.search, &cards);
            self.received.extend(cards.iter().map(Snapshot::new));
            for index in asked {
                self.answer_if_found(index, &all_identifiers[index][round])?;
            }
        }
        Ok(())
    }

    fn answer_if_found(&mut self, index: usize, identifier: &Identifier) -> Result<()> {
        let query = &self.queries[index];
        let Some(card) = self.search.found(index) else {
            return Ok(());
        };
        if !identifier.accepts(query, &card) {
            return Ok(());
        }
        if !identifier.names_printing && may_be_a_namesake(query, &card) {
            let exact_name = format!("!\"{}\"", query.name.replace('"', ""));
            let namesakes = self.api.search(&exact_name).unwrap_or_default();
            offer(&mut self.search, &namesakes);
        }
        let best = self.search.found(index).unwrap_or(card);
        self.answers[index] = Some(answer_with_pictures(self.api, best)?);
        Ok(())
    }

    /// Asks for the nearest name to each query that no identifier found.
    fn guess_the_rest(&mut self) -> Result<()> {
        let mut misses_in_a_row = 0;
        for (index, query) in self.queries.iter().enumerate() {
            if self.answers[index].is_some() {
                continue;
            }
            let mut nearest = None;
            if misses_in_a_row < MOST_GUESSES {
                nearest = self.api.named(&query.name)?;
            }
            offer(&mut self.search, nearest.as_slice());
            let nearest_name = nearest.map(|card| Snapshot::new(&card).name);
            let card = self
                .numbered_printing(query, nearest_name.as_deref())
                .or_else(|| self.search.found(index));
            let answer = if let Some(card) = card {
                misses_in_a_row = 0;
                answer_with_pictures(self.api, card)?
            } else {
                misses_in_a_row += 1;
                Answer::Unknown(nearest_name.or_else(|| self.search.suggestion(index)))
            };
            self.answers[index] = Some(answer);
        }
        Ok(())
    }

    /// The printing that a query gives by its number, if it has the name that Scryfall guessed. This finds the cards
    /// of a list whose names are in another language.
    fn numbered_printing(&self, query: &Query, guessed_name: Option<&str>) -> Option<Snapshot> {
        if query.number.is_empty() {
            return None;
        }
        let name = guessed_name?;
        self.received
            .iter()
            .find(|card| query.allows(card) && card.name == name)
            .cloned()
    }
}

/// One name can belong to a card, to half of a split card and to a token, and Scryfall may have sent the wrong one.
fn may_be_a_namesake(query: &Query, card: &Snapshot) -> bool {
    card.is_token() != query.is_token || (card.layout == "split" && query.is_half_of(card))
}

/// Lets a search consider these cards.
fn offer(search: &mut Search, cards: &[Value]) {
    for card in cards {
        // A card that cannot be read is simply no match.
        search.offer(card.to_string().as_bytes()).ok();
    }
}

/// A translated printing that Scryfall has no scan of gets the pictures of the same printing in English.
fn answer_with_pictures(api: &Scryfall, mut card: Snapshot) -> Result<Answer> {
    let is_translated = !card.printings.is_empty();
    if is_translated
        && card.images().next().is_none()
        && let Some(english) = api.printing(&card.set, &card.collector_number, "en")?
    {
        card.borrow_pictures(&Snapshot::new(&english));
    }
    Ok(Answer::Found(Box::new(card)))
}

/// Gives a card its words in a language: those of the same printing if it has the rules, or else those of any other.
pub(super) fn translate(api: &Scryfall, card: &mut Snapshot, language: &'static str) -> Result<()> {
    let mut search = Search::new(vec![card.query()], vec![language]);
    let same_printing = api.printing(&card.set, &card.collector_number, language)?;
    offer(&mut search, same_printing.as_slice());

    let has_rules = search
        .found(0)
        .is_some_and(|found| found.has_rules_in(language));
    if !has_rules {
        let printings = api.search(&format!("oracleid:{} lang:{language}", card.oracle_id))?;
        offer(&mut search, &printings);
    }

    // An empty entry records that the card was never printed in the language, so that it is not asked for again.
    let words = search
        .found(0)
        .and_then(|mut found| found.printings.remove(language))
        .unwrap_or_default();
    card.printings.insert(language.to_owned(), words);
    Ok(())
}
