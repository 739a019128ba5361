//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub fn expected(expected: Text, found: Text) {
        en: "expected {expected}, found {found}",
        es: "se esperaba {expected}, pero hay {found}",
    }

    pub(crate) fn nothing() {
        en: "nothing",
        es: "un valor vacío",
    }

    pub(crate) fn a_list() {
        en: "a list",
        es: "una lista",
    }

    pub(crate) fn an_object() {
        en: "an object",
        es: "un objeto",
    }
}
