//! Why a file or a cell cannot be read.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn empty_sheet_file() {
        en: "the file is empty",
        es: "el archivo está vacío",
    }

    pub(crate) fn write_headers_and_cards() {
        en: "write a row of headers, such as Name and Text, and a row for each card",
        es: "escribe una fila de encabezados, como Nombre y Texto, y una fila por carta",
    }

    pub(crate) fn not_a_spreadsheet() {
        en: "this is not a CSV, TSV, XLSX, XLS, ODS or JSON file",
        es: "esto no es un archivo CSV, TSV, XLSX, XLS, ODS ni JSON",
    }

    pub(crate) fn save_as_spreadsheet() {
        en: "save it from your spreadsheet program as XLSX, ODS or CSV",
        es: "guárdalo como XLSX, ODS o CSV desde tu programa de hojas de cálculo",
    }

    pub(crate) fn file_is_a_pointer() {
        en: "this is no spreadsheet, but a pointer to one, as Git LFS leaves",
        es: "esto no es una hoja de cálculo, sino un puntero a una, como los que deja Git LFS",
    }

    pub(crate) fn download_the_real_file() {
        en: "download the file itself, for example with `git lfs pull`",
        es: "descarga el archivo en sí, por ejemplo con `git lfs pull`",
    }

    pub(crate) fn text_named_as_workbook() {
        en: "this is named as a workbook, but is plain text with no columns",
        es: "esto tiene nombre de libro de cálculo, pero es texto sin columnas",
    }

    pub(crate) fn file_is_a_document() {
        en: "this is a document with headings and paragraphs, and not a table of cards",
        es: "esto es un documento con títulos y párrafos, no una tabla de cartas",
    }

    pub(crate) fn locked_with_password() {
        en: "the file is locked with a password",
        es: "el archivo está protegido con contraseña",
    }

    pub(crate) fn save_without_password() {
        en: "save a copy without one",
        es: "guarda una copia sin ella",
    }

    pub(crate) fn no_list_of_cards() {
        en: "this JSON holds no list of cards",
        es: "este JSON no contiene ninguna lista de cartas",
    }

    pub(crate) fn write_one_object_per_card() {
        en: "write one object for each card, as in `[{{\"name\": \"Fox\", \"cost\": 2}}]`",
        es: "escribe un objeto por carta, como en `[{{\"name\": \"Zorro\", \"cost\": 2}}]`",
    }

    pub(crate) fn card_in_braces() {
        en: "a card in {{ }}",
        es: "una carta entre {{ }}",
    }

    // A damaged file, and the ways in which it may be damaged.

    pub(crate) fn sheet_damaged(reason: Text) {
        en: "the file is damaged or incomplete ({reason})",
        es: "el archivo está dañado o incompleto ({reason})",
    }

    pub(crate) fn lacks_part(path: &str) {
        en: "it lacks {path}",
        es: "le falta {path}",
    }

    pub(crate) fn part_ends_early(path: &str) {
        en: "{path} ends early",
        es: "{path} termina antes de tiempo",
    }

    pub(crate) fn xml_nested_too_deeply() {
        en: "it is nested too deeply",
        es: "tiene demasiados niveles de anidamiento",
    }

    pub(crate) fn index_broken() {
        en: "its index is broken",
        es: "su índice está dañado",
    }

    pub(crate) fn record_ends_early() {
        en: "a record ends early",
        es: "un registro termina antes de tiempo",
    }

    pub(crate) fn cell_text_missing() {
        en: "this cell's text is missing",
        es: "falta el texto de esta celda",
    }

    // Single cells.

    pub(crate) fn unclosed_quote() {
        en: "this cell opens a quote (\") that is never closed",
        es: "esta celda abre unas comillas (\") que nunca se cierran",
    }

    pub(crate) fn add_closing_quote() {
        en: "add the closing quote, and write a quote inside the text twice (\"\")",
        es: "añade las comillas de cierre, y escribe dos veces (\"\") las que vayan dentro del texto",
    }

    pub(crate) fn formula_error(error: &str) {
        en: "this formula gives {error}, so the cell is read as empty",
        es: "esta fórmula da {error}, así que la celda se lee vacía",
    }

    pub(crate) fn mend_formula() {
        en: "mend the formula in the spreadsheet",
        es: "corrige la fórmula en la hoja de cálculo",
    }

    pub(crate) fn formula_without_result() {
        en: "this formula has no saved result, so the cell is read as empty",
        es: "esta fórmula no tiene un resultado guardado, así que la celda se lee vacía",
    }

    pub(crate) fn open_and_save_again() {
        en: "open the file in a spreadsheet program and save it again",
        es: "abre el archivo en un programa de hojas de cálculo y vuelve a guardarlo",
    }

    pub(crate) fn not_a_number_of_copies(value: &str) {
        en: "`{value}` is not a number of copies, so this card is left out",
        es: "`{value}` no es un número de copias, así que se omite esta carta",
    }

    pub(crate) fn write_whole_number() {
        en: "write a whole number such as 3, or 0 to keep the card without printing it",
        es: "escribe un número entero, como 3, o 0 para conservar la carta sin imprimirla",
    }

    pub(crate) fn more_like_these(count: usize) {
        en: "{count} more like these, from here on",
        es: "{count} más como estos, a partir de aquí",
    }

    // Limits.

    pub(crate) fn over_file_limit(limit: usize) {
        en: "the file is over the limit of {limit} MB",
        es: "el archivo supera el límite de {limit} MB",
    }

    pub(crate) fn over_unpacked_limit(limit: usize) {
        en: "the file unpacks to over the limit of {limit} MB",
        es: "el archivo descomprimido supera el límite de {limit} MB",
    }

    pub(crate) fn over_worksheet_limit(limit: usize) {
        en: "the file has over the limit of {limit} worksheets",
        es: "el archivo supera el límite de {limit} hojas",
    }

    pub(crate) fn over_row_limit(limit: usize) {
        en: "this is past the limit of {limit} rows",
        es: "aquí se supera el límite de {limit} filas",
    }

    pub(crate) fn over_column_limit(limit: usize) {
        en: "this is past the limit of {limit} columns",
        es: "aquí se supera el límite de {limit} columnas",
    }

    pub(crate) fn over_cell_limit(limit: usize) {
        en: "this is past the limit of {limit} cells",
        es: "aquí se supera el límite de {limit} celdas",
    }

    pub(crate) fn over_character_limit(limit: usize) {
        en: "a cell here is over the limit of {limit} characters",
        es: "aquí hay una celda que supera el límite de {limit} caracteres",
    }

    pub(crate) fn over_copies_limit(limit: u32) {
        en: "this is past the limit of {limit} copies in all",
        es: "aquí se supera el límite de {limit} copias en total",
    }

    pub(crate) fn delete_or_split() {
        en: "delete what is not needed, or split the cards over several files",
        es: "borra lo que no haga falta, o reparte las cartas en varios archivos",
    }

    pub(crate) fn clear_far_cells() {
        en: "clear the cells that lie far to the right of the cards",
        es: "vacía las celdas que están muy a la derecha de las cartas",
    }

    pub(crate) fn shorten_cell() {
        en: "shorten it",
        es: "acórtala",
    }

    pub(crate) fn lower_copies() {
        en: "lower the number, or give this column another part under `columns` in game.json",
        es: "reduce el número, o dale otra función a esta columna en `columns`, en game.json",
    }

    pub(crate) fn unmerge_cells() {
        en: "unmerge the cells that start here",
        es: "separa las celdas combinadas que empiezan aquí",
    }
}
