//! What this crate says to the user.

use overhand_problem::{Text, messages};

messages! {
    pub(crate) fn not_text() {
        en: "this file is not text",
        es: "este archivo no es de texto",
    }

    pub(crate) fn export_as_text() {
        en: "export the deck as text from your deck builder",
        es: "exporta el mazo como texto desde tu editor de mazos",
    }

    pub(crate) fn unknown_language(language: &str) {
        en: "proxies cannot be made in the language `{language}`",
        es: "no se pueden hacer proxies en el idioma `{language}`",
    }

    pub(crate) fn choose_from(choices: &str) {
        en: "choose from: {choices}",
        es: "elige entre: {choices}",
    }

    pub(crate) fn left_out_cards_outside_deck() {
        en: "left out the companion and any cards that are only being considered",
        es: "se omitieron el compañero y las cartas que solo se están considerando",
    }

    pub(crate) fn list_it_to_print_it() {
        en: "list one in the deck or the sideboard to print it",
        es: "para imprimir una, ponla en el mazo o en el banquillo",
    }

    pub(crate) fn read_as_title(name: &str) {
        en: "read `{name}` as the deck's title, since it has no count and no card has that name",
        es: "se leyó `{name}` como título del mazo, porque no lleva cantidad y ninguna carta se llama así",
    }

    pub(crate) fn unknown_card(name: &str) {
        en: "there is no card `{name}`",
        es: "no existe la carta `{name}`",
    }

    pub(crate) fn check_spelling() {
        en: "check its spelling",
        es: "revisa cómo está escrita",
    }

    pub(crate) fn did_you_mean(suggestion: &str) {
        en: "did you mean `{suggestion}`?",
        es: "¿querías decir `{suggestion}`?",
    }

    pub(crate) fn other_printing_used(wanted: &str, name: &str, used: &str) {
        en: "no printing {wanted} of `{name}` was found, so {used} is used",
        es: "no se encontró la edición {wanted} de `{name}`, así que se usa {used}",
    }

    pub(crate) fn check_set_and_number() {
        en: "check the set's code and the number",
        es: "revisa el código de la edición y el número",
    }

    pub(crate) fn token_not_found(name: &str) {
        en: "the `{name}` that this card makes was not found",
        es: "no se encontró la carta `{name}` que crea esta carta",
    }

    pub(crate) fn token_matched_by_name(name: &str) {
        en: "the `{name}` that this card makes was matched by its name alone",
        es: "la carta `{name}` que crea esta carta se identificó solo por su nombre",
    }

    pub(crate) fn check_the_token() {
        en: "check that it is the right one",
        es: "comprueba que sea la correcta",
    }

    pub(crate) fn cards_not_looked_up(count: usize, reason: Text) {
        en: "{count} of the list's cards could not be looked up: {reason}",
        es: "no se pudieron buscar {count} de las cartas de la lista: {reason}",
    }

    pub(crate) fn run_again_online() {
        en: "run this again when you are online, and it goes on from here; or give a bulk file with --cards",
        es: "vuelve a ejecutarlo cuando tengas conexión y seguirá desde aquí; o indica un archivo de datos de Scryfall con --cards",
    }

    pub(crate) fn pictures_did_not_come(reason: Text) {
        en: "some of the cards' pictures did not come: {reason}",
        es: "no llegaron algunas imágenes de las cartas: {reason}",
    }

    pub(crate) fn stand_ins_shown(count: usize) {
        en: "stand-ins are shown for {count} of the cards, because Scryfall's art has not come",
        es: "se muestra una ilustración provisional en {count} de las cartas, porque no llegó la de Scryfall",
    }

    pub(crate) fn fetch_when_online() {
        en: "run `overhand fetch` when you are online",
        es: "ejecuta `overhand fetch` cuando tengas conexión",
    }

    pub(crate) fn card_has_no_face() {
        en: "this card has no face",
        es: "esta carta no tiene ninguna cara",
    }

    pub(crate) fn no_frame_pack(pack: &str) {
        en: "there is no frame pack `{pack}`",
        es: "no existe el paquete de marcos `{pack}`",
    }

    pub(crate) fn install_frames_first() {
        en: "install a folder or zip with `overhand add frames` first",
        es: "instala antes una carpeta o un zip con `overhand add frames`",
    }

    pub(crate) fn collection_lost(id: &str) {
        en: "there is no collection `{id}`, so its cards have the factory's look",
        es: "no existe la colección `{id}`, así que sus cartas tienen el aspecto de fábrica",
    }

    pub(crate) fn restore_collection(id: &str) {
        en: "restore collections/{id}.json, or name another",
        es: "restaura collections/{id}.json o indica otra",
    }

    pub(crate) fn nothing_to_retheme() {
        en: "there are no designs here to retheme",
        es: "aquí no hay diseños a los que cambiar el tema",
    }

    pub(crate) fn start_a_folder() {
        en: "start a folder with: overhand new DIR --from deck.txt",
        es: "crea una carpeta con: overhand new DIR --from deck.txt",
    }

    pub(crate) fn faces_must_be_objects() {
        en: "each of this design's `faces` must be an object",
        es: "cada elemento de `faces` de este diseño debe ser un objeto",
    }

    pub(crate) fn theme_sheet_lacks_columns() {
        en: "this sheet does not say which card gets what",
        es: "esta hoja no dice qué recibe cada carta",
    }

    pub(crate) fn give_theme_headers() {
        en: "give it the headers Original, Name, Flavor and Art",
        es: "ponle los encabezados Original, Nombre, Ambientación e Ilustración",
    }

    pub(crate) fn card_not_in_deck(name: &str) {
        en: "the deck has no card `{name}`",
        es: "el mazo no tiene la carta `{name}`",
    }

    pub(crate) fn add_to_decklist_first() {
        en: "add it to the decklist first",
        es: "añádela antes a la lista del mazo",
    }

    pub(crate) fn no_picture(file: &str) {
        en: "there is no picture `{file}`",
        es: "no existe la imagen `{file}`",
    }

    pub(crate) fn add_to_art_folder() {
        en: "add it to the game's art folder",
        es: "añádela a la carpeta art del juego",
    }

    pub(crate) fn set_is_only_named(set: &str, name: &str, used: &str) {
        en: "the list has no code for the set `{set}`, so the printing {used} of `{name}` is used",
        es: "la lista no da el código de la edición `{set}`, así que se usa la edición {used} de `{name}`",
    }

    pub(crate) fn card_used_for_token(name: &str, used: &str) {
        en: "no token `{name}` was found, so the card of that name ({used}) is used",
        es: "no se encontró la ficha `{name}`, así que se usa la carta con ese nombre ({used})",
    }

    pub(crate) fn token_chosen_by_name(name: &str, token: &str) {
        en: "different tokens may be called `{name}`, and this one is used: {token}",
        es: "puede haber varias fichas llamadas `{name}`, y se usa esta: {token}",
    }

    pub(crate) fn give_set_and_number() {
        en: "to choose another, add its set and number, as in (M21) 12",
        es: "para elegir otra, añade su edición y su número, como (M21) 12",
    }
}
