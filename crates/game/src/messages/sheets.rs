//! What this crate says of sheets, and of the decks that are read from them.

use overhand_problem::{Place, Text, Texts, messages};
use overhand_sheet::TableName;

messages! {
    pub(crate) fn renamed_column_keeps_part(header: &str, part: &str) {
        en: "the renamed column `{header}` keeps its part, which is `{part}`",
        es: "la columna renombrada `{header}` conserva su función, que es `{part}`",
    }

    pub(crate) fn earlier_version_had_the_deck() {
        en: "an earlier version of Overhand read it as a deck",
        es: "una versión anterior de Overhand la leía como un mazo",
    }

    pub(crate) fn earlier_version_read_it_otherwise() {
        en: "an earlier version of Overhand read it differently",
        es: "una versión anterior de Overhand la leía de otra forma",
    }

    pub(crate) fn only_deck_stays() {
        en: "this is the game's only deck, so it cannot be left out",
        es: "este es el único mazo del juego, así que no se puede omitir",
    }

    pub(crate) fn switch_another_deck_on() {
        en: "make another worksheet a deck first",
        es: "convierte antes otra hoja en mazo",
    }

    pub(crate) fn choose_another_part() {
        en: "to give it another, choose one in the studio, or under the deck's `columns` in the game's settings",
        es: "para darle otra, elígela en el estudio, o en `columns` del mazo, en los ajustes del juego",
    }

    pub(crate) fn worksheet_was_renamed(name: &str, new_name: &str) {
        en: "the cards of the worksheet `{name}` are read from `{new_name}`, as it has been renamed",
        es: "las cartas de la hoja `{name}` se leen de `{new_name}`, porque cambió de nombre",
    }

    pub(crate) fn write_the_new_worksheet(new_name: &str) {
        en: "write `{new_name}` as the deck's `worksheet` in the game's settings",
        es: "escribe `{new_name}` como `worksheet` del mazo, en los ajustes del juego",
    }

    pub(crate) fn worksheet_is_no_deck(name: &str) {
        en: "the worksheet `{name}` looks like cards, but is not one of the game's decks",
        es: "la hoja `{name}` parece tener cartas, pero no es un mazo del juego",
    }

    pub(crate) fn add_a_deck_for_worksheet(name: &str) {
        en: "to use it, add a deck to `decks` in the game's settings, with `{name}` as its `worksheet`",
        es: "para usarla, añade un mazo a `decks`, en los ajustes del juego, con `{name}` como `worksheet`",
    }

    pub(crate) fn table_is_no_deck(name: &TableName) {
        en: "the table `{name}` looks like cards, but is not one of the game's decks",
        es: "la tabla `{name}` parece tener cartas, pero no es un mazo del juego",
    }

    pub(crate) fn add_a_deck_for_table(name: &TableName) {
        en: "to use it, add a deck to `decks` in the game's settings, with `{name}` as its `table`",
        es: "para usarla, añade un mazo a `decks`, en los ajustes del juego, con `{name}` como `table`",
    }

    pub(crate) fn worksheet_was_a_deck(name: &str) {
        en: "the worksheet `{name}` is skipped, but an earlier version of Overhand read it as a deck",
        es: "la hoja `{name}` se omite, pero una versión anterior de Overhand la leía como un mazo",
    }

    pub(crate) fn keep_and_add_a_deck(name: &str) {
        en: "run `overhand keep`; then, to bring it back, add a deck with `\"worksheet\": \"{name}\"` to game.json",
        es: "ejecuta `overhand keep`; luego, para recuperarla, añade a game.json un mazo con `\"worksheet\": \"{name}\"`",
    }

    pub(crate) fn part_has_changed(column: Text, part: &str, former: &str) {
        en: "{column} is read as `{part}`, but an earlier version of Overhand read it as `{former}`",
        es: "{column} se lee como `{part}`, pero una versión anterior de Overhand la leía como `{former}`",
    }

    pub(crate) fn bring_back_the_part(key: &str, former: &str) {
        en: "to bring that back, write `\"{key}\": \"{former}\"` under the deck's `columns` in game.json; to accept the new part, run `overhand keep`",
        es: "para recuperarla, escribe `\"{key}\": \"{former}\"` en `columns` del mazo, en game.json; para aceptar la nueva función, ejecuta `overhand keep`",
    }

    pub(crate) fn parts_are_guessed(columns: Texts) {
        en: "game.json does not keep the parts of these columns, so they are guessed: {columns}",
        es: "game.json no guarda la función de estas columnas, así que se deduce: {columns}",
    }

    pub(crate) fn column_as_part(column: Text, part: &str) {
        en: "{column} as `{part}`",
        es: "{column} como `{part}`",
    }

    pub(crate) fn column_with_letters(letters: &str) {
        en: "column {letters}",
        es: "la columna {letters}",
    }

    pub(crate) fn keep_or_choose_parts() {
        en: "run `overhand keep` to keep them, and change any under the deck's `columns` in game.json or in the studio's Layout",
        es: "ejecuta `overhand keep` para guardarlas, y cambia la que quieras en `columns` del mazo, en game.json, o en Diseño, en el estudio",
    }

    pub(crate) fn picture_lost_its_card(file: &str, card: &str) {
        en: "the picture `{file}` was on the card `{card}`, which is no longer in the sheet",
        es: "la imagen `{file}` estaba en la carta `{card}`, que ya no está en la hoja",
    }

    pub(crate) fn give_the_picture_again() {
        en: "if you rewrote that card, give it the picture again; if you deleted it, delete the picture too",
        es: "si reescribiste esa carta, vuelve a darle la imagen; si la borraste, borra también la imagen",
    }

    pub(crate) fn damaged_identities() {
        en: "the record of which card is which is damaged",
        es: "el registro que identifica cada carta está dañado",
    }

    pub(crate) fn restore_identities() {
        en: "restore it, or delete it to go by the cards' ids again",
        es: "restáuralo, o bórralo para volver a identificar las cartas por su id",
    }

    pub(crate) fn row_is_no_card() {
        en: "this row does not look like a card, so it is not printed",
        es: "esta fila no parece una carta, así que no se imprime",
    }

    pub(crate) fn fill_in_the_row() {
        en: "give it a name, and fill in more of its cells",
        es: "ponle un nombre y rellena más celdas",
    }

    pub(crate) fn deck_has_no_sheet() {
        en: "this deck has no spreadsheet",
        es: "este mazo no tiene hoja de cálculo",
    }

    pub(crate) fn name_a_sheet() {
        en: "put cards.csv in the folder, or name the deck's `sheet`",
        es: "pon cards.csv en la carpeta, o indica el `sheet` del mazo",
    }

    pub(crate) fn too_many_copies(limit: u32) {
        en: "the game has over {limit} copies in all",
        es: "el juego tiene más de {limit} copias en total",
    }

    pub(crate) fn split_the_game() {
        en: "split it into several games",
        es: "divídelo en varios juegos",
    }

    pub(crate) fn duplicate_deck_id(id: &str) {
        en: "another deck has the id `{id}`",
        es: "otro mazo tiene el id `{id}`",
    }

    pub(crate) fn give_each_deck_an_id() {
        en: "give each deck its own",
        es: "dale a cada mazo el suyo",
    }

    pub(crate) fn duplicate_card_id(id: &str, other: &Place) {
        en: "the id `{id}` is also at {other}",
        es: "el id `{id}` también está en {other}",
    }

    pub(crate) fn give_each_card_an_id() {
        en: "give each card its own",
        es: "dale a cada carta el suyo",
    }

    pub(crate) fn no_pictures_of_cards(folder: &str) {
        en: "the game has no pictures of cards in `{folder}`",
        es: "el juego no tiene imágenes de cartas en `{folder}`",
    }

    pub(crate) fn files_are_no_cards(files: &str) {
        en: "skipped what cannot be read as a picture: {files}",
        es: "se omitió lo que no se puede leer como imagen: {files}",
    }

    pub(crate) fn save_as_a_picture() {
        en: "save each card in this folder as PNG, JPEG, WebP, TIFF, GIF or SVG",
        es: "guarda cada carta en esta carpeta como PNG, JPEG, WebP, TIFF, GIF o SVG",
    }

    pub(crate) fn picture_is_own_card(name: &str) {
        en: "`{name}` is taken for a card of its own",
        es: "`{name}` se toma como una carta aparte",
    }

    pub(crate) fn rename_to_make_a_back(name: &str) {
        en: "if it is the back of `{name}`, call it `{name}.back`",
        es: "si es el dorso de `{name}`, llámala `{name}.back`",
    }

    pub(crate) fn second_back_is_unused(unused: &str, used: &str) {
        en: "`{unused}` is skipped, since `{used}` is the same back",
        es: "se omite `{unused}`, porque `{used}` es el mismo dorso",
    }

    pub(crate) fn remove_one_back() {
        en: "remove or rename one of them",
        es: "quita una de las dos o cámbiale el nombre",
    }

    pub(crate) fn name_a_folder_of_pictures() {
        en: "name a folder inside the game, with PNG, JPEG, WebP, TIFF, GIF or SVG files",
        es: "indica una carpeta del juego que tenga archivos PNG, JPEG, WebP, TIFF, GIF o SVG",
    }

    pub(crate) fn other_tabs_unread(reason: Text) {
        en: "the sheet's other tabs could not be read: {reason}",
        es: "no se pudieron leer las otras pestañas de la hoja: {reason}",
    }

    pub(crate) fn a_sheet_for_the_table() {
        en: "a `sheet` to read the table from",
        es: "un `sheet` del que leer la tabla",
    }

    pub(crate) fn no_column(column: &str) {
        en: "no column `{column}`",
        es: "no existe la columna `{column}`",
    }

    pub(crate) fn a_number_of_copies() {
        en: "a number of copies",
        es: "un número de copias",
    }

    pub(crate) fn a_rising_range() {
        en: "a rising range, such as \"1..9\"",
        es: "un intervalo ascendente, como \"1..9\"",
    }

    pub(crate) fn a_list_with_a_value() {
        en: "a list with at least one value",
        es: "una lista con al menos un valor",
    }

    pub(crate) fn too_many_combinations(rows: usize, cells: usize) {
        en: "these combinations make over {rows} cards or {cells} cells",
        es: "estas combinaciones dan más de {rows} cartas o {cells} celdas",
    }

    pub(crate) fn shorten_a_list() {
        en: "shorten a list",
        es: "acorta alguna lista",
    }

    pub(crate) fn packed_deck_is_missing() {
        en: "a deck is missing from game.json",
        es: "falta un mazo en game.json",
    }

    pub(crate) fn packed_part_is_unknown() {
        en: "a column has an unknown part",
        es: "una columna tiene una función desconocida",
    }

    pub(crate) fn packed_cells_are_miscounted() {
        en: "a card has the wrong number of cells",
        es: "una carta tiene un número incorrecto de celdas",
    }
}
