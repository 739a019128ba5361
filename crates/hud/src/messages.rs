//! What this crate says to the user.

use overhand_problem::{Text, messages};

// The faults of a layout as a whole, and of attaching several.
messages! {
    pub(crate) fn layout_is_too_large(limit: usize) {
        en: "this layout is over the limit of {limit} KB",
        es: "esta interfaz supera el límite de {limit} KB",
    }

    pub(crate) fn split_the_layout() {
        en: "split it, or remove some previews",
        es: "divídela o quita algunas vistas previas",
    }

    pub(crate) fn layout_is_misshapen(reason: &str) {
        en: "{reason}",
        es: "{reason}",
    }

    pub(crate) fn too_many_layouts(count: usize, limit: usize) {
        en: "{count} layouts are too many for a game, whose limit is {limit}",
        es: "{count} interfaces son demasiadas para un juego, cuyo límite es {limit}",
    }

    pub(crate) fn delete_unused_layouts() {
        en: "delete those that no variant attaches",
        es: "borra las que no use ninguna variante",
    }

    pub(crate) fn too_many_attached(count: usize, limit: usize) {
        en: "{count} layouts are attached, and the limit is {limit}",
        es: "hay {count} interfaces en uso, y el límite es {limit}",
    }

    pub(crate) fn attach_fewer_layouts() {
        en: "merge some, or take some out of `ui`",
        es: "une algunas o quita alguna de `ui`",
    }

    pub(crate) fn layout_names_no_variant(variant: &str) {
        en: "the game has no variant `{variant}`",
        es: "el juego no tiene la variante `{variant}`",
    }

    pub(crate) fn hud_cannot_show(file: &str) {
        en: "a HUD cannot show `{file}`",
        es: "un HUD no puede mostrar `{file}`",
    }

    pub(crate) fn list_the_picture() {
        en: "put it in ui/ or list it in `assets`; it cannot be card art, or be loaded on demand",
        es: "ponla en ui/ o inclúyela en `assets`; no puede ser la ilustración de una carta ni cargarse bajo demanda",
    }

    pub(crate) fn use_another_picture() {
        en: "use a PNG, JPEG or WebP file of the game's, outside media, originals, rules and thumbnails",
        es: "usa un archivo PNG, JPEG o WebP del juego que no esté en media, originals, rules ni thumbnails",
    }
}

// The faults of state keys, and of the bindings that read them.
messages! {
    pub(crate) fn bad_key_name(key: &str) {
        en: "a state key cannot be called `{key}`",
        es: "una clave de estado no puede llamarse `{key}`",
    }

    pub(crate) fn use_plain_key_name() {
        en: "use letters, digits and _",
        es: "usa letras, cifras y _",
    }

    pub(crate) fn only_seat_keys_are_private() {
        en: "only a key of each seat can be private",
        es: "solo puede ser privada una clave de cada asiento",
    }

    pub(crate) fn give_it_seat_scope() {
        en: "give it \"scope\": \"seat\"",
        es: "ponle \"scope\": \"seat\"",
    }

    pub(crate) fn key_is_per_seat(key: &str) {
        en: "`{key}` has a value for each seat",
        es: "`{key}` tiene un valor para cada asiento",
    }

    pub(crate) fn read_it_with_seat(key: &str) {
        en: "read it as seat.{key}",
        es: "léela como seat.{key}",
    }

    pub(crate) fn key_is_for_the_table(key: &str) {
        en: "`{key}` has one value for the whole table",
        es: "`{key}` tiene un solo valor para toda la mesa",
    }

    pub(crate) fn read_it_without_seat() {
        en: "read it without `seat.`",
        es: "léela sin `seat.`",
    }

    pub(crate) fn undeclared_key(key: &str) {
        en: "no state key is called `{key}`",
        es: "ninguna clave de estado se llama `{key}`",
    }

    pub(crate) fn declare_the_key() {
        en: "declare it under `state`",
        es: "declárala en `state`",
    }

    pub(crate) fn a_text_value() {
        en: "text in quotes",
        es: "un texto entre comillas",
    }

    pub(crate) fn a_number_value() {
        en: "a number",
        es: "un número",
    }

    pub(crate) fn a_boolean_value() {
        en: "true or false",
        es: "true o false",
    }

    pub(crate) fn a_list_value() {
        en: "a list in [ ]",
        es: "una lista entre [ ]",
    }
}

