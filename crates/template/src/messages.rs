//! What this crate says to the user.

use overhand_problem::{Text, messages};

// Loading a template.
messages! {
    pub(crate) fn no_slot_in_template(template: &str, slot: &str) {
        en: "the template `{template}` has no slot `{slot}`",
        es: "la plantilla `{template}` no tiene el espacio `{slot}`",
    }

    pub(crate) fn no_slot_to_avoid(slot: &str) {
        en: "there is no slot `{slot}` to avoid",
        es: "no existe el espacio `{slot}` que hay que esquivar",
    }

    pub(crate) fn templates_extend_each_other(cycle: &str) {
        en: "these templates extend each other without end: {cycle}",
        es: "estas plantillas se extienden unas a otras sin fin: {cycle}",
    }

    pub(crate) fn remove_one_extends() {
        en: "remove one `extends`",
        es: "quita un `extends`",
    }

    pub(crate) fn newer_template() {
        en: "this template was made by a newer Overhand",
        es: "esta plantilla se hizo con un Overhand más reciente",
    }

    pub(crate) fn update_overhand() {
        en: "update Overhand to use it",
        es: "actualiza Overhand para usarla",
    }

    pub(crate) fn slots_too_deep_or_many(deepest: usize, most: usize) {
        en: "slots go over {deepest} deep here, or number over {most}",
        es: "aquí los espacios superan los {deepest} niveles, o son más de {most}",
    }

    pub(crate) fn look_for_recursive_component() {
        en: "look for a component that uses itself",
        es: "busca un componente que se use a sí mismo",
    }

    pub(crate) fn not_in_section(section: &str, name: &str) {
        en: "`{section}` has no `{name}`",
        es: "`{section}` no tiene `{name}`",
    }

    pub(crate) fn built_on_itself(name: &str) {
        en: "`{name}` is built on itself",
        es: "`{name}` se basa en sí mismo",
    }

    pub(crate) fn remove_one_use_or_style() {
        en: "remove one `use` or `style`",
        es: "quita un `use` o un `style`",
    }
}

// Expressions.
messages! {
    pub(crate) fn bad_expression(expression: &str, reason: Text) {
        en: "cannot work out `{expression}`: {reason}",
        es: "no se puede calcular `{expression}`: {reason}",
    }

    pub(crate) fn only_if_and_for() {
        en: "only `if` and `for` may stand in {{% %}}",
        es: "en {{% %}} solo valen `if` y `for`",
    }

    pub(crate) fn expression_too_long(limit: usize) {
        en: "it is over {limit} characters long",
        es: "tiene más de {limit} caracteres",
    }

    pub(crate) fn too_many_steps() {
        en: "it takes too many steps",
        es: "necesita demasiados pasos",
    }

    pub(crate) fn result_too_large() {
        en: "its result is too large",
        es: "su resultado es demasiado grande",
    }

    pub(crate) fn not_a_color(text: &str) {
        en: "`{text}` is not a colour",
        es: "`{text}` no es un color",
    }

    pub(crate) fn too_many_repeats(limit: usize) {
        en: "this repeats more than {limit} times",
        es: "esto se repite más de {limit} veces",
    }

    pub(crate) fn no_column(column: &str) {
        en: "no column `{column}`",
        es: "no existe la columna `{column}`",
    }

    pub(crate) fn no_part(name: &str) {
        en: "there is no part `{name}`",
        es: "no existe la función `{name}`",
    }

    pub(crate) fn no_table(name: &str) {
        en: "there is no table `{name}`",
        es: "no existe la tabla `{name}`",
    }

    pub(crate) fn no_row_in_table(name: &str) {
        en: "the table has no row `{name}`",
        es: "la tabla no tiene la fila `{name}`",
    }

    pub(crate) fn no_column_in_table(name: &str) {
        en: "the table has no column `{name}`",
        es: "la tabla no tiene la columna `{name}`",
    }

    pub(crate) fn not_in_game_or_deck(name: &str) {
        en: "the game and its decks have no `{name}`",
        es: "ni el juego ni sus mazos tienen `{name}`",
    }

    pub(crate) fn item_has_no_fields(name: &str) {
        en: "`{name}` is a plain value here, and has no fields",
        es: "aquí `{name}` es un valor simple, y no tiene campos",
    }

    pub(crate) fn write_just_the_item(name: &str) {
        en: "write just `{name}`",
        es: "escribe solo `{name}`",
    }
}

