//! Counts what is in the box.

use overhand_book::{Component, PieceKind};
use overhand_project::pieces;

use super::contents::Contents;
use crate::edition::Pile;
use crate::faces::WithBack;
use crate::model::Card;
use crate::sets::sets_of;

/// Tokens, boards and standees are listed one by one, unless a deck has more kinds than this.
const MOST_LISTED_ROWS: usize = 12;

fn kind_of(pile: &Pile) -> PieceKind {
    match pile.deck.settings.piece.kind {
        pieces::PieceKind::Card => PieceKind::Card,
        pieces::PieceKind::Token => PieceKind::Token,
        pieces::PieceKind::Tile => PieceKind::Tile,
        pieces::PieceKind::Board => PieceKind::Board,
        pieces::PieceKind::Standee => PieceKind::Standee,
        pieces::PieceKind::Die => PieceKind::Die,
    }
}

/// An entry for each deck. Cards and tiles are shown from behind, so that the list gives none of them away.
pub(super) fn of(contents: &Contents<'_>) -> Vec<Component> {
    let game = contents.game;
    let mut components = Vec::new();
    for pile in &game.piles {
        let mut cards: Vec<&Card> = pile.cards.iter().collect();
        cards.retain(|card| card.copies > 0 && !pile.is_left_out(card));
        let Some(first) = cards.first() else {
            continue;
        };
        let kind = kind_of(pile);
        let sets = u64::from(sets_of(game, pile));
        let is_listed_by_row = matches!(
            kind,
            PieceKind::Token | PieceKind::Board | PieceKind::Standee
        );
        if is_listed_by_row && cards.len() <= MOST_LISTED_ROWS {
            for card in cards {
                components.push(Component {
                    kind,
                    count: u64::from(card.copies) * sets,
                    name: card.words("name"),
                    sample: contents.piece(pile, card, WithBack::No).ok(),
                });
            }
            continue;
        }

        let with_back = match kind {
            PieceKind::Card | PieceKind::Tile => WithBack::Always,
            _ => WithBack::No,
        };
        let count = match kind {
            PieceKind::Die => sets,
            _ => cards.iter().map(|card| u64::from(card.copies) * sets).sum(),
        };
        let is_named = game.piles.len() > 1 && pile.deck.name != "main";
        components.push(Component {
            kind,
            count,
            name: if is_named {
                pile.deck.name.clone()
            } else {
                String::new()
            },
            sample: contents.piece(pile, first, with_back).ok(),
        });
    }
    components
}
