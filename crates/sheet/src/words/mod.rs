//! The vocabulary, in fifteen languages. The words themselves are in the crate's `evidence` folder.

mod header;
mod lexicon;

use std::sync::LazyLock;

use crate::text::{fold, is_digits, is_east_asian, squash, words_of};
pub(crate) use header::{Match, Sense, is_header_word, is_placeholder, sense_of};
pub use header::{heads_wrong_answers, is_known_header, stat_meaning};
use lexicon::Lexicon;

static VALUES: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(include_str!("../../evidence/values.txt"), fold));
static WORKSHEETS: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(include_str!("../../evidence/worksheets.txt"), squash));
static LANGUAGES: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(include_str!("../../evidence/languages.txt"), squash));

fn value_sections(text: &str) -> impl Iterator<Item = &'static str> + use<> {
    // Prose is most of what a sheet holds. It is never in the list, so it is not folded.
    const LONGEST_WORD_BYTES: usize = 28;
    let text = text.trim();
    if text.len() > LONGEST_WORD_BYTES || text.contains(' ') {
        return VALUES.sections("");
    }
    VALUES.sections(&fold(text))
}

fn is_value(text: &str, section: &str) -> bool {
    value_sections(text).any(|found| found == section)
}

/// Whether a cell says only that there is nothing to say: it is empty, a dash, `n/a` or the like.
pub fn is_filler(text: &str) -> bool {
    let text = text.trim();
    text.chars().all(|c| "-‐‑‒–—―−ー－_".contains(c))
        || matches!(text, "/" | "NaN" | "nan" | "NA")
        || is_value(text, "filler")
}

/// Whether a cell is ticked: `x`, `yes`, `TRUE`, `1`, `oui`, `✓` and so on.
pub fn is_yes(text: &str) -> bool {
    is_value(text, "yes")
}

pub(crate) fn is_no(text: &str) -> bool {
    is_value(text, "no")
}

/// The English word for a plain colour word: `Rot`, `rouge` and `赤` are `red`.
pub fn color_named(word: &str) -> Option<&'static str> {
    value_sections(word).find_map(|section| section.strip_prefix("color."))
}

/// Whether a text labels a total, as `Total`, `Summe:` and `Total cards` do, but `Total Eclipse`
/// does not.
pub(crate) fn is_total_label(text: &str) -> bool {
    if text.len() > 60 {
        return false;
    }
    let words = || {
        text.split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
    };
    let is_total = |word: &str| is_value(word, "total");
    let may_go_with_it =
        |word: &str| is_total(word) || is_value(word, "section") || header::is_neutral(word);
    is_total(text)
        || (words().any(is_total) && (text.ends_with(':') || words().all(may_go_with_it)))
}

/// Whether a text starts as the label of a total does, whatever follows.
pub(crate) fn starts_with_total(text: &str) -> bool {
    let first_word = text.split([' ', ':']).next().unwrap_or_default();
    is_value(first_word, "total")
}

/// Whether a text ends as the label of a subtotal does, as `Beasts total` does.
pub(crate) fn ends_with_total(text: &str) -> bool {
    is_value(text.rsplit(' ').next().unwrap_or_default(), "subtotal")
}

/// Whether a text is marked as the designer's own, as `todo: more loot` and `<- cut this` are.
pub(crate) fn is_jotting(text: &str) -> bool {
    let has_label = text
        .split_once([':', '：'])
        .is_some_and(|(label, _)| sense_of(label).is("comment"));
    has_label || ["<-", "←", "^^"].iter().any(|own| text.starts_with(own))
}

/// Whether a text has a word that a brief for an artist would have.
pub(crate) fn speaks_of_art(text: &str) -> bool {
    text.split([' ', ',', '.', ';'])
        .any(|word| is_value(word, "art"))
}

/// The name that a worksheet would have without the marks of a duplicate, such as `Copy of` or
/// `(2)`. It is none if it has no such mark.
pub(crate) fn original_name(name: &str) -> Option<String> {
    let is_numbered = name.ends_with(')') || name.rsplit('_').next().is_some_and(is_digits);
    let is_mark = |word: &&str| WORKSHEETS.has(&squash(word), "copy");
    let mut words = words_of(name);
    let count = words.len();
    if words.last().is_some_and(|last| is_digits(last))
        && (is_numbered || words.iter().any(is_mark))
    {
        words.pop();
    }
    words.retain(|word| !is_mark(word));
    if words.len() == count {
        return None;
    }
    Some(squash(&words.concat()).into_owned())
}

/// Whether a text is the name of a group of cards.
pub(crate) fn names_a_group(text: &str) -> bool {
    // "Stack the Deck" is a card; "Deck 2" and "Event cards" are not.
    let words: Vec<&str> = words_of(text)
        .into_iter()
        .filter(|word| !is_digits(word))
        .collect();
    words.len() <= 2 && words.last().is_some_and(|word| is_value(word, "section"))
}

fn worksheet_name_has(name: &str, section: &str) -> bool {
    if name.len() >= 200 {
        return false;
    }
    let is_listed = |word: &str| WORKSHEETS.has(&squash(word), section);
    if is_listed(name) || words_of(name).into_iter().any(is_listed) {
        return true;
    }
    // East Asian names have no spaces, so each of their endings is tried as a word.
    name.char_indices()
        .any(|(at, c)| is_east_asian(c) && is_listed(&name[at..]))
}

pub(crate) fn worksheet_says_cards(name: &str) -> bool {
    worksheet_name_has(name, "cards")
}

/// Whether a worksheet is named as settings, notes, a summary or the like.
pub(crate) fn worksheet_says_aside(name: &str) -> bool {
    worksheet_name_has(name, "aside")
}

pub(crate) fn worksheet_says_retired(name: &str) -> bool {
    // "Old cards" and "Units (old)" are retired, but "Old Gods" are not.
    let words = words_of(name);
    let is_retired = |word: &&str| WORKSHEETS.has(&squash(word), "retired");
    words.last().is_some_and(is_retired)
        || (words.iter().any(is_retired) && worksheet_says_cards(name))
}

pub(crate) fn heads_settings(header: &str) -> bool {
    WORKSHEETS.has(&squash(header), "setting")
}

/// The code of the language that `word` names. `is_marked` says that it stood in brackets or after
/// a dot.
pub fn language_named(word: &str, is_marked: bool) -> Option<String> {
    let word = squash(word);
    if LANGUAGES.has(&word, "language") {
        if !is_marked && LANGUAGES.has(&word, "doubtful") {
            return None;
        }
        return Some(word.into_owned());
    }
    LANGUAGES
        .sections(&word)
        .find_map(|section| section.strip_prefix("name."))
        .map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_and_fillers_are_known_in_many_languages() {
        for yes in [
            "x", "X", "TRUE", "1", "Oui", "SÍ", "✔️", "да", "是", " yes ",
        ] {
            assert!(is_yes(yes), "{yes}");
        }
        for filler in ["", " ", "-", "—", "N/A", "None", "なし"] {
            assert!(is_filler(filler), "{filler}");
        }
        for neither in ["0", "no", "-1", "Na", "?", "Fox"] {
            assert!(!is_yes(neither) && !is_filler(neither), "{neither}");
        }
    }

    #[test]
    fn colours_go_by_their_english_name() {
        for (word, color) in [
            ("Rot", Some("red")),
            ("rouge", Some("red")),
            ("赤", Some("red")),
            ("WEISS", Some("white")),
            ("Жёлтый", Some("yellow")),
            ("Gray", Some("grey")),
            ("Fire", None),
        ] {
            assert_eq!(color_named(word), color, "{word}");
        }
    }
}
