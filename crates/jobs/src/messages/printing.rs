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
}
