//! The sentences that this crate's problems are worded with.

overhand_problem::messages! {
    pub(crate) fn card_does_not_fit_paper(size: &str, paper: &str) {
        en: "a card of {size} mm does not fit inside the margins of {paper} mm paper",
        es: "una carta de {size} mm no cabe dentro de los márgenes de un papel de {paper} mm",
    }

    pub(crate) fn choose_larger_paper_or_duplex() {
        en: "choose a larger --paper, or --backs duplex",
        es: "elige un papel (--paper) más grande, o dorsos a doble cara (--backs duplex)",
    }

    pub(crate) fn choose_larger_paper_or_smaller_margin() {
        en: "choose a larger --paper, or a smaller --margin",
        es: "elige un papel (--paper) más grande, o un margen (--margin) más pequeño",
    }

    pub(crate) fn paper_choices() {
        en: "a4, letter, a2, a3, a5, a6, b4, sra3, legal, tabloid, ledger, card, or a size such as 13x19in or 200x300mm",
        es: "a4, letter, a2, a3, a5, a6, b4, sra3, legal, tabloid, ledger, card o un tamaño como 13x19in o 200x300mm",
    }
}
