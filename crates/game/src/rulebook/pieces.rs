//! Finds the card or piece that an id in the rules stands for.

use std::collections::{BTreeSet, HashMap};

use overhand_project::names;

use crate::edition::{Game, Pile};
use crate::model::Card;
use crate::rulebook_files::PieceAddress;

/// A game's cards, by what its rules may call them.
pub(super) struct Pieces<'a> {
    game: &'a Game,
    by_key: HashMap<&'a str, (&'a Pile, &'a Card)>,
    by_id: HashMap<String, (&'a Pile, &'a Card)>,
}

impl<'a> Pieces<'a> {
    pub fn of(game: &'a Game) -> Self {
        let mut by_key = HashMap::new();
        let mut by_id = HashMap::new();
        for pile in &game.piles {
            for card in pile.cards.iter().chain(&pile.filtered_out) {
                by_key.insert(pile.key(card), (pile, card));
                for name in card.names() {
                    by_id.entry(names::slug(&name)).or_insert((pile, card));
                }
            }
        }
        for pile in &game.piles {
            for card in pile.cards.iter().chain(&pile.filtered_out) {
                by_id
                    .entry(names::slug(&with_deck(pile, card)))
                    .or_insert((pile, card));
            }
        }
        Self {
            game,
            by_key,
            by_id,
        }
    }

    /// The card that has this id today.
    pub fn with_id(&self, id: &str) -> Option<(&'a Pile, &'a Card)> {
        self.by_id.get(id).copied()
    }

    /// What the rules should call a card today: its id, after its deck's if an earlier deck has that id too.
    pub fn name_for(&self, pile: &Pile, card: &Card) -> String {
        let id = names::slug(&card.id);
        match self.with_id(&id) {
            Some((_, first)) if std::ptr::eq(first, card) => id,
            _ => names::slug(&with_deck(pile, card)),
        }
    }

    /// The card that the rules mean by an id, which it may have had before a rename.
    pub fn meant_by(&self, id: &str) -> Option<(&'a Pile, &'a Card)> {
        let key = self.game.rulebook.card_keys.get(id);
        let followed = key.and_then(|key| self.by_key.get(key.as_str()));
        followed.copied().or_else(|| self.with_id(id))
    }
}

fn with_deck(pile: &Pile, card: &Card) -> String {
    format!("{}/{}", pile.deck.id, card.id)
}

/// The lasting keys of the rows that the rules show.
pub fn shown_keys(game: &Game) -> BTreeSet<&str> {
    game.rulebook
        .card_keys
        .values()
        .map(String::as_str)
        .collect()
}

/// A text of rules as a pack holds it: without its comments, and with each piece under the id that it has today.
pub fn for_sharing(game: &Game, text: &str) -> String {
    let pieces = Pieces::of(game);
    overhand_book::for_sharing(text, &|address| {
        let piece = PieceAddress::read(address)?;
        let (pile, card) = pieces.meant_by(&piece.id)?;
        let scheme = if piece.is_back { "back" } else { "card" };
        Some(format!("{scheme}:{}", pieces.name_for(pile, card)))
    })
}
