//! Why a job's files cannot take their places.

overhand_problem::messages! {
    pub(crate) fn strays_in_order(folder: &str, files: &str) {
        en: "`{folder}` holds files that could be taken for part of this order: {files}",
        es: "`{folder}` tiene archivos que podrían tomarse por parte de este pedido: {files}",
    }

    pub(crate) fn export_of_another_game(folder: &str) {
        en: "`{folder}` holds the export of another game, or of this one from before it was moved",
        es: "`{folder}` tiene la exportación de otro juego, o la de este antes de moverlo",
    }

    pub(crate) fn empty_it_or_choose_another_place() {
        en: "move or delete that export, or choose another place with -o",
        es: "mueve o borra esa exportación, o elige otro lugar con -o",
    }

    pub(crate) fn game_reads_folder(folder: &str) {
        en: "the game reads the files in `{folder}`, so results cannot go there",
        es: "el juego lee los archivos de `{folder}`, así que los resultados no pueden ir ahí",
    }

    pub(crate) fn choose_another_place() {
        en: "choose another place with -o",
        es: "elige otro lugar con -o",
    }

    pub(crate) fn more_in_the_way(files: &str) {
        en: "these are in the way too: {files}",
        es: "estos también estorban: {files}",
    }

    pub(crate) fn move_them_or_choose_another_place() {
        en: "move or delete them, or choose another place with -o",
        es: "muévelos o bórralos, o elige otro lugar con -o",
    }
}
