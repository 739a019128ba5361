//! What the studio says to the user.

use overhand_problem::{Text, messages};

messages! {
    // Tasks.

    pub(crate) fn no_card_chosen() {
        en: "no card is chosen",
        es: "no hay cartas elegidas",
    }

    pub(crate) fn choose_a_card() {
        en: "choose at least one",
        es: "elige al menos una",
    }

    pub(crate) fn no_such_task(task: &str) {
        en: "there is no task `{task}`",
        es: "no existe la tarea `{task}`",
    }

    pub(crate) fn bad_option(expected: Text, found: &str) {
        en: "expected {expected}, found {found}",
        es: "se esperaba {expected} y hay {found}",
    }

    // How sheets are read.

    pub(crate) fn no_such_part(part: &str) {
        en: "there is no part `{part}`",
        es: "no existe la función `{part}`",
    }

    pub(crate) fn no_room_for_a_column() {
        en: "another table stands where the new column would go",
        es: "hay otra tabla donde iría la nueva columna",
    }

    pub(crate) fn insert_it_in_its_program() {
        en: "insert the column in your spreadsheet program",
        es: "inserta la columna en tu programa de hojas de cálculo",
    }

    pub(crate) fn tables_would_mix() {
        en: "after this change, the tables of this sheet could not be told apart",
        es: "tras este cambio, no se podrían distinguir las tablas de esta hoja",
    }

    pub(crate) fn give_each_table_a_sheet() {
        en: "move the table to a worksheet or a file of its own first",
        es: "mueve antes la tabla a una hoja o a un archivo propio",
    }

    pub(crate) fn add_to_one_table_at_a_time() {
        en: "cards can be added to only one of a worksheet's side-by-side tables at a time",
        es: "solo se pueden añadir cartas a una de las tablas contiguas de una hoja cada vez",
    }

    // Looking Magic cards up.

    pub(crate) fn being_looked_up() {
        en: "some cards are being looked up",
        es: "se están buscando algunas cartas",
    }

    pub(crate) fn look_up_stopped() {
        en: "the look-up was stopped",
        es: "se detuvo la búsqueda",
    }

    // Drawing.

    pub(crate) fn no_picture(file: &str) {
        en: "there is no picture `{file}`",
        es: "no existe la imagen `{file}`",
    }

    pub(crate) fn too_many_drawings(limit: usize) {
        en: "at most {limit} cards are drawn at once",
        es: "se dibujan como máximo {limit} cartas a la vez",
    }

    // Downloads.

    pub(crate) fn results_gone(file: &str) {
        en: "those files are no longer in `{file}`",
        es: "esos archivos ya no están en `{file}`",
    }

    pub(crate) fn make_them_again() {
        en: "make them again",
        es: "vuelve a crearlos",
    }

    pub(crate) fn empty_folder(file: &str) {
        en: "there is nothing in `{file}`",
        es: "no hay nada en `{file}`",
    }

    pub(crate) fn folder_too_large(file: &str, limit: u64) {
        en: "`{file}` is over the limit of {limit} MB",
        es: "`{file}` supera el límite de {limit} MB",
    }

    pub(crate) fn open_in_folder() {
        en: "open it in the game's folder instead",
        es: "ábrelo en la carpeta del juego",
    }

    pub(crate) fn linked_folder(file: &str) {
        en: "`{file}` is a link to another folder",
        es: "`{file}` es un enlace a otra carpeta",
    }

    pub(crate) fn use_a_real_folder() {
        en: "replace it with a real folder",
        es: "sustitúyelo por una carpeta de verdad",
    }

    // Uploads, and the start of a game.

    pub(crate) fn upload_gone() {
        en: "that upload is no longer here",
        es: "el archivo subido ya no está",
    }

    pub(crate) fn choose_the_file_again() {
        en: "choose the file again",
        es: "vuelve a elegir el archivo",
    }

    pub(crate) fn svg_has_link(link: &str) {
        en: "this SVG links to `{link}`",
        es: "este SVG enlaza a `{link}`",
    }

    pub(crate) fn embed_the_picture() {
        en: "embed the picture in it",
        es: "incrusta la imagen en él",
    }

    pub(crate) fn hud_cannot_show(file: &str) {
        en: "a HUD cannot show `{file}`",
        es: "un HUD no puede mostrar `{file}`",
    }

    pub(crate) fn use_a_bitmap() {
        en: "use a PNG, JPEG or WebP",
        es: "usa un PNG, un JPEG o un WebP",
    }

    pub(crate) fn not_a_link(link: &str) {
        en: "`{link}` is not a link",
        es: "`{link}` no es un enlace",
    }

    pub(crate) fn paste_the_whole_address() {
        en: "paste the whole address",
        es: "pega la dirección completa",
    }

    // Edits to sheets.

    pub(crate) fn no_header_row() {
        en: "this sheet has no row of headers",
        es: "esta hoja no tiene fila de encabezados",
    }

    pub(crate) fn convert_to_get_headers() {
        en: "convert it to a new CSV, which gets one",
        es: "conviértela en un CSV nuevo, que sí la tendrá",
    }

    pub(crate) fn cell_too_long(limit: usize) {
        en: "a cell holds at most {limit} characters",
        es: "una celda admite como máximo {limit} caracteres",
    }

    pub(crate) fn column_gone(column: &str) {
        en: "the column `{column}` is no longer in the sheet",
        es: "la columna `{column}` ya no está en la hoja",
    }

    pub(crate) fn bad_column_name(column: &str) {
        en: "a column cannot be called `{column}`",
        es: "una columna no puede llamarse `{column}`",
    }

    pub(crate) fn use_a_free_column_name() {
        en: "give it a name that no other column has",
        es: "dale un nombre que no tenga ninguna otra columna",
    }

    pub(crate) fn edited_elsewhere(file: &str) {
        en: "`{file}` is edited in its own program",
        es: "`{file}` se edita en su propio programa",
    }

    pub(crate) fn change_there_or_convert() {
        en: "change it there, or convert it to CSV",
        es: "cámbialo allí o conviértelo en CSV",
    }

    pub(crate) fn last_column() {
        en: "a sheet cannot lose its last column",
        es: "una hoja no puede quedarse sin columnas",
    }

    pub(crate) fn add_a_column_first() {
        en: "add another column first",
        es: "añade antes otra columna",
    }

    pub(crate) fn deck_cannot_be_removed(deck: &str) {
        en: "`{deck}` cannot be removed here, as it is the game's only deck or part of a decklist",
        es: "`{deck}` no se puede quitar aquí, porque es el único mazo del juego o parte de una lista de mazo",
    }

    pub(crate) fn not_from_a_sheet(deck: &str) {
        en: "the deck `{deck}` does not come from a sheet alone",
        es: "el mazo `{deck}` no procede solo de una hoja",
    }

    // Edits to other files.

    pub(crate) fn deck_gone(deck: &str) {
        en: "the deck `{deck}` is no longer in the game",
        es: "el mazo `{deck}` ya no está en el juego",
    }

    pub(crate) fn line_needs_a_name() {
        en: "a line of a decklist needs a card's name",
        es: "una línea de la lista necesita el nombre de una carta",
    }

    pub(crate) fn type_name_or_remove() {
        en: "type the name, or remove the line",
        es: "escribe el nombre o quita la línea",
    }

    pub(crate) fn not_a_layout() {
        en: "this is not a HUD layout",
        es: "esto no es una interfaz de HUD",
    }

    pub(crate) fn what_a_layout_is() {
        en: "a layout is an object with a list of `widgets`",
        es: "una interfaz es un objeto con una lista de `widgets`",
    }

    pub(crate) fn run_the_lab_first() {
        en: "the game has no run as it is today; run the lab first",
        es: "no hay ninguna prueba del juego tal como está hoy; ejecuta antes el laboratorio",
    }

    pub(crate) fn lab_had_to_stop() {
        en: "the lab had to stop, through a fault of Overhand itself",
        es: "el laboratorio tuvo que detenerse por un fallo de Overhand",
    }

    pub(crate) fn variant_cannot_be_played(variant: &str, reason: Text) {
        en: "bots cannot play the variant `{variant}`: {reason}",
        es: "los bots no pueden jugar la variante `{variant}`: {reason}",
    }

    pub(crate) fn pack_exists(pack: &str) {
        en: "the game has a frame pack `{pack}` already",
        es: "el juego ya tiene un paquete de marcos `{pack}`",
    }

    pub(crate) fn give_another_name() {
        en: "give this one another name",
        es: "dale otro nombre a este",
    }
}
