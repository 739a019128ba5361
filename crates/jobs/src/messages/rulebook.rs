//! What `rulebook` says.

overhand_problem::messages! {
    pub(crate) fn page_too_small(size: &str) {
        en: "a page of {size} is too small for a rulebook",
        es: "una página de {size} es demasiado pequeña para un reglamento",
    }

    pub(crate) fn choose_paper_for_book() {
        en: "choose paper that gives pages of at least 60 mm each way",
        es: "elige un papel que dé páginas de al menos 60 mm por lado",
    }
}
