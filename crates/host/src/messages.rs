//! What a hosted table says to the user.

use overhand_problem::messages;

messages! {
    pub(crate) fn cannot_start(reason: &str) {
        en: "the table cannot start: {reason}",
        es: "la mesa no puede arrancar: {reason}",
    }

    pub(crate) fn wrong_number_of_players(players: usize, seats: usize) {
        en: "--bots names {players} players, but the number of seats is {seats}",
        es: "--bots nombra a {players} jugadores, pero el número de asientos es {seats}",
    }

    pub(crate) fn name_each_player() {
        en: "name one bot for every seat but the first, or a player for each seat, as in `--bots search,person`",
        es: "nombra un bot para todos los asientos menos el primero, o un jugador por asiento, como en `--bots search,person`",
    }

    pub(crate) fn bots_need_rules() {
        en: "a bot plays by the rules that a script states with `table.rules`, and this game has none",
        es: "un bot juega con las reglas que un script declara con `table.rules`, y este juego no las tiene",
    }

    pub(crate) fn no_such_seat(seat: &str) {
        en: "the table has no seat `{seat}`",
        es: "la mesa no tiene el asiento `{seat}`",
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
