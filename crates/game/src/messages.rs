//! What this crate says to the user.

use overhand_problem::messages;

messages! {
    pub(crate) fn renamed_column_keeps_part(header: &str, part: &str) {
        en: "the renamed column `{header}` keeps its part, which is `{part}`",
        es: "la columna renombrada `{header}` conserva su función, que es `{part}`",
    }

    pub(crate) fn choose_another_part() {
        en: "to give it another, choose one under the deck's `columns` in game.json or in the studio",
        es: "para darle otra, elígela en `columns` del mazo, en game.json, o en el estudio",
    }

    pub(crate) fn worksheet_was_renamed(name: &str, new_name: &str) {
        en: "the cards of the worksheet `{name}` are read from `{new_name}`, as it has been renamed",
        es: "las cartas de la hoja `{name}` se leen de `{new_name}`, porque cambió de nombre",
    }

    pub(crate) fn write_the_new_worksheet(new_name: &str) {
        en: "write `{new_name}` as the deck's `worksheet` in game.json",
        es: "escribe `{new_name}` como `worksheet` del mazo en game.json",
    }

    pub(crate) fn worksheet_is_no_deck(name: &str) {
        en: "the worksheet `{name}` looks like cards, but is not one of the game's decks",
        es: "la hoja `{name}` parece tener cartas, pero no es un mazo del juego",
    }

    pub(crate) fn add_a_deck_for_worksheet(name: &str) {
        en: "to use it, add a deck to `decks` in game.json, with `{name}` as its `worksheet`",
        es: "para usarla, añade un mazo a `decks` en game.json, con `{name}` como `worksheet`",
    }

    pub(crate) fn picture_lost_its_card(file: &str, card: &str) {
        en: "the picture `{file}` was on the card `{card}`, which is no longer in the sheet",
        es: "la imagen `{file}` estaba en la carta `{card}`, que ya no está en la hoja",
    }

    pub(crate) fn give_the_picture_again() {
        en: "if you rewrote that card, give it the picture again; if you deleted it, delete the picture too",
        es: "si reescribiste esa carta, vuelve a darle la imagen; si la borraste, borra también la imagen",
    }
}
