//! What is said when a game is started, or when a theme, a font or a frame pack is added to one.

overhand_problem::messages! {
    pub(crate) fn file_exists(file: &str) {
        en: "`{file}` is there already",
        es: "`{file}` ya existe",
    }

    pub(crate) fn rename_or_move_it_first() {
        en: "rename or move it first; nothing was changed",
        es: "cámbiale el nombre o muévelo primero; no se cambió nada",
    }

    pub(crate) fn no_example(example: &str) {
        en: "no example game `{example}`",
        es: "no existe el juego de ejemplo `{example}`",
    }

    pub(crate) fn no_theme(theme: &str) {
        en: "no theme `{theme}`",
        es: "no existe el tema `{theme}`",
    }

    pub(crate) fn font_is_built_in(font: &str) {
        en: "`{font}` comes with Overhand, so every game has it already",
        es: "`{font}` viene con Overhand, así que todos los juegos ya la tienen",
    }

    pub(crate) fn font_not_installed(font: &str) {
        en: "no font `{font}` is installed",
        es: "la fuente `{font}` no está instalada",
    }

    pub(crate) fn name_a_font_file() {
        en: "name its file, or one to download: Noto Sans SC, TC, JP or KR",
        es: "indica su archivo, o una para descargar: Noto Sans SC, TC, JP o KR",
    }

    pub(crate) fn no_frame_pack_to_add(file: &str) {
        en: "there is no frame pack, folder or zip `{file}`",
        es: "no existe el paquete de marcos, la carpeta ni el zip `{file}`",
    }

    pub(crate) fn frame_pack_has_no_layouts() {
        en: "this frame pack has no layouts",
        es: "este paquete de marcos no tiene formatos",
    }

    pub(crate) fn add_the_normal_layout() {
        en: "add normal.json beside its pack.json",
        es: "añade normal.json junto a su pack.json",
    }

    pub(crate) fn frame_pack_lacks_layouts(layouts: &str) {
        en: "the built-in frames will draw the layouts that it lacks: {layouts}",
        es: "los marcos incluidos dibujarán los formatos que le faltan: {layouts}",
    }

    pub(crate) fn nowhere_to_keep() {
        en: "this has no game.json of its own in which to keep a reading",
        es: "esto no tiene un game.json propio en el que guardar una lectura",
    }

    pub(crate) fn start_a_game_to_keep() {
        en: "name a game's folder, or start a game with `overhand new DIR --from SHEET`",
        es: "indica la carpeta de un juego, o crea uno con `overhand new DIR --from SHEET`",
    }

    pub(crate) fn folder_holds_a_game(folder: &str) {
        en: "`{folder}` holds a game already",
        es: "`{folder}` ya tiene un juego",
    }

    pub(crate) fn choose_another_folder() {
        en: "choose another folder",
        es: "elige otra carpeta",
    }

    pub(crate) fn source_is_a_game(file: &str) {
        en: "`{file}` is a game already",
        es: "`{file}` ya es un juego",
    }

    pub(crate) fn name_a_spreadsheet() {
        en: "name a spreadsheet, or copy the folder",
        es: "indica una hoja de cálculo, o copia la carpeta",
    }
}
