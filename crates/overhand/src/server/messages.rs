//! What the servers say to the user.

use overhand_problem::{Text, messages};

messages! {
    pub(super) fn table_is_closed() {
        en: "no table is open; open one first",
        es: "no hay ninguna mesa abierta; abre una primero",
    }

    pub(super) fn cannot_serve(reason: Text) {
        en: "the server cannot start: {reason}",
        es: "el servidor no puede arrancar: {reason}",
    }

    pub(super) fn choose_another_port() {
        en: "choose another --port",
        es: "elige otro puerto con --port",
    }

    pub(super) fn no_web_pages() {
        en: "this copy of Overhand was built without its web pages",
        es: "esta copia de Overhand se compiló sin sus páginas web",
    }

    pub(super) fn build_with_node() {
        en: "install Node.js, and build Overhand again",
        es: "instala Node.js y vuelve a compilar Overhand",
    }

    pub(super) fn unreadable_certificate() {
        en: "its certificate cannot be read",
        es: "no se puede leer su certificado",
    }

    pub(super) fn no_cards() {
        en: "no cards",
        es: "no hay cartas",
    }

    pub(super) fn upload_too_large(limit: usize) {
        en: "an upload is at most {limit} MB",
        es: "un archivo subido puede ocupar {limit} MB como máximo",
    }

    pub(super) fn use_a_smaller_file() {
        en: "use a smaller file",
        es: "usa un archivo más pequeño",
    }

    pub(super) fn malformed(reason: &str) {
        en: "the request is malformed: {reason}",
        es: "la petición está mal formada: {reason}",
    }

    pub(super) fn no_schema(name: &str) {
        en: "there is no schema `{name}`",
        es: "no existe el esquema `{name}`",
    }

    pub(super) fn unexpected_fault(reason: &str) {
        en: "the studio met an unexpected fault: {reason}",
        es: "el estudio tuvo un fallo inesperado: {reason}",
    }
}
