//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn no_file_or_folder(file: &str) {
        en: "there is no file or folder `{file}`",
        es: "no existe el archivo ni la carpeta `{file}`",
    }

    pub(crate) fn name_a_game() {
        en: "name a game's folder, a spreadsheet or a decklist",
        es: "indica la carpeta de un juego, una hoja de cálculo o una lista de mazo",
    }

    pub(crate) fn no_file(file: &str) {
        en: "there is no file `{file}`",
        es: "no existe el archivo `{file}`",
    }

    pub(crate) fn outside_the_game(file: &str) {
        en: "`{file}` lies outside the game's folder",
        es: "`{file}` está fuera de la carpeta del juego",
    }

    pub(crate) fn move_or_allow(folder: &str) {
        en: "move it into the folder, or run: overhand allow \"{folder}\"",
        es: "muévelo a la carpeta, o ejecuta: overhand allow \"{folder}\"",
    }

    pub(crate) fn no_game_in_folder(folder: &str) {
        en: "there is no game.json in the folder `{folder}`",
        es: "no hay ningún game.json en la carpeta `{folder}`",
    }

    pub(crate) fn name_a_sheet_or_start_a_game() {
        en: "name a spreadsheet, or start a game with `overhand new`",
        es: "indica una hoja de cálculo, o empieza un juego con `overhand new`",
    }

    pub(crate) fn newer_format() {
        en: "this file was made by a newer Overhand",
        es: "este archivo se hizo con un Overhand más reciente",
    }

    pub(crate) fn update_overhand() {
        en: "update Overhand to open it",
        es: "actualiza Overhand para abrirlo",
    }

    pub(crate) fn a_card_size() {
        en: "a size's name, such as poker, or one such as 63x88mm",
        es: "el nombre de un tamaño, como poker, o unas medidas como 63x88mm",
    }

    pub(crate) fn a_unit() {
        en: "a unit, as in 3mm or 0.125in",
        es: "una unidad, como en 3mm o 0.125in",
    }

    pub(crate) fn a_short_length() {
        en: "a length from 0 to 50mm, such as 3mm",
        es: "una medida de 0 a 50mm, como 3mm",
    }

    pub(crate) fn pack_too_large(files: usize, limit: u64) {
        en: "a game pack holds at most {files} files and {limit} MB",
        es: "un paquete de juego admite como mucho {files} archivos y {limit} MB",
    }

    pub(crate) fn use_smaller_pictures() {
        en: "use smaller pictures",
        es: "usa imágenes más pequeñas",
    }

    pub(crate) fn bad_pack(reason: Text) {
        en: "this is not a whole game pack: {reason}",
        es: "esto no es un paquete de juego completo: {reason}",
    }

    pub(crate) fn make_the_pack_again() {
        en: "make it again with `overhand export pack`",
        es: "vuelve a crearlo con `overhand export pack`",
    }

    pub(crate) fn would_lie_outside(file: &str) {
        en: "`{file}` would lie outside its folder",
        es: "`{file}` quedaría fuera de su carpeta",
    }

    pub(crate) fn pack_has_no_game() {
        en: "it has no game in it",
        es: "no contiene ningún juego",
    }

    pub(crate) fn pack_has_a_link(url: &str) {
        en: "this pack links to {url}, and a pack does not go online",
        es: "este paquete enlaza con {url}, y un paquete no se conecta a internet",
    }

    pub(crate) fn fetch_if_trusted() {
        en: "if you trust it, run `overhand fetch` on the pack",
        es: "si confías en él, ejecuta `overhand fetch` sobre el paquete",
    }

    pub(crate) fn pack_stays_offline() {
        en: "a pack goes online only when you run `overhand fetch` on it",
        es: "un paquete solo se conecta a internet cuando ejecutas `overhand fetch` sobre él",
    }

    pub(crate) fn no_variant(variant: &str) {
        en: "the game has no variant `{variant}`",
        es: "el juego no tiene la variante `{variant}`",
    }

    pub(crate) fn add_the_variant() {
        en: "add it under `variants` in game.json",
        es: "añádela en `variants`, en game.json",
    }

    pub(crate) fn no_such_part(part: &str) {
        en: "a column cannot be `{part}`",
        es: "una columna no puede ser `{part}`",
    }

    pub(crate) fn a_row_number() {
        en: "a row's number",
        es: "el número de una fila",
    }

    pub(crate) fn order_from_pictures() {
        en: "the order's cards are made from the pictures beside it",
        es: "las cartas del pedido se hacen con las imágenes que hay junto a él",
    }

    pub(crate) fn order_by_names() {
        en: "the order's pictures are not beside it, so its cards are looked up by name and drawn as proxies, whose art and backs may differ",
        es: "las imágenes del pedido no están junto a él, así que sus cartas se buscan por nombre y se dibujan como proxies, con ilustraciones y dorsos que pueden ser otros",
    }

    pub(crate) fn order_partly_by_names(count: u32, total: u32) {
        en: "no picture is beside the order for {count} of its {total} cards, so those are looked up by name and drawn as proxies in the deck `main`",
        es: "junto al pedido falta la imagen de {count} de sus {total} cartas, así que esas se buscan por nombre y se dibujan como proxies en el mazo `main`",
    }

    pub(crate) fn ordered_back_is_missing(name: &str) {
        en: "the picture of the back `{name}` is not beside the order",
        es: "la imagen del dorso `{name}` no está junto al pedido",
    }

    pub(crate) fn put_pictures_beside_order() {
        en: "to print the pictures that were chosen, put them in a folder `cards` beside the order, as MPC Autofill does",
        es: "para imprimir las imágenes elegidas, ponlas en una carpeta `cards` junto al pedido, como hace MPC Autofill",
    }

    pub(crate) fn order_quantity_differs(quantity: u32, fronts: u32) {
        en: "the order's quantity is {quantity}, but its fronts come to {fronts}",
        es: "la cantidad del pedido es {quantity}, pero sus anversos suman {fronts}",
    }

    pub(crate) fn give_each_slot_one_front() {
        en: "check that each slot has one front",
        es: "comprueba que cada posición tenga un anverso",
    }
}
