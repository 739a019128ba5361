//! What is said to the user about a deck's pieces.

use overhand_problem::messages;

messages! {
    pub(super) fn no_such_kind(kind: &str) {
        en: "a deck cannot be of the kind `{kind}`",
        es: "un mazo no puede ser del tipo `{kind}`",
    }

    pub(super) fn key_is_for_another_kind(key: &str, kind: &str) {
        en: "only a deck of the kind `{kind}` can have `{key}`",
        es: "solo un mazo del tipo `{kind}` puede tener `{key}`",
    }

    pub(super) fn change_kind_or_remove(key: &str, kind: &str) {
        en: "write \"kind\": \"{kind}\" in this deck, or remove `{key}`",
        es: "escribe \"kind\": \"{kind}\" en este mazo, o quita `{key}`",
    }

    pub(super) fn a_shape() {
        en: "square, circle, hexagon or flat_hexagon",
        es: "square, circle, hexagon o flat_hexagon",
    }

    pub(super) fn a_piece_size() {
        en: "a size such as 25mm, 450x300mm or poker, with sides from 5 to 1270 mm",
        es: "un tamaño como 25mm, 450x300mm o poker, con lados de 5 a 1270 mm",
    }

    pub(super) fn a_count(most: u32) {
        en: "a whole number from 1 to {most}",
        es: "un número entero de 1 a {most}",
    }

    pub(super) fn a_length() {
        en: "a length such as 20mm",
        es: "una medida como 20mm",
    }

    pub(super) fn a_grid(most: u32) {
        en: "columns and rows such as \"8x8\", with at most {most} of each",
        es: "columnas y filas como \"8x8\", con un máximo de {most} de cada",
    }

    pub(super) fn a_track(most: u32) {
        en: "the first and last numbers of at most {most} spaces, such as \"0..49\"",
        es: "el primer y el último número de un máximo de {most} casillas, como \"0..49\"",
    }

    pub(super) fn a_path() {
        en: "around or rows",
        es: "around o rows",
    }

    pub(super) fn fewer_spaces(most: usize) {
        en: "at most {most} spaces",
        es: "un máximo de {most} espacios",
    }

    pub(super) fn off_the_board(needed: &str, board: &str) {
        en: "this needs a board of {needed} mm, but the board is {board} mm",
        es: "esto necesita un tablero de {needed} mm, pero el tablero mide {board} mm",
    }

    pub(super) fn grid_covers_track() {
        en: "this grid is so large that it would lie over the track",
        es: "esta cuadrícula es tan grande que taparía el marcador",
    }

    pub(super) fn shrink_the_grid() {
        en: "give the grid fewer or smaller cells, or give the board a larger `size`",
        es: "pon menos casillas o más pequeñas, o dale al tablero un `size` mayor",
    }

    pub(super) fn move_the_space() {
        en: "change the space's `x`, `y` or `size`, or give the board a larger `size`",
        es: "cambia `x`, `y` o `size` en el espacio, o dale al tablero un `size` mayor",
    }

    pub(super) fn spaces_too_small() {
        en: "these spaces would be less than 4 mm wide",
        es: "estas casillas medirían menos de 4 mm de ancho",
    }

    pub(super) fn fewer_spaces_or_larger_board() {
        en: "use fewer or larger spaces, or give the board a larger `size`",
        es: "usa menos casillas o más grandes, o dale al tablero un `size` mayor",
    }
}
