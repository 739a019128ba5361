//! What this crate says to the user.

use overhand_problem::{Text, messages};

// The faults in `table` in `game.json`.
messages! {
    pub(crate) fn name_is_taken(name: &str) {
        en: "the name `{name}` is taken",
        es: "el nombre `{name}` ya está en uso",
    }

    pub(crate) fn choose_another_name() {
        en: "choose another",
        es: "elige otro",
    }

    pub(crate) fn deck_in_area(zone: &str) {
        en: "a deck cannot start in the area `{zone}`",
        es: "un mazo no puede empezar en el área `{zone}`",
    }

    pub(crate) fn make_it_a_stack_or_row() {
        en: "make the zone a stack or a row, or take its `deck` away",
        es: "haz que la zona sea una pila o una fila, o quítale su `deck`",
    }

    pub(crate) fn zone_names_no_deck(deck: &str) {
        en: "the game has no deck `{deck}`",
        es: "el juego no tiene el mazo `{deck}`",
    }

    pub(crate) fn a_list_of_at_most(most: usize) {
        en: "a list of at most {most}",
        es: "una lista de {most} como máximo",
    }

    pub(crate) fn a_number_between(least: f64, most: f64) {
        en: "a number from {least} to {most}",
        es: "un número de {least} a {most}",
    }

    pub(crate) fn a_short_name() {
        en: "a short name of letters, digits, - and _",
        es: "un nombre corto de letras, cifras, - y _",
    }

    pub(crate) fn a_zone_with_an_id() {
        en: "a zone with an `id`",
        es: "una zona con `id`",
    }

    pub(crate) fn a_zone_shape() {
        en: "stack, row or area",
        es: "stack, row o area",
    }

    pub(crate) fn a_side() {
        en: "up or down",
        es: "up o down",
    }

    pub(crate) fn a_token_kind() {
        en: "marker, counter or die",
        es: "marker, counter o die",
    }

    pub(crate) fn a_token_color() {
        en: "a palette name or #rrggbb",
        es: "un nombre de la paleta o #rrggbb",
    }
}

// The faults of running scripts.
messages! {
    pub(crate) fn script_failed(reason: &str) {
        en: "{reason}",
        es: "{reason}",
    }

    pub(crate) fn script_ran_too_long() {
        en: "a script ran for too long, and was stopped",
        es: "un script tardó demasiado y se detuvo",
    }

    pub(crate) fn look_for_an_endless_loop() {
        en: "look for a loop that never ends",
        es: "busca un bucle que no termine nunca",
    }

    pub(crate) fn script_used_too_much_memory(limit: usize) {
        en: "a script used over {limit} MB, and was stopped",
        es: "un script usó más de {limit} MB y se detuvo",
    }

    pub(crate) fn game_has_no_rules() {
        en: "the game has no rules for bots to play by",
        es: "el juego no tiene reglas con las que puedan jugar los bots",
    }

    pub(crate) fn call_table_rules() {
        en: "call `table.rules` with `toMove`, `choices` and `apply` in this script, as the manual's page on rules shows",
        es: "llama a `table.rules` con `toMove`, `choices` y `apply` en este script, como muestra la página del manual sobre las reglas",
    }

    pub(crate) fn add_a_script_with_rules() {
        en: "write a script that calls `table.rules`, and list it under `scripts` in game.json, as the manual's page on rules shows",
        es: "escribe un script que llame a `table.rules` y añádelo a `scripts` en game.json, como muestra la página del manual sobre las reglas",
    }

    pub(crate) fn no_such_field(name: &str) {
        en: "the script reads `fields.{name}`, which no card has, so it gets `undefined`",
        es: "el script lee `fields.{name}`, que ninguna carta tiene, así que obtiene `undefined`",
    }

    pub(crate) fn write_one_of_fields(fields: &str) {
        en: "write one of these, with the same capitals: {fields}",
        es: "escribe uno de estos, con las mismas mayúsculas: {fields}",
    }

    pub(crate) fn variable_changes(name: &str) {
        en: "the variable `{name}` changes during play, but bots, saves and undo know only `state`",
        es: "la variable `{name}` cambia durante la partida, pero los bots, las partidas guardadas y deshacer solo conocen `state`",
    }

    pub(crate) fn keep_it_in_state(name: &str) {
        en: "keep it in `state.{name}`, or in a `Map` if it is only a cache",
        es: "guárdala en `state.{name}`, o en un `Map` si es solo una caché",
    }

    pub(crate) fn state_is_too_large(limit: usize, depth: usize) {
        en: "`state` is over {limit} KB or {depth} levels deep, and is not being saved",
        es: "`state` supera los {limit} KB o los {depth} niveles, y no se está guardando",
    }
}

// The errors that a wrong call throws in a script. A script can catch and read them, so it is given the English.
messages! {
    pub(crate) fn call_names_no_seat(name: &str, known: &str) {
        en: "there is no seat `{name}`; there are: {known}",
        es: "no existe el asiento `{name}`; existen: {known}",
    }

    pub(crate) fn call_names_no_zone(name: &str, known: &str) {
        en: "there is no zone `{name}`; there are: {known}",
        es: "no existe la zona `{name}`; existen: {known}",
    }

    pub(crate) fn call_is_too_large(limit: usize) {
        en: "a call takes at most {limit} MB",
        es: "una llamada admite {limit} MB como máximo",
    }

    pub(crate) fn call_has_too_many_cards(limit: usize) {
        en: "a call takes at most {limit} cards",
        es: "una llamada admite {limit} cartas como máximo",
    }

    pub(crate) fn argument_is_wrong(reason: &str) {
        en: "an argument is wrong: {reason}",
        es: "un argumento es incorrecto: {reason}",
    }

    pub(crate) fn argument_is_not(given: &str, wanted: Text) {
        en: "an argument is wrong: expected {wanted}, but got {given}",
        es: "un argumento es incorrecto: se esperaba {wanted}, pero llegó {given}",
    }

    pub(crate) fn a_text() {
        en: "a text",
        es: "un texto",
    }

    pub(crate) fn true_or_false() {
        en: "true or false",
        es: "true o false",
    }

    pub(crate) fn a_number() {
        en: "a number",
        es: "un número",
    }

    pub(crate) fn a_whole_number() {
        en: "a whole number",
        es: "un número entero",
    }

    pub(crate) fn a_count() {
        en: "a whole number that is not negative",
        es: "un número entero que no sea negativo",
    }

    pub(crate) fn a_card() {
        en: "a card or its uid",
        es: "una carta o su uid",
    }

    pub(crate) fn too_many_measures(limit: usize) {
        en: "a game can have at most {limit} measures",
        es: "un juego puede tener {limit} medidas como máximo",
    }

    pub(crate) fn seat_is_null() {
        en: "the seat is null; give a seat, or leave it out to mean everyone",
        es: "el asiento es null; indica un asiento, u omítelo para referirte a todos",
    }

    pub(crate) fn seat_of_key_is_null(key: &str) {
        en: "the seat is null; give a seat, or leave it out to set `{key}` for every seat",
        es: "el asiento es null; indica un asiento, u omítelo para fijar `{key}` en todos",
    }

    pub(crate) fn no_deck_to_draw_from() {
        en: "there is no deck to draw from",
        es: "no hay ningún mazo del que robar",
    }
}