// The faults of widgets.
messages! {
    pub(crate) fn duplicate_widget(id: &str) {
        en: "another widget has the id `{id}`",
        es: "otro widget tiene el id `{id}`",
    }

    pub(crate) fn rename_one_widget() {
        en: "rename one; ids are shared by all the attached layouts",
        es: "cambia el de uno; los ids son comunes a todas las interfaces en uso",
    }

    pub(crate) fn empty_widget_id() {
        en: "a widget's `id` cannot be empty",
        es: "el `id` de un widget no puede estar vacío",
    }

    pub(crate) fn spotlight_needs_label() {
        en: "a card spotlight needs a `card_label`",
        es: "una carta destacada necesita un `card_label`",
    }

    pub(crate) fn prompt_needs_buttons() {
        en: "a prompt needs `buttons` to answer it with",
        es: "una pregunta necesita botones para responderla",
    }

    pub(crate) fn min_picks_over_max() {
        en: "`min_picks` cannot be more than `max_picks`",
        es: "`min_picks` no puede ser mayor que `max_picks`",
    }

    pub(crate) fn only_panels_hold_widgets() {
        en: "only a panel holds widgets: status, actions, counter, meter, log and hint",
        es: "solo un panel contiene widgets: status, actions, counter, meter, log y hint",
    }

    pub(crate) fn duplicate_id_in_widget() {
        en: "another of this widget's has the same `id`",
        es: "otro elemento de este widget tiene el mismo `id`",
    }

    pub(crate) fn question_cannot_be_hidden() {
        en: "a prompt or choice cannot be hidden",
        es: "una pregunta o una elección no se puede ocultar",
    }

    pub(crate) fn attach_to_one_thing() {
        en: "attach a widget to one `seat`, `card` or `zone`",
        es: "fija el widget a un solo `seat`, `card` o `zone`",
    }

    pub(crate) fn table_has_no(name: &str) {
        en: "the table has no `{name}`",
        es: "la mesa no tiene `{name}`",
    }
}

// The places where the layouts and the scripts do not agree.
messages! {
    pub(crate) fn unhandled_button(button: &str) {
        en: "no script seems to handle the button `{button}`",
        es: "ningún script parece atender el botón `{button}`",
    }

    pub(crate) fn answer_it_in_on_action() {
        en: "answer it in ui.onAction",
        es: "atiéndelo en ui.onAction",
    }

    pub(crate) fn script_uses_unknown_key(key: &str) {
        en: "the script uses the key `{key}`, which no attached layout has",
        es: "el script usa la clave `{key}`, que no está en ninguna interfaz en uso",
    }

    pub(crate) fn declare_it_in_a_layout() {
        en: "declare it under `state` in a layout, or change the script",
        es: "declárala en el `state` de una interfaz, o cambia el script",
    }

    pub(crate) fn script_names_unknown_widget(id: &str) {
        en: "the script names the widget `{id}`, which no attached layout has",
        es: "el script nombra el widget `{id}`, que no está en ninguna interfaz en uso",
    }

    pub(crate) fn add_it_to_a_layout() {
        en: "add it to a layout, or change the script",
        es: "añádelo a una interfaz, o cambia el script",
    }
}

