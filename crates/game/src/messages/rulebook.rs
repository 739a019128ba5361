//! What is said of a game's rulebook.

overhand_problem::messages! {
    pub(crate) fn no_rulebook() {
        en: "the game has no rulebook",
        es: "el juego no tiene reglamento",
    }

    pub(crate) fn name_the_rulebook() {
        en: "write the rules in rules.md, and add `\"rulebook\": \"rules.md\"` to game.json",
        es: "escribe las reglas en rules.md y añade `\"rulebook\": \"rules.md\"` a game.json",
    }

    pub(crate) fn rules_are_not_text(file: &str) {
        en: "the rulebook `{file}` is not a Markdown file",
        es: "el reglamento `{file}` no es un archivo Markdown",
    }

    pub(crate) fn save_rules_as_markdown() {
        en: "save the rules as Markdown or plain text, in a file such as rules.md",
        es: "guarda las reglas como Markdown o texto simple, en un archivo como rules.md",
    }

    pub(crate) fn rules_are_too_long() {
        en: "the rulebook is longer than 1 MB",
        es: "el reglamento ocupa más de 1 MB",
    }

    pub(crate) fn rules_are_untranslated(language: &str) {
        en: "the rulebook has no translation into `{language}`, so it is in the game's own language",
        es: "el reglamento no tiene traducción a `{language}`, así que está en el idioma del juego",
    }

    pub(crate) fn translate_the_rules(file: &str) {
        en: "put the translation in `{file}`",
        es: "pon la traducción en `{file}`",
    }

    pub(crate) fn rules_show_unknown_card(id: &str) {
        en: "no card or piece has the id `{id}`",
        es: "ninguna carta ni pieza tiene el id `{id}`",
    }

    pub(crate) fn list_gives_the_ids() {
        en: "`overhand list` shows every id",
        es: "`overhand list` muestra todos los ids",
    }

    pub(crate) fn id_follows_renamed_card(typed: &str, id: &str) {
        en: "`{typed}` still shows the card that was renamed to `{id}`, though another card has that id",
        es: "`{typed}` sigue mostrando la carta que pasó a llamarse `{id}`, aunque otra carta tiene ese id",
    }

    pub(crate) fn write_the_new_id(typed: &str, id: &str) {
        en: "write `{id}` in place of every `{typed}`, which then stands for the other card",
        es: "escribe `{id}` en lugar de cada `{typed}`, que entonces pasa a ser la otra carta",
    }

    pub(crate) fn piece_is_not_drawn(id: &str, reason: overhand_problem::Text) {
        en: "`{id}` cannot be shown: {reason}",
        es: "no se puede mostrar `{id}`: {reason}",
    }

    pub(crate) fn piece_has_no_back() {
        en: "it has no back",
        es: "no tiene reverso",
    }

    pub(crate) fn rules_name_unknown_icon(name: &str) {
        en: "there is no icon called `{name}`",
        es: "no hay ningún icono llamado `{name}`",
    }

    pub(crate) fn add_or_search_icon() {
        en: "put a picture of that name in `icons`, or find a built-in one with `overhand icons`",
        es: "pon una imagen con ese nombre en `icons`, o busca uno incluido con `overhand icons`",
    }
}
