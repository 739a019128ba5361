//! What is said of a workbook's styles, pictures and formulas, and why an edit to one is refused.

use overhand_problem::messages;

messages! {
    pub(crate) fn struck_row(text: &str) {
        en: "the row `{text}` is struck out, so it is not a card",
        es: "la fila `{text}` está tachada, así que no es una carta",
    }

    pub(crate) fn remove_the_strike() {
        en: "to bring it back, turn off its strikethrough",
        es: "para recuperarla, quítale el tachado",
    }

    pub(crate) fn picture_not_readable() {
        en: "the picture here is only linked, or is in a format that cannot be drawn",
        es: "la imagen de esta celda solo está vinculada, o tiene un formato que no se puede dibujar",
    }

    pub(crate) fn insert_png_or_jpeg() {
        en: "insert it again as a PNG or JPEG file",
        es: "vuelve a insertarla como archivo PNG o JPEG",
    }

    pub(crate) fn result_is_stale() {
        en: "this formula's result is out of date, since a cell that it reads has been edited",
        es: "el resultado de esta fórmula está desactualizado, porque se ha editado una celda que lee",
    }

    pub(crate) fn open_and_save_to_refresh() {
        en: "open the workbook in Excel or LibreOffice and save it",
        es: "abre el libro en Excel o LibreOffice y guárdalo",
    }

    pub(crate) fn change_it_in_its_program() {
        en: "make this change in your spreadsheet program",
        es: "haz este cambio en tu programa de hojas de cálculo",
    }

    pub(crate) fn cell_has_formula() {
        en: "this cell is worked out by a formula, so it cannot be typed in",
        es: "esta celda se calcula con una fórmula, así que no se puede escribir en ella",
    }

    pub(crate) fn cell_has_picture() {
        en: "this cell holds a picture, so it cannot be typed in",
        es: "esta celda contiene una imagen, así que no se puede escribir en ella",
    }

    pub(crate) fn cuts_merged_cells() {
        en: "this change would break up merged cells",
        es: "este cambio rompería unas celdas combinadas",
    }

    pub(crate) fn cuts_array_formula() {
        en: "this change would cut through a formula that fills several cells",
        es: "este cambio cortaría una fórmula que rellena varias celdas",
    }

    pub(crate) fn formula_needs_it(formula: &str) {
        en: "`{formula}` refers to what would be deleted",
        es: "`{formula}` hace referencia a lo que se eliminaría",
    }

    pub(crate) fn would_delete_other_text(text: &str) {
        en: "this would also delete `{text}`, which is no part of the deck",
        es: "también se eliminaría `{text}`, que no forma parte del mazo",
    }

    pub(crate) fn would_delete_drawing() {
        en: "this would also delete a chart or a drawing",
        es: "también se eliminaría un gráfico o un dibujo",
    }

    pub(crate) fn worksheet_is_protected() {
        en: "the worksheet is protected or signed",
        es: "la hoja está protegida o firmada",
    }

    pub(crate) fn has_parts_that_cannot_move() {
        en: "rows and columns cannot be moved safely, because of a pivot table, a control, a fixed picture or tracked changes",
        es: "no se pueden mover filas ni columnas con seguridad, por una tabla dinámica, un control, una imagen fija o el control de cambios",
    }

    pub(crate) fn has_active_filter() {
        en: "a column cannot be deleted while the worksheet is filtered",
        es: "no se puede eliminar una columna mientras la hoja está filtrada",
    }

    pub(crate) fn would_break_table(table: &str) {
        en: "this change would break the table `{table}`, or a formula that reads it",
        es: "este cambio rompería la tabla `{table}` o una fórmula que la lee",
    }

    pub(crate) fn too_large_to_edit() {
        en: "the workbook is too large to be edited here",
        es: "el libro es demasiado grande para editarlo aquí",
    }

    pub(crate) fn written_unusually() {
        en: "the workbook is stored in an unusual way, so it cannot be changed safely",
        es: "el libro está guardado de una forma poco habitual, así que no se puede cambiar con seguridad",
    }
}
