//! What this crate says to the user about decklists, card data and proxies.

use overhand_problem::{Text, messages};

// Decklists.
messages! {
    pub(crate) fn list_has_no_cards() {
        en: "this list has no cards",
        es: "esta lista no tiene cartas",
    }

    pub(crate) fn write_card_lines() {
        en: "write lines such as `4 Lightning Bolt`",
        es: "escribe líneas como `4 Lightning Bolt`",
    }

    pub(crate) fn list_too_long(lines: usize, copies: u64) {
        en: "this list has over {lines} lines or {copies} copies",
        es: "esta lista tiene más de {lines} líneas o de {copies} copias",
    }

    pub(crate) fn split_the_list() {
        en: "split it",
        es: "divídela",
    }

    pub(crate) fn bad_copies_in_list(value: &str) {
        en: "`{value}` is not a number of copies",
        es: "`{value}` no es un número de copias",
    }

    pub(crate) fn write_whole_number() {
        en: "write a whole number",
        es: "escribe un número entero",
    }

    pub(crate) fn list_damaged() {
        en: "this list is damaged or cut short",
        es: "esta lista está dañada o incompleta",
    }

    pub(crate) fn export_list_again() {
        en: "export it again",
        es: "expórtala de nuevo",
    }

    pub(crate) fn list_cannot_hold_change() {
        en: "this list cannot hold that change",
        es: "esta lista no admite ese cambio",
    }

    pub(crate) fn check_name_or_edit_text() {
        en: "check the card's name, or edit the list as text",
        es: "revisa el nombre de la carta, o edita la lista como texto",
    }
}

// Scryfall's bulk files.
messages! {
    pub(crate) fn bulk_file_unreadable(count: usize, reason: Text) {
        en: "this file cannot be read past card {count}: {reason}",
        es: "este archivo no se puede leer más allá de la carta {count}: {reason}",
    }

    pub(crate) fn download_bulk_file_again() {
        en: "download it again from Scryfall's bulk data",
        es: "descárgalo de nuevo de los datos masivos de Scryfall",
    }

    pub(crate) fn not_a_card() {
        en: "it is not a card",
        es: "no es una carta",
    }

    pub(crate) fn not_a_list_of_cards() {
        en: "it is not a list of cards",
        es: "no es una lista de cartas",
    }

    pub(crate) fn bulk_file_has_no_cards() {
        en: "it has no cards",
        es: "no tiene cartas",
    }

    pub(crate) fn bulk_file_cut_short() {
        en: "it is cut short",
        es: "está incompleto",
    }
}

// Proxies.
messages! {
    pub(crate) fn unknown_card_layout(layout: &str) {
        en: "the layout `{layout}` is new to Overhand, so the card is in the nearest one",
        es: "Overhand no conoce el formato `{layout}`, así que usa el más parecido",
    }

    pub(crate) fn check_how_it_looks() {
        en: "check how it looks",
        es: "comprueba cómo queda",
    }

    pub(crate) fn no_frame_style(style: &str) {
        en: "there is no style `{style}`",
        es: "no existe el estilo `{style}`",
    }

    pub(crate) fn no_frame_pack(pack: &str) {
        en: "there is no frame pack `{pack}`",
        es: "no existe el paquete de marcos `{pack}`",
    }

    pub(crate) fn install_frame_pack() {
        en: "install it with `overhand add frames`",
        es: "instálalo con `overhand add frames`",
    }

    pub(crate) fn no_frame_variant(pack: &str, variant: &str) {
        en: "the frame pack `{pack}` has no variant `{variant}`",
        es: "el paquete de marcos `{pack}` no tiene la variante `{variant}`",
    }

    pub(crate) fn a_frame_color() {
        en: "auto, a colour such as \"U\" or \"#803090\", or two",
        es: "auto, un color como \"U\" o \"#803090\", o dos",
    }

    pub(crate) fn printing_has_no_scan(name: &str) {
        en: "Scryfall has no scan of this printing of `{name}`",
        es: "Scryfall no tiene el escaneo de esta edición de `{name}`",
    }

    pub(crate) fn choose_another_printing() {
        en: "choose another printing",
        es: "elige otra edición",
    }

    pub(crate) fn scan_not_at_hand(name: &str) {
        en: "the scan of `{name}` is not at hand",
        es: "no se dispone del escaneo de `{name}`",
    }

    pub(crate) fn fetch_when_online() {
        en: "run `overhand fetch` when you are online",
        es: "ejecuta `overhand fetch` cuando tengas conexión",
    }

    pub(crate) fn rules_edited(name: &str) {
        en: "the rules of `{name}` have been changed by hand",
        es: "las reglas de `{name}` se cambiaron a mano",
    }

    pub(crate) fn remove_rules_override() {
        en: "remove `rules_override` to have the card's own",
        es: "quita `rules_override` para recuperar las de la carta",
    }

    pub(crate) fn no_official_text(name: &str, language: &str) {
        en: "`{name}` has no official `{language}` text, so its rules are in English",
        es: "`{name}` no tiene texto oficial en `{language}`, así que sus reglas están en inglés",
    }
}

// The faults of the files of designs, collections and frame packs.
messages! {
    pub(crate) fn design_data_damaged() {
        en: "this design's `data` is missing or damaged",
        es: "el `data` de este diseño falta o está dañado",
    }

    pub(crate) fn restore_or_delete_design() {
        en: "restore the file, or delete it to start this card afresh",
        es: "restaura el archivo, o bórralo para empezar esta carta de cero",
    }

    pub(crate) fn one_of_the_keys_words() {
        en: "one of this key's own words",
        es: "una de las palabras propias de esta clave",
    }

    pub(crate) fn a_tuning_length() {
        en: "a length such as \"1mm\"",
        es: "una longitud como \"1mm\"",
    }

    pub(crate) fn a_tuning_offset() {
        en: "[x, y]",
        es: "[x, y]",
    }

    pub(crate) fn an_object_with_inherits() {
        en: "an object with `inherits`",
        es: "un objeto con `inherits`",
    }

    pub(crate) fn a_built_in_style() {
        en: "a built-in style",
        es: "un estilo integrado",
    }

    pub(crate) fn a_palette_color() {
        en: "a colour",
        es: "un color",
    }

    pub(crate) fn frame_pack_too_large(files: usize, limit: u64) {
        en: "this frame pack has over {files} files or {limit} MB",
        es: "este paquete de marcos tiene más de {files} archivos o {limit} MB",
    }

    pub(crate) fn make_pack_pictures_smaller() {
        en: "make its pictures smaller",
        es: "reduce sus imágenes",
    }

    pub(crate) fn frame_pack_cannot_be_unpacked(reason: Text) {
        en: "this frame pack cannot be unpacked: {reason}",
        es: "no se puede descomprimir este paquete de marcos: {reason}",
    }

    pub(crate) fn zip_frame_pack_again() {
        en: "zip the pack's folder again",
        es: "vuelve a comprimir la carpeta del paquete",
    }

    pub(crate) fn file_outside_frame_pack(name: &str) {
        en: "`{name}` would lie outside its folder",
        es: "`{name}` quedaría fuera de su carpeta",
    }

    pub(crate) fn bad_slots(slots: &str) {
        en: "`{slots}` is no list of slots",
        es: "`{slots}` no es una lista de posiciones",
    }

    pub(crate) fn write_slot_numbers() {
        en: "write whole numbers with commas between them, as in 0,1,2",
        es: "escribe números enteros separados por comas, como 0,1,2",
    }
}
