//! The sentences that this crate's problems are worded with.

use overhand_problem::Text;

// Fonts.
overhand_problem::messages! {
    pub(crate) fn unreadable_font() {
        en: "this font cannot be read",
        es: "no se puede leer esta fuente",
    }

    pub(crate) fn use_a_whole_font_file() {
        en: "use a whole TTF or OTF file; WOFF web fonts must be converted first",
        es: "usa un archivo TTF u OTF completo; las fuentes web WOFF deben convertirse antes",
    }
}

// Pictures that cannot be read, and the reasons why.
overhand_problem::messages! {
    pub(crate) fn unreadable_picture(file: &str, reason: Text) {
        en: "the picture `{file}` cannot be read: {reason}",
        es: "no se puede leer la imagen `{file}`: {reason}",
    }

    pub(crate) fn save_the_picture_again() {
        en: "save it again as PNG, JPEG, WebP, TIFF, GIF or SVG",
        es: "vuelve a guardarla como PNG, JPEG, WebP, TIFF, GIF o SVG",
    }

    pub(crate) fn picture_file_is_empty() {
        en: "the file is empty",
        es: "el archivo está vacío",
    }

    pub(crate) fn picture_format_is_unknown() {
        en: "it is in no format that Overhand reads",
        es: "no está en ningún formato que Overhand lea",
    }

    pub(crate) fn picture_is_damaged(detail: Text) {
        en: "it is damaged ({detail})",
        es: "está dañada ({detail})",
    }

    pub(crate) fn tiff_kind_is_unknown() {
        en: "it is a kind of TIFF that Overhand does not read, such as one with a palette or in Lab colour",
        es: "es un tipo de TIFF que Overhand no lee, como los de paleta o los de color Lab",
    }

    pub(crate) fn svg_has_flowed_text(file: &str, words: &str) {
        en: "the flowed text `{words}` in `{file}` cannot be drawn as it was set",
        es: "el texto fluido `{words}` de `{file}` no se puede dibujar como se compuso",
    }

    pub(crate) fn make_the_text_paths() {
        en: "in Inkscape, select the text and choose Path, then Object to Path",
        es: "en Inkscape, selecciona el texto y elige Trayecto y luego Objeto a trayecto",
    }

    pub(crate) fn svg_part_undrawn(file: &str, element: &str) {
        en: "the `{element}` in `{file}` cannot be drawn, and is left out",
        es: "el elemento `{element}` de `{file}` no se puede dibujar, y se omite",
    }

    pub(crate) fn svg_lacks_font(file: &str, family: &str) {
        en: "the game lacks the font `{family}`, so another is used in `{file}`",
        es: "el juego no tiene la fuente `{family}`, así que se usa otra en `{file}`",
    }

    pub(crate) fn svg_lacks_characters(file: &str, characters: &str) {
        en: "no font has the characters `{characters}` in `{file}`",
        es: "ninguna fuente tiene los caracteres `{characters}` de `{file}`",
    }

    pub(crate) fn add_font_or_make_paths() {
        en: "put the font in `fonts`, or turn the picture's text into paths",
        es: "pon la fuente en `fonts` o convierte en trayectos el texto de la imagen",
    }

    pub(crate) fn picture_has_no_pixels() {
        en: "it has no pixels",
        es: "no tiene píxeles",
    }

    pub(crate) fn picture_is_too_large_to_decode() {
        en: "it is too large",
        es: "es demasiado grande",
    }

    pub(crate) fn first_frame_is_partial() {
        en: "its first frame does not fill it",
        es: "su primer fotograma no la llena",
    }

    pub(crate) fn jpeg_has_no_picture() {
        en: "it has no picture",
        es: "no contiene ninguna imagen",
    }

    pub(crate) fn picture_is_cut_short() {
        en: "it is cut short",
        es: "está incompleta",
    }

    pub(crate) fn jpeg_channels_are_unknown() {
        en: "it is not grey, RGB or CMYK",
        es: "no está en grises, RGB ni CMYK",
    }

    pub(crate) fn picture_changed_while_read() {
        en: "it changed while it was being read",
        es: "cambió mientras se leía",
    }

    pub(crate) fn picture_cannot_be_scaled() {
        en: "this picture cannot be scaled to its slot",
        es: "no se puede ajustar esta imagen al tamaño de su elemento",
    }
}

// Limits on size.
overhand_problem::messages! {
    pub(crate) fn picture_has_too_many_pixels(size: &str, limit: u64) {
        en: "this picture is {size} pixels, over the limit of {limit} megapixels",
        es: "esta imagen mide {size} píxeles y supera el límite de {limit} megapíxeles",
    }

    pub(crate) fn scale_the_picture_down() {
        en: "scale it down; 1500 × 2100 is plenty for a whole card",
        es: "redúcela; 1500 × 2100 basta de sobra para una carta entera",
    }

    pub(crate) fn svg_is_too_large(limit: usize) {
        en: "this SVG is over the limit of {limit} MB",
        es: "este SVG supera el límite de {limit} MB",
    }

    pub(crate) fn export_the_svg_as_png() {
        en: "export it as a PNG",
        es: "expórtalo como PNG",
    }

    pub(crate) fn output_has_too_many_pixels(size: &str) {
        en: "a picture of {size} pixels is past the limit",
        es: "una imagen de {size} píxeles supera el límite",
    }

    pub(crate) fn choose_a_smaller_output(side: u32, area: u64) {
        en: "choose a size of at most {side} pixels a side and {area} megapixels",
        es: "elige un tamaño de como máximo {side} píxeles por lado y {area} megapíxeles",
    }
}

// PDF documents and colour profiles.
overhand_problem::messages! {
    pub(crate) fn pdf_is_too_large() {
        en: "a PDF holds at most 10 GB",
        es: "un PDF admite como máximo 10 GB",
    }

    pub(crate) fn font_cannot_be_embedded(font: &str, reason: Text) {
        en: "the font `{font}` cannot be embedded ({reason})",
        es: "no se puede incrustar la fuente `{font}` ({reason})",
    }

    pub(crate) fn unusable_profile(file: &str, reason: Text) {
        en: "`{file}` cannot be used: {reason}",
        es: "no se puede usar `{file}`: {reason}",
    }

    pub(crate) fn ask_the_shop_for_a_profile() {
        en: "ask the shop for its CMYK output profile",
        es: "pide a la imprenta su perfil de salida CMYK",
    }

    pub(crate) fn profile_is_incomplete() {
        en: "it is not a whole ICC profile",
        es: "no es un perfil ICC completo",
    }

    pub(crate) fn profile_is_not_for_a_press() {
        en: "it is not the profile of a CMYK press",
        es: "no es el perfil de una imprenta CMYK",
    }

    pub(crate) fn profile_has_no_table() {
        en: "it has no table to convert colours with",
        es: "no tiene ninguna tabla con la que convertir los colores",
    }
}
