//! What this crate says of cards, and of the templates, fonts and pictures that draw them.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn picture_not_fetched(reason: Text) {
        en: "{reason}",
        es: "{reason}",
    }

    pub(crate) fn long_texts_continue() {
        en: "some texts are too long for one face, and continue on the back or on a further card",
        es: "algunos textos no caben en una cara, y siguen al dorso o en otra carta",
    }

    pub(crate) fn shorten_or_enlarge() {
        en: "to keep each on one face, shorten them or choose a larger card",
        es: "para que quepan en una cara, acórtalos o elige una carta más grande",
    }

    pub(crate) fn deck_is_of_questions(deck: &str, template: &str) {
        en: "`{deck}` looks like a deck of questions, so it has the theme `{template}`",
        es: "`{deck}` parece un mazo de preguntas, así que usa el tema `{template}`",
    }

    pub(crate) fn deck_is_of_spells(deck: &str, template: &str) {
        en: "`{deck}` looks like a deck of spells, so it has the theme `{template}`",
        es: "`{deck}` parece un mazo de hechizos, así que usa el tema `{template}`",
    }

    pub(crate) fn deck_is_of_counters(deck: &str, template: &str) {
        en: "`{deck}` looks like a sheet of counters, so it has the template `{template}`, which is 1 inch square",
        es: "`{deck}` parece una hoja de fichas, así que usa la plantilla `{template}`, que mide 25,4 mm de lado",
    }

    pub(crate) fn name_another_theme() {
        en: "to choose another, add an option such as --template standard",
        es: "para elegir otro, añade una opción como --template standard",
    }

    pub(crate) fn no_picture(file: &str) {
        en: "there is no picture `{file}`",
        es: "no existe la imagen `{file}`",
    }

    pub(crate) fn put_it_in_art() {
        en: "put it in the art folder, or correct the name",
        es: "ponla en la carpeta art, o corrige el nombre",
    }

    pub(crate) fn svg_links_outside(file: &str, link: &str) {
        en: "`{file}` links to `{link}`, which is not in the game's folder",
        es: "`{file}` enlaza con `{link}`, que no está en la carpeta del juego",
    }

    pub(crate) fn embed_the_picture() {
        en: "embed the picture in the SVG, or put it beside the SVG",
        es: "incrusta la imagen en el SVG, o ponla junto al SVG",
    }

    pub(crate) fn font_is_not_here(font: &str, reason: Text) {
        en: "this text needs the font {font}, which is not here: {reason}",
        es: "este texto necesita la fuente {font}, que no está disponible: {reason}",
    }

    pub(crate) fn add_the_font(font: &str) {
        en: "go online and run: overhand add font \"{font}\"; or put a font that has these characters in `fonts`",
        es: "conéctate y ejecuta: overhand add font \"{font}\"; o pon en `fonts` una fuente que tenga estos caracteres",
    }

    pub(crate) fn pack_does_not_go_online() {
        en: "a pack does not go online",
        es: "un paquete no se conecta a internet",
    }

    pub(crate) fn no_template(template: &str) {
        en: "no template `{template}`",
        es: "no existe la plantilla `{template}`",
    }

    pub(crate) fn duplicate_template_id(id: &str) {
        en: "another template has the id `{id}`, and is used instead",
        es: "otra plantilla tiene el id `{id}` y se usa en su lugar",
    }

    pub(crate) fn change_the_template_id() {
        en: "change `_meta.id`",
        es: "cambia `_meta.id`",
    }

    pub(crate) fn template_is_for_another_type(template: &str, card_type: &str) {
        en: "the template `{template}` is not for the type `{card_type}`",
        es: "la plantilla `{template}` no es para el tipo `{card_type}`",
    }

    pub(crate) fn add_the_type() {
        en: "add the type to its `applies_to_types`, or name another template for it",
        es: "añade el tipo a su `applies_to_types`, o indica otra plantilla para él",
    }

    pub(crate) fn pack_lacks_layout(pack: &str, layout: &str) {
        en: "the frame pack `{pack}` has no `{layout}` layout",
        es: "el paquete de marcos `{pack}` no tiene el formato `{layout}`",
    }

    pub(crate) fn add_the_layout(layout: &str) {
        en: "the built-in frame is used; add {layout}.json to the pack",
        es: "se usa el marco incluido; añade {layout}.json al paquete",
    }

    pub(crate) fn frame_pack_has_no_manifest() {
        en: "this frame pack has no pack.json",
        es: "este paquete de marcos no tiene pack.json",
    }

    pub(crate) fn add_a_manifest() {
        en: "add one, such as {{ \"format\": 1, \"name\": \"Mine\" }}",
        es: "añade uno, como {{ \"format\": 1, \"name\": \"Mío\" }}",
    }

    pub(crate) fn theme_back_is_used() {
        en: "cards with no back of their own have been given the theme's",
        es: "las cartas sin reverso propio llevan el del tema",
    }

    pub(crate) fn name_another_back() {
        en: "name another as card_layout.back_default in game.json",
        es: "indica otro como card_layout.back_default en game.json",
    }

    pub(crate) fn guessed_size(size: &str, bleed: f64) {
        en: "taken for cards of {size} mm, with {bleed} mm of bleed",
        es: "se toman por cartas de {size} mm, con {bleed} mm de sangrado",
    }

    pub(crate) fn give_size_and_bleed() {
        en: "if that is wrong, give --size and --image-bleed",
        es: "si no es así, indica --size y --image-bleed",
    }

    pub(crate) fn card_not_drawn(reason: Text) {
        en: "this card could not be drawn: {reason}",
        es: "no se pudo dibujar esta carta: {reason}",
    }

    pub(crate) fn no_reason_given() {
        en: "no reason given",
        es: "no consta el motivo",
    }

    pub(crate) fn font_or_picture_damaged() {
        en: "a font or picture of it may be damaged",
        es: "quizá esté dañada una de sus fuentes o imágenes",
    }

    pub(crate) fn preview_not_encoded(reason: Text) {
        en: "{reason}",
        es: "{reason}",
    }

    pub(crate) fn card_is_gone(card: &str) {
        en: "the card `{card}` is no longer in the game",
        es: "la carta `{card}` ya no está en el juego",
    }

    pub(crate) fn deck_is_gone(deck: &str) {
        en: "the deck `{deck}` is no longer in the game",
        es: "el mazo `{deck}` ya no está en el juego",
    }

    pub(crate) fn no_deck_or_worksheet(name: &str) {
        en: "there is no deck or worksheet `{name}`",
        es: "no existe el mazo ni la hoja `{name}`",
    }

    pub(crate) fn column_has_no_numbers(column: &str) {
        en: "no card has a number in `{column}`",
        es: "ninguna carta tiene un número en `{column}`",
    }

    pub(crate) fn choose_a_column_of_numbers() {
        en: "choose a column of numbers",
        es: "elige una columna de números",
    }

    pub(crate) fn counts_as_zero(text: &str, column: &str) {
        en: "`{text}` in `{column}` is not a number, so it counts as 0",
        es: "`{text}` en `{column}` no es un número, así que cuenta como 0",
    }

    pub(crate) fn no_card_passes() {
        en: "no card passes the test",
        es: "ninguna carta cumple la condición",
    }

    pub(crate) fn capitals_count() {
        en: "capitals count; `type | lower == 'unit'` ignores them",
        es: "las mayúsculas cuentan; `type | lower == 'unit'` las ignora",
    }

    pub(crate) fn no_card_with_id(id: &str) {
        en: "no card has the id `{id}`",
        es: "ninguna carta tiene el id `{id}`",
    }

    pub(crate) fn list_shows_ids() {
        en: "`overhand list` shows the ids",
        es: "`overhand list` muestra los ids",
    }

    pub(crate) fn term_is_untranslated(name: &str, language: &str) {
        en: "`{name}` has no `{language}` text",
        es: "`{name}` no tiene texto en `{language}`",
    }

    pub(crate) fn column_is_untranslated(column: &str, language: &str) {
        en: "the column `{column}` has no `{language}` text",
        es: "la columna `{column}` no tiene texto en `{language}`",
    }

    pub(crate) fn add_a_translated_column(column: &str, language: &str) {
        en: "add a column `{column} ({language})`",
        es: "añade una columna `{column} ({language})`",
    }

    pub(crate) fn words_are_untranslated(language: &str, columns: &str) {
        en: "these have no `{language}` words, and show their own: {columns}",
        es: "estas columnas no tienen texto en `{language}`, y muestran el suyo: {columns}",
    }

    pub(crate) fn translate_values_and_headers(column: &str, language: &str) {
        en: "for values add a column such as `{column} ({language})`, and for headers use card_layout.labels",
        es: "para los valores añade una columna como `{column} ({language})`, y para los encabezados usa card_layout.labels",
    }

    pub(crate) fn cell_is_untranslated(column: &str, language: &str) {
        en: "`{column}` has no `{language}` text here",
        es: "`{column}` no tiene aquí texto en `{language}`",
    }

    pub(crate) fn fill_in_the_cell() {
        en: "fill in the cell",
        es: "rellena la celda",
    }

    pub(crate) fn no_effect(effect: &str) {
        en: "no effect `{effect}`",
        es: "no existe el efecto `{effect}`",
    }

    pub(crate) fn add_the_effect() {
        en: "add it to effects.json",
        es: "añádelo a effects.json",
    }

    pub(crate) fn effect_is_untranslated(effect: &str, file: &str) {
        en: "the effect `{effect}` is not in {file}",
        es: "el efecto `{effect}` no está en {file}",
    }

    pub(crate) fn add_the_sentence() {
        en: "add its sentence there",
        es: "añade allí su frase",
    }

    pub(crate) fn a_sentence_or_plural_forms() {
        en: "a `render` sentence, or plural forms with an `other`",
        es: "una frase en `render`, o formas de plural con `other`",
    }

    pub(crate) fn effect_needs_parameter(effect: &str, parameter: &str) {
        en: "the effect `{effect}` needs `{parameter}`",
        es: "el efecto `{effect}` necesita `{parameter}`",
    }

    pub(crate) fn write_the_parameter(effect: &str, parameter: &str) {
        en: "write {effect}({parameter}=…)",
        es: "escribe {effect}({parameter}=…)",
    }

    pub(crate) fn no_icon(icon: &str) {
        en: "no icon `{icon}`",
        es: "no existe el icono `{icon}`",
    }

    pub(crate) fn find_an_icon() {
        en: "find one with `overhand icons`, or put your own in `icons`",
        es: "busca uno con `overhand icons`, o pon el tuyo en `icons`",
    }
}
