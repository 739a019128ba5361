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

    pub(crate) fn object_in_braces() {
        en: "an object in {{ }}",
        es: "un objeto entre {{ }}",
    }

    pub(crate) fn list_in_brackets() {
        en: "a list in [ ]",
        es: "una lista entre [ ]",
    }

    pub(crate) fn text_in_quotes() {
        en: "text in quotes",
        es: "un texto entre comillas",
    }

    pub(crate) fn a_number() {
        en: "a number",
        es: "un número",
    }

    pub(crate) fn true_or_false() {
        en: "true or false",
        es: "true o false",
    }

    pub fn unknown_key(key: &str) {
        en: "`{key}` means nothing here and is ignored",
        es: "`{key}` no significa nada aquí y se ignora",
    }

    pub(crate) fn not_utf8() {
        en: "this is not UTF-8 text",
        es: "esto no es texto UTF-8",
    }

    pub(crate) fn save_as_utf8() {
        en: "save the file with the UTF-8 encoding",
        es: "guarda el archivo con la codificación UTF-8",
    }

    pub(crate) fn not_json(reason: Text) {
        en: "this is not valid JSON: {reason}",
        es: "esto no es JSON válido: {reason}",
    }

    pub(crate) fn look_for_missing_mark() {
        en: "look for a missing comma, quote or bracket just before this place",
        es: "mira si falta una coma, unas comillas o un corchete justo antes de este punto",
    }

    pub(crate) fn empty_json_file() {
        en: "the file is empty",
        es: "el archivo está vacío",
    }

    pub(crate) fn smallest_json_file() {
        en: "the smallest one is `{{ }}`",
        es: "el más pequeño posible es `{{ }}`",
    }

    pub(crate) fn nested_too_deep(limit: usize) {
        en: "this is nested over {limit} deep",
        es: "esto tiene más de {limit} niveles de anidamiento",
    }
}
