//! Decides which cards are in each deck, and which of those a job is for.

use std::collections::{BTreeSet, HashSet};

use overhand_problem::{Kind, Place, Problem};
use overhand_project::{Request, names};
use overhand_template::Condition;
use rayon::prelude::*;

use super::{Amounts, DeckCard, Game, Pile};
use crate::{Result, messages};

/// What came of testing every card of a pile.
#[derive(Default)]
struct Tested {
    /// Whether each card passes.
    passes: Vec<bool>,
    /// A warning, if the test read a column that the cards lack.
    unknown_column: Option<Problem>,
}

impl Game {
    fn test(&self, pile: &Pile, condition: &Condition) -> Result<Tested> {
        let cards = pile.cards.par_iter();
        let results: Vec<_> = cards
            .map(|card| condition.test(&self.model(pile, card, &[]), self.read_log()))
            .collect();
        let mut tested = Tested::default();
        for result in results {
            let (passes, unknown_column) = result?;
            tested.passes.push(passes);
            if tested.unknown_column.is_none() {
                tested.unknown_column = unknown_column;
            }
        }
        Ok(tested)
    }

    /// Takes out of each deck the cards that fail its `where`. No card passes a test that cannot be worked out.
    pub(super) fn apply_deck_filters(&mut self, problems: &mut Vec<Problem>) {
        for at in 0..self.piles.len() {
            let pile = &self.piles[at];
            let Some(filter) = &pile.deck.settings.filter else {
                continue;
            };
            let condition = Condition::new(&filter.text, filter.place.clone());
            let tested = match condition.and_then(|condition| self.test(pile, &condition)) {
                Ok(tested) => tested,
                Err(problem) => {
                    problems.push(problem);
                    Tested::default()
                }
            };
            if let Some(problem) = tested.unknown_column {
                problems.push(problem);
            }
            let pile = &mut self.piles[at];
            for (position, card) in std::mem::take(&mut pile.cards).into_iter().enumerate() {
                if tested.passes.get(position) == Some(&true) || pile.is_left_out(&card) {
                    pile.cards.push(card);
                } else {
                    pile.filtered_out.push(card);
                }
            }
            pile.count_cards();
        }
    }

    /// Applies `--sheet`, `--only` and `--where`.
    pub(super) fn select(&mut self, request: &Request, problems: &mut Vec<Problem>) -> Result<()> {
        if !request.decks.is_empty() && !self.piles.is_empty() {
            self.select_decks(&request.decks, problems)?;
        }
        self.select_by_name(request);
        if let Some(filter) = &request.filter {
            self.select_by_test(filter, problems)?;
        }
        if !self.piles.is_empty() {
            self.report_unknown_ids(&request.only, problems);
        }
        Ok(())
    }

    /// Wants only the decks with these names, and drops the problems of the other worksheets.
    fn select_decks(&mut self, wanted: &[String], problems: &mut Vec<Problem>) -> Result<()> {
        for name in wanted {
            if !self.piles.iter().any(|pile| pile.deck.is_called(name)) {
                return Err(Problem::error(
                    Kind::UnknownSheet,
                    messages::no_deck_or_worksheet(name),
                )
                .among(name, self.piles.iter().map(|pile| &*pile.deck.id))
                .at(Place::file("--sheet")));
            }
        }
        let mut worksheets = Vec::new();
        for pile in &mut self.piles {
            pile.is_wanted = wanted.iter().any(|name| pile.deck.is_called(name));
            if pile.is_wanted {
                worksheets.push(pile.deck.table.place.worksheet.clone());
            }
        }
        problems.retain(|problem| match &problem.place {
            Some(place) => place.worksheet.is_none() || worksheets.contains(&place.worksheet),
            None => true,
        });
        Ok(())
    }

    /// Wants the cards that the request names by id or by key, or all if it names none.
    fn select_by_name(&mut self, request: &Request) {
        let mut ids = HashSet::new();
        for id in &request.only {
            ids.insert(id.trim().to_lowercase());
            ids.insert(names::slug(id));
        }
        let keys: BTreeSet<&str> = request.keys.iter().map(String::as_str).collect();
        for pile in self.piles.iter_mut().filter(|pile| pile.is_wanted) {
            let mut wanted = Vec::new();
            for (at, card) in pile.cards.iter().enumerate() {
                let has_id = ids.is_empty() || card.names().any(|name| ids.contains(&name));
                let has_key = keys.is_empty() || keys.contains(pile.key(card));
                if has_id && has_key {
                    wanted.push(at);
                }
            }
            pile.wanted = wanted;
        }
    }

    /// Of the cards that are wanted so far, keeps those that pass a test.
    fn select_by_test(&mut self, filter: &str, problems: &mut Vec<Problem>) -> Result<()> {
        let mut cards = Vec::new();
        for pile in self.piles.iter().filter(|pile| pile.is_wanted) {
            cards.extend(pile.cards.iter().map(|card| DeckCard { pile, card }));
        }
        let mut amounts = Amounts::default();
        let passes = self.which_pass(&cards, filter, &mut amounts)?;
        amounts.report(problems)?;
        let mut first = 0;
        for pile in self.piles.iter_mut().filter(|pile| pile.is_wanted) {
            pile.wanted.retain(|&card| passes[first + card]);
            first += pile.cards.len();
        }
        if self.piles.iter().all(|pile| pile.wanted.is_empty()) {
            let note = Problem::note(Kind::NoCards, messages::no_card_passes())
                .hint(messages::capitals_count())
                .at(Place::file("--where"));
            problems.push(note);
        }
        Ok(())
    }

    fn report_unknown_ids(&self, only: &[String], problems: &mut Vec<Problem>) {
        for typed in only {
            if self.card_called(typed.trim()).is_some() {
                continue;
            }
            let cards = self.piles.iter().flat_map(|pile| &pile.cards);
            let problem = Problem::error(Kind::UnknownCard, messages::no_card_with_id(typed))
                .hint(messages::list_shows_ids())
                .suggest(typed, cards.map(|card| &*card.id))
                .at(Place::file("--only"));
            problems.push(problem);
        }
    }
}
