//! What was decided about worksheets, rows and columns, and how to overrule it.

use overhand_problem::{Text, Texts, messages};

messages! {
    // Worksheets.

    pub(crate) fn no_worksheet(name: &str) {
        en: "there is no worksheet `{name}`",
        es: "no existe la hoja `{name}`",
    }

    pub(crate) fn format_has_no_worksheets() {
        en: "this kind of file has no worksheets, so name none",
        es: "este tipo de archivo no tiene hojas, así que no indiques ninguna",
    }

    pub(crate) fn skipped_worksheet(name: &str, reason: Text) {
        en: "skipped the worksheet `{name}`: {reason}",
        es: "se omitió la hoja `{name}`: {reason}",
    }

    pub(crate) fn worksheet_is_copy() {
        en: "it is a copy of another worksheet",
        es: "es una copia de otra hoja",
    }

    pub(crate) fn worksheet_is_not_cards() {
        en: "it does not look like cards",
        es: "no parece contener cartas",
    }

    pub(crate) fn worksheet_is_hidden() {
        en: "it is hidden",
        es: "está oculta",
    }

    pub(crate) fn worksheet_is_retired() {
        en: "its name says that it is out of use",
        es: "su nombre indica que ya no se usa",
    }

    pub(crate) fn worksheet_has_no_cards() {
        en: "it has no rows of cards",
        es: "no tiene filas de cartas",
    }

    pub(crate) fn worksheet_is_notes() {
        en: "it looks like notes, settings or a list for reference",
        es: "parece contener notas, ajustes o una lista de referencia",
    }

    pub(crate) fn worksheet_is_lookup() {
        en: "it looks like a look-up table or a summary of another worksheet",
        es: "parece una tabla de consulta o un resumen de otra hoja",
    }

    pub(crate) fn list_as_keywords() {
        en: "to set these in bold with their reminders, list them as `keywords` in game.json or in the studio's Layout",
        es: "para ponerlas en negrita con sus recordatorios, añádelas a `keywords` en game.json o en Diseño, en el estudio",
    }

    pub(crate) fn read_as_table_or_name_as_deck(key: &str) {
        en: "templates can read it as tables.{key}; if it holds cards, name it as a deck's `worksheet` in game.json",
        es: "las plantillas pueden leerla como tables.{key}; si contiene cartas, indícala como `worksheet` de un mazo en game.json",
    }

    pub(crate) fn read_sideways() {
        en: "read each column as a card, since the headers run down the side",
        es: "cada columna se lee como una carta, porque los encabezados van en el lateral",
    }

    pub(crate) fn set_header_row_if_wrong() {
        en: "if that is wrong, set `header_row` in game.json",
        es: "si no es así, indica `header_row` en game.json",
    }

    pub(crate) fn skipped_summary(column: &str) {
        en: "skipped the table from column {column} on, which looks like a summary",
        es: "se omitió la tabla que empieza en la columna {column}, que parece un resumen",
    }

    pub(crate) fn delete_blank_column() {
        en: "if it belongs to the cards, delete the blank column before it",
        es: "si forma parte de las cartas, borra la columna vacía que la precede",
    }

    pub(crate) fn no_cards_here() {
        en: "there are no cards here",
        es: "aquí no hay cartas",
    }

    pub(crate) fn write_one_card_per_row() {
        en: "write one card in each row below the header",
        es: "escribe una carta en cada fila, debajo del encabezado",
    }

    pub(crate) fn no_copies_of_any_card(column: &str) {
        en: "`{column}` is 0 for every card, so none is printed",
        es: "`{column}` es 0 en todas las cartas, así que no se imprime ninguna",
    }

    pub(crate) fn write_copies() {
        en: "write how many copies of each you want; an empty cell means 1",
        es: "escribe cuántas copias quieres de cada una; una celda vacía equivale a 1",
    }

    // Rows.

    pub(crate) fn header_row_is_empty(row: u32) {
        en: "row {row} is empty, so it cannot be the header",
        es: "la fila {row} está vacía, así que no puede ser el encabezado",
    }

    pub(crate) fn correct_header_row() {
        en: "correct `header_row` in game.json, or take it out",
        es: "corrige `header_row` en game.json, o quítalo",
    }

    pub(crate) fn skipped_title(text: &str) {
        en: "skipped `{text}`, which is above the header",
        es: "se omitió `{text}`, que está encima del encabezado",
    }

    pub(crate) fn set_header_row_if_not() {
        en: "if it is not, set `header_row` in game.json",
        es: "si no lo está, indica `header_row` en game.json",
    }

    pub(crate) fn skipped_header(text: &str) {
        en: "skipped `{text}`, which is in another header row",
        es: "se omitió `{text}`, que está en otra fila de encabezados",
    }

    pub(crate) fn skipped_heading(text: &str) {
        en: "skipped `{text}`, which looks like a heading",
        es: "se omitió `{text}`, que parece un título",
    }

    pub(crate) fn skipped_divider(text: &str) {
        en: "skipped a dividing line",
        es: "se omitió una línea divisoria",
    }

    pub(crate) fn skipped_total(text: &str) {
        en: "skipped `{text}`, which looks like a total",
        es: "se omitió `{text}`, que parece un total",
    }

    pub(crate) fn skipped_remark(text: &str) {
        en: "skipped `{text}`, which looks like a remark",
        es: "se omitió `{text}`, que parece un comentario",
    }

    pub(crate) fn skipped_fragment(text: &str) {
        en: "skipped `{text}`, whose row has no name and little else",
        es: "se omitió `{text}`, cuya fila no tiene nombre y está casi vacía",
    }

    pub(crate) fn skipped_blank(text: &str) {
        en: "skipped `{text}`, whose row has nothing to print",
        es: "se omitió `{text}`, cuya fila no tiene nada que imprimir",
    }

    pub(crate) fn fill_in_more_cells() {
        en: "if it is a card, fill in more of its cells",
        es: "si es una carta, rellena más celdas",
    }

    pub(crate) fn give_it_a_name() {
        en: "if it is a card, give it a name",
        es: "si es una carta, ponle un nombre",
    }

    // Columns.

    pub(crate) fn no_column(name: &str) {
        en: "no column `{name}`",
        es: "no existe la columna `{name}`",
    }

    pub(crate) fn columns_left_off(columns: Texts) {
        en: "left off the cards: {columns}",
        es: "quedan fuera de las cartas: {columns}",
    }

    pub(crate) fn columns_with_reason(names: Texts, reason: Text) {
        en: "{names} ({reason})",
        es: "{names} ({reason})",
    }

    pub(crate) fn column_by_letters(letters: &str) {
        en: "column {letters}",
        es: "columna {letters}",
    }

    pub(crate) fn give_column_a_part() {
        en: "to show one, give it a part under `columns` in game.json",
        es: "para mostrar alguna, dale una función en `columns`, en game.json",
    }

    pub(crate) fn column_is_notes() {
        en: "your own notes",
        es: "tus propias notas",
    }

    pub(crate) fn column_is_bookkeeping() {
        en: "bookkeeping",
        es: "datos de control",
    }

    pub(crate) fn column_is_checklist() {
        en: "a checklist",
        es: "una lista de comprobación",
    }

    pub(crate) fn column_is_computed() {
        en: "worked out from other columns",
        es: "un cálculo a partir de otras columnas",
    }

    pub(crate) fn column_is_for_a_program() {
        en: "meant for another program",
        es: "para otro programa",
    }

    pub(crate) fn column_is_further_images() {
        en: "further pictures or symbols",
        es: "más imágenes o símbolos",
    }

    pub(crate) fn column_is_not_files() {
        en: "not the names of image files",
        es: "no son nombres de archivos de imagen",
    }

    pub(crate) fn column_is_further_colors() {
        en: "further colours",
        es: "más colores",
    }

    pub(crate) fn column_is_for_the_back() {
        en: "for a back's own template",
        es: "para la plantilla propia de un reverso",
    }

    pub(crate) fn column_is_duplicate() {
        en: "the same as another column",
        es: "igual que otra columna",
    }

    pub(crate) fn hidden_column_is_used(column: Text, part: &str) {
        en: "{column} is hidden, but its part is `{part}`, so it can reach your cards and packs",
        es: "{column} está oculta, pero su función es `{part}`, así que puede llegar a tus cartas y paquetes",
    }

    pub(crate) fn ignore_the_column() {
        en: "to leave it off, set its part to `ignore`",
        es: "para dejarla fuera, cambia su función a `ignore`",
    }

    pub(crate) fn column_is_hidden() {
        en: "hidden in the spreadsheet",
        es: "sin mostrar en la hoja de cálculo",
    }

    pub(crate) fn column_is_in_margin() {
        en: "no header and few values",
        es: "sin encabezado y con pocos valores",
    }

    pub(crate) fn column_is_empty() {
        en: "empty",
        es: "sin valores",
    }
}
