//! The language of what a print says on paper.

use overhand_game::edition::Game;
use overhand_problem::{Language, Text};

/// A text in Spanish for an edition in Spanish, and in English for any other.
pub(crate) fn in_language_of(game: &Game, text: &Text) -> String {
    match game.language().split('-').next() {
        Some("es") => text.in_language(Language::Spanish),
        _ => text.english(),
    }
}
