//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn wrong_number_of_bots(bots: usize, seats: usize) {
        en: "{bots} bots are named, but the game has {seats} seats",
        es: "se indican {bots} bots, pero el juego tiene {seats} asientos",
    }

    pub(crate) fn name_one_bot_or_one_each() {
        en: "name one bot for all the seats, or one for each",
        es: "indica un bot para todos los asientos, o uno para cada uno",
    }

    pub(crate) fn game_does_not_end(moves: u32) {
        en: "the game has not ended after {moves} moves",
        es: "la partida no ha terminado tras {moves} jugadas",
    }

    pub(crate) fn in_one_game(fault: Text, seed: &str) {
        en: "{fault} (in the game with seed {seed})",
        es: "{fault} (en la partida con semilla {seed})",
    }

    pub(crate) fn in_several_games(fault: Text, games: u32, seed: &str) {
        en: "{fault} (in {games} games, the first with seed {seed})",
        es: "{fault} (en {games} partidas, la primera con semilla {seed})",
    }

    pub(crate) fn replay_it(options: &str) {
        en: "see that game with `{options}`",
        es: "mira esa partida con `{options}`",
    }

    pub(crate) fn end_it_or_allow_more(options: &str) {
        en: "see that game with `{options}`, and end it with `table.finish` or raise `--max-moves`",
        es: "mira esa partida con `{options}` y termínala con `table.finish`, o aumenta `--max-moves`",
    }

    pub(crate) fn stopped_early(played: u32, planned: u32) {
        en: "the simulation stopped after {played} of {planned} games, since so many of them could not be finished",
        es: "la simulación se detuvo tras {played} de {planned} partidas, porque muchas no se pudieron terminar",
    }

    pub(crate) fn copy_plays_differently() {
        en: "a copy of the game does not play as the game itself does, so the rules remember something outside `state`",
        es: "una copia de la partida no se juega igual que la original, así que las reglas recuerdan algo fuera de `state`",
    }

    pub(crate) fn keep_only_plain_data_in_state() {
        en: "keep all that changes in `state` as plain JSON, and not in a variable, a `Set`, a `Map` or the HUD; read cards and roll dice only in handlers",
        es: "guarda todo lo que cambia en `state` como JSON simple, y no en una variable, un `Set`, un `Map` o el HUD; lee cartas y tira dados solo en los manejadores",
    }

    pub(crate) fn threads_cannot_start(reason: &str) {
        en: "the simulation could not start: {reason}",
        es: "la simulación no pudo empezar: {reason}",
    }
}
