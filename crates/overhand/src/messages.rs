//! What the command line itself says in a report.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn had_to_stop(reason: Text) {
        en: "Overhand had to stop: {reason}",
        es: "Overhand tuvo que detenerse: {reason}",
    }

    pub(crate) fn an_unexpected_fault() {
        en: "an unexpected fault",
        es: "un fallo inesperado",
    }

    pub(crate) fn report_the_backtrace() {
        en: "run it with RUST_BACKTRACE=1, and report what it says",
        es: "ejecútalo con RUST_BACKTRACE=1, e informa de lo que diga",
    }

    pub(crate) fn wrong_usage(reason: &str) {
        en: "{reason}",
        es: "{reason}",
    }

    pub(crate) fn see_help() {
        en: "see overhand --help",
        es: "consulta overhand --help",
    }

    pub(crate) fn a_public_address() {
        en: "an address such as https://example.org/table",
        es: "una dirección como https://example.org/table",
    }
}