// The errors of a script's calls to `ui`.
messages! {
    pub(crate) fn no_such_widget(id: &str) {
        en: "no attached layout has a widget `{id}`",
        es: "ninguna interfaz en uso tiene un widget `{id}`",
    }

    pub(crate) fn no_such_widget_but_close(id: &str, suggestion: &str) {
        en: "no attached layout has a widget `{id}`; did you mean `{suggestion}`?",
        es: "ninguna interfaz en uso tiene un widget `{id}`; ¿querías decir `{suggestion}`?",
    }

    pub(crate) fn key_takes_another_type(key: &str, expected: Text, value: &str) {
        en: "`{key}` takes {expected}, not {value}",
        es: "`{key}` admite {expected}, no {value}",
    }

    pub(crate) fn hud_values_are_full(most: usize, limit: usize) {
        en: "a HUD holds at most {most} values of {limit} KB each",
        es: "un HUD guarda como máximo {most} valores de {limit} KB cada uno",
    }

    pub(crate) fn set_it_with_no_seat(key: &str) {
        en: "`{key}` has one value for the whole table; set it with no seat",
        es: "`{key}` tiene un solo valor para toda la mesa; fíjala sin asiento",
    }

    pub(crate) fn widget_needs_an_actor(id: &str) {
        en: "`{id}` is for whoever has acted; show it from ui.onAction, or give it a seat",
        es: "`{id}` es para quien acaba de actuar; muéstralo desde ui.onAction o dale un asiento",
    }

    pub(crate) fn too_many_stats(most: usize) {
        en: "a spotlight has at most {most} stats",
        es: "una carta destacada tiene como máximo {most} datos",
    }

    pub(crate) fn too_many_shown(most: usize, limit: usize) {
        en: "at most {most} widgets can be shown, with {limit} KB each",
        es: "se pueden mostrar como máximo {most} widgets, de {limit} KB cada uno",
    }
}

// The faults that a walk against the schema finds.
messages! {
    pub(crate) fn a_whole_number_value() {
        en: "a whole number",
        es: "un número entero",
    }

    pub(crate) fn an_object_value() {
        en: "an object in {{ }}",
        es: "un objeto entre {{ }}",
    }

    pub(crate) fn one_type_or_another(first: Text, second: Text) {
        en: "{first} or {second}",
        es: "{first} o {second}",
    }

    pub(crate) fn a_list_of_at_most(most: u64) {
        en: "a list of at most {most}",
        es: "una lista de {most} como máximo",
    }

    pub(crate) fn a_number_from(least: f64) {
        en: "a number from {least}",
        es: "un número a partir de {least}",
    }

    pub(crate) fn a_number_between(least: f64, most: f64) {
        en: "a number from {least} to {most}",
        es: "un número de {least} a {most}",
    }

    pub(crate) fn a_hud_color() {
        en: "a palette name or #rrggbb",
        es: "un nombre de la paleta o #rrggbb",
    }

    pub(crate) fn a_hud_size() {
        en: "16 to 4000 pixels, a share such as \"40%\"",
        es: "de 16 a 4000 píxeles o un porcentaje como \"40%\"",
    }

    pub(crate) fn a_hud_width() {
        en: "16 to 4000 pixels, a share such as \"40%\", auto or fill",
        es: "de 16 a 4000 píxeles, un porcentaje como \"40%\", auto o fill",
    }

    pub(crate) fn a_hud_height() {
        en: "16 to 4000 pixels, a share such as \"40%\", or auto",
        es: "de 16 a 4000 píxeles, un porcentaje como \"40%\" o auto",
    }

    pub(crate) fn unknown_widget_kind(name: &str) {
        en: "there is no kind of widget `{name}`",
        es: "no existe el tipo de widget `{name}`",
    }

    pub(crate) fn unknown_hud_font(name: &str) {
        en: "a HUD has no font `{name}`",
        es: "un HUD no tiene la fuente `{name}`",
    }

    pub(crate) fn unknown_hud_icon(name: &str) {
        en: "a HUD has no icon `{name}`",
        es: "un HUD no tiene el icono `{name}`",
    }

    pub(crate) fn word_cannot_stand_here(name: &str) {
        en: "`{name}` cannot stand here",
        es: "`{name}` no vale aquí",
    }

    pub(crate) fn key_cannot_stand_here(key: &str) {
        en: "`{key}` cannot stand here",
        es: "`{key}` no vale aquí",
    }

    pub(crate) fn object_needs_key(key: &str) {
        en: "this needs a `{key}`",
        es: "aquí falta `{key}`",
    }

    pub(crate) fn not_a_style_key(key: &str) {
        en: "`{key}` is not a style key",
        es: "`{key}` no es una clave de estilo",
    }
}
