//! What a hosted table says to the user.

use overhand_problem::messages;

messages! {
    pub(crate) fn cannot_start(reason: &str) {
        en: "the table cannot start: {reason}",
        es: "la mesa no puede arrancar: {reason}",
    }

    pub(crate) fn new_deals_afresh() {
        en: "--new sets it aside and deals afresh",
        es: "--new la aparta y reparte de nuevo",
    }

    pub(crate) fn cannot_write(file: &str, reason: &str) {
        en: "cannot write `{file}`: {reason}",
        es: "no se puede escribir `{file}`: {reason}",
    }

    pub(crate) fn damaged_file(reason: &str) {
        en: "this file is damaged: {reason}",
        es: "este archivo está dañado: {reason}",
    }

    pub(crate) fn move_it_away() {
        en: "move it away to start afresh",
        es: "muévelo a otro sitio para empezar de cero",
    }

    pub(crate) fn no_file(file: &str) {
        en: "there is no file `{file}`",
        es: "no existe el archivo `{file}`",
    }
}
