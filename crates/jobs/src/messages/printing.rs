//! What a print, a box or a calibration says.

overhand_problem::messages! {
    pub(crate) fn profile_too_new(file: &str) {
        en: "PDF/X-1a cannot hold `{file}`, an ICC profile of version 4",
        es: "PDF/X-1a no admite `{file}`, un perfil ICC de la versión 4",
    }

    pub(crate) fn use_older_profile() {
        en: "use its version 2, or --pdfx 4",
        es: "usa su versión 2, o --pdfx 4",
    }

    pub(crate) fn no_card_with_id(id: &str) {
        en: "no card has the id `{id}`",
        es: "ninguna carta tiene el id `{id}`",
    }

    pub(crate) fn too_many_copies_in_all(limit: u32) {
        en: "that is over {limit} copies in all",
        es: "son más de {limit} copias en total",
    }

    pub(crate) fn only_fronts() {
        en: "no card has a back, so the file has only fronts",
        es: "ninguna carta tiene reverso, así que el archivo solo tiene anversos",
    }

    pub(crate) fn duplex_gives_backs() {
        en: "--backs duplex gives them the theme's",
        es: "--backs duplex les da el del tema",
    }

    pub(crate) fn marks_near_the_edge() {
        en: "some crop marks are so near the paper's edge that a printer may miss them",
        es: "algunas marcas de corte están tan cerca del borde del papel que quizá no se impriman",
    }

    pub(crate) fn use_cut_lines() {
        en: "if yours does, use --marks lines",
        es: "si le pasa a tu impresora, usa --marks lines",
    }

    pub(crate) fn print_not_recorded() {
        en: "--changed will not know of this print",
        es: "--changed no sabrá de esta impresión",
    }

    pub(crate) fn print_record_damaged() {
        en: "the record of what was printed is damaged",
        es: "el registro de lo impreso está dañado",
    }

    pub(crate) fn restore_or_delete_record() {
        en: "restore it, or delete it to start afresh",
        es: "restáuralo, o bórralo para empezar de nuevo",
    }

    pub(crate) fn no_record_of_print(number: u32) {
        en: "there is no record of print {number}",
        es: "no hay registro de la impresión {number}",
    }

    pub(crate) fn choose_a_print(choices: &str) {
        en: "choose from: {choices}",
        es: "elige entre: {choices}",
    }

    pub(crate) fn needs_a_sheet_of_paper() {
        en: "this needs a sheet of paper",
        es: "esto necesita una hoja de papel",
    }

    pub(crate) fn choose_a_paper() {
        en: "choose one such as a4",
        es: "elige una, como a4",
    }

    pub(crate) fn printer_not_calibrated(printer: &str) {
        en: "the printer `{printer}` has not been calibrated",
        es: "la impresora `{printer}` no está calibrada",
    }

    pub(crate) fn run_calibrate(printer: &str) {
        en: "run: overhand calibrate --printer \"{printer}\"",
        es: "ejecuta: overhand calibrate --printer \"{printer}\"",
    }

    pub(crate) fn box_too_large(deck: &str, size: &str) {
        en: "the box for `{deck}` needs {size} mm inside the margins",
        es: "la caja de `{deck}` necesita {size} mm dentro de los márgenes",
    }

    pub(crate) fn choose_larger_paper() {
        en: "choose a larger --paper, such as a3",
        es: "elige un --paper más grande, como a3",
    }
}
