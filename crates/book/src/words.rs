//! The few words that a book adds to its text. In a language that has none here, it makes do with signs.

use pulldown_cmark::BlockQuoteKind;

use crate::game::PieceKind;

/// The heading of the table of contents.
pub(crate) fn contents(language: &str) -> Option<&'static str> {
    match language {
        "en" => Some("Contents"),
        "es" => Some("Índice"),
        _ => None,
    }
}

/// What follows a link to a heading.
pub(crate) fn page_reference(language: &str, number: usize) -> String {
    match language {
        "en" => format!(" (page\u{a0}{number})"),
        "es" => format!(" (página\u{a0}{number})"),
        _ => format!(" (→\u{a0}{number})"),
    }
}

/// A number of pieces, such as "60 cards".
pub(crate) fn counted(language: &str, count: u64, kind: PieceKind) -> String {
    let (english, spanish) = match kind {
        PieceKind::Card => (["card", "cards"], ["carta", "cartas"]),
        PieceKind::Token => (["token", "tokens"], ["ficha", "fichas"]),
        PieceKind::Tile => (["tile", "tiles"], ["loseta", "losetas"]),
        PieceKind::Board => (["board", "boards"], ["tablero", "tableros"]),
        PieceKind::Standee => (["standee", "standees"], ["figura", "figuras"]),
        PieceKind::Die => (["die", "dice"], ["dado", "dados"]),
    };
    let form = usize::from(count != 1);
    match language {
        "en" => format!("{count} {}", english[form]),
        "es" => format!("{count} {}", spanish[form]),
        _ => format!("{count} ×"),
    }
}

/// The word at the top of a quote that starts with a mark such as `[!TIP]`.
pub(crate) fn call_out(language: &str, kind: BlockQuoteKind) -> &'static str {
    let (english, spanish) = match kind {
        BlockQuoteKind::Note => ("Note", "Nota"),
        BlockQuoteKind::Tip => ("Tip", "Consejo"),
        BlockQuoteKind::Important => ("Important", "Importante"),
        BlockQuoteKind::Warning => ("Warning", "Aviso"),
        BlockQuoteKind::Caution => ("Caution", "Cuidado"),
    };
    if language == "es" { spanish } else { english }
}
