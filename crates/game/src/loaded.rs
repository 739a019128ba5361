//! One edition of a game that stays open, in the studio or at a table.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use overhand_problem::{Kind, Place, Problem, Spot};
use overhand_project::Project;
use parking_lot::Mutex;

use crate::Result;
use crate::edition::{Game, Pile};
use crate::faces::{Drafter, GroupSizes};
use crate::model::Card;

/// A larger game shows its first screen before its fit groups have settled.
const SETTLED_AT_ONCE: usize = 400;

/// A pile's position, and a card's in it.
type Position = (usize, usize);

pub struct Loaded {
    pub project: Arc<Project>,
    pub game: Game,
    pub problems: Vec<Problem>,
    /// By pile and card.
    pub keys: Vec<Vec<String>>,
    positions: HashMap<String, Position>,
    /// By deck. Those of the last load stand in until they have been worked out again.
    pub sizes: Mutex<HashMap<String, GroupSizes>>,
    /// The card that each cell or line belongs to.
    places: OnceLock<HashMap<Place, Position>>,
}

fn count(game: &Game) -> usize {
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
    pub fn new(
        project: Arc<Project>,
        game: Game,
        problems: Vec<Problem>,
        previous: Option<&Self>,
    ) -> Self {
        let keys: Vec<Vec<String>> = game
            .piles
            .iter()
            .map(|pile| {
                pile.cards
                    .iter()
                    .map(|card| pile.key(card).to_owned())
                    .collect()
            })
            .collect();
        let each = keys.iter().enumerate().flat_map(|(pile, keys)| {
            keys.iter()
                .enumerate()
                .map(move |(at, key)| (key.clone(), (pile, at)))
        });
        let (positions, sizes) = (
            each.collect(),
            previous
                .map(|previous| previous.sizes.lock().clone())
                .unwrap_or_default()
                .into(),
        );
        let loaded = Self {
            project,
            game,
            problems,
            keys,
            positions,
            sizes,
            places: OnceLock::new(),
        };
        if previous.is_none() && count(&loaded.game) <= SETTLED_AT_ONCE {
            loaded.settle(&|| {});
        }
        loaded
    }

    /// Works the fit groups out, and gives whether any changed.
    pub fn settle(&self, pause: &(dyn Fn() + Sync)) -> bool {
        let each = self.game.piles.iter().map(|pile| {
            (
                pile.deck.id.clone(),
                Drafter::with_pauses(&self.game, pile, pause).sizes,
            )
        });
        let sizes: HashMap<String, GroupSizes> =
            each.filter(|(_, sizes)| !sizes.is_empty()).collect();
        std::mem::replace(&mut *self.sizes.lock(), sizes.clone()) != sizes
    }

    pub fn drafter<'a>(&'a self, pile: &'a Pile) -> Drafter<'a> {
        Drafter::with_sizes(
            &self.game,
            pile,
            self.sizes
                .lock()
                .get(&pile.deck.id)
                .cloned()
                .unwrap_or_default(),
        )
    }

    /// Whether this is better to show than a newer load that has lost cards to a broken file.
    pub fn outlasts(&self, newer: &Game, problems: &[Problem]) -> bool {
        let loses_cards = |problem: &Problem| {
            is_broken_file(problem)
                || problem.kind == Kind::NoCards
                    && newer
                        .settings
                        .decks
                        .iter()
                        .all(|deck| deck.decklist.is_none())
        };
        let is_new = |problem: &&Problem| problem.is_error() && !self.problems.contains(problem);
        count(newer) < count(&self.game) && problems.iter().filter(is_new).any(loses_cards)
    }

    /// The card with this key, even if an edit has just made it fail its deck's `where`.
    pub fn card(&self, key: &str) -> Result<(&Pile, &Card)> {
        if let Some(&(pile, at)) = self.positions.get(key) {
            return Ok((&self.game.piles[pile], &self.game.piles[pile].cards[at]));
        }
        for pile in &self.game.piles {
            if let Some(card) = pile.filtered_out.iter().find(|card| pile.key(card) == key) {
                return Ok((pile, card));
            }
        }
        Err(
            Problem::error(Kind::Conflict, "the card `{card}` is no longer in the game")
                .with("card", key),
        )
    }

    pub fn pile(&self, deck: &str) -> Result<&Pile> {
        let pile = self.game.piles.iter().find(|pile| pile.deck.id == deck);
        pile.ok_or_else(|| {
            Problem::error(Kind::Conflict, "the deck `{deck}` is no longer in the game")
                .with("deck", deck)
        })
    }

    pub fn position_of(&self, problem: &Problem) -> Option<Position> {
        let places = self.places.get_or_init(|| {
            let mut places = HashMap::new();
            for (index, pile) in self.game.piles.iter().enumerate() {
                for (at, card) in pile.cards.iter().enumerate() {
                    let cells = pile.deck.table.rows[card.row]
                        .cells
                        .iter()
                        .map(|cell| pile.deck.table.place_of(cell));
                    for place in cells
                        .chain([card.place.clone()])
                        .filter(|place| place.spot != Spot::Whole)
                    {
                        places.entry(place).or_insert((index, at));
                    }
                }
            }
            places
        });
        let is_its_card = |&(pile, at): &Position| {
            problem
                .card
                .as_ref()
                .is_none_or(|id| *id == self.game.piles[pile].cards[at].id)
        };
        let by_place = problem
            .place
            .as_ref()
            .and_then(|place| places.get(place))
            .copied()
            .filter(is_its_card);
        by_place.or_else(|| self.game.position_of(problem.card.as_ref()?))
    }
}