// Drawing a card.
messages! {
    pub(crate) fn label_not_translated(label: &str, language: &str) {
        en: "the label `{label}` has no `{language}` text",
        es: "la etiqueta `{label}` no tiene texto en `{language}`",
    }

    pub(crate) fn too_many_slots_on_card(limit: usize) {
        en: "this card has over {limit} slots",
        es: "esta carta tiene más de {limit} espacios",
    }

    pub(crate) fn repeat_fewer_times() {
        en: "repeat fewer times",
        es: "repite menos veces",
    }

    pub(crate) fn slot_is_empty(slot: &str) {
        en: "the slot `{slot}` has nothing to show",
        es: "el espacio `{slot}` no tiene nada que mostrar",
    }

    pub(crate) fn fill_cell_or_make_optional() {
        en: "fill in the cell, or give the slot \"optional\": true",
        es: "rellena la celda, o pon \"optional\": true en el espacio",
    }

    pub(crate) fn layout_failed(reason: Text) {
        en: "{reason}",
        es: "{reason}",
    }

    pub(crate) fn no_icon(icon: &str) {
        en: "no icon `{icon}`",
        es: "no existe el icono `{icon}`",
    }

    pub(crate) fn add_icon_file(icon: &str) {
        en: "add icons/{icon}.svg or .png",
        es: "añade icons/{icon}.svg o .png",
    }

    pub(crate) fn low_resolution(file: &str, dpi: f64) {
        en: "`{file}` prints at only {dpi} dpi",
        es: "`{file}` se imprime a solo {dpi} ppp",
    }

    pub(crate) fn low_resolution_extended(file: &str, dpi: f64) {
        en: "`{file}` would print at only {dpi} dpi over the whole slot, so it has been extended",
        es: "`{file}` se imprimiría a solo {dpi} ppp en todo el espacio, así que se ha extendido",
    }

    pub(crate) fn pixels_needed(needed: &str) {
        en: "for a sharp print it needs {needed} pixels",
        es: "para una impresión nítida necesita {needed} píxeles",
    }

    pub(crate) fn text_too_long(limit: usize) {
        en: "this text is over {limit} characters long",
        es: "este texto tiene más de {limit} caracteres",
    }

    pub(crate) fn no_font(font: &str, available: &str) {
        en: "no font `{font}` among {available}",
        es: "la fuente `{font}` no está entre {available}",
    }

    pub(crate) fn put_font_in_folder() {
        en: "put its TTF or OTF file in the game's fonts folder",
        es: "pon su archivo TTF u OTF en la carpeta fonts del juego",
    }

    pub(crate) fn no_font_has_characters(characters: &str) {
        en: "no font has the characters {characters}",
        es: "ninguna fuente tiene los caracteres {characters}",
    }

    pub(crate) fn add_font_with_characters() {
        en: "add a font that has them with `overhand add font`",
        es: "añade una fuente que los tenga con `overhand add font`",
    }

    pub(crate) fn text_overflows(slot: &str, size: &str) {
        en: "the text does not fit the slot `{slot}`, even at {size} pt",
        es: "el texto no cabe en el espacio `{slot}`, ni siquiera a {size} pt",
    }

    pub(crate) fn a_few_lengths(most: usize) {
        en: "a list of up to {most} lengths",
        es: "una lista de hasta {most} longitudes",
    }

    pub(crate) fn shorten_or_make_room() {
        en: "shorten it, give the slot more room or a smaller auto_fit.min, or set its `continues` to true",
        es: "acórtalo, dale al espacio más sitio o un auto_fit.min menor, o pon su `continues` a true",
    }

    pub(crate) fn text_near_cut(slot: &str, margin: &str) {
        en: "the text of `{slot}` is within {margin} mm of the cut",
        es: "el texto de `{slot}` está a menos de {margin} mm del corte",
    }

    pub(crate) fn move_slot_inwards() {
        en: "move the slot inwards, since a cut can drift that far",
        es: "mueve el espacio hacia dentro, porque el corte puede desviarse esa distancia",
    }
}

// What a property should have been. Most of these follow the word "expected".
messages! {
    pub(crate) fn a_number() {
        en: "a number",
        es: "un número",
    }

    pub(crate) fn a_number_between(low: f64, high: f64) {
        en: "a number from {low} to {high}",
        es: "un número de {low} a {high}",
    }

    pub(crate) fn a_length() {
        en: "a length such as 40, \"3mm\" or \"9pt\"",
        es: "una longitud como 40, \"3mm\" o \"9pt\"",
    }

    pub(crate) fn a_length_of_zero_or_more() {
        en: "a length of 0 or more",
        es: "una longitud de 0 o más",
    }

    pub(crate) fn a_card_side() {
        en: "a length from 1 mm to 1.27 m",
        es: "una longitud de 1 mm a 1,27 m",
    }

    pub(crate) fn a_text_size() {
        en: "a size of 1 or more",
        es: "un tamaño de 1 o más",
    }

    pub(crate) fn a_pair() {
        en: "[x, y]",
        es: "[x, y]",
    }

    pub(crate) fn a_rectangle() {
        en: "[x, y, width, height]",
        es: "[x, y, ancho, alto]",
    }

    pub(crate) fn a_crop() {
        en: "[x, y, width, height] inside the picture",
        es: "[x, y, ancho, alto] dentro de la imagen",
    }

    pub(crate) fn a_focus() {
        en: "a point such as \"30% 60%\" or \"top\"",
        es: "un punto como \"30% 60%\" o \"top\"",
    }

    pub(crate) fn values_for_sides() {
        en: "one value, [vertical, horizontal] or [top, right, bottom, left]",
        es: "un valor, [vertical, horizontal] o [arriba, derecha, abajo, izquierda]",
    }

    pub(crate) fn a_known_word() {
        en: "one of this key's own words",
        es: "una de las palabras de esta clave",
    }

    pub(crate) fn a_color() {
        en: "a colour such as \"#c03020\"",
        es: "un color como \"#c03020\"",
    }

    pub(crate) fn a_color_or_gradient() {
        en: "a colour, or a gradient with `stops`",
        es: "un color, o un degradado con `stops`",
    }

    pub(crate) fn svg_path_data() {
        en: "SVG path data",
        es: "un trazado SVG",
    }

    pub(crate) fn a_font_feature() {
        en: "a feature's four letters, such as \"lnum\"",
        es: "el código de cuatro letras de una característica, como \"lnum\"",
    }

    pub(crate) fn a_rect_beside_turn() {
        en: "a `rect` beside `turn`",
        es: "un `rect` junto a `turn`",
    }

    pub(crate) fn give_rect_or_rotate() {
        en: "give the slot a `rect`, or use `rotate`",
        es: "dale al espacio un `rect`, o usa `rotate`",
    }
}
