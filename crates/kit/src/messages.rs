//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn bad_pattern(pattern: &str, reason: Text) {
        en: "`{pattern}` is no pattern: {reason}",
        es: "`{pattern}` no es un patrón válido: {reason}",
    }

    pub(crate) fn no_layout_file(file: &str) {
        en: "there is no file `{file}`",
        es: "no existe el archivo `{file}`",
    }

    pub(crate) fn no_cards_with_copies() {
        en: "there are no cards with any copies",
        es: "no hay ninguna carta con copias",
    }

    pub(crate) fn too_many_cards(limit: usize) {
        en: "a table holds at most {limit} cards",
        es: "en una mesa caben como máximo {limit} cartas",
    }

    pub(crate) fn choose_some_cards() {
        en: "choose some with --deck or --where",
        es: "elige algunas con --deck o --where",
    }
}
