//! What was decided about worksheets, rows and columns, and how to overrule it.

use overhand_problem::{Text, Texts, messages};

use crate::guess::TableName;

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

    pub(crate) fn best_there_is() {
        en: "nothing else in the file looks more like cards",
        es: "nada en el archivo se parece más a unas cartas",
    }

    pub(crate) fn columns_are_not_listed() {
        en: "it may hold cards, but game.json lists the columns of another",
        es: "puede contener cartas, pero game.json enumera las columnas de otra",
    }

    pub(crate) fn guessed_deck(name: &str, reason: Text) {
        en: "read `{name}` as a deck, since {reason}, but it may not be one",
        es: "`{name}` se lee como un mazo, porque {reason}, pero puede que no lo sea",
    }

    pub(crate) fn keep_and_remove_deck() {
        en: "to leave it out, run `overhand keep` and delete its deck from game.json",
        es: "para omitirla, ejecuta `overhand keep` y borra su mazo de game.json",
    }

    pub(crate) fn may_hold_cards(reason: Text) {
        en: "{reason}, though it may hold cards",
        es: "{reason}, aunque puede contener cartas",
    }

    // Tables.

    pub(crate) fn read_as_several_decks(name: &str, tables: Texts) {
        en: "read `{name}` as several tables, each a deck: {tables}",
        es: "`{name}` se lee como varias tablas, cada una un mazo: {tables}",
    }

    pub(crate) fn set_header_row_for_one_table(row: u32) {
        en: "to read it as one table, give its deck `\"header_row\": {row}` in game.json",
        es: "para leerla como una sola tabla, pon `\"header_row\": {row}` en su mazo, en game.json",
    }

    pub(crate) fn table_at(name: &TableName, cell: &str) {
        en: "`{name}` at {cell}",
        es: "`{name}` en {cell}",
    }

    pub(crate) fn skipped_table(text: &str, cell: &str, reason: Text) {
        en: "skipped the table that starts with `{text}` at {cell}: {reason}",
        es: "se omitió la tabla que empieza con `{text}` en {cell}: {reason}",
    }

    pub(crate) fn name_the_table(name: &TableName) {
        en: "if it holds cards, add a deck to game.json with `{name}` as its `table`; if it belongs to the cards beside it, take out their deck's `table` and give it a `header_row`",
        es: "si contiene cartas, añade a game.json un mazo con `{name}` como `table`; si forma parte de las cartas vecinas, quita el `table` de su mazo y dale un `header_row`",
    }

    pub(crate) fn no_table(name: &TableName) {
        en: "there is no table `{name}` here",
        es: "aquí no hay ninguna tabla `{name}`",
    }

    pub(crate) fn table_has_moved(name: &TableName, found: &TableName) {
        en: "the table `{name}` is not where it was, so the table `{found}` is read, which has its columns",
        es: "la tabla `{name}` no está donde estaba, así que se lee la tabla `{found}`, que tiene sus columnas",
    }

    pub(crate) fn keep_it_or_correct_table() {
        en: "if that is right, run `overhand keep`; if not, correct the deck's `table` in game.json, or delete the deck",
        es: "si es correcto, ejecuta `overhand keep`; si no, corrige el `table` del mazo en game.json, o borra el mazo",
    }

    // Rows.

    pub(crate) fn header_has_moved(kept: u32, found: u32) {
        en: "the header has moved from row {kept} to row {found}, and is read there",
        es: "el encabezado pasó de la fila {kept} a la fila {found}, y se lee allí",
    }

    pub(crate) fn header_may_be_a_card(row: u32) {
        en: "read row {row} as the header, since it comes first, but it may be a card",
        es: "se leyó la fila {row} como encabezado, por ser la primera, pero puede ser una carta",
    }

    pub(crate) fn say_there_is_no_header() {
        en: "if so, add a row of headers above it, or set `header_row` to 0 in game.json",
        es: "en ese caso, añade encima una fila de encabezados, o pon `header_row` a 0 en game.json",
    }

    pub(crate) fn card_may_be_header(row: u32) {
        en: "read row {row} as a card, since it is like the rows below it, but it may be the header",
        es: "se leyó la fila {row} como carta, por parecerse a las siguientes, pero puede ser el encabezado",
    }

    pub(crate) fn say_it_is_the_header(row: u32) {
        en: "if so, choose it in the studio's Layout, or set `header_row` to {row} in game.json",
        es: "en ese caso, elígela en el estudio, o pon `header_row` a {row} en game.json",
    }

    pub(crate) fn header_is_below_cards(kept: u32, found: u32) {
        en: "the header has moved from row {kept} to row {found}, and the rows above it are read as cards",
        es: "el encabezado pasó de la fila {kept} a la fila {found}, y las filas que tiene encima se leen como cartas",
    }

    pub(crate) fn move_the_header_back(kept: u32, found: u32) {
        en: "if you sorted it along with the cards, move it back to row {kept}; if they are no cards, set `header_row` to {found} in game.json",
        es: "si lo ordenaste junto con las cartas, devuélvelo a la fila {kept}; si no son cartas, pon `header_row` a {found} en game.json",
    }

    pub(crate) fn keep_the_reading() {
        en: "to write that into game.json, run `overhand keep`",
        es: "para anotarlo en game.json, ejecuta `overhand keep`",
    }

    pub(crate) fn joined_cells(count: usize, rows: Texts) {
        en: "joined a text that its commas had split, in rows with more cells than the header: {rows} ({count} in all)",
        es: "se unió un texto partido por sus comas, en filas con más celdas que el encabezado: {rows} ({count} en total)",
    }

    pub(crate) fn put_text_in_quotes() {
        en: "put a text that has commas in quotes, or save the file from a spreadsheet program",
        es: "pon entre comillas los textos que llevan comas, o guarda el archivo desde un programa de hojas de cálculo",
    }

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

    pub(crate) fn you_chose_it() {
        en: "game.json says so",
        es: "lo indica game.json",
    }

    pub(crate) fn header_is_reserved() {
        en: "its header says so",
        es: "lo indica su encabezado",
    }

    pub(crate) fn guessed_part(column: Text, part: &str, reason: Text, alternative: &str) {
        en: "read {column} as `{part}` ({reason}), but it may be `{alternative}`",
        es: "{column} se lee como `{part}` ({reason}), pero puede ser `{alternative}`",
    }

    pub(crate) fn choose_the_other_part(key: &str, part: &str) {
        en: "if so, choose that in the studio's Layout, or write `\"{key}\": \"{part}\"` under the deck's `columns` in game.json",
        es: "si es así, elígelo en Diseño, en el estudio, o escribe `\"{key}\": \"{part}\"` en `columns` del mazo, en game.json",
    }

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

    pub(crate) fn column_is_for_the_back() {
        en: "for a back's own template",
        es: "para la plantilla propia de un reverso",
    }

    pub(crate) fn hidden_column_is_used(column: Text, part: &str) {
        en: "{column} is hidden, but its part is `{part}`, so it can reach your cards and packs",
        es: "{column} está oculta, pero su función es `{part}`, así que puede llegar a tus cartas y paquetes",
    }

    pub(crate) fn ignore_the_column() {
        en: "to leave it off, set its part to `ignore`",
        es: "para dejarla fuera, cambia su función a `ignore`",
    }
}
