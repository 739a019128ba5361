//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn url_is_a_page(url: &str) {
        en: "cannot fetch {url}: it is a web page, not a file",
        es: "no se puede descargar {url}: es una página web, no un archivo",
    }

    pub(crate) fn url_forbidden(url: &str) {
        en: "cannot fetch {url}: the server does not let Overhand have it",
        es: "no se puede descargar {url}: el servidor no deja que Overhand lo descargue",
    }

    pub(crate) fn url_not_found(url: &str) {
        en: "cannot fetch {url}: there is nothing at that address",
        es: "no se puede descargar {url}: no hay nada en esa dirección",
    }

    pub(crate) fn server_answered(url: &str, status: u16) {
        en: "cannot fetch {url}: the server answered {status}",
        es: "no se puede descargar {url}: el servidor respondió {status}",
    }

    pub(crate) fn scryfall_answered(url: &str, status: u16, details: Text) {
        en: "cannot fetch {url}: Scryfall answered {status} ({details})",
        es: "no se puede descargar {url}: Scryfall respondió {status} ({details})",
    }

    pub(crate) fn no_reason_given() {
        en: "no reason given",
        es: "sin dar un motivo",
    }

    pub(crate) fn connection_broke(url: &str) {
        en: "cannot fetch {url}: the connection broke off",
        es: "no se puede descargar {url}: se cortó la conexión",
    }

    pub(crate) fn untrusted_certificate(url: &str) {
        en: "cannot fetch {url}: this computer does not trust the server's certificate",
        es: "no se puede descargar {url}: este equipo no confía en el certificado del servidor",
    }

    pub(crate) fn download_too_large(url: &str, limit: u64) {
        en: "cannot fetch {url}: it is over the limit of {limit} MB",
        es: "no se puede descargar {url}: supera el límite de {limit} MB",
    }

    pub(crate) fn not_a_web_address(url: &str) {
        en: "cannot fetch {url}: that is not a web address",
        es: "no se puede descargar {url}: no es una dirección web",
    }

    pub(crate) fn server_too_slow(url: &str) {
        en: "cannot fetch {url}: the server took too long to answer",
        es: "no se puede descargar {url}: el servidor tardó demasiado en responder",
    }

    pub(crate) fn endless_redirects(url: &str) {
        en: "cannot fetch {url}: it leads from one address to another, and never to a file",
        es: "no se puede descargar {url}: lleva de una dirección a otra, y nunca a un archivo",
    }

    pub(crate) fn proxy_refused(url: &str) {
        en: "cannot fetch {url}: the network's proxy server refused",
        es: "no se puede descargar {url}: el servidor proxy de la red lo rechazó",
    }

    pub(crate) fn no_secure_connection(url: &str) {
        en: "cannot fetch {url}: no secure connection could be made",
        es: "no se puede descargar {url}: no se pudo establecer una conexión segura",
    }

    pub(crate) fn server_unreachable(url: &str) {
        en: "cannot fetch {url}: the server cannot be reached",
        es: "no se puede descargar {url}: no se puede contactar con el servidor",
    }

    pub(crate) fn answer_damaged(url: &str) {
        en: "cannot fetch {url}: the answer is damaged",
        es: "no se puede descargar {url}: la respuesta está dañada",
    }

    pub(crate) fn no_such_tab(url: &str) {
        en: "cannot fetch {url}: the sheet has no such tab",
        es: "no se puede descargar {url}: la hoja no tiene esa pestaña",
    }

    pub(crate) fn wrong_checksum(url: &str) {
        en: "cannot fetch {url}: its checksum is not the expected one",
        es: "no se puede descargar {url}: su suma de comprobación no es la esperada",
    }

    pub(crate) fn sheet_asks_for_sign_in() {
        en: "this sheet asks for a sign-in",
        es: "esta hoja pide iniciar sesión: compártela con cualquiera que tenga el enlace",
    }

    pub(crate) fn using_earlier_copy(reason: Text) {
        en: "using the copy from an earlier run: {reason}",
        es: "se usa la copia descargada antes: {reason}",
    }

    // The advice that goes with these failures.

    pub(crate) fn check_link_and_connection() {
        en: "check the link and your connection",
        es: "comprueba el enlace y tu conexión",
    }

    pub(crate) fn check_link() {
        en: "check the link",
        es: "comprueba el enlace",
    }

    pub(crate) fn check_online() {
        en: "check that you are online, and that the link is right",
        es: "comprueba que tienes conexión y que el enlace es correcto",
    }

    pub(crate) fn check_date_and_certificate() {
        en: "check the computer's date; on a network that inspects traffic, install its certificate",
        es: "comprueba la fecha del equipo; en una red que inspecciona el tráfico, instala su certificado",
    }

    pub(crate) fn check_proxy() {
        en: "check this computer's proxy settings",
        es: "comprueba los ajustes de proxy de este equipo",
    }

    pub(crate) fn check_search() {
        en: "check what you searched for",
        es: "revisa lo que has buscado",
    }

    pub(crate) fn link_to_file_itself() {
        en: "link to the file itself",
        es: "enlaza directamente al archivo",
    }

    pub(crate) fn link_to_public_file() {
        en: "link to a file that anyone can download without signing in",
        es: "enlaza a un archivo que cualquiera pueda descargar sin iniciar sesión",
    }

    pub(crate) fn link_to_smaller_file() {
        en: "link to a smaller file",
        es: "enlaza a un archivo más pequeño",
    }

    pub(crate) fn try_later() {
        en: "try again later",
        es: "vuelve a intentarlo más tarde",
    }

    pub(crate) fn try_again_or_add_font() {
        en: "try again, or add the font from a file",
        es: "vuelve a intentarlo, o añade la fuente desde un archivo",
    }

    pub(crate) fn publish_sheet() {
        en: "in Google Sheets choose File, Share, \"Publish to web\", and publish it for everyone",
        es: "en Google Sheets elige Archivo, Compartir, «Publicar en la Web», y publícala para todos",
    }

    pub(crate) fn share_sheet() {
        en: "in Google Sheets choose Share, then \"Anyone with the link\", and leave downloading allowed",
        es: "en Google Sheets elige Compartir, luego «Cualquier persona con el enlace», y deja permitida la descarga",
    }

    pub(crate) fn copy_tab_link_again() {
        en: "open the tab in Google Sheets, and copy its link again",
        es: "abre la pestaña en Google Sheets y vuelve a copiar su enlace",
    }
}
