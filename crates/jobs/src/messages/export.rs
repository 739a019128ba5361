//! What an export says.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn no_export_target(target: &str) {
        en: "there is no shop or table `{target}` to export for",
        es: "no existe la imprenta ni la mesa `{target}` para exportar",
    }

    pub(crate) fn deck_lacks_backs(deck: &str) {
        en: "`{deck}` has cards with no back",
        es: "`{deck}` tiene cartas sin reverso",
    }

    pub(crate) fn name_a_default_back() {
        en: "name one as card_layout.back_default in game.json",
        es: "indica uno como card_layout.back_default en game.json",
    }

    pub(crate) fn no_autofill_order(deck: &str) {
        en: "MPC Autofill orders only cards of 63 × 88 mm, so `{deck}` has no order file",
        es: "MPC Autofill solo pide cartas de 63 × 88 mm, así que `{deck}` no tiene archivo de pedido",
    }

    pub(crate) fn upload_by_hand() {
        en: "upload its pictures by hand",
        es: "sube sus imágenes a mano",
    }

    pub(crate) fn shop_lacks_size(shop: &str, shape: Text, size: &str) {
        en: "{shop} is not known to make a {shape} of {size} mm",
        es: "no consta que {shop} fabrique un {shape} de {size} mm",
    }

    pub(crate) fn rectangle() {
        en: "rectangle",
        es: "rectángulo",
    }

    pub(crate) fn circle() {
        en: "circle",
        es: "círculo",
    }

    pub(crate) fn hexagon() {
        en: "hexagon",
        es: "hexágono",
    }

    pub(crate) fn check_with_shop() {
        en: "check with the shop",
        es: "consúltalo con la imprenta",
    }

    pub(crate) fn check_with_shop_or_use(sizes: &str) {
        en: "check with the shop, or use one of {sizes}",
        es: "consúltalo con la imprenta, o usa uno de estos: {sizes}",
    }

    pub(crate) fn text_near_shops_cut(slot: &str, margin: &str) {
        en: "the text of `{slot}` is within {margin} mm of the cut",
        es: "el texto de `{slot}` está a menos de {margin} mm del corte",
    }

    pub(crate) fn move_slot_inwards_for_shop(shop: &str) {
        en: "move the slot inwards, since {shop} may cut that far in",
        es: "mueve el espacio hacia dentro, porque {shop} puede cortar hasta ahí",
    }

    pub(crate) fn too_coarse_for_shop(file: &str, dpi: f64) {
        en: "`{file}` prints at only {dpi} dpi",
        es: "`{file}` se imprime a solo {dpi} ppp",
    }

    pub(crate) fn shop_asks_for_dpi(shop: &str, wanted: f64) {
        en: "{shop} asks for {wanted}",
        es: "{shop} pide {wanted}",
    }

    pub(crate) fn tts_cannot_load_webp() {
        en: "Tabletop Simulator cannot load WebP",
        es: "Tabletop Simulator no puede cargar WebP",
    }

    pub(crate) fn choose_png_or_jpeg() {
        en: "choose png or jpeg",
        es: "elige png o jpeg",
    }

    pub(crate) fn pack_holds_whole_game() {
        en: "a game pack holds the whole game, as its files have it",
        es: "un paquete de juego lleva el juego entero, tal como está en sus archivos",
    }

    pub(crate) fn give_options_to_table() {
        en: "give these options to `overhand table` instead",
        es: "dale estas opciones a `overhand table`",
    }

    pub(crate) fn cannot_be_packed(file: &str) {
        en: "`{file}` cannot be packed, as it is hidden or lies outside the game's folder",
        es: "`{file}` no se puede empaquetar, porque está oculto o fuera de la carpeta del juego",
    }

    pub(crate) fn move_into_the_folder() {
        en: "move it into the folder",
        es: "muévelo a la carpeta",
    }

    pub(crate) fn columns_not_packed(columns: &str) {
        en: "no card or script reads these, so the pack lacks them: {columns}",
        es: "ninguna carta ni script lee estas columnas, así que no van en el paquete: {columns}",
    }
}
