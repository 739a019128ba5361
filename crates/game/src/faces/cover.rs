//! Draws the cover of a whole game, for the lid of its box.

use overhand_paint::kurbo::Size;
use overhand_template::{Datum, Face, Fields, SIZES};

use super::{Drafter, measures};
use crate::Result;
use crate::model::Card;

impl Drafter<'_> {
    /// The back of the game's cards, drawn anew in the proportions of `size`. It is as wide as a card, so that its
    /// border and its lettering grow together when it is enlarged. `card` is any card of the deck.
    pub fn cover(&self, card: &Card, size: Size) -> Result<Face> {
        let game = self.game;
        let named = game
            .settings
            .layout("back_default")
            .and_then(|name| name.string().ok());
        let entry = named.and_then(|name| game.catalog.get(name.trim()));
        let entry = entry.unwrap_or_else(|| game.in_theme_of(game.usual_card_template(), "back"));
        let size = size * (SIZES[0].1.width / size.min_side());
        let color = Datum::from(&*game.card_color(self.pile, card).to_string());
        let more = [
            (
                "front",
                Fields::from_iter(measures(size, "rectangle")).into(),
            ),
            (
                "back",
                Fields::from_iter([("text", Datum::default()), ("color", color)]).into(),
            ),
        ];
        self.face(entry, self.pile, card, &more)
    }
}
