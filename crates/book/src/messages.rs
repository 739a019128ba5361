//! What this crate says to the user.

overhand_problem::messages! {
    pub(crate) fn html_is_not_drawn(tag: &str) {
        en: "the HTML tag `<{tag}>` is not drawn, so only the words inside it are printed",
        es: "la etiqueta HTML `<{tag}>` no se dibuja, así que solo se imprimen las palabras que contiene",
    }

    pub(crate) fn use_markdown() {
        en: "write this part in Markdown",
        es: "escribe esta parte en Markdown",
    }

    pub(crate) fn unknown_tag(tag: &str) {
        en: "`{tag}` looks like HTML that a rulebook cannot draw, so it is printed as it was typed",
        es: "`{tag}` parece HTML que un reglamento no puede dibujar, así que se imprime tal cual",
    }

    pub(crate) fn escape_the_bracket() {
        en: "if that is what you meant, put a backslash before the `<`",
        es: "si es lo que querías, pon una barra invertida antes del `<`",
    }

    pub(crate) fn comment_is_not_closed() {
        en: "this comment never ends, so nothing after it is printed",
        es: "este comentario no termina, así que no se imprime nada de lo que sigue",
    }

    pub(crate) fn close_the_comment() {
        en: "end it with `-->`",
        es: "termínalo con `-->`",
    }

    pub(crate) fn row_has_too_many_cells() {
        en: "this row has more cells than its table's header, so its last words are not printed",
        es: "esta fila tiene más celdas que el encabezado de su tabla, así que sus últimas palabras no se imprimen",
    }

    pub(crate) fn add_a_column() {
        en: "add a column to the header, or put a backslash before a `|` that is part of the text",
        es: "añade una columna al encabezado, o pon una barra invertida antes de un `|` que sea parte del texto",
    }

    pub(crate) fn unused_link(label: &str) {
        en: "Markdown reads this line as the address of a link called `{label}`, so it is not printed",
        es: "Markdown lee esta línea como la dirección de un enlace llamado `{label}`, así que no se imprime",
    }

    pub(crate) fn escape_the_colon() {
        en: "to print it, put a backslash before the `:`",
        es: "para imprimirla, pon una barra invertida antes de los `:`",
    }

    pub(crate) fn picture_is_text() {
        en: "this picture is printed as text, because Markdown cannot read its address",
        es: "esta imagen se imprime como texto, porque Markdown no puede leer su dirección",
    }

    pub(crate) fn bracket_the_address() {
        en: "put an address that has spaces between `<` and `>`, as in `![](<art/my map.png>)`",
        es: "pon una dirección con espacios entre `<` y `>`, como en `![](<art/mi mapa.png>)`",
    }

    pub(crate) fn setting_is_not_printed(key: &str) {
        en: "`{key}` at the top of the rulebook is not printed",
        es: "`{key}`, al principio del reglamento, no se imprime",
    }

    pub(crate) fn move_it_below() {
        en: "to print it, move it below the second `---`",
        es: "para imprimirlo, muévelo debajo del segundo `---`",
    }

    pub(crate) fn no_heading(target: &str) {
        en: "no heading is called `{target}`, so this link gives no page",
        es: "ningún título se llama `{target}`, así que este enlace no indica página",
    }

    pub(crate) fn name_a_heading() {
        en: "write a heading's words with hyphens between them, as in `#end-of-the-game`",
        es: "escribe las palabras de un título unidas por guiones, como en `#fin-de-la-partida`",
    }

    pub(crate) fn no_font_has(letters: &str) {
        en: "no font has the characters {letters}",
        es: "ninguna fuente tiene los caracteres {letters}",
    }

    pub(crate) fn add_a_font() {
        en: "put a font that has them in the game's `fonts` folder",
        es: "pon una fuente que los tenga en la carpeta `fonts` del juego",
    }

    pub(crate) fn no_keywords() {
        en: "the game has no keyword with a reminder, so this list is empty",
        es: "el juego no tiene palabras clave con recordatorio, así que esta lista está vacía",
    }

    pub(crate) fn add_keywords() {
        en: "add some under `keywords` in game.json, or remove this line",
        es: "añade alguna en `keywords` de game.json, o quita esta línea",
    }

    pub(crate) fn too_many_pages(most: usize) {
        en: "the rulebook would have more than {most} pages",
        es: "el reglamento tendría más de {most} páginas",
    }

    pub(crate) fn shorten_the_book() {
        en: "shorten it, or choose larger paper",
        es: "acórtalo, o elige un papel más grande",
    }
}
