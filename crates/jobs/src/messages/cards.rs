//! What any job may say of a game's cards.

overhand_problem::messages! {
    pub(crate) fn no_cards_with_copies() {
        en: "there are no cards with any copies",
        es: "no hay cartas con copias",
    }

    pub(crate) fn list_shows_what_was_read() {
        en: "`overhand list` shows what was read",
        es: "`overhand list` muestra lo que se leyó",
    }

    pub(crate) fn low_contrast(slot: &str, contrast: &str) {
        en: "the text of `{slot}` has a contrast of only {contrast} to 1",
        es: "el texto de `{slot}` tiene un contraste de solo {contrast} a 1",
    }

    pub(crate) fn raise_the_contrast() {
        en: "change its colour, or give it an outline or a background",
        es: "cambia su color, o dale un contorno o un fondo",
    }
}
