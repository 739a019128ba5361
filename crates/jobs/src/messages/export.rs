//! What an export says.

overhand_problem::messages! {
    pub(crate) fn no_export_target(target: &str) {
        en: "there is no shop or table `{target}` to export for",
        es: "no existe la imprenta ni la mesa `{target}` para exportar",
    }
}
