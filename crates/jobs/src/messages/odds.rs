//! What is said of a question about the odds.

overhand_problem::messages! {
    pub(crate) fn odds_of_one_edition() {
        en: "the odds are of one edition at a time; name it with --variant",
        es: "las probabilidades son de una edición cada vez; indícala con --variant",
    }

    pub(crate) fn drew_from_deck(deck: &str) {
        en: "the cards are drawn from the deck `{deck}`",
        es: "las cartas se roban del mazo `{deck}`",
    }

    pub(crate) fn choose_deck_to_draw(decks: &str) {
        en: "--deck chooses among: {decks}",
        es: "--deck elige entre: {decks}",
    }

    pub(crate) fn deck_lacks_column(column: &str) {
        en: "the deck has no column `{column}`",
        es: "el mazo no tiene la columna `{column}`",
    }

    pub(crate) fn number_too_large_to_add() {
        en: "only numbers of up to 15 digits can be added up",
        es: "solo se pueden sumar números de hasta 15 cifras",
    }

    pub(crate) fn draws_more_than_deck(drawn: u64, size: u64) {
        en: "{drawn} cards cannot be drawn from a deck of {size}",
        es: "no se pueden robar {drawn} cartas de un mazo de {size}",
    }

    pub(crate) fn draw_fewer_cards() {
        en: "draw fewer cards, or choose another deck",
        es: "roba menos cartas o elige otro mazo",
    }

    pub(crate) fn draws_too_many(most: u64) {
        en: "at most {most} cards can be drawn",
        es: "se pueden robar {most} cartas como mucho",
    }

    pub(crate) fn too_many_totals() {
        en: "these cards have too many different totals to work out exactly",
        es: "estas cartas dan demasiados totales distintos para calcularlo con exactitud",
    }

    pub(crate) fn draw_fewer_or_round() {
        en: "draw fewer cards, or add up a column of rounder numbers",
        es: "roba menos cartas o suma una columna de números más redondos",
    }
}
