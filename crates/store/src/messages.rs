//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub fn no_file(file: &str) {
        en: "there is no file `{file}`",
        es: "no existe el archivo `{file}`",
    }

    pub fn cannot_read(file: &str, reason: Text) {
        en: "cannot read `{file}`: {reason}",
        es: "no se puede leer `{file}`: {reason}",
    }

    pub fn cannot_write(file: &str, reason: Text) {
        en: "cannot write `{file}`: {reason}",
        es: "no se puede escribir `{file}`: {reason}",
    }

    pub(crate) fn file_too_large(file: &str, limit: u64) {
        en: "`{file}` is over the limit of {limit} MB",
        es: "`{file}` supera el límite de {limit} MB",
    }

    pub(crate) fn close_it_or_delete(marker: &str) {
        en: "close it in Excel or LibreOffice; if it is not open there, delete `{marker}` beside it",
        es: "ciérralo en Excel o LibreOffice; si no está abierto allí, elimina `{marker}`, que está a su lado",
    }

    pub(crate) fn file_locked(file: &str) {
        en: "another program has `{file}` locked",
        es: "otro programa tiene bloqueado `{file}`",
    }

    pub(crate) fn close_it_there() {
        en: "close it there",
        es: "ciérralo en ese programa",
    }

    pub(crate) fn open_in_another_program(file: &str) {
        en: "`{file}` is open in another program, so it cannot be replaced",
        es: "`{file}` está abierto en otro programa, así que no se puede reemplazar",
    }

    pub(crate) fn close_it_and_try_again() {
        en: "close it in your viewer or editor, and try again",
        es: "ciérralo en tu visor o editor y vuelve a intentarlo",
    }

    pub(crate) fn free_some_room() {
        en: "free some room on the disk",
        es: "libera espacio en el disco",
    }

    pub(crate) fn move_file_in_the_way() {
        en: "move the file that is in the way",
        es: "mueve el archivo que estorba",
    }

    pub(crate) fn check_name_and_permission() {
        en: "check its name, and that you may write to its folder",
        es: "comprueba su nombre y que puedes escribir en su carpeta",
    }

    pub(crate) fn not_in_game_folder(file: &str) {
        en: "`{file}` is not a file in the game's own folder",
        es: "`{file}` no es un archivo de la carpeta del juego",
    }

    pub(crate) fn move_it_there() {
        en: "move it there, and use no links",
        es: "muévelo allí y no uses enlaces",
    }

    pub(crate) fn changed_elsewhere(file: &str) {
        en: "`{file}` has been changed somewhere else in the meantime",
        es: "`{file}` se ha cambiado en otro sitio mientras tanto",
    }

    pub(crate) fn make_change_anew() {
        en: "look at it again, and make your change anew",
        es: "revísalo y vuelve a hacer tu cambio",
    }

    pub(crate) fn step_cannot_be_undone() {
        en: "this step can no longer be taken back",
        es: "este paso ya no se puede deshacer",
    }

    pub(crate) fn delete_it() {
        en: "delete it",
        es: "bórralo",
    }

    // The reasons why a file cannot be read or written.

    pub(crate) fn not_a_file() {
        en: "it is not a file",
        es: "no es un archivo",
    }

    pub(crate) fn folder_or_device() {
        en: "it is a folder or a device",
        es: "es una carpeta o un dispositivo",
    }

    pub(crate) fn it_is_damaged() {
        en: "it is damaged",
        es: "está dañado",
    }

    // The system's usual reasons. They are recognised by their English, so that must not change.

    pub(crate) fn os_permission_denied() {
        en: "permission denied",
        es: "permiso denegado",
    }

    pub(crate) fn os_not_permitted() {
        en: "operation not permitted",
        es: "la operación no está permitida",
    }

    pub(crate) fn os_not_found() {
        en: "no such file or directory",
        es: "no existe el archivo o la carpeta",
    }

    pub(crate) fn os_file_exists() {
        en: "file exists",
        es: "el archivo ya existe",
    }

    pub(crate) fn os_not_a_directory() {
        en: "not a directory",
        es: "no es una carpeta",
    }

    pub(crate) fn os_is_a_directory() {
        en: "is a directory",
        es: "es una carpeta",
    }

    pub(crate) fn os_name_too_long() {
        en: "file name too long",
        es: "el nombre es demasiado largo",
    }

    pub(crate) fn os_disk_full() {
        en: "no space left on device",
        es: "no queda espacio en el disco",
    }

    pub(crate) fn os_quota_exceeded() {
        en: "disk quota exceeded",
        es: "se ha superado la cuota de disco",
    }

    pub(crate) fn os_file_too_large() {
        en: "file too large",
        es: "el archivo es demasiado grande",
    }

    pub(crate) fn os_read_only() {
        en: "read-only file system",
        es: "el disco es de solo lectura",
    }

    pub(crate) fn os_too_many_open_files() {
        en: "too many open files",
        es: "hay demasiados archivos abiertos",
    }

    pub(crate) fn os_input_output() {
        en: "input/output error",
        es: "error de entrada o salida",
    }

    pub(crate) fn windows_access_denied() {
        en: "access is denied.",
        es: "acceso denegado",
    }

    pub(crate) fn windows_path_not_found() {
        en: "the system cannot find the path specified.",
        es: "no se encuentra la ruta",
    }

    pub(crate) fn windows_disk_full() {
        en: "there is not enough space on the disk.",
        es: "no queda espacio en el disco",
    }
}
