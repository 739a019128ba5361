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

    pub(crate) fn game_reads_file(file: &str) {
        en: "the game reads `{file}`, so it cannot be replaced",
        es: "el juego lee `{file}`, así que no se puede reemplazar",
    }

    pub(crate) fn game_would_take_picture(file: &str) {
        en: "the game would take `{file}` for one of its own pictures",
        es: "el juego tomaría `{file}` por una de sus imágenes",
    }

    pub(crate) fn unrecorded_file_in_the_way(file: &str) {
        en: "`{file}` is in the way, and Overhand has no record of writing it",
        es: "`{file}` estorba, y no consta que lo escribiera Overhand",
    }

    pub(crate) fn changed_since_written(file: &str) {
        en: "`{file}` has been changed since Overhand wrote it",
        es: "`{file}` ha cambiado desde que Overhand lo escribió",
    }

    pub(crate) fn move_it_or_choose_another_place() {
        en: "move or delete it, or choose another place with -o",
        es: "muévelo o bórralo, o elige otro lugar con -o",
    }

    pub(crate) fn left_from_earlier_export(file: &str) {
        en: "`{file}` is left from an earlier export, but has been changed or is used by the game",
        es: "`{file}` queda de una exportación anterior, pero ha cambiado o el juego lo usa",
    }

    pub(crate) fn keep_it_out_of_this_export() {
        en: "move or delete it, so that it does not get into this one",
        es: "muévelo o bórralo, para que no entre en esta",
    }

    pub(crate) fn credits_are_the_users(file: &str) {
        en: "`{file}` is yours, so the credits were not written to it",
        es: "`{file}` es tuyo, así que no se escribieron en él los créditos",
    }

    pub(crate) fn move_credits_away() {
        en: "move it away to get Overhand's",
        es: "muévelo a otro sitio para obtener los de Overhand",
    }

    pub(crate) fn other_file_at_pdf_name(file: &str) {
        en: "`{file}` is there already, and is no PDF",
        es: "`{file}` ya existe, y no es un PDF",
    }

    pub(crate) fn give_a_pdf_name() {
        en: "give -o a name that ends in .pdf",
        es: "dale a -o un nombre que termine en .pdf",
    }
}
