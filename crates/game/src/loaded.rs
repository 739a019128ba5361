//! One edition of a game that stays open, in the studio or at a table.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use overhand_problem::{Kind, Place, Problem, Spot};
use overhand_project::Project;
use parking_lot::Mutex;

use crate::edition::{Game, Pile, Position};
use crate::faces::{Drafter, GroupSizes};
use crate::model::Card;
use crate::{Result, messages};

/// A game with more cards than this shows its first screen before its fit groups have settled.
const SETTLED_AT_ONCE: usize = 400;

/// A game whose cards are asked for one at a time, by their keys.
pub struct Loaded {
    /// Its files.
    pub project: Arc<Project>,
    /// Its cards.
    pub game: Game,
    /// What loading it found wrong.
    pub problems: Vec<Problem>,
    /// The key of each card of each pile.
    pub keys: Vec<Vec<String>>,
    positions_by_key: HashMap<String, Position>,
    /// The sizes of each deck's fit groups. Those of the last load stand in until they have been worked out again.
    pub sizes: Mutex<HashMap<String, GroupSizes>>,
    /// The card that each cell or line belongs to.
    positions_by_place: OnceLock<HashMap<Place, Position>>,
}

fn card_count(game: &Game) -> usize {
    game.piles.iter().map(|pile| pile.cards.len()).sum()
}

/// Whether a problem says that a whole file could not be read.
pub fn is_broken_file(problem: &Problem) -> bool {
    use Kind::{BadDecklist, BadJson, BadSheet, CannotRead, FileLocked, MissingFile, NewerFormat};
    matches!(
        problem.kind,
        BadJson | BadSheet | BadDecklist | CannotRead | FileLocked | MissingFile | NewerFormat
    )
}

impl Loaded {
    /// Indexes a game. `previous` is the load that this one replaces.
    pub fn new(
        project: Arc<Project>,
        game: Game,
        problems: Vec<Problem>,
        previous: Option<&Self>,
    ) -> Self {
        let mut keys = vec![Vec::new(); game.piles.len()];
        let mut positions_by_key = HashMap::new();
        for position in game.positions() {
            let (pile, card) = game.card_at(position);
            keys[position.pile].push(pile.key(card).to_owned());
            positions_by_key.insert(pile.key(card).to_owned(), position);
        }
        let sizes = match previous {
            Some(previous) => previous.sizes.lock().clone(),
            None => HashMap::new(),
        };
        let loaded = Self {
            project,
            game,
            problems,
            keys,
            positions_by_key,
            sizes: Mutex::new(sizes),
            positions_by_place: OnceLock::new(),
        };
        if previous.is_none() && card_count(&loaded.game) <= SETTLED_AT_ONCE {
            loaded.settle(&|| {});
        }
        loaded
    }

    /// Works the fit groups out, and tells whether any changed. It calls `pause` before each card that it draws.
    pub fn settle(&self, pause: &(dyn Fn() + Sync)) -> bool {
        let mut settled = HashMap::new();
        for pile in &self.game.piles {
            let sizes = Drafter::with_pauses(&self.game, pile, pause).sizes;
            if !sizes.is_empty() {
                settled.insert(pile.deck.id.clone(), sizes);
            }
        }
        let mut sizes = self.sizes.lock();
        let has_changed = *sizes != settled;
        *sizes = settled;
        has_changed
    }

    /// Draws a pile's cards with the fit groups as they are known so far.
    pub fn drafter<'a>(&'a self, pile: &'a Pile) -> Drafter<'a> {
        let sizes = self.sizes.lock().get(&pile.deck.id).cloned();
        Drafter::with_sizes(&self.game, pile, sizes.unwrap_or_default())
    }

    /// Whether this is better to show than a newer load that has lost cards to a broken file.
    pub fn outlasts(&self, newer: &Game, problems: &[Problem]) -> bool {
        if card_count(newer) >= card_count(&self.game) {
            return false;
        }
        // A decklist may be emptied on purpose, but an empty sheet is one that is being saved.
        let has_decklist = newer
            .settings
            .decks
            .iter()
            .any(|deck| deck.decklist.is_some());
        problems.iter().any(|problem| {
            let loses_cards =
                is_broken_file(problem) || problem.kind == Kind::NoCards && !has_decklist;
            loses_cards && problem.is_error() && !self.problems.contains(problem)
        })
    }

    /// The card with this key, even if an edit has just made it fail its deck's `where`.
    pub fn card(&self, key: &str) -> Result<(&Pile, &Card)> {
        if let Some(&position) = self.positions_by_key.get(key) {
            return Ok(self.game.card_at(position));
        }
        for pile in &self.game.piles {
            if let Some(card) = pile.filtered_out.iter().find(|card| pile.key(card) == key) {
                return Ok((pile, card));
            }
        }
        Err(Problem::error(Kind::Conflict, messages::card_is_gone(key)))
    }

    /// The cards of the deck with this id.
    pub fn pile(&self, deck: &str) -> Result<&Pile> {
        let pile = self.game.piles.iter().find(|pile| pile.deck.id == deck);
        pile.ok_or_else(|| Problem::error(Kind::Conflict, messages::deck_is_gone(deck)))
    }

    /// The card that a problem is about: the one at its place, or else the one that it names.
    pub fn position_of(&self, problem: &Problem) -> Option<Position> {
        let positions = self.positions_by_place.get_or_init(|| self.index_places());
        if let Some(&position) = problem
            .place
            .as_ref()
            .and_then(|place| positions.get(place))
        {
            let (_, card) = self.game.card_at(position);
            if problem.card.as_ref().is_none_or(|id| *id == card.id) {
                return Some(position);
            }
        }
        self.game.position_of(problem.card.as_ref()?)
    }

    fn index_places(&self) -> HashMap<Place, Position> {
        let mut positions = HashMap::new();
        for position in self.game.positions() {
            let (pile, card) = self.game.card_at(position);
            let table = &pile.deck.table;
            let cells = table.rows[card.row]
                .cells
                .iter()
                .map(|cell| table.place_of(cell));
            for place in cells.chain([card.place.clone()]) {
                if place.spot != Spot::Whole {
                    positions.entry(place).or_insert(position);
                }
            }
        }
        positions
    }
}
