//! Finds the icons that suit a card's name, by its whole words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::language::{ENGLISH, in_english, likeliest, words_of};
use super::{INDEX, Icon, icon_at, in_library, word_table};

pub(super) const SUBJECTS_FILE: &str = include_str!("../../../../assets/icons/subjects.txt");

/// Only so many words of a name are looked at.
const MOST_WORDS: usize = 12;
/// What comes after one of these only qualifies the subject: "Warden of the Gate".
const LINKS: &[&str] = &["of", "the", "in", "from", "with", "von", "des", "der"];
/// Words in icons' names that depict nothing, or too many things.
const VAGUE: &[&str] = &[
    "alt", "with", "from", "that", "this", "your", "have", "card", "test", "first", "last", "next",
    "back", "down", "over", "full", "half", "side", "line", "level", "type", "main", "pain",
    "base", "four", "five", "three", "take", "head", "face", "mask", "symbol", "open", "black",
    "white", "green", "advanced", "sale", "point", "action", "game", "suicide", "play", "state",
    "states", "zone", "block", "cross", "class", "double", "triple", "small", "large", "place",
    "plus", "pack", "none", "only", "night", "person", "body", "system",
];

/// How well an icon's name stands for one of its words, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// The list of subjects gives the icon for the word.
    Listed,
    /// The word is the icon's whole name.
    Same,
    /// The icon shows its head or face, as `fox-head` does.
    Head,
    /// The icon shows one sort of it, as `pocket-bow` does.
    Sort,
}

#[derive(Clone, Copy)]
struct Match {
    icon: Icon,
    likeness: Likeness,
}

/// The icons for each English word, from the best.
static BY_WORD: LazyLock<BTreeMap<&str, Vec<Match>>> = LazyLock::new(|| {
    let mut by_word: BTreeMap<&str, Vec<Match>> = BTreeMap::new();
    for (icon, words) in word_table(SUBJECTS_FILE) {
        for word in words {
            let likeness = Likeness::Listed;
            by_word
                .entry(word)
                .or_default()
                .push(Match { icon, likeness });
        }
    }
    for icon in (0..INDEX.len()).map(icon_at) {
        if let Some((word, likeness)) = subject_of(icon) {
            by_word
                .entry(word)
                .or_default()
                .push(Match { icon, likeness });
        }
    }
    // One icon such as `apple-core` does not show that its last word is a kind of thing.
    by_word.retain(|_, matches| matches.len() > 1 || matches[0].likeness != Likeness::Sort);
    for matches in by_word.values_mut() {
        matches.sort_by_key(|found| found.likeness);
    }
    by_word
});

/// The word of an icon's name that says what it shows, if one plainly does.
fn subject_of(icon: Icon) -> Option<(&'static str, Likeness)> {
    let (word, likeness) = match icon.name.split_once('-') {
        None => (icon.name, Likeness::Same),
        Some((first, "head" | "face")) => (first, Likeness::Head),
        Some((_, last)) => (last, Likeness::Sort),
    };
    let shortest = if likeness == Likeness::Same { 3 } else { 4 };
    let is_one_word = word.bytes().all(|letter| letter.is_ascii_alphabetic());
    (is_one_word && word.len() >= shortest && !VAGUE.contains(&word)).then_some((word, likeness))
}

/// The icon that best depicts what a name such as "Ember Fox" is about, if any does. The name may be in any language.
pub fn suiting(text: &str) -> Option<Icon> {
    suiting_in(text, language_of([text], ENGLISH))
}

/// The language that some texts are in. It is `stated` unless their words speak more for another.
pub fn language_of<'a, 't>(texts: impl IntoIterator<Item = &'t str>, stated: &'a str) -> &'a str {
    likeliest(texts, stated, |word, language| {
        matches_for(word, language).is_some()
    })
}

/// The icon that best depicts what a name in one language is about.
fn suiting_in(text: &str, language: &str) -> Option<Icon> {
    all_suiting(text, language).first()?.first().copied()
}

/// The icons for each word of a name that has any. The most telling word comes first, and so does each word's best icon.
pub fn all_suiting(text: &str, language: &str) -> Vec<Vec<Icon>> {
    let mut words = words_of(text);
    words.truncate(MOST_WORDS);
    let mut found: Vec<&[Match]> = Vec::new();
    for word in by_importance(&words, language) {
        if let Some(matches) = matches_for(word, language) {
            found.push(matches);
        }
    }
    // A word that has an icon of its own outranks one that only has some sort of it.
    found.sort_by_key(|matches| matches[0].likeness == Likeness::Sort);
    let icons_of = |matches: &[Match]| matches.iter().map(|found| found.icon).collect();
    let mut groups: Vec<Vec<Icon>> = found.into_iter().map(icons_of).collect();
    if language == ENGLISH
        && words.len() > 1
        && let Some(icon) = in_library(&words.join("-"))
    {
        groups.insert(0, vec![icon]);
    }
    groups
}

/// In English and German a phrase ends with its subject, and in the other languages it starts with it.
fn by_importance<'a>(words: &'a [String], language: &str) -> Vec<&'a String> {
    if ![ENGLISH, "de"].contains(&language) {
        return words.iter().collect();
    }
    let link = (1..words.len()).find(|&at| LINKS.contains(&words[at].as_str()));
    let (subject, qualifier) = words.split_at(link.unwrap_or(words.len()));
    subject.iter().rev().chain(qualifier.iter().rev()).collect()
}

fn matches_for(word: &str, language: &str) -> Option<&'static [Match]> {
    if language != ENGLISH {
        return Some(BY_WORD.get(in_english(word, language)?)?);
    }
    let takes_es = |stem: &&str| {
        ["s", "x", "ch", "sh", "o"]
            .iter()
            .any(|end| stem.ends_with(end))
    };
    let singulars = [
        Some(word),
        word.strip_suffix('s').filter(|stem| !stem.ends_with('s')),
        word.strip_suffix("es").filter(takes_es),
    ];
    let matches = singulars
        .into_iter()
        .flatten()
        .find_map(|word| BY_WORD.get(word))?;
    Some(matches)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_subject_of_a_name_picks_its_icon() {
        for (name, icon) in [
            ("Ember Fox", "fox"),
            ("Crown of Wolves", "crown"),
            ("Sea Serpent", "sea-serpent"),
            ("Roter Drache", "spiked-dragon-head"),
            ("Owls", "owl"),
        ] {
            assert_eq!(suiting(name).map(|icon| icon.name), Some(icon));
        }
        assert_eq!(suiting("The First Xyzzy"), None);
    }

    #[test]
    fn only_whole_words_of_the_right_language_count() {
        let name_for = |text, language| suiting_in(text, language).map(|icon| icon.name);
        assert_eq!(name_for("Wandering", "en"), None);
        assert_eq!(name_for("Chat", "fr"), Some("cat"));
        assert_eq!(name_for("Gift", "de"), Some("poison-bottle"));
        assert_eq!(name_for("Feuerdrache", "de"), Some("spiked-dragon-head"));
        assert_eq!(name_for("Pie", "es"), None);
    }
}
