//! Tells the rules what they need to know of each deck in order to set out seats and zones.

use overhand_game::edition::{Game, Pile};
use overhand_game::loaded::Loaded;
use overhand_project::Project;
use overhand_rules::{DeckFacts, Setup};

use crate::commanders::is_commander_deck;
use crate::sides::{DrawnCard, POKER_HEIGHT, POKER_WIDTH, picture_of};

/// The size of a deck's cards, in millimetres.
#[derive(Clone, Copy, Default)]
pub(crate) struct CardSize {
    pub width: f32,
    pub height: f32,
}

impl CardSize {
    pub const POKER: Self = Self {
        width: POKER_WIDTH,
        height: POKER_HEIGHT,
    };
}

/// The facts of each wanted deck.
pub(crate) fn deck_facts(
    project: &Project,
    game: &Game,
    size_of: impl Fn(&Pile) -> CardSize,
) -> Vec<DeckFacts> {
    let mut facts = Vec::new();
    for pile in game.piles.iter().filter(|pile| pile.is_wanted) {
        let section = magic_section(pile);
        let size = size_of(pile);
        facts.push(DeckFacts {
            id: pile.deck.id.clone(),
            name: pile.deck.name.clone(),
            section,
            is_commander: section == Some("main") && is_commander_deck(project, pile),
            size: (size.width, size.height),
        });
    }
    facts
}

/// Which part of a decklist a deck is, as the end of its id tells. A deck from a spreadsheet has none.
fn magic_section(pile: &Pile) -> Option<&'static str> {
    let has_decklist = pile.deck.settings.decklist.is_some();
    match pile.deck.id.rsplit('-').next() {
        _ if !has_decklist => None,
        Some("side") => Some("side"),
        Some("tokens") => Some("tokens"),
        _ => Some("main"),
    }
}

/// The game's seats and zones, or the usual ones if its `table` has a fault.
///
/// Only the first card of each deck is drawn, and its size stands for the deck's.
pub fn setup_of(loaded: &Loaded) -> Setup {
    let size_of = |pile: &Pile| size_of_first_card(loaded, pile).unwrap_or(CardSize::POKER);
    let decks = deck_facts(&loaded.project, &loaded.game, size_of);
    let table = loaded.game.settings.json.get("table");
    Setup::read(table, &decks, None)
        .or_else(|_| Setup::read(None, &decks, None))
        .unwrap_or_default()
}

fn size_of_first_card(loaded: &Loaded, pile: &Pile) -> Option<CardSize> {
    let drawn = DrawnCard::new(loaded, pile, pile.cards.first()?);
    let picture = picture_of(drawn.back.or(drawn.front)?);
    Some(CardSize {
        width: picture.width,
        height: picture.height,
    })
}
