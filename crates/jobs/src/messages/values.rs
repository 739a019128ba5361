//! What was expected in place of a value that could not be read.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn one_or_another(one: Text, another: &str) {
        en: "{one} or {another}",
        es: "{one} o {another}",
    }

    pub(crate) fn a_number_of_copies() {
        en: "a number of copies, or ID=N",
        es: "un número de copias, o ID=N",
    }

    pub(crate) fn an_offset() {
        en: "two lengths of up to 20mm, with their units, such as 0.5mm,-1mm",
        es: "dos longitudes de hasta 20mm, con sus unidades, como 0.5mm,-1mm",
    }

    pub(crate) fn a_resolution() {
        en: "a resolution from 30 to 2400",
        es: "una resolución de 30 a 2400",
    }

    pub(crate) fn an_ink_limit() {
        en: "a limit from 100 to 400",
        es: "un límite de 100 a 400",
    }

    pub(crate) fn a_web_folder() {
        en: "the address of a folder on the web, such as https://example.com/my-game",
        es: "la dirección de una carpeta en la web, como https://example.com/mi-juego",
    }

    pub(crate) fn a_file_name_with_id() {
        en: "a file's name with {{id}} in it",
        es: "un nombre de archivo que contenga {{id}}",
    }

    pub(crate) fn different_face_names() {
        en: "different names for fronts and backs",
        es: "nombres distintos para anversos y reversos",
    }

    pub(crate) fn an_object_with_trim() {
        en: "an object with a `trim`",
        es: "un objeto con `trim`",
    }

    pub(crate) fn an_object_with_stock() {
        en: "an object with a `stock`",
        es: "un objeto con `stock`",
    }

    pub(crate) fn a_width_and_height() {
        en: "a width and a height, such as [\"63mm\", \"88mm\"]",
        es: "un ancho y un alto, como [\"63mm\", \"88mm\"]",
    }
}
