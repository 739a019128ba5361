//! What a print says on paper about making the game, and what it says of pieces that it cannot place.

use overhand_problem::Text;

overhand_problem::messages! {
    pub(crate) fn glue() {
        en: "glue",
        es: "pegar",
    }

    pub(crate) fn how_to_print(sides: Text) {
        en: "Print at 100%, never “fit to page”, and check the ruler at the edge of a sheet. {sides} Card stock suits everything that is cut out. Cut along the solid lines, and fold along the dashed ones.",
        es: "Imprime al 100 %, nunca con «ajustar a la página», y comprueba la regla del borde de una hoja. {sides} La cartulina va bien para todo lo que se recorta. Corta por las líneas continuas y dobla por las discontinuas.",
    }

    pub(crate) fn print_one_sided() {
        en: "Print on one side of the paper.",
        es: "Imprime por una sola cara.",
    }

    pub(crate) fn print_flipped_long() {
        en: "Print on both sides, flipped on the long edge.",
        es: "Imprime a doble cara, girando por el borde largo.",
    }

    pub(crate) fn print_flipped_short() {
        en: "Print on both sides, flipped on the short edge.",
        es: "Imprime a doble cara, girando por el borde corto.",
    }

    pub(crate) fn print_backs_after() {
        en: "Turn the whole stack over, with this sheet, and print the file of backs on it.",
        es: "Da la vuelta a todas las hojas, también a esta, e imprime encima el archivo de reversos.",
    }

    pub(crate) fn print_and_fold() {
        en: "Print on one side. Fold and glue each sheet that has a dashed line across its middle before you cut it.",
        es: "Imprime por una sola cara. Dobla y pega cada hoja con una línea discontinua en medio antes de recortarla.",
    }

    pub(crate) fn one_page(page: usize) {
        en: "page {page}",
        es: "página {page}",
    }

    pub(crate) fn several_pages(first: usize, last: usize) {
        en: "pages {first}–{last}",
        es: "páginas {first}–{last}",
    }

    pub(crate) fn set_for_each_seat(seats: u32) {
        en: "They make one set for each of {seats} players.",
        es: "Forman un juego para cada uno de los {seats} jugadores.",
    }

    pub(crate) fn make_cards() {
        en: "Cut the cards apart with a knife and a ruler.",
        es: "Separa las cartas con un cúter y una regla.",
    }

    pub(crate) fn make_one_sided() {
        en: "Cut them out. For thicker pieces, glue them to cardboard first.",
        es: "Recorta las piezas. Para que sean más gruesas, pégalas antes a un cartón.",
    }

    pub(crate) fn make_two_sided() {
        en: "Cut them out along the lines on their fronts.",
        es: "Recorta las piezas por las líneas de su anverso.",
    }

    pub(crate) fn make_board() {
        en: "Cut round each. To make it stiff, glue it to cardboard first.",
        es: "Recorta cada uno. Para que quede rígido, pégalo antes a un cartón.",
    }

    pub(crate) fn make_split(columns: usize, rows: usize) {
        en: "Each is in {columns} × {rows} parts, which overlap. Start with A1. Trim the left and top of every other part at its marks, and glue it over its neighbours so that the picture runs on. Trim the outside last.",
        es: "Cada uno va en {columns} × {rows} partes, que se solapan. Empieza por A1. Corta por las marcas el lado izquierdo y el superior de las demás, y pégalas sobre sus vecinas de modo que el dibujo continúe. Recorta el contorno al final.",
    }

    pub(crate) fn make_standees() {
        en: "Cut out each strip, and fold it into a tent with the pictures outside. Glue the tab to the base.",
        es: "Recorta cada tira y dóblala como una tienda, con los dibujos hacia fuera. Pega la pestaña a la base.",
    }

    pub(crate) fn make_dice() {
        en: "Cut out each cross, fold it into a cube, and glue the tabs inside. Or cut the faces apart, and stick them on a blank die.",
        es: "Recorta cada cruz, dóblala en forma de cubo y pega las pestañas por dentro. O separa las caras y pégalas en un dado en blanco.",
    }

    pub(crate) fn make_faces() {
        en: "Cut out the faces. Stick them on dice, or draw one from a cup in place of a roll.",
        es: "Recorta las caras. Pégalas en dados, o saca una de un vaso en lugar de tirar.",
    }

    pub(crate) fn the_rules() {
        en: "Rules",
        es: "Reglas",
    }

    pub(crate) fn make_rules() {
        en: "Print these pages on plain paper, and staple them together.",
        es: "Imprime estas páginas en papel normal y grápalas.",
    }

    pub(crate) fn lid() {
        en: "Lid",
        es: "Tapa",
    }

    pub(crate) fn tray() {
        en: "Tray",
        es: "Base",
    }

    pub(crate) fn join_the_parts() {
        en: "Trim at the marks, and glue over the last part",
        es: "Corta por las marcas y pega sobre la parte anterior",
    }

    pub(crate) fn tray_is_made(inside: &str) {
        en: "the box is a tray with a lid, and measures {inside} mm inside",
        es: "la caja es una base con tapa y mide {inside} mm por dentro",
    }

    pub(crate) fn board_is_folded(size: &str, folded: &str) {
        en: "the board of {size} mm goes into the box folded to {folded} mm",
        es: "el tablero de {size} mm entra en la caja doblado a {folded} mm",
    }

    pub(crate) fn paper_too_small_to_split(size: &str, paper: &str) {
        en: "a piece of {size} mm does not fit on {paper} mm paper, which is too small to print it in parts",
        es: "una pieza de {size} mm no cabe en un papel de {paper} mm, que es demasiado pequeño para imprimirla por partes",
    }

    pub(crate) fn too_many_parts(limit: usize) {
        en: "with this piece, those that are printed in parts would take over {limit} sheets",
        es: "con esta pieza, las que se imprimen por partes ocuparían más de {limit} hojas",
    }

    pub(crate) fn fewer_copies_or_larger_paper() {
        en: "give it fewer copies or a smaller `size`, or choose a larger --paper",
        es: "dale menos copias o un `size` menor, o elige un --paper más grande",
    }
}
