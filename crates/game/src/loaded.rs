//! One edition of a game that stays open, in the studio or at a table, with a key for each card that outlives edits.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock};

use overhand_problem::{Kind, Place, Problem, Spot};

use crate::faces::{Drafter, GroupSizes};
use crate::game::{Game, Pile};
use crate::model::Card;
use crate::project::Project;
use crate::{Result, lock};

/// A larger game shows its first screen before its fit groups have settled.
const SETTLED_AT_ONCE: usize = 400;

/// A pile's position, and a card's in it.
type Position = (usize, usize);

pub(crate) struct Loaded {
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

/// The id and key of each row, by its deck and file.
#[derive(Default)]
pub(crate) struct Keys(HashMap<(String, Place), Vec<(String, String)>>);

impl Keys {
    /// A row keeps the key of the one that had its id, else of the one that stood in its place and has gone.
    fn assign(&mut self, pile: &Pile) -> Vec<String> {
        let deck = &pile.deck;
        if deck.settings.decklist.is_some() {
            return pile.cards.iter().map(|card| pile.key(card).to_owned()).collect();
        }
        let mut ids: Vec<&str> = deck.identities.iter().map(|identity| &*identity.id).collect();
        ids.resize(deck.table.rows.len(), "");
        pile.cards.iter().for_each(|card| ids[card.row] = &card.id);
        let known = self.0.entry((deck.id.clone(), deck.table.place.clone())).or_default();
        let mut by_id = HashMap::<&str, Vec<&String>>::new();
        known.iter().rev().for_each(|(id, key)| by_id.entry(id).or_default().push(key));
        let kept: Vec<Option<String>> = ids.iter().map(|id| by_id.get_mut(id).and_then(Vec::pop).cloned()).collect();
        let mut taken: HashSet<String> = kept.iter().flatten().cloned().collect();
        let keys = kept.into_iter().enumerate().map(|(row, kept)| {
            let in_place = known.get(row).map(|(_, key)| key.clone());
            let fresh = (1..).map(|number| {
                format!("{}/{}{}", deck.id, ids[row], if number > 1 { format!("/{number}") } else { String::new() })
            });
            kept.or_else(|| in_place.into_iter().chain(fresh).find(|key| taken.insert(key.clone()))).unwrap_or_default()
        });
        let keys: Vec<String> = keys.collect();
        *known = ids.iter().map(|id| (*id).to_owned()).zip(keys.iter().cloned()).collect();
        pile.cards.iter().map(|card| keys[card.row].clone()).collect()
    }
}

fn count(game: &Game) -> usize {
    game.piles.iter().map(|pile| pile.cards.len()).sum()
}

impl Loaded {
    pub fn new(
        project: Arc<Project>,
        game: Game,
        problems: Vec<Problem>,
        keys: &mut Keys,
        previous: Option<&Self>,
    ) -> Self {
        let keys: Vec<Vec<String>> = game.piles.iter().map(|pile| keys.assign(pile)).collect();
        let each = keys
            .iter()
            .enumerate()
            .flat_map(|(pile, keys)| keys.iter().enumerate().map(move |(at, key)| (key.clone(), (pile, at))));
        let (positions, sizes) =
            (each.collect(), previous.map(|previous| lock(&previous.sizes).clone()).unwrap_or_default().into());
        let loaded = Self { project, game, problems, keys, positions, sizes, places: OnceLock::new() };
        if previous.is_none() && count(&loaded.game) <= SETTLED_AT_ONCE {
            loaded.settle(&|| {});
        }
        loaded
    }

    /// Works the fit groups out, and gives whether any changed.
    pub fn settle(&self, pause: &(dyn Fn() + Sync)) -> bool {
        let each = self
            .game
            .piles
            .iter()
            .map(|pile| (pile.deck.id.clone(), Drafter::with_pauses(&self.game, pile, pause).sizes));
        let sizes: HashMap<String, GroupSizes> = each.filter(|(_, sizes)| !sizes.is_empty()).collect();
        std::mem::replace(&mut *lock(&self.sizes), sizes.clone()) != sizes
    }

    pub fn drafter<'a>(&'a self, pile: &'a Pile) -> Drafter<'a> {
        Drafter::with_sizes(&self.game, pile, lock(&self.sizes).get(&pile.deck.id).cloned().unwrap_or_default())
    }

    /// Whether this is better to show than a newer load that has lost cards to a broken file.
    pub fn outlasts(&self, newer: &Game, problems: &[Problem]) -> bool {
        let is_broken_file = |problem: &Problem| {
            use Kind::{BadDecklist, BadJson, BadSheet, CannotRead, FileLocked, MissingFile, NewerFormat, NoCards};
            matches!(
                problem.kind,
                BadJson | BadSheet | BadDecklist | CannotRead | FileLocked | MissingFile | NewerFormat
            ) || problem.kind == NoCards && newer.settings.decks.iter().all(|deck| deck.decklist.is_none())
        };
        let is_new = |problem: &&Problem| problem.is_error() && !self.problems.contains(problem);
        count(newer) < count(&self.game) && problems.iter().filter(is_new).any(is_broken_file)
    }

    pub fn card(&self, key: &str) -> Result<(&Pile, &Card)> {
        let &(pile, at) = self.positions.get(key).ok_or_else(|| {
            Problem::error(Kind::Conflict, "the card `{card}` is no longer in the game").with("card", key)
        })?;
        Ok((&self.game.piles[pile], &self.game.piles[pile].cards[at]))
    }

    pub fn pile(&self, deck: &str) -> Result<&Pile> {
        let pile = self.game.piles.iter().find(|pile| pile.deck.id == deck);
        pile.ok_or_else(|| {
            Problem::error(Kind::Conflict, "the deck `{deck}` is no longer in the game").with("deck", deck)
        })
    }

    pub fn position_of(&self, problem: &Problem) -> Option<Position> {
        let places = self.places.get_or_init(|| {
            let mut places = HashMap::new();
            for (index, pile) in self.game.piles.iter().enumerate() {
                for (at, card) in pile.cards.iter().enumerate() {
                    let cells = pile.deck.table.rows[card.row].cells.iter().map(|cell| pile.deck.table.place_of(cell));
                    for place in cells.chain([card.place.clone()]).filter(|place| place.spot != Spot::Whole) {
                        places.entry(place).or_insert((index, at));
                    }
                }
            }
            places
        });
        let is_its_card =
            |&(pile, at): &Position| problem.card.as_ref().is_none_or(|id| *id == self.game.piles[pile].cards[at].id);
        let by_place = problem.place.as_ref().and_then(|place| places.get(place)).copied().filter(is_its_card);
        by_place.or_else(|| self.game.position_of(problem.card.as_ref()?))
    }
}

/// Fetches the games' linked sheets again.
pub(crate) fn links_have_changed<'a>(games: impl Iterator<Item = &'a Game>) -> bool {
    let sheets = games.flat_map(|game| &game.settings.decks).filter_map(|deck| deck.sheet.as_ref());
    let links: BTreeSet<&str> = sheets.map(|sheet| &*sheet.text).filter(|text| overhand_fetch::is_url(text)).collect();
    let changed = links.into_iter().filter(|link| {
        let before = overhand_fetch::cached_sheet(link).map(|sheet| sheet.bytes);
        overhand_fetch::sheet(link).is_ok_and(|sheet| Some(sheet.bytes) != before)
    });
    changed.count() > 0
}
